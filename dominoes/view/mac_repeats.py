"""Make a held key one action on macOS, whose menus repeat a shortcut whatever QAction asks."""

import ctypes

from PySide6.QtCore import QAbstractNativeEventFilter, QByteArray
from PySide6.QtWidgets import QApplication

from dominoes.view.window import MainWindow

_KEY_DOWN = 10  # NSEventTypeKeyDown


def is_repeated_key(ns_event: int) -> bool:
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    pointer = ctypes.c_void_p
    selector = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)(("sel_registerName", objc))
    number = ctypes.CFUNCTYPE(ctypes.c_ulong, pointer, pointer)(("objc_msgSend", objc))
    flag = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", objc))
    # Asking any other kind of event whether it is a repeat raises an exception.
    is_key = number(ns_event, selector(b"type")) == _KEY_DOWN
    return bool(is_key and flag(ns_event, selector(b"isARepeat")))


class MacRepeats(QAbstractNativeEventFilter):
    """Drops repeats before the menus see them, while the match's table has the keyboard."""

    def nativeEventFilter(
        self, kind: QByteArray | bytes | bytearray | memoryview, message: int
    ) -> tuple[bool, int]:
        window = QApplication.activeWindow()
        at_match = isinstance(window, MainWindow) and not window.shows_page
        return at_match and kind == b"mac_generic_NSEvent" and is_repeated_key(int(message)), 0
