"""A round of Mexican Train with all its tiles in view, for the coach."""

from typing import Any

import cython

from .numerics import Rng, scramble, shuffle_numbers
from .train_endgame import TRAIN_MANY_POSITIONS
from .train_evaluator import TRAIN_DOUBT, TrainEvaluator
from .train_position import TrainPosition

TRAIN_PLAY_OUTS = 192
TRAIN_PLAY_OUTS_OF_DEALS = 1000  # Shared among the deals that might have come.
TRAIN_CHOICES = cython.declare(cython.int, 8)  # Played out before the value network judges.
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
        if self.at.is_nearly_known():
            evaluator.endgame.begin(TRAIN_MANY_POSITIONS)

    def chances(self) -> list[float]:
        self.tried.become(self.at)
        return self._chances_as_tried(TRAIN_PLAY_OUTS)

    def chances_over_deals(self, count: int, seed: int) -> list[list[float]]:
        """Each seat's chance, had each of so many random deals come in place of this one."""
        rng: Rng = Rng(seed)
        found = []
        for _ in range(count):
            self.tried.become(self.at)
            self.tried.deal_again(rng)
            found.append(self._chances_as_tried(1 + TRAIN_PLAY_OUTS_OF_DEALS // count))
        return found

    @cython.cfunc
    def _chances_as_tried(self, play_outs: cython.int) -> list[float]:
        """By play-outs, since the value network is blind to what fits where."""
        rng: Rng = self.evaluator.rng
        found = cython.declare(cython.double[8])
        sums = cython.declare(cython.double[8], [0.0] * 8)
        play_out: cython.int
        seat: cython.int
        # Seeded by the boneyard, so that a forced play changes nothing, and no error recurs.
        seed: cython.ulonglong = 0
        for place in range(self.tried.boneyard_size):
            seed = scramble(seed + self.tried.boneyard[place])
        self.evaluator.doubt = TRAIN_DOUBT
        with cython.nogil:
            for play_out in range(play_outs):
                rng.state = scramble(seed + play_out)
                self.played.become(self.tried)
                shuffle_numbers(self.played.boneyard, self.played.boneyard_size, rng)
                self.evaluator.play_on(self.played, TRAIN_CHOICES, found)
                for seat in range(self.played.seats):
                    sums[seat] += found[seat]
        self.evaluator.doubt = 0.0
        return [sums[seat] / play_outs for seat in range(self.played.seats)]
