"""The unfinished matches, listed at once however many and however long they are."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple, Protocol

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, QObject, Signal

from dominoes.controller.match.loader import checkpoint
from dominoes.controller.match.store_notices import post_store_notices
from dominoes.controller.match.tidier import Tidier
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.words.match_words import (
    match_name,
    score_line,
    with_origin,
    with_parting,
    with_place,
)
from dominoes.controller.words.names import seat_names
from dominoes.model.history.summary import MatchSummary
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.record_folder import SHORT_RECORD, RecordFolder, local_time
from dominoes.model.storage.records import Checkpoint
from dominoes.model.storage.store import MatchStore
from dominoes.model.storage.writer import is_worth_keeping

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
        """Go on with that match, even if it was discarded."""

    def discard(self, key: str) -> None: ...


def describe(summary: MatchSummary) -> str:
    """An unfinished match's game, players and score, and whose turn it is."""
    seat, name = summary.to_move, with_origin(match_name(summary), summary)
    if not summary.is_begun:
        return f"{name} · " + QCoreApplication.translate("ResumeList", "not begun")
    if seat is None:
        turn = QCoreApplication.translate("ResumeList", "between rounds")
    elif seat == summary.owner and summary.has_one_player_here:
        turn = QCoreApplication.translate("ResumeList", "your turn")
    else:
        text = QCoreApplication.translate("ResumeList", "{name}’s turn")
        turn = text.format(name=seat_names(summary.players)[seat])
    return f"{name} · {score_line(summary)} · {turn}"


def numbered(texts: Iterable[str]) -> Iterator[str]:
    """The texts, with a number after each that repeats an earlier one."""
    seen = Counter[str]()
    for text in texts:
        seen[text] += 1
        yield text if seen[text] == 1 else f"{text} ({seen[text]})"


class ResumeList(QObject):
    """Lists matches for Resume and Bring Back: each one's key and description, newest first."""

    changed = Signal()  # Matches that were listed by their date alone have now been read.

    def __init__(self, store: MatchStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sources: list[ResumeSource] = []
        self._store = store
        self._on_table: set[str] = set()
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._finish_reading)
        self._tidier = Tidier(store, self)
        self._tidier.caught_up.connect(self.changed)

    def entries(self, without: str) -> list[tuple[str, str]]:
        self._on_table = {without}
        self._tidier.tidy()
        return self._listed(self._store.unfinished)

    def discarded(self) -> list[tuple[str, str]]:
        return self._listed(self._store.discarded)

    def source_of(self, key: str) -> ResumeSource | None:
        return next((s for s in self.sources if any(row.key == key for row in s.rows())), None)

    def has_friends(self, key: str) -> bool:
        """Whether anyone plays that listed match from another computer."""
        folder = self._store.unfinished
        stored = self._store.with_unsaved(folder, RecordIndex(folder).summaries)
        is_hosted = any(each.slot == key and each.has_friends for each in stored)
        return is_hosted or self.source_of(key) is not None

    def _listed(self, folder: RecordFolder) -> list[tuple[str, str]]:
        index, is_discarded = self._index(folder), folder is self._store.discarded
        summaries = self._store.with_unsaved(folder, index.summaries)
        copies = defaultdict[str, list[MatchSummary]](list)
        for summary in summaries:
            copies[summary.id].append(summary)
        unread = (
            ResumeRow(slot, self.tr("Unfinished match"), local_time(changed))
            for slot, (changed, _) in index.unread.items()
        )
        read = (
            self._row(summary, copies[summary.id])
            for summary in filter(is_worth_keeping, summaries)
        )
        others = (
            row
            for source in self.sources
            for row in source.rows()
            if row.is_discarded == is_discarded and not row.is_on_table
        )
        rows = {row.key: row for row in (*unread, *read, *others) if row.key not in self._on_table}
        post_store_notices(self, self._store)
        newest = sorted(rows.values(), key=lambda row: row.played, reverse=True)
        texts = numbered(f"{row.text} · {_moment(row.played)}" for row in newest)
        return [(row.key, text) for row, text in zip(newest, texts, strict=True)]

    def _index(self, records: RecordFolder) -> RecordIndex:
        index, deadline = RecordIndex(records), time.thread_time() + _READING_SECONDS
        for slot, (_, size) in list(index.unread.items()):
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

    def _row(self, summary: MatchSummary, copies: list[MatchSummary]) -> ResumeRow:
        """Its row. A copy's adds how far it has got or, if alike in that, where it parts."""
        text = describe(summary)
        alike = [each for each in copies if each.place == summary.place and each is not summary]
        if alike and (seated := self._short_match(summary)):
            text = with_parting(text, seated, filter(None, map(self._short_match, alike)))
        elif len(copies) > 1:
            text = with_place(text, summary)
        return ResumeRow(summary.slot, text, summary.played)

    def _short_match(self, summary: MatchSummary) -> SeatedMatch | None:
        is_short = self._store.size(summary.slot) <= SHORT_RECORD
        return self._store.load(summary.slot) if is_short else None


def _read_through(records: RecordFolder, stop: Checkpoint) -> RecordFolder:
    RecordIndex(records).read_all(stop)
    return records


def _moment(when: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(when.timestamp()))
    return QLocale().toString(local, QLocale.FormatType.ShortFormat)
