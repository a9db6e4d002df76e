"""Your chance of winning over the match. A click or a drag goes to that move."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from dominoes.model.coach.values import Row
from dominoes.view.coach.badges import paint_badge
from dominoes.view.history.cards import Card
from dominoes.view.history.look import Colours, colours, round_pen, scaled_font

_PULL = 9  # A click this near a fault's badge means that fault.
_ROOMY = 90  # From this height on, the chart has labels.


class ChanceChart(Card):
    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows: Sequence[Row] = ()
        self._current = 0
        self._hovered: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Your chance of winning over the match"))

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self.update()

    def show_current(self, row: int) -> None:
        self._current = row
        self.setAccessibleDescription(self._rows[row].spoken)
        self.update()

    def point(self, row: int, chance: float | None = None) -> QPointF:
        area = self._area()
        chance = self._rows[row].chance if chance is None else chance
        x = area.left() + area.width() * row / max(len(self._rows) - 1, 1)
        return QPointF(x, area.bottom() - area.height() * (0.5 if chance is None else chance))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._rows and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self._row_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._rows:
            return
        row = self._row_at(event.position())
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.chosen.emit(row)
        if row != self._hovered:
            self._hovered = row
            text = self._rows[row].spoken.replace(". ", "\n")
            QToolTip.showText(event.globalPosition().toPoint(), text, self)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._rows:
            return
        tones = colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled_font(self.font(), 0.82))
            self._paint_grid(painter, tones)
            self._paint_curves(painter, tones)
            if self.height() >= _ROOMY:
                self._paint_legend(painter, tones)
            if self._hovered is not None:
                self._paint_rule(painter, self._hovered, QPen(tones.quiet, 1))
            self._paint_rule(painter, self._current, QPen(tones.coach, 2))
            self._paint_faults(painter, tones)

    def _area(self) -> QRectF:
        if self.height() < _ROOMY:
            return QRectF(self.rect()).adjusted(10, 7, -10, -7)
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance("100%") + 8
        return QRectF(self.rect()).adjusted(left, 11, -12, -metrics.height() - 9)

    def _faults(self) -> list[int]:
        return [place for place, row in enumerate(self._rows) if row.notable]

    def _row_at(self, at: QPointF) -> int:
        distances = {row: (self.point(row) - at).manhattanLength() for row in self._faults()}
        if distances and min(distances.values()) <= _PULL:
            return min(distances, key=lambda row: distances[row])
        area, last = self._area(), len(self._rows) - 1
        return max(0, min(round((at.x() - area.left()) / area.width() * last), last))

    def _paint_rule(self, painter: QPainter, row: int, pen: QPen) -> None:
        area, x = self._area(), self.point(row).x()
        painter.setPen(pen)
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))

    def _paint_grid(self, painter: QPainter, tones: Colours) -> None:
        area, roomy, metrics = self._area(), self.height() >= _ROOMY, painter.fontMetrics()
        for chance in (0, 0.5, 1):
            y = area.bottom() - area.height() * chance
            painter.setPen(QPen(tones.line, 1))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            if roomy:
                painter.setPen(tones.quiet)
                align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(0, y - 12, area.left() - 6, 24), align, f"{chance:.0%}")
        starts = [place for place, row in enumerate(self._rows) if row.starts_round]
        for number, (start, end) in enumerate(
            zip(starts, [*starts[1:], len(self._rows) - 1], strict=True), 1
        ):
            self._paint_rule(painter, start, QPen(tones.line, 1))
            left, right = self.point(start).x(), self.point(end).x()
            names = self._rows[start].what, str(number)
            name = next((n for n in names if metrics.horizontalAdvance(n) + 4 < right - left), "")
            if roomy:
                painter.setPen(tones.quiet)
                box = QRectF(left, area.bottom() + 7, right - left, metrics.height())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_legend(self, painter: QPainter, tones: Colours) -> None:
        """At the left, where every match begins at 50%."""
        box, align = self._area().adjusted(6, 1, 0, -1), Qt.AlignmentFlag
        painter.save()
        painter.setBackground(tones.card)
        painter.setBackgroundMode(Qt.BGMode.OpaqueMode)  # The curve may run through them.
        painter.setPen(tones.quiet)
        painter.drawText(box, align.AlignTop, self.tr("Your chance of winning"))
        if self._rows[0].open_chance is not None:
            painter.setPen(tones.coach)
            painter.drawText(box, align.AlignBottom, self.tr("Dotted: given both hands"))
        painter.restore()

    def _paint_curves(self, painter: QPainter, tones: Colours) -> None:
        rows, area = list(enumerate(self._rows)), self._area()
        seen = [self.point(place) for place, row in rows if row.chance is not None]
        if not seen:
            return
        middle = area.center().y()
        shape = QPolygonF([QPointF(seen[0].x(), middle), *seen, QPointF(seen[-1].x(), middle)])
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, top in ((tones.won, area.top()), (tones.lost, middle)):
            tint = QColor(colour)
            tint.setAlphaF(0.28)
            painter.setClipRect(QRectF(area.left(), top, area.width(), area.height() / 2))
            painter.setBrush(tint)
            painter.drawPolygon(shape)
        painter.setClipping(False)
        known = [self.point(p, row.open_chance) for p, row in rows if row.open_chance is not None]
        painter.setPen(QPen(tones.coach, 1.2, Qt.PenStyle.DotLine))
        painter.drawPolyline(known)
        painter.setPen(round_pen(tones.text, 1.5))
        painter.drawPolyline(seen)

    def _paint_faults(self, painter: QPainter, tones: Colours) -> None:
        size = 13 if self.height() >= _ROOMY else 8
        painter.setPen(QPen(tones.card, 1.5))
        painter.setBrush(tones.coach)
        if self._rows[self._current].chance is not None:
            painter.drawEllipse(self.point(self._current), 4.5, 4.5)
        for place in sorted(self._faults(), key=lambda place: place == self._current):
            if grade := self._rows[place].grade:
                paint_badge(painter, self.point(place), size + 5 * (place == self._current), grade)
