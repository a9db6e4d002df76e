"""Qt's application object, suited to the system that it runs on."""

import ctypes
import sys
from collections.abc import Callable

from PySide6.QtCore import QAbstractNativeEventFilter, QByteArray, QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from dominoes import __version__
from dominoes.controller.garbage import collect_only_on_the_interface_thread
from dominoes.view.window import MainWindow

_PIXMAP_CACHE_KB = 2048  # Two sizes of every tile. A size once left is seldom wanted again.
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
    """Drops a held key's repeats at the match. macOS repeats a shortcut whatever QAction asks."""

    def nativeEventFilter(
        self, kind: QByteArray | bytes | bytearray | memoryview, message: int
    ) -> tuple[bool, int]:
        window = QApplication.activeWindow()
        at_match = isinstance(window, MainWindow) and not window.shows_page
        return at_match and kind == b"mac_generic_NSEvent" and is_repeated_key(int(message)), 0


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        self._early_files: list[str] = []
        self._open_file: Callable[[str], None] = self._early_files.append
        # The systems' own styles ignore the theme's colours. setStyle would slow the start.
        super().__init__([*arguments, "-style", "fusion"])
        self.repeats = MacRepeats()

    def suit_the_system(self) -> None:
        # Let Tab reach every control. By default macOS lets it reach only some.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        if sys.platform == "darwin":
            self.installNativeEventFilter(self.repeats)

    def open_files_with(self, open_file: Callable[[str], None]) -> None:
        """Open the files that macOS sends as events, starting with any that came too early."""
        self._open_file = open_file
        while self._early_files:
            if (file := self._early_files.pop(0)) not in sys.orig_argv:  # Arguments come twice.
                open_file(file)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_file(event.file())
            return True
        return super().event(event)


def start_qt() -> Application:
    running = QApplication.instance()
    if isinstance(running, Application):
        return running
    app = Application(sys.argv[:1])
    app.setApplicationName("Dominoes")
    app.setApplicationDisplayName("Dominoes")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("jack-dominoes")
    app.suit_the_system()
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    collect_only_on_the_interface_thread()
    return app
