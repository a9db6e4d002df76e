"""Where everything in a snapshot of Mexican Train belongs on a table of a given size."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import End
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.emphasis import Drag
from dominoes.view.table.input.selection import Control, Target
from dominoes.view.table.items.tile_item import UPRIGHT, Pose
from dominoes.view.table.layout.measures import cut_left, cut_top
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.layout.rows import READABLE_HALF, boneyard_poses, whole_pixels
from dominoes.view.table.layout.window_shapes import divide_larger
from dominoes.view.table.layout.zones import Contents, SeatArea, Zones
from dominoes.view.table.paint.plates import pill_size
from dominoes.view.theme import Look
from dominoes.view.train import arranging
from dominoes.view.train.lanes import LaneLayout, Measures, largest_half, largest_held, lay_lanes
from dominoes.view.train.tray import HandLayout, lay_hand
from dominoes.view.widgets.text import translated
from dominoes.viewdata.snapshot import Arrangement, Chain, Offer
from dominoes.viewdata.train import TrainSnapshot

_STATION_ON_TOP = 480  # Below this width, the lanes have none to spare for it.
_LOWEST_ROW = 24  # With less for each train and each face-up hand, they lie side by side.
_TWO_LABELS = 6  # The width that two buttons need for their words, in heights.


@dataclass(frozen=True)
class Fold(Control):
    """Opens that train, or folds it again."""

    end: End


@dataclass(frozen=True)
class ClearPlan(Control):
    """Sets all the planned tiles aside."""


_LABELS: dict[Target, Phrase] = {
    Offer.PLAN_TRAIN: translate("TrainPlan", "Plan for me"),
    Offer.LAY_TRAIN: translate("TrainPlan", "Lay the plan"),
    ClearPlan(): translate("TrainPlan", "Clear", "set all the planned tiles aside"),
}


@dataclass(frozen=True)
class ChainDrag(Drag):
    chain: Chain  # As it would be if the tile were dropped now.


@dataclass(frozen=True)
class TrainPlan(Plan):
    snapshot: TrainSnapshot
    station: QRectF
    measures: Measures
    larger: list[Zones]  # Those that limit the size of the hand.
    lanes: Mapping[End, LaneLayout]
    hand: HandLayout
    opened: End | None

    @classmethod
    def of(
        cls, snapshot: TrainSnapshot, size: QSizeF, look: Look, opened: End | None = None
    ) -> "TrainPlan":
        ratio, held = look.pixel_ratio, len(snapshot.seats[0].tiles)
        contents = replace(
            Contents.of(snapshot, look.text_size), board_has_seats=True, has_tray=True
        )
        larger = divide_larger(size, contents, ratio)
        face_up = {
            lane.end: len(snapshot.seats[lane.owner].tiles)
            for lane in snapshot.lanes
            if lane.owner is not None
            and (lane.owner or snapshot.summary)
            and any(snapshot.seats[lane.owner].tiles)
        }
        divided = [_station_and_lanes(zones, ratio) for zones in larger]
        count, most = len(snapshot.lanes), max(face_up.values(), default=0)
        rows = count + len(face_up)
        if most and not snapshot.summary and divided[0][1].height() >= rows * _LOWEST_ROW:
            divided = [(at, room, each._replace(hands_below=True)) for at, room, each in divided]
            count, most = rows, 0
        largest = min(largest_half(room, count, most, measures) for _, room, measures in divided)
        zones, (station, room, measures) = larger[0], divided[0]
        measures = measures if opened else measures._replace(largest=largest)
        if measures.hands_below:  # Smaller than a train's tiles, so that the two are told apart.
            measures = measures._replace(largest_held=max(READABLE_HALF, 0.75 * largest))
        elif most:
            limited = ((area, each._replace(largest=largest)) for _, area, each in divided)
            beside = min(largest_held(area, count, most, each) for area, each in limited)
            measures = measures._replace(largest_held=beside)
        lanes = lay_lanes(room, snapshot.lanes, face_up, opened, measures)
        hand = HandLayout(QRectF(), QRectF(), (), ())
        owned = {lane.owner: lanes[lane.end] for lane in snapshot.lanes}
        seats = [_seat(owned[seat], len(card.tiles)) for seat, card in enumerate(snapshot.seats)]
        if not snapshot.summary:
            hand = lay_hand(larger, len(snapshot.chain), held - len(snapshot.chain), ratio)
            seats[0] = SeatArea(seats[0].tag, zones.hand.tiles, (*hand.chain, *hand.spares))
        elif opened:  # The viewer's tiles are never hidden, only covered.
            seats[0] = seats[0]._replace(poses=(lanes[opened].under(lanes[opened].fold),) * held)
        zones = replace(zones, seats=tuple(seats), line=room)
        if snapshot.summary:  # The boneyard is out of sight.
            pile = boneyard_poses(zones.summary, len(snapshot.boneyard), ratio)
            zones = replace(zones, boneyard_poses=pile)
        half = min(lane.half for lane in lanes.values())
        return cls(snapshot, zones, half, station, measures, larger, lanes, hand, opened)

    @cached_property
    def engine(self) -> Pose:
        station = self.station or self.zones.summary  # Out of sight, under the card.
        short = min(station.width(), station.height())
        half = whole_pixels(min(short * 0.8, self.measures.largest), self.measures.ratio)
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

    def pass_spot(self, seat: int, text: str) -> QRectF:
        """Call out a pass beyond the seat's marker. In a full lane, the marker has to say it."""
        lane = next(each for each in self.snapshot.lanes if each.owner == seat)
        layout, unit = self.lanes[lane.end], self.zones.unit
        spot = QRectF(QPointF(), pill_size(text, min(32 * unit, layout.track.height())))
        spot.moveCenter(layout.tip)
        spot.moveLeft(layout.marker.right() + 6 * unit)
        return QRectF() if lane.note or spot.right() > layout.track.right() else spot

    @cached_property
    def folded(self) -> Collection[Tile]:
        shown = {tile for lane in self.lanes.values() for tile in lane.poses}
        engine = {self.snapshot.laid[0].tile} if self.station.isEmpty() else set()
        return (self._poses.keys() - shown) | engine

    @property
    def names_seats(self) -> bool:
        return True

    @cached_property
    def goal(self) -> QRectF:
        """No place for the goal, since the station says how the game is won."""
        return QRectF()

    @cached_property
    def felt(self) -> QRectF:
        """Where a label may lie, which includes the margin above the first lane."""
        felt = super().felt
        felt.setTop(0 if self.zones.roomy else felt.top())
        return felt

    def room_for_name(self, tile: Tile) -> QRectF:
        """Over or under the tile and within its lane, so that it can be no other tile's."""
        track = next((lane.track for lane in self.lanes.values() if tile in lane.poses), QRectF())
        own, slack = self.laid_rect(tile), self.half * 0.25
        return track & QRectF(
            own.left() - slack, track.top(), own.width() + 2 * slack, track.height()
        )

    @cached_property
    def taken(self) -> list[QRectF]:
        found = list(self.laid_rects.values())
        for lane in self.lanes.values():
            ahead = lane.number  # With the marker and the words beyond it.
            ahead.setRight(lane.track.right())
            found += filter(None, (lane.plate, lane.fold, lane.hand, ahead))
        return found

    def arranged(self, drag: Drag | None) -> tuple[Arrangement, HandLayout]:
        """The hand as it lies during that drag."""
        if not isinstance(drag, ChainDrag):
            return self.snapshot.arrangement, self.hand
        hand = self._lay_hand(len(drag.chain), len(drag.order))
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

    def next_in_plan(self, drag: Drag | None = None) -> Collection[Tile]:
        if not self.is_planning:
            return ()
        return arranging.followers(self.arranged(drag)[0], self.snapshot.own_lane.number)

    def dropped_at(self, tile: Tile, point: QPointF) -> Arrangement:
        """The hand with the tile dropped there. Only the point decides, so tiles never flicker."""
        hand = self.snapshot.arrangement
        others = len(hand.chain) - (tile in arranging.chained(hand))
        if point.y() <= self.hand.tray.bottom():
            places = self._lay_hand(others + 1, len(hand.order)).chain
            place = _nearest(places, point)
            if arranging.chained(hand)[place : place + 1] == (tile,):
                return hand
            return arranging.linked(hand, tile, place, self.snapshot.own_lane.number)
        places = self._lay_hand(others, len(hand.order)).spares
        return arranging.set_aside(hand, tile, _nearest(places, point))

    @property
    def is_planning(self) -> bool:
        """Whether the viewer's hand is on show, to be arranged."""
        return self.snapshot.arranges and bool(self.snapshot.hand) and not self.snapshot.summary

    @cached_property
    def buttons(self) -> dict[Target, tuple[str, QRectF]]:
        """Add Plan for me or Lay the plan, and Clear, which is a cross where room is short."""
        snapshot, found = self.snapshot, super().buttons
        row, gap = self.zones.tray_buttons, self.measures.gap
        if not self.is_planning or row.isEmpty():
            return found
        if not self.zones.roomy:  # It stands beside the tray, so it is level with it.
            row = row.translated(0, max(0, self.hand.start.center().y() - row.center().y()))
        main = Offer.LAY_TRAIN if snapshot.offers_to_lay else Offer.PLAN_TRAIN
        wanted: list[Target] = [main] if snapshot.offers_to_lay or snapshot.may_plan else []
        wanted += [ClearPlan()] if snapshot.chain else []
        labels = [translated(_LABELS[button]) for button in wanted]
        places = [row]
        if wanted[1:]:
            split = row.width() * 0.62
            if not self.zones.roomy and row.width() < _TWO_LABELS * row.height():
                split, labels[1] = row.width() - row.height() - gap, "\N{MULTIPLICATION SIGN}"
            places = [
                row.adjusted(0, 0, split - row.width(), 0),
                row.adjusted(split + gap, 0, 0, 0),
            ]
        return found | dict(zip(wanted, zip(labels, places, strict=False), strict=True))

    @property
    def main_button(self) -> Offer | None:
        """Lay the plan, unless a hint advises another move than the plan's first."""
        return Offer.LAY_TRAIN if self.snapshot.hint in (None, *self.snapshot.layable[:1]) else None

    def targets(self) -> dict[Target, QRectF]:
        """Add the folds. A whole lane stands for its end, so its fold must come before it."""
        found = super().targets()
        for end, lane in self.lanes.items():
            if not lane.fold.isEmpty():
                found[Fold(end)] = lane.fold
            if found.pop(end, None):
                found[end] = lane.rect
        return found

    def target_at(self, point: QPointF, holding: Tile | None, ends: list[End]) -> Target | None:
        return next((each for each, rect in self.targets().items() if rect.contains(point)), None)

    def lane_at(self, point: QPointF) -> End | None:
        """The train whose lane holds the point. The gaps between the lanes count too."""
        gap = self.measures.gap
        rects = (
            (end, lane.rect.adjusted(-gap, -gap, gap, gap)) for end, lane in self.lanes.items()
        )
        return next((end for end, rect in rects if rect.contains(point)), None)

    def _lay_hand(self, links: int, held: int) -> HandLayout:
        return lay_hand(self.larger, links, held - links, self.measures.ratio)

    @cached_property
    def _poses(self) -> dict[Tile, Pose]:
        found: dict[Tile, Pose] = {}
        for lane in self.snapshot.lanes:
            layout = self.lanes[lane.end]
            hidden = layout.under(layout.number if layout.fold.isEmpty() else layout.fold)
            found |= {laid.tile: layout.poses.get(laid.tile, hidden) for laid in lane.laid}
        return found


