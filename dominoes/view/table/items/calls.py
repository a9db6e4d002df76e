"""Words that show for a moment where something happened: points, bonuses and passes."""

from collections import defaultdict

from PySide6.QtCore import QEasingCurve, QObject, QRectF, QSizeF, QTimer
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tile_item import Layer
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.paint.plates import paint_pill, pill_size
from dominoes.view.theme import Look
from dominoes.viewdata.pace import POINTS_LINGER

_NAMED = 5  # A call of more letters has a name to read, and stays twice as long.


class Flash(QObject):
    """One word that fades in, stays long enough to be read, and goes."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.pill = Decal(scene, Layer.POINTS)
        self._appear = Tween(self.pill.setOpacity, self, QEasingCurve.Type.InQuart)
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self.erase)

    def show(
        self, rect: QRectF, look: Look, text: str, colour: str, fade: int, stay: int = 1
    ) -> None:
        """Show the text, for `stay` times the usual while."""
        self.pill.draw(rect, look, paint_pill, text, colour)
        self._appear.run(fade)
        self._linger.start(stay * POINTS_LINGER + fade)

    def move_to(self, rect: QRectF, look: Look) -> None:
        self.pill.draw(rect, look, paint_pill, *self.pill.details)

    def erase(self) -> None:
        self._linger.stop()
        self.pill.erase()


class Calls:
    """Each side's points and bonuses, beside the tile that made them."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.flashes: dict[int, Flash] = defaultdict(lambda: Flash(scene))  # By side.
        self._made: dict[int, tuple[Tile, str]] = {}

    def show(self, plan: Plan, look: Look, fade: int, *, new: bool) -> None:
        """Show the calls of a `new` turn. Earlier ones that still show follow their tiles."""
        snapshot = plan.snapshot
        sides = {call.side for call in snapshot.calls} if new else set()
        for side in sides:
            text = " · ".join(call.text for call in snapshot.calls if call.side == side)
            self._made[side] = snapshot.laid[-1].tile, text
        height = max(24.0, plan.half * 0.7)
        for side, (tile, text) in self._made.items():
            flash = self.flashes[side]
            if side not in sides and not flash.pill.isVisible():
                continue
            width = min(pill_size(text, height).width(), plan.felt.width())
            spot = plan.call_spot(tile, QSizeF(width, height))
            if side in sides:
                colour = look.theme.side_colour(snapshot.sides[side])
                flash.show(spot, look, text, colour, fade, 1 + (len(text) > _NAMED))
            else:
                flash.move_to(spot, look)

    def make_way(self, plan: Plan, look: Look, labels: list[QRectF]) -> None:
        """Move a call off the labels of the play being weighed, or end it if there is no room."""
        for side, (tile, _) in self._made.items():
            flash = self.flashes[side]
            covered = flash.pill.sceneBoundingRect()
            if flash.pill.isVisible() and any(map(covered.intersects, labels)):
                spot = plan.call_spot(tile, flash.pill.pixmap().deviceIndependentSize(), labels)
                if any(map(spot.intersects, (*labels, *plan.taken))):
                    flash.erase()
                else:
                    flash.move_to(spot, look)

    def erase(self) -> None:
        self._made.clear()
        for flash in self.flashes.values():
            flash.erase()
