"""Tiles, and the sets that they come in."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import translate

# A word processor turns the hyphen into one of its dashes, or a minus sign.
TILE_PATTERN = r"\s*(1[0-2]|[0-9])\s*[-|\u2010-\u2015\u2212]\s*(1[0-2]|[0-9])\s*"


class Tile(NamedTuple):
    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        return cls(max(one, other), min(one, other))

    @property
    def dots(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def ordinal(self) -> int:
        """The tile's place in any set that has it."""
        return self.high * (self.high + 1) // 2 + self.low

    @property
    def opening_rank(self) -> tuple[bool, int, int]:
        """The tile with the highest rank makes a forced opening."""
        return self.is_double, self.dots, self.high

    def other_half(self, number: int) -> int:
        return self.dots - number

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


Tiles = tuple[Tile, ...]
# A tile in a picture (None lies face down), its angle, and its corner's offset from the centre, in
# halves of a tile.
Placed = tuple[Tile | None, int, float, float]


@cache
def full_set(highest: int) -> Tiles:
    """Every tile from 0-0, 1-0, 1-1 to the double of that number."""
    return tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))


def fitting(tiles: Iterable[Tile], numbers: Collection[int]) -> list[Tile]:
    """The tiles that bear any of those numbers."""
    return [tile for tile in tiles if tile.high in numbers or tile.low in numbers]


def dots_in(tiles: Iterable[Tile]) -> int:
    return sum(tile.dots for tile in tiles)


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """The tiles as a sorted hand shows them, highest first."""
    return tuple(sorted(tiles, reverse=True))


def parse_tile(text: str) -> Tile:
    if found := re.fullmatch(TILE_PATTERN, text):
        return Tile.of(int(found[1]), int(found[2]))
    reason = translate("Notation", "'{text}' is not a tile: write its two numbers, as 6-4")
    raise NotationError(reason.fill(text=excerpt(text)))
