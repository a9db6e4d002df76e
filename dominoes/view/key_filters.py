"""Event filters for the main QWindow, where they also see the keys that become shortcuts."""

import sys
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QKeyCombination, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenuBar, QWidget

from dominoes.view.pages import PageStack
from dominoes.view.table.input.gestures import WOBBLE

# What a US keyboard has at each place: by X11's and Wayland's key codes, and by macOS's.
_XKB = {
    code: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM,"))
    for code, letter in enumerate(row, first)
}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT")) | dict(enumerate("OU IP LJ K  , NM", 31))
_PRESSES = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
)
_PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_UNSEEN = Qt.WidgetAttribute.WA_TransparentForMouseEvents


def latin_key(event: QKeyEvent) -> Qt.Key:
    """The event's key, or for a letter of another script, the US keyboard's key in its place."""
    key = event.key()
    is_letter = 0 < key <= sys.maxunicode and unicodedata.category(chr(key))[0] in "LM"
    if not is_letter or unicodedata.name(chr(key), "").startswith("LATIN"):
        return Qt.Key(key)
    virtual = event.nativeVirtualKey()
    by_system = {"win32": chr(virtual % 256), "darwin": _MAC.get(virtual, "")}
    letter = by_system.get(sys.platform, _XKB.get(event.nativeScanCode(), "")).strip()
    return Qt.Key(ord(letter) if letter else key)


class LatinShortcuts(QObject):
    """Makes letter shortcuts work in any layout, which Qt does only if a Latin one is installed."""

    def __init__(self, actions: Sequence[QAction], parent: QObject) -> None:
        super().__init__(parent)
        self._actions = actions

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.isAutoRepeat() or (key := latin_key(event)) == event.key():
            return False
        keys = QKeySequence(QKeyCombination(event.modifiers(), key))
        for action in self._actions:
            if action.isEnabled() and keys in action.shortcuts():
                action.trigger()
                return True
        return False


class HeldKeys(QObject):
    """Makes a held key one action, even where Qt fails to mark its repeats.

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


class StrayFocus(QObject):
    """Gives the keyboard back to the page in front, if a key would reach nothing that uses it.

    Qt's menu bar keeps the focus if the window loses it while a menu is chosen, or if the widget
    that it took the focus from has gone since, as a played tile's has.
    """

    def __init__(self, menu_bar: QMenuBar, pages: PageStack) -> None:
        super().__init__(pages)
        self._menu_bar, self._pages = menu_bar, pages

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and not QApplication.activePopupWidget():
            focused = self._pages.window().focusWidget()
            is_idle_menu_bar = focused is self._menu_bar and not self._menu_bar.activeAction()
            if is_idle_menu_bar or focused is None or not focused.isVisible():
                self._pages.restore_focus()
        return False


class _Press(NamedTuple):
    key: int | None  # None for the mouse.
    at: QPoint
    time: int  # In milliseconds.
    target: tuple[object, ...]  # The page, and the words of the button that it fell on.

    def doubles(self, first: "_Press") -> bool:
        is_quick = 0 <= self.time - first.time < QApplication.doubleClickInterval()
        is_near = (self.at - first.at).manhattanLength() <= WOBBLE
        return self.key == first.key and is_quick and is_near


class DoublePresses(QObject):
    """Drops the second of two quick clicks or Enters, if the first put something else under it."""

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self._pages = pages
        self.last: _Press | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _PRESSES:
            return False
        press, first = self._press_of(event), self.last
        if press and first and press.doubles(first) and press.target != first.target:
            event.accept()
            return True
        self.last = press
        return False

    def _press_of(self, event: QEvent) -> _Press | None:
        window = self._pages.window()
        if QApplication.activePopupWidget():
            return None
        if isinstance(event, QMouseEvent):
            at = event.position().toPoint()
            return _Press(None, at, event.timestamp(), self._target(window.childAt(at)))
        if isinstance(event, QKeyEvent) and event.key() in _PRESSING_KEYS:
            target = self._target(window.focusWidget())
            return _Press(event.key(), QPoint(), event.timestamp(), target)
        return None

    def _target(self, widget: QWidget | None) -> tuple[object, ...]:
        trail = tuple(map(id, self._pages.trail))
        # Unseen buttons stand in for a table's tiles, and a tile and its end are two quick keys.
        if not isinstance(widget, QAbstractButton) or widget.testAttribute(_UNSEEN):
            return trail
        return *trail, widget.text(), widget.accessibleName(), widget.accessibleDescription()
