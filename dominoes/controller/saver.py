"""Base classes for the controllers that save something to disk."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from dominoes.controller.notices import post, post_warnings, withdraw
from dominoes.model.phrases import Phrase
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.stored_file import Fields, GrowingFile, StoredFile
from dominoes.viewdata.snapshot import Notice

_RETRY_MS = 5000


class Saver(QObject):
    """Saves at once. While saving fails, it shows a warning and tries again every few seconds."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._warning: Notice | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)

    @property
    def has_unsaved(self) -> bool:
        """Whether a failed save has left out anything that the player would miss."""
        return True

    def retry(self) -> None:
        """Save again, and read what has changed on disk. A dismissed warning is not repeated."""
        raise NotImplementedError

    def _warning_for(self, reason: Phrase) -> Notice:
        raise NotImplementedError

    def _attempt(self, saving: Callable[[], object], *, again: bool = False) -> None:
        before = self._warning
        try:
            saving()
        except StorageError as error:
            self._warning = self._warning_for(error.detail)
            self._retry.start()
            if self.has_unsaved and (not again or self._warning != before):
                post(self, self._warning)
        else:
            self._warning = None
            self._retry.stop()
            if before:
                withdraw(self, before.topic)


class FileSaver(Saver):
    """Saves one `StoredFile`. `QuitRescue` asks every one of these what it could not save."""

    def __init__(self, file: StoredFile[Any], parent: QObject | None) -> None:
        super().__init__(parent)
        self.file = file

    @property
    def name(self) -> str:
        """What it saves, in words, for the list that Quit shows."""
        raise NotImplementedError

    @property
    def has_unsaved(self) -> bool:
        return bool(self.file.unsaved_fields)

    @property
    def can_be_rescued(self) -> bool:
        return isinstance(self.file, GrowingFile)

    def restore(self, rescued: Mapping[str, Fields]) -> None:
        """Take this file's part, if any, of what a rescue file holds."""
        if isinstance(self.file, GrowingFile) and (fields := rescued.get(self.file.path.stem)):
            self._save(partial(self.file.add, fields))

    def retry(self) -> None:
        self._save(self.file.flush, again=True)

    def _save(self, saving: Callable[[], object], *, again: bool = False) -> None:
        before = self.file.value
        self._attempt(saving, again=again)
        post_warnings(self, self.file.take_notices())
        if self.file.value != before:
            self._announce()

    def _announce(self) -> None:
        """Signal that the file's value has changed."""
        raise NotImplementedError
