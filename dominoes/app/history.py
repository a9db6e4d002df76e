"""Opens the calendar and the statistics page. Neither is imported before it is asked for."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from dominoes.controller.day_clock import DayClock
from dominoes.model.history.share import share_text
from dominoes.model.play.game import Game
from dominoes.model.storage.store import MatchStore

if TYPE_CHECKING:
    from dominoes.controller.history import HistoryReader
    from dominoes.view.history.page import Page


class HistoryPages(QObject):
    play_day = Signal(object)  # A date.
    open_match = Signal(str)  # Each of these three carries a slot.
    review_match = Signal(str)
    other_seat = Signal(str)

    def __init__(self, store: MatchStore, clock: DayClock, parent_window: QWidget) -> None:
        super().__init__(parent_window)
        self._store, self._clock, self._window = store, clock, parent_window
        self.page: Page | None = None

    def show_calendar(self) -> None:
        from dominoes.view.history.calendar_dialog import CalendarDialog

        dialog = CalendarDialog(self._clock.today(), self._window)
        reader = self._reader(dialog, dailies_only=True)

        def copy(day: date) -> None:
            if game := reader.daily(day):
                dialog.copy_result(self.share_text(game))

        reader.changed.connect(lambda: dialog.show_calendar(reader.calendar()))
        dialog.copy_day.connect(copy)
        dialog.play_day.connect(self.play_day)
        self._open(dialog, reader)

    def show_statistics(self) -> None:
        from dominoes.view.history.statistics_dialog import StatisticsDialog

        dialog = StatisticsDialog(self._window)
        reader = self._reader(dialog)

        def update() -> None:
            dialog.show_statistics(reader.statistics(dialog.selection))

        reader.changed.connect(update)
        dialog.selection_changed.connect(update)
        dialog.open_match.connect(self.open_match)
        dialog.review_match.connect(self.review_match)
        dialog.other_seat.connect(self.other_seat)
        self._open(dialog, reader)

    def share_text(self, game: Game) -> str:
        return share_text(game, QCoreApplication.translate)

    def _reader(self, page: "Page", *, dailies_only: bool = False) -> "HistoryReader":
        from dominoes.controller.history import HistoryReader

        if self.page:
            self.page.close()
        reader = HistoryReader(self._store, self._clock, page, dailies_only=dailies_only)
        reader.progressed.connect(page.show_progress)
        reader.noticed.connect(page.show_notices)
        page.finished.connect(reader.stop)
        return reader

    def _open(self, page: "Page", reader: "HistoryReader") -> None:
        self.page = page
        page.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        page.finished.connect(self._forget_page)
        reader.start()
        page.open()

    def _forget_page(self) -> None:
        self.page = None
