"""A picture on the table that is painted again only when what it shows changes."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from dominoes.view.table.items.tile_item import Layer
from dominoes.view.theme import Look, Theme

Details = ParamSpec("Details")


class Decal(QGraphicsPixmapItem):
    def __init__(self, scene: QGraphicsScene, layer: Layer = Layer.PLATES) -> None:
        super().__init__()
        self.details: tuple[Any, ...] = ()
        self._painted: object = None
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.hide()
        scene.addItem(self)

    def draw(
        self,
        rect: QRectF,
        look: Look,
        paint: Callable[Concatenate[QPainter, QRectF, Theme, Details], None],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> None:
        """Show what `paint` makes of the details. An empty rectangle erases the picture."""
        ratio = look.pixel_ratio
        size = (rect.size() * ratio).toSize()
        if size.isEmpty():
            self.erase()
            return
        self.show()
        self.setPos(QPointF((rect.topLeft() * ratio).toPoint()) / ratio)
        wanted = (size, look, paint, details, named)
        if wanted == self._painted:
            return
        self._painted, self.details = wanted, details
        pixmap = QPixmap(size)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(QPointF(), pixmap.deviceIndependentSize())
            paint(painter, area, look.theme, *details, **named)
        self.setPixmap(pixmap)

    def erase(self) -> None:
        """Hide it and drop its picture, which may show something of a hand that is now hidden."""
        if self._painted is not None:
            self._painted, self.details = None, ()
            self.hide()
            self.setPixmap(QPixmap())
