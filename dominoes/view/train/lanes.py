"""The trains, each in a lane: its owner's plate, its newest tiles and the number that it takes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from dominoes.model.play.moves import End
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.tile_item import UPRIGHT, Pose
from dominoes.view.table.layout.rows import hand_rows, side_by_side, stacked, whole_pixels
from dominoes.viewdata.train import Lane

_SMALL_HALF = 28  # Below this, lanes take two columns if that helps.
_NARROWEST_LANE = 250
_TRACK_SHARE = 0.45  # The least that a train keeps, when its owner's tiles lie beside it.
# Widths in halves. _WORDS is the room for a lane's note.
_JOINT, _FOLD, _MARKER, _WORDS = 0.08, 1.35, 1.1, 4.2
_LOWEST_LANE, _CROSSWISE_LANE, _HIGHEST_LANE = 1.16, 2.14, 2.8


class Measures(NamedTuple):
    plate: float  # Its width.
    largest: float  # A tile's half.
    gap: float
    apart: float  # The least height between the tiles of two trains, unless they are small.
    marker_at: float  # How many halves past its train's tip a marker stands.
    ratio: float
    largest_held: float = math.inf  # The half of a tile that lies with its owner's train.
    hands_below: bool = False  # Each face-up hand has a row of its own, under its owner's train.

    @property
    def tip(self) -> float:
        """The halves that the number and the marker take."""
        return self.marker_at + _MARKER


@dataclass(frozen=True)
class LaneLayout:
    rect: QRectF
    plate: QRectF
    track: QRectF
    half: float
    crosswise: bool
    poses: Mapping[Tile, Pose]  # Those that are not folded away.
    fold: QRectF  # The button that opens it, or folds it again. Empty if all is on show.
    tip: QPointF  # Where the next tile begins.
    marker_at: float
    hand: QRectF  # For its owner's tiles, while they are face up.
    held: tuple[Pose, ...]

    @property
    def number(self) -> QRectF:
        half = self.half
        return QRectF(self.tip.x() + half * _JOINT / 2, self.tip.y() - half / 2, half, half)

    @property
    def marker(self) -> QRectF:
        return self.number.translated(self.half * self.marker_at, 0)

    def landing(self, tile: Tile, number: int) -> Pose:
        return _pose(tile, number, self.tip, self.half, self.crosswise)

    def under(self, cover: QRectF) -> Pose:
        """A pose small enough to hide a tile under `cover`."""
        centre = cover.center()
        return Pose(centre.x(), centre.y(), 0, max(2, int(min(cover.width(), self.half) / 3)))


def largest_half(room: QRectF, count: int, most_held: int, measures: Measures) -> float:
    """The largest half for tiles in `count` lanes, each with `most_held` tiles beside it."""
    return _columns(room, count, most_held, measures)[0]


def largest_held(room: QRectF, count: int, most_held: int, measures: Measures) -> float:
    """The half of the tiles that lie beside the trains."""
    hand = _track(_cells(room, count, 1, measures)[0], most_held, measures.largest, measures)[2]
    return hand_rows(hand, most_held, measures.largest, measures.ratio, may_lie=True)[0].half


def _columns(room: QRectF, count: int, most_held: int, measures: Measures) -> tuple[float, int]:
    def half(columns: int, largest: float) -> float:
        cell = _cells(room, count, columns, measures)[0]
        height, beside_plate = cell.height(), _track(cell, 0, 0, measures)[1].width() - measures.gap
        spaced = max(_SMALL_HALF, height + measures.gap - measures.apart)
        shortest = _FOLD + 2 + _JOINT + measures.tip + 0.25
        share = max(shortest / (shortest + _held_width(most_held)), _TRACK_SHARE)
        fitting = min(largest, spaced, height / _LOWEST_LANE, beside_plate * share / shortest)
        return whole_pixels(fitting, measures.ratio)

    one = half(1, measures.largest)
    if most_held or measures.hands_below or room.width() < 2 * _NARROWEST_LANE:
        return one, 1
    two = half(2, min(measures.largest, _SMALL_HALF))
    return (two, 2) if two > one else (one, 1)


def _cells(room: QRectF, count: int, columns: int, measures: Measures) -> list[QRectF]:
    """A rectangle for each lane. The viewer's is last, nearest the hand."""
    rows, gap = math.ceil(count / columns), measures.gap
    spare = max(0, room.height() - rows * (_HIGHEST_LANE * measures.largest + gap)) / 2
    parts = side_by_side(room.adjusted(0, spare, 0, -spare), columns, gap)
    cells = [cell for part in parts for cell in stacked(part, rows, gap)]
    return cells[: count - rows] + cells[-rows:]


