"""A direct way into the kernel for four, for callers that know every hand."""

from typing import Any

import cython

from .partners_evaluator import PartnersEvaluator
from .partners_position import (
    PartnersPosition,
    partners_after_move,
    partners_dealt,
    partners_is_over,
    partners_plays,
)


@cython.final
@cython.cclass
class PartnersOpenRound:
    """A round with all its tiles in view."""

    at: PartnersPosition

    def __init__(self, hands: Any, opener: int, forced: bool, moves: Any) -> None:
        dealt_hands = cython.declare(cython.int[4])
        for seat in range(4):
            dealt_hands[seat] = hands[seat]
        self.at = partners_dealt(dealt_hands, opener, forced)
        for move in moves:
            self.at = partners_after_move(self.at, move)

    def plays(self) -> list[int]:
        moves = cython.declare(cython.short[16])
        count: cython.int = 0 if partners_is_over(self.at) else partners_plays(self.at, moves)
        return [moves[i] for i in range(count)]

    def chance(self, evaluator: PartnersEvaluator, seat: cython.int) -> float:
        return evaluator.stakes.chance(evaluator.payoff(self.at, seat), seat)

    def solved_chance(self, evaluator: PartnersEvaluator, seat: cython.int) -> float:
        """If every seat saw every hand and made no mistake."""
        return evaluator.stakes.chance(evaluator.play_out(self.at, seat, 0, 0, 28), seat)
