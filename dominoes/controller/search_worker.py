"""Run searches on the program's one pool of threads, and drop every answer but the latest."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QThread, QThreadPool, Signal
from shiboken6 import isValid

from dominoes.controller.garbage import collect_only_on_the_interface_thread
from dominoes.model.jack import Cancelled, CancelToken

log = logging.getLogger(__name__)
Search = Callable[[CancelToken], Any]
# Without it, Python code on a thread holds the interpreter for 5 ms at a time.
# Windows waits in whole milliseconds, and would round anything less down to a spin.
SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0002
_THREADS = 16  # More than ever search at once, so that Jack never queues behind a review.


@dataclass(eq=False)
class _Request:
    search: Search | None
    deliver: Callable[["_Request"], None] | None
    token: CancelToken = field(default_factory=CancelToken)
    answer: object = None


class _Pool(QThreadPool):
    _done = Signal(_Request)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        collect_only_on_the_interface_thread()
        sys.setswitchinterval(SWITCH_INTERVAL)
        self.setMaxThreadCount(_THREADS)
        self.setThreadPriority(QThread.Priority.LowPriority)
        self.under_way: set[_Request] = set()
        self._done.connect(self._hand_back)

    def submit(self, request: _Request) -> None:
        self.under_way.add(request)
        self.start(partial(self._work, request))

    def _work(self, request: _Request) -> None:
        try:
            if request.search and not request.token.cancelled:
                request.answer = request.search(request.token)
        except Cancelled:
            pass
        except Exception as error:
            log.exception("A search failed")
            request.answer = error
        self._done.emit(request)

    def _hand_back(self, request: _Request) -> None:
        self.under_way.discard(request)
        deliver = request.deliver
        request.search = request.deliver = None  # So that what they hold is freed on this thread.
        if deliver:
            deliver(request)


_pool = cache(_Pool)


def end_searches() -> None:
    """Cancel every search and wait for the threads, before the program ends."""
    for request in _pool().under_way:
        request.deliver = None
        request.token.cancel()
    _pool().waitForDone()


class SearchWorker(QObject):
    """Runs one search at a time on the pool. A new one waits for the cancelled one to end."""

    answered = Signal(object)  # Whatever the search returns.
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: _Request | None = None
        self._wanted: _Request | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def ask(self, search: Search) -> None:
        """Start a search, cancelling the one under way."""
        self.cancel()
        self._wanted = _Request(search, self._receive)
        self._start_if_free()

    def cancel(self) -> None:
        if self._wanted:
            self._wanted.token.cancel()
            self._wanted = None

    def _start_if_free(self) -> None:
        if self._wanted and not (self._running and self._running.deliver):
            self._running = self._wanted
            _pool().submit(self._running)

    def _receive(self, request: _Request) -> None:
        if not isValid(self):
            return
        if request is not self._wanted:
            self._start_if_free()
            return
        self._wanted = self._running = None
        if isinstance(request.answer, Exception):
            self.failed.emit(f"{type(request.answer).__name__}: {request.answer}")
        else:
            self.answered.emit(request.answer)
