"""Reasons about a play that is sure to block the round, or to let an opponent go out."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from dominoes.model.coach.grading import GUESS_SAMPLES, seed_of
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.jack.analysis import likely_dots
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import LINE_ENDS, Move, Play
from dominoes.model.play.tiles import Tile, dots_in, fitting


class _Weights(NamedTuple):
    """The dots that will decide a block: the mover's side's, and the lightest other side's."""

    own: int
    other: int
    is_exact: bool


def blocks(view: SeatView, move: Move) -> bool:
    """Whether no tile can follow the move, so that only draws and passes are left."""
    if not isinstance(move, Play) or move.end not in LINE_ENDS:
        return False
    after = view.public.after(move)
    return not after.is_over and after.ends_are_dead


def why_block(view: SeatView, move: Move) -> Reason | None:
    """Say that the move blocks the round, if it does, and who is lighter."""
    if not (isinstance(move, Play) and blocks(view, move)):
        return None
    said = translate("Blocks", "It {blocks}: {standing}.")
    cause = said.fill(blocks=_blocking(view), standing=_standing(view, move))
    reason = Reason(cause, tiles=_dead_tiles(view, move))
    if winning_play(view) == move:
        return reason.saying_if_short(translate("Blocks", "That wins the match."))
    if points := view.public.table.with_play(move).points:
        scores = translate("Reasons", "It scores {points}.").fill(points=points)
        return reason.saying_if_short(scores)
    return reason


def block_chosen(view: SeatView, move: Move, worse: list[Move]) -> Reason | None:
    """A hint's reason, where its move or one of the `worse` moves blocks the round."""
    if isinstance(move, Play) and (reason := why_block(view, move)):
        no_better = translate("Blocks", "Nothing else looks better.")
        if len(worse) == len(set(view.distinct_moves.values())) - 1:
            no_better = translate("Blocks", "Other moves look worse.")
        return reason if _is_lighter(view, move) else reason.saying_if_short(no_better)
    rival = next((each for each in worse if blocks(view, each)), None)
    if not isinstance(rival, Play):
        return None
    said = translate("Blocks", "Avoid {rival}, which blocks the round: {standing}.")
    if _is_lighter(view, rival):
        said = translate("Blocks", "Playing on looks even better than blocking with {rival}.")
    cause = said.fill(rival=move_name(view.public, rival), standing=_standing(view, rival))
    return Reason(cause, tiles=_dead_tiles(view, rival))


def block_compared(view: SeatView, better: Move, worse: Move) -> Reason | None:
    """What one move has over another, where either blocks the round."""
    reason, rival = why_block(view, better), move_name(view.public, worse)
    if not (isinstance(worse, Play) and blocks(view, worse)):
        missed = translate("Blocks", "With {rival} you miss the chance to block the round.")
        if reason and isinstance(better, Play) and not _is_lighter(view, better):
            missed = translate("Blocks", "Playing on with {rival} looks worse.")
        return reason and Reason(reason.cause, missed.fill(rival=rival), tiles=reason.tiles)
    said = translate("Blocks", "{rival} {blocks}: {standing}.")
    contrast = said.fill(rival=rival, blocks=_blocking(view), standing=_standing(view, worse))
    if reason:
        return Reason(reason.cause, contrast, tiles=reason.tiles)
    cause = translate("Blocks", "It avoids blocking the round.")
    if _is_lighter(view, worse):
        cause = translate("Blocks", "Playing on looks even better than blocking the round.")
    return Reason(cause, contrast, tiles=_dead_tiles(view, worse))


def out_prevented(view: SeatView, better: Move, worse: Move) -> Reason | None:
    """The worse move is sure to let the next seat lay its last tile, and the better one is not."""
    if not isinstance(better, Play) or not _lets_out(view, worse) or _lets_out(view, better):
        return None
    name, rival = Seat(view.public.rules.seat_after(view.seat)), move_name(view.public, worse)
    cause = translate("Blocks", "{name} has one tile left, and {rival} would let it be played.")
    contrast = translate("Blocks", "After {rival}, {name} is sure to go out.")
    return Reason(cause.fill(name=name, rival=rival), contrast.fill(name=name, rival=rival))


def _lets_out(view: SeatView, move: Move) -> bool:
    seat = view.public.rules.seat_after(view.seat)
    if not isinstance(move, Play) or move.end not in LINE_ENDS or view.public.hand_sizes[seat] > 1:
        return False
    after, tiles = view.public.after(move), _may_hold(view, seat)
    return not after.is_over and all(map(after.table.plays_for, tiles))


def _may_hold(view: SeatView, seat: int) -> set[Tile]:
    return set(view.unseen).difference(fitting(view.unseen, view.public.lacking(seat)))


def _dead_tiles(view: SeatView, play: Play) -> frozenset[Tile]:
    table = view.public.table.with_play(play)
    return frozenset(fitting(table.tiles, set(table.open_ends.values())))


def _blocking(view: SeatView) -> Phrase:
    public = view.public
    if not public.drawable:
        return translate("Blocks", "blocks the round")
    if public.rules.draw_one:
        return translate("Blocks", "blocks the round, once the drawing ends")
    said = translate(
        "Blocks", "blocks the round, after {name} draws %n tile(s)", "", public.drawable
    )
    return said.fill(name=Seat(public.rules.seat_after(view.seat)))


def _weights(view: SeatView, play: Play) -> _Weights:
    """Average over the deals that Expert imagines, which heed every pass, draw and choice."""
    public, rules = view.public, view.public.rules
    deals = likely_dots(view, samples=GUESS_SAMPLES, seed=seed_of(view))
    counts = [_counts_at_block(view, play, dots) for dots in deals]
    own, other = (round(fmean(side, deals.values())) for side in zip(*counts, strict=True))
    takes_all = public.drawable == public.boneyard_size and not (
        rules.draw_one and public.drawable > 1
    )
    return _Weights(own, other, is_exact=rules.seats == 2 and takes_all)


def _counts_at_block(view: SeatView, play: Play, held: Sequence[int]) -> tuple[float, float]:
    """The own side's dots and the lightest other side's, if the seats now hold these dots."""
    public, rules = view.public, view.public.rules
    in_boneyard = dots_in(view.unseen) + dots_in(view.hand) - sum(held)
    dots: list[float] = list(held)
    dots[view.seat] -= play.tile.dots
    for draw in range(public.drawable):
        drawer = rules.seat_after(view.seat, 1 + draw * rules.draw_one)
        dots[drawer] += in_boneyard / public.boneyard_size
    sides = [sum(dots[seat] for seat in each) for each in rules.compared_at_block(dots, view.seat)]
    own = sides.pop(view.side)
    return own, min(sides)


def _is_lighter(view: SeatView, play: Play) -> bool:
    own, other, _ = _weights(view, play)
    return own < other


def _standing(view: SeatView, play: Play) -> Phrase:
    own, other, is_exact = _weights(view, play)
    if is_exact and own < other:
        said = translate("Blocks", "you win, with %n dot(s) against {other}", "", own)
    elif is_exact and own > other:
        said = translate("Blocks", "you lose, with %n dot(s) against {other}", "", own)
    elif is_exact:
        said = translate("Blocks", "a tie, with %n dot(s) each", "", own)
    elif own < other:
        said = translate(
            "Blocks", "your side looks lighter, about %n dot(s) against {other}", "", own
        )
    elif own > other:
        said = translate(
            "Blocks", "your side looks heavier, about %n dot(s) against {other}", "", own
        )
    else:
        said = translate("Blocks", "it looks level, about %n dot(s) each", "", own)
    return said.fill(other=other)