def _track(
    cell: QRectF, most_held: int, half: float, measures: Measures
) -> tuple[QRectF, QRectF, QRectF]:
    """The lane's plate, its track, and the room for its owner's tiles."""
    plate = _plate(cell, min(measures.plate, cell.width() * 0.36))
    track, hand = cell.adjusted(plate.width() + measures.gap, 0, 0, 0), QRectF()
    if most_held and measures.hands_below:
        track, hand = stacked(track, 2, 0)
    elif most_held:
        wanted = _held_width(most_held) * half
        hand = track.adjusted(max(track.width() - wanted, track.width() * _TRACK_SHARE), 0, 0, 0)
        track.setRight(hand.left() - measures.gap)
    return plate, track, hand


def _held_width(count: int) -> float:
    return (count + 0.2) * 1.1 if count else 0


def lay_lanes(
    room: QRectF,
    lanes: Sequence[Lane],
    face_up: Mapping[End, int],
    opened: End | None,
    measures: Measures,
) -> dict[End, LaneLayout]:
    """Lay out every lane. `face_up` counts the owner's tiles to show with each train."""
    if opened:
        return _with_one_opened(room, lanes, opened, measures)
    most = max(face_up.values(), default=0)
    if measures.hands_below:
        count = len(lanes) + len(face_up)
        half, rows = largest_half(room, count, 0, measures), iter(_cells(room, count, 1, measures))
        return {
            lane.end: _folded(next(rows) | next(rows), lane, half, held, most, measures)
            if (held := face_up.get(lane.end))
            else _folded(next(rows), lane, half, 0, 0, measures)
            for lane in lanes
        }
    half, columns = _columns(room, len(lanes), most, measures)
    cells = _cells(room, len(lanes), columns, measures)
    return {
        lane.end: _folded(cell, lane, half, face_up.get(lane.end, 0), most, measures)
        for lane, cell in zip(lanes, cells, strict=True)
    }


def _folded(
    rect: QRectF, lane: Lane, half: float, held: int, most_held: int, measures: Measures
) -> LaneLayout:
    """The lane with as many of its newest tiles as fit."""
    plate, track, hand = _track(rect, most_held, half, measures)
    crosswise = track.height() >= _CROSSWISE_LANE * half and half >= _SMALL_HALF
    lengths = [_length(each.tile, crosswise) for each in lane.laid]
    room, first, fold = track.width() / half - measures.tip - 0.2, 0, QRectF()
    if lane.note and room > 3 * _WORDS:
        room -= _WORDS
    tip = QPointF(track.left() + half * 0.2, track.center().y())
    if sum(lengths) > room:
        first = next((i for i in range(len(lengths)) if sum(lengths[i:]) <= room - _FOLD), -1)
        fold = QRectF(tip.x(), tip.y() - half / 2, half * (_FOLD - 0.12), half)
        tip += QPointF(half * _FOLD, 0)
    poses = {}
    for each, length in zip(lane.laid[first:], lengths[first:], strict=True):
        poses[each.tile] = _pose(each.tile, each.inner, tip, half, crosswise)
        tip += QPointF(length * half, 0)
    shown = hand_rows(
        hand, most_held, min(half, measures.largest_held), measures.ratio, may_lie=True
    )[:held]
    return LaneLayout(
        rect, plate, track, half, crosswise, poses, fold, tip, measures.marker_at, hand, shown
    )


