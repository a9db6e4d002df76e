"""Start Qt and run the window until it closes."""

import gc
import logging
import signal
import sys

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes import __version__
from dominoes.app.assembly import Assembly
from dominoes.app.error_log import install_error_log
from dominoes.assets import resource_path
from dominoes.controller.single_instance import SingleInstance
from dominoes.model.storage.folders import data_folder
from dominoes.view.icons import application_icon

_PIXMAP_CACHE_KB = 2048  # Two sizes of every tile. A size once left is seldom wanted again.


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
    install_translations(app)
    return app


def install_translations(app: QCoreApplication) -> None:
    """English first, which holds the plural forms, then the player's language if there is one."""
    folder = str(resource_path("translations"))
    english, ours, qts = QTranslator(app), QTranslator(app), QTranslator(app)
    if english.load("dominoes_en", folder):
        app.installTranslator(english)
    if ours.load(QLocale(), "dominoes", "_", folder) and ours.language() != english.language():
        app.installTranslator(ours)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qts.load(QLocale(), "qtbase", "_", qt_folder):
            app.installTranslator(qts)


def launch(file: str | None) -> int:
    app = start_qt()
    instance = SingleInstance()
    if not instance.claim(file):
        return 0
    try:
        assembly = Assembly(file=file)
    except Exception as error:
        _report_failed_start(error)
        instance.release()
        return 1
    assembly.log_path = install_error_log(data_folder(), assembly.error_raised.emit)
    instance.requested.connect(assembly.receive)
    app.applicationStateChanged.connect(assembly.clock.check)  # Waking from sleep, for one.
    assembly.window.closing.connect(app.quit, Qt.ConnectionType.QueuedConnection)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may just end it.
    assembly.window.show()
    assembly.window.activateWindow()
    gc.freeze()  # Full collections then skip the modules, and never cost a frame.
    try:
        return app.exec()
    finally:
        assembly.window.close()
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
