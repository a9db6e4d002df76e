"""Paint the station, a lane and what lies on it, and the tray for the planned chain."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from dominoes.view.palette import tinted
from dominoes.view.table.layout.measures import square
from dominoes.view.table.paint.lettering import (
    LEFT,
    LEGIBLE,
    RIGHT,
    fitting_size,
    system_text_size,
    text_width,
    write,
)
from dominoes.view.table.paint.plates import fill_rounded, paint_slab
from dominoes.view.theme import Theme

_MARKER_INK = "#1b1b20"


def paint_station(
    painter: QPainter, rect: QRectF, theme: Theme, engine: QRectF, words: tuple[str, str]
) -> None:
    """Paint the station, with its words before and after the place of the engine's tile."""
    short = min(rect.width(), rect.height())
    paint_slab(painter, rect, theme, min(14, short * 0.22))
    pad = max(4, short * 0.07)
    if rect.width() > rect.height():
        line = rect.adjusted(engine.right() + 3 * pad, 0, -4 * pad, 0)
        write(painter, line, words[0], short * 0.46, theme.ink, LEFT, bold=True)
        write(painter, line, words[1], short * 0.42, theme.soft_ink, RIGHT)
        return
    height = min(engine.top(), short * 1.1) - pad
    above = QRectF(pad, engine.top() - height - pad, short - 2 * pad, height)
    below = above.translated(0, engine.bottom() + pad - above.top())
    below.setBottom(min(below.bottom(), rect.bottom() - pad))
    write(painter, above, words[0].replace(" · ", "\n"), short * 0.19, theme.ink, bold=True)
    if fitting_size(below, words[1], LEGIBLE) == LEGIBLE:  # The round's card says it too.
        write(painter, below, words[1], short * 0.15, theme.soft_ink)


def paint_track(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    outline: str | None,
    rails: tuple[float, float, float],
    words: tuple[str, float, float],
) -> None:
    """Paint a lane's rails and note, with an outline if the train is open to the viewer.

    `rails` is their y, their right end and the tiles' half. `words` is the note and its sides.
    """
    middle, end, half = rails
    radius = min(12, rect.height() * 0.22)
    if outline:
        painter.setPen(QPen(QColor(outline) if theme.flat else tinted(outline, 190), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush if theme.flat else tinted(outline, 26))
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), radius, radius)
    elif not theme.flat:
        fill_rounded(painter, rect, tinted(theme.plate, 60), radius)
    text, left, right = words
    size = max(min(system_text_size(), half * 0.7), half * 0.34)
    if text and (width := text_width(text, size)) < right - left:
        box = QRectF(left, middle - half / 2, right - left, half)
        write(painter, box, text, size, outline or theme.soft_ink, RIGHT, exact=True)
        end = min(end, right - width - half * 0.4)
    _paint_rails(painter, QPointF(half * 0.2, middle), end, half, theme)


def _paint_rails(painter: QPainter, start: QPointF, end: float, half: float, theme: Theme) -> None:
    if end <= start.x():
        return
    painter.setPen(QPen(tinted(theme.ink, 70 if theme.flat else 20), max(2, half * 0.09)))
    step, reach = half * 0.5, half * 0.3
    for index in range(int((end - start.x()) / step)):
        x = start.x() + (index + 0.5) * step
        painter.drawLine(QPointF(x, start.y() - reach), QPointF(x, start.y() + reach))
    painter.setPen(QPen(tinted(theme.ink, 110 if theme.flat else 42), max(1, half * 0.04)))
    for y in (start.y() - reach * 0.6, start.y() + reach * 0.6):
        painter.drawLine(QPointF(start.x(), y), QPointF(end, y))


