"""Paint a side's score plate and a seat's tag."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dominoes.view.palette import tinted
from dominoes.view.table.paint.lettering import (
    LEFT,
    LEGIBLE,
    RIGHT,
    fitting_parts,
    fitting_size,
    one_line_size,
    system_text_size,
    text_width,
    write,
)
from dominoes.view.table.paint.plates import fill_rounded, paint_slab
from dominoes.view.theme import Theme

_LOWEST_TWO_LINES = 26  # A lower tag has no note.
_POINTER, _SIGN = 0.72, 0.8  # The widths of the turn's pointer and the tile sign, in text sizes.
_MARK_GAP = 2


class Nameplate(NamedTuple):
    name: str
    note: str
    colour: str
    active: bool  # It is this one's turn.
    urgent: bool = True  # Whether the note takes the colour.
    is_absent: bool = False  # The note says why, and is shown even on a plate of one line.

    def on_one_line(self) -> "Nameplate":
        return self._replace(name=f"{self.name} ({self.note})") if self.is_absent else self


def paint_score_plate(
    painter: QPainter, rect: QRectF, theme: Theme, plate: Nameplate, score: int, target: int
) -> None:
    height = rect.height()
    paint_slab(painter, rect, theme, height * 0.17, plate.colour if plate.active else None)
    inner = rect.adjusted(height * 0.2, height * 0.07, -height * 0.2, -height * 0.22)
    big = max(16, height * 0.37, min(height * 0.42, system_text_size() * 1.2))
    small = max(10, height * 0.17, min(height * 0.25, system_text_size()))
    points, goal = (str(score), f"/ {target}") if target else ("", "")
    upper, lower = _rows(inner, 0.57)
    figure, rest = text_width(points, big, True) + 2, text_width(goal, small) + 2
    write(painter, upper, points, big, theme.ink, RIGHT, bold=True, exact=True)
    write(painter, lower, goal, small, theme.soft_ink, RIGHT, exact=True)
    words = upper.adjusted(0, 0, -figure - 4, 0)
    if not plate.note:
        words = inner.adjusted(0, 0, -max(figure, rest) - 4, 0)
    _write_name(painter, words, theme, plate, max(13, height * 0.22))
    ink = plate.colour if plate.urgent else theme.soft_ink
    note = lower.adjusted(0, 0, -rest - 4, 0)
    write(painter, note, plate.note, small, ink, LEFT, bold=plate.urgent)
    bar = QRectF(inner.left(), height * 0.81, inner.width(), max(2.5, height * 0.055))
    _paint_progress(painter, bar, theme, plate.colour, score / target if target else 1)


def paint_score_row(
    painter: QPainter, rect: QRectF, theme: Theme, plate: Nameplate, score: int, target: int
) -> None:
    """One line of a scoreboard."""
    height = rect.height()
    paint_slab(painter, rect, theme, height * 0.24, plate.colour if plate.active else None)
    pad, size = max(7, height * 0.3), max(11, height * 0.5)
    inner = rect.adjusted(pad, 0, -pad, -height * 0.14)
    bar = QRectF(inner.left(), height * 0.79, inner.width(), max(2, height * 0.08))
    points, goal = (str(score), f" / {target}") if target else ("", "")
    small = max(9, size * 0.72, min(system_text_size(), height * 0.42))
    write(painter, inner, goal, small, theme.soft_ink, RIGHT, exact=True)
    inner.setRight(inner.right() - text_width(goal, small) - 1)
    write(painter, inner, points, size * 1.15, theme.ink, RIGHT, bold=True, exact=True)
    inner.setRight(inner.right() - text_width(points, size * 1.15, True) - 4)
    inner.setBottom(bar.top())
    inner.setTop(height * 0.07)
    _write_name(painter, inner, theme, plate.on_one_line(), size)
    _paint_progress(painter, bar, theme, plate.colour, score / target if target else 1)


def _paint_progress(
    painter: QPainter, bar: QRectF, theme: Theme, colour: str, share: float
) -> None:
    """Paint the bar toward the target. It starts as a dot, to show the side's colour at 0."""
    fill_rounded(painter, bar, "#555555" if theme.flat else theme.edge, bar.height() / 2)
    bar.setWidth(max(2 * bar.height(), bar.width() * min(1, share)))
    fill_rounded(painter, bar, colour, bar.height() / 2)


def paint_tile_count(painter: QPainter, rect: QRectF, theme: Theme, count: int) -> None:
    paint_slab(painter, rect, theme, rect.height() / 2 - 1)
    write(painter, rect, str(count), rect.height() * 0.52, theme.ink, bold=True, exact=True)


