"""The card that ends a round: its painting, and where its buttons go."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from dominoes.view.table.layout.measures import cut_top
from dominoes.view.table.layout.rows import side_by_side, stacked
from dominoes.view.table.paint.lettering import (
    LEFT,
    RIGHT,
    SMALLEST_TEXT,
    fitting_size,
    one_line_size,
    system_text_size,
    text_width,
    wrapped,
    write,
)
from dominoes.view.table.paint.plates import fill_rounded, paint_slab
from dominoes.view.theme import Theme
from dominoes.viewdata.snapshot import DailyResult, SideCard, SummaryCard

_HEADLINE, _NAMES, _ROW, _DAILY, _GAP = 2.1, 1.4, 1.3, 6.6, 0.3  # Least heights, in text sizes.
_GUTTER = 0.14  # The share of a column that stays empty.
# These are painted, since not every system has them in a font.
_SQUARES = {"🟩": "#3fb950", "⬛": "#59606b", "⬜": "#e8e8e8"}


def summary_buttons(card: QRectF, summary: SummaryCard, unit: float, roomy: bool) -> list[QRectF]:
    """The buttons' rectangles. The next step has a row of its own, above the others."""
    pad, height = (16 * unit, 40 * unit) if roomy else (8 * unit, 35 * unit)
    row = QRectF(card.left() + pad, card.bottom() - pad - height, card.width() - 2 * pad, height)
    buttons = side_by_side(row, len(summary.offers), 7 * unit)
    step = row.adjusted(0, -height * 0.85 - 6 * unit, 0, -height - 6 * unit)
    return [*buttons, step] if summary.next_step else buttons


def summary_width(summary: SummaryCard, names: tuple[str, ...], unit: float, roomy: bool) -> float:
    """What the card's figures and buttons need at the system's size."""
    size, (names, rows) = system_text_size(), _grid(summary, names)
    labels = max(text_width(label, size, True) for label, *_ in rows)
    words = [word for name in names for word in name.split()]
    words += [text for _, *figures in rows for text in figures]
    column = (max(text_width(word, size, True) for word in words) + 2) / (1 - _GUTTER)
    button = max((text_width(label, size, True) for _, label in summary.offers), default=0)
    buttons = len(summary.offers) * (button * 0.7 + 20 * unit)
    return max(labels + len(names) * column, buttons) + 2 * _pad(unit, roomy)


def summary_height(
    summary: SummaryCard, names: tuple[str, ...], width: float, unit: float, roomy: bool
) -> float:
    card = QRectF(0, 0, width, 1000)
    room = _room_for_words(card, summary, unit, roomy)
    return (
        card.height() - room.height() + sum(_heights(summary, names, room.width(), _size(unit))) + 1
    )


def _grid(
    summary: SummaryCard, names: tuple[str, ...]
) -> tuple[tuple[str, ...], Sequence[tuple[str, ...]]]:
    """The columns' headings and the rows under them. Standings have a row for each side."""
    if not summary.standing:
        return names, summary.rows
    headings, *figures = zip(*summary.rows, strict=True)
    return headings, [(names[side], *figures[side]) for side in summary.standing]


def _pad(unit: float, roomy: bool) -> float:
    return (18 if roomy else 11) * unit


def _size(unit: float) -> int:
    return round(max(15 * unit, system_text_size(), SMALLEST_TEXT))


def _prose(size: float) -> float:
    """A sentence's size: a little below the figures', but not below the system's."""
    return max(size * 0.92, min(size, system_text_size()))


def _room_for_words(card: QRectF, summary: SummaryCard, unit: float, roomy: bool) -> QRectF:
    pad = _pad(unit, roomy)
    room = card.adjusted(pad, pad * 0.5, -pad, 0)
    tops = (button.top() for button in summary_buttons(card, summary, unit, roomy))
    room.setBottom(min(tops, default=card.bottom()) - pad * 0.4)
    return room


def paint_summary(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    summary: SummaryCard,
    sides: tuple[SideCard, ...],
    colour: str | None,
    unit: float,
    roomy: bool,
) -> None:
    """Paint the card. Only a match's result has a colour, its winner's."""
    paint_slab(painter, rect, theme, 14 * unit, colour)
    room, names = _room_for_words(rect, summary, unit, roomy), tuple(side.name for side in sides)
    for size in range(_size(unit), SMALLEST_TEXT - 1, -1):
        heights = _heights(summary, names, room.width(), size)
        if sum(heights) <= room.height():
            break
    stretch = room.height() / sum(heights)
    headline, detail, figures, daily, verdict = (cut_top(room, h * stretch, 0) for h in heights)
    big = one_line_size(headline.width(), summary.headline, size * (1.73 if roomy else 1.4), True)
    write(painter, headline, summary.headline, big, colour or theme.ink, LEFT, bold=True)
    write(painter, detail, summary.detail, _prose(size), theme.ink, LEFT, exact=True)
    _paint_figures(painter, figures, theme, summary, sides, size)
    if summary.daily:
        _paint_daily_result(painter, daily, theme, summary.daily, size)
    write(painter, verdict, summary.verdict, _prose(size), theme.hint, LEFT, bold=True, exact=True)


