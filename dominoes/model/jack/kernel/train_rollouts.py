"""Rates lines in Mexican Train by playing the round out on imagined deals, all on the same ones.

A line is one or more moves of the same turn. The policy goes on from its last.
"""

from array import array
from itertools import accumulate
from typing import Any

import cython

from .numerics import Rng, exponential
from .paired_means import PairedMeans
from .train_policy import TRAIN_TRAITS, TrainPolicy
from .train_position import TRAIN_PLAN_STEPS, TrainPosition

TRAIN_OWN_PLAN_STEPS = cython.declare(cython.int, 100_000)
# People lay on their own train what they can follow, so hands are imagined with a run from there.
TRAIN_RUN_GOES_ON = cython.declare(cython.double, 0.7)


@cython.final
@cython.cclass
class TrainRollouts:
    rng: Rng
    policy: TrainPolicy
    known: TrainPosition
    imagined: TrainPosition
    played: TrainPosition
    seat: cython.int
    unseen = cython.declare(cython.int[::1])
    # For each hidden tile in a hand, most constrained first: its seat and the numbers it lacks.
    holders = cython.declare(cython.int[::1])
    lacks = cython.declare(cython.int[::1])
    building: cython.int  # The seats that are likely to hold a run for their own train.
    totals = cython.declare(cython.int[::1])
    spread: cython.double
    chances = cython.declare(cython.double[8])
    moves = cython.declare(cython.int[::1])  # Of all the lines, one after another.
    starts = cython.declare(cython.int[::1])  # Where each line begins, and the last ends.
    row = cython.declare(cython.double[::1])  # The lines' results on one deal.
    results: PairedMeans

    def __init__(self, seen: Any, weights: Any, seed: Any, lines: Any) -> None:
        self.rng, self.policy = Rng(seed), TrainPolicy(weights)
        self.known, self.imagined = TrainPosition(seen), TrainPosition(seen)
        self.played = TrainPosition(seen)
        self.seat, self.building, self.spread = seen.seat, seen.building, seen.spread
        for tile in seen.hand:
            self.known.give(self.seat, tile)
        self.known.plan_for(self.seat, TRAIN_OWN_PLAN_STEPS)
        self.unseen, self.totals = array("i", seen.unseen), array("i", seen.totals)
        self.holders, self.lacks = array("i", seen.holders), array("i", seen.lacks)
        self.moves = array("i", [move for line in lines for move in line])
        self.starts = array("i", accumulate(map(len, lines), initial=0))
        self.row = array("d", [0.0]) * (len(lines) + 1)
        self.results = PairedMeans(len(lines))

    @property
    def hands(self) -> int:
        """How many deals were played out."""
        return self.results.deals

    def chance(self, line: int) -> float:
        """`line` is an index into the lines given."""
        return self.results.mean(line)

    def error(self, one: int, other: int) -> float:
        return self.results.error(one, other)

    def policy_scores(self) -> list[float]:
        """Of each line's first move."""
        self._imagine()
        self.policy.take_stock(self.imagined)
        return [self.policy.score(self.imagined, self.moves[at]) for at in list(self.starts)[:-1]]

    def policy_inputs(self, line: cython.int) -> list[float]:
        """What each weight is multiplied by. Call it after `policy_scores`."""
        self.policy.score(self.imagined, self.moves[self.starts[line]])
        factors = 1.0, self.policy.danger, self.policy.nearness
        traits = [self.policy.traits[index] for index in range(TRAIN_TRAITS)]
        return [trait * factor for trait in traits for factor in factors]

    def extend(self, candidates: Any, deals: cython.int) -> None:
        """Rates the lines at those indexes until so many deals have been played out."""
        wanted = cython.declare(cython.int[::1], array("i", candidates))
        index: cython.int
        place: cython.int
        with cython.nogil:
            while self.results.deals < deals:
                self._imagine()
                self.row[:] = 0.0
                for index in range(len(wanted)):
                    line: cython.int = wanted[index]
                    self.played.become(self.imagined)
                    for place in range(self.starts[line], self.starts[line + 1]):
                        self.played.play(self.moves[place])
                    self._play_out()
                    self.row[line] = self.chances[self.seat]
                self.results.add(1.0, cython.address(self.row[0]))

    def survey(self, deals: cython.int) -> list[float]:
        """Each seat's chance as things stand."""
        sums = cython.declare(cython.double[::1], array("d", [0.0]) * self.known.seats)
        seat: cython.int
        with cython.nogil:
            for _ in range(deals):
                self._imagine()
                self.played.become(self.imagined)
                self._play_out()
                for seat in range(self.known.seats):
                    sums[seat] += self.chances[seat] / deals
        return list(sums)

    def one_play_out(self) -> tuple[list[int], list[int], list[int], list[int]]:
        """An imagined deal's hands and boneyard, its likely moves, and the dots that they leave."""
        self._imagine()
        at: TrainPosition = self.imagined
        hands = [at.hands[index] for index in range(13 * at.seats)]
        boneyard = [at.boneyard[index] for index in range(at.boneyard_size)]
        line = list(self.moves[: self.starts[1]])
        for move in line:
            at.play(move)
        while not at.is_over:
            line.append(self.policy.choose(at))
            at.play(line[len(line) - 1])
        return hands, boneyard, line, [at.dots_of(seat) for seat in range(at.seats)]

    @cython.cfunc
    @cython.nogil
    def _play_out(self) -> cython.void:
        while not self.played.is_over:
            self.played.play(self.policy.choose(self.played))
        lowest: cython.double = 1e9
        total: cython.double = 0.0
        seat: cython.int
        for seat in range(self.played.seats):
            self.chances[seat] = self.totals[seat] + self.played.dots_of(seat)
            lowest = min(lowest, self.chances[seat])
        for seat in range(self.played.seats):
            self.chances[seat] = exponential((lowest - self.chances[seat]) / self.spread)
            total += self.chances[seat]
        for seat in range(self.played.seats):
            self.chances[seat] /= total

    @cython.cfunc
    @cython.nogil
    def _imagine(self) -> cython.void:
        self.imagined.become(self.known)
        left: cython.int = len(self.unseen)
        runs = cython.declare(cython.int[8])  # The number that each seat's run has reached.
        index: cython.int
        for index in range(left - 1, 0, -1):
            other: cython.int = self.rng.below(index + 1)
            self.unseen[index], self.unseen[other] = self.unseen[other], self.unseen[index]
        for index in range(self.known.seats):
            runs[index] = self.known.tips[index] if self.building >> index & 1 else -1
        for index in range(len(self.holders)):
            seat: cython.int = self.holders[index]
            found: cython.int = -1
            if runs[seat] >= 0 and self.rng.fraction() < TRAIN_RUN_GOES_ON:
                found = self._find(left, 1 << runs[seat], self.lacks[index])
            if found >= 0:
                runs[seat] = (self.unseen[found] >> 4) + (self.unseen[found] & 15) - runs[seat]
            else:
                runs[seat] = -1
                # Earlier picks may have taken every tile that would do. Then any has to.
                found = max(self._find(left, -1, self.lacks[index]), 0)
            left -= 1
            self.imagined.give(seat, self.unseen[found])
            self.unseen[found], self.unseen[left] = self.unseen[left], self.unseen[found]
        for index in range(left):
            other = self.rng.below(index + 1)  # Again: the tiles that no hand could take lie first.
            self.imagined.boneyard[index] = self.imagined.boneyard[other]
            self.imagined.boneyard[other] = self.unseen[index]
        self.imagined.boneyard_size = left
        for index in range(self.known.seats):
            self.imagined.plan_for(index, TRAIN_PLAN_STEPS)

    @cython.cfunc
    @cython.nogil
    def _find(self, left: cython.int, wanted: cython.int, barred: cython.int) -> cython.int:
        """Among the first `left` unseen tiles, one with a wanted number and no barred one."""
        start: cython.int = self.rng.below(left)
        step: cython.int
        for step in range(left):
            index: cython.int = (start + step) % left
            numbers: cython.int = 1 << (self.unseen[index] >> 4) | 1 << (self.unseen[index] & 15)
            if numbers & wanted and not numbers & barred:
                return index
        return -1
