"""A month of daily games. Each day is a real button, so a screen reader finds it by itself."""

from calendar import monthrange
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from dominoes.model.learn.puzzle_results import PuzzleResult, PuzzleResults
from dominoes.view.history import words
from dominoes.view.history.marks import colour_of, paint_diamond, paint_mark, paint_spark
from dominoes.view.table.layout.measures import square
from dominoes.view.widgets.scrolling import scroll_into_view
from dominoes.view.widgets.style import current_theme, faded, scaled_font
from dominoes.view.widgets.text import Text
from dominoes.viewdata.history import Calendar, DailyGame, MatchState

FIRST_DAY = date(2000, 1, 1)
_WEEKS, _DAYS = 6, 7
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_DAYS,
    Qt.Key.Key_Down: _DAYS,
}
_MONTH_STEPS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class DayCell(QAbstractButton):
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.day = FIRST_DAY
        self.game: DailyGame | None = None
        self.puzzle = PuzzleResult()
        self.is_today = self.is_selected = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        """Room for the number above its mark."""
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance("30") + 10, round(metrics.height() * 1.65) + 6)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The grid moves by dates; a button would move among its neighbours.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, game = current_theme(), self.game
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        strength = (0.17 if game else 0.06) + 0.08 * self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(faded(colour_of(game.state) if game else theme.ink, strength))
            ring = QPen(QColor(theme.ink if self.hasFocus() else theme.accent), 2)
            painter.setPen(ring if self.is_selected else Qt.PenStyle.NoPen)
            if self.isEnabled():
                painter.drawRoundedRect(box, 8, 8)
            self._paint_face(painter, box)

    def _paint_face(self, painter: QPainter, box: QRectF) -> None:
        theme, game, least = current_theme(), self.game, self.minimumSizeHint()
        room = min(box.height() / least.height(), box.width() / least.width())
        painter.setFont(scaled_font(min(max(room * 0.55, 1), 1.4), bold=self.is_today))
        ink = theme.accent if self.is_today else theme.ink
        painter.setPen(faded(ink, 1 if self.isEnabled() else 0.42))
        line = painter.fontMetrics().height()
        side = min(box.height() * 0.38, box.width() * 0.42, 28)
        top = box.center().y() - (line + side) / 2 - 1
        number = QRectF(box.left(), top, box.width(), line)
        aside = side * 0.3 if game and game.helped else 0
        mark = QPointF(box.center().x() - aside, top + line + side / 2)
        painter.drawText(number, Qt.AlignmentFlag.AlignCenter, words.number(self.day.day))
        if game:
            paint_mark(painter, square(mark, side), game.state, filled=game.on_time)
        elif self.is_today:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(square(mark, side * 0.4))
        if game and game.helped:
            paint_spark(painter, square(mark + QPointF(0.85, 0) * side, max(side * 0.6, 8)))
        if self.puzzle.solved:
            size = min(max(box.width() * 0.22, 8), 14)
            corner = box.topRight() + QPointF(-1, 1) * (size / 2 + 2)
            paint_diamond(painter, square(corner, size), filled=self.puzzle.on_time)


