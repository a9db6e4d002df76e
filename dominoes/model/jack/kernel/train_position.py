"""A round of Mexican Train with every tile known, and each seat's plan for its own train."""

from typing import Any

import cython

from .numerics import Rng, shuffle_numbers
from .tilesets import first_of
from .train_planner import TrainPlanner

# A play is 256 * train + 16 * the number that it joins + the number that it leaves open.
TRAIN_DRAW = cython.declare(cython.int, -1)
TRAIN_PASS = cython.declare(cython.int, -2)
TRAIN_STOP = cython.declare(cython.int, -3)
TRAIN_NONE = cython.declare(cython.int, -1)  # No train, or no plan made yet.
TRAIN_PLAN_STEPS = cython.declare(cython.int, 200)


@cython.final
@cython.cclass
class TrainPosition:
    """The Mexican train comes after the seats' own."""

    seats: cython.int
    numbers: cython.int
    chain: cython.bint  # Beginning one's own train starts a chain, on whichever turn.
    opener: cython.int
    planner: TrainPlanner
    totals = cython.declare(cython.int[8])  # Before this round.
    rounds_left: cython.int  # After it.
    # The lead that makes a seat e times as likely to win: over one round, and over those left.
    round_spread: cython.double
    later_spread: cython.double

    hands = cython.declare(cython.int[104])  # Thirteen numbers for each seat, as the planner's.
    sizes = cython.declare(cython.int[8])
    dots = cython.declare(cython.int[8])
    tips = cython.declare(cython.int[9])
    laid = cython.declare(cython.int[13])  # How many tiles of each number are on the table.
    boneyard = cython.declare(cython.int[91])  # Drawn from its end.
    boneyard_size: cython.int
    begun: cython.int  # Like `markers`, a bit for each train.
    markers: cython.int
    uncovered: cython.int  # The train whose double the mover must cover.
    waiting: cython.int  # A bit for each train whose double, from a first turn, waits for a cover.
    first_turns: cython.int  # How many seats have yet to finish a first turn that is a chain.
    has_gone_out: cython.bint  # Whether any seat has.
    chaining: cython.bint
    drew: cython.bint
    passes: cython.int
    mover: cython.int
    is_over: cython.bint

    plans = cython.declare(cython.uchar[768])  # For each seat, a train's numbers, last first.
    planned = cython.declare(cython.int[8])  # Its length in tiles.

    def __init__(self, public: Any) -> None:
        """With empty hands and boneyard."""
        self.seats, self.numbers, self.chain = len(public.totals), len(public.laid), public.chain
        self.planner = TrainPlanner(public.blank)
        for train, number in enumerate(public.tips):
            self.tips[train] = number
        for number, count in enumerate(public.laid):
            self.laid[number] = count
        for seat, total in enumerate(public.totals):
            self.totals[seat], self.planned[seat] = total, TRAIN_NONE
        self.rounds_left, self.is_over = public.rounds_left, public.is_over
        self.round_spread, self.later_spread = public.round_spread, public.later_spread
        self.begun, self.markers, self.uncovered = public.begun, public.markers, public.uncovered
        self.chaining, self.drew, self.passes = public.chaining, public.drew, public.passes
        self.mover, self.opener, self.has_gone_out = (
            public.mover,
            public.opener,
            public.has_gone_out,
        )
        self.waiting, self.first_turns = public.waiting, public.first_turns

    @cython.cfunc
    @cython.nogil
    def become(self, other: "TrainPosition") -> cython.void:
        self.hands, self.sizes, self.dots = other.hands, other.sizes, other.dots
        self.tips, self.laid = other.tips, other.laid
        self.boneyard, self.boneyard_size = other.boneyard, other.boneyard_size
        self.begun, self.markers, self.uncovered = other.begun, other.markers, other.uncovered
        self.chaining, self.drew, self.passes = other.chaining, other.drew, other.passes
        self.mover, self.is_over, self.has_gone_out = other.mover, other.is_over, other.has_gone_out
        self.waiting, self.first_turns = other.waiting, other.first_turns
        self.plans, self.planned = other.plans, other.planned

    @cython.cfunc
    @cython.nogil
    def give(self, seat: cython.int, tile: cython.int) -> cython.void:
        """A tile is 16 * one number + the other."""
        self.hands[13 * seat + (tile >> 4)] |= 1 << (tile & 15)
        self.hands[13 * seat + (tile & 15)] |= 1 << (tile >> 4)
        self.sizes[seat] += 1
        self.dots[seat] += self.planner.cost(tile >> 4, tile & 15)
        self.planned[seat] = TRAIN_NONE

    @cython.cfunc
    @cython.nogil
    def deal_again(self, rng: Rng) -> cython.void:
        """Shuffles the hands into the boneyard, and deals each seat as many as it had."""
        sizes = cython.declare(cython.int[8])
        seat: cython.int
        high: cython.int
        for seat in range(self.seats):
            sizes[seat], self.sizes[seat], self.dots[seat] = self.sizes[seat], 0, 0
            for high in range(self.numbers):
                lows: cython.int = self.hands[13 * seat + high] & (2 << high) - 1
                self.hands[13 * seat + high] = 0
                while lows:
                    self.boneyard[self.boneyard_size] = 16 * high + first_of(lows)
                    self.boneyard_size += 1
                    lows &= lows - 1
        shuffle_numbers(self.boneyard, self.boneyard_size, rng)
        for seat in range(self.seats):
            while self.sizes[seat] < sizes[seat]:
                self.boneyard_size -= 1
                self.give(seat, self.boneyard[self.boneyard_size])

    @cython.cfunc
    @cython.nogil
    def plan_for(self, seat: cython.int, steps: cython.int) -> cython.void:
        if self.planned[seat] != TRAIN_NONE:
            return
        hand: cython.p_int = cython.address(self.hands[13 * seat])
        self.planner.plan(hand, self.sizes[seat], self.tips[seat], steps)
        length: cython.int = self.planner.length
        place: cython.int
        for place in range(length + 1):
            self.plans[96 * seat + place] = self.planner.best[length - place]
        self.planned[seat] = length

    @cython.cfunc
    @cython.nogil
    def is_nearly_known(self) -> cython.bint:
        """Whether each seat knows the other's hand, or all of it but one tile."""
        return self.seats == 2 and self.boneyard_size < 2

    @cython.cfunc
    @cython.nogil
    def wait_of(self, seat: cython.int) -> cython.int:
        """How many seats move before this one."""
        return seat - self.mover + self.seats * (seat < self.mover)

    @cython.cfunc
    @cython.nogil
    def numbers_open_to(self, seat: cython.int) -> cython.int:
        """A bit for the number of each train, besides its own, that the seat may play on."""
        numbers: cython.int = 1 << self.tips[self.seats]
        train: cython.int
        for train in range(self.seats):
            numbers |= (self.markers >> train & (train != seat)) << self.tips[train]
        return numbers

    @cython.cfunc
    @cython.nogil
    def fits_elsewhere(self, seat: cython.int) -> cython.bint:
        numbers: cython.int = self.numbers_open_to(seat)
        while numbers and not self.hands[13 * seat + first_of(numbers)]:
            numbers &= numbers - 1
        return numbers != 0

    @cython.cfunc
    @cython.nogil
    def lays_chain(self) -> cython.bint:
        """Whether the mover keeps the turn by playing on its own train."""
        may_begin: cython.bint = not self.begun >> self.mover & 1 and self.uncovered == TRAIN_NONE
        return self.chaining or self.first_turns > 0 or (self.chain and may_begin)

    @cython.cfunc
    @cython.nogil
    def list_moves(self, moves: cython.p_int) -> cython.int:
        """Returns how many there are."""
        seat: cython.int = self.mover
        trains: cython.int = 1 << seat | 1 << self.seats | self.markers
        if self.uncovered != TRAIN_NONE:
            trains = 1 << self.uncovered
        elif self.chaining or self.first_turns:
            trains = 1 << seat
        count: cython.int = 0
        train: cython.int
        for train in range(self.seats + 1):
            others: cython.int = self.hands[13 * seat + self.tips[train]] * (trains >> train & 1)
            while others:
                moves[count] = 256 * train + 16 * self.tips[train] + first_of(others)
                count += 1
                others &= others - 1
        if self.chaining and self.uncovered == TRAIN_NONE:
            moves[count] = TRAIN_STOP
        elif not count:
            moves[0] = TRAIN_DRAW if self.boneyard_size and not self.drew else TRAIN_PASS
        else:
            return count
        return count + 1

    @cython.cfunc
    @cython.nogil
    def play(self, move: cython.int) -> cython.void:
        seat: cython.int = self.mover
        marked: cython.int = self.markers >> seat & 1
        self.drew = move == TRAIN_DRAW
        self.passes = self.passes + 1 if move == TRAIN_PASS and marked else 0
        if self.drew:
            self.boneyard_size -= 1
            self.give(seat, self.boneyard[self.boneyard_size])
            return
        if move >= 0:
            self._lay(move >> 8, move >> 4 & 15, move & 15)
        self.markers |= (move == TRAIN_PASS) << seat
        if move < 0 or not self.sizes[seat] or not (self.chaining or self.uncovered != TRAIN_NONE):
            self._end_turn()

    @cython.cfunc
    @cython.nogil
    def _end_turn(self) -> cython.void:
        self.chaining = False
        self.has_gone_out |= not self.sizes[self.mover]
        if self.first_turns:
            self.first_turns -= 1
            self.waiting |= (self.uncovered != TRAIN_NONE) << self.mover
            self.uncovered = TRAIN_NONE
        train: cython.int = self.opener  # Waiting doubles were laid in the order of play.
        while self.waiting and not self.first_turns and self.uncovered == TRAIN_NONE:
            if self.waiting >> train & 1 and self.laid[self.tips[train]] < self.numbers:
                self.uncovered = train
            self.waiting &= ~(1 << train)
            train = (train + 1) % self.seats
        self.is_over = (self.has_gone_out and not self.first_turns) or self.passes == self.seats
        self.mover = self.mover + 1 if self.mover + 1 < self.seats else 0

    @cython.cfunc
    @cython.nogil
    def _lay(self, train: cython.int, inner: cython.int, outer: cython.int) -> cython.void:
        seat: cython.int = self.mover
        place: cython.int = self.place_in_plan(seat, inner, outer)
        # A plan that is used up is made again, since a lone double may then be one.
        if train == seat and place > 1 and place == self.planned[seat]:
            self.planned[seat] -= 1
        elif place or train == seat:
            self.planned[seat] = TRAIN_NONE
        if train != seat and train != self.seats:
            self.planned[train] = TRAIN_NONE
        self.hands[13 * seat + inner] &= ~(1 << outer)
        self.hands[13 * seat + outer] &= ~(1 << inner)
        self.sizes[seat] -= 1
        self.dots[seat] -= self.planner.cost(inner, outer)
        self.laid[inner] += 1
        self.laid[outer] += inner != outer
        self.tips[train] = outer
        if train == seat:
            self.markers &= ~(1 << seat)
            self.chaining = self.lays_chain()
        self.begun |= 1 << train
        needs_cover: cython.bint = inner == outer and self.laid[inner] < self.numbers
        self.uncovered = train if needs_cover else TRAIN_NONE

    @cython.cfunc
    @cython.nogil
    def place_in_plan(self, seat: cython.int, one: cython.int, other: cython.int) -> cython.int:
        """Counted from 1 at the plan's far end; 0 for a spare tile."""
        place: cython.int
        for place in range(96 * seat, 96 * seat + self.planned[seat]):
            if 1 << self.plans[place] | 1 << self.plans[place + 1] == 1 << one | 1 << other:
                return place - 96 * seat + 1
        return 0
