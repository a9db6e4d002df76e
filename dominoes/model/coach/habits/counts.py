"""What a player can count on the table, before and after a play."""

from collections.abc import Collection

from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Play
from dominoes.model.play.tiles import Tile, fitting


def left_open(view: SeatView, play: Play) -> frozenset[int]:
    """The numbers at the ends after the play."""
    return frozenset(view.public.table.with_play(play).open_ends.values())


def kept(view: SeatView, play: Play) -> list[Tile]:
    return [tile for tile in view.hand if tile != play.tile]


def seen_with(view: SeatView, numbers: Collection[int]) -> list[Tile]:
    """The tiles with those numbers that are on the table or in the seat's hand."""
    return fitting(view.public.table.tiles.union(view.hand), numbers)


def unseen_with(view: SeatView, numbers: Collection[int]) -> list[Tile]:
    return fitting(view.unseen, numbers)
