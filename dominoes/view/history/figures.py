"""Cards of figures: one large number, or a list of shares with a bar for each."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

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
        self._lines: list[_Line] = []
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
        # Lines are used again, since PySide can crash as it deletes one.
        for _ in rows[len(self._lines) :]:
            self._lines.append(line := _Line())
            line.lesson_wanted.connect(self.lesson_wanted)
            self.column.insertWidget(self.column.count() - 1, line)
        for line, row in zip(self._lines, rows, strict=False):
            line.show_row(row)
        for number, line in enumerate(self._lines):
            line.setVisible(number < len(rows))


class _Line(QWidget):
    lesson_wanted = Signal(Topic)

    def __init__(self) -> None:
        super().__init__()
        self._name, self._figure, self._bar = Text(), Text(bold=True, wrap=False), _Bar()
        self._button = Button(self.tr("Lesson"), compact=True)
        self._button.clicked.connect(self._ask_for_lesson)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 8, 0, 0)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self._name, 0, 0)
        grid.addWidget(self._figure, 0, 1, Qt.AlignmentFlag.AlignRight)
        under = QHBoxLayout()
        under.setSpacing(GAP)
        under.addWidget(self._bar, 1)
        under.addWidget(self._button)
        grid.addLayout(under, 1, 0, 1, 2)

    def show_row(self, row: ShareRow) -> None:
        self._name.setText(row.name)
        self._figure.setText(row.figure)
        self._bar.row = row
        self._bar.update()
        self._button.setVisible(row.lesson is not None)
        self._button.setAccessibleName(self.tr("Lesson: {topic}").format(topic=row.name))

    def _ask_for_lesson(self) -> None:
        self.lesson_wanted.emit(self._bar.row.lesson)


class _Bar(QWidget):
    row: ShareRow

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_BAR_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, track, radius = current_theme(), QRectF(self.rect()), _BAR_HEIGHT / 2
        filled = QRectF(0, 0, track.width() * self.row.share, track.height())
        if self.isRightToLeft():
            filled.moveRight(track.right())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, track, faded(theme.ink, 0.16), radius)
            fill_rounded(painter, filled, theme.rival if self.row.lesson else theme.accent, radius)
