"""History and statistics, for any rule set and level."""

from PySide6.QtCore import QSize, Signal, SignalInstance
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.history.values import Kind, Selection, Statistics
from dominoes.model.levels import Level
from dominoes.model.rules import RULE_SETS
from dominoes.view.history import words
from dominoes.view.history.match_list import MatchList
from dominoes.view.history.overview import Overview
from dominoes.view.history.page import CopyButton, Page

_ONE_ROW_FROM = 600


class StatisticsDialog(Page):
    selection_changed = Signal()
    open_match = Signal(str)  # Each of these three carries a slot.
    review_match = Signal(str)
    other_seat = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(QSize(780, 700), parent)
        self.setWindowTitle(self.tr("History and Statistics"))
        self.rules, self.level = QComboBox(), QComboBox()
        self.overview, self.matches = Overview(), MatchList()
        self.review_button = QPushButton(self.tr("&Review"), autoDefault=False)
        self.open_button = QPushButton(self.tr("&Open"), autoDefault=False)
        self.other_seat_button = QPushButton(self.tr("Same &Deals, Other Seat"), autoDefault=False)
        self.seed_button = CopyButton(self.tr("&Copy Seed"))
        self._buttons = QGridLayout()
        self._has_shown_matches = False
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.windowTitle())
        self.tabs.addTab(self.overview, self.tr("&Statistics"))
        self.tabs.addTab(self._history_tab(), self.tr("&History"))
        closing = QDialogButtonBox()
        close = closing.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        close.setAutoDefault(False)
        self.column.addLayout(self._filters())
        self.column.addWidget(self.tabs, 1)
        self.column.addWidget(closing)

        for choice in (self.rules, self.level, self.overview.kind):
            choice.currentIndexChanged.connect(self.selection_changed)
        self.matches.chosen_changed.connect(self._offer_actions)
        self.matches.taken.connect(self.review_button.click)
        self.review_button.clicked.connect(lambda: self._leave_for(self.review_match))
        self.open_button.clicked.connect(lambda: self._leave_for(self.open_match))
        self.other_seat_button.clicked.connect(lambda: self._leave_for(self.other_seat))
        self.seed_button.clicked.connect(self._copy_seed)
        closing.rejected.connect(self.reject)
        self.tabs.setFocus()

    @property
    def selection(self) -> Selection:
        level, kind = self.level.currentData(), self.overview.kind.currentData()
        return Selection(self.rules.currentData(), Level(level) if level else None, Kind(kind))

    def show_statistics(self, statistics: Statistics) -> None:
        self.overview.show_statistics(statistics)
        self.matches.show_matches(statistics.matches, statistics.repeats)
        played = [place for place, kind in enumerate(Kind) if statistics.kinds.get(kind)]
        if played and not self._has_shown_matches:
            self._has_shown_matches = True
            self.overview.kind.setCurrentIndex(played[0])  # Rather than open on empty charts.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_buttons(columns=4 if self.width() >= _ONE_ROW_FROM else 2)
        super().resizeEvent(event)

    def _filters(self) -> QHBoxLayout:
        self.rules.setAccessibleName(self.tr("Game"))
        self.rules.addItem(self.tr("All games"))
        for rules in RULE_SETS.values():
            self.rules.addItem(words.said(rules.label), rules.name)
        self.level.setAccessibleName(self.tr("Level"))
        self.level.addItem(self.tr("All levels"))
        for level in Level:
            self.level.addItem(words.said(level.label), level.value)
        row = QHBoxLayout()
        for choice in (self.rules, self.level):
            choice.setMaximumWidth(self.fontMetrics().averageCharWidth() * 32)
            row.addWidget(choice, 1)
        row.addStretch()
        return row

    def _history_tab(self) -> QWidget:
        tab = QWidget()
        column = QVBoxLayout(tab)
        column.setContentsMargins(8, 8, 8, 8)
        column.addWidget(self.matches, 1)
        column.addLayout(self._buttons)
        self._arrange_buttons(columns=2)
        return tab

    def _arrange_buttons(self, columns: int) -> None:
        buttons = (self.review_button, self.open_button, self.other_seat_button, self.seed_button)
        for place, button in enumerate(buttons):
            self._buttons.removeWidget(button)
            self._buttons.addWidget(button, *divmod(place, columns))
            self._buttons.setColumnStretch(place, int(place < columns))

    def _offer_actions(self) -> None:
        chosen = self.matches.chosen
        for button in (self.review_button, self.open_button, self.other_seat_button):
            button.setEnabled(chosen is not None)
        self.seed_button.setEnabled(bool(chosen and chosen.seed))
        no_seed = self.tr("This match’s deals do not come from a seed.")
        self.seed_button.setToolTip(no_seed if chosen and not chosen.seed else "")

    def _copy_seed(self) -> None:
        if (chosen := self.matches.chosen) and chosen.seed:
            self.seed_button.copy(chosen.seed)

    def _leave_for(self, intent: SignalInstance) -> None:
        if chosen := self.matches.chosen:
            self.accept()
            intent.emit(chosen.slot)
