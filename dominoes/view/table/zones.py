"""Share the table's area among its parts. Pure geometry, in logical pixels."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.view.table.tile_item import UPRIGHT, Pose

SMALLEST_HAND_HALF = 28
LIFT = 0.26  # How far a playable tile is raised, in halves.
_PITCH = 1.11  # From one tile of a row to the next, in halves.
_ROW = 2 + LIFT + 0.12
_BONEYARD_COLUMNS = 7


@dataclass(frozen=True)
class Contents:
    hand_size: int
    jack_size: int
    jack_face_up: bool
    summary_rows: int  # 0 while the round goes on.
    pass_offered: bool


@dataclass(frozen=True)
class Zones:
    unit: float  # Scales text and spacing.
    plates: tuple[QRectF, QRectF]
    title: QRectF
    count: QRectF
    jack: QRectF
    jack_badge: QRectF
    line: QRectF
    largest_half: float
    message: QRectF
    hand: QRectF
    boneyard: QRectF
    pass_button: QRectF
    summary: QRectF
    summary_beside: bool
    hand_poses: tuple[Pose, ...]
    jack_poses: tuple[Pose, ...]
    boneyard_poses: tuple[Pose, ...]  # The last is drawn first.


def divide(size: QSizeF, contents: Contents, pixel_ratio: float = 1) -> Zones:
    wide = size.width() >= max(820, size.height() * 1.05)
    return (_wide if wide else _narrow)(size.width(), size.height(), contents, pixel_ratio)


def whole_pixels(half: float, pixel_ratio: float) -> float:
    return max(2, math.floor(half * pixel_ratio + 1e-6)) / pixel_ratio


def _wide(width: float, height: float, contents: Contents, ratio: float) -> Zones:
    """Plates down the left, the boneyard at your right hand, the summary beside the line."""
    unit = max(0.82, min(width / 1280, height / 740))
    margin, side = 20 * unit, 200 * unit
    middle = QRectF(margin * 2 + side, 0, width - 2 * (margin * 2 + side), height)
    right = width - margin - side
    hand, hand_poses = _hand(middle, height - margin, 56 * unit, contents.hand_size, ratio)
    jack_row = QRectF(middle.left(), margin * 0.8, middle.width(), 72 * unit)
    jack_half = (36 if contents.jack_face_up else 30) * unit
    jack, badge, jack_poses = _jack(jack_row, jack_half, 30 * unit, contents.jack_size, ratio)
    boneyard = QRectF(right, height - margin - 124 * unit, side, 124 * unit)
    message = QRectF(middle.left(), hand.top() - 52 * unit, middle.width(), 48 * unit)
    line = QRectF(margin, jack_row.bottom() + 10 * unit, width - 2 * margin, 0)
    line.setBottom(message.top() - 2 * unit)
    summary = QRectF()
    if contents.summary_rows:
        summary = QRectF(0, 0, 320 * unit, (196 + 27 * contents.summary_rows) * unit)
        summary.moveCenter(line.united(message).center())
        summary.moveRight(line.right())
        line.setRight(summary.left() - margin)
        overlap = max(0, message.right() - line.right())
        message.adjust(overlap, 0, -overlap, 0)
    plate = QSizeF(side, 72 * unit)
    return Zones(
        unit=unit,
        plates=(
            QRectF(QPointF(margin, height - margin - plate.height()), plate),
            QRectF(QPointF(margin, jack_row.top()), plate),
        ),
        title=QRectF(right, jack_row.top() - 2 * unit, side, 40 * unit),
        count=QRectF(margin, message.top() + 2 * unit, side, 54 * unit),
        jack=jack,
        jack_badge=badge,
        line=line,
        largest_half=62 * unit,
        message=message,
        hand=hand,
        boneyard=boneyard,
        pass_button=QRectF(right, boneyard.top() - 46 * unit, side, 40 * unit),
        summary=summary,
        summary_beside=True,
        hand_poses=hand_poses,
        jack_poses=jack_poses,
        boneyard_poses=_boneyard(boneyard, 22 * unit, 24 * unit, ratio),
    )


def _narrow(width: float, height: float, contents: Contents, ratio: float) -> Zones:
    """Everything in one column, the summary between the line and your hand."""
    scale = max(1.0, min(width / 440, height / 600))
    unit, margin = 0.8 * scale, 6 * scale
    column = QRectF(margin, 0, width - 2 * margin, height)
    plate = QSizeF((column.width() - margin) / 2, 42 * scale)
    strip = QRectF(margin, margin + plate.height() + 2 * scale, column.width(), 20 * scale)
    jack_half = (17 if contents.jack_face_up else 14) * scale
    jack_row = QRectF(margin, strip.bottom() + 2 * scale, column.width(), 2 * jack_half)
    badge_size = 0 if contents.jack_face_up else 20 * scale
    jack, badge, jack_poses = _jack(jack_row, jack_half, badge_size, contents.jack_size, ratio)
    largest = (SMALLEST_HAND_HALF if contents.summary_rows else 42) * scale
    hand, hand_poses = _hand(column, height - margin, largest, contents.hand_size, ratio)
    if not contents.hand_size:
        hand.setTop(hand.bottom() + 2 * scale)
    shelf = QRectF(margin, hand.top() - 60 * scale, column.width(), 58 * scale)
    corner = QRectF(shelf.right() - 88 * scale, shelf.top(), 88 * scale, shelf.height())
    beside = corner.width() + margin
    message = shelf.adjusted(
        min(beside, max(0, shelf.width() - beside - 340 * scale)), 0, -beside, 0
    )
    count_width = min(strip.width() * 0.44, 190 * scale)
    boneyard, summary = QRectF() if contents.pass_offered else corner, QRectF()
    if contents.summary_rows:
        shelf.setTop(shelf.bottom() - (66 + 15 * contents.summary_rows) * scale)
        summary, message, boneyard = shelf, QRectF(), QRectF()
    line = QRectF(
        margin, jack_row.bottom() + (4 if contents.hand_size else 12) * scale, column.width(), 0
    )
    line.setBottom(shelf.top() - (3 if contents.hand_size else 10) * scale)
    return Zones(
        unit=unit,
        plates=(
            QRectF(QPointF(margin, margin), plate),
            QRectF(QPointF(2 * margin + plate.width(), margin), plate),
        ),
        title=strip.adjusted(0, 0, -count_width - margin / 2, 0),
        count=strip.adjusted(strip.width() - count_width, 0, 0, 0),
        jack=jack,
        jack_badge=badge,
        line=line,
        largest_half=36 * scale,
        message=message,
        hand=hand,
        boneyard=boneyard,
        pass_button=corner.adjusted(0, 9 * scale, 0, -9 * scale),
        summary=summary,
        summary_beside=False,
        hand_poses=hand_poses,
        jack_poses=jack_poses,
        boneyard_poses=_boneyard(corner, 9.5 * scale, 15 * scale, ratio),
    )


def _row(centre: QPointF, half: float, count: int) -> list[Pose]:
    first = centre.x() - (count - 1) * half * _PITCH / 2
    return [Pose(first + i * half * _PITCH, centre.y(), UPRIGHT, half) for i in range(count)]


def _hand(
    column: QRectF, bottom: float, largest: float, count: int, ratio: float
) -> tuple[QRectF, tuple[Pose, ...]]:
    """One row while its tiles stay large enough, then two."""
    least = math.ceil(SMALLEST_HAND_HALF * ratio) / ratio

    def fitting(per_row: int) -> float:
        room = column.width() / ((max(per_row, 1) - 1) * _PITCH + 1)
        return whole_pixels(min(max(largest, least), room), ratio)

    rows = 1 if fitting(count) >= max(least, largest * 0.55) else 2
    per_row = math.ceil(count / rows)
    half = fitting(per_row)
    if rows == 2:
        half = min(half, max(least, whole_pixels(largest * 0.66, ratio)))
    poses: list[Pose] = []
    for row in range(rows):
        centre = QPointF(column.center().x(), bottom - half * (1 + _ROW * (rows - 1 - row)))
        poses += _row(centre, half, min(per_row, count - row * per_row))
    # A single row keeps its height as it fills, so that the line above it stays put.
    height = _ROW * max(largest, half * rows)
    return QRectF(column.left(), bottom - height, column.width(), height), tuple(poses)


def _jack(
    row: QRectF, largest: float, badge_size: float, count: int, ratio: float
) -> tuple[QRectF, QRectF, tuple[Pose, ...]]:
    room = row.width() - 2.6 * badge_size
    half = whole_pixels(min(largest, room / (max(count, 1) * _PITCH)), ratio)
    tiles = QRectF(0, 0, count * half * _PITCH, 2 * half)
    tiles.moveCenter(row.center())
    badge = QRectF(0, 0, badge_size, badge_size)
    badge.moveCenter(QPointF(tiles.right() + badge_size * 0.75, row.center().y()))
    return tiles, badge if count else QRectF(), tuple(_row(row.center(), half, count))


def _boneyard(zone: QRectF, half: float, label: float, ratio: float) -> tuple[Pose, ...]:
    half = whole_pixels(half, ratio)
    middle = zone.adjusted(0, 0, 0, -label * 0.8).center()
    upper, lower = (
        _row(middle + QPointF(0, side * half * 1.06), half, _BONEYARD_COLUMNS) for side in (-1, 1)
    )
    return tuple(reversed(upper + lower))
