"""Every change to what the player has achieved passes through a tracker, and is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from pydantic import BaseModel
from PySide6.QtCore import QObject, Signal

from dominoes.controller.saver import FileSaver
from dominoes.controller.words.wording import translated
from dominoes.model.phrases import Phrase
from dominoes.model.storage.stored_file import GrowingFile
from dominoes.viewdata.snapshot import Notice, Stake

_Value = TypeVar("_Value", bound=BaseModel)


class Tracker(FileSaver, Generic[_Value]):
    changed = Signal()
    file: GrowingFile[_Value]

    def __init__(
        self, file: GrowingFile[_Value], name: Phrase, warning: Phrase, parent: QObject
    ) -> None:
        """The `warning` says that the file is not being saved, and has a `reason` to fill."""
        super().__init__(file, parent)
        self._name, self._not_saved = name, warning

    @property
    def value(self) -> _Value:
        return self.file.value

    @property
    def name(self) -> str:
        return translated(self._name)

    def refresh(self) -> None:
        """Read the file, save whatever it has not taken yet, and have the value shown."""
        self._save(self.file.flush)
        self.changed.emit()

    def change(self, change: Callable[[_Value], _Value]) -> None:
        self._save(partial(self.file.change, change))

    def _announce(self) -> None:
        self.changed.emit()

    def _warning_for(self, reason: Phrase) -> Notice:
        text = self._not_saved.fill(reason=reason)
        return Notice(f"saving-{self.file.path.stem}", text, serious=True, rank=Stake.PROGRESS)
