"""Buttons like the table's: plain ones, a page's main one, and ones with an icon."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPushButton

from dominoes.view.widgets.icons import ICON_SIZE, icon

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Button(QPushButton):
    """A plain button. Enter presses it while it has the focus, which a click does not give it."""

    def __init__(self, text: str = "", *, compact: bool = False) -> None:
        super().__init__(text, autoDefault=False)
        self.setProperty("compact", compact)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_main(self, main: bool) -> None:
        """Fill it with the accent colour, as the one thing to do next."""
        self._restyle("main", main)

    def set_compact(self, compact: bool) -> None:
        self._restyle("compact", compact)

    def _restyle(self, name: str, value: bool) -> None:
        self.setProperty(name, value)
        self.style().unpolish(self)
        self.style().polish(self)
        self.setIconSize(self.iconSize())  # This drops the size that Qt had worked out.
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class MainButton(Button):
    """The one button of a page that is filled with the accent colour."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setProperty("main", True)


class IconButton(Button):
    """A button with an icon in place of words. Its name is in its tip."""

    def __init__(self, picture: str) -> None:
        super().__init__()
        self._picture = picture
        self.setProperty("iconic", True)
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.setIcon(icon(picture, self.palette()))

    def set_name(self, name: str, key: str) -> None:
        self.setAccessibleName(name)
        keys = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(f"{name} ({keys})")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self.setIcon(icon(self._picture, self.palette()))
