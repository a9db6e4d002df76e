"""The moves that no person makes, at a human pace: the computer's and those with no choice."""

import secrets
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.families import controller_family
from dominoes.controller.search_worker import SearchWorker
from dominoes.model import jack
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.public import PublicRound
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.pace import Pace


class AutoPlayer(QObject):
    moved = Signal(object, int)  # A Move, which has two types, and its seat.
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = Pace()
        self.makes_forced_moves = False  # A person's draws and passes.
        self.stands_in_for: frozenset[int] = frozenset()  # The seats of friends who are away.
        self.schedule: Callable[[Callable[[], None]], None] = lambda job: job()  # Each move.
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

    def consider(self, seated: SeatedMatch, watching: int | None) -> None:
        """Forget the last position, and move in this one if that is not up to a person.

        `watching` is the person at the table. Nobody's move is made for them behind the curtain.
        """
        interrupted = self.busy
        self.stop()
        state = seated.match.round
        public, legal = state.public, state.legal_moves
        self._seat = public.mover
        forced = len(legal) == 1 and isinstance(legal[0], Action) and public.mover == watching
        if public.awaits_forced_opening or public.is_closed or (forced and self.makes_forced_moves):
            self._ready = legal[0]
        elif legal and (level := self._level_at(seated, public.mover)):
            # Its chance comes from here, never from the match's seed, which would show the deal.
            view, seed = state.view(public.mover), secrets.randbits(32)

            def search(cancel: jack.CancelToken) -> Move:
                move = jack.choose_move(level, view, seed=seed, cancel=cancel)
                view.check(move)
                return move

            self._worker.ask(search)
        self._hurried &= self.busy and not interrupted
        if self.busy:
            self._pause.start(0 if self._hurried else self._pause_before(public))

    def hurry(self) -> None:
        """No more pauses until a person has something to decide."""
        self._hurried = self.busy
        self._pause.stop()
        self._move_if_due()

    def _level_at(self, seated: SeatedMatch, seat: int) -> Level | None:
        return (seated.level or Level.HARD) if seat in self.stands_in_for else seated.level_at(seat)

    def _pause_before(self, public: PublicRound) -> int:
        if not public.turns:
            return self.pace.before_opening
        if public.just_drew:
            return self.pace.between_draws
        last = public.turns[-1]
        if last.seat == public.mover or isinstance(last.move, Action):
            return self.pace.after_no_play
        return controller_family(public.rules).pause_before_play(self.pace, public.rules.seats)

    def stop(self) -> None:
        self._worker.cancel()
        self._pause.stop()
        self._ready = None

    def _decided(self, move: Move) -> None:
        self._ready = move
        self._move_if_due()

    def _move_if_due(self) -> None:
        self.schedule(self._move)

    def _move(self) -> None:
        if self._ready is not None and not self._pause.isActive():
            move, self._ready = self._ready, None
            self.moved.emit(move, self._seat)
