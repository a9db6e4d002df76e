"""The values that rules take, and how they are written."""

from enum import Enum, StrEnum, auto

HouseValue = bool | int | str  # A value as JSON stores it.
ANY = "any"
FIRST = "first"  # Of `chain`: every seat's first turn is a chain.


class Spinner(Enum):
    """When the first double's short sides take tiles."""

    NONE = auto()
    OPEN_AT_ONCE = auto()
    OPEN_AFTER_LONG_SIDES = auto()


class Rounding(Enum):
    """How a round's award becomes a multiple of five."""

    NONE = auto()
    DOWN = auto()
    NEAREST = auto()


class Lead(StrEnum):
    """Who opens after the first round."""

    FORCED = "forced"
    WINNER = "winner"
    ROTATE = "rotate"
    PAIR = "pair"  # As WINNER, but that seat may yield the opening to its partner.


class Award(StrEnum):
    """What a round's winner scores."""

    DIFFERENCE = "difference"
    OPPONENTS = "opponents"
    ALL = "all"
    ONE = "one"


class Block(StrEnum):
    """Whose dots decide a blocked round."""

    SIDE = "side"
    HAND = "hand"
    BLOCKER = "blocker"


def written(value: object) -> str:
    """A value as JSON and the command line spell it."""
    return str(value).lower()
