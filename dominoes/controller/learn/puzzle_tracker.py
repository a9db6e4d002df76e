"""Every change to the results of the daily puzzles passes through here, and is saved at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.controller.saver import FileSaver
from dominoes.model.learn.puzzle_results import PuzzleFile, PuzzleResults
from dominoes.model.phrases import Phrase, translate
from dominoes.viewdata.snapshot import Notice


class PuzzleTracker(FileSaver):
    changed = Signal(PuzzleResults)
    file: PuzzleFile

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(PuzzleFile(folder), parent)

    @property
    def results(self) -> PuzzleResults:
        return self.file.value

    @property
    def name(self) -> str:
        return self.tr("Your results in the daily puzzles")

    def change(self, change: Callable[[PuzzleResults], PuzzleResults]) -> None:
        self._save(partial(self.file.change, change))

    def _announce(self) -> None:
        self.changed.emit(self.results)

    def _warning_for(self, reason: Phrase) -> Notice:
        text = translate("PuzzleTracker", "Your puzzles are not being saved. {reason}")
        return Notice("saving-puzzles", text.fill(reason=reason), serious=True)
