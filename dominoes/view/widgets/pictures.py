"""Pictures of a few tiles."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from dominoes.model.play.tiles import Placed
from dominoes.view.table.paint.felt import paint_felt
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import Look
from dominoes.view.widgets.style import current_look

_SMALLEST_HALF = 6


class TilePicture(QWidget):
    """Tiles drawn as large as fit, in a frame of so many halves of a tile."""

    def __init__(self, frame: QSizeF, tiles: Iterable[Placed] = ()) -> None:
        super().__init__()
        self._frame, self._tiles = frame, tuple(tiles)

    def set_tiles(self, tiles: Iterable[Placed]) -> None:
        self._tiles = tuple(tiles)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        half = int(min(self.width() / self._frame.width(), self.height() / self._frame.height()))
        if half >= _SMALLEST_HALF:
            with QPainter(self) as painter:
                centre = QRectF(self.rect()).center()
                _paint_tiles(painter, centre, half, self._tiles, current_look(self))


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
        _paint_tiles(painter, area.center(), half, tiles, look)
    return pixmap


def _paint_tiles(
    painter: QPainter, centre: QPointF, half: int, tiles: Iterable[Placed], look: Look
) -> None:
    for tile, angle, left, top in tiles:
        corner = centre + QPointF(left, top) * half
        painter.drawPixmap(corner.toPoint(), tile_pixmap(tile, angle, half, look))
