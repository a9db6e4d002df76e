"""Shows imagined positions one after another, and then lets the real one return."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.viewdata.pace import IMAGINED_MOVE
from dominoes.viewdata.snapshot import Snapshot

_LONG_STEP = 2 * IMAGINED_MOVE  # To study a position.


class PlayOut(QObject):
    stepped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: Snapshot | None = None  # What to show in place of the real position.
        self._to_come: list[Snapshot] = []
        self._lingers = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)

    @property
    def is_at_end(self) -> bool:
        return self.shown is not None and not self._to_come

    def start(self, snapshots: Iterable[Snapshot], *, lingers: bool = False) -> None:
        """Begin to show snapshots made by `Snapshots.imagined`.

        One that `lingers` dwells on each tile laid, and keeps its last position until stopped.
        """
        self._to_come, self._lingers = list(snapshots), lingers
        self.step()

    def stop(self) -> None:
        """Drop the imagined positions, without signalling."""
        self._timer.stop()
        self.shown, self._to_come = None, []

    def step(self) -> None:
        self._timer.stop()
        before, self.shown = self.shown, self._to_come.pop(0) if self._to_come else None
        if self.shown and self._to_come:
            lays_tile = before is None or before.laid != self.shown.laid
            self._timer.start(_LONG_STEP if self._lingers and lays_tile else IMAGINED_MOVE)
        elif self.shown and not self._lingers:
            self._timer.start(_LONG_STEP)
        self.stepped.emit()
