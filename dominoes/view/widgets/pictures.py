"""Small pictures of tiles on the felt."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from dominoes.model.play.tiles import Placed
from dominoes.view.table.paint.felt import paint_felt
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import Look


def felt_picture(size: QSize, half: int, tiles: Iterable[Placed], look: Look) -> QPixmap:
    pixmap = QPixmap(size * look.pixel_ratio)
    pixmap.setDevicePixelRatio(look.pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    area = QRectF(QPointF(), size)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        outline = QPainterPath()
        outline.addRoundedRect(area, 8, 8)
        painter.setClipPath(outline)
        paint_felt(painter, area, look)
        for tile, angle, left, top in tiles:
            corner = area.center() + QPointF(left, top) * half
            painter.drawPixmap(corner.toPoint(), tile_pixmap(tile, angle, half, look))
    return pixmap
