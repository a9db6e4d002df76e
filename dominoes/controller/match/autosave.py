"""Saves the match on the table after every change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.match.loader import checkpoint
from dominoes.controller.match.store_notices import (
    post_discarded_elsewhere,
    post_moved_elsewhere,
    post_store_notices,
    with_names,
    withdraw_news_of_copies,
)
from dominoes.controller.notices import withdraw_outdated
from dominoes.controller.saver import Saver
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.record_folder import LongRecordError
from dominoes.model.storage.store import MatchStore
from dominoes.model.storage.writer import is_worth_keeping
from dominoes.viewdata.snapshot import Notice, Stake

# How often an idle window looks for records that another program has overwritten. Until it has
# written its moves again, only memory holds them. A file watcher would miss network folders.
WATCH_MS = 1000


class Autosave(Saver):
    superseded = Signal(SeatedMatch)  # The match to go on with, after its record changed on disk.
    taken_over = Signal()  # The player goes on here with a match that was played elsewhere.
    checked = Signal()  # After each save, and each look at what other programs have written.

    def __init__(self, store: MatchStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = store
        self.saved_as: dict[str, SeatedMatch] = {}  # What Save As has written, by file.
        self._on_table: SeatedMatch | None = None
        self._discarded: str | None = None  # Its slot, once another computer has discarded it.
        # A save happens within a change of the match, which must reach everyone before the next.
        self._after_save = QTimer(self, singleShot=True)
        self._after_save.timeout.connect(self._follow_store)
        self._reader = SearchWorker(self)
        self._reader.answered.connect(self.retry)
        self._watch = QTimer(self, interval=WATCH_MS)
        self._watch.timeout.connect(self._repair)

    @property
    def unsaved(self) -> list[SeatedMatch]:
        """The matches that only memory holds, the one on the table first."""
        held = reversed(self.store.unsaved().values())
        matches = (each for each in held if is_worth_keeping(each) or each.undone)
        return sorted(matches, key=lambda each: each.slot != self.store.current_slot())

    def save(self, seated: SeatedMatch | None, is_redone: bool = False) -> None:
        """Save what is on the table. `is_redone` if Redo has come back to it from practice."""
        if self._on_table and not (seated and seated.is_saved):
            withdraw_news_of_copies(self, self._on_table)
        self._on_table = seated if seated and seated.is_saved else None
        if self._on_table:
            saving = partial(self.store.save, self._on_table, is_redone=is_redone)
            self._attempt(partial(self._write, saving))
            self._watch.start()
        withdraw_outdated(self)
        self._after_save.start()

    def retry(self) -> None:
        with suppress(StorageError):  # A copy is still arriving.
            self._write(partial(self.store.merge_copies, self.store.unfinished))
        self._attempt(partial(self._write, self.store.flush), again=True)
        self._follow_store()

    def last_try(self) -> None:
        """Retry before Quit, which can wait for a long record to be read."""
        self._attempt(partial(self._write, self.store.flush, patiently=True), again=True)

    def _repair(self) -> None:
        if not self._warning:  # A failing save is retried at its own, slower pace.
            self.retry()

    def _write(self, writing: Callable[[], object], *, patiently: bool = False) -> None:
        try:
            writing()
        except LongRecordError as error:
            prepare = error.prepare
            if patiently:
                prepare(None)
                self._write(self.store.flush, patiently=True)
            elif not self._reader.busy:
                self._reader.ask(lambda token: prepare(checkpoint(token)))
        finally:
            post_store_notices(self, self.store)

    def _warning_for(self, reason: Phrase) -> Notice:
        text = translate("Autosave", "You can play on, but a match could not be saved. {reason}")
        text = text.fill(reason=with_names(reason))
        return Notice("saving", text, serious=True, rank=Stake.MATCH)

    def _follow_store(self) -> None:
        """Put the stored match on the table, if it is no longer the one that is there."""
        ours, stored = self._on_table, self._on_table and self.store.current()
        stored = stored and self.store.seen.marked(stored)  # A copy may have shown its deals.
        if ours and stored and replace(stored, scorecard=ours.scorecard) != ours:
            self._on_table = stored
            self.superseded.emit(stored)
            if stored.match != ours.match:
                post_moved_elsewhere(self, self.store, ours.match, stored, self.taken_over.emit)
        discarded = stored.slot if stored and self.store.is_discarded(stored.slot) else None
        if discarded != self._discarded:
            self._discarded = discarded
            post_discarded_elsewhere(self, discarded is not None)
        withdraw_outdated(self)
        self.checked.emit()
