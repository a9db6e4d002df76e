"""Cards of figures: one large number, or a list of shares with a bar for each."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QGridLayout, QWidget

from dominoes.model.coach.topics import Topic
from dominoes.view.table.paint.plates import fill_rounded
from dominoes.view.widgets.buttons import Button
from dominoes.view.widgets.style import GAP, current_theme, faded
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Heading, Text
from dominoes.viewdata.history import ShareRow

_BAR_HEIGHT = 6


class Figure(Card):
    """A large number over its name."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._value = Text(scale=2, bold=True, centred=True, wrap=False)
        super().__init__(self._value, Text(name, quiet=True, centred=True))
        self._value.setForegroundRole(QPalette.ColorRole.Accent)
        self.column.setContentsMargins(6, 8, 6, 10)
        self.column.setSpacing(0)
        self.column.addStretch()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader comes by.

    def show_value(self, value: str) -> None:
        self._value.setText(value)
        self.setAccessibleName(self.tr("{name}: {value}").format(name=self._name, value=value))


class ShareList(Card):
    """Named shares, each with a bar and perhaps a button for its lesson."""

    lesson_wanted = Signal(Topic)

    def __init__(self) -> None:
        self._title, self._caption = Heading(), Text(quiet=True)
        super().__init__(self._title, self._caption)
        self._rows: tuple[ShareRow, ...] = ()
        self._lines: list[QWidget] = []
        self.column.setSpacing(2)
        self.column.addStretch(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_rows(self, title: str, caption: str, rows: tuple[ShareRow, ...]) -> None:
        self._title.setText(title)
        self._caption.setText(caption)
        self._caption.setVisible(bool(caption))
        self.setAccessibleName(title)
        spoken = (f"{row.name}: {row.figure}." for row in rows)
        self.setAccessibleDescription(" ".join([caption, *spoken]))
        if rows == self._rows:
            return
        for line in self._lines:
            line.hide()
            line.deleteLater()
        self._rows, self._lines = rows, list(map(self._line, rows))
        for line in self._lines:
            self.column.insertWidget(self.column.count() - 1, line)
            line.show()

    def _line(self, row: ShareRow) -> QWidget:
        line = QWidget()
        grid = QGridLayout(line)
        grid.setContentsMargins(0, 8, 0, 0)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.addWidget(Text(row.name), 0, 0)
        grid.addWidget(Text(row.figure, bold=True, wrap=False), 0, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(_Bar(row), 1, 0, 1, 1 if row.lesson else 2)
        if row.lesson:
            button = Button(self.tr("Lesson"), compact=True)
            button.setAccessibleName(self.tr("Lesson: {topic}").format(topic=row.name))
            button.clicked.connect(partial(self._ask_for_lesson, row.lesson))
            grid.addWidget(button, 1, 1)
        return line

    def _ask_for_lesson(self, topic: Topic) -> None:
        self.lesson_wanted.emit(topic)


class _Bar(QWidget):
    def __init__(self, row: ShareRow) -> None:
        super().__init__()
        self._row = row
        self.setFixedHeight(_BAR_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, track, radius = current_theme(), QRectF(self.rect()), _BAR_HEIGHT / 2
        filled = QRectF(0, 0, track.width() * self._row.share, track.height())
        if self.isRightToLeft():
            filled.moveRight(track.right())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, track, faded(theme.ink, 0.16), radius)
            fill_rounded(painter, filled, theme.rival if self._row.lesson else theme.accent, radius)
