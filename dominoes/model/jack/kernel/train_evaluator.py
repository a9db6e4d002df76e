"""What the networks make of Mexican Train: each seat's chance, and how a seat would play.

The value network gives each seat a worth in dots, and the seats' chances are as the exponentials of
their worths less their totals. The policy network rates the position that a move leaves its seat.
"""

from typing import Any

import cython

from .network import Network
from .numerics import Rng, exponential, square_root
from .train_endgame import TrainEndgame
from .train_features import describe_train_seat
from .train_position import TRAIN_PLAN_STEPS, TrainPosition

TRAIN_GOING_OUT = cython.declare(cython.double, 500.0)  # As the policy's score.
# In dots. A seat that sees only its own hand may take either of two close moves.
TRAIN_DOUBT = 8.0


@cython.final
@cython.cclass
class TrainEvaluator:
    """The shared networks, for one thread's use within one round."""

    value: Network
    policy: Network
    after: TrainPosition  # Room to try a move in.
    worths = cython.declare(cython.double[8])  # Of the position last valued.
    # Up to so many dots are added at random to each move's score.
    doubt = cython.declare(cython.double, visibility="public")
    rng: Rng
    endgame: TrainEndgame  # For two seats.
    knows_ties: cython.bint  # Whether the totals tell what each earlier round gave.

    def __init__(self, public: Any, value: Network, policy: Network) -> None:
        self.value, self.policy, self.after = value, policy, TrainPosition(public)
        self.doubt, self.rng = 0.0, Rng(0)
        if self.after.seats == 2:
            self.endgame = TrainEndgame(public)
        self.knows_ties = public.rounds_played < 2

    @cython.cfunc
    def chance_list(self, at: TrainPosition) -> list[float]:
        found = cython.declare(cython.double[8])
        self.chances(at, found)
        return [found[seat] for seat in range(at.seats)]

    @cython.cfunc
    @cython.nogil
    def spread_at(self, at: TrainPosition) -> cython.double:
        """The lead that makes a seat e times as likely to win. It shrinks as a hand runs out."""
        fewest: cython.int = 7
        seat: cython.int
        for seat in range(at.seats):
            fewest = min(fewest, at.sizes[seat])
        to_come: cython.double = 0.0 if at.is_over else at.round_spread * (fewest + 3) / 10
        return square_root(at.later_spread * at.later_spread + to_come * to_come)

    @cython.cfunc
    @cython.nogil
    def chances(self, at: TrainPosition, found: cython.p_double) -> cython.void:
        """Each seat's chance of winning the match if nobody can see another's tiles."""
        on = cython.declare(cython.short[192])
        best: cython.double = -1e9
        total: cython.double = 0.0
        seat: cython.int
        for seat in range(0 if at.is_over else at.seats):
            at.plan_for(seat, TRAIN_PLAN_STEPS)
        for seat in range(at.seats):
            self.worths[seat] = -at.dots[seat]
            if not at.is_over:
                count: cython.int = describe_train_seat(at, seat, True, on)
                self.value.evaluate(on, count, cython.address(self.worths[seat]))
            best = max(best, self.worths[seat] - at.totals[seat])
        spread: cython.double = self.spread_at(at)
        for seat in range(at.seats):
            found[seat] = exponential((self.worths[seat] - at.totals[seat] - best) / spread)
            total += found[seat]
        for seat in range(at.seats):
            found[seat] /= total

    @cython.cfunc
    @cython.nogil
    def score(self, at: TrainPosition, move: cython.int, on: cython.p_short) -> cython.double:
        """How good a choice looks to the mover, in dots. It leaves the position in `after`, and
        the policy's inputs in `on`, which needs room for 192."""
        at.plan_for(at.mover, TRAIN_PLAN_STEPS)
        self.after.become(at)
        self.after.play(move)
        if not self.after.sizes[at.mover]:
            return TRAIN_GOING_OUT
        self.after.plan_for(at.mover, TRAIN_PLAN_STEPS)
        dots = cython.declare(cython.double[1])
        self.policy.evaluate(on, describe_train_seat(self.after, at.mover, False, on), dots)
        return dots[0]

    @cython.cfunc
    @cython.nogil
    def choose(self, at: TrainPosition, moves: cython.p_int, count: cython.int) -> cython.int:
        """The move that the mover would make, on what it knows."""
        on = cython.declare(cython.short[192])
        best: cython.int = moves[0]
        highest: cython.double = -1e9
        i: cython.int
        for i in range(count if count > 1 else 0):
            score: cython.double = self.score(at, moves[i], on) + self.doubt * self.rng.fraction()
            if score > highest:
                best, highest = moves[i], score
        return best

    @cython.cfunc
    @cython.nogil
    def play_on(
        self, at: TrainPosition, choices: cython.int, found: cython.p_double
    ) -> cython.void:
        """Plays on by the policy through so many choices, and finds each seat's chance there.

        With no boneyard it plays to the round's end, since the value network cannot see a block.
        Two seats with at most one tile to draw know nearly all, so there it solves what it can.
        """
        moves = cython.declare(cython.int[128])
        while (choices > 0 or not at.boneyard_size or at.is_nearly_known()) and not at.is_over:
            count: cython.int = at.list_moves(moves)
            choices -= count > 1
            if not (count > 1 and at.is_nearly_known() and self.endgame.finish(at)):
                at.play(self.choose(at, moves, count))
        if at.rounds_left or not at.is_over:
            self.chances(at, found)
            return
        lowest: cython.longlong = self._standing(at, 0)
        level: cython.int = 0
        seat: cython.int
        for seat in range(at.seats):
            lowest = min(lowest, self._standing(at, seat))
        for seat in range(at.seats):
            level += self._standing(at, seat) == lowest
        for seat in range(at.seats):
            found[seat] = (self._standing(at, seat) == lowest) / cython.cast(cython.double, level)

    @cython.cfunc
    @cython.nogil
    def _standing(self, at: TrainPosition, seat: cython.int) -> cython.longlong:
        """At the match's end, the lowest first: by total, the rounds, tiles left, and seat."""
        total: cython.longlong = at.totals[seat] + at.dots[seat]
        return total << 25 | at.dots[seat] << 11 | (at.sizes[seat] << 3 | seat) * self.knows_ties
