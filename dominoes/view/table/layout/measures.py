"""What the table's shapes share: their scales, and cutting strips off a room."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.view.table.layout.zones import Contents

SMALLEST_HAND_HALF = 28
LARGE_HAND = 18  # More tiles than this need more height with their tray.
_USUAL_TEXT = 12  # The system font's size, in pixels, that the measures suit.
_LEAST_TEXT = 0.8  # Words shrink less than tiles do.


def times(size: QSizeF, least: QSizeF) -> float:
    """How many times `least` fits into `size`, keeping its shape."""
    return min(size.width() / least.width(), size.height() / least.height())


def text_scale(contents: Contents, scale: float, most: float) -> float:
    """The scale of what holds words: it follows the system's font, up to `most`."""
    wanted = max(1, scale) * max(1, contents.text_size / _USUAL_TEXT)
    return max(scale, min(wanted, most), min(_LEAST_TEXT, most * 1.2))


def pixels_up(half: float, ratio: float) -> float:
    return math.ceil(half * ratio) / ratio


def top_of(room: QRectF, height: float) -> QRectF:
    return QRectF(room.topLeft(), QSizeF(room.width(), height))


def cut_top(room: QRectF, height: float, gap: float) -> QRectF:
    """Take a strip off the room, which is changed."""
    strip = top_of(room, height)
    room.setTop(strip.bottom() + gap)
    return strip


def cut_bottom(room: QRectF, height: float, gap: float) -> QRectF:
    strip = QRectF(room.left(), room.bottom() - height, room.width(), height)
    room.setBottom(strip.top() - gap)
    return strip


def cut_left(room: QRectF, width: float, gap: float) -> QRectF:
    strip = QRectF(room.left(), room.top(), width, room.height())
    room.setLeft(strip.right() + gap)
    return strip


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
