"""Self-play in Mexican Train, by the method of selfplay.py. Compiled together with the kernel."""

import cython
from cython.cimports.libc.math import log  # type: ignore[import-untyped]

from dominoes.model.jack.kernel.numerics import Rng, exponential
from dominoes.model.jack.kernel.train_evaluator import TRAIN_GOING_OUT, TrainEvaluator
from dominoes.model.jack.kernel.train_features import describe_train_seat
from dominoes.model.jack.kernel.train_open_round import OpenTrainRound
from dominoes.model.jack.kernel.train_position import TrainPosition

from .examples import Examples
from .softmax import pick_by_share, soften

_LONGEST_ROUND = cython.declare(cython.int, 1024)  # More moves than eight seats can make.
_STEPS_A_POSITION = cython.declare(cython.int, 3)  # Neighbouring positions teach much the same.
_SHORT_STEP = cython.declare(cython.double, 0.25)  # Of a line game's, whose rounds have fewer.


@cython.final
@cython.cclass
class TrainSelfPlay(Examples):
    evaluator: TrainEvaluator
    # For each step and seat: what the policy expects, and what the move led to.
    expected = cython.declare(cython.double[8192])
    reached = cython.declare(cython.double[8192])

    def play_rounds(self, start: OpenTrainRound, rounds: int) -> None:
        """From that round's start, each with another deal."""
        self.evaluator = start.evaluator
        for _ in range(rounds):
            if self.has_room():
                start.tried.become(start.at)
                start.tried.deal_again(self.rng)
                self.play_round(start.tried)
                self.rounds += 1

    def contest(self, first: OpenTrainRound, second: OpenTrainRound, seeds: int) -> float:
        """One policy's mean chance after a round against another, each seed from each seat."""
        moves = cython.declare(cython.int[128])
        at: TrainPosition = first.tried
        won: cython.double = 0
        for played in range(seeds * at.seats):
            own: cython.int = played % at.seats
            at.become(first.at)
            at.deal_again(Rng(played // at.seats))
            while not at.is_over:
                mover: TrainEvaluator = first.evaluator if at.mover == own else second.evaluator
                at.play(mover.choose(at, moves, at.list_moves(moves)))
            won += first.evaluator.chance_list(at)[own]
        return won / (seeds * at.seats)

    @cython.cfunc
    def play_round(self, at: TrainPosition) -> cython.void:
        moves = cython.declare(cython.int[128])
        chances = cython.declare(cython.double[1024])
        shares = cython.declare(cython.double[128])
        decay = cython.declare(cython.double[1024])
        rows = cython.declare(cython.int[1024])  # Where the position after each step is, or -1.
        steps: cython.int = 0
        seat: cython.int
        i: cython.int
        rows[0] = self.note_position(at)
        while not at.is_over and steps + 1 < _LONGEST_ROUND:
            count: cython.int = at.list_moves(moves)
            pick: cython.int = 0
            shares[0] = 1
            if count > 1:
                self.share_out(at, moves, count, chances, shares)
                pick = pick_by_share(shares, count, self.rng)
                pick = pick if self.rng.below(30) else self.rng.below(count)
            at.play(moves[pick])
            rows[steps + 1] = -1
            if not (at.is_over or self.rng.below(_STEPS_A_POSITION)):
                rows[steps + 1] = self.note_position(at)
            if count == 1:
                self.evaluator.chances(at, chances)
            for seat in range(at.seats):
                self.reached[8 * steps + seat] = chances[8 * pick + seat]
                self.expected[8 * steps + seat] = 0
                for i in range(count):
                    self.expected[8 * steps + seat] += shares[i] * chances[8 * i + seat]
            # An experiment says nothing of the positions before it.
            decay[steps] = self.trace_decay**_SHORT_STEP if shares[pick] > 0.02 else 0
            steps += 1
        for seat in range(at.seats):
            outcome: cython.double = self.reached[8 * (steps - 1) + seat]
            for i in range(steps - 1, -1, -1):
                outcome = self.expected[8 * i + seat] + decay[i] * (
                    outcome - self.reached[8 * i + seat]
                )
                if rows[i] >= 0:
                    self.position_facts[rows[i] + seat, 0, 2] = outcome

    @cython.cfunc
    def share_out(
        self,
        at: TrainPosition,
        moves: cython.p_int,
        count: cython.int,
        chances: cython.p_double,
        shares: cython.p_double,
    ) -> cython.void:
        """How often the policy makes each move, and eight `chances` after each."""
        scores = cython.declare(cython.double[128])
        gaps = cython.declare(cython.double[128])
        is_kept: cython.bint = self.choice_count + 2 * 128 < self.choices.shape[0]
        # Where the totals have all but decided the match, a dot is still taken to count a little.
        spread: cython.double = self.evaluator.spread_at(at)
        odds: cython.double = 0
        i: cython.int
        for i in range(at.seats):
            odds += exponential((at.totals[at.mover] - at.totals[i]) / spread)
        per_dot: cython.double = max((1 - 1 / odds) / odds, 0.08) / spread
        for i in range(count):
            on: cython.p_short = cython.address(self.choices[self.choice_count + i, 0])
            scores[i] = self.evaluator.score(at, moves[i], on)
            is_kept &= scores[i] != TRAIN_GOING_OUT
            self.evaluator.chances(self.evaluator.after, chances + 8 * i)
            gaps[i] = (chances[8 * i + at.mover] - chances[at.mover]) / per_dot
        if is_kept:
            self.note_gaps(count, gaps, scores)
        soften(scores, count, self.temperature, shares)

    @cython.cfunc
    def note_position(self, at: TrainPosition) -> cython.int:
        """A row for each seat. Returns the first, or -1 if there is no room."""
        first: cython.int = self.position_count
        if first + at.seats > self.positions.shape[0]:
            return -1
        chances = cython.declare(cython.double[8])
        self.evaluator.chances(at, chances)
        unit: cython.double = 1 / self.evaluator.spread_at(at)
        seat: cython.int
        for seat in range(at.seats):
            on: cython.p_short = cython.address(self.positions[first + seat, 0])
            count: cython.int = describe_train_seat(at, seat, True, on)
            on[count] = -1
            # The other seats' worths are held still, which leaves the log-odds of this one.
            log_odds: cython.double = log((chances[seat] + 1e-12) / (1 - chances[seat] + 1e-12))
            self.position_facts[first + seat, 0, 0] = log_odds - unit * self.evaluator.worths[seat]
            self.position_facts[first + seat, 0, 1] = unit
        self.position_count += at.seats
        return first
