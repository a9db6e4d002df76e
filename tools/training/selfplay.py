"""Plays matches with the current networks and writes down what they should learn from them.

The value network learns each side's winning chance by TD(lambda). The policy network learns, from
what one seat sees, how a short search rates every move for that seat's side on the real deal. Over
many rounds that comes to its rating over all the deals that the seat could imagine. Compiled
together with the kernel.
"""

import cython

from dominoes.model.jack.kernel.evaluator import MATCH_WINNING_POINTS, Evaluator
from dominoes.model.jack.kernel.greedy import greediest
from dominoes.model.jack.kernel.numerics import Rng, chance_of
from dominoes.model.jack.kernel.places import place_of
from dominoes.model.jack.kernel.position import (
    DRAW,
    IN_PLAY,
    NOBODY,
    Position,
    after_draw,
    after_move,
    after_turn,
    dealt,
    points_made,
    side_of,
)
from dominoes.model.jack.kernel.rules import Rules
from dominoes.model.jack.kernel.tilesets import any_of, only, shuffle_into, size_of

from .examples import Examples
from .softmax import pick_by_share, soften

_LARGEST_GAP = cython.declare(cython.double, 80)  # A freak at a lopsided score teaches no more.
_PLAY_OUT_CHOICES = cython.declare(cython.int, 2)
_PLAY_OUT_SHARE = cython.declare(cython.double, 0.6)  # The rest is the value right after the move.


