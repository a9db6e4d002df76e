"""The card that ends a round: its painting, and where its buttons go."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from dominoes.view.table.plates import LEFT, RIGHT, paint_slab, write
from dominoes.view.theme import Theme
from dominoes.viewdata.snapshot import Summary


def button_rects(card: QRectF, count: int, unit: float, roomy: bool) -> list[QRectF]:
    pad, gap, height = (
        (18 * unit, 8 * unit, 40 * unit) if roomy else (8 * unit, 6 * unit, 35 * unit)
    )
    width = (card.width() - 2 * pad - gap * (count - 1)) / max(count, 1)
    top = card.bottom() - pad - height
    return [QRectF(card.left() + pad + i * (width + gap), top, width, height) for i in range(count)]


def paint_summary(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    summary: Summary,
    names: tuple[str, str],
    colour: str | None,
    unit: float,
    roomy: bool,
) -> None:
    """A roomy card explains itself; a compact one shares its headline's row with the names.

    Only a match's result has a colour, its winner's.
    """
    paint_slab(painter, rect, theme, 14 * unit, colour)
    pad, pitch, size = (
        (18 * unit, 27 * unit, 15 * unit) if roomy else (12 * unit, 18.75 * unit, 15 * unit)
    )
    row = QRectF(pad, 5 * unit, rect.width() - 2 * pad, 26 * unit)
    column = (52 if roomy else 60) * unit
    if roomy:
        headline = QRectF(pad, 14 * unit, row.width(), 34 * unit)
        write(
            painter,
            headline,
            summary.headline,
            (28 if colour else 24) * unit,
            colour or theme.ink,
            LEFT,
            bold=True,
        )
        detail = QRectF(pad, headline.bottom(), row.width(), 44 * unit)
        write(painter, detail, summary.detail, 14 * unit, theme.soft_ink, LEFT, wrap=True)
        row.moveTop(detail.bottom() + 4 * unit)
    else:
        headline = row.adjusted(0, 0, -2 * column, 0)
        write(painter, headline, summary.headline, 19 * unit, colour or theme.ink, LEFT, bold=True)
    _write_figures(painter, row, column, names, (theme.accent, theme.rival), 14 * unit, bold=True)
    row = QRectF(row.left(), row.bottom(), row.width(), pitch)
    for number, (label, yours, jacks) in enumerate(summary.rows, 1):
        total = number == len(summary.rows)
        if total:
            row.translate(0, 2.5 * unit)
            painter.setPen(QPen(QColor(theme.edge), 1))
            painter.drawLine(row.topLeft(), QPointF(row.right(), row.top()))
        ink = theme.ink if total else theme.soft_ink
        write(painter, row.adjusted(0, 0, -2 * column, 0), label, size, ink, LEFT, bold=total)
        _write_figures(painter, row, column, (yours, jacks), (theme.ink,) * 2, size, bold=total)
        row.translate(0, pitch)


def _write_figures(
    painter: QPainter,
    row: QRectF,
    column: float,
    texts: tuple[str, str],
    colours: tuple[str, str],
    size: float,
    *,
    bold: bool,
) -> None:
    for seat, (text, colour) in enumerate(zip(texts, colours, strict=True)):
        cell = QRectF(row.right() - (2 - seat) * column, row.top(), column, row.height())
        write(painter, cell, text, size, colour, RIGHT, bold=bold)
