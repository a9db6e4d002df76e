"""Start Qt, show the shuffled tiles, and only then load the rest of the program."""

import gc
import os
import signal

from PySide6.QtCore import QEventLoop, QTimer

from dominoes.app.application import Application, start_qt
from dominoes.controller.single_instance import SingleInstance
from dominoes.controller.system_hints import theme_in_use
from dominoes.model.storage.early_settings import read_theme_and_geometry
from dominoes.model.storage.folders import settings_folder
from dominoes.view.palette import use_theme
from dominoes.view.shuffled_table import ShuffledTable
from dominoes.view.window import MainWindow

_LONGEST_WAIT_FOR_A_PAINT = 500  # A window that starts minimised gets none.
_BEFORE_LISTENING = 100  # The match is painted first. A second launch waits meanwhile.


def launch(file: str | None) -> int:
    app = start_qt()
    app.setQuitOnLastWindowClosed(False)
    instance = SingleInstance()
    if not instance.claim(file):
        return 0
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may just end it.
    try:
        return _run(app, _painted_window(), instance, file)
    finally:
        instance.release()


def _painted_window() -> MainWindow:
    theme, geometry = read_theme_and_geometry(settings_folder())
    theme = theme_in_use(theme)
    use_theme(theme)
    window, waiting = MainWindow(), QEventLoop()
    window.setCentralWidget(ShuffledTable(theme))
    window.restore_geometry(geometry)
    window.first_painted.connect(waiting.quit)
    QTimer.singleShot(_LONGEST_WAIT_FOR_A_PAINT, waiting, waiting.quit)
    gc.freeze()  # Spares the event loop a collection over all the modules.
    window.show()
    window.activateWindow()
    waiting.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return window


def _run(app: Application, window: MainWindow, instance: SingleInstance, file: str | None) -> int:
    if not window.isVisible():
        return 0
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Finding none takes a while.
    from dominoes.app.program import Program
    from dominoes.view.widgets.icons import application_icon

    app.setWindowIcon(application_icon())
    program = Program(app)
    if not program.start(window, file):
        return 1
    instance.requested.connect(program.receive)
    QTimer.singleShot(_BEFORE_LISTENING, instance, instance.listen)
    app.open_files_with(program.receive)
    try:
        return app.exec()
    finally:
        program.close()
