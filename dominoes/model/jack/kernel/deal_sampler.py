"""Imagines the hidden tiles: a deal that fits the round so far, and how well it explains it."""

from typing import Any

import cython

from dominoes.model.jack import codes

from .ends import first_alike
from .evaluator import Evaluator
from .numerics import Rng, exponential
from .position import DRAW, Position, after_draw, after_pass, after_play, dealt, list_moves
from .rule_code import tiles_dealt
from .tilesets import any_of

CERTAIN = cython.declare(cython.int, codes.CERTAIN)

# The other seat may be careful, casual or unpredictable, and each imagined hand is weighed against
# all three. So no choice, however odd, ever rules a hand out.
_CAREFUL = cython.declare(cython.double, 0.85)
_CASUAL = cython.declare(cython.double, 0.12)
_CASUAL_TEMPERATURE = cython.declare(cython.double, 4.0)  # As a multiple of the careful one.
_SLIP = cython.declare(cython.double, 0.02)


@cython.final
@cython.cclass
class DealSampler:
    """Built from a `belief.Evidence`, which explains the fields."""

    evaluator: Evaluator
    rng: Rng
    rules: cython.int
    seat: cython.int
    opener: cython.int
    need0: cython.int
    need1: cython.int
    unseen: cython.int
    first_route: cython.int
    first_weighed: cython.int
    temperature: cython.double
    moves = cython.declare(cython.int[::1])
    my_slots = cython.declare(cython.int[::1])
    allowed = cython.declare(cython.int[::1])
    their_plays = cython.declare(cython.int[::1])
    routes = cython.declare(cython.int[::1])
    their_slots = cython.declare(cython.int[::1])
    weight: cython.double  # Of the position last imagined.

    def __init__(self, evidence: Any, evaluator: Evaluator, rng: Rng) -> None:
        self.evaluator = evaluator
        self.rng = rng
        self.rules = evidence.rules
        self.seat = evidence.seat
        self.opener = evidence.opener
        self.need0, self.need1 = evidence.needs
        self.unseen = evidence.unseen
        self.first_route = evidence.first_route
        self.first_weighed = evidence.first_weighed
        self.temperature = evidence.temperature
        self.moves = evidence.moves
        self.my_slots = evidence.my_slots
        self.allowed = evidence.allowed
        self.their_plays = evidence.their_plays
        self.routes = evidence.routes
        self.their_slots = evidence.allowed[:]

    @cython.cfunc
    @cython.nogil
    def _fill_their_slots(self) -> cython.void:
        """Every deal and drawing order that the rules allow is equally likely to come out."""
        empty: cython.int = (1 << len(self.allowed)) - 1
        route: cython.int = self.first_route
        slot: cython.int
        i: cython.int
        for i in range(len(self.their_plays)):
            luck: cython.int = self.rng.below(CERTAIN)
            while luck >= self.routes[route]:
                route += 3
            slot = any_of(self.routes[route + 1] & empty, self.rng)
            self.their_slots[slot] = self.their_plays[i]
            empty ^= 1 << slot
            route = self.routes[route + 2]
        left: cython.int = self.unseen
        for slot in range(len(self.allowed)):
            if empty >> slot & 1:
                self.their_slots[slot] = any_of(left & self.allowed[slot], self.rng)
                left ^= 1 << self.their_slots[slot]

    @cython.cfunc
    @cython.nogil
    def _dealt(self) -> Position:
        mine: cython.int = 0
        theirs: cython.int = 0
        slot: cython.int
        for slot in range(tiles_dealt(self.rules)):
            mine |= 1 << self.my_slots[slot]
            theirs |= 1 << self.their_slots[slot]
        if self.seat:
            mine, theirs = theirs, mine
        return dealt(self.rules, mine, theirs, self.need0, self.need1, self.opener)

    @cython.cfunc
    @cython.nogil
    def sample(self) -> Position:
        """Deals and replays the round. `weight` becomes the likelihood of the other's choices."""
        self._fill_their_slots()
        at: Position = self._dealt()
        my_slot: cython.int = tiles_dealt(self.rules)
        their_slot: cython.int = my_slot
        likelihoods = cython.declare(cython.double[3])
        likelihoods[0], likelihoods[1], likelihoods[2] = _CAREFUL, _CASUAL, 1 - _CAREFUL - _CASUAL
        i: cython.int
        for i in range(len(self.moves)):
            move: cython.int = self.moves[i]
            if at.seat != self.seat and i >= self.first_weighed:
                self._weigh(at, move, likelihoods)
            if move < DRAW:
                at = after_play(at, move)
            elif move != DRAW:
                at = after_pass(at)
            elif at.seat == self.seat:
                at = after_draw(at, self.my_slots[my_slot])
                my_slot += 1
            else:
                at = after_draw(at, self.their_slots[their_slot])
                their_slot += 1
        self.weight = likelihoods[0] + likelihoods[1] + likelihoods[2]
        return at

    @cython.cfunc
    @cython.nogil
    def _weigh(self, at: Position, made: cython.int, likelihoods: cython.p_double) -> cython.void:
        moves = cython.declare(cython.short[32])
        count: cython.int = list_moves(at, moves)
        if count == 1:
            return
        if made < DRAW:
            made = (made & ~3) + first_alike(at.ends, made & 3)
        policy_score: cython.double = self.evaluator.policy_score(at, made)
        careful_odds: cython.double = 1.0
        casual_odds: cython.double = 1.0
        i: cython.int
        for i in range(count):
            if moves[i] != made:
                regret: cython.double = (
                    self.evaluator.policy_score(at, moves[i]) - policy_score
                ) / self.temperature
                careful_odds += exponential(regret)
                casual_odds += exponential(regret / _CASUAL_TEMPERATURE)
        likelihoods[0] *= (1 - _SLIP) / careful_odds + _SLIP / count
        likelihoods[1] *= (1 - _SLIP) / casual_odds + _SLIP / count
        likelihoods[2] /= count
