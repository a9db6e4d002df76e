"""As `Forecaster` is for two."""

from typing import Any

import cython

from .numerics import Rng
from .partners_evaluator import PartnersEvaluator
from .partners_position import (
    PartnersPosition,
    partners_after_move,
    partners_after_pass,
    partners_after_play,
    partners_is_over,
    partners_plays,
    partners_turned,
)
from .partners_sampler import PartnersSampler


@cython.final
@cython.cclass
class PartnersForecaster:
    evaluator: PartnersEvaluator
    sampler: PartnersSampler

    def __init__(self, evidence: Any, evaluator: PartnersEvaluator, seed: Any) -> None:
        self.evaluator = evaluator
        self.sampler = PartnersSampler(evidence, evaluator, Rng(seed))

    def imagine(self) -> float:
        with cython.nogil:
            self.sampler.imagine()
        return self.sampler.weight

    def play(self, move: cython.int, _shuffle: int) -> tuple[list[int], ...]:
        at: PartnersPosition = partners_after_move(self.sampler.position(), move)
        moves = cython.declare(cython.short[16])
        passes = cython.declare(cython.int[4])
        i: cython.int
        with cython.nogil:
            for i in range(4):
                passes[i] = 0
            while not partners_is_over(at):
                count: cython.int = partners_plays(at, moves)
                if count == 0:
                    passes[at.seat] += 1
                    at = partners_after_pass(at)
                else:
                    move = self.evaluator.favourite(at, moves, count) if count > 1 else moves[0]
                    at = partners_after_play(at, move)
            while at.seat:
                at = partners_turned(at)
        hands = [at.my_hand, at.next_hand, at.partner_hand, at.last_hand]
        return [0] * 4, [passes[i] for i in range(4)], [0] * 4, hands
