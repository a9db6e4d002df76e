"""What the player has solved and the drills that remain, and the file that stores them."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict

from dominoes.model.learn.drills import MOST_DRILLS, Drill
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.stored_file import GrowingFile

_MOST_REMEMBERED = 5000
FILE_NAME = "learning.json"


class Progress(BaseModel):
    """What has been solved and what is to drill, each under its `StoredExercise.key`."""

    model_config = ConfigDict(frozen=True)

    solved: tuple[str, ...] = ()  # Positions of lessons.
    drills: dict[str, Drill] = {}  # The costliest first.
    mastered: tuple[str, ...] = ()  # So that a second review does not bring them back.

    def due(self, today: date, first: str = "") -> list[str]:
        """The keys of today's drills: those that are coming back, then the new ones.

        The drills of the game named `first` come before all others.
        """
        due = [key for key, drill in self.drills.items() if not drill.days_to_wait(today)]
        due.sort(key=lambda key: not self.drills[key].misses)
        return sorted(due, key=lambda key: self.drills[key].exercise.rules != first)

    def merged(self, other: "Progress") -> Self:
        """All that either has achieved. Of two copies of a drill, the one missed more wins."""
        mastered = _remembering(self.mastered, *other.mastered)
        both = sorted([*other.drills.items(), *self.drills.items()], key=lambda d: d[1].misses)
        drills = self.drills | dict(both)
        return self.model_copy(
            update={
                "solved": _remembering(self.solved, *other.solved),
                "drills": {key: drills[key] for key in drills if key not in mastered},
                "mastered": mastered,
            }
        ).with_drills(())

    def with_solved(self, key: str) -> Self:
        return self.model_copy(update={"solved": _remembering(self.solved, key)})

    def with_drills(self, found: Iterable[Drill]) -> Self:
        """Add drills. One already here keeps its schedule; over the limit, the cheapest go."""
        keyed = {drill.exercise.key: drill for drill in found}
        new = {key: drill for key, drill in keyed.items() if key not in self.mastered}
        ranked = sorted((new | self.drills).items(), key=lambda item: -item[1].cost)
        return self.model_copy(update={"drills": dict(ranked[:MOST_DRILLS])})

    def with_miss(self, key: str, today: date) -> Self:
        if key not in self.drills:
            return self
        return self.model_copy(
            update={"drills": self.drills | {key: self.drills[key].missed(today)}}
        )

    def with_mastered(self, key: str) -> Self:
        return self.without(key).model_copy(update={"mastered": _remembering(self.mastered, key)})

    def without(self, *keys: str) -> Self:
        drills = {each: drill for each, drill in self.drills.items() if each not in keys}
        return self.model_copy(update={"drills": drills})


def _remembering(keys: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*keys, *more)))[-_MOST_REMEMBERED:]


class ProgressFile(GrowingFile[Progress]):
    FORMAT, VERSION = "dominoes-learning", 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, Progress())
        self._unplayable: list[str] = []

    @property
    def has_unsaved_answers(self) -> bool:
        """Whether the file lacks any answer of the player's. A review finds new drills again."""
        saved, now = self._stored if self._stamp else self._empty, self.value
        missed = {key: drill for key, drill in now.drills.items() if drill.misses}
        has_unsaved_miss = any(saved.drills.get(key) != drill for key, drill in missed.items())
        return has_unsaved_miss or bool(self.unsaved_fields - {"drills"})

    def discard(self, key: str, cause: Phrase) -> None:
        """Drop a drill that cannot be played, with a notice that gives the cause."""
        notice = translate("Learning", "A damaged drill was left out: {cause}.")
        self._unusable.tell(notice.fill(cause=cause))
        self._unplayable.append(key)
        self.change(lambda progress: progress.without(key))

    def _union(self, first: Progress, second: Progress) -> Progress:
        return first.merged(second).without(*self._unplayable)