@cython.final
@cython.cclass
class SelfPlay(Examples):
    hoarding = cython.declare(cython.double, visibility="public")  # Share of rounds with a spree.
    evaluator: Evaluator
    luck: cython.ulonglong  # The round's draws.

    def play_match(self, evaluator: Evaluator) -> None:
        """Half of the matches are taken up at a random score."""
        self.evaluator = evaluator
        rules: Rules = evaluator.rules
        at = cython.declare(Position)
        is_fresh: cython.bint = rules.love or self.rng.below(2) == 0
        side: cython.int
        for side in range(4):
            at.needs[side] = rules.target - (0 if is_fresh else self.rng.below(rules.target))
        at.next_opener = NOBODY if is_fresh or rules.lead_forced else 0
        while min([at.needs[side] for side in range(rules.sides)]) > 0 and self.has_room():
            at = self.play_round(self.deal(at.needs, at.next_opener))
            self.rounds += 1

    def contest(self, first: Evaluator, second: Evaluator, seeds: int) -> float:
        """The share of matches that one policy wins against another, each seed from each side."""
        rules: Rules = first.rules
        moves = cython.declare(cython.short[32])
        at = cython.declare(Position)
        won: cython.int = 0
        self.evaluator = first
        for match in range(seeds * rules.sides):
            self.rng = Rng(match // rules.sides)
            own: cython.int = match % rules.sides
            at.needs, at.next_opener = [rules.target] * 4, NOBODY
            while min([at.needs[side] for side in range(rules.sides)]) > 0:
                at = self.deal(at.needs, at.next_opener)
                while at.winner == IN_PLAY:
                    mover: Evaluator = first if side_of(at.rules, at.seat) == own else second
                    move: cython.int = mover.policy_move(at, moves, mover.options(at, moves))
                    at = after_move(at, move, self.luck)
            won += at.needs[own] <= 0
        return won / cython.cast(cython.double, seeds * rules.sides)

    def scoring(self, evaluator: Evaluator, opener: int) -> tuple[int, tuple[int, ...]]:
        """A duel's round far from the match's end: its winner, and each score (seat 1's < 0)."""
        self.evaluator = evaluator
        needs = cython.declare(cython.int[4], [1000, 1000, 0, 0])
        moves = cython.declare(cython.short[32])
        at: Position = self.deal(needs, opener)
        scores = []
        while at.winner == IN_PLAY:
            # The policy is best trained at the usual score, so that is what it is shown.
            shown: Position = at
            shown.needs[0] = shown.needs[1] = evaluator.rules.target
            move = evaluator.policy_move(shown, moves, evaluator.options(at, moves))
            shown, at = at, after_move(at, move, self.luck)
            scores.append(shown.needs[0] - at.needs[0] - shown.needs[1] + at.needs[1])
        return min(at.winner, 2), tuple(filter(None, scores))

    @cython.cfunc
    def deal(self, needs: cython.p_int, opener: cython.int) -> Position:
        rules: cython.pointer[Rules] = cython.address(self.evaluator.rules)
        order = cython.declare(cython.short[55])
        shuffle_into(order, rules.tiles, self.rng)
        self.luck = self.rng.bits()
        return dealt(rules, order, needs, opener)

    @cython.cfunc
    def play_round(self, at: Position) -> Position:
        moves = cython.declare(cython.short[32])
        chances = cython.declare(cython.double[128])
        shares = cython.declare(cython.double[32])
        # For each step and side: what the policy expects, and what the move led to.
        expected = cython.declare(cython.double[512])
        reached = cython.declare(cython.double[512])
        outputs = cython.declare(cython.int[512])
        decay = cython.declare(cython.double[128])
        steps: cython.int = 0
        spree: cython.int = 128
        if at.rules.free_draws > 3 and self.rng.fraction() < self.hoarding:
            spree = 1 + self.rng.below(6)
        spree_ends_at: cython.int = self.rng.below(2) * self.rng.below(8)
        # Now and then a seat is greedy, so that the policy does not count on players like itself.
        greedy_seat: cython.int = NOBODY if at.rules.duel else self.rng.below(12)
        side: cython.int
        i: cython.int
        while at.winner == IN_PLAY:
            count: cython.int = self.evaluator.options(at, moves)
            can_value: cython.bint = self.evaluator.can_value(at, moves, count)
            if count == 1 and not can_value:
                at = after_turn(at, moves[0])
                continue
            for i in range(count):
                self.chances_after(at, moves[i], chances + 4 * i)
            self.share_out(at, moves, count, chances, shares)
            pick: cython.int = pick_by_share(shares, count, self.rng)
            if steps >= spree and size_of(at.boneyard) > spree_ends_at:
                pick = count - 1
            elif at.seat == greedy_seat:
                pick = greediest(at, moves, count)
            elif self.rng.below(30) == 0:
                pick = self.rng.below(count)
            if can_value:
                self.note_position(at, self.position_count + steps, outputs + 4 * steps)
            at = after_move(at, moves[pick], self.luck)
            for side in range(at.rules.sides):
                expected[4 * steps + side], reached[4 * steps + side] = 0, chances[4 * pick + side]
                for i in range(count):
                    expected[4 * steps + side] += shares[i] * chances[4 * i + side]
            if moves[pick] == DRAW:
                self.evaluator.chances(at, reached + 4 * steps)
            # An experiment says nothing of the positions before it.
            decay[steps] = self.trace_decay if shares[pick] > 0.02 else 0
            steps += can_value
        for side in range(at.rules.sides):
            outcome: cython.double = self.evaluator.chance(at, side)
            for i in range(steps - 1, -1, -1):
                outcome = expected[4 * i + side] + decay[i] * (outcome - reached[4 * i + side])
                self.position_facts[self.position_count + i, outputs[4 * i + side], 2] = outcome
        self.position_count += steps
        return at

    @cython.cfunc
    def chances_after(self, at: Position, move: cython.int, found: cython.p_double) -> cython.void:
        if move != DRAW:
            self.evaluator.chances(after_turn(at, move), found)
            return
        drawn = cython.declare(cython.double[4])
        left: cython.ulonglong = at.boneyard
        tries: cython.int = min(size_of(left), 4)
        found[0] = found[1] = found[2] = found[3] = 0
        side: cython.int
        _: cython.int
        for _ in range(tries):
            tile: cython.int = any_of(left, self.rng)
            left ^= only(tile)
            self.evaluator.chances(after_draw(at, tile), drawn)
            for side in range(at.rules.sides):
                found[side] += drawn[side] / tries

    @cython.cfunc
    def share_out(
        self,
        at: Position,
        moves: cython.p_short,
        count: cython.int,
        chances: cython.p_double,
        shares: cython.p_double,
    ) -> cython.void:
        """How often the policy makes each move. `chances` has four for each."""
        own = cython.declare(cython.double[32])
        scores = cython.declare(cython.double[32])
        i: cython.int
        for i in range(count):
            own[i] = chances[4 * i + side_of(at.rules, at.seat)]
        if count == 1 or self.evaluator.hands_known(at):
            soften(own, count, 1e-9, shares)
            return
        winning: cython.bint = False
        for i in range(count):
            on: cython.p_short = cython.address(self.choices[self.choice_count + i, 0])
            scores[i] = self.evaluator.score_with_inputs(at, moves[i], on)
            winning |= scores[i] == MATCH_WINNING_POINTS
        if not winning and self.rng.below(count) < 8:
            for i in range(count):
                own[i] += _PLAY_OUT_SHARE * (self.played_out(at, moves[i]) - own[i])
            self.note_choice(at, moves, count, own, scores)
        soften(scores, count, self.temperature, shares)

    @cython.cfunc
    def played_out(self, at: Position, move: cython.int) -> cython.double:
        """The mover's chance after a short play-out, like the search's, on the real deal."""
        later: Position = after_move(at, move, self.luck)
        if at.rules.sides < at.rules.seats:  # So that no play is rewarded as a signal.
            later.history[at.seat] = at.history[at.seat]
        later = self.evaluator.played_on(later, self.luck, _PLAY_OUT_CHOICES, 0)
        return self.evaluator.chance(later, at.seat)

    @cython.cfunc
    def note_position(self, at: Position, row: cython.int, outputs: cython.p_int) -> cython.void:
        """Also finds which output speaks for each side."""
        on: cython.p_short = cython.address(self.positions[row, 0])
        count: cython.int = self.evaluator.describe(at, on)
        on[count] = -1
        if not at.rules.duel:
            self.evaluator.set_stakes(at)
        side: cython.int
        for side in range(4):
            self.position_facts[row, side, 1] = 0
        for side in range(at.rules.sides):
            output: cython.int = place_of(at, side)
            if at.rules.sides == 2:
                output = side != side_of(at.rules, at.seat)
            outputs[side] = output
            even: cython.double = self.evaluator.even[side]
            unit: cython.double = self.evaluator.per_payoff[side]
            if at.rules.duel:
                unit = self.evaluator.log_odds_per_point(at)
                even = unit * (at.needs[1 - side] - at.needs[side])
            self.position_facts[row, output, 0], self.position_facts[row, output, 1] = even, unit

    @cython.cfunc
    def chance_per_point(self, at: Position) -> cython.double:
        if not at.rules.duel:
            self.evaluator.set_stakes(at)
            return self.evaluator.per_payoff[side_of(at.rules, at.seat)]
        unit: cython.double = self.evaluator.log_odds_per_point(at)
        standing: cython.double = chance_of((at.needs[0] - at.needs[1]) * unit)
        return unit * max(standing * (1 - standing), 0.08)

    @cython.cfunc
    def note_choice(
        self,
        at: Position,
        moves: cython.p_short,
        count: cython.int,
        chances: cython.p_double,
        scores: cython.p_double,
    ) -> cython.void:
        """The moves' inputs are in `choices` already."""
        gaps = cython.declare(cython.double[32])
        per_point: cython.double = self.chance_per_point(at)
        i: cython.int
        for i in range(count):
            gaps[i] = (chances[i] - chances[0]) / per_point
            if at.rules.duel:
                gaps[i] -= points_made(at, moves[i])
            else:
                gaps[i] = min(max(gaps[i], -_LARGEST_GAP), _LARGEST_GAP)
        self.note_gaps(count, gaps, scores)
