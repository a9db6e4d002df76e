"""A round of Mexican Train with all its tiles in view, for the coach."""

from typing import Any

import cython

from .numerics import Rng, shuffle_numbers
from .train_evaluator import TrainEvaluator
from .train_position import TRAIN_DRAW, TrainPosition

TRAIN_FEW_LEFT = 10  # Tiles in the boneyard.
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
        for place, tile in enumerate(boneyard):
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
            found.append(self.evaluator.chance_list(self.tried))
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
        """As the value network has them, or by play-outs once the boneyard is nearly empty."""
        at: TrainPosition = self.tried
        if at.boneyard_size > TRAIN_FEW_LEFT or not at.begun:
            return self.evaluator.chance_list(at)
        rng: Rng = Rng(0)
        found = cython.declare(cython.double[8])
        sums = [0.0] * at.seats
        for _ in range(TRAIN_LATE_PLAY_OUTS):
            self.played.become(at)
            shuffle_numbers(self.played.boneyard, at.boneyard_size, rng)
            self.evaluator.play_on(self.played, TRAIN_FEW_LEFT, found)
            for seat in range(at.seats):
                sums[seat] += found[seat] / TRAIN_LATE_PLAY_OUTS
        return sums
