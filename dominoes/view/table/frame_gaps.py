"""Delays heavy work to just after a frame while tiles move, so that no frame is late."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_LONGEST_WAIT = 24  # Milliseconds, in case no frame comes.


class FrameGaps(QObject):
    """Runs one job after each frame, in the order given, or at once if nothing moves."""

    def __init__(self, moving: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._moving = moving
        self._jobs: deque[Callable[[], None]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run_next)

    def run(self, job: Callable[[], None]) -> None:
        if not (self._jobs or self._moving()):
            job()
        elif job not in self._jobs:
            self._jobs.append(job)
            if not self._timer.isActive():
                self._timer.start(_LONGEST_WAIT)

    def frame_painted(self) -> None:
        if self._jobs:
            self._timer.start(0)

    def flush(self) -> None:
        while self._jobs:
            self._run_next()

    def _run_next(self) -> None:
        if self._jobs:
            self._timer.start(_LONGEST_WAIT)
            self._jobs.popleft()()
