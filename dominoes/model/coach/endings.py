"""Reasons that are about how the round or the match ends."""

from dataclasses import replace

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Kind, Reason, contrasted
from dominoes.model.coach.topics import Topic
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import dots_in
from dominoes.model.rules import Block, other_side


def finish(view: SeatView, move: Move) -> Reason | None:
    """The move ends the match or the round there and then."""
    if not isinstance(move, Play):
        return None
    after = view.public.after(move)
    if after.target_reached:
        won = translate("Reasons", "Scores {points} and wins the match.")
        return Reason(Kind.WINS_MATCH, Topic.FIVES_COUNT, won.fill(points=after.table.points))
    if len(view.hand) > 1:
        return None
    if winning_play(view) == move:
        out = translate("Reasons", "Plays your last tile and wins the match.")
    else:
        out = translate("Reasons", "Plays your last tile and wins the round.")
    return Reason(Kind.GOES_OUT, None, out)


def sure_win(view: SeatView, move: Move) -> Reason | None:
    if winning_play(view) != move:
        return None
    won = translate(
        "Reasons", "Wins the match whatever is hidden: from here nobody else gets to play a tile."
    )
    return Reason(Kind.SURE_WIN, Topic.COUNTING, won)


def blocking(better: Aftermath, worse: Aftermath | None) -> Reason | None:
    """One of the plays blocks the round, and the dots say that it should or should not."""
    blocker = better if better.is_blocked else worse
    if (
        blocker is None
        or not blocker.is_blocked
        or (worse and better.is_blocked == worse.is_blocked)
    ):
        return None
    hidden = blocker.hidden
    own, other = map(round, _dots_at_block(blocker))
    if blocker is better and own >= other:
        return None
    if blocker is better:
        first = translate("Reasons", "Blocks the round, so whoever has fewer dots wins it.")
    elif own >= other:
        first = translate(
            "Reasons",
            "Keeps the round going. Playing {rival} blocks it, so whoever has fewer dots wins.",
        )
    else:
        first = translate(
            "Reasons",
            "Plays on for more. Playing {rival} ends the round at once, by counting dots.",
        )
    kind = Kind.BLOCKS if blocker is better else Kind.AVOIDS_BLOCK
    values = {"own": own, "other": other, "rival": worse.name if worse else ""}
    reason = contrasted(kind, Topic.BLOCKING, first, _count_sentence(hidden), **values)
    return replace(reason, working=_block_working(blocker))


def solved(view: SeatView, worse: Move, ends: tuple[Round, Round]) -> Reason | None:
    """What each move is worth in points, with best play to the round's end."""
    side, before = view.side, view.public.scores
    own, other = (
        end.scores[side] - before[side] - end.scores[other_side(side)] + before[other_side(side)]
        for end in ends
    )
    if own <= other:
        return None
    if own > 0:
        merit = translate("Reasons", "With best play from here you gain %n point(s).", "", own)
    elif own:
        merit = translate("Reasons", "With best play you lose only %n point(s).", "", abs(own))
    else:
        merit = translate("Reasons", "With best play from here you lose nothing.")
    if other > 0:
        fault = translate("Reasons", "After {rival} you gain only %n point(s).", "", other)
    elif other:
        fault = translate("Reasons", "After {rival} you lose %n point(s).", "", abs(other))
    else:
        fault = translate("Reasons", "After {rival} you gain nothing.")
    rival = move_name(view.public, worse)
    return contrasted(Kind.PLAYED_OUT, Topic.COUNTING, merit, fault, rival=rival)


def _dots_at_block(after: Aftermath) -> tuple[float, float]:
    """What each side can expect to be counted, once any boneyard has been drawn in vain."""
    hidden, public = after.hidden, after.hidden.public
    if hidden.partner is not None and public.rules.block is Block.HAND:
        return after.dots, min(map(hidden.dots, hidden.opponents))
    other = sum(map(hidden.dots, hidden.opponents))
    rest = dots_in(hidden.unseen) - other
    if hidden.partner is not None:
        return after.dots + rest, other
    a_tile = rest / max(public.boneyard_size, 1)
    own_draws = public.drawable // 2 if public.rules.draw_one else 0
    return after.dots + own_draws * a_tile, other + (public.drawable - own_draws) * a_tile


def _count_sentence(hidden: HiddenHands) -> Phrase:
    public = hidden.public
    if hidden.partner is not None and public.rules.block is Block.HAND:
        return translate(
            "Reasons", "You have {own}, and the lighter opponent about {other}.", "dots"
        )
    if hidden.partner is not None:
        return translate("Reasons", "Your side has about {own}, against about {other}.", "dots")
    if public.rules.draw_one and public.drawable > 1:
        return translate("Reasons", "You end with about {own}, against about {other}.", "dots")
    if public.drawable == public.boneyard_size or (
        hidden.known(hidden.next) and not public.drawable
    ):
        return translate("Reasons", "You have {own}, against your opponent’s {other}.", "dots")
    return translate("Reasons", "You have {own}, against about {other}.", "dots")


def _block_working(after: Aftermath) -> Phrase:
    public = after.hidden.public
    if public.drawable and not public.rules.draw_one:
        working = translate(
            "Working",
            "No tile is left that fits, so your opponent must draw all that can be "
            "drawn. The tiles that you cannot see have %n dot(s) in all.",
            "",
            dots_in(after.hidden.unseen),
        )
    else:
        working = translate(
            "Working",
            "No tile is left that fits. The tiles that you cannot see have %n dot(s) in all.",
            "",
            dots_in(after.hidden.unseen),
        )
    return working
