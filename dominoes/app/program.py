"""Runs the assembly in the application, and reports errors that nothing else has caught."""

import gc
import logging

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes.app.assembly import Assembly
from dominoes.app.error_log import install_error_log
from dominoes.model.storage.folders import data_folder
from dominoes.view.window import MainWindow

_LATER = Qt.ConnectionType.QueuedConnection


class Program(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self._log_path = install_error_log(data_folder(), self._tell)
        self.assembly: Assembly | None = None

    def start(self, window: MainWindow, file: str | None) -> bool:
        try:
            self._show(Assembly(file=file, window=window))
        except Exception as error:
            self._report_failed_start(error)
            return False
        gc.freeze()  # Full collections then skip the modules, and never cost a frame.
        return True

    def receive(self, file: str) -> None:
        if self.assembly:
            self.assembly.receive(file)

    def close(self) -> None:
        if self.assembly:
            self.assembly.window.close_anyway()

    def _show(self, assembly: Assembly) -> None:
        self.assembly = assembly
        assembly.error_notices.log_path = self._log_path
        self._app.applicationStateChanged.connect(assembly.clock.check)  # As after sleep.
        self._app.applicationStateChanged.connect(assembly.autosave.retry)
        self._app.applicationStateChanged.connect(assembly.preferences.retry)
        assembly.window.closing.connect(self._app.quit, _LATER)
        assembly.window.show()

    def _tell(self, error: str) -> None:
        if self.assembly:
            self.assembly.error_notices.raised.emit(error)

    def _report_failed_start(self, error: Exception) -> None:
        """Log the error and show it in a box, since a desktop launcher has no terminal."""
        logging.getLogger(__name__).error("The window could not be built", exc_info=error)
        text = QCoreApplication.translate(
            "Launch", "Dominoes could not start ({error}). The details are in {file}"
        )
        text = text.format(error=error, file=self._log_path)
        box = QMessageBox(QMessageBox.Icon.Critical, "", text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
