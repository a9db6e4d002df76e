"""Feeds the calendar and the statistics page from the stored records."""

import time
from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.day_clock import DayClock
from dominoes.model.history.statistics import statistics
from dominoes.model.history.streaks import calendar
from dominoes.model.history.values import (
    Calendar,
    DailyGame,
    DayState,
    Result,
    Selection,
    Statistics,
)
from dominoes.model.play.game import Game, daily_name
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.store import MatchStore

_FIRST_SLICE, _SLICE = 0.15, 0.01  # Seconds of reading, before the page opens and between events.
_REPORT_EVERY = 1.0


class HistoryReader(QObject):
    """Lives as long as one page. Records missing from the index are read while the page is up."""

    changed = Signal()
    progressed = Signal(int, int)  # Records read, out of those that had to be.
    noticed = Signal(list)  # Phrases.

    def __init__(
        self,
        store: MatchStore,
        clock: DayClock,
        parent: QObject | None = None,
        *,
        dailies_only: bool = False,
    ) -> None:
        super().__init__(parent)
        self._store, self._clock, self._dailies_only = store, clock, dailies_only
        self._index = RecordIndex(store.finished, "daily-" if dailies_only else "")
        self._to_read = len(self._index.unread)
        self._next_report = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read)
        clock.day_changed.connect(self.changed)

    def start(self) -> None:
        """Emits `changed` before it returns."""
        self._timer.start()
        self._read(_FIRST_SLICE)

    def stop(self) -> None:
        self._timer.stop()
        self._index.write()

    def calendar(self) -> Calendar:
        unfinished = {
            summary.daily: DailyGame(
                DayState.UNFINISHED, summary.scores, summary.helped, summary.on_time
            )
            for summary in self._store.resumable()
            if summary.daily
        }
        return calendar(self._results(), unfinished, self._clock.today())

    def statistics(self, selection: Selection) -> Statistics:
        return statistics(self._results(), selection, self._clock.today())

    def daily(self, day: date) -> Game | None:
        return self._store.load(daily_name(day))

    def _results(self) -> list[Result]:
        return self._store.with_unsaved(self._index.summaries, finished=True)

    def _has_work(self) -> bool:
        return bool(self._index.unread)

    def _read(self, seconds: float = _SLICE) -> None:
        deadline = time.monotonic() + seconds
        while self._has_work() and time.monotonic() < deadline:
            self._index.read(next(iter(self._index.unread)))
        unread = len(self._index.unread)
        self.progressed.emit(self._to_read - unread, self._to_read)
        if not unread:
            self._timer.stop()
        if not unread or time.monotonic() >= self._next_report:
            self._index.write()
            self.changed.emit()
            if notices := self._store.take_notices():
                self.noticed.emit(notices)
            self._next_report = time.monotonic() + _REPORT_EVERY
