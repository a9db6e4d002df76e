"""Plays imagined rounds to their end, to tell the coach what a move leads to."""

from typing import Any

import cython

from .deal_sampler import DealSampler
from .evaluator import Evaluator, points_made
from .numerics import Rng
from .position import DRAW, IN_PLAY, PASS, Position, after_move, list_moves
from .tilesets import shuffle_into


@cython.final
@cython.cclass
class Forecaster:
    evaluator: Evaluator
    rng: Rng
    deals: DealSampler
    imagined: Position

    def __init__(self, evidence: Any, evaluator: Evaluator, seed: Any) -> None:
        self.evaluator = evaluator
        self.rng = Rng(seed)
        self.deals = DealSampler(evidence, evaluator, self.rng)

    def imagine(self) -> float:
        """Takes up another deal, and returns its weight."""
        with cython.nogil:
            self.imagined = self.deals.sample()
        return self.deals.weight

    def play(self, move: cython.int, shuffle: int) -> tuple[list[int], ...]:
        """By seat, the forced draws, the passes, the points in play and the tiles left at
        the end. The same `shuffle` gives the boneyard the same order."""
        at: Position = self.imagined
        order = cython.declare(cython.short[28])
        moves = cython.declare(cython.short[32])
        tally = cython.declare(cython.int[6])
        rng: Rng = Rng(shuffle)
        i: cython.int
        with cython.nogil:
            for i in range(6):
                tally[i] = 0
            shuffle_into(order, at.boneyard, rng)
            at = after_move(at, move, order)
            while at.winner == IN_PLAY:
                count: cython.int = list_moves(at, moves)
                move = self.evaluator.policy_move(at, moves, count)
                tally[at.seat] += move == DRAW and count == 1
                tally[2 + at.seat] += move == PASS
                tally[4 + at.seat] += points_made(at, move)
                at = after_move(at, move, order)
        hands = [at.theirs, at.mine] if at.seat else [at.mine, at.theirs]
        return [tally[0], tally[1]], [tally[2], tally[3]], [tally[4], tally[5]], hands
