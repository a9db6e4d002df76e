"""Where everything in a snapshot of Mexican Train belongs on a table of a given size."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF

from dominoes.model.play.moves import End
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.emphasis import Drag
from dominoes.view.table.input.selection import Control, Target
from dominoes.view.table.items.tile_item import UPRIGHT, Pose
from dominoes.view.table.layout.label_placement import shortened
from dominoes.view.table.layout.plan import Plan, PlayedByLabel
from dominoes.view.table.layout.rows import boneyard_poses, whole_pixels
from dominoes.view.table.layout.zones import Contents, SeatArea, Zones
from dominoes.view.table.paint.lettering import text_width
from dominoes.view.theme import Look
from dominoes.view.train import arranging
from dominoes.view.train.layout.areas import Areas, divide
from dominoes.view.train.layout.hand import HandLayout, lay_hand
from dominoes.view.train.layout.lanes import LaneLayout, lay_lanes
from dominoes.viewdata.snapshot import Arrangement, Chain, Offer
from dominoes.viewdata.train import TrainSnapshot


@dataclass(frozen=True)
class Fold(Control):
    """Opens that train, or folds it again."""

    end: End


@dataclass(frozen=True)
class ClearPlan(Control):
    pass


@dataclass(frozen=True)
class ChainDrag(Drag):
    chain: Chain  # As it would be if the tile were dropped now.


@dataclass(frozen=True)
class TrainPlan(Plan):
    snapshot: TrainSnapshot
    areas: Areas
    lanes: Mapping[End, LaneLayout]
    hand: HandLayout
    opened: End | None

    @classmethod
    def of(
        cls, snapshot: TrainSnapshot, size: QSizeF, look: Look, opened: End | None = None
    ) -> "TrainPlan":
        ratio, held = look.pixel_ratio, len(snapshot.seats[0].tiles)
        areas = divide(size, Contents.of(snapshot, look.text_size), ratio)
        face_up = {
            lane.end: len(snapshot.seats[lane.owner].tiles)
            for lane in snapshot.lanes
            if lane.owner is not None
            and (lane.owner or snapshot.summary)
            and any(snapshot.seats[lane.owner].tiles)
        }
        lanes = lay_lanes(areas.lanes, snapshot.lanes, face_up, opened, areas.measures)
        hand = _lay_hand(areas, len(snapshot.chain), held)
        owned = {lane.owner: lanes[lane.end] for lane in snapshot.lanes}
        seats = [_seat(owned[seat], len(card.tiles)) for seat, card in enumerate(snapshot.seats)]
        if not snapshot.summary:
            seats[0] = SeatArea(seats[0].tag, areas.hand, (*hand.chain, *hand.spares))
        elif opened:  # The viewer's tiles are never hidden, only covered.
            seats[0] = seats[0]._replace(poses=(lanes[opened].under(lanes[opened].fold),) * held)
        covered = snapshot.yielding and areas.pass_button.intersects(areas.boneyard)
        pile = areas.boneyard or areas.summary  # Where it lies, in sight or not.
        half = min(lane.half for lane in lanes.values())
        zones = Zones(
            unit=areas.unit,
            roomy=areas.roomy,
            plates=(),
            title=QRectF(),
            count=QRectF(),
            seats=tuple(seats),
            line=areas.lanes,
            largest_half=areas.measures.largest,
            message=areas.message,
            question=areas.question,
            boneyard=QRectF() if covered else areas.boneyard,
            boneyard_poses=boneyard_poses(pile, len(snapshot.boneyard), ratio),
            pass_button=areas.pass_button if snapshot.yielding else QRectF(),
            summary=areas.summary,
        )
        return cls(snapshot, zones, half, areas, lanes, hand, opened)

    @cached_property
    def engine(self) -> Pose:
        station = self.areas.station or self.areas.summary  # A small card leaves it out.
        short = min(station.width(), station.height())
        half = whole_pixels(
            min(short * 0.8, self.areas.measures.largest), self.areas.measures.ratio
        )
        if station.width() > station.height():
            return Pose(station.left() + short * 1.05, station.center().y(), 0, half)
        return Pose(station.center().x(), station.center().y(), UPRIGHT, half)

    def laid_pose(self, tile: Tile) -> Pose:
        return self._poses.get(tile, self.engine)

    def landing(self, tile: Tile, end: End | None) -> Pose:
        assert end is not None
        return self.lanes[end].landing(tile, self.snapshot.open_ends[end])

    def end_centre(self, end: End) -> QPointF:
        return self.lanes[end].number.center()

    def pass_centre(self, seat: int) -> QPointF:
        """Beyond its marker, or else at the start of its track, where the oldest tiles lie."""
        lane = next(self.lanes[each.end] for each in self.snapshot.lanes if each.owner == seat)
        reach = 48 * self.zones.unit
        beyond = lane.marker.right() + reach
        x = beyond if beyond + reach <= lane.track.right() else lane.track.left() + reach * 0.6
        return QPointF(x, lane.tip.y())

    @cached_property
    def folded(self) -> Collection[Tile]:
        shown = {tile for lane in self.lanes.values() for tile in lane.poses}
        engine = {self.snapshot.laid[0].tile} if self.areas.station.isEmpty() else set()
        return (self._poses.keys() - shown) | engine

    @property
    def banner_room(self) -> QRectF:
        """Never over a train's end."""
        first, *_ = self.lanes.values()
        return self.areas.station | first.plate if self.zones.roomy else self.zones.message

    @property
    def names_seats(self) -> bool:
        return True

    @property
    def curtain(self) -> QRectF:
        return super().curtain & self.areas.hand.adjusted(0, 0, -self.areas.beside_tray, 0)

    @cached_property
    def goal(self) -> QRectF:
        """The station says how the game is won."""
        return QRectF()

    @cached_property
    def played_by(self) -> list[PlayedByLabel]:
        """Over each tile's upper edge, and only a letter where the lanes are close."""
        seats, found = self.snapshot.seats, []
        names = shortened(tuple(seat.name for seat in seats))
        for seat, tile in self.snapshot.recent:
            if tile in self.laid_rects and not self.snapshot.summary:
                under, half = self.laid_rect(tile), self.laid_pose(tile).half
                height = max(14, half * 0.42)
                widths = {text: text_width(text, 10, True) * height / 15 for text in names[seat]}
                text = names[seat][2]
                if self.zones.roomy:
                    text = next((one for one in widths if widths[one] < half * 1.4), text)
                rect = QRectF(0, 0, max(height, widths[text] + height * 0.6), height)
                rect.moveCenter(QPointF(under.center().x(), under.top() - height * 0.12))
                rect.moveTop(max(0, rect.top()))
                found.append(PlayedByLabel(tile, seats[seat].side, text, rect))
        return found

    def arranged(self, drag: Drag | None) -> tuple[Arrangement, HandLayout]:
        """The hand as it lies during that drag."""
        if not isinstance(drag, ChainDrag):
            return self.snapshot.arrangement, self.hand
        hand = _lay_hand(self.areas, len(drag.chain), len(drag.order))
        return Arrangement(drag.order, drag.chain), hand

    def hand_poses(self, drag: Drag | None = None) -> dict[Tile, Pose]:
        if self.snapshot.summary:
            return super().hand_poses()
        (order, chain), hand = self.arranged(drag)
        turned = (
            pose._replace(angle=180) if inner < outer else pose
            for pose, (inner, outer) in zip(hand.chain, chain, strict=True)
        )
        return dict(zip(order, (*turned, *hand.spares), strict=False))

    def dropped_at(self, tile: Tile, point: QPointF) -> Arrangement:
        """It depends on the point alone, so that the tiles never shuffle back and forth."""
        hand = self.snapshot.arrangement
        others = len(hand.chain) - (tile in arranging.chained(hand))
        if point.y() <= self.hand.tray.bottom():
            places = _lay_hand(self.areas, others + 1, len(hand.order)).chain
            place = _nearest(places, point)
            if arranging.chained(hand)[place : place + 1] == (tile,):
                return hand
            return arranging.linked(hand, tile, place, self.snapshot.own_lane.number)
        places = _lay_hand(self.areas, others, len(hand.order)).spares
        return arranging.set_aside(hand, tile, _nearest(places, point))

    @property
    def is_planning(self) -> bool:
        """Whether the viewer's hand is on show, to be arranged."""
        return self.snapshot.arranges and bool(self.snapshot.hand) and not self.snapshot.summary

    @cached_property
    def planning_buttons(self) -> dict[Target, QRectF]:
        """A small table has room for one."""
        snapshot = self.snapshot
        if not self.is_planning or self.areas.buttons.isEmpty():
            return {}
        wanted: list[Target] = [Offer.PLAN_TRAIN] if snapshot.may_plan else []
        if snapshot.chain:
            wanted = [*wanted, ClearPlan()] if self.zones.roomy else [ClearPlan()]
        row, gap = self.areas.buttons, self.areas.measures.gap
        split = row.width() * 0.62
        both = row.adjusted(0, 0, split - row.width(), 0), row.adjusted(split + gap, 0, 0, 0)
        return dict(zip(wanted, both if wanted[1:] else [row], strict=False))

    @cached_property
    def buttons(self) -> dict[Offer, tuple[str, QRectF]]:
        found = dict(super().buttons)
        if rect := self.planning_buttons.get(Offer.PLAN_TRAIN):
            found[Offer.PLAN_TRAIN] = QCoreApplication.translate("TrainPlan", "Plan for me"), rect
        return found

    def find_targets(self) -> dict[Target, QRectF]:
        """A whole lane stands for its end, so its fold comes first."""
        found = super().find_targets() | self.planning_buttons
        for end, lane in self.lanes.items():
            if not lane.fold.isEmpty():
                found[Fold(end)] = lane.fold
            if found.pop(end, None):
                found[end] = lane.rect
        return found

    def target_at(self, point: QPointF, holding: Tile | None, ends: list[End]) -> Target | None:
        return next((each for each, rect in self.targets().items() if rect.contains(point)), None)

    def lane_at(self, point: QPointF) -> End | None:
        """The gaps between the lanes count too."""
        gap = self.areas.measures.gap
        rects = (
            (end, lane.rect.adjusted(-gap, -gap, gap, gap)) for end, lane in self.lanes.items()
        )
        return next((end for end, rect in rects if rect.contains(point)), None)

    @cached_property
    def _poses(self) -> dict[Tile, Pose]:
        found: dict[Tile, Pose] = {}
        for lane in self.snapshot.lanes:
            layout = self.lanes[lane.end]
            hidden = layout.under(layout.number if layout.fold.isEmpty() else layout.fold)
            found |= {laid.tile: layout.poses.get(laid.tile, hidden) for laid in lane.laid}
        return found


def _lay_hand(areas: Areas, links: int, held: int) -> HandLayout:
    ratio = areas.measures.ratio
    return lay_hand(areas.hand, areas.beside_tray, links, held - links, areas.hand_half, ratio)


def _seat(lane: LaneLayout, held: int) -> SeatArea:
    if lane.held:
        return SeatArea(lane.plate, lane.hand, lane.held)
    return SeatArea(lane.plate, QRectF(), (lane.under(lane.plate),) * held)


def _nearest(places: tuple[Pose, ...], point: QPointF) -> int:
    """In the nearest row."""
    gaps = [(round(abs(place.y - point.y())), abs(place.x - point.x())) for place in places]
    return gaps.index(min(gaps))
