"""Show what a move leads to: a solved endgame to its end, or else the likely next moves."""

from collections.abc import Sequence
from dataclasses import replace

from dominoes.model.coach.grading import SAMPLES, rate
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.naming import listed
from dominoes.model.coach.reason import Kind, Reason, contrasted
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import CancelToken
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.forecast import Forecast
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.public import Turn
from dominoes.model.play.round import Round

_MOST_TILES = 13  # With a spinner, larger hands are seldom solved and slow to give up on.


def played_out(view: SeatView, move: Move, cancel: CancelToken | None = None) -> Round | None:
    """The round's end after the move, with best play. None unless every turn is solved."""
    public = view.public
    too_large = public.rules.scores_in_play and sum(public.hand_sizes) > _MOST_TILES
    if too_large or not hands_are_known(view):
        return None
    hands = tuple(view.hand if s == view.seat else view.unseen for s in range(public.rules.seats))
    state = Round(Deal(hands, ()), public, hands).play(move)
    while state.to_move is not None:
        move, *others = state.legal_moves
        if others:
            best = rate(state.view(state.to_move), SAMPLES, cancel)[0]
            if not best.exact:
                return None
            move = best.move
        state = state.play(move)
    return state


def course_of(view: SeatView, end: Round) -> Forecast:
    """The forecast that the one line of a solved round makes."""
    turns, rules = end.public.turns[len(view.public.turns) :], view.public.rules
    by_seat = [[turn for turn in turns if turn.seat == seat] for seat in range(rules.seats)]
    wins = [float(bool(end.outcome and end.outcome.winner == side)) for side in rules.sides]
    return Forecast(
        draws=[0.0] * rules.seats,
        passes=[sum(turn.move is Action.PASS for turn in own) for own in by_seat],
        points=[sum(turn.points for turn in own) for own in by_seat],
        left={tile: tile in end.hands[view.seat] for tile in view.hand},
        wins=wins,
        blocks=[won * end.public.is_blocked for won in wins],
        line=tuple(turn.move for turn in turns),
    )


def solved(view: SeatView, rival: Phrase, ends: tuple[Round, Round]) -> Reason | None:
    """What each move is worth in points, with best play to the round's end."""
    own, other = (_lead(view, end.points) - _lead(view, view.public.points_in_play) for end in ends)
    if own <= other:
        return None
    if own > 0:
        cause = translate("Reasons", "Played out to the end, it gains %n point(s).", "", own)
    elif own:
        cause = translate(
            "Reasons", "Played out to the end, it loses only %n point(s).", "", abs(own)
        )
    else:
        cause = translate("Reasons", "Played out to the end, it loses nothing.")
    if other > 0:
        contrast = translate("Reasons", "Playing {rival} gains only %n point(s).", "", other)
    elif other:
        contrast = translate("Reasons", "Playing {rival} loses %n point(s).", "", abs(other))
    else:
        contrast = translate("Reasons", "Playing {rival} gains nothing.")
    reason = contrasted(Kind.PLAYED_OUT, Topic.COUNTING, cause, contrast, rival=rival)
    return replace(reason, line=ends[0].public.turns[len(view.public.turns) :])


def _lead(view: SeatView, points: tuple[int, ...]) -> int:
    return 2 * points[view.side] - sum(points)


def likely_line(hidden: HiddenHands, moves: Sequence[Move]) -> Reason:
    """As far as the mover's next tile. A draw ends it, since nobody knows what that brings."""
    view, public = hidden.view, hidden.public
    if moves[0] is Action.DRAW:
        cause = translate("Reasons", "It keeps the turn, and gives one more tile to choose from.")
        return Reason(Kind.LIKELY_LINE, Topic.FREE_DRAWS, cause)
    for move in moves[: public.rules.seats + 1]:
        if public.mover == view.seat and move is Action.DRAW:
            break
        public = public.after(move)
        if move is Action.DRAW:
            break
    line = public.turns[len(view.public.turns) :]
    reason = Reason(Kind.LIKELY_LINE, None, translate("Reasons", "No simple rule decides here."))
    told = [_in_a_line(hidden, turn) for turn in line[1:] if turn.move is not Action.STOP]
    follows = translate("Reasons", "What may follow: {moves}.").fill(moves=listed(told))
    return replace(reason.saying(follows if told else None), line=line)


def _in_a_line(hidden: HiddenHands, turn: Turn) -> Phrase:
    if isinstance(turn.move, Play):
        named, you = translate("Line", "{name} plays {tile}"), translate("Line", "you play {tile}")
        return hidden.about(turn.seat, named, you, tile=turn.move.tile)
    if turn.move is Action.DRAW:
        named, you = translate("Line", "{name} draws", "a tile"), translate("Line", "you draw")
    else:
        named, you = translate("Line", "{name} passes"), translate("Line", "you pass")
    return hidden.about(turn.seat, named, you)
