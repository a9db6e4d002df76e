"""Qt's application object, suited to the system that it runs on."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from dominoes import __version__
from dominoes.controller.collector import collect_only_on_the_interface_thread
from dominoes.view.mac_repeats import MacRepeats

_PIXMAP_CACHE_KB = 2048  # Two sizes of every tile. A size once left is seldom wanted again.


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        self._early_files: list[str] = []
        self._open_file: Callable[[str], None] = self._early_files.append
        # The systems' own styles ignore the theme's colours. setStyle would slow the start.
        super().__init__([*arguments, "-style", "fusion"])
        self.repeats = MacRepeats()

    def suit_the_system(self) -> None:
        # Or macOS, unless its keyboard navigation is on, would let Tab reach only some controls.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        if sys.platform == "darwin":
            self.installNativeEventFilter(self.repeats)

    def open_files_with(self, open_file: Callable[[str], None]) -> None:
        """macOS hands over a file as an event, which may come before anything can open it."""
        self._open_file = open_file
        while self._early_files:
            if (file := self._early_files.pop(0)) not in sys.orig_argv:  # It sends those too.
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
