"""The two lists: the moves of the match, and the options at one of them."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from dominoes.model.coach.grades import Grade
from dominoes.model.coach.values import Detail, Row
from dominoes.view.coach.badges import BADGE_SIZE, badge
from dominoes.view.history.look import scaled_font
from dominoes.view.table.reader import speakable

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Sheet(QTreeWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._badges = {grade: badge(grade) for grade in (None, *Grade)}
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setIconSize(QSize(BADGE_SIZE, BADGE_SIZE))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.currentItemChanged.connect(self._choose)

    def show_current(self, row: int) -> None:
        item = self.topLevelItem(row)
        if item and item is not self.currentItem():
            with QSignalBlocker(self):
                self.setCurrentItem(item)

    def _name_columns(self, names: Sequence[str], stretching: int) -> None:
        """Those after the stretching one hold figures."""
        self.setColumnCount(len(names))
        self.setHeaderLabels(list(names))
        modes = QHeaderView.ResizeMode
        for column in range(len(names)):
            mode = modes.Stretch if column == stretching else modes.ResizeToContents
            self.header().setSectionResizeMode(column, mode)
            if column > stretching:
                self.headerItem().setTextAlignment(column, _RIGHT)

    def _fill(
        self, item: QTreeWidgetItem, cells: Sequence[str], figures_from: int, bold: bool
    ) -> None:
        font = scaled_font(self.font(), 1, bold=bold)
        for column, text in enumerate(cells):
            item.setText(column, text)
            item.setFont(column, font)
            if column >= figures_from:
                item.setTextAlignment(column, _RIGHT)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self.chosen.emit(self.indexOfTopLevelItem(item))


class MoveList(_Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Row] = ()
        self.setAccessibleName(self.tr("Moves"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._name_columns(["", self.tr("Move"), self.tr("Loss"), self.tr("You win")], 1)
        # Fixed, because measuring every row again as each result comes is slow.
        widths = {0: self.tr("Jack"), 2: "−00.0%", 3: self.tr("You win")}
        for column, sample in widths.items():
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(sample) + 18)

    def show_current(self, row: int) -> None:
        """In the middle, so that what follows can be read; but a clicked row stays put."""
        if self.topLevelItem(row) is not self.currentItem():
            super().show_current(row)
            self._centre()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._centre()

    def _centre(self) -> None:
        self.scrollTo(self.currentIndex(), QTreeWidget.ScrollHint.PositionAtCenter)

    def show_rows(self, rows: Sequence[Row]) -> None:
        for place, row in enumerate(rows):
            if place < len(self._rows) and self._rows[place] is row:
                continue
            item = self.topLevelItem(place) or QTreeWidgetItem(self)
            self._fill(item, (row.who, row.what, row.loss, row.chance_text), 2, not row.who)
            item.setIcon(1, self._badges[row.grade])
            item.setToolTip(1, row.spoken)
            item.setData(0, Qt.ItemDataRole.AccessibleTextRole, speakable(row.spoken))
        self._rows = rows


class OptionList(_Sheet):
    """As tall as its rows: the panel around it scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = Detail("")
        self.setAccessibleName(self.tr("Options"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_detail(self, detail: Detail) -> None:
        before, self._shown = self._shown, detail
        if (detail.columns, detail.options) != (before.columns, before.options):
            with QSignalBlocker(self):
                self.clear()
                self._name_columns(detail.columns, 0)
                for option in detail.options:
                    item = QTreeWidgetItem(self)
                    self._fill(item, option.cells, 1, option.played)
                    item.setIcon(0, self._badges[option.grade])
                    spoken = [
                        f"{n} {cell}"
                        for n, cell in zip(detail.columns, option.cells, strict=True)
                        if cell
                    ]
                    text = speakable(", ".join([option.cells[0], *spoken[1:]]))
                    item.setData(0, Qt.ItemDataRole.AccessibleTextRole, text)
            rows = len(detail.options) * self.sizeHintForRow(0)
            self.setFixedHeight(rows + self.header().sizeHint().height() + 2 * self.frameWidth())
        self.show_current(detail.lit)
