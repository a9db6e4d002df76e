"""Moves and their notation: `6-4 L`, a bare opening tile, `draw` and `pass`."""

import re
from enum import StrEnum
from typing import NamedTuple

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import translate
from dominoes.model.play.tiles import TILE_PATTERN, Tile


class End(StrEnum):
    LEFT = "L"
    RIGHT = "R"
    UP = "U"
    DOWN = "D"


class Action(StrEnum):
    DRAW = "draw"
    PASS = "pass"


class Play(NamedTuple):
    tile: Tile
    end: End | None = None  # None opens the round.

    def __str__(self) -> str:
        return f"{self.tile} {self.end}" if self.end else str(self.tile)


Move = Play | Action


def parse_move(text: str) -> Move:
    word = text.strip().lower()
    if word in list(Action):
        return Action(word)
    if found := re.fullmatch(f"{TILE_PATTERN}([lrud]?)", word):
        end = End(found[3].upper()) if found[3] else None
        return Play(Tile.of(int(found[1]), int(found[2])), end)
    reason = translate("Notation", "'{text}' is not a move: write it as 6-4 L, 6-4, draw or pass")
    raise NotationError(reason.fill(text=excerpt(text)))
