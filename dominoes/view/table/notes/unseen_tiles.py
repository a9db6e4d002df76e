"""The tiles not yet seen, in a column for each number.

A large set's would be too small to read whole, so each shows only its other half, as a numeral.
"""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from dominoes.model.play.tiles import Tile
from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.table.paint.lettering import LEGIBLE, fitting_size, system_text_size, write
from dominoes.view.table.paint.plates import fill_rounded
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import Look, Theme


class UnseenTiles(QTableWidget):
    def __init__(self, width: int) -> None:
        super().__init__()
        self._width = width
        self.look = Look()
        self.by_number: Sequence[Sequence[Tile]] = ()
        self.setItemDelegate(_TilePainter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setMinimumSectionSize(1)
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        down.hide()
        down.setMinimumSectionSize(1)

    def show_tiles(self, by_number: Sequence[Sequence[Tile]], look: Look) -> None:
        self.by_number, self.look = by_number, look
        self.clearContents()
        if by_number and len(by_number) != self.columnCount():
            self._make_room_for(len(by_number))
        for number, tiles in enumerate(by_number):
            for row, tile in enumerate(tiles):
                item = QTableWidgetItem()
                item.setData(Qt.ItemDataRole.AccessibleTextRole, speakable(str(tile)))
                self.setItem(row, number, item)
        felt = QPalette()
        felt.setColor(QPalette.ColorRole.Base, QColor(look.theme.felt[0]))
        self.viewport().setPalette(felt)

    def _make_room_for(self, numbers: int) -> None:
        self.setRowCount(numbers)
        self.setColumnCount(numbers)
        self.setHorizontalHeaderLabels([str(number) for number in range(numbers)])
        across, down = self.horizontalHeader(), self.verticalHeader()
        whole = self._width // (2 * numbers + 3) + 3
        down.setDefaultSectionSize(
            self.fontMetrics().height() + 2 if self.look.large_set else whole
        )
        self.setFixedHeight(across.sizeHint().height() + down.length() + 2 * self.frameWidth())


class _TilePainter(QStyledItemDelegate):
    def __init__(self, view: UnseenTiles) -> None:
        super().__init__(view)
        self._view = view

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        """Paint a cell's tile, turned so that the column's number is at the left."""
        super().paint(painter, option, index)
        view, number, row = self._view, index.column(), index.row()
        if not view.item(row, number):
            return
        tile, cell = view.by_number[number][row], QRectF(view.visualRect(index))
        if view.look.large_set:
            _paint_half(painter, cell, tile.other_half(number), view.look.theme)
        else:
            half = min(cell.height() - 3, (cell.width() - 2) // 2)
            art = tile_pixmap(tile, 0 if tile.high == number else 180, half, view.look)
            painter.drawPixmap((cell.center() - QPointF(half, half / 2)).toPoint(), art)


def _paint_half(painter: QPainter, cell: QRectF, number: int, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    fill_rounded(painter, cell.adjusted(1, 1, -1, -1), theme.face[0], 3)
    size = fitting_size(cell, "12", system_text_size(), True) or LEGIBLE
    write(painter, cell, str(number), size, theme.number_colour(number), bold=True, exact=True)
    painter.restore()
