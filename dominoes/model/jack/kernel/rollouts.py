"""Rates moves over many imagined deals, each move against the same hands and the same draws."""

from array import array
from typing import Any

import cython

from .deal_sampler import DealSampler
from .evaluator import Evaluator
from .open_round import OpenRound
from .paired_means import PairedMeans
from .position import YIELD, Position, after_move, side_of

# A short play-out has less noise and a long one less bias, so they grow as the hands mount up.
_HANDS_PER_CHOICE = cython.declare(cython.int, 100)


@cython.final
@cython.cclass
class Rollouts:
    """Running sums for one seat's view.

    Each move is followed through at least `choices` choices. The value network judges the
    rest, both there and halfway, which evens out its errors and the luck of the play-out.
    """

    deals: DealSampler
    evaluator: Evaluator
    choices = cython.declare(cython.int, visibility="public")
    moves = cython.declare(cython.int[::1])
    means: PairedMeans

    def __init__(self, deals: DealSampler, moves: Any, choices: int) -> None:
        self.deals, self.evaluator, self.choices = deals, deals.evaluator, choices
        self.moves = array("i", moves)
        self.means = PairedMeans(len(moves))

    @property
    def hands(self) -> int:
        """How many were played out."""
        return self.means.deals

    def extend(self, wanted: cython.longlong, hands: cython.int, work: cython.longlong) -> None:
        """Goes on rating the moves whose bits are `wanted`, until either total is reached."""
        if not self.evaluator.choice_mask:
            self.evaluator.remember_choices(1 << 15)
        with cython.nogil:
            while self.means.deals < hands and self.evaluator.work < work:
                self.evaluator.work += 1
                self._add_deal(wanted)

    @cython.cfunc
    @cython.nogil
    def _add_deal(self, wanted: cython.longlong) -> cython.void:
        at: Position = self.deals.attempt()
        if not self.deals.weight:
            return
        luck: cython.ulonglong = self.deals.rng.bits()
        greedy: cython.int = self.deals.greedy_seats
        chances = cython.declare(cython.double[33])
        choices: cython.int = self.choices + self.means.deals // _HANDS_PER_CHOICE
        i: cython.int
        for i in range(len(self.moves)):
            chances[i] = 0.0
            if wanted >> i & 1:
                later: Position = after_move(at, self.moves[i], luck)
                later = self.evaluator.played_on(later, luck, choices // 2, greedy)
                halfway: cython.double = self.evaluator.chance(later, at.seat)
                later = self.evaluator.played_on(later, luck, choices - choices // 2, greedy)
                chances[i] = (halfway + self.evaluator.chance(later, at.seat)) / 2
        self.means.add(self.deals.weight, chances)

    def chance(self, move: cython.int) -> float:
        """`move` is an index into the moves given."""
        return self.means.mean(move)

    def error(self, one: cython.int, other: cython.int) -> float:
        return self.means.error(one, other)

    def policy_scores(self) -> list[float]:
        """How the policy alone rates the moves. YIELD is new to it, and ties with its best."""
        at: Position = self.deals.sample()
        moves = list(self.moves)
        scores = {move: self.evaluator.policy_score(at, move) for move in moves if move != YIELD}
        return [scores.get(move, max(scores.values(), default=0.0)) for move in moves]

    def chance_per_payoff(self) -> float:
        at: Position = self.deals.sample()
        self.evaluator.set_stakes(at)
        return self.evaluator.per_payoff[side_of(at.rules, self.deals.seat)]

    def imagine(self) -> tuple[float, OpenRound]:
        """One more deal, with its weight."""
        imagined: OpenRound = OpenRound.__new__(OpenRound)
        imagined.evaluator = self.evaluator
        with cython.nogil:
            imagined.at = self.deals.sample()
        return self.deals.weight, imagined
