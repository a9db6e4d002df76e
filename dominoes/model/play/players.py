"""Who sits in a seat: a person, or the computer at a level."""

from dataclasses import dataclass

from dominoes.model.levels import Level

LONGEST_NAME = 24


@dataclass(frozen=True)
class Person:
    name: str = ""  # Someone who plays alone against the computer needs none.


@dataclass(frozen=True)
class Computer:
    level: Level


Player = Person | Computer
Players = tuple[Player, ...]  # By seat. Seat 0 is always a person.


def plain_name(typed: str) -> str:
    """One line of printable text."""
    printable = "".join(char if char.isprintable() else " " for char in typed)
    return " ".join(printable.split())[:LONGEST_NAME]


def against(level: Level, seats: int = 2, partner: Level | None = None) -> Players:
    """One person at a table of computers."""
    return (Person(), Computer(level), Computer(partner or level), Computer(level))[:seats]
