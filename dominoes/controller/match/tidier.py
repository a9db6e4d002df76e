"""Restores lost matches and merges a sync program's copies, without holding up the window."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.loader import checkpoint
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.record_folder import LongRecordError, RecordFolder
from dominoes.model.storage.store import MatchStore


class Tidier(QObject):
    """Tidies short records at once, and each long one when a worker has read it."""

    caught_up = Signal()  # It was busy, and the last long record is settled.

    def __init__(self, store: MatchStore, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._tried: set[Path] = set()  # Or records that cannot be settled would be read for ever.
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._go_on)
        self._worker.failed.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def tidy(self, *slots: str) -> None:
        """Settle the slots, or all. A file that is still being copied is left for the next call."""
        self._tried.clear()
        self._store.tidy(*slots, read=self._read)

    def _go_on(self) -> None:
        self._store.tidy(read=self._read)
        if not self.busy:
            self.caught_up.emit()

    def _read(self, folder: RecordFolder, slot: str) -> SeatedMatch | None:
        try:
            return folder.read_at_once(slot)
        except StorageError as error:
            path = folder.path(slot)
            if isinstance(error, LongRecordError) and not self.busy and path not in self._tried:
                self._tried.add(path)
                self._worker.ask(lambda token: folder.read(slot, checkpoint(token)))
            return None
