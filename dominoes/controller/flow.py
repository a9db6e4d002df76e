"""The game on the table: every change to it passes through here."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from dominoes.controller.opponent import Opponent
from dominoes.controller.wording import sentence
from dominoes.model.errors import IllegalMoveError
from dominoes.model.play.game import Game
from dominoes.model.play.moves import JACK, YOU, Move
from dominoes.model.play.tiles import Tile


class MatchFlow(QObject):
    changed = Signal(object)  # The Game.
    refused = Signal(str)

    def __init__(
        self, game: Game, now: Callable[[], datetime], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._game = game
        self._now = now
        self._undone: list[Game] = []
        self.opponent = Opponent(self)
        self.opponent.moved.connect(self._apply)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def can_undo(self) -> bool:
        return self._game.match.has_decided(YOU)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def open(self, game: Game) -> None:
        self._undone.clear()
        self._enter(game)

    def play(self, move: Move) -> None:
        state = self._game.match.round
        if state.to_move == JACK:
            self.refused.emit(self.tr("It is Jack’s turn."))
            return
        try:
            state.view(YOU).check(move)
        except IllegalMoveError as error:
            self.refused.emit(sentence(error.reason))
            return
        self._undone.clear()
        self._apply(move)

    def next_round(self) -> None:
        game = self._game
        if game.match.round.outcome and not game.is_finished:
            self._undone.clear()
            self._enter(replace(game, match=game.match.next_round(), hand_order=()))

    def hurry(self) -> None:
        """Skip Jack's pause, or ask him again after a failure."""
        if not self.opponent.busy:
            self.opponent.consider(self._game)
        self.opponent.hurry()

    def undo(self) -> None:
        game = self._game
        earlier = game.match.before_last_decision(YOU)
        if earlier is None:
            return
        self._undone.append(game)
        if game.is_finished:
            self._enter(game.practice(earlier, self._now(), helped=True))
        else:
            self._enter(replace(game, match=earlier, helped=True))

    def redo(self) -> None:
        if self._undone:
            later = self._undone.pop()
            self._enter(later if later.is_finished else replace(self._game, match=later.match))

    def arrange_hand(self, order: tuple[Tile, ...]) -> None:
        self._amend(replace(self._game, hand_order=order))

    def mark_helped(self) -> None:
        if not self._game.is_finished and not self._game.helped:
            self._amend(replace(self._game, helped=True))

    def _apply(self, move: Move) -> None:
        match = self._game.match.play(move)
        finished = None if match.winner is None else self._now()
        self._enter(replace(self._game, match=match, finished=finished))

    def _enter(self, game: Game) -> None:
        self.opponent.consider(game)
        self._amend(game)

    def _amend(self, game: Game) -> None:
        """Change the game without disturbing Jack's thought."""
        self._game = game
        self.changed.emit(game)
