"""What the exercise page needs of the controller behind it."""

from PySide6.QtCore import QObject, Signal

from dominoes.model.play.moves import Move
from dominoes.viewdata.learning import ExerciseText
from dominoes.viewdata.snapshot import Snapshot


class Poser(QObject):
    """Poses a position and judges the answers: a lesson's, a drill's or the puzzle's."""

    posed = Signal(Snapshot, ExerciseText)
    table_changed = Signal(Snapshot)
    refused = Signal(str)

    def answer(self, move: Move) -> None:
        raise NotImplementedError

    def hurry(self) -> None:
        """Cut short the pause in the moves that are being played out."""
        raise NotImplementedError

    def stop(self) -> None:
        """Play no more moves out, because the page has closed."""
        raise NotImplementedError

    def take_back(self) -> None:
        """Return to the position before the answer."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Do what the main button says."""
        raise NotImplementedError
