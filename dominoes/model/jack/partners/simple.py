"""Medium and Hard for four: rules of thumb that a club player is taught."""

from collections import Counter
from math import prod
from typing import NamedTuple

from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Play
from dominoes.model.play.tiles import Tile, dots_in
from dominoes.model.rules import Block

_BALANCING_ROUNDS = 4
_SAFE_MARGIN = 12  # Dots by which a count must favour a block to be sure of it.


def medium_move(view: SeatView) -> Play:
    """Heavy tiles first, aiming for ends that the next seat has passed on."""
    public = view.public
    lacking = public.passed_on(public.rules.seat_after(view.seat))

    def merit(play: Play) -> int:
        ends = public.table.with_play(play).open_ends.values()
        return play.tile.dots + 3 * sum(number in lacking for number in ends)

    return max(view.plays, key=merit)


class Maxims(NamedTuple):
    """How far a play follows each piece of advice, or what each is worth in dots."""

    shed_dots: float
    shed_double: float
    open_own_suit: float
    keep_a_reply: float
    keep_a_spread: float
    keep_the_last_of_a_number: float
    back_partner: float
    cover_opponents: float
    stop_next_seat: float
    let_partner_play: float
    stop_last_seat: float
    block_when_lighter: float


_WORTH = Maxims(0.5, 5, 2, 2, 1.5, 3, 2.5, 2.5, 9, 7, 4, 25)


def hard_move(view: SeatView) -> Play:
    reading = TableReading(view)

    def merit(play: Play) -> float:
        return sum(a * b for a, b in zip(_WORTH, reading.maxims(play), strict=True))

    return max(view.plays, key=merit)


class TableReading:
    """What a seat can tell by counting, and by watching who passes on and brings out a number."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        public = view.public
        self._next, self._partner, self._last = others = public.rules.others(view.seat)
        self._brought_out: dict[int, Counter[int]] = {s: Counter() for s in (view.seat, *others)}
        layers = [turn.seat for turn in public.turns if isinstance(turn.move, Play)]
        for seat, laid in zip(layers, public.table.laid, strict=True):
            self._brought_out[seat].update({laid.outer} if laid.end else set(laid.tile))
        self._shares = self._share_out_unseen(others)

    def maxims(self, play: Play) -> Maxims:
        view = self._view
        ends = list(view.public.table.with_play(play).open_ends.values())
        kept = [tile for tile in view.hand if tile != play.tile]
        suits = Counter(number for tile in kept for number in set(tile))
        still_out = {number for tile in self._shares for number in tile}
        blocks = still_out.isdisjoint(ends) and suits.keys().isdisjoint(ends)

        def brought_out_by(*seats: int) -> int:
            return sum(any(self._brought_out[seat][end] for seat in seats) for end in ends)

        return Maxims(
            shed_dots=play.tile.dots,
            shed_double=play.tile.is_double,
            open_own_suit=sum(suits[end] for end in ends),
            keep_a_reply=any(suits[end] for end in ends),
            keep_a_spread=len(suits),
            keep_the_last_of_a_number=any(suits[end] and end not in still_out for end in ends),
            back_partner=brought_out_by(self._partner),
            cover_opponents=-brought_out_by(self._next, self._last),
            stop_next_seat=0 if blocks else self._chance_of_passing(self._next, ends),
            let_partner_play=0 if blocks else -self._chance_of_passing(self._partner, ends),
            stop_last_seat=0 if blocks else self._chance_of_passing(self._last, ends),
            block_when_lighter=self._block_prospect(kept) if blocks else 0,
        )

    def _share_out_unseen(self, seats: tuple[int, ...]) -> dict[Tile, dict[int, float]]:
        """Roughly how likely each seat is to hold each tile, given its passes and hand's size."""
        public = self._view.public
        lacking = {seat: public.passed_on(seat) for seat in seats}
        shares = {
            tile: {seat: float(lacking[seat].isdisjoint(tile)) for seat in seats}
            for tile in self._view.unseen
        }
        for _ in range(_BALANCING_ROUNDS):
            held = {seat: sum(share[seat] for share in shares.values()) or 1 for seat in seats}
            for tile, share in shares.items():
                scaled = {s: share[s] * public.hand_sizes[s] / held[s] for s in seats}
                total = sum(scaled.values()) or 1
                shares[tile] = {seat: part / total for seat, part in scaled.items()}
        return shares

    def _chance_of_passing(self, seat: int, ends: list[int]) -> float:
        return prod(
            1 - share[seat]
            for tile, share in self._shares.items()
            if tile.high in ends or tile.low in ends
        )

    def _block_prospect(self, kept: list[Tile]) -> float:
        """From -1, a block that is surely lost, to 1."""
        rules = self._view.public.rules
        dots = {
            seat: sum(tile.dots * share[seat] for tile, share in self._shares.items())
            for seat in (self._next, self._partner, self._last)
        }
        weigh = min if rules.block is Block.HAND else sum
        ours = weigh((dots_in(kept), dots[self._partner]))
        margin = weigh((dots[self._next], dots[self._last])) - ours
        return max(-1, min(margin / _SAFE_MARGIN, 1))
