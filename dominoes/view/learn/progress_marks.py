"""A bar with one piece for each position of a lesson, which shows how it went."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dominoes.view.widgets.style import current_theme, faded
from dominoes.viewdata.learning import Attempt

_HEIGHT, _GAP = 7, 4


class ProgressMarks(QWidget):
    """Paints the pieces. A missed one is hollow, so that telling it needs no colour."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: Sequence[Attempt] = ()
        self.setFixedHeight(_HEIGHT)

    def show_marks(self, marks: Sequence[Attempt]) -> None:
        self.marks = marks
        self.setVisible(bool(marks))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        fills = {
            Attempt.OPEN: faded(theme.ink, 0.2),
            Attempt.CURRENT: QColor(theme.accent),
            Attempt.SOLVED: QColor(theme.hint),
            Attempt.MISSED: QColor(Qt.GlobalColor.transparent),
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, mark in enumerate(self.marks):
                gap = min(_GAP, self.width() / len(self.marks) / 4)
                step = (self.width() + gap) / len(self.marks)
                piece = QRectF(index * step, 0, step - gap, _HEIGHT).adjusted(0.7, 0.7, -0.7, -0.7)
                missed = mark is Attempt.MISSED
                painter.setPen(QPen(QColor(theme.fault), 1.4) if missed else Qt.PenStyle.NoPen)
                painter.setBrush(fills[mark])
                painter.drawRoundedRect(piece, _HEIGHT / 2, _HEIGHT / 2)
