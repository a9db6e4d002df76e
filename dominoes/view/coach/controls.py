"""The bar that steps through a review, and the one that shows its progress."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QToolButton,
    QWidget,
)

from dominoes.view.icons import ICON_SIZE, icon

_ALL_THE_WAY = 1 << 30


class Stepper(QWidget):
    """Its keys work anywhere in the window."""

    stepped = Signal(int)
    skipped = Signal(int)

    def __init__(self, skip_name: str) -> None:
        super().__init__()
        self._icons: dict[QAction, str] = {}
        self._line = QHBoxLayout(self)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.setSpacing(2)
        self._add_step("first", self.tr("First move"), "Home", -_ALL_THE_WAY)
        self._add_step("previous", self.tr("Previous move"), "Left", -1)
        self._add_step("next", self.tr("Next move"), "Right", 1)
        self._add_step("last", self.tr("Last move"), "End", _ALL_THE_WAY)
        self.skip = self._action(skip_name, "N")
        self.skip.triggered.connect(lambda: self.skipped.emit(1))
        self._action("", "Shift+N").triggered.connect(lambda: self.skipped.emit(-1))
        self._add_button(self.skip)
        self.face_up = QCheckBox(self.tr("Face up"))
        self.face_up.setToolTip(self.tr("Show Jack’s tiles and the boneyard (F)"))
        self._action("", "F").triggered.connect(self.face_up.click)
        self._line.addStretch()
        self._line.addWidget(self.face_up)
        self._recolour()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._recolour()

    def _action(self, name: str, key: str) -> QAction:
        action = QAction(name, self)
        action.setShortcut(QKeySequence(key))
        native = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{name} ({native})")
        self.addAction(action)
        return action

    def _add_step(self, icon_name: str, name: str, key: str, by: int) -> None:
        action = self._action(name, key)
        action.triggered.connect(lambda: self.stepped.emit(by))
        self._icons[action] = icon_name
        self._add_button(action).setAutoRepeat(abs(by) == 1)

    def _add_button(self, action: QAction) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setDefaultAction(action)
        button.setAccessibleName(action.text())
        button.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        button.setMinimumSize(34, 30)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._line.addWidget(button)
        return button

    def _recolour(self) -> None:
        for action, name in self._icons.items():
            action.setIcon(icon(name, self.palette()))


class Progress(QWidget):
    stop_wanted = Signal()
    resume_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._running = False
        self.bar, self.button = QProgressBar(), QPushButton(autoDefault=True)
        self.bar.setAccessibleName(self.tr("Analysis"))
        self.button.clicked.connect(self._toggle)
        line = QHBoxLayout(self)
        line.setContentsMargins(6, 3, 6, 3)
        line.addWidget(self.bar, 1)
        line.addWidget(self.button)

    def show_progress(self, done: int, total: int, running: bool) -> None:
        self._running = running
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self.bar.setFormat(self.tr("Analysing… %p%") if running else self.tr("Stopped at %p%"))
        self.button.setText(self.tr("St&op") if running else self.tr("Go &On"))
        self.setVisible(done < total)

    def _toggle(self) -> None:
        (self.stop_wanted if self._running else self.resume_wanted).emit()
