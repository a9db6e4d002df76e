"""The families of games, and the facts that hold for every game of one."""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True)
class FamilyFacts:
    """What holds for every game of a family. Code asks `RuleSet` for the one fact it needs."""

    name: str  # Keeps two families with the same facts apart.
    target_in_rounds: bool = False  # The target is the number of rounds to play, not a score.
    lowest_wins: bool = False  # Points are penalties.
    has_engine: bool = False  # Each round begins from a double set aside, so nobody opens.
    has_markers: bool = False  # A pass leaves a marker on the table for all to see.


class Family(Enum):
    """Games that lay their tiles in the same way. Each layer's `families.py` adds its own part."""

    LINE = FamilyFacts("line")
    TRAIN = FamilyFacts(
        "train", target_in_rounds=True, lowest_wins=True, has_engine=True, has_markers=True
    )