def _heights(summary: SummaryCard, names: tuple[str, ...], width: float, size: int) -> list[float]:
    def prose(text: str, bold: bool) -> float:
        return wrapped(text, width, _prose(size), bold).height() + _GAP * size if text else 0

    headings, rows = _grid(summary, names)
    return [
        _HEADLINE * size,
        prose(summary.detail, False),
        (_names_height(headings) + _ROW * len(rows)) * size,
        _DAILY * size if summary.daily else 0,
        prose(summary.verdict, True),
    ]


def _names_height(names: tuple[str, ...]) -> float:
    """The height of the names, in text sizes. One of several words may take two lines."""
    return _NAMES * (1.8 if any(" " in name for name in names) else 1)


def _paint_figures(
    painter: QPainter,
    room: QRectF,
    theme: Theme,
    summary: SummaryCard,
    cards: tuple[SideCard, ...],
    size: float,
) -> None:
    names, rows = _grid(summary, tuple(card.name for card in cards))
    sides, colours = len(names), [theme.side_colour(card) for card in cards]
    step = room.height() / (_names_height(names) + _ROW * len(rows))
    labels = max(text_width(label, size, True) for label, *_ in rows)
    widest = max(text_width(text, size, True) for _, *figures in rows for text in figures)
    named = max(text_width(name, _prose(size), True) for name in names)
    longest_word = max(text_width(w, _prose(size), True) for name in names for w in name.split())
    longest_word = (longest_word + 1) / (1 - _GUTTER)
    spare = max((room.width() - labels) / sides, widest + size * 0.4, longest_word)
    wanted = max(widest + size * 0.8, (named + 2) / (1 - _GUTTER), size * 3.2)
    column = min(wanted, spare, room.width() * 0.82 / sides)
    top = cut_top(room, _names_height(names) * step, 0)
    if summary.standing:
        _write_figures(painter, top, column, names, [theme.soft_ink] * sides, _prose(size), False)
        for side, (name, *figures, score) in zip(summary.standing, rows, strict=True):
            row = cut_top(room, _ROW * step, 0)
            _write_figures(painter, row, column, [score], [colours[side]], size, True)
            row.setRight(row.right() - column)
            _write_figures(painter, row, column, figures, [theme.ink] * len(figures), size, False)
            row.setRight(row.right() - column * len(figures))
            write(painter, row, name, size, colours[side], LEFT, bold=True, exact=True)
        return
    _write_figures(painter, top, column, names, colours, _prose(size), True)
    box = QRectF(0, 0, room.width() - sides * column, _ROW * step)
    label_size = min(fitting_size(box, label, size) or SMALLEST_TEXT for label, *_ in rows)
    for number, (label, *figures) in enumerate(rows, 1):
        row, total = cut_top(room, _ROW * step, 0), number == len(rows)
        if total:
            painter.setPen(QPen(QColor(theme.edge), 1))
            painter.drawLine(row.topLeft(), QPointF(row.right(), row.top()))
        box.moveTopLeft(row.topLeft())
        ink, pixels = (theme.ink, size) if total else (theme.soft_ink, label_size)
        write(painter, box, label, pixels, ink, LEFT, bold=total, exact=True)
        _write_figures(painter, row, column, figures, [theme.ink] * sides, size, total)


def _write_figures(
    painter: QPainter,
    row: QRectF,
    column: float,
    texts: Sequence[str],
    colours: Sequence[str],
    size: float,
    bold: bool,
) -> None:
    gap = column * _GUTTER
    columns = row.adjusted(row.width() - len(texts) * column + gap, 0, 0, 0)
    pairs = list(zip(side_by_side(columns, len(texts), gap), texts, strict=True))
    size = min(fitting_size(cell, text, size, bold) or SMALLEST_TEXT for cell, text in pairs)
    for (cell, text), colour in zip(pairs, colours, strict=True):
        write(painter, cell, text, size, colour, RIGHT, bold=bold, exact=True)


def _paint_daily_result(
    painter: QPainter, rect: QRectF, theme: Theme, daily: DailyResult, size: float
) -> None:
    """The streak beside the text to be shared, and under them when the next game comes."""
    rest = rect.adjusted(0, size * 0.4, 0, 0)
    shared = cut_top(rest, rest.height() * 0.76, 0)
    write(painter, rest, daily.next_game, _prose(size), theme.soft_ink, exact=True)
    label = QRectF(shared.left(), shared.top(), shared.width() * 0.3, shared.height())
    shared.setLeft(label.right() + size * 0.5)
    number = cut_top(label, label.height() * 0.7, 0)
    write(painter, number, str(daily.streak), size * 3.4, theme.accent, bold=True)
    write(painter, label, daily.label, _prose(size), theme.accent, exact=True)
    paint_slab(painter, shared, theme, size * 0.5)
    lines, pad = daily.shared.splitlines(), size * 0.5
    rows = stacked(shared.adjusted(pad, pad / 2, -pad, -pad / 2), len(lines), 0)
    for row, line in zip(rows, lines, strict=True):
        if not set(line) <= _SQUARES.keys():
            write(painter, row, line, _prose(size), theme.ink, LEFT, exact=True)
            continue
        pitch = min(row.height(), size * 1.1, row.width() / max(1, len(line)))
        square = QRectF(row.left(), row.center().y() - pitch * 0.4, pitch * 0.8, pitch * 0.8)
        for place, sign in enumerate(line):
            fill_rounded(painter, square.translated(place * pitch, 0), _SQUARES[sign], pitch * 0.15)
