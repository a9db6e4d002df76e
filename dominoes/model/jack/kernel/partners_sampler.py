"""Imagines the three hidden hands: a deal that fits the passes, and how likely it is."""

from array import array
from typing import Any

import cython

from .numerics import Rng, exponential, scramble
from .partners_evaluator import PartnersEvaluator, dots_played
from .partners_position import (
    PartnersPosition,
    partners_after_move,
    partners_dealt,
    partners_plays,
)
from .tilesets import first_of, size_of

# Each seat may be careful, casual, one who sheds the heaviest tile, or unpredictable, and its hand
# is weighed against all four. So no choice, however odd, ever rules a hand out.
_SEAT_PRIORS = cython.declare(cython.double[4], [0.55, 0.25, 0.17, 0.03])
# How much worse a play must look for the first three to make it e times less often: as a payoff
# for the careful and the casual, in dots for the third.
_SEAT_TEMPERATURES = cython.declare(cython.double[3], [0.85, 2.2, 0.6])
_SEAT_SLIP = cython.declare(cython.double, 0.02)
_REMEMBERED_HANDS = cython.declare(cython.int, 4096)  # For each seat.


@cython.final
@cython.cclass
class PartnersSampler:
    """Built from a `partners.belief.PartnersEvidence`, which explains the fields."""

    evaluator: PartnersEvaluator
    rng: Rng
    seat: cython.int
    opener: cython.int
    forced: cython.bint
    first_weighed: cython.int
    unseen: cython.int
    possible = cython.declare(cython.int[::1])
    played = cython.declare(cython.int[::1])
    sizes = cython.declare(cython.int[::1])
    moves = cython.declare(cython.int[::1])
    # The ways to deal the last so many unseen tiles, by how many the next seat and the partner get.
    ways = cython.declare(cython.int[::1])
    # A seat's choices depend on its own hand alone, so each hand is weighed only once.
    known_hands = cython.declare(cython.int[::1])
    known_weights = cython.declare(cython.double[::1])
    known_heavy_shares = cython.declare(cython.double[::1])
    # Of the deal last imagined.
    hands = cython.declare(cython.int[::1])
    weight: cython.double
    heavy_seats: cython.int

    def __init__(self, evidence: Any, evaluator: PartnersEvaluator, rng: Rng) -> None:
        self.evaluator, self.rng = evaluator, rng
        self.seat, self.opener, self.forced = evidence.seat, evidence.opener, evidence.forced
        self.first_weighed, self.unseen = evidence.first_weighed, evidence.unseen
        self.possible, self.played = evidence.possible, evidence.played
        self.sizes, self.moves = evidence.sizes, evidence.moves
        self.known_hands = array("i", [-1]) * (4 * _REMEMBERED_HANDS)
        self.known_weights = array("d", [0.0]) * (4 * _REMEMBERED_HANDS)
        self.known_heavy_shares = array("d", [0.0]) * (4 * _REMEMBERED_HANDS)
        self.ways = array("i", [0]) * (64 * 22)
        self.hands = array("i", [0]) * 4
        self._count_ways()

    @cython.cfunc
    @cython.nogil
    def _count_ways(self) -> cython.void:
        self.ways[0] = 1
        left: cython.int = 0
        tile: cython.int
        wants: cython.int
        step: cython.int
        for tile in range(27, -1, -1):
            if self.unseen >> tile & 1:
                left += 1
                for wants in range(64):
                    if 0 <= left - (wants >> 3) - (wants & 7) <= 7:
                        for step in range(1, 4):
                            self.ways[64 * left + wants] += self._ways_if(tile, step, left, wants)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _ways_if(
        self, tile: cython.int, step: cython.int, left: cython.int, wants: cython.int
    ) -> cython.int:
        """The ways to go on if the tile goes to the seat so many steps on.

        `wants` is eight times the tiles still due to the next seat, plus those due to the partner.
        """
        if not self.possible[(self.seat + step) & 3] >> tile & 1:
            return 0
        if step == 1:
            return self.ways[64 * (left - 1) + wants - 8] if wants >> 3 else 0
        if step == 2:
            return self.ways[64 * (left - 1) + wants - 1] if wants & 7 else 0
        return self.ways[64 * (left - 1) + wants]

    @cython.cfunc
    @cython.nogil
    def _deal_unseen(self) -> cython.void:
        """Every deal that the passes allow is equally likely to come out."""
        step: cython.int
        for step in range(4):
            self.hands[step] = 0
        self.hands[self.seat] = self.possible[self.seat]
        wants: cython.int = 8 * self.sizes[(self.seat + 1) & 3] + self.sizes[(self.seat + 2) & 3]
        tiles: cython.int = self.unseen
        left: cython.int
        for left in range(size_of(tiles), 0, -1):
            tile: cython.int = first_of(tiles)
            tiles &= tiles - 1
            luck: cython.int = self.rng.below(self.ways[64 * left + wants])
            for step in range(1, 4):
                luck -= self._ways_if(tile, step, left, wants)
                if luck < 0:
                    break
            self.hands[(self.seat + step) & 3] |= 1 << tile
            wants -= 8 if step == 1 else 1 if step == 2 else 0

    @cython.cfunc
    @cython.nogil
    def imagine(self) -> cython.void:
        """Deals `hands`. `weight` becomes the likelihood of the other seats' choices."""
        self._deal_unseen()
        self.weight, self.heavy_seats = 1.0, 0
        step: cython.int
        for step in range(1, 4):
            seat: cython.int = (self.seat + step) & 3
            slot: cython.int = cython.cast(cython.int, scramble(self.hands[seat]) >> 40)
            slot = seat * _REMEMBERED_HANDS + slot % _REMEMBERED_HANDS
            if self.known_hands[slot] != self.hands[seat]:
                self._weigh_hand(seat, slot)
            self.weight *= self.known_weights[slot]
            if self.rng.fraction() < self.known_heavy_shares[slot]:
                self.heavy_seats |= 1 << seat

    @cython.cfunc
    @cython.nogil
    def position(self) -> PartnersPosition:
        """The round as it stands, with the hands last imagined."""
        at: PartnersPosition = self._as_dealt()
        i: cython.int
        for i in range(len(self.moves)):
            at = partners_after_move(at, self.moves[i])
        return at

    @cython.cfunc
    @cython.nogil
    def _as_dealt(self) -> PartnersPosition:
        hands = cython.declare(cython.int[4])
        seat: cython.int
        for seat in range(4):
            hands[seat] = self.hands[seat] | self.played[seat]
        return partners_dealt(hands, self.opener, self.forced)

    @cython.cfunc
    @cython.nogil
    def _weigh_hand(self, seat: cython.int, slot: cython.int) -> cython.void:
        odds = cython.declare(cython.double[4])
        i: cython.int
        for i in range(4):
            odds[i] = _SEAT_PRIORS[i]
        at: PartnersPosition = self._as_dealt()
        for i in range(len(self.moves)):
            if at.seat == seat and i >= self.first_weighed:
                self._weigh_choice(at, self.moves[i], odds)
            at = partners_after_move(at, self.moves[i])
        self.known_hands[slot] = self.hands[seat]
        self.known_weights[slot] = odds[0] + odds[1] + odds[2] + odds[3]
        self.known_heavy_shares[slot] = odds[2] / self.known_weights[slot]

    @cython.cfunc
    @cython.nogil
    def _weigh_choice(
        self, at: PartnersPosition, made: cython.int, odds: cython.p_double
    ) -> cython.void:
        moves = cython.declare(cython.short[16])
        count: cython.int = partners_plays(at, moves)
        if count < 2 or size_of(at.my_hand) == 1:
            return
        if at.left == at.right:
            made &= ~1
        score: cython.double = self.evaluator.policy_score(at, made)
        careful: cython.double = 1.0
        casual: cython.double = 1.0
        heavy: cython.double = 1.0
        i: cython.int
        for i in range(count):
            if moves[i] != made:
                regret: cython.double = self.evaluator.policy_score(at, moves[i]) - score
                careful += exponential(regret / _SEAT_TEMPERATURES[0])
                casual += exponential(regret / _SEAT_TEMPERATURES[1])
                regret = dots_played(moves[i]) - dots_played(made)
                heavy += exponential(regret / _SEAT_TEMPERATURES[2])
        odds[0] *= (1 - _SEAT_SLIP) / careful + _SEAT_SLIP / count
        odds[1] *= (1 - _SEAT_SLIP) / casual + _SEAT_SLIP / count
        odds[2] *= (1 - _SEAT_SLIP) / heavy + _SEAT_SLIP / count
        odds[3] /= count
