"""Write every unexpected error, from any thread, to a log whose place the user can be told."""

import contextlib
import logging
import platform
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from dominoes import __version__
from dominoes.model.storage.folders import make_private_folder

LOG_NAME = "dominoes.log"
MAX_BYTES = 500_000
OLDER_LOGS = 2

_log = logging.getLogger("dominoes")


class _LogFile(RotatingFileHandler):
    def __init__(self, path: Path) -> None:
        super().__init__(
            path,
            maxBytes=MAX_BYTES,
            backupCount=OLDER_LOGS,
            encoding="utf-8",
            errors="backslashreplace",
            delay=True,
        )
        heading = f"%(asctime)s %(levelname)s Dominoes {__version__} on {sys.platform}"
        self.setFormatter(logging.Formatter(f"{heading} [%(threadName)s] %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        # Hold no file open: Windows would not let anyone else rename or remove it.
        if self.stream is not None:
            with contextlib.suppress(OSError):
                self.stream.close()
            self.stream = None

    def handleError(self, record: logging.LogRecord) -> None:
        """Ignore a failure to write, so that a full disk does not turn one error into two."""


class _Console(logging.Handler):
    """Standard error, where there is one."""

    def emit(self, record: logging.LogRecord) -> None:
        if sys.stderr is not None:
            with contextlib.suppress(OSError, ValueError):
                print(self.format(record), file=sys.stderr)


def install_error_log(folder: Path, on_error: Callable[[str], None]) -> Path:
    """Log the `dominoes` loggers' warnings and every uncaught error; return the log's path.

    `on_error` gets one line about each uncaught error, on the thread where it happened.
    If `folder` cannot be written, the log goes to a temporary folder.
    """
    path = _writable_log(folder)
    for handler in _log.handlers[:]:
        if isinstance(handler, _LogFile | _Console):
            _log.removeHandler(handler)
            handler.close()
    _log.addHandler(_LogFile(path))
    _log.addHandler(_Console())

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if issubclass(kind, KeyboardInterrupt | SystemExit):
            return
        system = f"{platform.platform()}, Python {platform.python_version()}"
        _log.error("Unexpected error (%s)", system, exc_info=(kind, error, trace))
        try:
            on_error(traceback.format_exception_only(error)[0].strip().partition("\n")[0])
        except Exception:
            _log.exception("The error could not be shown")

    def report_from_thread(caught: threading.ExceptHookArgs) -> None:
        report(caught.exc_type, caught.exc_value or caught.exc_type(), caught.exc_traceback)

    sys.excepthook = report  # PySide calls this one for slots, events and QThreads too.
    threading.excepthook = report_from_thread
    return path


def _writable_log(folder: Path) -> Path:
    path = folder / LOG_NAME
    try:
        make_private_folder(folder)
        path.open("a").close()
    except OSError:
        # A folder of our own making: a fixed name in a shared place could be anyone's file.
        with contextlib.suppress(OSError):
            return Path(tempfile.mkdtemp(prefix="dominoes-")) / LOG_NAME
    return path
