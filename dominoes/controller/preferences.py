"""The live settings, saved whenever they change."""

from PySide6.QtCore import QObject, Signal

from dominoes.controller.wording import translated
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.settings import SettingsFile
from dominoes.viewdata.snapshot import Notice


class Preferences(QObject):
    changed = Signal(object)
    noticed = Signal(object)

    def __init__(self, file: SettingsFile, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = file
        self.settings = file.load()

    def report(self) -> None:
        """Tell of anything that went wrong in loading."""
        if notices := self._file.take_notices():
            self.noticed.emit(Notice("settings", " ".join(map(translated, notices)), serious=True))

    def change(self, name: str, value: object) -> None:
        if getattr(self.settings, name) == value:
            return
        self.settings = self.settings.model_copy(update={name: value})
        self.changed.emit(self.settings)
        try:
            self._file.save(self.settings)
        except StorageError as error:
            self.noticed.emit(Notice("settings", translated(error.reason), serious=True))
