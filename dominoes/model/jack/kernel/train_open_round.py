"""A round of Mexican Train with all its tiles in view, for the coach."""

from typing import Any

import cython

from .numerics import Rng, shuffle_numbers
from .train_evaluator import TrainEvaluator
from .train_position import TRAIN_DRAW, TrainPosition

TRAIN_FEW_LEFT = 10  # Tiles in the boneyard.
TRAIN_PLAY_OUTS = 16
TRAIN_LATE_PLAY_OUTS = 128
_BY_ORDINAL = [16 * high + low for high in range(13) for low in range(high + 1)]


@cython.final
@cython.cclass
class OpenTrainRound:
    """Its tiles are given by their ordinals."""

    evaluator: TrainEvaluator
    at: TrainPosition
    tried: TrainPosition
    played: TrainPosition

    def __init__(self, evaluator: TrainEvaluator, public: Any, hands: Any, boneyard: Any) -> None:
        self.evaluator = evaluator
        self.at, self.tried, self.played = [TrainPosition(public) for _ in range(3)]
        for seat, hand in enumerate(hands):
            for tile in hand:
                self.at.give(seat, _BY_ORDINAL[tile])
        for place, tile in enumerate(sorted(boneyard)):  # Its real order must not count.
            self.at.boneyard[place] = _BY_ORDINAL[tile]
        self.at.boneyard_size = len(boneyard)

    def chances(self) -> list[float]:
        self.tried.become(self.at)
        return self._chances_as_tried()

    def chances_over_deals(self, count: int, seed: int) -> list[list[float]]:
        """Each seat's chance, had each of so many random deals come in place of this one."""
        rng: Rng = Rng(seed)
        found = []
        for _ in range(count):
            self.tried.become(self.at)
            self.tried.deal_again(rng)
            found.append(self._chances_as_tried())
        return found

    def chances_after_draw(self, tile: cython.int) -> list[float]:
        self.tried.become(self.at)
        top: cython.int = self.at.boneyard_size - 1
        for place in range(top):
            if self.at.boneyard[place] == _BY_ORDINAL[tile]:
                self.tried.boneyard[place] = self.at.boneyard[top]
        self.tried.boneyard[top] = _BY_ORDINAL[tile]
        self.tried.play(TRAIN_DRAW)
        return self._chances_as_tried()

    @cython.cfunc
    def _chances_as_tried(self) -> list[float]:
        """By play-outs through the next draw, since the value network is blind to what fits where.

        They stop at the draw after it, or late in the round go to its end.
        """
        at: TrainPosition = self.played
        left: cython.int = self.tried.boneyard_size
        is_late: cython.bint = left <= TRAIN_FEW_LEFT and self.tried.begun != 0
        count: cython.int = 1 if left < 2 else TRAIN_LATE_PLAY_OUTS if is_late else TRAIN_PLAY_OUTS
        moves = cython.declare(cython.int[128])
        found = cython.declare(cython.double[8])
        rng: Rng = Rng(0)
        sums = [0.0] * at.seats
        for _ in range(count):
            at.become(self.tried)
            shuffle_numbers(at.boneyard, left, rng)
            with cython.nogil:
                while not at.is_over:
                    options: cython.int = at.list_moves(moves)
                    if moves[0] == TRAIN_DRAW and at.boneyard_size < left and not is_late:
                        break
                    at.play(self.evaluator.choose(at, moves, options))
                self.evaluator.play_on(at, 0, found)
            for seat in range(at.seats):
                sums[seat] += found[seat] / count
        return sums
