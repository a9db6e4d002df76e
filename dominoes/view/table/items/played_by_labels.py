"""The names beside the last tiles laid, which follow their tiles as the line moves."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tile_item import Layer
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.layout.label_placement import spot_beside
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.paint.plates import paint_pill, pill_size
from dominoes.view.theme import Look


class PlayedByLabels:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.pills: dict[Tile, Decal] = {}
        self.inspection = Decal(scene, Layer.POINTS)
        self._scene = scene
        self._ways: dict[Decal, tuple[QPointF | None, QPointF]] = {}
        self._tween = Tween(self._step, scene)

    def show(self, plan: Plan, look: Look, duration: int) -> None:
        """Move the labels to the plan's places. The latest is filled; the others are outlines."""
        labels = plan.played_by
        for tile in self.pills.keys() - {one.tile for one in labels}:
            self._scene.removeItem(self.pills.pop(tile))
        self._ways = {}
        for one in labels:
            start = self.pills[one.tile].pos() if one.tile in self.pills else None
            if start is None:
                self.pills[one.tile] = Decal(self._scene, Layer.MARKERS)
            pill, colour = self.pills[one.tile], look.theme.side_colour(one.side)
            pill.draw(one.rect, look, paint_pill, one.text, colour, one is labels[-1])
            self._ways[pill] = start, pill.pos()
        moves = any(start != end for start, end in self._ways.values())
        self._tween.run(duration if moves else 0)

    def inspect(self, plan: Plan, tile: Tile | None, look: Look) -> None:
        """Say beside that tile who laid it, and when."""
        if tile not in plan.laid_rects or tile not in plan.snapshot.played_by:
            self.inspection.erase()
            return
        seat, text = plan.snapshot.played_by[tile]
        height = max(20.0, 26 * plan.zones.unit)
        size = pill_size(text, height)
        _, spot = spot_beside(plan.laid_rect(tile), [size], plan.taken, plan.felt)
        spot.moveLeft(max(0, min(spot.left(), self._scene.width() - spot.width())))
        colour = look.theme.side_colour(plan.snapshot.side_at(seat))
        self.inspection.draw(spot, look, paint_pill, text, colour)

    def _step(self, progress: float) -> None:
        for pill, (start, end) in self._ways.items():
            pill.setOpacity(progress**8 if start is None else 1)
            pill.setPos(end if start is None else start + (end - start) * progress)
