"""Reasons that are about how the round or the match ends."""

from dataclasses import replace

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.clues import in_hand, on_side
from dominoes.model.coach.reason import Kind, Reason, contrasted
from dominoes.model.coach.topics import Topic
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.points import ScoredFor
from dominoes.model.play.tiles import dots_in

_BONUSES = {
    ScoredFor.CAPICUA: translate("Reasons", "It fits both ends: a capicúa, worth {points}."),
    ScoredFor.CHUCHAZO: translate("Reasons", "That tile makes it a chuchazo, worth {points}."),
}


def finish(view: SeatView, move: Move) -> Reason | None:
    """The move ends the match or the round there and then."""
    if not isinstance(move, Play):
        return None
    after = view.public.after(move)
    if after.target_reached:
        won = translate("Reasons", "It scores {points} and wins the match.")
        lit = (end.tile for end in after.table.counted_ends if after.rules.scores_in_play)
        points = after.turns[-1].points
        return contrasted(Kind.WINS_MATCH, Topic.FIVES_COUNT, won, None, lit, points=points)
    if len(view.hand) > 1:
        return None
    if not after.is_over:
        out = translate("Reasons", "It is the last tile in hand.")
    elif after.rules.lowest_wins:
        out = translate("Reasons", "It is the last tile in hand, and ends the round.")
    elif winning_play(view) == move:
        out = translate("Reasons", "It is the last tile in hand, and wins the match.")
    else:
        out = translate("Reasons", "It is the last tile in hand, and wins the round.")
    reason = contrasted(Kind.GOES_OUT, None, out, None, view.hand)
    for each in after.outcome([()] * after.rules.seats).scored:  # No bonus depends on the hands.
        if each.reason in _BONUSES:
            reason = reason.saying(_BONUSES[each.reason].fill(points=each.points))
    return reason


def sure_win(view: SeatView, move: Move) -> Reason | None:
    if winning_play(view) != move:
        return None
    won = translate("Reasons", "Nobody else gets to play a tile after it, and that wins the match.")
    return contrasted(Kind.SURE_WIN, Topic.COUNTING, won, None, view.hand)


def blocking(better: Aftermath, worse: Aftermath | None) -> Reason | None:
    """One of the plays blocks the round, and the dots say that it should or should not."""
    if better.is_blocked == bool(worse and worse.is_blocked):
        return None
    blocker = worse if worse and worse.is_blocked else better
    hidden = blocker.hidden
    own, other, count = _count_at_block(blocker)
    if blocker is better and own >= other:
        return None
    if blocker is better:
        cause = translate("Reasons", "It blocks the round, and fewer dots win.")
    elif own >= other:
        cause = translate("Reasons", "It keeps the round going. Playing {rival} blocks it.")
    else:
        cause = translate(
            "Reasons", "It plays on. Playing {rival} stakes the round on a block now."
        )
    kind, lit = Kind.BLOCKS if blocker is better else Kind.AVOIDS_BLOCK, blocker.open
    reason = contrasted(
        kind, Topic.BLOCKING, cause, None, hidden.seen_with(*lit), rival=blocker.name
    )
    return replace(reason.saying(count), working=_working(blocker))


def _count_at_block(after: Aftermath) -> tuple[int, int, Phrase]:
    """The dots that decide a block, this side's and the lightest rival's, and their sentence."""
    hidden, rules, dots = after.hidden, after.public.rules, _dots_at_block(after)
    compared = rules.compared_at_block([dots[seat] for seat in sorted(dots)], hidden.view.seat)
    ours = [*compared.pop(hidden.view.side)]
    theirs = min(compared, key=lambda seats: sum(dots[seat] for seat in seats))
    own, other = (round(sum(dots[seat] for seat in seats)) for seats in (ours, theirs))
    own_is_exact = ours == [hidden.view.seat] and own == after.dots
    other_is_exact = other == dots_in(hidden.unseen) and not hidden.others[1:]
    where, about = on_side if ours[1:] else in_hand, translate("Reasons", "about {dots}")
    count = translate("Reasons", "The dots come to {own} {ours}, against {other} {theirs}.").fill(
        own=own if own_is_exact else about.fill(dots=own),
        other=other if other_is_exact else about.fill(dots=other),
        ours=where(hidden, ours[0]),
        theirs=where(hidden, theirs[0]),
    )
    return own, other, count


def _dots_at_block(after: Aftermath) -> dict[int, float]:
    """What each seat can expect to hold, once any boneyard has been drawn in vain."""
    hidden, public = after.hidden, after.public
    dots = {seat: hidden.dots(seat) for seat in hidden.others}
    a_tile = (dots_in(hidden.unseen) - sum(dots.values())) / max(public.boneyard_size, 1)
    dots[hidden.view.seat] = after.dots
    for drawn in range(public.drawable):
        dots[public.rules.seat_after(hidden.next, drawn * public.rules.draw_one)] += a_tile
    return dots


def _working(after: Aftermath) -> Phrase:
    dots = dots_in(after.hidden.unseen)
    if after.public.drawable:
        return translate(
            "Reasons",
            "No tile is left that fits, so the boneyard is drawn in vain. "
            "The tiles still out have %n dot(s) in all.",
            "",
            dots,
        )
    return translate(
        "Reasons", "No tile is left that fits. The tiles still out have %n dot(s) in all.", "", dots
    )
