"""Small tiles under a title, in rows that wrap, each tile over its caption."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from dominoes.view.table.accessibility.reader import speakable
from dominoes.view.table.items.tile_item import UPRIGHT
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import Look
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.rows import Paragraph
from dominoes.viewdata.review import Strip

_HALF, _GAP = 24, 10


class TileStrip(Stack):
    def __init__(self) -> None:
        self._title, self._tiles = Paragraph(quiet=True), _Tiles()
        super().__init__(self._title, self._tiles, spacing=4)

    def show_strip(self, strip: Strip, look: Look) -> None:
        self._title.show_text(strip.title)
        self._tiles.show_strip(strip, look)


class _Tiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._strip = Strip("", (), "")
        self._look = Look()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader comes by.

    def show_strip(self, strip: Strip, look: Look) -> None:
        self._strip, self._look = strip, look
        self.setAccessibleName(speakable(f"{strip.title}: {strip.spoken}"))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return math.ceil(len(self._strip.tiles) / self._per_row(width)) * self._cell().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, per_row = self._cell(), self._per_row(self.width())
        look = replace(self._look, pixel_ratio=self.devicePixelRatioF())
        accent = QColor(look.theme.accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (tile, caption, ringed) in enumerate(self._strip.tiles):
                row, column = divmod(index, per_row)
                left, top = column * cell.width(), row * cell.height()
                corner = QPointF(left + (cell.width() - _HALF) // 2, top + _GAP // 2)
                body = QRectF(corner.x(), corner.y(), _HALF, 2 * _HALF)
                painter.drawPixmap(corner, tile_pixmap(tile, round(UPRIGHT), _HALF, look))
                painter.setPen(QPen(accent if ringed else QColor(look.theme.soft_ink), 2))
                if ringed:
                    painter.drawRoundedRect(body.adjusted(-2.5, -2.5, 2.5, 2.5), 6, 6)
                below = QRectF(left, body.bottom() + 4, cell.width(), cell.height())
                painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, caption)
            if self.hasFocus():
                painter.setPen(accent)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def _cell(self) -> QSize:
        metrics = self.fontMetrics()
        widths = (metrics.horizontalAdvance(caption) for _, caption, _ in self._strip.tiles)
        widest = max(widths, default=0)
        caption = metrics.height() if widest else 0
        return QSize(max(_HALF + _GAP, widest + 4), 2 * _HALF + _GAP + caption)

    def _per_row(self, width: int) -> int:
        return max(1, width // self._cell().width())
