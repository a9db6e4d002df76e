"""Your chance of winning over the match. A click or a drag goes to that move."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dominoes.model.coach.grades import Grade
from dominoes.view.coach.badges import paint_badge
from dominoes.view.theme import Theme
from dominoes.view.widgets.rows import Paragraph
from dominoes.view.widgets.style import current_theme, faded, round_pen
from dominoes.view.widgets.text import percent
from dominoes.viewdata.review import ChartPoint, Place

_PULL = 9  # A click this near a fault's badge means that fault.
_BADGE = 13
_BADGE_ROOM = 18  # Between the middles of two, of which one may be the larger, current one.
_LABEL_GAP = 6
_LINES = 7  # The height under the title, in lines of text.


class ChanceChart(QWidget):
    chosen = Signal(Place)
    fault_chosen = Signal(Place)
    released = Signal()  # The click or the drag is over.

    def __init__(self, sides: int) -> None:
        super().__init__()
        self._even = 1 / sides
        self.points: Sequence[ChartPoint] = ()
        self._current = 0
        self._hovered: int | None = None
        self._title = Paragraph(quiet=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, _LINES * self.fontMetrics().height())
        column.addWidget(self._title, alignment=Qt.AlignmentFlag.AlignTop)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Your chance of winning over the match"))

    def show_points(self, points: Sequence[ChartPoint], current: Place) -> None:
        self.points = points
        self._current = [point.place for point in points].index(current)
        self._hovered = None
        if any(point.open_chance is not None for point in points):
            self._title.show_text(self.tr("Your chance of winning. Dotted: with every hand known."))
        else:
            self._title.show_text(self.tr("Your chance of winning, by what you could see"))
        self.update()

    def spot(self, index: int) -> QPointF:
        area, chance = self.area(), self.points[index].chance
        return QPointF(
            self._x(area, index), self._y(area, self._even if chance is None else chance)
        )

    def badges(self) -> dict[int, QPointF]:
        """Where each fault's badge is. Of a crowd, the current fault has one, or else the worst."""
        grades = list(Grade)
        faults = {i: grades.index(each.fault) for i, each in enumerate(self.points) if each.fault}
        placed: dict[int, QPointF] = {}
        for index in sorted(faults, key=lambda i: (i == self._current, faults[i]), reverse=True):
            spot = self.spot(index)
            if all(abs(spot.x() - other.x()) >= _BADGE_ROOM for other in placed.values()):
                placed[index] = spot
        return placed

    def round_labels(self) -> dict[str, QRectF]:
        """The rounds' numbers, as many as have room. "Round" is added if it fits in every one."""
        area, metrics = self.area(), self.fontMetrics()
        spans = {n: [self._x(area, i) for i in ends] for n, ends in self._rounds().items()}
        name = self.tr("Round {number}")
        for number, (left, right) in spans.items():
            if metrics.horizontalAdvance(name.format(number=number)) + _LABEL_GAP > right - left:
                name = "{number}"
        labels, taken = {}, 0.0
        for number, (left, right) in spans.items():
            text = name.format(number=number)
            width = metrics.horizontalAdvance(text) + _LABEL_GAP
            box = QRectF((left + right - width) / 2, area.bottom() + 7, width, metrics.height())
            if taken <= box.left() and box.right() <= self.width():
                labels[text], taken = box, box.right()
        return labels

    def area(self) -> QRectF:
        """Where the curves are drawn. The title and the labels lie outside."""
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance(percent(1)) + 8
        top = self._title.geometry().bottom() + metrics.height() / 2 + 6
        return QRectF(self.rect()).adjusted(left, top, -_BADGE / 2, -metrics.height() - 7)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.points or event.button() != Qt.MouseButton.LeftButton:
            return
        at = event.position()
        distances = {index: (spot - at).manhattanLength() for index, spot in self.badges().items()}
        if distances and min(distances.values()) <= _PULL:
            self.fault_chosen.emit(self.points[min(distances, key=distances.__getitem__)].place)
        else:
            self.chosen.emit(self.points[self._index_at(at)].place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.points:
            return
        self._hovered = self._index_at(event.position())
        self.update()
        dragged = event.buttons() & Qt.MouseButton.LeftButton
        badge = self.badges().get(self._current)
        on_fault = badge is not None and (badge - event.position()).manhattanLength() <= 2 * _PULL
        if dragged and not on_fault:  # A shaky click must not give the answer away.
            self.chosen.emit(self.points[self._hovered].place)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        theme, area = current_theme(), self.area()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_scale(painter, area, theme)
            self._paint_rounds(painter, area, theme)
            if self._hovered is not None:
                self._paint_rule(painter, area, self._hovered, QPen(QColor(theme.soft_ink), 1))
            self._paint_rule(painter, area, self._current, QPen(QColor(theme.accent), 1.5))
            self._paint_curves(painter, area, theme)  # Over the rules, which would hide a dip.
            self._paint_faults(painter, theme)

    def _x(self, area: QRectF, index: int) -> float:
        return area.left() + area.width() * index / max(len(self.points) - 1, 1)

    def _y(self, area: QRectF, chance: float) -> float:
        return area.bottom() - area.height() * chance

    def _index_at(self, at: QPointF) -> int:
        area, last = self.area(), len(self.points) - 1
        return max(0, min(round((at.x() - area.left()) / area.width() * last), last))

    def _paint_rule(self, painter: QPainter, area: QRectF, index: int, pen: QPen) -> None:
        x = self._x(area, index)
        painter.setPen(pen)
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))

    def _paint_scale(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        height = painter.fontMetrics().height()
        align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for chance in (0, self._even, 1):
            y = self._y(area, chance)
            painter.setPen(QPen(QColor(theme.edge), 1))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(theme.soft_ink))
            box = QRectF(0, y - height / 2, area.left() - 6, height)
            if chance or self._even * area.height() >= height:  # Or the two would overlap.
                painter.drawText(box, align, percent(chance))

    def _paint_rounds(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        for start, _ in self._rounds().values():
            self._paint_rule(painter, area, start, QPen(QColor(theme.edge), 1))
        painter.setPen(QColor(theme.soft_ink))
        for text, box in self.round_labels().items():
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _rounds(self) -> dict[int, tuple[int, int]]:
        """The points between which each round lies."""
        start, rounds = 0, {}
        for number, moments in groupby(point.place.round_number for point in self.points):
            end = start + len(list(moments))
            rounds[number], start = (start, min(end, len(self.points) - 1)), end
        return rounds

    def _curve(self, area: QRectF, chances: Sequence[float | None]) -> list[QPointF]:
        return [
            QPointF(self._x(area, index), self._y(area, chance))
            for index, chance in enumerate(chances)
            if chance is not None
        ]

    def _paint_curves(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        seen = self._curve(area, [point.chance for point in self.points])
        if not seen:
            return
        middle = self._y(area, self._even)
        shape = QPolygonF([QPointF(seen[0].x(), middle), *seen, QPointF(seen[-1].x(), middle)])
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, edge in ((theme.accent, area.top()), (theme.rival, area.bottom())):
            painter.setClipRect(
                QRectF(area.left(), middle, area.width(), edge - middle).normalized()
            )
            painter.setBrush(faded(colour, 0.4))
            painter.drawPolygon(shape)
        painter.setClipping(False)
        painter.setPen(QPen(QColor(theme.hint), 1.5, Qt.PenStyle.DotLine))
        painter.drawPolyline(self._curve(area, [point.open_chance for point in self.points]))
        painter.setPen(round_pen(QColor(theme.ink), 1.5))
        painter.drawPolyline(seen)

    def _paint_faults(self, painter: QPainter, theme: Theme) -> None:
        painter.setPen(QPen(QColor(theme.on_accent), 1.5))
        painter.setBrush(QColor(theme.accent))
        if self.points[self._current].chance is not None:
            painter.drawEllipse(self.spot(self._current), 4.5, 4.5)
        for index, at in self.badges().items():
            if grade := self.points[index].fault:
                paint_badge(painter, at, _BADGE + 5 * (index == self._current), grade)
