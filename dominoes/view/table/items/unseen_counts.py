"""Beside each end, and beside the half that a ghost would leave open, its unseen tiles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.view.table.input.emphasis import Emphasis
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tile_item import Layer
from dominoes.view.table.layout.label_placement import spot_beside
from dominoes.view.table.layout.line_plan import LinePlan
from dominoes.view.table.layout.measures import square
from dominoes.view.table.paint.plates import paint_pill, pill_size
from dominoes.view.theme import Look


class UnseenCounts(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.pills: dict[int, Decal] = defaultdict(lambda: Decal(scene, Layer.MARKERS))

    def show(
        self, plan: LinePlan, emphasis: Emphasis, look: Look, labels: Iterable[QRectF]
    ) -> None:
        """Keep clear of the other `labels`. A count that finds no clear felt is left out."""
        self.erase()
        snapshot, tile = plan.snapshot, emphasis.tile
        if not snapshot.counts_unseen or snapshot.summary:
            return
        ghosts = [plan.landing(tile, end).rect for end in emphasis.ghosts if tile]
        taken = [*plan.written_on, *labels, *ghosts]
        height = max(look.text_size + 5, plan.half * 0.4)
        for place, (number, box, colour) in enumerate(_counted(plan, emphasis, look)):
            count = len(snapshot.notes.unseen[number])
            short = self.tr("%n left", "unseen tiles of a number, in few letters", count)
            texts = self.tr("%n unseen", "tiles of a number", count), short
            sizes = [pill_size(text, height) for text in texts]
            index, spot = spot_beside(box, sizes, taken, plan.felt)
            if plan.felt.contains(spot) and not any(map(spot.intersects, taken)):
                taken.append(spot)
                self.pills[place].draw(spot, look, paint_pill, texts[index], colour, False)

    def erase(self) -> None:
        for pill in self.pills.values():
            pill.erase()

    def fade(self, opacity: float) -> None:
        for pill in self.pills.values():
            pill.setOpacity(opacity)


def _counted(plan: LinePlan, emphasis: Emphasis, look: Look) -> Iterator[tuple[int, QRectF, str]]:
    """Each number to count, where it shows, and the colour of its count."""
    ends, tile = plan.snapshot.open_ends, emphasis.tile
    for open_end, number in ends.items():
        yield number, plan.square_at(open_end, plan.half), look.theme.soft_ink
    for end in emphasis.ghosts:
        if tile and not (end and tile.is_double):
            placement = plan.layout.landing(tile, end)
            high = plan.origin + QPointF(*placement.high_half) * plan.half
            halves = {tile.high: high, tile.low: plan.pose(placement).rect.center() * 2 - high}
            for number, centre in halves.items():
                if not end or number != ends[end]:
                    yield number, square(centre, plan.half), look.theme.accent
