"""Prove that a play in a line game makes going out certain, whatever the hidden hands are."""

from collections.abc import Iterator
from typing import NamedTuple

from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.public import with_item
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, fitting

_MOST_POSITIONS = 3000  # A proof that takes more is given up.


class _Position(NamedTuple):
    table: Table
    hand: frozenset[Tile]
    unseen: frozenset[Tile]
    sizes: tuple[int, ...]  # By seat, the fewest tiles that it can hold.
    scores: tuple[int, ...]


def is_sure_to_go_out(view: SeatView, move: Move) -> bool:
    """Whether the seat can lay a tile on every later turn, before anyone else ends the round."""
    if not isinstance(move, Play):
        return False
    public = view.public
    hand, unseen = frozenset(view.hand), frozenset(view.unseen)
    now = _Position(public.table, hand, unseen, public.hand_sizes, public.scores)
    return _Proof(view).holds_after(now, move)


class _Proof:
    def __init__(self, view: SeatView) -> None:
        self._public, self._seat = view.public, view.seat
        self._may_hold = {
            seat: frozenset(view.unseen).difference(fitting(view.unseen, view.public.lacking(seat)))
            for seat in view.public.rules.others(view.seat)
        }
        self._positions = 0

    def holds_after(self, at: _Position, play: Play) -> bool:
        at = at._replace(table=at.table.with_play(play), hand=at.hand - {play.tile})
        return not at.hand or self._holds(at, self._public.rules.seat_after(self._seat))

    def _holds(self, at: _Position, mover: int) -> bool:
        self._positions += 1
        if self._positions > _MOST_POSITIONS:
            return False
        if mover == self._seat:
            plays = (play for tile in sorted(at.hand) for play in at.table.plays_for(tile))
            return any(self.holds_after(at, play) for play in plays)
        following = self._public.rules.seat_after(mover)
        return all(
            all(later.sizes)
            and max(later.scores) < self._public.target
            and self._holds(later, following)
            for later in self._after_turn(at, mover)
        )

    def _after_turn(self, at: _Position, seat: int) -> Iterator[_Position]:
        """Every position that another seat's turn could leave."""
        public, ends = self._public, at.table.open_ends.values()
        held, side = self._may_hold[seat] & at.unseen, public.rules.side_of(seat)
        playable = fitting(sorted(at.unseen if public.drawable else held), ends)
        for tile in playable:
            # A tile that the seat cannot hold now must first be drawn.
            sizes = with_item(at.sizes, seat, at.sizes[seat] - (tile in held))
            for play in at.table.plays_for(tile):
                table = at.table.with_play(play)
                scores = with_item(at.scores, side, at.scores[side] + table.points)
                yield _Position(table, at.hand, at.unseen - {tile}, sizes, scores)
        if public.drawable or not playable or len(held) - len(playable) >= at.sizes[seat]:
            yield at  # It passes.
