"""Rates plays for four over many imagined deals, each play against the same deals."""

from array import array
from typing import Any

import cython

from .numerics import Rng
from .paired_means import PairedMeans
from .partners_evaluator import PartnersEvaluator
from .partners_position import PartnersPosition, partners_after_move
from .partners_sampler import PartnersSampler


@cython.final
@cython.cclass
class PartnersRollouts:
    """As `Rollouts` is for two. `PartnersEvaluator.play_out` explains the two depths."""

    evaluator: PartnersEvaluator
    rng: Rng
    sampler: PartnersSampler
    choices: cython.int
    solved_tiles: cython.int
    moves = cython.declare(cython.int[::1])
    payoffs: PairedMeans

    def __init__(
        self,
        evidence: Any,
        evaluator: PartnersEvaluator,
        seed: Any,
        moves: Any,
        choices: int,
        solved_tiles: int,
    ) -> None:
        self.evaluator = evaluator
        self.rng = Rng(seed)
        self.sampler = PartnersSampler(evidence, evaluator, self.rng)
        self.choices, self.solved_tiles = choices, solved_tiles
        self.moves = array("i", moves)
        self.payoffs = PairedMeans(len(moves))

    def extend(self, wanted: cython.int, deals: cython.int, work: cython.longlong) -> None:
        """Goes on rating the moves whose bits are `wanted`, until either total is reached."""
        with cython.nogil:
            while self.payoffs.deals < deals and self.evaluator.work < work:
                self.evaluator.work += 1
                self._add_deal(wanted)

    @cython.cfunc
    @cython.nogil
    def _add_deal(self, wanted: cython.int) -> cython.void:
        self.sampler.imagine()
        weight: cython.double = self.payoffs.admit(self.sampler.weight, self.rng)
        if not weight:
            return
        at: PartnersPosition = self.sampler.position()
        results = cython.declare(cython.double[16])
        i: cython.int
        for i in range(len(self.moves)):
            results[i] = 0.0
            if wanted >> i & 1:
                results[i] = self.evaluator.play_out(
                    partners_after_move(at, self.moves[i]),
                    at.seat,
                    self.choices,
                    self.sampler.heavy_seats,
                    self.solved_tiles,
                )
        self.payoffs.add(weight, results)

    @property
    def hands(self) -> int:
        """How many deals were played out."""
        return self.payoffs.deals

    def chance(self, move: int) -> float:
        """`move` is an index into the moves given."""
        return self.evaluator.stakes.chance(self.payoffs.mean(move), self.sampler.seat)

    def error(self, one: int, other: int) -> float:
        return self.payoffs.error(one, other) * self.evaluator.stakes.chance_per_payoff

    def policy_scores(self) -> list[float]:
        """How the policy alone rates the moves, as differences in payoff."""
        self.sampler.imagine()
        at: PartnersPosition = self.sampler.position()
        return [self.evaluator.policy_score(at, move) for move in list(self.moves)]

    def imagined_hands(self) -> list[int]:
        """One more deal, unweighted: the hands by seat."""
        self.sampler.imagine()
        return [self.sampler.hands[seat] for seat in range(4)]

    def survey(self, deals: cython.int, holder: cython.int) -> tuple[float, float, list[float]]:
        """Over more imagined deals: their weight, and the weighted sums of the viewer's chance as
        things stand and of each tile's being in the holder's hand."""
        held = cython.declare(cython.double[28])
        total: cython.double = 0.0
        payoff: cython.double = 0.0
        tile: cython.int
        with cython.nogil:
            for tile in range(28):
                held[tile] = 0.0
            while deals:
                deals -= 1
                self.sampler.imagine()
                weight: cython.double = self.sampler.weight
                total += weight
                payoff += weight * self.evaluator.payoff(self.sampler.position(), self.sampler.seat)
                for tile in range(28):
                    held[tile] += weight * (self.sampler.hands[holder] >> tile & 1)
        chance: cython.double = self.evaluator.stakes.chance(payoff / total, self.sampler.seat)
        return total, total * chance, [held[tile] for tile in range(28)]
