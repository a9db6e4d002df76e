"""One tile in the scene, which glides, turns and flips toward its pose."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.paint.tile_art import CORNER, SHADOW_HALF, shadow_pixmap, tile_pixmap
from dominoes.view.theme import Look

UPRIGHT = 90


class Layer(IntEnum):
    PLATES = 0
    SHADOWS = 1
    GHOSTS = 2
    TILES = 3
    RINGED = 4
    LIGHTS = 5
    MARKERS = 6
    FLYING_SHADOWS = 7
    FLYING = 8
    POINTS = 9


class Pose(NamedTuple):
    x: float
    y: float
    angle: float
    half: float

    @property
    def rect(self) -> QRectF:
        upright = round(self.angle) % 180 == UPRIGHT
        width, height = (self.half, 2 * self.half) if upright else (2 * self.half, self.half)
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)

    def snapped(self, pixel_ratio: float) -> "Pose":
        """The pose with its corner on a device pixel, so that the art is never resampled."""
        corner = self.rect.topLeft() * pixel_ratio
        shift = (QPointF(corner.toPoint()) - corner) / pixel_ratio
        return self._replace(x=self.x + shift.x(), y=self.y + shift.y())


class Ring(QGraphicsPathItem):
    """A coloured outline round a tile."""

    def __init__(self, tile: QGraphicsPixmapItem) -> None:
        super().__init__(tile)
        self.hide()

    def surround(self, box: QRectF, colour: str | None, dashed: bool = False) -> None:
        self.setVisible(colour is not None)
        if colour is not None:
            half = min(box.width(), box.height())
            width = max(2.0, half * 0.06)
            grow = width / 2
            radius = half * CORNER + grow
            path = QPainterPath()
            path.addRoundedRect(box.adjusted(-grow, -grow, grow, grow), radius, radius)
            self.setPath(path)
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            self.setPen(QPen(QColor(colour), width, style))


class TileItem(QGraphicsPixmapItem):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.tile: Tile | None = None
        self.goal = self._asked = self._start = self._now = Pose(0, 0, UPRIGHT, 1)
        self._turned = self._start_turned = 0.0  # From 0, face down, to 1, face up.
        self._look: Look | None = None
        self._face = self._back = QPixmap()
        self._flying = self._vanishing = False
        self._tween = Tween(self._step, scene)
        self._shadow = QGraphicsPixmapItem(shadow_pixmap())
        self._shadow.setOffset(-self._shadow.boundingRect().center())
        self._ring = Ring(self)
        self._ringed: object = None
        for item in (self, self._shadow):
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            scene.addItem(item)

    @property
    def pose(self) -> Pose:
        return self._now

    @property
    def moving(self) -> bool:
        return self._tween.running

    @property
    def face_up(self) -> bool:
        return self._turned > 0.5

    def drop_at(self, pose: Pose) -> None:
        """Lie face down there at once, ready to be dealt."""
        self._tween.stop()
        self.tile, self.goal, self._now, self._turned, self._look = None, pose, pose, 0.0, None
        self._face, self._vanishing = QPixmap(), False

    def put_away(self) -> None:
        """Hide the item, which a smaller set does not need."""
        self.drop_at(self._now)
        self.fade_to(0)
        self.setPixmap(QPixmap())

    def send(
        self, tile: Tile | None, pose: Pose, look: Look, duration: int, delay: int = 0
    ) -> None:
        if (tile, pose, look) == (self.tile, self._asked, self._look):
            return
        self._asked, pose = pose, pose.snapped(look.pixel_ratio)
        if (tile, pose, look) == (self.tile, self.goal, self._look):
            return
        self._flying = abs(pose.y - self._now.y) > 2 * pose.half or tile != self.tile
        self._back = tile_pixmap(None, round(pose.angle), pose.half, look)
        if shown := tile or self.tile:
            self._face = tile_pixmap(shown, round(pose.angle), pose.half, look)
        short_way = (self._now.angle - pose.angle + 180) % 360 - 180
        self._start = self._now._replace(angle=pose.angle + short_way)
        self._start_turned = self._turned
        self.tile, self.goal, self._look = tile, pose, look
        self.setOffset(pose.rect.topLeft() - QPointF(pose.x, pose.y))
        self._tween.run(duration, delay)

    def carry(self, pose: Pose, look: Look) -> None:
        """Follow the pointer, above everything else."""
        self.send(self.tile, pose, look, 0)
        self._stack(flying=True)

    def ring(self, colour: str | None, dashed: bool = False) -> None:
        ringed = (colour, dashed, self.goal) if colour else None
        if ringed == self._ringed:
            return
        self._ringed = ringed
        self._ring.surround(self.goal.rect.translated(-self.goal.x, -self.goal.y), colour, dashed)
        if self.zValue() != Layer.FLYING:
            self._stack(flying=False)

    def fade_to(self, opacity: float) -> None:
        """Set the opacity. A tile that is moving out of sight fades as it goes."""
        self._vanishing = not opacity and self.moving and self.opacity() > 0
        if not self._vanishing:
            self.setOpacity(opacity)
        self._shadow.setVisible(opacity == 1)

    def _step(self, progress: float) -> None:
        goal, done = self.goal, progress >= 1
        between = (a + (b - a) * progress for a, b in zip(self._start, goal, strict=True))
        now = self._now = goal if done else Pose(*between)
        up = float(self.tile is not None)
        self._turned = up if done else self._start_turned + (up - self._start_turned) * progress
        if done and self.tile is None:
            self._face = QPixmap()
        if self._vanishing:
            self.setOpacity(1 - progress**6)
        art = self._face if self.face_up else self._back
        if art.cacheKey() != self.pixmap().cacheKey():
            self.setPixmap(art)
        height = 4 * progress * (1 - progress) if self._flying else 0
        zoom = now.half / goal.half * (1 + 0.1 * height)
        edge_on = max(0.04, abs(2 * self._turned - 1))
        across = (edge_on, 1.0) if round(goal.angle) % 180 == UPRIGHT else (1.0, edge_on)
        place = QTransform.fromTranslate(now.x, now.y).rotate(now.angle - goal.angle)
        self.setTransform(place.scale(zoom * across[0], zoom * across[1]))
        drop, size = now.half * (0.06 + 0.2 * height), now.half / SHADOW_HALF
        below = QTransform.fromTranslate(now.x + drop / 3, now.y + drop).rotate(now.angle)
        self._shadow.setTransform(below.scale(size, size * edge_on))
        self._stack(flying=self._flying and not done)

    def _stack(self, *, flying: bool) -> None:
        resting = Layer.RINGED if self._ring.isVisible() else Layer.TILES
        self.setZValue(Layer.FLYING if flying else resting)
        self._shadow.setZValue(Layer.FLYING_SHADOWS if flying else Layer.SHADOWS)
