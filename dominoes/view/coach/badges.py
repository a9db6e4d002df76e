"""A grade's colour and sign. The sign tells the grades apart without the colour."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from dominoes.model.coach.grades import Grade
from dominoes.view.table.paint.tile_art import text_outline
from dominoes.view.widgets.style import round_pen

_ICON_SIZE = 72
_SCALE = 1.3
# Each carries a white sign, and shows on a light and on a dark ground.
_COLOURS = {
    Grade.BEST: "#1f8a55",
    Grade.GOOD: "#5f8672",
    Grade.UNCLEAR: "#737a84",
    Grade.INACCURACY: "#2f7fc4",
    Grade.MISTAKE: "#c06f00",
    Grade.BLUNDER: "#d03b32",
}
_SIGNS = {Grade.UNCLEAR: "~", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
_TICK = (QPointF(-0.2, 0.02), QPointF(-0.06, 0.17), QPointF(0.21, -0.15))


class GradeBadge(QWidget):
    """A grade's disc, `scale` times as tall as a line of text. Without a grade it is hidden."""

    def __init__(self, scale: float = _SCALE, *, keeps_room: bool = False) -> None:
        super().__init__()
        self._grade: Grade | None = None
        self._scale = scale
        policy = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(keeps_room)
        self.setSizePolicy(policy)
        self.hide()

    def show_grade(self, grade: Grade | None) -> None:
        self._grade = grade
        self.setVisible(grade is not None)
        self.update()

    def sizeHint(self) -> QSize:
        return badge_size(self, self._scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._grade:
            with QPainter(self) as painter:
                paint_badge(painter, QRectF(self.rect()).center(), self.width(), self._grade)


def badge_size(widget: QWidget, scale: float = _SCALE) -> QSize:
    side = round(scale * widget.fontMetrics().height())
    return QSize(side, side)


def paint_badge(painter: QPainter, centre: QPointF, size: float, grade: Grade) -> None:
    white = QColor("white")
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(size, size)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_COLOURS[grade]))
    painter.drawEllipse(QRectF(-0.5, -0.5, 1, 1))
    if grade is Grade.GOOD:
        painter.setPen(round_pen(white, 0.11))
        painter.drawPolyline(_TICK)
    elif grade is Grade.BEST:
        painter.fillPath(_star(), white)
    else:
        painter.fillPath(text_outline(_SIGNS[grade], 0.66, 0.56), white)
    painter.restore()


def badge(grade: Grade | None) -> QIcon:
    """A grade as an icon. Without a grade it is a blank of the same size, so that texts line up."""
    pixmap = QPixmap(_ICON_SIZE, _ICON_SIZE)
    pixmap.fill(Qt.GlobalColor.transparent)
    if grade:
        with QPainter(pixmap) as painter:
            paint_badge(painter, QRectF(pixmap.rect()).center(), pixmap.width(), grade)
    result = QIcon(pixmap)
    result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result


def _star() -> QPainterPath:
    tips = (
        QTransform().rotate(36 * n).map(QPointF(0, -0.15 if n % 2 else -0.35)) for n in range(10)
    )
    path = QPainterPath()
    path.addPolygon(list(tips))
    return path
