"""The marks of a match (won, lost, unfinished, helped) and of a puzzle. Each has its own shape."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dominoes.view.widgets.style import current_theme, round_pen
from dominoes.viewdata.history import MatchState

Painting = Callable[[QPainter, QRectF], None]
_STROKES = {
    MatchState.WON: (((0.29, 0.52), (0.44, 0.67), (0.71, 0.36)),),
    MatchState.LOST: (((0.34, 0.34), (0.66, 0.66)), ((0.66, 0.34), (0.34, 0.66))),
    MatchState.UNFINISHED: (((0.39, 0.34), (0.39, 0.66)), ((0.61, 0.34), (0.61, 0.66))),
}
_SPARK = ((0, -1), (0.3, -0.3), (1, 0), (0.3, 0.3), (0, 1), (-0.3, 0.3), (-1, 0), (-0.3, -0.3))


def colour_of(state: MatchState) -> QColor:
    theme = current_theme()
    return QColor(
        {MatchState.WON: theme.hint, MatchState.LOST: theme.fault}.get(state, theme.soft_ink)
    )


def paint_mark(painter: QPainter, box: QRectF, state: MatchState, *, filled: bool = True) -> None:
    """Paint a disc with a tick, a cross or a pause sign."""
    colour, side = colour_of(state), box.width()
    painter.setPen(QPen(colour, 1.2))
    painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box.adjusted(0.6, 0.6, -0.6, -0.6))
    painter.setPen(round_pen(QColor(current_theme().on_accent) if filled else colour, side * 0.11))
    for stroke in _STROKES[state]:
        painter.drawPolyline([box.topLeft() + QPointF(x, y) * side for x, y in stroke])


def paint_spark(painter: QPainter, box: QRectF) -> None:
    """Paint the mark of a helped match."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(current_theme().rival))
    painter.drawPolygon([box.center() + QPointF(x, y) * box.width() / 2 for x, y in _SPARK])


def paint_diamond(painter: QPainter, box: QRectF, *, filled: bool = True) -> None:
    """Paint the mark of a solved puzzle."""
    colour = QColor(current_theme().accent)
    painter.setPen(QPen(colour, 1.2))
    painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon([box.center() + QPointF(x, y) * box.width() * 0.42 for x, y in _SPARK[::2]])


class Mark(QWidget):
    """The mark of a state, or the one that a function paints, `lines` lines of text tall."""

    def __init__(self, state: MatchState | Painting, lines: float = 1.1) -> None:
        super().__init__()
        self.state = state
        side = round(self.fontMetrics().height() * lines)
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if isinstance(self.state, MatchState):
                paint_mark(painter, QRectF(self.rect()), self.state)
            else:
                self.state(painter, QRectF(self.rect()))
