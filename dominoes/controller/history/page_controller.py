"""Answers the history page: reads its figures, and finds a result or a seed to copy."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.history.readers import CalendarReader, StatisticsReader
from dominoes.controller.history.share import share_text
from dominoes.controller.history.statistics import StatisticsBuilder
from dominoes.controller.match.chooser_form import game_cards
from dominoes.controller.match.loader import MatchLoader
from dominoes.controller.notices import post
from dominoes.model.history.seeds import shareable_seed
from dominoes.model.phrases import Phrase
from dominoes.model.play.seated_match import SeatedMatch, daily_name
from dominoes.model.storage.files import Stamp, stamp_of
from dominoes.model.storage.record_folder import RecordFolder
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.history import Calendar, MatchFilter, Statistics
from dominoes.viewdata.snapshot import Notice


class HistoryController(QObject):
    calendar_read = Signal(Calendar)
    statistics_read = Signal(Statistics)
    progressed = Signal(int, int)  # Records read, out of those that had to be.
    copied = Signal(str, str)  # Text for the clipboard, and words to confirm it.
    outdated = Signal()  # Records have come or gone since the figures were read.

    def __init__(self, store: MatchStore, clock: DayClock, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._clock = store, clock
        self._watched: dict[Path, Stamp | None] = {}  # Folders, as they stood when read.
        self._loader = MatchLoader(store, self)
        self._loader.failed.connect(self._tell)
        self._make_readers()

    @property
    def busy(self) -> bool:
        return self._calendar.busy or self._statistics.busy

    def games(self) -> dict[str, str]:
        """The name of each game, by its key in a filter."""
        return {card.name: card.title for card in game_cards()}

    def forget(self) -> None:
        """Read every record anew next time: a review may have changed one."""
        for reader in (self._calendar, self._statistics):
            reader.cancel()
            reader.deleteLater()
        self._make_readers()
        self._watched = {}

    def look_for_changes(self) -> None:
        if not self.busy and any(stamp_of(path) != then for path, then in self._watched.items()):
            self.forget()
            self.outdated.emit()

    def read_calendar(self) -> None:
        self._watch(self._store.finished, self._store.unfinished, self._store.discarded)
        self._statistics.cancel()
        self._calendar.read_up_to(self._clock.today())

    def read_statistics(self, wanted: MatchFilter) -> None:
        self._watch(self._store.finished)
        self._calendar.cancel()
        self._statistics.read(partial(self._builder.statistics, wanted, self._clock.today()))

    def copy_result(self, day: date) -> None:
        self._loader.stored(daily_name(day), self._copy_result_of)

    def copy_seed(self, slot: str) -> None:
        self._loader.stored(slot, self._copy_seed_of)

    def close(self) -> None:
        for worker in (self._calendar, self._statistics, self._loader):
            worker.cancel()
        self.deleteLater()

    def _watch(self, *records: RecordFolder) -> None:
        self._watched = {each.folder: stamp_of(each.folder) for each in records} | self._watched

    def _make_readers(self) -> None:
        self._calendar = CalendarReader(self._store, self)
        self._statistics = StatisticsReader(self._store, self)
        self._builder = StatisticsBuilder(self._statistics)
        self._calendar.ready.connect(self.calendar_read)
        self._statistics.ready.connect(self.statistics_read)
        self._calendar.progressed.connect(self.progressed)
        self._statistics.progressed.connect(self.progressed)

    def _copy_result_of(self, seated: SeatedMatch) -> None:
        self.copied.emit(share_text(seated), self.tr("Copied your result. It gives away no tiles."))

    def _copy_seed_of(self, seated: SeatedMatch) -> None:
        if seed := shareable_seed(seated.match):
            self.copied.emit(seed, self.tr("Copied the seed {seed}.").format(seed=seed))
        else:
            self._tell(self.tr("This match’s deals do not come from a seed."))

    def _tell(self, text: str | Phrase) -> None:
        post(self, Notice("history", text))