def paint_number(
    painter: QPainter, rect: QRectF, theme: Theme, number: int, is_open: bool, lit: str | None
) -> None:
    """The number that a train takes: solid like a tile's face if it is open, else hollow."""
    size = rect.width()
    width = max(2.5, size * 0.1) if lit else 1.2
    radius = size * (0.5 if lit else 0.44) - width / 2
    painter.setPen(QPen(QColor(lit or (theme.side if is_open else theme.soft_ink)), width))
    painter.setBrush(QColor(theme.face[0] if is_open else theme.felt[1]))
    painter.drawEllipse(rect.center(), radius, radius)
    ink = theme.number_colour(number) if is_open else theme.soft_ink
    write(
        painter,
        rect,
        str(number),
        max(LEGIBLE, size * 0.5, min(system_text_size(), size * 0.56)),
        ink,
        bold=True,
        exact=True,
    )


def paint_locomotive(painter: QPainter, rect: QRectF, _theme: Theme, colour: str) -> None:
    """The marker: a toy locomotive, as in the box."""
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.height() / 100)
    outline = (
        *((4, 16), (46, 16), (46, 26), (41, 26), (41, 42), (64, 42), (60, 20), (80, 20)),
        *((76, 42), (86, 46), (86, 62), (97, 76), (9, 76), (9, 26), (4, 26)),
    )
    body = QPainterPath()
    body.addPolygon(QPolygonF([QPointF(*point) for point in outline]))
    body.closeSubpath()
    painter.setPen(QPen(QColor(_MARKER_INK), 4, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(colour))
    painter.drawPath(body)
    for x, y, radius in ((27, 73, 15), (56, 78, 10), (78, 78, 10)):
        painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.fillRect(QRectF(17, 30, 16, 16), QColor(_MARKER_INK))


def paint_fold(painter: QPainter, rect: QRectF, theme: Theme, text: str, lit: bool) -> None:
    """Paint the button that hides a train's folded tiles. With no text it shows an ellipsis."""
    fill_rounded(painter, rect, theme.felt[1], rect.height() * 0.2)
    paint_slab(painter, rect, theme, rect.height() * 0.2, theme.accent if lit else None)
    write(painter, rect, text, rect.height() * 0.38, theme.ink, bold=True)
    size = rect.height() * 0.12
    for step in () if text else (-2, 0, 2):
        fill_rounded(
            painter, square(rect.center() + QPointF(step * size, 0), size), theme.ink, size
        )


def paint_shared_plate(painter: QPainter, rect: QRectF, theme: Theme, name: str) -> None:
    height = rect.height()
    paint_slab(painter, rect, theme, height * 0.22)
    inner = rect.adjusted(height * 0.2, 1, -height * 0.1, -1)
    write(painter, inner, name, height * 0.3, theme.ink, LEFT, bold=True)


def paint_chain_tray(
    painter: QPainter, rect: QRectF, theme: Theme, invitation: str, lit: bool, half: float
) -> None:
    edge = QColor(theme.accent) if lit else tinted(theme.soft_ink, 255 if theme.flat else 110)
    painter.setPen(QPen(edge, 1.2, Qt.PenStyle.DashLine))
    painter.setBrush(tinted(theme.plate, 50))
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), half * 0.25, half * 0.25)
    words = rect.adjusted(half * 1.5, 1, -half * 0.3, -1)
    write(painter, words, invitation, half * 0.38, theme.soft_ink, LEFT)


def paint_alert(painter: QPainter, rect: QRectF, theme: Theme, is_due: bool) -> None:
    """Paint the badge on a train whose double must be covered: now, or paler if it waits."""
    fill_rounded(painter, rect, theme.fault if is_due else theme.soft_ink, rect.width() / 2)
    write(painter, rect, "!", rect.height() * 0.85, theme.on_accent, bold=True, exact=True)


def paint_break(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """Paint the cross between two planned tiles that do not match."""
    fill_rounded(painter, rect, theme.fault, rect.width() / 2)
    reach, centre = rect.width() * 0.18, rect.center()
    painter.setPen(QPen(QColor(theme.on_accent), reach * 0.7, c=Qt.PenCapStyle.RoundCap))
    for way in (QPointF(reach, reach), QPointF(reach, -reach)):
        painter.drawLine(centre - way, centre + way)
