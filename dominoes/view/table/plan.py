"""Where everything in a snapshot belongs on a table of a given size."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.model.play.moves import Action, End
from dominoes.model.play.tiles import Tile
from dominoes.view.line import LineLayout, Placement, arrange
from dominoes.view.table.selection import Target
from dominoes.view.table.summary_card import button_rects
from dominoes.view.table.tile_item import Pose
from dominoes.view.table.zones import LIFT, Contents, Zones, divide, whole_pixels
from dominoes.viewdata.snapshot import Snapshot

_FINGER = 40  # The least width of something to tap.


@dataclass(frozen=True)
class Plan:
    snapshot: Snapshot
    zones: Zones
    layout: LineLayout
    half: float
    origin: QPointF  # Where the layout's (0, 0) is.

    @classmethod
    def of(
        cls, snapshot: Snapshot, size: QSizeF, pixel_ratio: float, previous: "Plan | None"
    ) -> "Plan":
        contents = Contents(
            hand_size=len(snapshot.hand),
            jack_size=len(snapshot.jack_hand),
            jack_face_up=None not in snapshot.jack_hand,
            summary_rows=len(snapshot.summary.rows) if snapshot.summary else 0,
            pass_offered=Action.PASS in snapshot.choices,
        )
        zones = divide(size, contents, pixel_ratio)
        room = zones.line
        layout = arrange(
            snapshot.laid,
            snapshot.spinner,
            () if snapshot.summary else snapshot.open_ends,
            (room.width(), room.height()),
            zones.largest_half,
            previous.layout if previous else None,
        )
        fitting = layout.half_in((room.width(), room.height()), zones.largest_half)
        half = whole_pixels(fitting, pixel_ratio)
        origin = room.center() - QRectF(*layout.bounds).center() * half
        return cls(snapshot, zones, layout, half, origin)

    def pose(self, placement: Placement) -> Pose:
        at = self.origin + QPointF(placement.x, placement.y) * self.half
        return Pose(at.x(), at.y(), placement.angle, self.half)

    def landing(self, tile: Tile, end: End | None) -> Pose:
        return self.pose(self.layout.landing(tile, end))

    def end_centre(self, end: End) -> QPointF:
        return self.origin + QPointF(*self.layout.ends[end]) * self.half

    def square_at(self, end: End, size: float) -> QRectF:
        square = QRectF(0, 0, size, size)
        square.moveCenter(self.end_centre(end))
        return square

    def clear_spot_beside(self, tile: Tile, size: QSizeF, within: QRectF) -> QRectF:
        """The place next to a laid tile that covers the least of the line and its ends."""
        box = self.pose(self.layout.tiles[tile]).rect
        taken = [self.pose(placement).rect for placement in self.layout.tiles.values()]
        taken += [self.square_at(end, self.half * 0.7) for end in self.layout.ends]
        across, down = ((box.size() + size) / 2).width() + 6, ((box.size() + size) / 2).height() + 6
        centred = QRectF(box.center() - QPointF(size.width(), size.height()) / 2, size)
        shifts = (0, -down), (0, down), (across, 0), (-across, 0)

        def hidden(spot: QRectF) -> float:
            off_table = _area(spot) - _area(spot & within)
            return round(4 * off_table + sum(_area(spot & rect) for rect in taken))

        return min((centred.translated(*shift) for shift in shifts), key=hidden)

    def nearest_end(self, point: QPointF, among: list[End]) -> End | None:
        def distance(end: End) -> float:
            offset = self.end_centre(end) - point
            return QPointF.dotProduct(offset, offset)

        return min(among, key=distance, default=None)

    def targets(self) -> dict[Target, QRectF]:
        """Everything that can be pointed at, where it is or is going."""
        snapshot, zones = self.snapshot, self.zones
        found: dict[Target, QRectF] = {}
        for tile, pose in zip(snapshot.hand, zones.hand_poses, strict=True):
            slack = pose.half * 0.05
            found[tile] = pose.rect.adjusted(-slack, -pose.half * LIFT, slack, 0)
        if snapshot.summary:
            offers = snapshot.summary.offers
            rects = button_rects(zones.summary, len(offers), zones.unit, zones.summary_beside)
            return found | {offer: rect for (offer, _), rect in zip(offers, rects, strict=True)}
        if Action.PASS in snapshot.choices:
            found[Action.PASS] = zones.pass_button
        if not zones.boneyard.isEmpty():
            found[Action.DRAW] = zones.boneyard
        reach = max(_FINGER, self.half * 1.4)
        return found | {end: self.square_at(end, reach) for end in snapshot.open_ends}

    def target_at(self, point: QPointF, holding: Tile | None, ends: list[End]) -> Target | None:
        """The ghosts of the tile being held, at those ends, count as their ends."""
        hits = [target for target, rect in self.targets().items() if rect.contains(point)]
        if hits and not isinstance(hits[0], End):
            return hits[0]
        ghosts = [
            end for end in ends if holding and self.landing(holding, end).rect.contains(point)
        ]
        return self.nearest_end(point, ghosts + [hit for hit in hits if isinstance(hit, End)])


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
