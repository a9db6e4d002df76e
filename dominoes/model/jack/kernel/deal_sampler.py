"""Imagines the hidden tiles: a deal that fits the round so far, and how well it explains it."""

from array import array
from typing import Any

import cython

from dominoes.model.jack import codes

from .ends import first_alike
from .evaluator import Evaluator
from .greedy import greed_for
from .numerics import Rng, exponential, scramble
from .position import DRAW, NOBODY, Position, after_draw, after_turn, dealt
from .tilesets import any_of, only, size_of

CERTAIN = cython.declare(cython.int, codes.CERTAIN)
_SLOTS = cython.declare(cython.int, codes.SLOTS)
_SLIP = cython.declare(cython.double, 0.02)  # The chance that any player moves at random.
_GREEDY_TEMPERATURE = cython.declare(cython.double, 0.6)  # In dots.
_WORTHWHILE = cython.declare(cython.double, 0.75)  # A weight, as a share of the usual one.
_REMEMBERED = cython.declare(cython.int, 16384)  # A power of two.


@cython.final
@cython.cclass
class DealSampler:
    """Built from a `belief.Evidence` and a `tuning.Tuning`, which explain the fields.

    Each seat may be careful, casual, greedy or unpredictable, and its hand is weighed against all
    four. So no choice, however odd, ever rules a hand out.
    """

    evaluator: Evaluator
    rng: Rng
    seat: cython.int
    opener: cython.int
    forced: cython.bint
    needs = cython.declare(cython.int[4])
    unseen: cython.ulonglong
    first_weighed: cython.int
    style_priors = cython.declare(cython.double[4])
    temperatures = cython.declare(cython.double[2])
    hidden_seats = cython.declare(cython.int[::1])
    moves = cython.declare(cython.int[::1])
    routes = cython.declare(cython.int[::1])
    # By seat, and then by slot or play.
    first_routes = cython.declare(cython.int[4])
    slot_counts = cython.declare(cython.int[4])
    allowed = cython.declare(cython.ulonglong[::1])
    plays = cython.declare(cython.int[::1])
    slots = cython.declare(cython.short[::1])
    # Of the deals tried, for evening out their odds.
    tries: cython.double
    total_odds: cython.double
    best_odds: cython.double
    # By turn, how many deals have come so far, and their total weight there.
    arrivals = cython.declare(cython.int[::1])
    arrived_weights = cython.declare(cython.double[::1])
    # A seat's choice depends on its own tiles alone, so each hand is weighed only once for it.
    known_keys = cython.declare(cython.ulonglong[::1])
    known_chances = cython.declare(cython.float[::1])
    # Of the position last imagined.
    weight = cython.declare(cython.double, visibility="readonly")
    greedy_seats: cython.int

    def __init__(self, evidence: Any, tuning: Any, evaluator: Evaluator, seed: Any) -> None:
        self.evaluator, self.rng = evaluator, Rng(seed)
        self.seat, self.opener, self.forced = evidence.seat, evidence.opener, evidence.forced
        self.needs, self.unseen = [*evidence.needs, 0, 0][:4], evidence.unseen
        self.first_weighed, self.moves = evidence.first_weighed, evidence.moves
        self.style_priors, self.temperatures = tuning.style_priors, tuning.temperatures
        self.hidden_seats, self.routes = evidence.hidden_seats, evidence.routes
        self.first_routes, self.slot_counts = evidence.first_routes, evidence.slot_counts
        self.allowed, self.plays, self.slots = evidence.allowed, evidence.plays, evidence.slots[:]
        self.known_keys = array("Q", [0]) * _REMEMBERED
        self.known_chances = array("f", [0.0]) * (4 * _REMEMBERED)
        self.arrivals = array("i", [0]) * len(self.moves)
        self.arrived_weights = array("d", [0.0]) * len(self.moves)

    @cython.cfunc
    @cython.nogil
    def _fill_slots(self) -> cython.double:
        """Returns the odds that would make every deal and drawing order equally likely.

        A seat's slots are filled exactly as if it were the only hidden one, but for the tiles that
        earlier seats took. With one hidden seat the odds are always 1.
        """
        odds: cython.double = 1.0
        left: cython.ulonglong = self.unseen
        turn: cython.int
        slot: cython.int
        for turn in range(len(self.hidden_seats)):
            seat: cython.int = self.hidden_seats[turn]
            start: cython.int = seat * _SLOTS
            empty: cython.int = (1 << self.slot_counts[seat]) - 1
            route: cython.int = self.first_routes[seat]
            play: cython.int = start
            while self.plays[play] >= 0:
                luck: cython.int = self.rng.below(CERTAIN)
                while luck >= self.routes[route]:
                    route += 3
                slot = any_of(self.routes[route + 1] & empty, self.rng)
                self.slots[start + slot] = self.plays[play]
                empty ^= 1 << slot
                route = self.first_routes[seat] + self.routes[route + 2]
                play += 1
            taken: cython.ulonglong = self.unseen ^ left
            for slot in range(start, start + self.slot_counts[seat]):
                if empty >> slot - start & 1:
                    free: cython.int = size_of(left & self.allowed[slot])
                    if not free:
                        return 0.0
                    odds = odds * free / (free + size_of(taken & self.allowed[slot]))
                    self.slots[slot] = any_of(left & self.allowed[slot], self.rng)
                    left ^= only(self.slots[slot])
        return odds

    @cython.cfunc
    @cython.nogil
    def _deal(self) -> Position:
        """A deal that fits the evidence, whose importance weight is left in `weight`.

        Weighing and playing cost far more than dealing, so a deal with poor odds is seldom kept,
        and then stands for those that were not.
        """
        hands = cython.declare(cython.short[55])
        size: cython.int = self.evaluator.rules.hand
        i: cython.int
        while True:
            odds: cython.double = self._fill_slots()
            self.tries += 1
            self.total_odds += odds
            self.best_odds = max(self.best_odds, odds)
            self.weight = max(min(self.best_odds, 4 * self.total_odds / self.tries), odds)
            if not odds or (odds < self.weight and self.rng.fraction() * self.weight >= odds):
                continue
            for i in range(self.evaluator.rules.seats * size):
                hands[i] = self.slots[i // size * _SLOTS + i % size]
            opener: cython.int = NOBODY if self.forced else self.opener
            at: Position = dealt(cython.address(self.evaluator.rules), hands, self.needs, opener)
            if at.opener == self.opener:  # The slots see to that once the opening is known.
                return at

    @cython.cfunc
    @cython.nogil
    def sample(self) -> Position:
        """The first attempt that is not given up."""
        while True:
            at: Position = self.attempt()
            if self.weight:
                return at

    @cython.cfunc
    @cython.nogil
    def attempt(self) -> Position:
        """Deals and replays the round. `weight` comes to include the others' choices.

        A deal that was given up on the way has a weight of 0.
        """
        at: Position = self._deal()
        drawn = cython.declare(cython.int[4])
        moves = cython.declare(cython.short[32])
        styles = cython.declare(cython.double[4][4])  # Each seat's chance of having each.
        seat: cython.int
        i: cython.int
        for seat in range(at.rules.seats):
            drawn[seat] = seat * _SLOTS + at.rules.hand
            for i in range(4):
                styles[seat][i] = self.style_priors[i]
        for i in range(len(self.moves)):
            seat = at.seat
            if seat != self.seat and i >= self.first_weighed:
                count: cython.int = self.evaluator.options(at, moves)
                if count > 1:
                    self._weigh(self._chances_by_style(at, i, moves, count), styles[seat])
                if not self._goes_on(i):
                    return at
            if self.moves[i] == DRAW:
                at = after_draw(at, self.slots[drawn[seat]])
                drawn[seat] += 1
            else:
                at = after_turn(at, self.moves[i])
        self.greedy_seats = 0
        for seat in range(at.rules.seats):
            if seat != self.seat and styles[seat][2] and self.rng.fraction() < styles[seat][2]:
                self.greedy_seats |= 1 << seat
        return at

    @cython.cfunc
    @cython.nogil
    def _goes_on(self, turn: cython.int) -> cython.bint:
        """Gives up most deals that explain the turns so far poorly. The rest stand for them."""
        self.arrivals[turn] += 1
        self.arrived_weights[turn] += self.weight
        worthwhile: cython.double = _WORTHWHILE * self.arrived_weights[turn] / self.arrivals[turn]
        if self.weight < worthwhile:
            self.weight = worthwhile * (self.rng.fraction() * worthwhile < self.weight)
        return self.weight > 0

    @cython.cfunc
    @cython.nogil
    def _weigh(self, chances: cython.p_float, styles: cython.p_double) -> cython.void:
        """Bayes's rule, for a move that each style would make with that chance."""
        chance: cython.double = 0.0
        i: cython.int
        for i in range(4):
            chance += styles[i] * chances[i]
        for i in range(4):
            styles[i] *= chances[i] / chance
        self.weight *= chance

    @cython.cfunc
    @cython.nogil
    def _chances_by_style(
        self, at: Position, turn: cython.int, moves: cython.p_short, count: cython.int
    ) -> cython.p_float:
        """Each style's chance of making that turn's move, of these."""
        key: cython.ulonglong = scramble(at.hands[at.seat] << 8 | turn)
        slot: cython.Py_ssize_t = key & _REMEMBERED - 1
        chances: cython.p_float = cython.address(self.known_chances[4 * slot])
        if self.known_keys[slot] == key:
            return chances
        self.known_keys[slot] = key
        made: cython.int = self.moves[turn]
        if made < DRAW:
            made = (made & ~3) + first_alike(at.ends, made & 3)
        score: cython.double = self.evaluator.policy_score(at, made)
        odds = cython.declare(cython.double[3], [1, 1, 1])
        i: cython.int
        for i in range(count):
            if moves[i] != made:
                regret: cython.double = self.evaluator.policy_score(at, moves[i]) - score
                odds[0] += exponential(regret / self.temperatures[0])
                odds[1] += exponential(regret / self.temperatures[1])
                if self.style_priors[2]:
                    regret = greed_for(at, moves[i]) - greed_for(at, made)
                    odds[2] += exponential(regret / _GREEDY_TEMPERATURE)
        for i in range(3):
            chances[i] = (1 - _SLIP) / odds[i] + _SLIP / count
        chances[3] = 1.0 / count
        return chances
