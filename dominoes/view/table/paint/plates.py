"""Paint what lies on the table besides tiles: plates, words, buttons and end markers."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dominoes.view.table.layout.measures import cut_top
from dominoes.view.table.layout.rows import boneyard_label
from dominoes.view.table.paint.lettering import (
    LEFT,
    LEGIBLE,
    RIGHT,
    SMALLEST_TEXT,
    TOP_RIGHT,
    fitting_parts,
    fitting_size,
    one_line_size,
    system_text_size,
    text_width,
    wrapped,
    write,
)
from dominoes.view.theme import Theme

SMALLEST_LIT_MARKER = 26
_PROMPT = 0.86  # Its size beside the news.


def paint_slab(
    painter: QPainter, rect: QRectF, theme: Theme, radius: float, outline: str | None = None
) -> None:
    width = max(2.0, radius / 6) if outline else 1.0
    painter.setPen(QPen(QColor(outline or theme.edge), width))
    painter.setBrush(QColor(theme.plate))
    inset = width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def fill_rounded(painter: QPainter, rect: QRectF, colour: QColor | str, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)


def title_height(parts: tuple[str, ...], width: float, unit: float) -> float:
    """What a roomy title needs, with all but its first part at the system's size."""
    rest = "\n".join(filter(None, parts[1:]))
    return (
        _name_height(parts[0], width, unit) + wrapped(rest, width - 1, system_text_size()).height()
    )


def _name_height(name: str, width: float, unit: float) -> float:
    return (40 if text_width(name, 14 * unit, True) > width else 23) * unit


def paint_title(
    painter: QPainter, rect: QRectF, theme: Theme, parts: tuple[str, ...], unit: float, roomy: bool
) -> None:
    """Paint the title. A compact one leaves out the last parts if they would not be legible."""
    parts = tuple(
        re.sub(r"(?<=\d) (?=\w)", "\u00a0", part) for part in parts if part
    )  # "3 players"
    if roomy and parts:
        lower = QRectF(rect)
        upper = cut_top(lower, _name_height(parts[0], rect.width(), unit), 0)
        write(painter, upper, parts[0], 15 * unit, theme.ink, RIGHT, bold=True)
        write(painter, lower, "\n".join(parts[1:]), 13 * unit, theme.soft_ink, TOP_RIGHT)
        return
    rect, size = rect.adjusted(3, 0, 0, 0), 14 * unit
    while len(parts) > 1 and (fitting_size(rect, " · ".join(parts), size) or 0) < LEGIBLE:
        parts = parts[:-1]
    write(painter, rect, " · ".join(parts), size, theme.soft_ink, LEFT)


def paint_count(
    painter: QPainter, rect: QRectF, theme: Theme, text: str, scores: bool, label: str
) -> None:
    """Paint the count of the ends. In a roomy window it has a label above it."""
    height = rect.height()
    radius = height * 0.24 if label else height / 2 - 1
    paint_slab(painter, rect, theme, radius, theme.accent if scores else None)
    inner = rect.adjusted(radius * 0.8, 0, -radius * 0.8, 0)
    if label:
        above = inner.adjusted(0, height * 0.08, 0, -height * 0.6)
        write(painter, above, label, height * 0.24, theme.soft_ink)
        inner.adjust(0, height * 0.36, 0, -height * 0.06)
    size, text = max(12, inner.height() * 0.68), text.replace(" ", "\N{NARROW NO-BREAK SPACE}")
    write(painter, inner, text, size, theme.accent if scores else theme.ink, bold=True, exact=True)


def message_height(news: str, prompt: str, width: float) -> float:
    """What the news and the prompt need at the system's size.

    A line is kept for a prompt, which appears as soon as a tile is picked up.
    """
    size, width = system_text_size(), width - 1  # The box is rounded to whole pixels.
    return _message_heights(news, "", width, size)[0] + wrapped(prompt or "-", width, size).height()


def _message_heights(news: str, prompt: str, width: float, size: int) -> tuple[float, float]:
    return (
        wrapped(news, width, size, True).height() + 2 if news else 0,
        wrapped(prompt, width, _prompt_size(news, size)).height() if prompt else 0,
    )


def _prompt_size(news: str, size: int) -> float:
    return max(size * _PROMPT, min(size, system_text_size())) if news else size


