"""Assess a match on a thread, handing over the results as they come."""

import gc
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.coach.review import Review, ReviewResult
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.coach.review import Assessment
from dominoes.model.jack import CancelToken

_DELIVERY_MS = 200
_LONG_MATCH = 50  # Rounds.
_FREEZE_EVERY = 2000  # Assessments.


class ReviewWorker(QObject):
    advanced = Signal()  # Also when it starts or stops.
    failed = Signal(str)

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.review = review
        self._arrivals: SimpleQueue[Assessment | ReviewResult] = SimpleQueue()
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
        """Go on from where it stopped."""
        review = self.review
        if not self.running and not review.complete:
            done = review.assessments.copy()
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
        """Stop, and say nothing more."""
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
                self._spare_the_collector()
        self.advanced.emit()

    def _spare_the_collector(self) -> None:
        """Or every full collection would walk a long match and its ratings, on this thread."""
        review = self.review
        if len(review.numbers) > _LONG_MATCH and len(review.assessments) % _FREEZE_EVERY == 1:
            gc.freeze()
