"""Results and level over time. The pointer or the arrow keys pick a period to read out."""

import itertools
import math

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen

from dominoes.model.history.tallies import Period, Tally
from dominoes.model.levels import Level
from dominoes.view.history import words
from dominoes.view.table.layout.measures import square
from dominoes.view.widgets.style import GAP, current_theme, faded
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Heading, Text, announce, translated

_MARGIN = GAP + 2
_PLOT_LINES = 9


class Chart(Card):
    """Axes and the choice of a period. A subclass says what is plotted."""

    def __init__(self) -> None:
        self._title, self._caption = Heading(), Text(quiet=True)
        super().__init__(self._title, self._caption)
        self._periods: tuple[Period, ...] = ()
        self._picked: int | None = None
        self.column.setSpacing(2)
        self.column.addSpacing(self.fontMetrics().height() * _PLOT_LINES)
        self.column.addStretch(1)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(
            QCoreApplication.translate("Chart", "The left and right arrow keys read each period.")
        )

    @property
    def caption(self) -> str:
        return self._caption.text()

    def show_periods(self, periods: tuple[Period, ...]) -> None:
        self._periods = periods
        self._pick(None)

    def _name(self, title: str) -> None:
        self._title.setText(title)
        self.setAccessibleName(title)

    def _explanation(self) -> str:
        raise NotImplementedError

    def _reading(self, tally: Tally) -> str:
        raise NotImplementedError

    def _ticks(self) -> dict[float, str]:
        """The values that get a line, lowest first."""
        raise NotImplementedError

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def _area(self) -> QRectF:
        line = self._caption.fontMetrics()
        left = _MARGIN + max(map(line.horizontalAdvance, self._ticks().values())) + 6
        top = self._caption.geometry().bottom() + line.height()
        corner = QPointF(self.width() - _MARGIN, self.height() - line.height() - _MARGIN)
        return QRectF(QPointF(left, top), corner)

    def _period_box(self, area: QRectF, place: int) -> QRectF:
        width = area.width() / len(self._periods)
        return QRectF(area.left() + place * width, area.top(), width, area.height())

    def _y(self, area: QRectF, value: float) -> float:
        low, *_, high = self._ticks()
        return area.bottom() - area.height() * (value - low) / (high - low)

    def _pick(self, place: int | None) -> None:
        self._picked = place
        if place is None:
            self._caption.setText(self._explanation())
        else:
            period = self._periods[place]
            self._caption.setText(f"{words.period_name(period)}: {self._reading(period.tally)}")
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        place = math.floor((event.position().x() - area.left()) / area.width() * len(self._periods))
        self._pick(place if 0 <= place < len(self._periods) else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = len(self._periods) - 1
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right) or last < 0:
            super().keyPressEvent(event)
            return
        step = 1 if event.key() == Qt.Key.Key_Right else -1
        self._pick(last if self._picked is None else min(max(self._picked + step, 0), last))
        announce(self, self.caption)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._periods:
            return
        area, theme = self._area(), current_theme()
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # As time runs here.
            if self._picked is not None:
                painter.fillRect(self._period_box(area, self._picked), faded(theme.ink, 0.1))
            for value, label in self._ticks().items():
                y = round(self._y(area, value))
                painter.setPen(faded(theme.ink, 0.16))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(theme.soft_ink))
                beside = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(0, y - 40, area.left() - 6, 80), beside, label)
            self._draw_dates(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._plot(painter, area)

    def _draw_dates(self, painter: QPainter, area: QRectF) -> None:
        labels = [words.period_tick(period) for period in self._periods]
        widest = max(map(painter.fontMetrics().horizontalAdvance, labels))
        every = math.ceil((widest * 1.5 + 8) / self._period_box(area, 0).width())
        for place in range(len(labels) - 1, -1, -max(every, 1)):
            left = min(
                self._period_box(area, place).center().x() - widest / 2, self.width() - widest - 6
            )
            if left < 0:
                break
            box = QRectF(left - 2, area.bottom() + 4, widest + 4, 80)
            painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, labels[place])


class ResultsChart(Chart):
    def __init__(self) -> None:
        super().__init__()
        self._name(self.tr("Results over time"))

    def _explanation(self) -> str:
        if any(period.tally.played for period in self._periods):
            return self.tr("Wins are solid, losses hollow")
        return self.tr("No match finished in this period")

    def _reading(self, tally: Tally) -> str:
        if not tally.played:
            return self.tr("no matches")
        text = self.tr("won {count} ({share})")
        return text.format(count=words.won_of_played(tally), share=words.share_won(tally))

    def _ticks(self) -> dict[float, str]:
        most = max((period.tally.played for period in self._periods), default=0)
        steps = (lead * 10**power for power in itertools.count() for lead in (1, 2, 5))
        step = next(step for step in steps if step * 4 >= most)
        return {n * step: words.number(n * step) for n in range(max(-(-most // step), 2) + 1)}

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        theme = current_theme()
        for place, (_, _, tally) in enumerate(self._periods):
            column = self._period_box(area, place)
            width = min(column.width() * 0.66, 34)
            left = column.center().x() - width / 2
            top, middle = self._y(area, tally.played), self._y(area, tally.won)
            if tally.lost:
                painter.setPen(QColor(theme.soft_ink))
                painter.setBrush(faded(theme.ink, 0.06))
                lost = QRectF(left, top, width, middle - top)
                painter.drawRoundedRect(lost.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2)
            if tally.won:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.accent))
                painter.drawRoundedRect(QRectF(left, middle, width, area.bottom() - middle), 2, 2)


class LevelChart(Chart):
    def __init__(self) -> None:
        super().__init__()
        self._name(self.tr("Playing level over time"))

    def _heights(self) -> dict[int, int]:
        levels = enumerate(period.tally.level for period in self._periods)
        return {place: list(Level).index(level) for place, level in levels if level}

    def _explanation(self) -> str:
        if self._heights():
            return self.tr("The level that you played like, in reviewed matches")
        return self.tr("Finish a few matches to see yours here")

    def _reading(self, tally: Tally) -> str:
        if tally.level is None:
            return self.tr("too few reviewed moves to tell")
        return self.tr("you played like {level}").format(level=translated(tally.level.label))

    def _ticks(self) -> dict[float, str]:
        return {height: translated(level.label) for height, level in enumerate(Level)}

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        theme = current_theme()
        points = [
            QPointF(self._period_box(area, place).center().x(), self._y(area, height))
            for place, height in self._heights().items()
        ]
        if not points:
            return
        under = QPainterPath(QPointF(points[0].x(), area.bottom()))
        for point in (*points, QPointF(points[-1].x(), area.bottom())):
            under.lineTo(point)
        painter.fillPath(under, faded(theme.rival, 0.14))
        painter.setPen(QPen(QColor(theme.rival), 2))
        painter.drawPolyline(points)
        painter.setBrush(QColor(theme.rival))
        for point in points:
            painter.drawEllipse(square(point, 5.5))
