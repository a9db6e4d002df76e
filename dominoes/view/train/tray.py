"""The viewer's hand: a tray for the planned chain, above the spare tiles."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dominoes.view.table.items.tile_item import Pose
from dominoes.view.table.layout.rows import LIFT, READABLE_HALF, hand_rows, rows_for, whole_pixels
from dominoes.view.table.layout.zones import Zones

_LINK = 2.06  # From one tile of the chain to the next. Sizes here are in halves.
_CHAIN_ROW = 1 + LIFT + 0.16
_START = 1.25  # The room for the number that the chain starts from.
_CHAIN_SIZE = 0.86  # A planned tile's size, as a share of a spare tile's.


class HandLayout(NamedTuple):
    tray: QRectF
    start: QRectF
    chain: tuple[Pose, ...]  # At angle 0.
    spares: tuple[Pose, ...]


def lay_hand(larger: list[Zones], links: int, spares: int, ratio: float) -> HandLayout:
    """Lay it out in the first zones, with tiles as large as fit in all of them."""
    half = whole_pixels(min(zones.hand_half for zones in larger), ratio)
    for zones in larger:
        while half > 3 and not _fits(zones, links, spares, half, ratio):
            half = whole_pixels(half - 1 / ratio, ratio)
    tray, own, per_row = _tray(larger[0], links, half, ratio)
    top = tray.top() + own * (LIFT + 0.04)
    chain = tuple(
        Pose(
            tray.left() + own * (_START + 0.1 + (index % per_row + 0.5) * _LINK),
            top + own * (0.5 + index // per_row * _CHAIN_ROW),
            0,
            own,
        )
        for index in range(links)
    )
    start = QRectF(tray.left() + own * 0.2, top - own * 0.06, own, own)
    rest = _under(tray, larger[0])
    return HandLayout(tray, start, chain, hand_rows(rest, spares, half, ratio, may_lie=True))


def _tray(zones: Zones, links: int, half: float, ratio: float) -> tuple[QRectF, float, int]:
    """The tray, the half of a tile in it, and how many make a row."""
    tray = QRectF(zones.hand.tiles)
    if tray.intersects(zones.tray_buttons):
        tray.setRight(zones.tray_buttons.left() - 4)
    own = whole_pixels(max(half * _CHAIN_SIZE, min(half, READABLE_HALF)), ratio)
    per_row = max(1, int((tray.width() / own - _START - 0.3) / _LINK + 1e-6))
    tray.setHeight(own * _CHAIN_ROW * max(1, math.ceil(links / per_row)))
    return tray, own, per_row


def _under(tray: QRectF, zones: Zones) -> QRectF:
    rest = QRectF(zones.hand.tiles)
    rest.setTop(max(tray.bottom(), zones.tray_buttons.bottom()) + 1)
    return rest


def _fits(zones: Zones, links: int, spares: int, half: float, ratio: float) -> bool:
    rest = _under(_tray(zones, links, half, ratio)[0], zones)
    ways = (False, True) if half <= READABLE_HALF else (False,)
    sizes = (rows_for(rest, spares, half, ratio, lying=lying)[0] for lying in ways)
    return rest.height() >= -1 and (not spares or max(sizes) >= half)
