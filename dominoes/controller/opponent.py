"""The moves that the player does not make: Jack's and the forced opening, at a human pace."""

import secrets

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.search_worker import SearchWorker
from dominoes.model import jack
from dominoes.model.play.game import Game
from dominoes.model.play.moves import JACK, Action, Move
from dominoes.viewdata.pace import Pace


class Opponent(QObject):
    moved = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = Pace()
        self._ready: Move | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move_if_due)
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._decided)
        self._worker.failed.connect(self.failed)

    @property
    def busy(self) -> bool:
        return self._ready is not None or self._worker.busy

    def consider(self, game: Game) -> None:
        """Forget the last position, and move in this one if that is not up to the player."""
        self._stop()
        state = game.match.round
        public = state.public
        if not public.turns and public.forced_opening:
            self._ready = state.legal_moves[0]
        elif state.to_move == JACK:
            # His chance comes from here, never from the match's seed, which would show the deal.
            level, view, seed = game.level, state.view(JACK), secrets.randbits(32)

            def search(cancel: jack.CancelToken) -> Move:
                move = jack.choose_move(level, view, seed=seed, cancel=cancel)
                view.check(move)
                return move

            self._worker.ask(search)
        else:
            return
        if not public.turns:
            self._pause.start(self.pace.before_opening)
        elif public.turns[-1].move is Action.DRAW:
            self._pause.start(self.pace.between_draws)
        else:
            self._pause.start(self.pace.before_jack_plays)

    def hurry(self) -> None:
        self._pause.stop()
        self._move_if_due()

    def close(self) -> None:
        self._stop()
        self._worker.close()

    def _stop(self) -> None:
        self._worker.cancel()
        self._pause.stop()
        self._ready = None

    def _decided(self, move: Move) -> None:
        self._ready = move
        self._move_if_due()

    def _move_if_due(self) -> None:
        if self._ready is not None and not self._pause.isActive():
            move, self._ready = self._ready, None
            self.moved.emit(move)
