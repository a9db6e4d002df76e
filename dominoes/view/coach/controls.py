"""The buttons that step through a match, and the bar that shows how far its review has come."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from dominoes.view.widgets.buttons import Button, IconButton


class Stepper(QWidget):
    stepped = Signal(int)  # Each carries a direction.
    jumped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.keys: dict[str, IconButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for picture, name, key, signal, direction in (
            ("first", self.tr("First move"), "Home", self.jumped, -1),
            ("previous", self.tr("Previous move"), "Left", self.stepped, -1),
            ("next", self.tr("Next move"), "Right", self.stepped, 1),
            ("last", self.tr("Last move"), "End", self.jumped, 1),
        ):
            button = self._add(picture, name, key)
            button.setAutoRepeat(key in ("Left", "Right"))
            button.clicked.connect(lambda _on=False, s=signal, d=direction: s.emit(d))
        self.face_up = self._add("eye", self.tr("Face up", "show the hidden tiles"), "F")
        self.face_up.setCheckable(True)

    def set_compact(self, compact: bool) -> None:
        self._row.setSpacing(3 if compact else 6)
        for button in self.keys.values():
            button.set_compact(compact)

    def _add(self, picture: str, name: str, key: str) -> IconButton:
        button = self.keys[key] = IconButton(picture)
        button.set_name(name, key)
        self._row.addWidget(button)
        return button


class ProgressRow(QWidget):
    """Shown until every move is graded, with a button that stops the work or goes on with it."""

    def __init__(self) -> None:
        super().__init__()
        self.is_running = False
        self._bar, self.button = QProgressBar(textVisible=False), Button(compact=True)
        self._bar.setAccessibleName(self.tr("Analysis"))
        self._bar.setFixedHeight(8)
        self._bar.setMinimumWidth(1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._bar, 1)
        row.addWidget(self.button)
        self.hide()

    def show_progress(self, done: int, total: int, running: bool) -> None:
        self.is_running = running
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        self.button.setText(self.tr("Stop") if running else self.tr("Go on"))
        self.setVisible(running or done < total)
