"""The moves of one round, under a box that chooses the round."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from dominoes.model.coach.grades import Grade
from dominoes.view.coach.badges import badge, badge_size
from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.table_page import PanelSection
from dominoes.view.widgets.buttons import ENTER_KEYS
from dominoes.view.widgets.style import scaled_font
from dominoes.view.widgets.text import Heading
from dominoes.viewdata.review import Place, RoundRows

_ROW_INSET = 12  # A row's padding and border on both sides, in controls.qss.


class _PaddedRows(QStyledItemDelegate):
    """Measures a row's words within its padding. Qt paints them there, but measures without it."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        within = QStyleOptionViewItem(option)
        within.rect = option.rect.adjusted(0, 0, -_ROW_INSET, 0)
        return super().sizeHint(within, index)


class _WholeList(QListWidget):
    """A list as tall as all its rows. It is the panel that scrolls."""

    entered_row = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("flat", True)
        self.setWordWrap(True)
        self.setItemDelegate(_PaddedRows(self))
        self.setAutoScroll(False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(1)

    def fit_rows(self) -> None:
        self.doItemsLayout()
        if self.count():
            self.setFixedHeight(
                self.rectForIndex(self.model().index(self.count() - 1, 0)).bottom() + 1
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter opens the row. On macOS it would not emit `itemActivated`."""
        if event.key() in ENTER_KEYS:
            self.entered_row.emit()
        else:
            super().keyPressEvent(event)


class MoveList(PanelSection):
    chosen = Signal(Place)
    opened = Signal()  # A row was double-clicked or entered, to read about its move.

    def __init__(self) -> None:
        super().__init__()
        self.shown = RoundRows(0, range(0), ())
        self._badges = {grade: badge(grade) for grade in (None, *Grade)}
        self.round_box, self.rows = QComboBox(), _WholeList()
        self.round_box.setAccessibleName(self.tr("Round"))
        self.rows.setAccessibleName(self.tr("Moves"))
        self.rows.setIconSize(badge_size(self))
        self.cursor_mark = QWidget(self.rows)  # Lies unseen on the current row, to be scrolled to.
        self.cursor_mark.hide()
        top = QHBoxLayout()
        top.addWidget(Heading(self.tr("Moves")), 1)
        top.addWidget(self.round_box)
        self.column.addLayout(top)
        self.column.addWidget(self.rows)
        self.round_box.activated.connect(self._choose_round)
        self.rows.currentRowChanged.connect(self._choose_row)
        self.rows.entered_row.connect(self.opened)
        self.rows.itemDoubleClicked.connect(self.opened)

    def show_round(self, listed: RoundRows) -> None:
        if listed == self.shown:
            return
        if listed.numbers != self.shown.numbers:
            name = self.tr("Round {number}")
            self.round_box.clear()
            self.round_box.addItems([name.format(number=number) for number in listed.numbers])
            self.round_box.setVisible(len(listed.numbers) > 1)
        self.shown = listed
        self.round_box.setCurrentIndex(listed.numbers.index(listed.number))
        with QSignalBlocker(self.rows):
            while self.rows.count() > len(listed.rows):
                self.rows.takeItem(self.rows.count() - 1)
            for moment, row in enumerate(listed.rows):
                item = self.rows.item(moment) or QListWidgetItem(self.rows)
                item.setText(row.text)
                item.setIcon(self._badges[row.grade])
                item.setFont(scaled_font(bold=not row.is_move))
                item.setData(Qt.ItemDataRole.AccessibleTextRole, speakable(row.text))
        self.rows.fit_rows()

    def show_current(self, moment: int) -> None:
        with QSignalBlocker(self.rows):
            self.rows.setCurrentRow(moment)
        self.cursor_mark.setGeometry(self.rows.visualItemRect(self.rows.item(moment)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rows.fit_rows()

    def _choose_round(self, index: int) -> None:
        self.chosen.emit(Place(self.shown.numbers[index], 0))

    def _choose_row(self, moment: int) -> None:
        if moment >= 0:
            self.chosen.emit(Place(self.shown.number, moment))
