"""Assess a match on a thread, handing over the results as they come."""

from collections.abc import Sequence
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.search_worker import SearchWorker
from dominoes.model.coach.review import Assessment, Step, assess
from dominoes.model.jack import CancelToken

_DELIVERY_MS = 120


class Analyst(QObject):
    advanced = Signal()  # Also when it starts or stops.
    failed = Signal(str)

    def __init__(self, steps: Sequence[Step], parent: QObject) -> None:
        super().__init__(parent)
        self.steps = steps
        self.assessments: list[Assessment] = []
        self._arrivals: SimpleQueue[Assessment] = SimpleQueue()
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self.stop)
        self._worker.failed.connect(self.stop)
        self._worker.failed.connect(self.failed)
        self._delivery = QTimer(self, interval=_DELIVERY_MS)
        self._delivery.timeout.connect(self._deliver)

    @property
    def running(self) -> bool:
        return self._delivery.isActive()

    @property
    def complete(self) -> bool:
        return len(self.assessments) == len(self.steps)

    def at(self, place: int) -> Assessment | None:
        return self.assessments[place] if place < len(self.assessments) else None

    def start(self) -> None:
        """Go on from where it stopped."""
        if self.running or self.complete:
            return
        remaining = self.steps[len(self.assessments) :]
        previous = self.assessments[-1] if self.assessments else None
        # A queue of its own, because a cancelled run may still add to the old one.
        arrivals = self._arrivals = SimpleQueue()

        def work(cancel: CancelToken) -> None:
            for assessment in assess(remaining, cancel=cancel, previous=previous):
                arrivals.put(assessment)

        self._worker.ask(work)
        self._delivery.start()
        self.advanced.emit()

    def stop(self) -> None:
        if self.running:
            self._worker.cancel()
            self._delivery.stop()
            self._deliver()

    def close(self) -> None:
        self._delivery.stop()
        self._worker.close()

    def _deliver(self) -> None:
        while not self._arrivals.empty():
            self.assessments.append(self._arrivals.get())
        if self.complete:
            self._delivery.stop()
        self.advanced.emit()
