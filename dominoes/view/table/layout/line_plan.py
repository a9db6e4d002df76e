"""Where the tiles of a line lie."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.model.play.moves import End, Play
from dominoes.model.play.table import SHORT_SIDES
from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.tile_item import Pose
from dominoes.view.table.layout.line import SMALLEST_HALF, LineLayout, Placement, arrange, as_played
from dominoes.view.table.layout.measures import square
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.layout.rows import whole_pixels
from dominoes.view.table.layout.window_shapes import divide_larger, with_hands
from dominoes.view.table.layout.zones import Contents, Zones
from dominoes.view.theme import Look
from dominoes.viewdata.snapshot import Snapshot

_WORTH_KEEPING = 0.6  # The share of their size that tiles may give up to lie as they did in play.


@dataclass(frozen=True)
class LinePlan(Plan):
    layout: LineLayout
    origin: QPointF  # Where the layout's (0, 0) is.

    @classmethod
    def of(
        cls,
        snapshot: Snapshot,
        size: QSizeF,
        look: Look,
        previous: Plan | None,
        played_on: QSizeF | None = None,
    ) -> "LinePlan":
        """With `played_on`, the line has the shape that it grew into on a table of that size."""
        contents = Contents.of(snapshot, look.text_size)
        larger = divide_larger(size, contents, look.pixel_ratio)
        zones = with_hands(larger, contents.hands[0], look.pixel_ratio)
        room, largest = _room(larger)
        line = snapshot.laid, snapshot.spinner, () if snapshot.summary else snapshot.open_ends
        earlier = previous.layout if isinstance(previous, LinePlan) else None
        layout = arrange(*line, room, largest, earlier, snapshot.highest)
        if played_on:
            then = divide_larger(played_on, contents.in_play(), look.pixel_ratio)
            grown = as_played(*line, *_room(then), snapshot.highest)
            own = layout.half_in(room, largest)
            if grown.half_in(room, largest) >= max(own * _WORTH_KEEPING, min(own, SMALLEST_HALF)):
                layout = grown
        half = whole_pixels(layout.half_in(room, largest), look.pixel_ratio)
        origin = zones.line.center() - QRectF(*layout.bounds).center() * half
        return cls(snapshot, zones, half, layout, origin)

    @property
    def top(self) -> float:
        return self.origin.y() + self.layout.bounds.top * self.half

    def pose(self, placement: Placement) -> Pose:
        at = self.origin + QPointF(placement.x, placement.y) * self.half
        return Pose(at.x(), at.y(), placement.angle, self.half)

    def landing(self, tile: Tile, end: End | None) -> Pose:
        return self.pose(self.layout.landing(tile, end))

    def end_centre(self, end: End) -> QPointF:
        return self.origin + QPointF(*self.layout.ends[end]) * self.half

    def laid_pose(self, tile: Tile) -> Pose:
        return self.pose(self.layout.tiles[tile])

    def counted_halves(self, play: Play | None = None) -> list[QRectF]:
        """The part of each tile that counts now, or would after the play."""
        lit: dict[Tile, QRectF] = {}
        counted = self.snapshot.previews[play].counted if play else self.snapshot.counted
        cover = next((each.tile for each in self.snapshot.laid if each.end in SHORT_SIDES), None)
        for tile, end, numbers in counted:
            landing = self.layout.landing(*play) if play and play.tile == tile else None
            placement = landing or self.layout.tiles[tile]
            whole = self.pose(placement).rect
            high = self.origin + QPointF(*placement.high_half) * self.half
            halves = [high, whole.center() * 2 - high]
            if len(numbers) > 1 or tile in lit:
                lit[tile] = whole
            elif tile.is_double and end in self.layout.ends:  # One short side of the spinner.
                far = [(half - self.end_centre(end)).manhattanLength() for half in halves]
                lit[tile] = square(halves[far[1] < far[0]], self.half)
            elif tile.is_double and cover:  # The same once the round is over, and has no ends.
                covered = self.laid_pose(cover).rect.center()
                free = max(halves, key=lambda half: (half - covered).manhattanLength())
                lit[tile] = square(free, self.half)
            else:
                lit[tile] = square(halves[numbers[0] != tile.high], self.half)
        return list(lit.values())


def _room(larger: list[Zones]) -> tuple[tuple[float, float], float]:
    """The room for the line, and its largest half, that every one of these zones allows."""
    width = min(zones.line.width() for zones in larger)
    height = min(zones.line.height() for zones in larger)
    return (max(1, width), max(1, height)), min(zones.largest_half for zones in larger)
