"""An exercise: a table to answer on, with the words beside it or, in a narrow window, below."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from dominoes.view.coach.badges import badge
from dominoes.view.history.cards import Text
from dominoes.view.history.look import scaled_font
from dominoes.view.table.accessibility.proxies import AccessibleProxies
from dominoes.view.table.accessibility.reader import Reader, speakable
from dominoes.view.table.table_area import TableArea
from dominoes.view.widgets.icons import icon
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.viewdata.learning import ExerciseText
from dominoes.viewdata.snapshot import Snapshot

_WORDS_CHARACTERS = 46
_WORDS_SHARE = 0.36  # Of the width beside the table, or of the height below it.
_ROOMY_FROM = 1000  # Wide enough for larger words.


class ExercisePage(QWidget):
    left = Signal()
    again_wanted = Signal()
    lesson_wanted = Signal(str)

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self.posing = ExerciseText("", "", (), "")
        self._pictures: dict[QToolButton, str] = {}
        self.area = TableArea(snapshot)
        self.table = self.area.table
        self.reader = Reader(self.table)
        self._proxies = AccessibleProxies(self.table, self.reader)
        self.title = Text(quiet=True, bold=True, wrap=True)
        self.headline, self.text = Text(wrap=True), Text(wrap=True)
        self._badge, self.words = QLabel(), ScrollingColumn(margin=10)
        self.lesson_button, self.onward_button = (
            QPushButton(self.tr("Open the &Lesson")),
            QPushButton(),
        )
        self.back_button = self._tool("previous", self.tr("Back to the list"), "Alt+Left")
        self.again_button = self._tool("undo", self.tr("Try another move"), "Ctrl+Z")
        self.notes_button = self._tool("panel", self.tr("Moves and unseen tiles"), "F9")
        self.notes_button.setCheckable(True)
        self._arrange()
        self._connect()

    def pose(self, snapshot: Snapshot, posing: ExerciseText) -> None:
        self.posing = posing
        self.area.show_snapshot(snapshot)
        self.title.setText(posing.title)
        self.headline.setText(posing.headline)
        self.text.setText("\n\n".join(posing.paragraphs))
        self._badge.setPixmap(badge(posing.grade).pixmap(self.headline.fontMetrics().height()))
        self._badge.setVisible(posing.grade is not None)
        self.lesson_button.setVisible(bool(posing.lesson))
        self.onward_button.setText(posing.onward)
        self.onward_button.setDefault(posing.solved)
        self.again_button.setEnabled(posing.grade is not None)
        self.words.verticalScrollBar().setValue(0)
        told = " ".join((posing.headline, *posing.paragraphs))
        self.words.setAccessibleName(speakable(f"{posing.title}. {told}"))
        self.area.show_table()
        if posing.solved:
            self.onward_button.setFocus()
        reader = self.reader
        if posing.grade is None and not posing.solved:
            told = f"{posing.title}. {told} {reader.ends()} {reader.hand()}"
        reader.say(told)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._adapt()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            for button, picture in self._pictures.items():
                button.setIcon(icon(picture, self.palette()))

    def _tool(self, picture: str, name: str, key: str) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setIcon(icon(picture, self.palette()))
        self._pictures[button] = picture
        button.setIconSize(QSize(20, 20))
        button.setShortcut(QKeySequence(key))
        button.setAccessibleName(name)
        native = button.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        button.setToolTip(f"{name} ({native})")
        return button

    def _arrange(self) -> None:
        verdict = QHBoxLayout()
        verdict.addWidget(self._badge, alignment=Qt.AlignmentFlag.AlignTop)
        verdict.addWidget(self.headline, 1)
        column = self.words.column
        column.addWidget(self.title)
        column.addLayout(verdict)
        column.addWidget(self.text)
        column.addWidget(self.lesson_button, alignment=Qt.AlignmentFlag.AlignLeft)
        column.addStretch()
        self.words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = QHBoxLayout()
        buttons.setContentsMargins(6, 4, 8, 6)
        buttons.setSpacing(2)
        for button in (self.back_button, self.notes_button, self.again_button):
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.onward_button)
        self._side = QWidget()
        side = QVBoxLayout(self._side)
        side.addWidget(self.words, 1)
        side.addLayout(buttons)
        self.area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._parts = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._parts.addWidget(self.area, 1)
        self._parts.addWidget(self._side)
        self._parts.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        for layout in (side, self._parts):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        QWidget.setTabOrder(self.table, self.onward_button)

    def _adapt(self) -> None:
        width, height = self.width(), self.height()
        roomy = width >= _ROOMY_FROM
        for words, scale in ((self.headline, 1.15), (self.text, 1)):
            size = scale * (1.2 if roomy else 1)
            words.setFont(scaled_font(self.font(), size, bold=words is self.headline))
        self.words.column.setContentsMargins(*[18 if roomy else 10] * 4)
        self.words.column.setSpacing(12 if roomy else 4)
        if width >= height:
            wanted = _WORDS_CHARACTERS * self.text.fontMetrics().averageCharWidth()
            self._parts.setDirection(QBoxLayout.Direction.LeftToRight)
            self._side.setFixedSize(min(wanted, round(width * _WORDS_SHARE)), height)
        else:
            self._parts.setDirection(QBoxLayout.Direction.TopToBottom)
            self._side.setFixedSize(width, round(height * _WORDS_SHARE))

    def _connect(self) -> None:
        table, reader = self.table, self.reader
        self.back_button.clicked.connect(self.left)
        self.again_button.clicked.connect(self.again_wanted)
        self.notes_button.toggled.connect(self.area.show_notes)
        self.lesson_button.clicked.connect(lambda: self.lesson_wanted.emit(self.posing.lesson))
        keys = {
            "D": table.draw_tile,
            "E": lambda: table.remark(reader.ends()),
            "H": lambda: table.remark(reader.hand()),
            "S": lambda: table.remark(reader.score()),
            "L": lambda: reader.say(reader.news()),
        }
        for key, react in keys.items():
            action = QAction(self, shortcut=QKeySequence(key), autoRepeat=False)
            action.triggered.connect(lambda _checked=False, react=react: react())
            self.addAction(action)
