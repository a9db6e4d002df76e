"""Paint what lies on the table besides tiles: plates, words, buttons and end markers."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from dominoes.view.table.tile_item import Layer
from dominoes.view.theme import Look, Theme

Details = ParamSpec("Details")
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_ON_BASELINE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
_SMALLEST_TEXT = 9


class Decal(QGraphicsPixmapItem):
    """A picture that is painted again only when what it shows changes."""

    def __init__(self, scene: QGraphicsScene, layer: Layer = Layer.FURNITURE) -> None:
        super().__init__()
        self.details: tuple[Any, ...] = ()
        self._painted: object = None
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        scene.addItem(self)

    def draw(
        self,
        rect: QRectF,
        look: Look,
        paint: Callable[Concatenate[QPainter, QRectF, Theme, Details], None],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> None:
        """An empty rectangle hides it."""
        self.setVisible(not rect.isEmpty())
        if rect.isEmpty():
            return
        ratio = look.pixel_ratio
        self.setPos(QPointF((rect.topLeft() * ratio).toPoint()) / ratio)
        wanted = (rect.size(), look, paint, details, named)
        if wanted == self._painted:
            return
        self._painted, self.details = wanted, details
        pixmap = QPixmap((rect.size() * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(QPointF(), pixmap.deviceIndependentSize())
            paint(painter, area, look.theme, *details, **named)
        self.setPixmap(pixmap)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    wrap: bool = False,
) -> None:
    """Plain text, made smaller and at last cut short until it fits."""
    flags = int(align) | int(Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine)
    font = QFont()
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    for pixels in range(max(round(size), _SMALLEST_TEXT), _SMALLEST_TEXT - 1, -1):
        font.setPixelSize(pixels)
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        if needed.width() <= rect.width() and (not wrap or needed.height() <= rect.height() + 2):
            break
    else:
        room = rect.width() * (1.7 if wrap else 1)
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags | int(Qt.TextFlag.TextDontClip), text)


def paint_slab(
    painter: QPainter, rect: QRectF, theme: Theme, radius: float, outline: str | None = None
) -> None:
    width = max(2.0, radius / 6) if outline else 1.0
    painter.setPen(QPen(QColor(outline or theme.edge), width))
    painter.setBrush(QColor(theme.plate))
    inset = width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def paint_plate(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    name: str,
    note: str,
    active: bool,
    score: int,
    target: int,
    colour: str,
) -> None:
    """A player's name, score and way to the target."""
    height = rect.height()
    paint_slab(painter, rect, theme, height * 0.17, colour if active else None)
    inner = rect.adjusted(height * 0.2, height * 0.1, -height * 0.2, -height * 0.25)
    words = inner.adjusted(0, 0, -inner.width() * 0.36, 0)
    figure = inner.adjusted(inner.width() * 0.66, 0, 0, 0)
    split = inner.height() * 0.56
    small = max(10, height * 0.17)
    upper, lower = (0, 0, 0, split - inner.height()), (0, split, 0, 0)
    write(painter, words.adjusted(*upper), name, max(13, height * 0.22), theme.ink, LEFT, bold=True)
    write(painter, words.adjusted(*lower), note, small, colour, LEFT, bold=True)
    big = max(17, height * 0.37)
    write(painter, figure.adjusted(*upper), str(score), big, theme.ink, RIGHT, bold=True)
    write(painter, figure.adjusted(*lower), f"/ {target}", small, theme.soft_ink, RIGHT)
    bar = QRectF(inner.left(), height * 0.8, inner.width(), max(2.5, height * 0.055))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#555555" if theme.flat else theme.edge))
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)
    bar.setWidth(bar.width() * min(1, score / target))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)


def paint_title(
    painter: QPainter, rect: QRectF, theme: Theme, lines: tuple[str, str], unit: float, roomy: bool
) -> None:
    if roomy:
        upper = rect.adjusted(0, 0, 0, -rect.height() / 2)
        write(painter, upper, lines[0], 15 * unit, theme.ink, RIGHT, bold=True)
        lower = upper.translated(0, upper.height())
        write(painter, lower, lines[1], 13 * unit, theme.soft_ink, RIGHT)
    else:
        text = " · ".join(filter(None, lines))
        write(painter, rect.adjusted(4, 0, 0, 0), text, 14 * unit, theme.soft_ink, LEFT)


