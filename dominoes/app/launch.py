"""Start Qt and run the window until it closes."""

import gc
import logging
import signal
import sys

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes import __version__
from dominoes.app.assembly import Assembly
from dominoes.app.error_log import install_error_log
from dominoes.controller.collector import collect_only_on_the_interface_thread
from dominoes.controller.single_instance import SingleInstance
from dominoes.model.storage.folders import data_folder
from dominoes.model.storage.settings import Settings
from dominoes.view.icons import application_icon

_PIXMAP_CACHE_KB = 2048  # Two sizes of every tile. A size once left is seldom wanted again.
_LATER = Qt.ConnectionType.QueuedConnection


def start_qt() -> QApplication:
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Dominoes")
    app.setApplicationDisplayName("Dominoes")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("jack-dominoes")
    app.setWindowIcon(application_icon())
    if app.style().name() == "windowsvista":
        app.setStyle("fusion")  # Windows 10's own style has no dark mode.
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    collect_only_on_the_interface_thread()
    return app


class Program(QObject):
    """The assembly on the screen. Another language takes another assembly."""

    def __init__(self, app: QApplication, file: str | None) -> None:
        super().__init__(app)
        self._app = app
        self._log_path = install_error_log(data_folder(), self._tell)
        self.assembly = self._show(Assembly(file=file))

    def receive(self, file: str) -> None:
        self.assembly.receive(file)

    def _show(self, assembly: Assembly) -> Assembly:
        assembly.mishaps.log_path = self._log_path
        self._app.applicationStateChanged.connect(assembly.clock.check)  # Waking, for one.
        assembly.window.closing.connect(self._quit, _LATER)
        assembly.language_changed.connect(self._rebuild, _LATER)
        assembly.window.show()
        assembly.window.activateWindow()
        return assembly

    def _rebuild(self, settings: Settings) -> None:
        old = self.assembly
        if old.window.close():
            place = old.preferences.settings.window_geometry
            settings = settings.model_copy(update={"window_geometry": place})
            self.assembly = self._show(Assembly(settings=settings))
            self.assembly.window.commands.settings.trigger()
            old.window.deleteLater()
            old.deleteLater()

    def _quit(self) -> None:
        if not self.assembly.window.isVisible():
            self._app.quit()

    def _tell(self, error: str) -> None:
        if assembly := getattr(self, "assembly", None):
            assembly.mishaps.raised.emit(error)


def launch(file: str | None) -> int:
    app = start_qt()
    app.setQuitOnLastWindowClosed(False)
    instance = SingleInstance()
    if not instance.claim(file):
        return 0
    try:
        program = Program(app, file)
    except Exception as error:
        _report_failed_start(error)
        instance.release()
        return 1
    instance.requested.connect(program.receive)
    program.assembly.window.first_painted.connect(instance.listen)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may just end it.
    gc.freeze()  # Full collections then skip the modules, and never cost a frame.
    try:
        return app.exec()
    finally:
        program.assembly.window.close_anyway()
        instance.release()


def _report_failed_start(error: Exception) -> None:
    """From a desktop launcher there is no terminal to show a traceback."""
    log_path = install_error_log(data_folder(), lambda _line: None)
    logging.getLogger(__name__).error("The window could not be built", exc_info=error)
    text = QCoreApplication.translate(
        "Launch", "Dominoes could not start ({error}). The details are in {file}"
    )
    box = QMessageBox(QMessageBox.Icon.Critical, "", text.format(error=error, file=log_path))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