def paint_message(
    painter: QPainter, rect: QRectF, theme: Theme, news: str, prompt: str, colour: str, unit: float
) -> None:
    """The news above the prompt, both as large as lets them fit together."""
    for size in range(round(max(17 * unit, system_text_size())), SMALLEST_TEXT - 1, -1):
        heights = _message_heights(news, prompt, rect.width(), size)
        if sum(heights) <= rect.height() + 0.5:
            break
    squeeze = min(1, rect.height() / max(1, sum(heights)))
    top = rect.center().y() - sum(heights) * squeeze / 2
    above = QRectF(rect.left(), top, rect.width(), heights[0] * squeeze)
    below = QRectF(rect.left(), above.bottom(), rect.width(), heights[1] * squeeze)
    write(painter, above, news, size, colour, bold=True, exact=True)
    ink = theme.soft_ink if news else theme.ink
    write(painter, below, prompt, _prompt_size(news, size), ink, exact=True)


def paint_goal(painter: QPainter, rect: QRectF, theme: Theme, text: str, unit: float) -> None:
    write(painter, rect, text, 16 * unit, theme.soft_ink)


def paint_tray(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    label: str,
    outline: str | None,
    unit: float,
    drawable: bool,
) -> None:
    """Paint the boneyard's label, and a tray under its tiles if they can be drawn."""
    if drawable:
        paint_slab(painter, rect, theme, 12 * unit, outline)
    ink = outline or theme.soft_ink
    box = boneyard_label(rect)
    label = fitting_parts(box.width(), label, bool(outline), keep_last=True)
    write(painter, box, label, 13 * unit, ink, bold=bool(outline))


def button_text_size(buttons: Iterable[tuple[str, QRectF]]) -> int:
    """The one size that suits every label in a row of buttons."""

    def size_for(text: str, button: QRectF) -> int:
        box, wanted = _label(button), max(button.height() * 0.39, system_text_size())
        unwrapped = max(one_line_size(box.width(), text, wanted, True), system_text_size())
        return fitting_size(box, text, unwrapped, True) or SMALLEST_TEXT

    return min(size_for(text, button) for text, button in buttons)


def paint_button(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    label: str,
    size: int,
    selected: bool,
    hovered: bool,
) -> None:
    radius = rect.height() * 0.26
    if selected:
        fill_rounded(painter, rect, QColor(theme.accent).lighter(112 if hovered else 100), radius)
    else:
        paint_slab(painter, rect, theme, radius, theme.soft_ink if hovered else None)
    colour = theme.on_accent if selected else theme.ink
    write(painter, _label(rect), label, size, colour, bold=True, exact=True)


def _label(button: QRectF) -> QRectF:
    return button.adjusted(6, 1, -6, -1)


def marker_size(half: float) -> float:
    """The width of an end's ring while it is not lit. It holds a numeral of the system's size."""
    return max(half * 0.66, min(half, system_text_size() * 1.6))


def paint_marker(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    number: int,
    lit: str | None,
    counts: bool | None,
    on_ghost: bool,
) -> None:
    """An open end, with the number that it takes. `counts` is None in a game with no count."""
    size = rect.width()
    width = max(1.5, size * 0.055) if lit else max(1.0, size * 0.025)
    radius = (max(size * 0.84 * bool(lit), marker_size(size)) - width) / 2
    colour = QColor(lit or (theme.light if counts else theme.soft_ink))
    if counts:
        width = max(width, 1.5, size * 0.04)
    elif not lit and not theme.flat:
        colour.setAlpha(120)
    style = Qt.PenStyle.DotLine if counts is False else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour, width, style))
    fill = theme.felt[0] if on_ghost else theme.plate
    painter.setBrush(QColor(fill) if lit or on_ghost else Qt.BrushStyle.NoBrush)
    painter.drawEllipse(rect.center(), radius, radius)
    text_size = max(LEGIBLE, min(system_text_size(), size * 0.62), size * (0.48 if lit else 0.38))
    ink = lit or (theme.ink if counts or on_ghost else theme.soft_ink)
    write(
        painter, rect, str(number), text_size, ink, bold=bool(lit or counts or on_ghost), exact=True
    )


def pill_size(text: str, height: float) -> QSizeF:
    return QSizeF(
        max(
            height,
            text_width(text, _pill_text_size(height), True) + height * (0.9 if text[2:] else 0.6),
        ),
        height,
    )


def _pill_text_size(height: float) -> float:
    return max(LEGIBLE, height * 0.6, min(system_text_size(), height - 3))


def paint_pill(
    painter: QPainter, rect: QRectF, theme: Theme, text: str, colour: str, filled: bool = True
) -> None:
    height = rect.height()
    fill_rounded(painter, rect, colour if filled else theme.felt[0], height / 2)
    if not filled:
        painter.setPen(QPen(QColor(colour), 1))
        painter.setBrush(QColor(theme.plate))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), height / 2, height / 2)
    ink = theme.on_accent if filled else colour
    box = rect.adjusted(1, 0, -1, 0)
    write(painter, box, text, _pill_text_size(height), ink, bold=True, exact=True)