def paint_count(
    painter: QPainter, rect: QRectF, theme: Theme, text: str, scores: bool, label: str
) -> None:
    """A roomy one has a label above its sum."""
    height = rect.height()
    radius = height * 0.26 if label else height / 2 - 1
    paint_slab(painter, rect, theme, radius, theme.accent if scores else None)
    inner = rect.adjusted(radius * 0.8, 0, -radius * 0.8, 0)
    if label:
        above = inner.adjusted(0, height * 0.08, 0, -height * 0.6)
        write(painter, above, label, height * 0.24, theme.soft_ink)
        inner.adjust(0, height * 0.36, 0, -height * 0.06)
    size = max(12, inner.height() * 0.68)
    write(painter, inner, text, size, theme.accent if scores else theme.ink, bold=True)


def paint_message(
    painter: QPainter, rect: QRectF, theme: Theme, news: str, prompt: str, colour: str, unit: float
) -> None:
    split = rect.height() * (0.56 if rect.height() < 56 * unit else 0.64)
    if not prompt:
        write(painter, rect, news, 17 * unit, colour, bold=True, wrap=True)
    elif not news:
        write(painter, rect, prompt, 17 * unit, theme.ink, wrap=True)
    else:
        above = rect.adjusted(0, 0, 0, split - rect.height())
        write(painter, above, news, 17 * unit, colour, _ON_BASELINE, bold=True, wrap=True)
        write(painter, rect.adjusted(0, split, 0, 0), prompt, 14.5 * unit, theme.soft_ink)


def paint_badge(painter: QPainter, rect: QRectF, theme: Theme, text: str) -> None:
    paint_slab(painter, rect, theme, rect.height() / 2 - 1)
    write(painter, rect, text, rect.height() * 0.52, theme.ink, bold=True)


def paint_tray(
    painter: QPainter, rect: QRectF, theme: Theme, label: str, outline: str | None, unit: float
) -> None:
    """The boneyard's tray; its tiles lie on top."""
    paint_slab(painter, rect, theme, 12 * unit, outline)
    strip = rect.adjusted(4, rect.height() * (0.8 if rect.height() > 90 * unit else 0.74), -4, -2)
    write(painter, strip, label, 13 * unit, outline or theme.soft_ink, bold=bool(outline))


def paint_button(
    painter: QPainter, rect: QRectF, theme: Theme, label: str, selected: bool, hovered: bool
) -> None:
    radius = rect.height() * 0.26
    if selected:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent).lighter(112 if hovered else 100))
        painter.drawRoundedRect(rect, radius, radius)
    else:
        paint_slab(painter, rect, theme, radius, theme.soft_ink if hovered else None)
    colour = theme.on_accent if selected else theme.ink
    size = max(12, rect.height() * 0.39)
    write(painter, rect.adjusted(6, 0, -6, 0), label, size, colour, bold=True)


def paint_marker(
    painter: QPainter, rect: QRectF, theme: Theme, number: int, lit: str | None
) -> None:
    """An open end, with the number that it takes."""
    size = rect.width()
    width = max(1.5, size * 0.055) if lit else max(1.0, size * 0.025)
    radius = (size * 0.42 if lit else max(size * 0.33, min(size / 2, 8))) - width / 2
    colour = QColor(lit or theme.soft_ink)
    if not lit and not theme.flat:
        colour.setAlpha(120)
    painter.setPen(QPen(colour, width))
    painter.setBrush(QColor(theme.plate) if lit else Qt.BrushStyle.NoBrush)
    painter.drawEllipse(rect.center(), radius, radius)
    text_size = size * (0.48 if lit else 0.38)
    write(painter, rect, str(number), text_size, lit or theme.soft_ink, bold=bool(lit))


def paint_points(painter: QPainter, rect: QRectF, theme: Theme, points: int, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    write(painter, rect, f"+{points}", rect.height() * 0.62, theme.on_accent, bold=True)
