"""Write plain text that fits its box, no smaller than the system's font where the box allows."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
LEGIBLE, SMALLEST_TEXT = 10, 8  # In pixels.
_WRAP = int(Qt.TextFlag.TextWordWrap)
_LEAST_SHARE = 0.75
_LEADING = 0.15  # The share of a font's size that may stick out of the box, being blank.


def system_text_size() -> int:
    return QFontInfo(QFont()).pixelSize()


def font_of(pixels: float, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def text_width(text: str, pixels: float, bold: bool = False) -> float:
    return QFontMetricsF(font_of(pixels, bold)).horizontalAdvance(text)


def wrapped(text: str, width: float, pixels: float, bold: bool = False) -> QRectF:
    """The box that the text fills. A word that is too long makes it wider."""
    return QFontMetricsF(font_of(pixels, bold)).boundingRect(QRectF(0, 0, width, 1e4), _WRAP, text)


def fitting_size(rect: QRectF, text: str, size: float, bold: bool = False) -> int | None:
    """The largest size up to `size` at which the text fits, or None if no legible one does."""
    return _fitting_size(rect.width(), rect.height(), text, round(size), bold, QFont().key())


@lru_cache(maxsize=256)
def _fitting_size(
    width: float, height: float, text: str, size: int, bold: bool, _font_key: str
) -> int | None:
    for pixels in range(max(min(size, int(height)), SMALLEST_TEXT), SMALLEST_TEXT - 1, -1):
        needed = wrapped(text, width, pixels, bold)
        if needed.width() <= width and needed.height() <= height + pixels * _LEADING:
            return pixels
    return None


def one_line_size(
    width: float, text: str, size: float, bold: bool = False, *, least: float = 0
) -> float:
    """A little smaller than `size`, or as small as `least`, if that keeps the text on one line."""
    sizes = range(round(size), round(least or size * _LEAST_SHARE) - 1, -1)
    return next((pixels for pixels in sizes if text_width(text, pixels, bold) < width), size)


def fitting_parts(width: float, text: str, bold: bool = False, *, keep_last: bool = False) -> str:
    """Of "Jack · Medium", only as many parts as can be read on one line."""
    parts = text.split(" · ")
    while len(parts) > 1 and text_width(" · ".join(parts), LEGIBLE, bold) >= width:
        parts.pop(0 if keep_last else -1)
    return " · ".join(parts)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    exact: bool = False,
) -> None:
    """Write the text, wrapped and made smaller until it fits, and at last cut short.

    An `exact` size is not raised to the system's: it matches a neighbour's, or a picture.
    """
    if not text:
        return
    pixels = fitting_size(rect, text, size if exact else max(size, system_text_size()), bold)
    font = font_of(pixels or SMALLEST_TEXT, bold)
    if pixels is None:
        metrics = QFontMetricsF(font)
        lines = rect.height() // metrics.height() if " " in text else 1
        room = rect.width() * max(1, 0.8 * lines)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, int(align) | _WRAP | int(Qt.TextFlag.TextDontClip), text)
