"""A round of Mexican Train with all its tiles in view, for the coach."""

from typing import Any

import cython

from .numerics import Rng
from .train_evaluator import TrainEvaluator
from .train_position import TRAIN_DRAW, TrainPosition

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
        self.tried.become(self.at)
        return self.evaluator.chance_list(self.tried)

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
