"""Plays rounds with the current networks and writes down what they should learn from them.

The value network learns each position's winning chance by TD(lambda). The policy network learns,
from what one seat sees, how the value network rates every move with both hands in view.
Compiled together with the kernel.
"""

import cython
import numpy as np

from dominoes.model.jack.kernel.evaluator import (
    MATCH_WINNING_POINTS,
    Evaluator,
    describe_move,
    points_made,
)
from dominoes.model.jack.kernel.features import describe_position
from dominoes.model.jack.kernel.numerics import Rng, chance_of
from dominoes.model.jack.kernel.position import (
    DRAW,
    IN_PLAY,
    NOBODY,
    Position,
    after_draw,
    after_move,
    dealt_from,
    list_moves,
)
from dominoes.model.jack.kernel.rule_code import ANY_FREE_DRAWS, LEAD_FORCED
from dominoes.model.jack.kernel.tilesets import ALL_TILES, any_of, shuffle_into, size_of

from .softmax import pick_by_share, soften

ROW = 176  # The inputs that are on, then -1.


@cython.final
@cython.cclass
class SelfPlay:
    evaluator = cython.declare(Evaluator, visibility="public")
    temperature = cython.declare(cython.double, visibility="public")  # In points.
    hoarding = cython.declare(cython.double, visibility="public")  # Rounds with a drawing spree.
    trace_decay = cython.declare(cython.double, visibility="public")
    positions = cython.declare(cython.short[:, ::1], visibility="readonly")
    position_facts = cython.declare(cython.float[:, ::1], visibility="readonly")
    choices = cython.declare(cython.short[:, ::1], visibility="readonly")
    choice_facts = cython.declare(cython.float[:, ::1], visibility="readonly")
    position_count = cython.declare(cython.int, visibility="readonly")
    choice_count = cython.declare(cython.int, visibility="readonly")
    rng: Rng
    rules: cython.int
    target: cython.int
    order: cython.short[28]

    def __init__(self, rules: int, target: int, seed: int, capacity: int) -> None:
        self.rules, self.target, self.rng = rules, target, Rng(seed)
        self.positions = np.zeros((capacity, ROW), np.int16)
        # The lead in points, log-odds per point, and the chance to learn.
        self.position_facts = np.zeros((capacity, 3), np.float32)
        self.choices = np.zeros((4 * capacity, ROW), np.int16)
        # The number of moves (on a decision's first row), the points to learn, and the weight.
        self.choice_facts = np.zeros((4 * capacity, 3), np.float32)

    def fill(self, variants: list[int]) -> int:
        """Replaces the lessons with fresh ones, and returns how many rounds that took.

        The rounds take their rules from `variants` in turn.
        """
        self.position_count = self.choice_count = rounds = 0
        while (
            self.position_count + 128 < self.positions.shape[0]
            and self.choice_count + 2048 < self.choices.shape[0]
        ):
            self.play_round(self.random_start(variants[rounds % len(variants)]))
            rounds += 1
        return rounds

    def scoring(self, opener: int) -> tuple[int, tuple[int, ...]]:
        """One round far from the match's end: its winner, and each score in it (seat 1's < 0)."""
        at: Position = self.deal(self.rules, 1000, 1000, opener)
        moves = cython.declare(cython.short[32])
        events = []
        needs = [1000, 1000]
        while at.winner == IN_PLAY:
            # The policy is best trained at the usual score, so that is what it is shown.
            shown: Position = at
            shown.my_need = shown.their_need = self.target
            move = self.evaluator.policy_move(shown, moves, list_moves(at, moves))
            at = after_move(at, move, self.order)
            for seat, need in ((at.seat, at.my_need), (1 - at.seat, at.their_need)):
                if need != needs[seat]:
                    events.append((needs[seat] - need) * (1 - 2 * seat))
                    needs[seat] = need
        return at.winner, tuple(events)

    @cython.cfunc
    def deal(
        self, rules: cython.int, need0: cython.int, need1: cython.int, opener: cython.int
    ) -> Position:
        shuffle_into(self.order, ALL_TILES, self.rng)
        return dealt_from(rules, self.order, need0, need1, opener)

    @cython.cfunc
    def random_start(self, rules: cython.int) -> Position:
        """Mostly close scores in a match of the usual length, where good play matters most."""
        longest: cython.int = self.target if self.rng.below(12) else 1000
        first: cython.int = 1 + self.rng.below(longest)
        second: cython.int = 1 + self.rng.below(longest)
        if longest > self.target or self.rng.below(2):
            second = max(first + self.rng.below(self.target) - self.target // 2, 1)
        if self.rng.below(5) == 0:
            first = second = self.target
        forced: cython.bint = rules & LEAD_FORCED or self.rng.below(6) == 0
        return self.deal(rules, first, second, NOBODY if forced else self.rng.below(2))

    @cython.cfunc
    def play_round(self, at: Position) -> cython.void:
        moves = cython.declare(cython.short[32])
        chances = cython.declare(cython.double[32])
        shares = cython.declare(cython.double[32])
        # For each step, as seat 0's chances: what the policy expects, and what the move led to.
        expected = cython.declare(cython.double[128])
        reached = cython.declare(cython.double[128])
        decay = cython.declare(cython.double[128])
        seats = cython.declare(cython.int[128])
        steps: cython.int = 0
        spree: cython.int = 128
        if at.rules & ANY_FREE_DRAWS and self.rng.fraction() < self.hoarding:
            spree = 1 + self.rng.below(6)
        spree_ends_at: cython.int = self.rng.below(2) * self.rng.below(8)
        i: cython.int
        while at.winner == IN_PLAY:
            self.note_position(at, self.position_count + steps)
            count: cython.int = list_moves(at, moves)
            for i in range(count):
                chances[i] = self.chance_after(at, moves[i])
            self.share_out(at, moves, count, chances, shares)
            mean: cython.double = 0
            for i in range(count):
                mean += shares[i] * chances[i]
            pick: cython.int = pick_by_share(shares, count, self.rng)
            decay[steps] = self.trace_decay
            if steps >= spree and size_of(at.boneyard) > spree_ends_at:
                pick = count - 1
            elif self.rng.below(30) == 0:
                pick = self.rng.below(count)
            if shares[pick] < 0.02:  # An experiment says nothing of the positions before it.
                decay[steps] = 0
            seats[steps] = at.seat
            at = after_move(at, moves[pick], self.order)
            if moves[pick] == DRAW:
                chances[pick] = self.evaluator.chance(at, seats[steps])
            expected[steps] = 1 - mean if seats[steps] else mean
            reached[steps] = 1 - chances[pick] if seats[steps] else chances[pick]
            steps += 1
        outcome: cython.double = reached[steps - 1]
        for i in range(steps - 1, -1, -1):
            outcome = expected[i] + decay[i] * (outcome - reached[i])
            self.position_facts[self.position_count + i, 2] = 1 - outcome if seats[i] else outcome
        self.position_count += steps

    @cython.cfunc
    def chance_after(self, at: Position, move: cython.int) -> cython.double:
        if move != DRAW:
            return self.evaluator.chance(after_move(at, move, self.order), at.seat)
        left: cython.int = at.boneyard
        tries: cython.int = min(size_of(left), 4)
        total: cython.double = 0
        _: cython.int
        for _ in range(tries):
            tile: cython.int = any_of(left, self.rng)
            left ^= 1 << tile
            total += self.evaluator.chance(after_draw(at, tile), at.seat)
        return total / tries

    @cython.cfunc
    def share_out(
        self,
        at: Position,
        moves: cython.p_short,
        count: cython.int,
        chances: cython.p_double,
        shares: cython.p_double,
    ) -> cython.void:
        """How often the policy makes each move."""
        policy_scores = cython.declare(cython.double[32])
        i: cython.int
        if count == 1 or not at.boneyard:
            soften(chances, count, 1e-9, shares)
            return
        winning: cython.bint = False
        for i in range(count):
            policy_scores[i] = self.evaluator.policy_score(at, moves[i])
            winning |= policy_scores[i] == MATCH_WINNING_POINTS
        if not winning and self.rng.below(count) < 6:
            self.note_choice(at, moves, count, chances, policy_scores)
        soften(policy_scores, count, self.temperature, shares)

    @cython.cfunc
    def note_position(self, at: Position, row: cython.int) -> cython.void:
        on: cython.p_short = cython.address(self.positions[row, 0])
        count: cython.int = describe_position(at, on)
        on[count] = -1
        self.position_facts[row, 0] = at.their_need - at.my_need
        self.position_facts[row, 1] = self.evaluator.log_odds_per_point(at)

    @cython.cfunc
    def note_choice(
        self,
        at: Position,
        moves: cython.p_short,
        count: cython.int,
        chances: cython.p_double,
        policy_scores: cython.p_double,
    ) -> cython.void:
        # Telling the likely moves apart matters more than knowing how bad the bad ones are.
        focus = cython.declare(cython.double[32])
        soften(policy_scores, count, 6 * self.temperature, focus)
        standing: cython.double = chance_of(
            (at.their_need - at.my_need) * self.evaluator.log_odds_per_point(at)
        )
        per_point: cython.double = self.evaluator.log_odds_per_point(at) * max(
            standing * (1 - standing), 0.08
        )
        i: cython.int
        for i in range(count):
            row: cython.int = self.choice_count + i
            on: cython.p_short = cython.address(self.choices[row, 0])
            length: cython.int = describe_move(at, moves[i], on)
            on[length] = -1
            self.choice_facts[row, 0] = 0 if i else count
            self.choice_facts[row, 1] = (chances[i] - chances[0]) / per_point - points_made(
                at, moves[i]
            )
            self.choice_facts[row, 2] = 0.8 * focus[i] + 0.2 / count
        self.choice_count += count
