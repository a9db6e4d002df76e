"""Plays rounds for four with the current networks and writes down what they should learn.

The value network learns each position's payoff by TD(lambda). The policy network learns, from what
one seat sees, how the value network rates every play with all hands in view. Some seats are taken
by a player who only sheds dots, so that the policy does not count on a partner like itself.
Compiled together with the kernel.
"""

from collections import Counter
from typing import Any

import cython
import numpy as np

from dominoes.model.jack.kernel.numerics import Rng
from dominoes.model.jack.kernel.partners_evaluator import (
    PartnersEvaluator,
    heaviest_play,
    payoff_to,
)
from dominoes.model.jack.kernel.partners_features import (
    partners_describe_open,
    partners_describe_seen,
)
from dominoes.model.jack.kernel.partners_position import (
    DOUBLE_SIX,
    NO_NUMBER,
    PartnersPosition,
    partners_after_play,
    partners_dealt,
    partners_is_over,
    partners_laid,
    partners_next_choice,
    partners_plays,
)
from dominoes.model.jack.kernel.tilesets import ALL_TILES, shuffle_into

from .softmax import pick_by_share, soften

PARTNERS_ROW = 96  # The inputs that are on, then -1.
_HEAVY_SEAT_SHARE = cython.declare(cython.double, 0.08)
_EXPERIMENT_SHARE = cython.declare(cython.double, 0.03)


@cython.final
@cython.cclass
class PartnersSelfPlay:
    temperature = cython.declare(cython.double, visibility="public")  # As a payoff.
    trace_decay = cython.declare(cython.double, visibility="public")
    positions = cython.declare(cython.short[:, ::1], visibility="readonly")
    position_payoffs = cython.declare(cython.float[::1], visibility="readonly")
    choices = cython.declare(cython.short[:, ::1], visibility="readonly")
    choice_facts = cython.declare(cython.float[:, ::1], visibility="readonly")
    position_count = cython.declare(cython.int, visibility="public")
    choice_count = cython.declare(cython.int, visibility="public")
    evaluator: PartnersEvaluator
    rng: Rng

    def __init__(self, seed: int, rounds: int) -> None:
        """With room for the lessons of so many rounds."""
        self.rng = Rng(seed)
        self.positions = np.zeros((24 * rounds, PARTNERS_ROW), np.int16)
        self.position_payoffs = np.zeros(24 * rounds, np.float32)
        self.choices = np.zeros((24 * 8 * rounds, PARTNERS_ROW), np.int16)
        # The number of plays (on a decision's first row), the payoff to learn, and the weight.
        self.choice_facts = np.zeros((24 * 8 * rounds, 3), np.float32)

    def add_lessons(self, evaluator: PartnersEvaluator, rounds: int, forced: bool) -> None:
        self.evaluator = evaluator
        for _ in range(rounds):
            self._learn_from_round(self._deal(forced))

    def scorings(self, evaluator: PartnersEvaluator, rounds: int, forced: bool) -> Any:
        """Counts how rounds that side 0 opens end, each as a `race.Scoring`."""
        moves = cython.declare(cython.short[16])
        found: Any = Counter()
        for _ in range(rounds):
            at: PartnersPosition = partners_next_choice(self._deal(forced))
            while not partners_is_over(at):
                move: cython.int = evaluator.favourite(at, moves, partners_plays(at, moves))
                at = partners_next_choice(partners_after_play(at, move))
            settled = evaluator.stakes.settlement(at) * (-1 if at.seat & 1 else 1)
            winner = 0 if settled > 0 else 1 if settled else 2
            found[winner, (settled - (1, -1, 0)[winner],)] += 1
        return found

    @cython.cfunc
    def _deal(self, forced: cython.bint) -> PartnersPosition:
        """Seat 0 opens."""
        order = cython.declare(cython.short[28])
        hands = cython.declare(cython.int[4])
        shuffle_into(order, ALL_TILES, self.rng)
        holder: cython.int = 0
        i: cython.int
        for i in range(28):
            if forced and order[i] == DOUBLE_SIX:
                holder = i & 3
        for i in range(4):
            hands[i] = 0
        for i in range(28):
            hands[(i ^ holder) & 3] |= 1 << order[i]
        return partners_dealt(hands, 0, forced)

    @cython.cfunc
    def _learn_from_round(self, at: PartnersPosition) -> cython.void:
        moves = cython.declare(cython.short[16])
        payoffs = cython.declare(cython.double[16])
        scores = cython.declare(cython.double[16])
        shares = cython.declare(cython.double[16])
        # For each step, as side 0's payoffs: what the policy expects, and what the play led to.
        expected = cython.declare(cython.double[28])
        reached = cython.declare(cython.double[28])
        decay = cython.declare(cython.double[28])
        signs = cython.declare(cython.double[28])
        heavy_seats: cython.int = 0
        steps: cython.int = 0
        i: cython.int
        for i in range(4):
            heavy_seats |= (self.rng.fraction() < _HEAVY_SEAT_SHARE) << i
        at = partners_next_choice(at)
        while not partners_is_over(at):
            count: cython.int = partners_plays(at, moves)
            for i in range(count):
                payoffs[i] = self.evaluator.payoff(partners_after_play(at, moves[i]), at.seat)
                scores[i] = self.evaluator.policy_score(at, moves[i])
            self._note_choice(at, moves, count, payoffs, scores)
            soften(scores, count, self.temperature, shares)
            pick: cython.int = pick_by_share(shares, count, self.rng)
            if heavy_seats >> at.seat & 1:
                for i in range(count):
                    if moves[i] == heaviest_play(moves, count):
                        pick = i
            elif self.rng.fraction() < _EXPERIMENT_SHARE:
                pick = self.rng.below(count)
            if at.left != NO_NUMBER:
                on: cython.p_short = cython.address(self.positions[self.position_count + steps, 0])
                length: cython.int = partners_describe_open(at, self.evaluator.stakes, on)
                on[length] = -1
                signs[steps] = payoff_to(0, at, 1.0)
                expected[steps] = 0
                for i in range(count):
                    expected[steps] += signs[steps] * shares[i] * payoffs[i]
                reached[steps] = signs[steps] * payoffs[pick]
                # A play that the policy would not make says nothing of the positions before it.
                decay[steps] = self.trace_decay if shares[pick] > 0.02 else 0
                steps += 1
            at = partners_next_choice(partners_after_play(at, moves[pick]))
        outcome: cython.double = self.evaluator.payoff(at, 0)
        for i in range(steps - 1, -1, -1):
            outcome = expected[i] + decay[i] * (outcome - reached[i])
            self.position_payoffs[self.position_count + i] = signs[i] * outcome
        self.position_count += steps

    @cython.cfunc
    def _note_choice(
        self,
        at: PartnersPosition,
        moves: cython.p_short,
        count: cython.int,
        payoffs: cython.p_double,
        scores: cython.p_double,
    ) -> cython.void:
        # Telling the likely plays apart matters more than knowing how bad the bad ones are.
        focus = cython.declare(cython.double[16])
        soften(scores, count, 10 * self.temperature, focus)
        i: cython.int
        for i in range(count):
            row: cython.int = self.choice_count + i
            on: cython.p_short = cython.address(self.choices[row, 0])
            laid: PartnersPosition = partners_laid(at, moves[i])
            length: cython.int = partners_describe_seen(laid, self.evaluator.stakes, on)
            on[length] = -1
            self.choice_facts[row, 0] = 0 if i else count
            self.choice_facts[row, 1] = payoffs[i] - payoffs[0]
            self.choice_facts[row, 2] = 0.7 * focus[i] + 0.3 / count
        self.choice_count += count
