"""Share the table's area among its parts, in one of three shapes: wide, narrow or low.

Each has two measures. `scale` sizes the tiles and follows the window; `text` sizes whatever holds
words, and also grows with the system font as far as the window allows.
"""

from dataclasses import replace
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dominoes.view.table.layout.compact_shapes import LOW, NARROW, low, narrow
from dominoes.view.table.layout.measures import times
from dominoes.view.table.layout.rows import hand_rows, rows_for
from dominoes.view.table.layout.wide_shape import wide
from dominoes.view.table.layout.zones import Contents, Zones

_TALL_FROM = 540
_WIDE_FROM, _WIDE_WITH_TAGS_FROM = 820, 1040
_ENDLESS = 20_000


def divide(size: QSizeF, contents: Contents, ratio: float) -> Zones:
    table = QRectF(QPointF(), size)
    tall = size.height() >= _TALL_FROM
    if tall and size.width() >= _wide_from(contents):
        return wide(table, contents, ratio)
    has_width = size.width() >= LOW.width() or times(size, LOW) > times(size, NARROW) * 1.15
    words_at_left = bool(contents.summary) or not (tall or contents.board_has_seats)
    return (low if has_width and words_at_left else narrow)(table, contents, ratio)


def divide_larger(size: QSizeF, contents: Contents, ratio: float) -> list[Zones]:
    """The zones at this size, followed by those of the larger tables that may have less room.

    Room for tiles is lost where the shape changes, and where one side grows alone and the plates
    grow with it. Tiles that fit in all these zones therefore never shrink as a window grows.
    """
    widths = _at_and_beyond(size.width(), LOW.width(), _wide_from(contents))
    heights = _at_and_beyond(size.height(), _TALL_FROM)
    sizes = list(product(widths, heights))[:-1]
    return [divide(QSizeF(*each), contents, ratio) for each in sizes]


def with_hands(larger: list[Zones], held: int, ratio: float) -> Zones:
    """The first zones with the viewer's tiles laid, and no tile larger than in the others."""
    zones = larger[0]
    half = min(rows_for(each.hand.tiles, held, each.hand_half, ratio)[0] for each in larger)
    seats = [zones.hand._replace(poses=hand_rows(zones.hand.tiles, held, half, ratio))]
    for seat, area in enumerate(zones.seats[1:], 1):
        most = min((each.seats[seat].poses[0].half for each in larger if area.poses), default=0)
        seats.append(area._replace(poses=tuple(pose._replace(half=most) for pose in area.poses)))
    return replace(zones, seats=tuple(seats))


def fits_well(size: QSizeF) -> bool:
    return max(times(size, NARROW), times(size, LOW)) >= 1


def _at_and_beyond(length: float, *changes: float) -> list[float]:
    """That length, and the greater ones on each side of a change of shape."""
    beyond = (*changes, *(change - 1 for change in changes), _ENDLESS)
    return sorted({length, *(each for each in beyond if each > length)})


def _wide_from(contents: Contents) -> int:
    return _WIDE_WITH_TAGS_FROM if contents.has_tags else _WIDE_FROM
