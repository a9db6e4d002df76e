"""Keeps the player's progress, and adds the drills that reviews find."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.learn.tracker import Tracker
from dominoes.model.coach.review import GradedStep
from dominoes.model.errors import DominoesError
from dominoes.model.learn.drills import drills_from
from dominoes.model.learn.exercise import Exercise
from dominoes.model.learn.progress import Progress, ProgressFile
from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import SeatedMatch

_NAME = translate("ProgressTracker", "Your progress in lessons and drills")
_NOT_SAVED = translate("ProgressTracker", "Your lessons and drills are not being saved. {reason}")


class ProgressTracker(Tracker[Progress]):
    file: ProgressFile

    def __init__(self, folder: Path, clock: DayClock, parent: QObject) -> None:
        super().__init__(ProgressFile(folder), _NAME, _NOT_SAVED, parent)
        self.clock = clock
        clock.day_changed.connect(self.changed)

    @property
    def progress(self) -> Progress:
        return self.value

    @property
    def has_unsaved(self) -> bool:
        return self.file.has_unsaved_answers

    def take_review(self, seated: SeatedMatch, seat: int, graded: Iterable[GradedStep]) -> None:
        match = seated.match
        rounds_over = len(match.rounds) - (match.round.outcome is None)
        day = (seated.finished or seated.started or self.clock.now()).date()
        if drills := drills_from(graded, seat, rounds_over, day):
            self.change(lambda progress: progress.with_drills(drills))

    def exercise_of(self, key: str) -> Exercise | None:
        """The drill's exercise, or None if the drill has gone or proves to be damaged."""
        drill = self.progress.drills.get(key)
        try:
            return drill.exercise.replayed() if drill else None
        except DominoesError as error:
            self._save(partial(self.file.discard, key, error.reason))
            return None
