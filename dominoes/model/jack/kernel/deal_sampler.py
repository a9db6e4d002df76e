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
_REMEMBERED = cython.declare(cython.int, 8192)  # A power of two.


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
    # A seat's choices depend on its own tiles alone, so each hand is weighed only once.
    known_keys = cython.declare(cython.ulonglong[::1])
    known_weights = cython.declare(cython.double[::1])
    known_greed = cython.declare(cython.double[::1])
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
        self.known_weights = array("d", [0.0]) * _REMEMBERED
        self.known_greed = array("d", [0.0]) * _REMEMBERED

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
    def _key_of(self, at: Position, seat: cython.int) -> cython.ulonglong:
        key: cython.ulonglong = scramble(4 * at.hands[seat] + seat)
        slot: cython.int
        for slot in range(at.rules.hand, self.slot_counts[seat]):
            key = scramble(key + self.slots[seat * _SLOTS + slot])
        return key

    @cython.cfunc
    @cython.nogil
    def sample(self) -> Position:
        """Deals and replays the round. `weight` comes to include the others' choices."""
        at: Position = self._deal()
        keys = cython.declare(cython.ulonglong[4])
        drawn = cython.declare(cython.int[4])
        likelihoods = cython.declare(cython.double[4][4])
        weights = cython.declare(cython.double[4])  # 0 until they are known.
        greed = cython.declare(cython.double[4])
        seat: cython.int
        i: cython.int
        for seat in range(at.rules.seats):
            keys[seat], drawn[seat] = self._key_of(at, seat), seat * _SLOTS + at.rules.hand
            i = keys[seat] & _REMEMBERED - 1
            weights[seat] = self.known_weights[i] if self.known_keys[i] == keys[seat] else 0.0
            greed[seat] = self.known_greed[i]
            for i in range(4):
                likelihoods[seat][i] = self.style_priors[i]
        for i in range(len(self.moves)):
            seat = at.seat
            if seat != self.seat and i >= self.first_weighed and not weights[seat]:
                self._weigh(at, self.moves[i], likelihoods[seat])
            if self.moves[i] == DRAW:
                at = after_draw(at, self.slots[drawn[seat]])
                drawn[seat] += 1
            else:
                at = after_turn(at, self.moves[i])
        self.greedy_seats = 0
        for seat in range(at.rules.seats):
            if seat == self.seat:
                continue
            if not weights[seat]:
                for i in range(4):
                    weights[seat] += likelihoods[seat][i]
                greed[seat] = likelihoods[seat][2] / weights[seat]
                i = keys[seat] & _REMEMBERED - 1
                self.known_keys[i], self.known_weights[i] = keys[seat], weights[seat]
                self.known_greed[i] = greed[seat]
            self.weight *= weights[seat]
            if greed[seat] and self.rng.fraction() < greed[seat]:
                self.greedy_seats |= 1 << seat
        return at

    @cython.cfunc
    @cython.nogil
    def _weigh(self, at: Position, made: cython.int, likelihoods: cython.p_double) -> cython.void:
        """Multiplies each style's likelihood by its chance of making the move that was made."""
        moves = cython.declare(cython.short[32])
        count: cython.int = self.evaluator.options(at, moves)
        if count == 1:
            return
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
                if likelihoods[2]:
                    regret = greed_for(at, moves[i]) - greed_for(at, made)
                    odds[2] += exponential(regret / _GREEDY_TEMPERATURE)
        for i in range(3):
            likelihoods[i] *= (1 - _SLIP) / odds[i] + _SLIP / count
        likelihoods[3] /= count
