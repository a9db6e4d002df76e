"""The rows that a hand makes in Mexican Train. Every count that the coach gives comes from here."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from dominoes.model.jack.train.planning import best_train
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, End
from dominoes.model.play.tiles import Tile, Tiles

_CLEARLY_LONGER = 1.5  # Three tiles against two explain nothing.


@lru_cache(maxsize=256)  # Several habits ask about each play.
def row_from(hand: Tiles, number: int, blank: int) -> Tiles:
    """The longest row from that number, which Jack's train need not be.

    >>> print(*row_from((Tile(2, 2), Tile(11, 2), Tile(11, 4)), 11, 0))
    11-2 2-2
    >>> print(*row_from((Tile(12, 11), Tile(11, 10), Tile(12, 2), Tile(2, 1), Tile(1, 0)), 12, 0))
    12-2 2-1 1-0
    """
    return best_train(hand, number, blank, longest=True)


def own_row(view: SeatView, laid: Tiles = ()) -> Tiles:
    """The row for the seat's train, or what is left for it once those tiles are laid there."""
    number = view.public.table.open_ends[OWN_TRAINS[view.seat]]
    for tile in laid:
        number = tile.other_half(number)
    return row_from(without(view, laid), number, view.public.rules.blank)


def without(view: SeatView, tiles: Collection[Tile]) -> Tiles:
    return tuple(tile for tile in view.hand if tile not in tiles)


def second_row(view: SeatView, first: Iterable[Tile]) -> Tiles:
    """The longest row of the other tiles, from any number: if possible, the Mexican train's."""
    spares, rules = without(view, {*first}), view.public.rules
    numbers = view.public.table.open_ends[End.MEXICAN], *rules.numbers
    return max((row_from(spares, number, rules.blank) for number in numbers), key=len)


def is_clearly_longer(row: Tiles, other: Tiles) -> bool:
    return len(row) > max(_CLEARLY_LONGER * len(other), 1)
