"""The markers at the open ends, and the ghosts that show where a tile would land."""

from collections import defaultdict

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from dominoes.model.play.moves import End, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.emphasis import Emphasis, hint_colour
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tile_item import Layer, Pose, Ring
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.paint.plates import SMALLEST_LIT_MARKER, paint_marker
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import Look

_FAINT, _FIRM = 0.3, 0.75


class Ghost(QGraphicsPixmapItem):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.strength = _FAINT
        self._ring = Ring(self)
        self.setZValue(Layer.GHOSTS)
        scene.addItem(self)

    def lay(
        self, tile: Tile, pose: Pose, numeral: QPointF | None, look: Look, ring: str | None
    ) -> None:
        """Show the tile there. The half under the end's numeral is left bare for it."""
        bare: tuple[int, ...] = ()
        if numeral is not None and pose.rect.contains(numeral):
            offset = numeral - pose.rect.center()
            along = offset.x() + offset.y()  # It lies on the tile's long axis.
            bare = (-1, 1) if abs(along) < pose.half / 4 else (1 if along > 0 else -1,)
        self.show()
        self.strength = _FIRM if ring else _FAINT
        self.setPixmap(tile_pixmap(tile, round(pose.angle), pose.half, look, bare))
        self.setPos(pose.snapped(look.pixel_ratio).rect.topLeft())
        box = QRectF(0, 0, pose.rect.width(), pose.rect.height())
        self._ring.surround(box, ring, dashed=ring == look.theme.fault)

    def erase(self) -> None:
        if self.isVisible():
            self.hide()
            self.setPixmap(QPixmap())


class OpenEnds(QObject):
    faded = Signal(float)

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.markers: dict[End, Decal] = defaultdict(lambda: Decal(scene, Layer.MARKERS))
        self.ghosts: dict[End | None, Ghost] = defaultdict(lambda: Ghost(scene))  # None opens.
        self._reveal = Tween(self._fade_in, self)
        self._revealed = 1.0

    def wait(self, delay: int, fade: int) -> None:
        """Hide the markers and ghosts until the line has reached its new place."""
        self._reveal.run(fade, delay)

    def show(self, plan: Plan, emphasis: Emphasis, look: Look) -> None:
        snapshot, tile, ghosted = plan.snapshot, emphasis.tile, emphasis.ghosts
        fits = emphasis.selection.ends_for(tile) if emphasis.choosing else []
        hint = snapshot.hint if isinstance(snapshot.hint, Play) else None
        if emphasis.choosing:
            self._reveal.finish()
        for end in {*self.ghosts, *self.markers, *snapshot.open_ends, *ghosted}:
            lit = look.theme.accent if end in fits else None
            if hint and hint.end == end and (hint.tile == tile or end not in ghosted):
                lit = lit or hint_colour(snapshot, look.theme)
            if tile and end in ghosted:
                numeral = plan.end_centre(end) if end else None
                self.ghosts[end].lay(tile, plan.landing(tile, end), numeral, look, lit)
            elif end in self.ghosts:
                self.ghosts[end].erase()
            if end and end in snapshot.open_ends and not snapshot.summary:
                ghost = plan.landing(tile, end).rect if tile and end in ghosted else QRectF()
                on_ghost = ghost.contains(plan.end_centre(end))  # A double never turns a corner.
                ring = None if ghost else lit  # The ghost has its own.
                size = max(plan.half, SMALLEST_LIT_MARKER) if ring else plan.half
                counts = end not in snapshot.uncounted if snapshot.count else None
                rect, number = plan.square_at(end, size), snapshot.open_ends[end]
                self.markers[end].draw(rect, look, paint_marker, number, ring, counts, on_ghost)
            elif end:
                self.markers[end].erase()
        self._fade_in(self._revealed)

    def erase(self) -> None:
        for marker in self.markers.values():
            marker.erase()
        for ghost in self.ghosts.values():
            ghost.erase()

    def _fade_in(self, progress: float) -> None:
        self._revealed = progress
        self.faded.emit(progress)
        for marker in self.markers.values():
            marker.setOpacity(progress)
        for ghost in self.ghosts.values():
            ghost.setOpacity(progress * ghost.strength)
