"""Makes the computer's moves and forced moves, each after a pause in which it can be followed."""

import secrets
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.families import controller_family
from dominoes.controller.search_worker import SearchWorker
from dominoes.model import jack
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.public import PublicRound
from dominoes.viewdata.pace import Pace


class AutoPlayer(QObject):
    moved = Signal(object, int)  # A Move, which has two types, and its seat.
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = Pace()
        self.schedule: Callable[[Callable[[], None]], None] = lambda job: job()  # Runs a move.
        self._hurried = False
        self._seat = 0
        self._ready: Move | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move_if_due)
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._decided)
        self._worker.failed.connect(self.failed)

    @property
    def busy(self) -> bool:
        return self._ready is not None or self._worker.busy

    def make_move(self, move: Move, public: PublicRound) -> None:
        """Make that move for the seat to move, after a pause."""
        self._start_pause(public)
        self._ready = move

    def choose_move(self, level: Level, view: SeatView) -> None:
        """Have the computer choose that seat's move during the pause, and then make it."""
        seed = secrets.randbits(32)  # Never the match's seed, which would give the deal away.

        def search(cancel: jack.CancelToken) -> Move:
            move = jack.choose_move(level, view, seed=seed, cancel=cancel)
            view.check(move)
            return move

        self._start_pause(view.public)
        self._worker.ask(search)

    def hurry(self) -> None:
        """Skip the pauses until a person has something to decide."""
        self._hurried = self.busy
        self._pause.stop()
        self._move_if_due()

    def stop(self) -> None:
        self._worker.cancel()
        self._pause.stop()
        self._ready, self._hurried = None, False

    def _start_pause(self, public: PublicRound) -> None:
        """Drop any move still to be made. That ends a hurry, since the position was changed."""
        hurried = self._hurried and not self.busy
        self.stop()
        self._seat, self._hurried = public.mover, hurried
        self._pause.start(0 if hurried else self._pause_before(public))

    def _pause_before(self, public: PublicRound) -> int:
        if not public.turns:
            return self.pace.before_opening
        if public.just_drew:
            return self.pace.between_draws
        last = public.turns[-1]
        if last.seat == public.mover or isinstance(last.move, Action):
            return self.pace.after_no_play
        return controller_family(public.rules).pause_before_play(self.pace, public.rules.seats)

    def _decided(self, move: Move) -> None:
        self._ready = move
        self._move_if_due()

    def _move_if_due(self) -> None:
        self.schedule(self._move)

    def _move(self) -> None:
        if self._ready is not None and not self._pause.isActive():
            move, self._ready = self._ready, None
            self.moved.emit(move, self._seat)
