"""Rows of tiles: the viewer's hand, another seat's, and the boneyard."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.view.table.items.tile_item import UPRIGHT, Pose
from dominoes.view.table.layout.zones import SeatArea

LIFT = 0.26  # How far a playable tile is raised, in halves.
ROW = 2 + LIFT + 0.06  # The height of a row of the viewer's tiles, in halves.
READABLE_HALF = 22
_PITCH = 1.1  # From one tile of a row to the next, in halves.
_MOST_ROWS = 8
_FULL_HAND = 7  # The room kept for another seat's tiles, and a row of the usual boneyard.
_LONGEST_BONEYARD_ROW = 9


def whole_pixels(half: float, pixel_ratio: float) -> float:
    return max(2, math.floor(half * pixel_ratio + 1e-6)) / pixel_ratio


def side_by_side(room: QRectF, count: int, gap: float) -> list[QRectF]:
    width = (room.width() - gap * (count - 1)) / max(count, 1)
    lefts = (room.left() + index * (width + gap) for index in range(count))
    return [QRectF(left, room.top(), width, room.height()) for left in lefts]


def stacked(room: QRectF, count: int, gap: float) -> list[QRectF]:
    height = (room.height() - gap * (count - 1)) / max(count, 1)
    tops = (room.top() + index * (height + gap) for index in range(count))
    return [QRectF(room.left(), top, room.width(), height) for top in tops]


def hand_rows(
    room: QRectF, count: int, largest: float, ratio: float, *, may_lie: bool = False
) -> tuple[Pose, ...]:
    """Centre the tiles in the fewest rows that make them largest, with room to raise each.

    With `may_lie`, tiles too small to read lie on their sides if that makes them larger.
    """
    half, rows = rows_for(room, count, largest, ratio)
    lying = rows_for(room, count, min(largest, READABLE_HALF), ratio, lying=True)
    lies = may_lie and lying[0] > half
    half, rows = lying if lies else (half, rows)
    across, down = (length * half for length in _cell(lies))
    per_row, top = math.ceil(count / rows), room.center().y() - (rows * down - LIFT * half) / 2
    poses = []
    for index in range(count):
        row, column = divmod(index, per_row)
        in_row = min(per_row, count - row * per_row)
        x = room.center().x() + (column - (in_row - 1) / 2) * across
        poses.append(Pose(x, top + (row + 0.5) * down, 0 if lies else UPRIGHT, half))
    return tuple(poses)


def rows_for(
    room: QRectF, count: int, largest: float, ratio: float, *, lying: bool = False
) -> tuple[float, int]:
    """The largest half at which so many tiles fit, and the fewest rows that give it."""
    across, down = _cell(lying)
    width, height = room.width() / across, room.height() / down

    def half(rows: int) -> float:
        fitting = min(largest, width / max(1, math.ceil(count / rows)), height / rows)
        return whole_pixels(fitting, ratio)

    rows = max(range(1, _MOST_ROWS + 1), key=half)
    return half(rows), rows


def hand_height(width: float, count: int, least: float, largest: float, most_rows: int) -> float:
    """Room for one row of the largest tiles, or for the rows that keep them at the least size."""
    per_row = max(1, int(width / (least * _PITCH)))
    return ROW * max(largest, least * min(most_rows, math.ceil(count / per_row)))


def _cell(lying: bool) -> tuple[float, float]:
    return (_PITCH + 1, ROW - 1) if lying else (_PITCH, ROW)


def counted_hand(room: QRectF, count: int, largest: float, disc: float, ratio: float) -> SeatArea:
    """A row with its number beside it."""
    tiles, poses = _fitted(room.adjusted(1.3 * disc, 0, -1.3 * disc, 0), count, largest, ratio)
    tag = QRectF(0, 0, disc, disc)
    tag.moveCenter(QPointF(tiles.right() + disc * 0.75, room.center().y()))
    return SeatArea(tag if count else QRectF(), tiles, poses)


def named_hand(room: QRectF, count: int, largest: float, tag: QSizeF, ratio: float) -> SeatArea:
    """A tag and its tiles: down a tall room, in a row under the tag, or else beside it.

    The tag keeps its place as the tiles go.
    """
    gap, place = tag.height() * 0.1, QRectF(QPointF(), tag)
    down, full = room.height() > room.width(), max(_FULL_HAND, count)
    length = full * _PITCH * largest
    if room.height() < tag.height() + 1.5 * largest:
        spare = max(0, room.width() - tag.width() - 2 * gap - length)
        place.moveCenter(room.center())
        place.moveLeft(room.left() + spare / 2)
        rest = room.adjusted(spare / 2 + tag.width() + 2 * gap, 0, -spare / 2, 0)
        rest.setWidth(rest.width() * count / full)
        return SeatArea(place, *_fitted(rest, count, largest, ratio))
    spare = max(0, room.height() - tag.height() - gap - length) if down else 0
    place.moveCenter(room.center())
    place.moveTop(room.top() + spare / 2)
    rest = room.adjusted(0, spare / 2 + tag.height() + gap, 0, -spare / 2)
    along = rest.height() if down else rest.width()
    largest = min(largest, along / (full * _PITCH))
    if not down:
        return SeatArea(place, *_fitted(rest, count, largest, ratio))
    half = whole_pixels(largest, ratio)
    tiles = QRectF(rest.center().x() - half, rest.top(), 2 * half, count * half * _PITCH)
    tops = (rest.top() + (index + 0.5) * half * _PITCH for index in range(count))
    return SeatArea(place, tiles, tuple(Pose(rest.center().x(), y, 0, half) for y in tops))


def boneyard_poses(tray: QRectF, count: int, ratio: float) -> tuple[Pose, ...]:
    """Two rows above the tray's label, which empty from the top left. Any more are piled."""
    columns = min(max(_FULL_HAND, math.ceil(count / 2)), _LONGEST_BONEYARD_ROW)
    room = tray.adjusted(0, 0, 0, -boneyard_label(tray).height())
    fitting = min(room.width() * 0.9 / (columns * _PITCH), room.height() / 4.7)
    half = whole_pixels(fitting, ratio)
    upper, lower = (
        _row(room.center() + QPointF(0, side * half * 1.06), half, columns) for side in (-1, 1)
    )
    places = upper + lower
    return tuple(places[-left % len(places)] for left in range(count, 0, -1))


def boneyard_label(tray: QRectF) -> QRectF:
    return tray.adjusted(4, tray.height() * (0.78 if tray.height() > 80 else 0.72), -4, -2)


def _fitted(
    room: QRectF, count: int, largest: float, ratio: float
) -> tuple[QRectF, tuple[Pose, ...]]:
    fitting = min(largest, room.height() / 2, room.width() / (max(count, 1) * _PITCH))
    half = whole_pixels(fitting, ratio)
    tiles = QRectF(0, 0, count * half * _PITCH, 2 * half)
    tiles.moveCenter(room.center())
    return tiles, tuple(_row(room.center(), half, count))


def _row(centre: QPointF, half: float, count: int) -> list[Pose]:
    first = centre.x() - (count - 1) * half * _PITCH / 2
    return [Pose(first + i * half * _PITCH, centre.y(), UPRIGHT, half) for i in range(count)]