def _station_and_lanes(zones: Zones, ratio: float) -> tuple[QRectF, QRectF, Measures]:
    """Cut the station off the room for the played tiles. The round's card replaces it."""
    room, unit, roomy = QRectF(zones.line), zones.unit, zones.roomy
    over = not zones.summary.isEmpty()
    measures = Measures(
        plate=(168 if roomy and not over else 130) * unit,
        largest=zones.largest_half * (0.46 if over else 0.74),  # The card and the hands take room.
        gap=zones.largest_half * (0.09 if roomy else 0.06),
        apart=0 if over else 21 * max(1, unit),
        marker_at=1.05 if over else 2.1,  # In play it stands clear of the ghost.
        ratio=ratio,
    )
    if over:
        station = QRectF()
    elif room.width() < _STATION_ON_TOP and not roomy:
        station = cut_top(room, 32 * unit, measures.gap)
    else:
        station = cut_left(room, (96 if roomy else 62) * unit, measures.gap)
    return station, room, measures


def _seat(lane: LaneLayout, held: int) -> SeatArea:
    if lane.held:
        return SeatArea(lane.plate, lane.hand, lane.held)
    return SeatArea(lane.plate, QRectF(), (lane.under(lane.plate),) * held)


def _nearest(places: tuple[Pose, ...], point: QPointF) -> int:
    """The index of the nearest place in the row that is nearest to the point."""
    gaps = [(round(abs(place.y - point.y())), abs(place.x - point.x())) for place in places]
    return gaps.index(min(gaps))
