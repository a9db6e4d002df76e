"""A heading with a line that sums up what is folded away beneath it."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from dominoes.view.widgets.buttons import Button
from dominoes.view.widgets.columns import Stack
from dominoes.view.widgets.icons import icon
from dominoes.view.widgets.text import Text


class Fold(Stack):
    def __init__(self, title: str, *contents: QWidget) -> None:
        self.button, self.summary = Button(title), Text(quiet=True)
        self._body = Stack(*contents)
        super().__init__(self.button, self.summary, self._body, spacing=0)
        self._body.setContentsMargins(0, 10, 0, 2)
        self.button.setObjectName("fold")  # For the style sheet.
        self.button.setCheckable(True)
        self.button.toggled.connect(self._unfold)
        self.summary.setIndent(self.button.iconSize().width() + 8)
        self.summary.installEventFilter(self)
        self._unfold(False)

    def sum_up(self, text: str) -> None:
        self.summary.setText(text)
        self.button.setAccessibleDescription(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.button.click()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._unfold(self.button.isChecked())

    def _unfold(self, is_open: bool) -> None:
        self._body.setVisible(is_open)
        self.button.setIcon(icon("unfolded" if is_open else "folded", self.palette()))
