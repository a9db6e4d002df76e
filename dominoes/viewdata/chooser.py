"""What the chooser shows."""

from dataclasses import dataclass
from typing import NamedTuple


class GameCard(NamedTuple):
    name: str
    title: str
    how_won: str


class Option(NamedTuple):
    value: object
    label: str
    note: str = ""  # What choosing it does to the game.


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    options: tuple[Option, ...]
    current: int


@dataclass(frozen=True)
class SeatChoice:
    label: str
    computer: str  # Words for leaving the seat to the computer. Empty where that cannot be.
    name: str | None  # None while the computer sits there.
    unnamed: str  # What a person without a name is called.


@dataclass(frozen=True)
class ChooserForm:
    games: tuple[GameCard, ...]
    game: str
    basics: tuple[Choice, ...]  # The levels, and the style of Partners.
    target: int
    targets: range
    target_label: str
    house: tuple[Choice, ...]
    is_usual: bool
    seats: tuple[SeatChoice, ...]
    longest_name: int
