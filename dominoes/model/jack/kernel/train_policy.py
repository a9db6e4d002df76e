"""Quick judgement of a move in Mexican Train, from what its seat can see: a weighted sum.

`train/weights.py` names the traits, in this order.
"""

from typing import Any

import cython

from .train_position import TRAIN_NONE, TRAIN_PLAN_STEPS, TRAIN_STOP, TrainPosition

TRAIN_TRAITS = cython.declare(cython.int, 24)


@cython.cfunc
@cython.nogil
def train_bit_count(bits: cython.int) -> cython.int:
    count: cython.int = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@cython.final
@cython.cclass
class TrainPolicy:
    # For each trait: its weight, and what is added as another's hand and one's own run out.
    weights = cython.declare(cython.double[72])
    weights_now = cython.declare(cython.double[24])
    traits = cython.declare(cython.double[24])
    spares = cython.declare(cython.int[13])  # The mover's hand without its plan.
    danger: cython.double  # Nears 1 as another seat runs out of tiles.
    nearness: cython.double  # Nears 1 as the mover does.

    def __init__(self, weights: Any) -> None:
        for place, weight in enumerate(weights):
            self.weights[place] = weight

    @cython.cfunc
    @cython.nogil
    def choose(self, at: TrainPosition) -> cython.int:
        moves = cython.declare(cython.int[128])
        count: cython.int = at.list_moves(moves)
        best: cython.int = moves[0]
        if count == 1:
            return best
        self.take_stock(at)
        if (at.chaining or at.first_turns) and at.planned[at.mover]:
            return self._next_in_chain(at)
        highest: cython.double = -1e9
        index: cython.int
        for index in range(count):
            score: cython.double = self.score(at, moves[index])
            if score > highest:
                best, highest = moves[index], score
        return best

    @cython.cfunc
    @cython.nogil
    def take_stock(self, at: TrainPosition) -> cython.void:
        """Once for a position, before any `score`."""
        seat: cython.int = at.mover
        at.plan_for(seat, TRAIN_PLAN_STEPS)
        index: cython.int
        for index in range(13):
            self.spares[index] = at.hands[13 * seat + index]
        for index in range(96 * seat, 96 * seat + at.planned[seat]):
            self.spares[at.plans[index]] &= ~(1 << at.plans[index + 1])
            self.spares[at.plans[index + 1]] &= ~(1 << at.plans[index])
        fewest: cython.int = 99
        for index in range(at.seats):
            if index != seat:
                fewest = min(fewest, at.sizes[index])
        self.danger, self.nearness = 2.0 / (fewest + 1), 2.0 / (at.sizes[seat] + 1)
        for index in range(TRAIN_TRAITS):
            self.weights_now[index] = (
                self.weights[3 * index]
                + self.weights[3 * index + 1] * self.danger
                + self.weights[3 * index + 2] * self.nearness
            )

    @cython.cfunc
    @cython.nogil
    def score(self, at: TrainPosition, move: cython.int) -> cython.double:
        """In dots gained on the others by the round's end. It leaves the move's `traits`."""
        index: cython.int
        for index in range(TRAIN_TRAITS):
            self.traits[index] = 0.0
        if move >= 0:
            self._describe(at, move >> 8, move >> 4 & 15, move & 15)
        self.traits[23] = move == TRAIN_STOP
        total: cython.double = 0.0
        for index in range(TRAIN_TRAITS):
            total += self.traits[index] * self.weights_now[index]
        return total

    @cython.cfunc
    @cython.nogil
    def _next_in_chain(self, at: TrainPosition) -> cython.int:
        """The plan's next tile, unless it is better to stop and keep that for a later turn."""
        seat: cython.int = at.mover
        following: cython.int = at.plans[96 * seat + at.planned[seat] - 1]
        move: cython.int = 256 * seat + 16 * at.tips[seat] + following
        may_stop: cython.bint = at.chaining and at.uncovered == TRAIN_NONE
        if may_stop and self.score(at, TRAIN_STOP) > self.score(at, move):
            return TRAIN_STOP
        return move

    @cython.cfunc
    @cython.nogil
    def _describe(
        self, at: TrainPosition, train: cython.int, inner: cython.int, outer: cython.int
    ) -> cython.void:
        seat: cython.int = at.mover
        traits: cython.p_double = self.traits
        planned: cython.int = at.planned[seat]
        place: cython.int = at.place_in_plan(seat, inner, outer)
        marked: cython.int = at.markers >> seat & 1
        follows: cython.bint = train == seat and place == planned
        spare_onward: cython.bint = self.spares[outer] & ~(1 << inner) != 0
        traits[0] = at.planner.cost(inner, outer) / 10.0
        if follows:
            traits[1], traits[2] = 1.0, min(planned, 8) / 4.0
            traits[3], traits[4] = min(at.sizes[seat] - planned, 6) / 3.0, planned == 1
        elif train == seat:
            traits[5] = min(planned, 8) / 4.0
        elif place:
            traits[6], traits[7] = 1.0, min(place - 1, 8) / 4.0 * (inner != outer)
        if train == seat:
            traits[8], traits[9] = marked, marked * min(planned, 8) / 4.0
        elif inner != outer:
            traits[10], traits[11] = spare_onward, self.spares[inner] & ~(1 << outer) != 0
            traits[12] = self._unseen(at, outer) - self._unseen(at, inner)
        if train != seat and train != at.seats:
            traits[13], traits[14] = 1.0, 2.0 / (at.sizes[train] + 1)
        if inner != outer:
            reach: cython.int = at.hands[13 * seat + outer] & ~(1 << inner)
            if train != seat:
                reach |= at.hands[13 * seat + at.tips[seat]] & ~self._bit_of(at, inner, outer)
            traits[15] = reach == 0
        elif at.laid[inner] + 1 == at.numbers:
            traits[16] = 1.0
        elif at.hands[13 * seat + inner] == 1 << inner:
            traits[17], traits[18], traits[19] = 1.0, not marked, self._unseen(at, inner)
        else:
            traits[20], traits[21] = 1.0, not (spare_onward or follows)
            traits[22] = at.sizes[seat] == 2

    @cython.cfunc
    @cython.nogil
    def _unseen(self, at: TrainPosition, number: cython.int) -> cython.double:
        held: cython.int = train_bit_count(at.hands[13 * at.mover + number])
        return (at.numbers - at.laid[number] - held) / 5.0

    @cython.cfunc
    @cython.nogil
    def _bit_of(self, at: TrainPosition, inner: cython.int, outer: cython.int) -> cython.int:
        """This tile among those that fit the mover's own train."""
        tip: cython.int = at.tips[at.mover]
        return 1 << (inner + outer - tip) if tip in (inner, outer) else 0
