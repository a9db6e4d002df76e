"""Explain an endgame in which both hands are known, by playing it to its end."""

from dominoes.model.coach.grading import SAMPLES, rate
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.phrases import Seat, translate
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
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


def why_solved(
    view: SeatView, better: Move, worse: Move, cancel: CancelToken | None = None
) -> Reason | None:
    """What each move is worth in points, with best play to the round's end."""
    end = played_out(view, better, cancel)
    if not (end and (other_end := played_out(view, worse, cancel))):
        return None
    line = end.public.moves[len(view.public.turns) :]
    if view.public.rules.lowest_wins:
        return _why_fewer_dots(view, end, other_end, worse, line)
    ends = end, other_end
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
    return Reason(cause, contrast.fill(rival=move_name(view.public, worse)), line=line)


def _why_fewer_dots(
    view: SeatView, end: Round, other_end: Round, worse: Move, line: tuple[Move, ...]
) -> Reason | None:
    """Where each seat scores the dots that it is left with."""
    if _lead(view, end.points) >= _lead(view, other_end.points):
        return None
    seat, rival = view.seat, move_name(view.public, worse)
    cause = translate(
        "Reasons", "Played out to the end, you score {own} and {name} scores {other}."
    )
    contrast = translate("Reasons", "After {rival}, you score {own} and {name} scores {other}.")
    cause, contrast = (
        said.fill(own=at.points[seat], other=at.points[1 - seat], name=Seat(1 - seat), rival=rival)
        for said, at in ((cause, end), (contrast, other_end))
    )
    return Reason(cause, contrast, line=line)


def _lead(view: SeatView, points: tuple[int, ...]) -> int:
    return 2 * points[view.side] - sum(points)
