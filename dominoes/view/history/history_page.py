"""The page of past games: the calendar, the statistics and the list of matches, as three tabs."""

from collections.abc import Mapping
from datetime import date
from enum import IntEnum

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar

from dominoes.model.levels import Level
from dominoes.view.column_page import ColumnPage
from dominoes.view.history.calendar_tab import CalendarTab
from dominoes.view.history.matches_tab import MatchesTab
from dominoes.view.history.statistics_tab import StatisticsTab
from dominoes.view.pages import Section
from dominoes.view.widgets.choices import Segmented
from dominoes.view.widgets.columns import Columns, Stack
from dominoes.view.widgets.forms import ComboBox
from dominoes.view.widgets.text import Text, translated
from dominoes.viewdata.history import MatchFilter, Statistics


class Tab(IntEnum):
    CALENDAR = 0
    STATISTICS = 1
    MATCHES = 2


class HistoryPage(ColumnPage):
    shown = Signal()  # Also on coming back from a page that covered it.
    calendar_wanted = Signal()
    statistics_wanted = Signal(MatchFilter)

    def __init__(self, games: Mapping[str, str], today: date) -> None:
        """`games` holds the name of each game, by its key in a filter."""
        super().__init__(Section.CALENDAR, "questions")
        names = self.tr("Daily Games"), self.tr("Statistics"), self.tr("History")
        self.tabs = Segmented(names, name=self.tr("History and Statistics"))
        self.calendar, self.statistics = CalendarTab(today), StatisticsTab()
        self.matches = MatchesTab()
        self._tabs = self.calendar, self.statistics, self.matches
        self.game, self.level = self._game_filter(games), self._level_filter()
        self._filters = Columns(self.game, self.level, self.statistics.kind)
        reading = self.tr("Reading matches")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setFixedHeight(8)
        self._progress.setAccessibleName(reading)
        self._reading = Stack(Text(f"{reading}…", quiet=True), self._progress, spacing=4)
        for part in (self.tabs, self._filters, self._reading):
            self.body.column.addWidget(part)
        for tab in self._tabs:
            self.body.column.addWidget(tab, 1)
            self.footer.addWidget(tab.buttons)
        self._reading.hide()

        self.tabs.chosen.connect(self._turn_to)
        for box in (self.game, self.level, self.statistics.kind):
            box.currentIndexChanged.connect(self.refresh)
        self.matches.grown.connect(self.contents_changed)
        self.body.verticalScrollBar().valueChanged.connect(self._list_more_near_the_end)

    @property
    def tab(self) -> Tab:
        return Tab(self.tabs.current)

    def refresh(self) -> None:
        """Ask for the figures of the tab in front."""
        if not self.isVisible():
            return
        if self.tab is Tab.CALENDAR:
            self.calendar_wanted.emit()
        else:
            game, level = self.game.currentData(), self.level.currentData()
            kind = self.statistics.wanted_kind
            self.statistics_wanted.emit(MatchFilter(game, Level(level) if level else None, kind))

    def show_tab(self, tab: Tab) -> None:
        """Bring a tab to the front, and give it the keyboard."""
        self.tabs.set_current(tab)
        self._turn_to(tab)
        self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the keyboard on. A focus proxy would also cut the Tab key's round short."""
        if self.tab is Tab.CALENDAR:
            self.calendar.grid.chosen_cell.setFocus()
        else:
            self.tabs.buttons[self.tab].setFocus()

    def show_statistics(self, statistics: Statistics) -> None:
        self.statistics.show_statistics(statistics)
        if self.tab is Tab.MATCHES:
            self.matches.show_matches(statistics.matches)
        self.contents_changed()

    def show_progress(self, done: int, total: int) -> None:
        self._progress.setRange(0, total)
        self._progress.setValue(done)
        self._reading.setVisible(done < total)

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()
        self.refresh()

    def _game_filter(self, games: Mapping[str, str]) -> ComboBox:
        box = ComboBox()
        box.setAccessibleName(self.tr("Game"))
        box.addItem(self.tr("All games"))
        for key, name in games.items():
            box.addItem(name, key)
        return box

    def _level_filter(self) -> ComboBox:
        box = ComboBox()
        box.setAccessibleName(self.tr("Opponents’ level"))
        box.addItem(self.tr("All levels"))
        for level in Level:
            box.addItem(translated(level.label), level.value)
        return box

    def _turn_to(self, index: int) -> None:
        for tab in self._tabs:
            tab.setVisible(tab is self._tabs[index])
            tab.buttons.setVisible(tab is self._tabs[index])
        self._filters.setVisible(index != Tab.CALENDAR)
        self.statistics.kind.setVisible(index == Tab.STATISTICS)
        self.section = Section.CALENDAR if index == Tab.CALENDAR else Section.STATISTICS
        self.setWindowTitle(self.tabs.buttons[index].label)
        self.contents_changed()
        self.refresh()

    def _list_more_near_the_end(self, scrolled: int) -> None:
        left = self.body.verticalScrollBar().maximum() - scrolled
        if self.tab is Tab.MATCHES and left < self.body.height():
            self.matches.list_more()
