"""Jack's levels, by name only."""

from enum import StrEnum

from dominoes.model.phrases import Phrase, translate


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Level.EASY: translate("Levels", "Easy"),
    Level.MEDIUM: translate("Levels", "Medium"),
    Level.HARD: translate("Levels", "Hard"),
    Level.EXPERT: translate("Levels", "Expert"),
}
