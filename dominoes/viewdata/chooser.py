"""What the chooser shows."""

from dataclasses import dataclass
from typing import NamedTuple

from dominoes.model.play.tiles import Placed


class GameCard(NamedTuple):
    name: str
    title: str
    blurb: str
    picture: tuple[Placed, ...]
    is_main: bool = False


class Option(NamedTuple):
    value: object
    label: str
    note: str = ""  # What choosing it does to the game.


class Pick(NamedTuple):
    """A new value for the field with that key."""

    key: str
    value: object


@dataclass(frozen=True)
class Field:
    key: str
    label: str


@dataclass(frozen=True)
class Choice(Field):
    options: tuple[Option, ...]
    current: int


@dataclass(frozen=True)
class Number(Field):
    value: int
    allowed: range


@dataclass(frozen=True)
class Name(Field):
    text: str
    unnamed: str  # What a person without a name is called.
    longest: int


class Folded(NamedTuple):
    summary: str
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class ChooserForm:
    games: tuple[GameCard, ...]
    game: str  # The chosen card's name.
    help_page: str
    basics: tuple[Field, ...]  # Always in sight.
    seats: Folded
    house: Folded
    is_usual: bool
    invites: bool  # Playing begins with an invitation.
