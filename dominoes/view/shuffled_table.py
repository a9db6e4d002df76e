"""The table with its tiles shuffled, which shows while there is no match to show."""

import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dominoes.model.preferences import ThemeName
from dominoes.view.table.paint.felt import paint_felt
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import Look

_HALVES_ACROSS = 24
_TILES = 28  # A picture, whatever set the match turns out to use.


class ShuffledTable(QWidget):
    def __init__(self, theme: ThemeName) -> None:
        super().__init__()
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_shuffled_table(self, Look(self._theme, pixel_ratio=self.devicePixelRatioF()))


def paint_shuffled_table(widget: QWidget, look: Look) -> None:
    area, scatter = QRectF(widget.rect()), random.Random(0)
    half = round(min(area.width() * 1.4, area.height() * 1.2) / _HALVES_ACROSS)
    back = tile_pixmap(None, 0, half, look)
    with QPainter(widget) as painter:
        paint_felt(painter, area, look)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for _ in range(_TILES):
            offset = QPointF(scatter.uniform(-5, 5), scatter.uniform(-2, 2)) * half
            painter.resetTransform()
            painter.translate(area.center() + offset)
            painter.rotate(scatter.uniform(0, 360))
            painter.drawPixmap(QPointF(-half, -half / 2), back)
