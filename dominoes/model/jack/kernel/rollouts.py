"""Rates moves over many imagined hands, each move against the same hands and the same draws."""

from array import array
from typing import Any

import cython

from .deal_sampler import DealSampler
from .evaluator import Evaluator
from .numerics import Rng
from .position import Position, after_move
from .tilesets import shuffle_into


@cython.final
@cython.cclass
class Rollouts:
    """Running sums for one seat's view.

    Each move is followed through `choices` honest choices; the value network judges the rest.
    """

    evaluator: Evaluator
    rng: Rng
    deals: DealSampler
    choices: cython.int
    moves = cython.declare(cython.int[::1])
    imagined: cython.int
    imagined_weight: cython.double
    hands = cython.declare(cython.int, visibility="readonly")  # How many were played out.
    # With w a hand's weight and x its chances followed by a 1: the sums of w·x and of w²·x·xᵀ.
    sums = cython.declare(cython.double[::1])
    products = cython.declare(cython.double[::1])

    def __init__(
        self, evidence: Any, evaluator: Evaluator, seed: Any, moves: Any, choices: int
    ) -> None:
        self.evaluator = evaluator
        self.rng = Rng(seed)
        self.deals = DealSampler(evidence, evaluator, self.rng)
        self.choices = choices
        self.moves = array("i", moves)
        self.imagined = self.hands = 0
        self.imagined_weight = 0.0
        self.sums = array("d", [0.0]) * (len(moves) + 1)
        self.products = array("d", [0.0]) * (len(moves) + 1) ** 2

    def extend(self, wanted: cython.longlong, hands: cython.int, work: cython.longlong) -> None:
        """Goes on rating the moves whose bits are `wanted`, until either total is reached."""
        with cython.nogil:
            while self.hands < hands and self.evaluator.work < work:
                self.evaluator.work += 1
                self._add_hand(wanted)

    @cython.cfunc
    @cython.nogil
    def _add_hand(self, wanted: cython.longlong) -> cython.void:
        at: Position = self.deals.sample()
        weight: cython.double = self.deals.weight
        self.imagined += 1
        self.imagined_weight += weight
        # An unlikely hand is seldom played out, and then stands for those that were skipped.
        worthwhile: cython.double = 2 * self.imagined_weight / self.imagined
        if weight < worthwhile and self.imagined > 1:
            if self.rng.fraction() * worthwhile >= weight:
                return
            weight = worthwhile
        order = cython.declare(cython.short[28])
        shuffle_into(order, at.boneyard, self.rng)
        chances = cython.declare(cython.double[33])
        count: cython.int = len(self.moves)
        i: cython.int
        j: cython.int
        for i in range(count):
            chances[i] = 0.0
            if wanted >> i & 1:
                later: Position = after_move(at, self.moves[i], order)
                chances[i] = weight * self.evaluator.play_out(later, order, self.choices, at.seat)
        chances[count] = weight
        for i in range(count + 1):
            self.sums[i] += chances[i]
            for j in range(i + 1):
                self.products[i * (count + 1) + j] += chances[i] * chances[j]
        self.hands += 1

    def chance(self, move: cython.int) -> float:
        """`move` is an index into the moves given."""
        return self.sums[move] / self.sums[len(self.moves)]

    def error(self, one: cython.int, other: cython.int) -> float:
        """The standard error of the difference between two moves' chances."""
        count: cython.int = len(self.moves)
        terms = [(one, 1.0), (other, -1.0), (count, self.chance(other) - self.chance(one))]
        spread: cython.double = 0.0
        i: cython.int
        j: cython.int
        for i, first in terms:
            for j, second in terms:
                spread += first * second * self.products[max(i, j) * (count + 1) + min(i, j)]
        return (max(spread, 0.0) * self.hands / max(self.hands - 1, 1)) ** 0.5 / self.sums[count]

    def policy_scores(self) -> list[float]:
        """How the policy alone rates the moves, as differences in points."""
        at: Position = self.deals.sample()
        return [self.evaluator.policy_score(at, move) for move in list(self.moves)]

    def survey(self, hands: cython.int, holder: cython.int) -> tuple[float, float, list[float]]:
        """Over more imagined hands: their weight, and the weighted sums of the viewer's chance as
        things stand and of each tile's being in the holder's hand."""
        held = cython.declare(cython.double[28])
        total: cython.double = 0.0
        chance: cython.double = 0.0
        tile: cython.int
        with cython.nogil:
            for tile in range(28):
                held[tile] = 0.0
            while hands:
                hands -= 1
                at: Position = self.deals.sample()
                weight: cython.double = self.deals.weight
                other: cython.int = at.mine if at.seat == holder else at.theirs
                total += weight
                chance += weight * self.evaluator.chance(at, self.deals.seat)
                for tile in range(28):
                    held[tile] += weight * (other >> tile & 1)
        return total, chance, [held[tile] for tile in range(28)]
