"""Reads the finished matches for a page, off the interface thread."""

import time
from collections.abc import Callable
from datetime import date
from typing import ClassVar

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.loader import checkpoint
from dominoes.controller.match.store_notices import post_store_notices
from dominoes.controller.match.tidier import Tidier
from dominoes.controller.notices import post
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.history.summary import MatchSummary
from dominoes.model.history.tallies import streaks
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import DAILY_PREFIX
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.records import Checkpoint
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.history import Calendar, DailyGame, MatchState, Statistics
from dominoes.viewdata.snapshot import Notice

_FIRST_SLICE, _SLICE = 0.15, 1.0  # Seconds of reading before the first figures, and between them.
Summariser = Callable[[list[MatchSummary], Checkpoint], object]  # Makes figures of the matches.


class HistoryReader(QObject):
    """Reads the records that are there when it is first asked, reporting figures as it goes."""

    ready: ClassVar[Signal]  # With the figures.
    progressed = Signal(int, int)  # Records read, out of those that had to be.

    def __init__(self, store: MatchStore, parent: QObject, prefix: str = "") -> None:
        """It reads the slots that begin with `prefix`."""
        super().__init__(parent)
        self._store, self._prefix = store, prefix
        self._index: RecordIndex | None = None  # Only the worker touches it and its count.
        self._to_read = 0
        self._has_tidied = False
        self._waiting: Summariser | None = None  # For the tidier.
        self._tidier = Tidier(store, self)
        self._tidier.caught_up.connect(self._read_if_waiting)
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._report)
        self._worker.failed.connect(self._report_failure)

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._waiting is not None

    def read(self, summarise: Summariser, seconds: float | None = None) -> None:
        """Read for so many seconds and summarise, on the worker, until nothing is unread."""
        seconds = _FIRST_SLICE if seconds is None else seconds
        if not self._has_tidied:  # A daily game that only its spare still holds must count too.
            self._has_tidied = True
            self._tidier.tidy()
        self._waiting = summarise if self._tidier.busy else None
        if not self._waiting:
            self._worker.ask(lambda token: self._read_a_slice(summarise, seconds, token))

    def cancel(self) -> None:
        self._waiting = None
        self._worker.cancel()

    def _read_if_waiting(self) -> None:
        if self._waiting:
            self.read(self._waiting)

    def _read_a_slice(
        self, summarise: Summariser, seconds: float, token: CancelToken
    ) -> tuple[Summariser, object, int, int]:
        if self._index is None:
            self._index = RecordIndex(self._store.finished, self._prefix, checkpoint(token))
            self._to_read = len(self._index.unread)
        index, deadline = self._index, time.monotonic() + seconds
        try:
            for slot in list(index.unread):
                index.read(slot, checkpoint(token))
                if time.monotonic() >= deadline:
                    break
        finally:
            index.write()
        results = self._store.with_unsaved(self._store.finished, index.summaries)
        value = summarise(results, checkpoint(token))
        return summarise, value, self._to_read - len(index.unread), self._to_read

    def _report(self, answer: tuple[Summariser, object, int, int]) -> None:
        summarise, value, done, total = answer
        if done < total:
            self.read(summarise, _SLICE)
        self.progressed.emit(done, total)
        self.ready.emit(value)
        post_store_notices(self, self._store)

    def _report_failure(self, error: str) -> None:
        text = translate("History", "The history could not be read ({error}).")
        post(self, Notice("history", text.fill(error=error), serious=True))


class StatisticsReader(HistoryReader):
    ready = Signal(Statistics)


class CalendarReader(HistoryReader):
    ready = Signal(Calendar)

    def __init__(self, store: MatchStore, parent: QObject) -> None:
        super().__init__(store, parent, DAILY_PREFIX)

    def read_up_to(self, today: date) -> None:
        store = self._store

        def summarise(results: list[MatchSummary], stop: Checkpoint) -> Calendar:
            games = []
            for folder in (store.discarded, store.unfinished):  # Playing a day brings it back.
                games += store.with_unsaved(
                    folder, RecordIndex(folder, DAILY_PREFIX).read_all(stop)
                )
            games += results
            days = {game.daily: _daily_game(game) for game in games if game.daily}
            return Calendar(today, days, streaks(games, today))

        self.read(summarise)


def _daily_game(game: MatchSummary) -> DailyGame:
    result = MatchState.WON if game.won else MatchState.LOST
    state = result if game.is_finished else MatchState.UNFINISHED
    return DailyGame(state, game.scores, game.helped, game.on_time)
