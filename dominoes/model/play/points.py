"""Points with their reasons, and how a round came out."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

Scores = tuple[int, ...]  # By side.


class ScoredFor(Enum):
    COUNT = auto()  # The ends add up to a multiple of five.
    PASS_ALL_ROUND = auto()
    OPENING_PASS = auto()
    DIFFERENCE = auto()  # These four are a round's award.
    OPPONENTS_DOTS = auto()
    ALL_DOTS = auto()
    ROUND_WON = auto()
    CAPICUA = auto()
    CHUCHAZO = auto()
    EARLY_ROUND = auto()
    OWN_DOTS = auto()  # Mexican Train's penalty.


class Points(NamedTuple):
    side: int
    points: int  # 0 for a pass bonus that `bonus_wins` withholds.
    reason: ScoredFor
    unrounded: int | None = None  # What the dots came to, where that is not what is scored.


class Ending(Enum):
    WENT_OUT = auto()
    BLOCKED = auto()
    TARGET_REACHED = auto()  # In mid-round: the hands are not counted.


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    winner: int | None  # A side. None for a tie.
    seat: int | None  # Who won it for that side.
    dots: tuple[int, ...]  # By seat.
    totals: Scores  # Each side's dots.
    scored: tuple[Points, ...] = ()  # The award first, even if it is 0, and then any bonuses.
    broken: bool = False  # Under `love`, every score returns to 0.

    @property
    def award(self) -> int:
        """All that the winning side gets."""
        return sum(each.points for each in self.scored if each.side == self.winner)


def plus(scores: Scores, scored: Iterable[Points]) -> Scores:
    """The scores with those points added.

    >>> plus((10, 0, 5), [Points(2, 25, ScoredFor.CAPICUA)])
    (10, 0, 30)
    """
    sums = list(scores)
    for each in scored:
        sums[each.side] += each.points
    return tuple(sums)
