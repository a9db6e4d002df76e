"""Run one search at a time on a thread, and drop every answer but the latest."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal, Slot

from dominoes.controller.collector import collect_only_on_the_interface_thread
from dominoes.model.jack import Cancelled, CancelToken

log = logging.getLogger(__name__)
Search = Callable[[CancelToken], Any]
# Without it, a search that runs uncompiled holds the interpreter for 5 ms at a time.
# Windows waits in whole milliseconds, and would round anything less down to a spin.
SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0002


@dataclass(frozen=True, eq=False)
class _Request:
    search: Search
    token: CancelToken


class _Worker(QObject):
    answered = Signal(object, object)

    @Slot(object)
    def work(self, request: _Request) -> None:
        if request.token.cancelled:
            return
        try:
            self.answered.emit(request, request.search(request.token))
        except Cancelled:
            pass
        except Exception as error:
            log.exception("A search failed")
            self.answered.emit(request, error)


class SearchWorker(QObject):
    answered = Signal(object)
    failed = Signal(str)
    _requested = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        collect_only_on_the_interface_thread()
        self._pending: _Request | None = None
        self._thread = QThread(self)
        self._worker = _Worker()
        self._worker.moveToThread(self._thread)
        self._requested.connect(self._worker.work)
        self._worker.answered.connect(self._receive)

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def ask(self, search: Search) -> None:
        """Start a search, cancelling the one under way."""
        self.cancel()
        if not self._thread.isRunning():
            sys.setswitchinterval(SWITCH_INTERVAL)
            self._thread.start(QThread.Priority.LowPriority)
        self._pending = _Request(search, CancelToken())
        self._requested.emit(self._pending)

    def cancel(self) -> None:
        if self._pending:
            self._pending.token.cancel()
            self._pending = None

    def close(self) -> None:
        self.cancel()
        self._thread.quit()
        self._thread.wait()

    @Slot(object, object)
    def _receive(self, request: _Request, answer: object) -> None:
        if request is not self._pending:
            return
        self._pending = None
        if isinstance(answer, Exception):
            self.failed.emit(f"{type(answer).__name__}: {answer}")
        else:
            self.answered.emit(answer)
