"""Paint tiles, once for each size in device pixels. The light always comes from above."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from dominoes.model.play.tiles import Tile
from dominoes.model.preferences import Faces
from dominoes.view.palette import mixed, tinted
from dominoes.view.theme import Look, Theme

CORNER = 0.15  # Sizes here are in halves.
THICKNESS = 0.065
SHADOW_HALF, SHADOW_BLUR = 32, 9  # Pixels of the one shadow that every tile scales.
_PIP_SPREAD = 0.245
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_FOUR_ROWS = (-1.15, -0.385, 0.385, 1.15)
_EIGHT_IN_COLUMNS = tuple((across, along) for across in (-1, 1) for along in _FOUR_ROWS)
# For an upright tile: across, then along.
_PIPS: tuple[tuple[tuple[float, float], ...], ...] = (
    (),
    ((0, 0),),
    ((1, -1), (-1, 1)),
    ((1, -1), (0, 0), (-1, 1)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    _SIX,
    (*_SIX, (0, 0)),
    (*_SIX, (0, -1), (0, 1)),
    (*_SIX, (0, -1), (0, 0), (0, 1)),
    (*_EIGHT_IN_COLUMNS, (0, -1.15), (0, 1.15)),
    (*_EIGHT_IN_COLUMNS, (0, -1.15), (0, 0), (0, 1.15)),
    (*_EIGHT_IN_COLUMNS, *((0, along) for along in _FOUR_ROWS)),
)
_MOST_LARGE_PIPS = 9


def tile_pixmap(
    tile: Tile | None, angle: int, half: float, look: Look, bare: tuple[int, ...] = ()
) -> QPixmap:
    """The tile, or a back for None. At angle 0 its high half is at the left, at 90 on top.

    `bare` names halves to leave empty: -1 for the left or upper one, and 1 for the other.
    """
    size = max(2, round(half * look.pixel_ratio))
    key = f"{tile}/{angle}/{size}/{bare}/{hash(look)}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    upright = angle % 180 == 90
    width, height = (1, 2) if upright else (2, 1)
    pixmap = QPixmap(width * size, height * size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size, size)
        gap = max(0.012, 0.5 / size)
        body = QRectF(gap, gap, width - 2 * gap, height - 2 * gap)
        top = _paint_body(painter, body, look.theme, face_up=tile is not None)
        if tile is None:
            _paint_back(painter, top, look.theme, size)
        else:
            numbers = (tile.high, tile.low) if angle % 360 < 180 else (tile.low, tile.high)
            _paint_face(painter, top, numbers, bare, look, size)
    pixmap.setDevicePixelRatio(look.pixel_ratio)
    QPixmapCache.insert(key, pixmap)
    return pixmap


def shadow_pixmap() -> QPixmap:
    """The soft shadow of a tile at angle 0."""
    pixmap = QPixmap()
    if QPixmapCache.find("shadow", pixmap):
        return pixmap
    pixmap = QPixmap(2 * (SHADOW_HALF + SHADOW_BLUR), SHADOW_HALF + 2 * SHADOW_BLUR)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for inset in range(SHADOW_BLUR + 3):
            painter.setBrush(QColor(0, 0, 0, 1 + inset * inset // 4))
            radius = SHADOW_BLUR + 5 - inset
            rect = QRectF(pixmap.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(rect, radius, radius)
    QPixmapCache.insert("shadow", pixmap)
    return pixmap


def _paint_body(painter: QPainter, body: QRectF, theme: Theme, *, face_up: bool) -> QRectF:
    light, dark = map(QColor, theme.face if face_up else theme.back)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.side) if face_up else dark.darker(165))
    painter.drawRoundedRect(body, CORNER, CORNER)
    top = body.adjusted(0, 0, 0, -THICKNESS)
    shading = QLinearGradient(top.topLeft(), top.bottomRight())
    shading.setStops([(0, light), (1, dark)])
    painter.setBrush(shading)
    painter.drawRoundedRect(top, CORNER, CORNER)
    if not theme.flat:
        bevel = QLinearGradient(top.topLeft(), top.bottomLeft())
        gloss = 230 if light.lightness() > 200 else 70
        bevel.setStops([(0, QColor(255, 255, 255, gloss)), (1, QColor(255, 255, 255, gloss // 5))])
        painter.setPen(QPen(bevel, 0.028))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inner = top.adjusted(0.016, 0.016, -0.016, -0.016)
        painter.drawRoundedRect(inner, CORNER - 0.016, CORNER - 0.016)
    return top


def _paint_back(painter: QPainter, top: QRectF, theme: Theme, size: int) -> None:
    emblem = tinted(theme.emblem, 255 if theme.flat else 150)
    painter.setPen(QPen(emblem, max(0.022, 0.7 / size)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(top.adjusted(0.13, 0.13, -0.13, -0.13), 0.06, 0.06)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.emblem))
    across, down = top.width() * 0.14, top.height() * 0.14
    points = (-across, 0), (0, -down), (across, 0), (0, down)
    painter.drawPolygon(QPolygonF([top.center() + QPointF(*point) for point in points]))


def _paint_face(
    painter: QPainter,
    top: QRectF,
    numbers: tuple[int, int],
    bare: tuple[int, ...],
    look: Look,
    size: int,
) -> None:
    theme, centre = look.theme, top.center()
    upright = top.height() > top.width()
    along, across = (QPointF(0, 1), QPointF(1, 0)) if upright else (QPointF(1, 0), QPointF(0, -1))
    groove = tinted(theme.pip, 255 if theme.flat else 120)
    painter.setPen(QPen(groove, max(0.03, 1 / size), c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(centre - across * 0.35, centre + across * 0.35)
    painter.setPen(Qt.PenStyle.NoPen)
    if size >= 26 and not theme.flat:
        _paint_stud(painter, centre, 0.052, QColor("#fff0b8"), QColor("#a87b24"))
    reach = max(top.width(), top.height()) / 4
    for side, number in zip((-1, 1), numbers, strict=True):
        if side in bare:
            continue
        middle = centre + along * (side * reach)
        coloured = look.large_set or look.faces is Faces.COLOURED_PIPS
        colour = QColor(theme.number_colour(number) if coloured else theme.pip)
        if look.faces is Faces.NUMERALS:
            painter.fillPath(text_outline(str(number), 0.76, 0.62).translated(middle), colour)
            continue
        radius = (0.1 if size < 22 else 0.094) * (1 if number <= _MOST_LARGE_PIPS else 0.85)
        glint = colour if theme.flat or size < 22 else mixed(colour, QColor(theme.face[0]), 0.35)
        for x, y in _PIPS[number]:
            spot = middle + (across * x + along * y) * _PIP_SPREAD
            _paint_stud(painter, spot, radius, glint, colour, sunk=True)


def _paint_stud(
    painter: QPainter, at: QPointF, radius: float, lit: QColor, base: QColor, sunk: bool = False
) -> None:
    """Paint a dome, which is lit on its upper side, or a `sunk` hollow, lit on its lower."""
    shading = QRadialGradient(at + QPointF(0.3, 0.5) * (radius if sunk else -radius), radius)
    shading.setStops([(0, lit), (1, base)])
    painter.setBrush(shading)
    painter.drawEllipse(at, radius, radius)


@cache
def text_outline(text: str, width: float, height: float) -> QPainterPath:
    """Bold text as a shape centred on the origin, as large as fits that size."""
    font = QFont()
    font.setBold(True)
    font.setPixelSize(100)
    outline = QPainterPath()
    outline.addText(0, 0, font, text)
    box = outline.boundingRect()
    scale = min(height / max(box.height(), 1), width / max(box.width(), 1))
    return QTransform.fromScale(scale, scale).map(outline.translated(-box.center()))
