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

    def __init__(self, evaluator: TrainEvaluator, public: Any, hands: Any, boneyard: Any) -> None:
        self.evaluator = evaluator
        self.at, self.tried = TrainPosition(public), TrainPosition(public)
        for seat, hand in enumerate(hands):
            for tile in hand:
                self.at.give(seat, _BY_ORDINAL[tile])
        for place, tile in enumerate(boneyard):
            self.at.boneyard[place] = _BY_ORDINAL[tile]
        self.at.boneyard_size = len(boneyard)

    def chances(self) -> list[float]:
        """As the value network has them, or by play-outs once the boneyard is nearly empty."""
        self.tried.become(self.at)
        if self.at.boneyard_size > TRAIN_FEW_LEFT or not self.at.begun:
            return self.evaluator.chance_list(self.tried)
        rng: Rng = Rng(0)
        found = cython.declare(cython.double[8])
        sums = [0.0] * self.at.seats
        for _ in range(TRAIN_LATE_PLAY_OUTS):
            self.tried.become(self.at)
            shuffle_numbers(self.tried.boneyard, self.at.boneyard_size, rng)
            self.evaluator.play_on(self.tried, TRAIN_FEW_LEFT, found)
            for seat in range(self.at.seats):
                sums[seat] += found[seat] / TRAIN_LATE_PLAY_OUTS
        return sums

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
        self.tried.boneyard[self.at.boneyard_size - 1] = _BY_ORDINAL[tile]  # The rest is not read.
        self.tried.play(TRAIN_DRAW)
        return self.evaluator.chance_list(self.tried)
