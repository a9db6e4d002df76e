"""Every change to the player's progress passes through here, and is saved at once."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.saver import FileSaver
from dominoes.model.coach.review import GradedStep
from dominoes.model.errors import DominoesError
from dominoes.model.learn.drills import drills_from
from dominoes.model.learn.exercise import Exercise
from dominoes.model.learn.progress import Progress, ProgressFile
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.snapshot import Notice


class ProgressTracker(FileSaver):
    changed = Signal()
    file: ProgressFile

    def __init__(self, folder: Path, clock: DayClock, parent: QObject) -> None:
        super().__init__(ProgressFile(folder), parent)
        self.clock = clock
        clock.day_changed.connect(self.changed)

    @property
    def progress(self) -> Progress:
        return self.file.value

    @property
    def name(self) -> str:
        return self.tr("Your progress in lessons and drills")

    def refresh(self) -> None:
        """Read the file, save whatever it has not taken yet, and have the progress shown."""
        self._save(self.file.flush)
        self.changed.emit()

    def change(self, change: Callable[[Progress], Progress]) -> None:
        self._save(partial(self.file.change, change))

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

    def _announce(self) -> None:
        self.changed.emit()

    def _warning_for(self, reason: Phrase) -> Notice:
        text = translate("ProgressTracker", "Your lessons and drills are not being saved. {reason}")
        return Notice("saving-progress", text.fill(reason=reason), serious=True)
