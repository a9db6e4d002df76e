"""How Expert did with the player's tiles in a daily game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from dominoes.controller.thinker import Thinker
from dominoes.model.coach.stand_in import expert_in_your_seat
from dominoes.model.game import Game
from dominoes.model.moves import JACK, YOU


class Par(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[str, Game] = {}  # By seed.
        self._waiting: list[tuple[Game, Callable[[Game, str], None]]] = []
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self._learn)
        self._thinker.failed.connect(self._give_up)

    def ask(self, daily: Game, answer: Callable[[Game, str], None]) -> None:
        """`answer` gets Expert's match, and its result as a sentence."""
        self._waiting.append((daily, answer))
        self._serve()

    def close(self) -> None:
        self._thinker.close()

    def _serve(self) -> None:
        while self._waiting and not self._thinker.busy:
            daily, answer = self._waiting[0]
            if experts := self._known.get(daily.match.dealer.seed):
                del self._waiting[0]
                answer(experts, self._sentence(experts))
            else:
                self._play_out(daily)

    def _play_out(self, daily: Game) -> None:
        self._thinker.ask(lambda cancel: expert_in_your_seat(daily, cancel=cancel))

    def _learn(self, experts: Game) -> None:
        self._known[experts.match.dealer.seed] = experts
        self._serve()

    def _give_up(self, error: str) -> None:
        self._waiting.clear()
        self.failed.emit(error)

    def _sentence(self, experts: Game) -> str:
        match = experts.match
        if match.winner == YOU:
            text = self.tr("With your tiles, Expert beat the same Jack {own}–{jacks}.")
        else:
            text = self.tr("With your tiles, Expert lost to the same Jack {own}–{jacks}.")
        return text.format(own=match.scores[YOU], jacks=match.scores[JACK])
