"""Make a held key one action, even where Qt fails to mark its repeats."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication


class HeldKeys(QObject):
    """An event filter for a QWindow, where it also sees the keys that become shortcuts.

    X11 sends a repeat as a release and a press with one timestamp. On a busy machine Qt reads the
    release alone, and takes the press for a fresh one.
    """

    _released = (0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode():
            return False
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        unmarked_repeat = stroke == self._released and not event.isAutoRepeat()
        if not unmarked_repeat or QApplication.activePopupWidget():
            return False
        event.accept()
        return True
