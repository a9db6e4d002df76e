"""Read a match: at once if its record is short, and otherwise off the interface thread."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.store_notices import post_store_notices
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.errors import DominoesError
from dominoes.model.jack import CancelToken
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import RecordError
from dominoes.model.storage.files import size_of
from dominoes.model.storage.record_folder import SHORT_RECORD
from dominoes.model.storage.records import Checkpoint
from dominoes.model.storage.rescue import Rescue, read_rescue
from dominoes.model.storage.store import MatchStore

_Found = TypeVar("_Found")
_Then = Callable[[SeatedMatch], None]


def checkpoint(token: CancelToken | None) -> Checkpoint:
    """A function for storage to call while it reads, which raises once the token is cancelled."""
    return partial(stop_if_cancelled, token)


class MatchLoader(QObject):
    """Reads a stored match, a file or a rescue file. Only the latest request is answered."""

    waiting = Signal()  # The answer will come later.
    failed = Signal(Phrase)

    def __init__(self, store: MatchStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._deliver)
        self._worker.failed.connect(self._fail)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def stored(self, slot: str, then: _Then, otherwise: SeatedMatch | None = None) -> None:
        store = self._store
        self.load(store.size(slot), lambda stop: store.load(slot, stop) or otherwise, then)

    def file(self, path: str, level: Level, then: _Then) -> None:
        """Read a record's file. The computer plays at `level` if the record names none."""
        self.load(size_of(path), partial(self._store.import_file, path, level), then)

    def rescue(self, path: str, then: Callable[[Rescue], None]) -> None:
        self.load(size_of(path), partial(read_rescue, path), then)

    def cancel(self) -> None:
        self._worker.cancel()

    def load(
        self, size: int, read: Callable[[Checkpoint], _Found | None], then: Callable[[_Found], None]
    ) -> None:
        """Read anything that takes as long as a record of `size` bytes."""

        def attempt(token: CancelToken | None) -> Callable[[], None]:
            """Returns what is left to do on the interface thread."""
            try:
                found = read(checkpoint(token))
            except RecordError as error:
                return partial(self.failed.emit, error.notice)
            except DominoesError as error:
                return partial(self.failed.emit, error.reason)
            return self._report_absence if found is None else partial(then, found)

        if size <= SHORT_RECORD:
            self._deliver(attempt(None))
        else:
            self.waiting.emit()
            self._worker.ask(attempt)

    def _deliver(self, rest: Callable[[], None]) -> None:
        self.cancel()
        rest()

    def _report_absence(self) -> None:
        self._fail()
        post_store_notices(self, self._store)

    def _fail(self, reason: str = "") -> None:
        text = translate("MatchLoader", "That match could not be opened. {reason}")
        self.failed.emit(text.fill(reason=reason))
