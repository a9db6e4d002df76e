"""Rates lines in Mexican Train by playing on from them on imagined deals, all on the same ones.

A line is one or more moves of the same turn. The policy makes the next `choices`, and the value
network judges what is left.
"""

from array import array
from itertools import accumulate
from typing import Any

import cython

from .numerics import Rng, scramble, shuffle_numbers
from .paired_means import PairedMeans
from .train_evaluator import TrainEvaluator
from .train_position import TRAIN_PLAN_STEPS, TrainPosition

TRAIN_OWN_PLAN_STEPS = cython.declare(cython.int, 100_000)
# People lay on their own train what they can follow, so hands are imagined with a run from there.
TRAIN_RUN_GOES_ON = cython.declare(cython.double, 0.7)


@cython.final
@cython.cclass
class TrainRollouts:
    rng: Rng
    evaluator: TrainEvaluator
    choices = cython.declare(cython.int, visibility="public")
    known: TrainPosition
    imagined: TrainPosition
    played: TrainPosition
    seat: cython.int
    unseen = cython.declare(cython.int[::1])
    # For each hidden tile in a hand, most constrained first: its seat and the numbers it lacks.
    holders = cython.declare(cython.int[::1])
    lacks = cython.declare(cython.int[::1])
    building: cython.int  # The seats that are likely to hold a run for their own train.
    chances = cython.declare(cython.double[8])
    moves = cython.declare(cython.int[::1])  # Of all the lines, one after another.
    starts = cython.declare(cython.int[::1])  # Where each line begins, and the last ends.
    row = cython.declare(cython.double[::1])  # The lines' results on one deal.
    results: PairedMeans

    def __init__(
        self, seen: Any, evaluator: TrainEvaluator, seed: Any, lines: Any, choices: int
    ) -> None:
        self.rng, self.evaluator, self.choices = Rng(seed), evaluator, choices
        self.known, self.imagined, self.played = [TrainPosition(seen.public) for _ in range(3)]
        self.seat, self.building = seen.seat, seen.building
        for tile in seen.hand:
            self.known.give(self.seat, tile)
        self.known.plan_for(self.seat, TRAIN_OWN_PLAN_STEPS)
        self.unseen = array("i", seen.unseen)
        self.holders, self.lacks = array("i", seen.holders), array("i", seen.lacks)
        self.known.boneyard_size = len(seen.unseen) - len(seen.holders)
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

    @property
    def is_guesswork(self) -> bool:
        """Whether it met an ending too large to solve, with too few deals to even that out."""
        return self.known.is_nearly_known() and self.evaluator.endgame.gave_up

    def allow(self, positions: int) -> None:
        """Lets it search so many positions for an ending that begins here."""
        if self.known.is_nearly_known():
            self.evaluator.endgame.begin(positions)

    def solve(self, line: cython.int) -> tuple[int, float]:
        """Where both hands are known: the seat's lead and chance after the line, with best play."""
        with cython.nogil:
            self._imagine()
            self._follow(line)
            lead: cython.int = self._lead_as_played(self.seat)
            self.evaluator.play_on(self.played, 0, self.chances)
        return lead, self.chances[self.seat]

    def policy_scores(self) -> list[float]:
        """Of each line's first move."""
        self._imagine()
        on = cython.declare(cython.short[192])
        firsts = [self.moves[start] for start in list(self.starts)[:-1]]
        return [self.evaluator.score(self.imagined, move, on) for move in firsts]

    def extend(self, candidates: Any, deals: cython.int) -> None:
        """Rates the lines at those indexes until so many deals have been played out."""
        wanted = cython.declare(cython.int[::1], array("i", candidates))
        index: cython.int
        with cython.nogil:
            while self.results.deals < deals:
                self._imagine()
                self.row[:] = 0.0
                for index in range(len(wanted)):
                    line: cython.int = wanted[index]
                    self._follow(line)
                    self.evaluator.rng.state = scramble(self.results.deals)  # The same doubts too.
                    self.evaluator.play_on(self.played, self.choices, self.chances)
                    self.row[line] = self.chances[self.seat]
                self.results.add(1.0, cython.address(self.row[0]))

    def survey(self, deals: cython.int) -> list[float]:
        """Each seat's chance, played on from here."""
        sums = cython.declare(cython.double[::1], array("d", [0.0]) * self.known.seats)
        seat: cython.int
        with cython.nogil:
            for _ in range(deals):
                self._imagine()
                self.evaluator.play_on(self.imagined, self.choices, self.chances)
                for seat in range(self.known.seats):
                    sums[seat] += self.chances[seat] / deals
        return list(sums)

    def one_play_out(self) -> tuple[list[int], list[int], list[int], list[int]]:
        """An imagined deal's hands and boneyard, its likely moves, and the dots that they leave."""
        self._imagine()
        self.evaluator.doubt = 0.0
        at: TrainPosition = self.imagined
        hands = [at.hands[index] for index in range(13 * at.seats)]
        boneyard = [at.boneyard[index] for index in range(at.boneyard_size)]
        line = list(self.moves[: self.starts[1]])
        for move in line:
            at.play(move)
        while not at.is_over:
            line.append(self._likely_move(at))
            at.play(line[len(line) - 1])
        return hands, boneyard, line, [at.dots[seat] for seat in range(at.seats)]

    @cython.cfunc
    def _likely_move(self, at: TrainPosition) -> cython.int:
        moves = cython.declare(cython.int[128])
        count: cython.int = at.list_moves(moves)
        leads = {}
        for index in range(count * at.is_nearly_known()):
            self.played.become(at)
            self.played.play(moves[index])
            leads[moves[index]] = self._lead_as_played(at.mover)
        if leads and not self.evaluator.endgame.gave_up:
            return max(leads, key=leads.__getitem__)
        return self.evaluator.choose(at, moves, count)

    @cython.cfunc
    @cython.nogil
    def _lead_as_played(self, seat: cython.int) -> cython.int:
        self.evaluator.endgame.finish(self.played)
        return self.evaluator.endgame.lead * (1 - 2 * seat)

    @cython.cfunc
    @cython.nogil
    def _follow(self, line: cython.int) -> cython.void:
        self.played.become(self.imagined)
        place: cython.int
        for place in range(self.starts[line], self.starts[line + 1]):
            self.played.play(self.moves[place])

    @cython.cfunc
    @cython.nogil
    def _imagine(self) -> cython.void:
        self.imagined.become(self.known)
        left: cython.int = len(self.unseen)
        runs = cython.declare(cython.int[8])  # The number that each seat's run has reached.
        index: cython.int
        shuffle_numbers(cython.address(self.unseen[0]), left, self.rng)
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
            self.imagined.boneyard[index] = self.unseen[index]
        shuffle_numbers(
            self.imagined.boneyard, left, self.rng
        )  # What no hand could take lay first.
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
