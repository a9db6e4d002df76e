"""The grades, and the loss of winning chance at which each fault begins."""

from enum import StrEnum
from math import ceil

from dominoes.model.phrases import Phrase, translate


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    UNCLEAR = "unclear"  # It looks costly, but by no more than the sampling noise.
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]

    @property
    def is_fault(self) -> bool:
        return self in LEAST_LOSS


PLACES = 3  # A loss is graded as the command line shows it, in tenths of a per cent.
LEAST_LOSS = {Grade.BLUNDER: 0.06, Grade.MISTAKE: 0.025, Grade.INACCURACY: 0.01}
_LABELS = {
    Grade.BEST: translate("Grades", "Best"),
    Grade.GOOD: translate("Grades", "Good"),
    Grade.UNCLEAR: translate("Grades", "Too close to call"),
    Grade.INACCURACY: translate("Grades", "Inaccuracy"),
    Grade.MISTAKE: translate("Grades", "Mistake"),
    Grade.BLUNDER: translate("Grades", "Blunder"),
}


def points_lost(loss: float) -> int:
    """A loss in whole per cent, rounded so that it stays within the limits of its grade.

    >>> [points_lost(loss) for loss in (0.007, 0.0097, 0.024, 0.0247, 0.058, 0.0597, 0.238)]
    [0, 1, 2, 3, 5, 6, 24]
    """
    points = round(100 * loss)
    for least in LEAST_LOSS.values():
        limit = ceil(100 * least)
        points = max(points, limit) if round(loss, PLACES) >= least else min(points, limit - 1)
    return points
