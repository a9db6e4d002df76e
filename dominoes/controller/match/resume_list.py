"""The unfinished matches, listed at once however many and however long they are."""

import time
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple, Protocol

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal

from dominoes.controller.keeper import warn_of
from dominoes.controller.match.loader import checkpoint
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.words.match_words import match_name, score_line
from dominoes.model.history.summary import MatchSummary
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.record_folder import SHORT_RECORD, RecordFolder, local_time
from dominoes.model.storage.records import Checkpoint
from dominoes.model.storage.store import MatchStore, is_worth_keeping

_READING_SECONDS = 0.04  # Enough for the few matches played since the list was last opened.


class ResumeRow(NamedTuple):
    key: str
    text: str
    played: datetime
    is_discarded: bool = False
    is_on_table: bool = False


class ResumeSource(Protocol):
    """Matches to go on with that are not among the store's unfinished ones."""

    def rows(self) -> Iterable[ResumeRow]: ...

    def resume(self, key: str) -> None:
        """Also one that was discarded."""

    def discard(self, key: str) -> None: ...


class ResumeList(QObject):
    """Each entry is a match's slot or key and its description, newest first."""

    changed = Signal()  # Matches that were listed by their date alone have now been read.

    def __init__(self, store: MatchStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sources: list[ResumeSource] = []
        self._store = store
        self._on_table: set[str] = set()
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._finish_reading)

    def entries(self, without: str) -> list[tuple[str, str]]:
        self._on_table = {without}
        self._store.tidy()
        index = self._index(self._store.unfinished)
        summaries = self._store.with_unsaved(index.summaries, finished=False)
        return self._listed(index, summaries, self._others(discarded=False))

    def discarded(self) -> list[tuple[str, str]]:
        index = self._index(self._store.discarded)
        return self._listed(index, index.summaries, self._others(discarded=True))

    def source_of(self, key: str) -> ResumeSource | None:
        return next((s for s in self.sources if any(row.key == key for row in s.rows())), None)

    def _others(self, *, discarded: bool) -> list[ResumeRow]:
        rows = (row for source in self.sources for row in source.rows())
        return [row for row in rows if row.is_discarded == discarded and not row.is_on_table]

    def _listed(
        self, index: RecordIndex, summaries: list[MatchSummary], others: Iterable[ResumeRow]
    ) -> list[tuple[str, str]]:
        unread = (
            ResumeRow(slot, self.tr("Unfinished match"), local_time(changed))
            for slot, (changed, _) in index.unread.items()
        )
        read = map(self._row, filter(is_worth_keeping, summaries))
        rows = {row.key: row for row in (*unread, *read, *others) if row.key not in self._on_table}
        warn_of(self, self._store.take_notices())
        in_order = sorted(rows.values(), key=lambda row: row.played, reverse=True)
        return [(row.key, f"{row.text} · {_moment(row.played)}") for row in in_order]

    def _index(self, records: RecordFolder) -> RecordIndex:
        index, deadline = RecordIndex(records), time.thread_time() + _READING_SECONDS
        for slot, (_, size) in index.unread.items():
            if size <= SHORT_RECORD and time.thread_time() < deadline:
                index.read(slot)
        index.write()
        if index.unread.keys() - self._on_table and not self._worker.busy:
            self._worker.ask(lambda token: _read_through(records, checkpoint(token)))
        return index

    def _finish_reading(self, records: RecordFolder) -> None:
        # On a disk that takes no index, listing again would only start the reading again.
        if self._on_table >= RecordIndex(records).unread.keys():
            self.changed.emit()

    def _row(self, summary: MatchSummary) -> ResumeRow:
        standing = score_line(summary) if summary.is_begun else self.tr("not begun")
        return ResumeRow(summary.slot, f"{match_name(summary)} · {standing}", summary.played)


def _read_through(records: RecordFolder, stop: Checkpoint) -> RecordFolder:
    RecordIndex(records).read_all(stop)
    return records


def _moment(when: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(when.timestamp()))
    return QLocale().toString(local, QLocale.FormatType.ShortFormat)