class MonthGrid(QWidget):
    selected = Signal()
    activated = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self.calendar = Calendar(today)
        self.puzzles = PuzzleResults()
        self.day = today
        self._first_weekday = QLocale().firstDayOfWeek().value  # Monday is 1.
        self._cells = [DayCell() for _ in range(_WEEKS * _DAYS)]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        self._weekdays = [Text(quiet=True, centred=True, wrap=False) for _ in range(_DAYS)]
        for column, weekday in enumerate(self._weekdays):
            weekday.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(weekday, 0, column)
            self._grid.setColumnStretch(column, 1)
        for place, cell in enumerate(self._cells):
            self._grid.addWidget(cell, 1 + place // _DAYS, place % _DAYS)
            cell.clicked.connect(self._select_sender)
            cell.double_clicked.connect(self.activated)
        self.setAccessibleName(self.tr("Days"))
        self.setAccessibleDescription(
            self.tr("Arrow keys choose a day, Page Up and Page Down a month, and Home today.")
        )

    @property
    def last_day(self) -> date:
        """Today, or tomorrow if it has a game already, as it can after a journey west."""
        tomorrow = self.calendar.today + timedelta(days=1)
        return tomorrow if tomorrow in self.calendar.games else self.calendar.today

    def show_calendar(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self.select(self.day)

    def select(self, day: date) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        moved = day != self.day
        self.day = min(max(day, FIRST_DAY), self.last_day)
        first = self.day.replace(day=1)
        lead = (first.isoweekday() - self._first_weekday) % _DAYS
        chosen = self._cells[lead + self.day.day - 1]
        # The chosen day first: hiding the cell that has the focus would send the focus away.
        self._fill(chosen, self.day)
        if had_focus:
            chosen.setFocus()
        for place, cell in enumerate(self._cells):
            self._fill(cell, first + timedelta(days=place - lead))
        for week in range(_WEEKS):
            in_use = week * _DAYS < lead + monthrange(first.year, first.month)[1]
            self._grid.setRowStretch(1 + week, int(in_use))
        self.selected.emit()
        if had_focus and moved:
            scroll_into_view(chosen)

    @property
    def chosen_cell(self) -> DayCell:
        return next(cell for cell in self._cells if cell.is_selected)

    def turn(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        self.select(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def standing(self, day: date) -> str:
        game = self.calendar.games.get(day)
        if game is None:
            if day >= self.calendar.today:
                return self.tr("Daily game not played yet")
            return self.tr("Daily game not played")
        text = {
            MatchState.WON: self.tr("Won {own}–{other}"),
            MatchState.LOST: self.tr("Lost {own}–{other}"),
            MatchState.UNFINISHED: self.tr("Unfinished at {own}–{other}"),
        }[game.state].format(own=game.scores[0], other=game.scores[1])
        return self.tr("{result}, with help").format(result=text) if game.helped else text

    def puzzle_standing(self, day: date) -> str:
        if (result := self.puzzles.of(day)).solved:
            return self.tr("Puzzle solved in %n attempt(s)", "", result.misses + 1)
        return self.tr("Puzzle not solved")

    def resizeEvent(self, event: QResizeEvent) -> None:
        days = [(self._first_weekday + column - 1) % _DAYS + 1 for column in range(_DAYS)]
        advance = self._weekdays[0].fontMetrics().horizontalAdvance
        for length in (QLocale.FormatType.ShortFormat, QLocale.FormatType.NarrowFormat):
            names = [QLocale().standaloneDayName(day, length) for day in days]
            if (max(map(advance, names)) + 4) * _DAYS <= self.width():
                break
        for weekday, name in zip(self._weekdays, names, strict=True):
            weekday.setText(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _STEPS:
            mirrored = self.isRightToLeft() and abs(_STEPS[key]) == 1
            day = self.day + timedelta(days=-_STEPS[key] if mirrored else _STEPS[key])
            if day <= self.last_day:
                self.select(day)
        elif key in _MONTH_STEPS:
            self.turn(_MONTH_STEPS[key])
        elif key == Qt.Key.Key_Home:
            self.select(self.calendar.today)
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.activated.emit()
        else:
            super().keyPressEvent(event)

    def _select_sender(self) -> None:
        cell = self.sender()
        if isinstance(cell, DayCell):
            self.select(cell.day)
            self.chosen_cell.setFocus()

    def _fill(self, cell: DayCell, day: date) -> None:
        cell.day, cell.game = day, self.calendar.games.get(day)
        cell.is_today, cell.is_selected = day == self.calendar.today, day == self.day
        name = self.tr("{date}: {result}")
        cell.puzzle = self.puzzles.of(day)
        results = [self.standing(day), *[self.puzzle_standing(day)] * cell.puzzle.solved]
        cell.setAccessibleName(name.format(date=words.long_date(day), result=". ".join(results)))
        cell.setToolTip("\n".join(results) if cell.game or cell.puzzle.solved else "")
        policy = Qt.FocusPolicy.StrongFocus if cell.is_selected else Qt.FocusPolicy.ClickFocus
        cell.setFocusPolicy(policy)  # One stop for the Tab key, not thirty-one.
        cell.setEnabled(day <= self.last_day)
        cell.setVisible(day.month == self.day.month)
        cell.update()
