"""The halves that make the count, lit, and beside a ghost the count that its play would make."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import Play
from dominoes.view.table.input.emphasis import Emphasis
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tile_item import Layer
from dominoes.view.table.layout.label_placement import spot_beside
from dominoes.view.table.layout.line_plan import LinePlan
from dominoes.view.table.paint.plates import paint_pill, pill_size
from dominoes.view.table.paint.tile_art import CORNER
from dominoes.view.theme import Look, Theme

_MOST_ENDS = 4


class CountPreviews:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.sums = [Decal(scene, Layer.MARKERS) for _ in range(_MOST_ENDS)]
        self.lights = [Decal(scene, Layer.LIGHTS) for _ in range(_MOST_ENDS)]

    def show(self, plan: LinePlan, emphasis: Emphasis, look: Look) -> None:
        """Label each play with its count, and the one aimed at with its whole sum.

        While an end is being chosen, the others have markers instead of ghosts.
        """
        previews, theme = plan.snapshot.previews, look.theme
        tile, choosing, ghosts = emphasis.tile, emphasis.choosing, emphasis.ghosts
        ends = emphasis.selection.ends_for(tile) if choosing else ghosts
        plays = [Play(tile, end) for end in ends if tile and Play(tile, end) in previews]
        pointed = ghosts if len(ghosts) == 1 else [emphasis.hovered]
        aimed = next((play for play in plays if play.end in pointed), None)
        places = [
            plan.square_at(play.end, plan.half * 0.9)
            if play.end and choosing and play != aimed
            else plan.landing(*play).rect
            for play in plays
        ]
        taken = [*plan.written_on, *places] if plays else []
        height = max(17.0, plan.half * 0.46, min(look.text_size * 1.4, plan.half * 0.9))
        for pill, play, place in zip(self.sums, plays, places, strict=False):
            preview = previews[play]
            texts = [preview.count] * (play == aimed) + [f"= {preview.count.split()[-1]}"]
            sizes = [pill_size(text, height) for text in texts]
            index, spot = spot_beside(place, sizes, taken, plan.felt)
            if any(map(spot.intersects, plan.numerals)):  # A crowded table does without it.
                spot = QRectF()
            taken.append(spot)
            colour = theme.accent if preview.points else theme.ink
            pill.draw(spot, look, paint_pill, texts[index], colour, bool(preview.points))
        lit = plan.counted_halves(aimed if choosing or emphasis.hovered == tile else None)
        for light, rect in zip(self.lights, lit, strict=False):
            light.draw(rect, look, _paint_light)
        for unused in (*self.sums[len(plays) :], *self.lights[len(lit) :]):
            unused.erase()

    def erase(self) -> None:
        for decal in (*self.sums, *self.lights):
            decal.erase()

    def fade(self, opacity: float) -> None:
        for decal in (*self.sums, *self.lights):
            decal.setOpacity(opacity)


def _paint_light(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    half = min(rect.width(), rect.height())
    width, wash = max(1.5, half * 0.045), QColor(theme.light)
    painter.setPen(QPen(wash, width))
    wash.setAlpha(72)
    painter.setBrush(wash)
    inset, radius = width / 2 + half * 0.02, half * CORNER * 0.8
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
