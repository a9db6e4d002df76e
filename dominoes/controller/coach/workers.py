"""Do a review's searches on a thread, and hand the results to the interface."""

import gc
from collections.abc import Callable, Hashable
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.coach.review import Review, ReviewResult
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.coach.review import ReviewedStep
from dominoes.model.jack import CancelToken

_DELIVERY_MS = 200
_LONG_MATCH = 50  # Rounds.
_FREEZE_EVERY = 2000  # Reviewed steps.
_T = TypeVar("_T")


class ReviewWorker(QObject):
    """Fills in a review, a batch of moves at a time."""

    advanced = Signal()  # Also when it starts or stops.
    failed = Signal(str)

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.review = review
        self._arrivals: SimpleQueue[ReviewedStep | ReviewResult] = SimpleQueue()
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._finish)
        self._worker.failed.connect(self.stop)
        self._worker.failed.connect(self.failed)
        self._delivery = QTimer(self, interval=_DELIVERY_MS)
        self._delivery.timeout.connect(self._deliver)

    @property
    def running(self) -> bool:
        return self._delivery.isActive()

    def start(self) -> None:
        """Start, or go on from where the review was stopped."""
        review = self.review
        if not self.running and not review.complete:
            done = review.reviewed_steps.copy()
            # A queue of its own, because a cancelled run may still add to the old one.
            arrivals = self._arrivals = SimpleQueue()

            def work(cancel: CancelToken) -> None:
                for result in review.remainder(done, cancel):
                    arrivals.put(result)

            self._worker.ask(work)
            self._delivery.start()
        self.advanced.emit()

    def stop(self) -> None:
        if self.running:
            self._worker.cancel()
            self._delivery.stop()
            self._deliver()

    def abandon(self) -> None:
        """Stop without another signal."""
        self._delivery.stop()
        self._worker.cancel()

    def toggle(self) -> None:
        (self.stop if self.running else self.start)()

    def _finish(self) -> None:
        self.review.complete = True
        self.stop()

    def _deliver(self) -> None:
        if self._arrivals.empty() and self.running:
            return
        while not self._arrivals.empty():
            result = self._arrivals.get()
            if isinstance(result, ReviewResult):
                self.review.result = result
            else:
                self.review.add(result)
                self._freeze_long_match()
        self.advanced.emit()

    def _freeze_long_match(self) -> None:
        """Freeze a long match's ratings as they come, so that the garbage collector skips them."""
        review = self.review
        if len(review.numbers) > _LONG_MATCH and len(review.reviewed_steps) % _FREEZE_EVERY == 1:
            gc.freeze()


class CachingWorker(QObject):
    """Works out single answers when they are first asked for, and remembers them."""

    found = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[Hashable, Any] = {}
        self._asked: Hashable = None
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._learn)
        self._worker.failed.connect(self.failed)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def get(self, key: Hashable, work: Callable[[CancelToken], _T]) -> _T | None:
        """The answer, or None until `found` is signalled. Only the latest question is worked on."""
        if key not in self._known and key != self._asked:
            self._asked = key
            self._worker.ask(work)
        return self._known.get(key)

    def abandon(self) -> None:
        self._worker.cancel()

    def _learn(self, answer: object) -> None:
        self._known[self._asked] = answer
        self.found.emit()
