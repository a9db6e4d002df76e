"""Moves and their notation: `6-4 L`, a bare opening tile, `draw`, `pass`, `stop` and `yield`."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import translate
from dominoes.model.play.tiles import TILE_PATTERN, Tile


class End(StrEnum):
    LEFT = "L"
    RIGHT = "R"
    UP = "U"
    DOWN = "D"
    TRAIN_0 = "T0"
    TRAIN_1 = "T1"
    TRAIN_2 = "T2"
    TRAIN_3 = "T3"
    TRAIN_4 = "T4"
    TRAIN_5 = "T5"
    TRAIN_6 = "T6"
    TRAIN_7 = "T7"
    MEXICAN = "M"


LINE_ENDS = (End.LEFT, End.RIGHT, End.UP, End.DOWN)
OWN_TRAINS = tuple(end for end in End if end.startswith("T"))  # By seat.


class Action(StrEnum):
    DRAW = "draw"
    PASS = "pass"
    STOP = "stop"  # Ends a chain in Mexican Train.
    YIELD = "yield"  # Hands the opening to the partner.


class Play(NamedTuple):
    tile: Tile
    end: End | None = None  # None opens the round.

    def __str__(self) -> str:
        return f"{self.tile} {self.end}" if self.end else str(self.tile)


Move = Play | Action


@lru_cache(maxsize=1024)  # Records say the same few things over and over.
def parse_move(text: str) -> Move:
    word = text.strip().lower()
    if word in list(Action):
        return Action(word)
    if found := re.fullmatch(f"{TILE_PATTERN}({'|'.join(End).lower()})?", word):
        end = End(found[3].upper()) if found[3] else None
        return Play(Tile.of(int(found[1]), int(found[2])), end)
    reason = translate("Notation", "'{text}' is not a move: write it as 6-4 L, 6-4, draw or pass")
    raise NotationError(reason.fill(text=excerpt(text)))
