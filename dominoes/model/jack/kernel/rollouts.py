"""Rates moves over many imagined hands, each move against the same hands and the same draws."""

from array import array
from typing import Any

import cython

from .deal_sampler import DealSampler
from .evaluator import Evaluator
from .numerics import Rng
from .paired_means import PairedMeans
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
    means: PairedMeans

    def __init__(
        self, evidence: Any, evaluator: Evaluator, seed: Any, moves: Any, choices: int
    ) -> None:
        self.evaluator = evaluator
        self.rng = Rng(seed)
        self.deals = DealSampler(evidence, evaluator, self.rng)
        self.choices = choices
        self.moves = array("i", moves)
        self.means = PairedMeans(len(moves))

    @property
    def hands(self) -> int:
        """How many were played out."""
        return self.means.deals

    def extend(self, wanted: cython.longlong, hands: cython.int, work: cython.longlong) -> None:
        """Goes on rating the moves whose bits are `wanted`, until either total is reached."""
        with cython.nogil:
            while self.means.deals < hands and self.evaluator.work < work:
                self.evaluator.work += 1
                self._add_hand(wanted)

    @cython.cfunc
    @cython.nogil
    def _add_hand(self, wanted: cython.longlong) -> cython.void:
        at: Position = self.deals.sample()
        weight: cython.double = self.means.admit(self.deals.weight, self.rng)
        if weight == 0:
            return
        order = cython.declare(cython.short[28])
        shuffle_into(order, at.boneyard, self.rng)
        chances = cython.declare(cython.double[33])
        i: cython.int
        for i in range(len(self.moves)):
            chances[i] = 0.0
            if wanted >> i & 1:
                later: Position = after_move(at, self.moves[i], order)
                chances[i] = self.evaluator.play_out(later, order, self.choices, at.seat)
        self.means.add(weight, chances)

    def chance(self, move: cython.int) -> float:
        """`move` is an index into the moves given."""
        return self.means.mean(move)

    def error(self, one: cython.int, other: cython.int) -> float:
        return self.means.error(one, other)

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