def paint_seat_tag(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    plate: Nameplate,
    count: int,
    marks: tuple[str, ...],
    passed_on: tuple[int, ...],
) -> None:
    """Paint a seat's tag, with the first of the opener's `marks` that fits beside the name."""
    height = rect.height()
    paint_slab(painter, rect, theme, height * 0.22, plate.colour if plate.active else None)
    if plate.active and not theme.flat:
        fill_rounded(painter, rect, tinted(plate.colour, 36), height * 0.22)
    pad = height * 0.2
    upper, lower = _rows(rect.adjusted(pad, height * 0.08, -pad, -height * 0.11), 0.54)
    big, small = (
        max(min(12, height * 0.36), height * 0.3),
        max(min(10, height * 0.3), height * 0.225),
    )
    one_line = height < _LOWEST_TWO_LINES
    if one_line:
        upper, big, plate = upper | lower, min(12, height * 0.6), plate.on_one_line()
    write(painter, upper, str(count), big, plate.colour, RIGHT, bold=True, exact=True)
    upper.setRight(upper.right() - text_width(str(count), big, True) - pad / 2)
    spare = upper.width() - text_width(plate.name, big, True) - big
    mark_size = max(small * 0.86, min(small, system_text_size()))
    least_name = text_width(plate.name, max(LEGIBLE, big * 0.8), True)
    room = upper.width() - least_name - big * (_POINTER + _SIGN) - _MARK_GAP
    opened = next((mark for mark in marks if _mark_width(mark, mark_size) < room), "")
    if opened or spare > big * 0.4:  # Next to the mark, a bare count would read as the number led.
        _paint_tile_sign(painter, upper, plate.colour, big)
    if opened:
        _paint_opener_mark(painter, upper, theme, opened, mark_size)
    _write_name(painter, upper, theme, plate, big)
    if one_line:
        return
    side = min(lower.height() - 1, lower.width() / (1.1 * max(1, len(passed_on))))
    for number in reversed(passed_on):
        chip = QRectF(lower.right() - side, lower.center().y() - side / 2 + 0.5, side, side)
        _paint_lacked_number(painter, chip, theme, number)
        lower.setRight(chip.left() - side * 0.1)
    if not passed_on or (fitting_size(lower, plate.note, small, plate.urgent) or 0) >= small * 0.8:
        ink = plate.colour if plate.urgent else theme.soft_ink
        note = fitting_parts(lower.width(), plate.note, plate.urgent)
        write(painter, lower, note, small, ink, LEFT, bold=plate.urgent)


def _rows(rect: QRectF, share: float) -> tuple[QRectF, QRectF]:
    split = rect.height() * share
    return rect.adjusted(0, 0, 0, split - rect.height()), rect.adjusted(0, split, 0, 0)


def _write_name(
    painter: QPainter, rect: QRectF, theme: Theme, plate: Nameplate, size: float
) -> None:
    """Write the name, after a pointer on its turn for those who cannot tell the colours."""
    if plate.active:
        tip = QPointF(rect.left() + size * 0.48, rect.center().y())
        back = (QPointF(rect.left(), tip.y() + side * size * 0.32) for side in (-1, 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(plate.colour))
        painter.drawPolygon(QPolygonF([tip, *back]))
        rect = rect.adjusted(size * _POINTER, 0, 0, 0)
    name = fitting_parts(rect.width(), plate.name, True)
    size = one_line_size(rect.width(), name, max(size, system_text_size()), True, least=LEGIBLE)
    write(painter, rect, name, size, theme.ink, LEFT, bold=True, exact=True)


def _paint_tile_sign(painter: QPainter, row: QRectF, colour: str, size: float) -> None:
    """Paint a small tile, so that the number is not taken for a score, and shorten the row."""
    sign = QRectF(row.right() - size * 0.4, row.center().y() - size * 0.4, size * 0.42, size * 0.8)
    painter.setPen(QPen(QColor(colour), max(1, size / 16)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(sign, size * 0.08, size * 0.08)
    middle = sign.center().y()
    painter.drawLine(QPointF(sign.left(), middle), QPointF(sign.right(), middle))
    row.setRight(row.right() - size * _SIGN)


def _mark_width(text: str, size: float) -> float:
    return text_width(text, size) + size * 0.9


def _paint_opener_mark(
    painter: QPainter, row: QRectF, theme: Theme, text: str, size: float
) -> None:
    """Paint the mark at the right of the row, and shorten the row."""
    pill = QRectF(0, 0, _mark_width(text, size), size * 1.45)
    pill.moveCenter(row.center())
    pill.moveRight(row.right())
    fill_rounded(painter, pill, theme.soft_ink, pill.height() / 2)
    write(painter, pill, text, size, theme.felt[1], exact=True)
    row.setRight(pill.left() - _MARK_GAP)


def _paint_lacked_number(painter: QPainter, rect: QRectF, theme: Theme, number: int) -> None:
    """Paint a number that the seat passed on: half a tile, struck through."""
    side = rect.width()
    fill_rounded(painter, rect, theme.face[0], side * 0.2)
    strike = tinted("#e0362c", 150)
    painter.setPen(QPen(strike, max(1.2, side * 0.09), c=Qt.PenCapStyle.RoundCap))
    inset = QPointF(side * 0.13, -side * 0.13)
    painter.drawLine(rect.bottomLeft() + inset, rect.topRight() - inset)
    write(painter, rect, str(number), side * 0.84, theme.pip, bold=True, exact=True)