def _with_one_opened(
    room: QRectF, lanes: Sequence[Lane], opened: End, measures: Measures
) -> dict[End, LaneLayout]:
    """One train in full, under a strip with the other trains' plates and ends."""
    others, gap = [lane for lane in lanes if lane.end is not opened], measures.gap
    height = min(measures.largest * 1.2, room.height() / 5)
    per_row = max(1, min(len(others), int(room.width() / (measures.plate * 0.75 + 2.4 * height))))
    rows = math.ceil(len(others) / per_row)
    height = min(height, room.height() / 2 / rows - gap)
    strip = QRectF(room.left(), room.top(), room.width(), rows * (height + gap) - gap)
    cells = (
        cell
        for row in stacked(strip, rows, gap)
        for cell in side_by_side(row, math.ceil(len(others) / rows), gap)
    )
    found = {lane.end: _end_only(cell, measures) for lane, cell in zip(others, cells, strict=False)}
    laid = next(lane.laid for lane in lanes if lane.end is opened)
    rest = room.adjusted(0, strip.height() + gap, 0, 0)
    found[opened] = _whole(rest, laid, height, measures)
    return {lane.end: found[lane.end] for lane in lanes}


def _end_only(rect: QRectF, measures: Measures) -> LaneLayout:
    half = whole_pixels(min(rect.height() / _LOWEST_LANE, rect.width() / 6), measures.ratio)
    plate = _plate(rect, min(measures.plate, rect.width() - half * measures.tip - measures.gap))
    track = rect.adjusted(plate.width() + measures.gap, 0, 0, 0)
    tip = QPointF(track.left(), track.center().y())
    return LaneLayout(
        rect, plate, track, half, False, {}, QRectF(), tip, measures.marker_at, QRectF(), ()
    )


def _whole(rect: QRectF, laid: Sequence[Laid], height: float, measures: Measures) -> LaneLayout:
    """A whole train, in rows that read like lines of text."""
    plate = QRectF(rect.left(), rect.top(), min(measures.plate * 0.8, rect.width() / 4), height)
    fold = plate.translated(0, height + measures.gap)
    fold.setBottom(min(fold.top() + height * 0.8, rect.bottom()))
    track, places = rect.adjusted(plate.width() + measures.gap, 0, 0, 0), len(laid) + 1
    spare = measures.tip - 1.6  # The last place holds the number and the marker too.

    def fitting(rows: int) -> float:
        widest = track.width() / (math.ceil(places / rows) * (2 + _JOINT) + spare)
        return min(measures.largest, widest, track.height() / (rows * 1.2))

    half = whole_pixels(max(map(fitting, range(1, places + 1))), measures.ratio)
    per_row = int((track.width() / half - spare) / (2 + _JOINT) + 1e-6)
    rows = math.ceil(places / per_row)
    pitch = min(track.height() / rows, half * 1.8)
    first = QPointF(track.left() + half * 0.2, track.center().y() - pitch * (rows - 1) / 2)
    *starts, tip = (
        first + QPointF(index % per_row * (2 + _JOINT) * half, index // per_row * pitch)
        for index in range(places)
    )
    poses = {
        each.tile: _pose(each.tile, each.inner, start, half, False)
        for each, start in zip(laid, starts, strict=True)
    }
    return LaneLayout(
        rect, plate, track, half, False, poses, fold, tip, measures.marker_at, QRectF(), ()
    )


def _plate(lane: QRectF, width: float) -> QRectF:
    plate = QRectF(lane.left(), 0, width, min(lane.height(), max(34, width * 0.36)))
    plate.moveCenter(QPointF(plate.center().x(), lane.center().y()))
    return plate


def _length(tile: Tile, crosswise: bool) -> float:
    return (1 if crosswise and tile.is_double else 2) + _JOINT


def _pose(tile: Tile, inner: int, start: QPointF, half: float, crosswise: bool) -> Pose:
    angle = UPRIGHT if crosswise and tile.is_double else 0 if inner == tile.high else 180
    return Pose(start.x() + _length(tile, crosswise) * half / 2, start.y(), angle, half)
