"""Who sits in a seat: a person, or the computer at a level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dominoes.model.levels import Level

LONGEST_NAME = 24
# In the order of their seats. No two share an initial, which marks a tile just played.
COMPUTER_NAMES = ("Jack", "Rosa", "Leo", "Mina", "Omar", "Vera", "Hugo", "Nina")
MOST_SEATS = len(COMPUTER_NAMES)


@dataclass(frozen=True)
class Person:
    name: str = ""  # Someone who plays alone against the computer needs none.
    elsewhere: bool = False  # A friend, on their own computer.


@dataclass(frozen=True)
class Computer:
    level: Level


Player = Person | Computer
Players = tuple[Player, ...]  # By seat.


def seats_of_people(players: Players) -> tuple[int, ...]:
    return tuple(seat for seat, who in enumerate(players) if isinstance(who, Person))


def seats_of_people_here(players: Sequence[Player | None]) -> tuple[int, ...]:
    seated = enumerate(players)
    return tuple(seat for seat, who in seated if isinstance(who, Person) and not who.elsewhere)


def computer_names(players: Players) -> Iterator[str]:
    """The computers' names in the order of their seats, without any that a person has."""
    taken = {player.name.casefold() for player in players if isinstance(player, Person)}
    return (name for name in COMPUTER_NAMES if name.casefold() not in taken)


def plain_name(typed: str) -> str:
    """A typed name as one short line of printable text."""
    printable = "".join(char if char.isprintable() else " " for char in typed)
    return " ".join(printable.split())[:LONGEST_NAME]


def against(level: Level, seats: int = 2, partner: Level | None = None) -> Players:
    """One person in seat 0, and computers in the rest. `partner` is the level for seat 2."""
    others = (partner if partner and seat == 2 else level for seat in range(1, seats))
    return (Person(), *map(Computer, others))
