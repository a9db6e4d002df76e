"""What each way for a round to end is worth to the match.

Everything inside a round is measured as a payoff: the chance of winning the match, stretched so
that winning a usual round is +20 and losing one is -20. One network then serves every score.
"""

from array import array
from typing import Any

import cython

from .match_table import MatchTable
from .partners_position import PartnersPosition
from .tilesets import dots_of

PARTNERS_AWARDS = ("opponents", "all", "one")
PARTNERS_USUAL_AWARDS = (25, 35, 1)
_AWARD_ALL_HANDS = cython.declare(cython.int, PARTNERS_AWARDS.index("all"))
_AWARD_ONE_POINT = cython.declare(cython.int, PARTNERS_AWARDS.index("one"))
_AWARDS_POSSIBLE = cython.declare(cython.int, 169)  # From 0 to all the dots of the set.
_USUAL_PAYOFF = cython.declare(cython.double, 20.0)
# What a usual award counts for in itself, so that a match as good as decided is still played well.
_CHANCE_FOR_PRIDE = cython.declare(cython.double, 1e-6)
_NEED_BAND_EDGES = (0.6, 1.01, 1.6, 2.4, 3.2)  # In usual awards: where the networks' bands divide.


@cython.final
@cython.cclass
class PartnersStakes:
    """One round's stakes. `needs` and `opener_side` are as the round began."""

    award: cython.int
    lightest_hand: cython.bint
    need_bands = cython.declare(cython.int[::1])
    even_chance: cython.double  # Side 0's, at a payoff of 0.
    chance_per_payoff = cython.declare(cython.double, visibility="readonly")
    tie_payoff: cython.double
    # The winner's, by its side and then by the points awarded.
    win_payoffs = cython.declare(cython.double[::1])

    def __init__(self, rules: Any, table: MatchTable, needs: Any, opener_side: int) -> None:
        self.award = PARTNERS_AWARDS.index(rules.award)
        self.lightest_hand = rules.block == "hand"
        usual: cython.int = PARTNERS_USUAL_AWARDS[self.award]
        first: cython.int = needs[0]
        second: cython.int = needs[1]
        # Who opens next, as the match table takes it, after a tie and after a win by each side.
        tied: cython.int = 2 * opener_side - 1 if rules.lead == "rotate" else 0
        won: cython.int = 1 if rules.lead == "winner" else tied
        lost: cython.int = -1 if rules.lead == "winner" else tied
        high: cython.double = table.chance(first - usual, second, won) + _CHANCE_FOR_PRIDE
        low: cython.double = table.chance(first, second - usual, lost) - _CHANCE_FOR_PRIDE
        self.even_chance = (high + low) / 2
        self.chance_per_payoff = max(high - low, 2 * _CHANCE_FOR_PRIDE) / (2 * _USUAL_PAYOFF)
        self.tie_payoff = self._payoff_of(table.chance(first, second, tied))
        self.win_payoffs = array("d", [0.0]) * (2 * _AWARDS_POSSIBLE)
        points: cython.int
        for points in range(2 if self.award == _AWARD_ONE_POINT else _AWARDS_POSSIBLE):
            pride: cython.double = _CHANCE_FOR_PRIDE * points / usual
            high = table.chance(first - points, second, won) + pride
            low = table.chance(first, second - points, lost) - pride
            self.win_payoffs[points] = self._payoff_of(high)
            self.win_payoffs[_AWARDS_POSSIBLE + points] = -self._payoff_of(low)
        self.need_bands = array("i", [0, 0])
        for side in range(2):
            awards = needs[side] / usual
            in_rounds = min(needs[side] - 1, len(_NEED_BAND_EDGES))
            in_points = len([step for step in _NEED_BAND_EDGES if awards > step])
            self.need_bands[side] = in_rounds if self.award == _AWARD_ONE_POINT else in_points

    @cython.cfunc
    @cython.nogil
    def _payoff_of(self, chance: cython.double) -> cython.double:
        return (chance - self.even_chance) / self.chance_per_payoff

    @cython.ccall
    @cython.nogil
    def chance(self, payoff: cython.double, seat: cython.int) -> cython.double:
        """The chance of winning the match that goes with a seat's payoff. It may pass 0 or 1."""
        even: cython.double = 1 - self.even_chance if seat & 1 else self.even_chance
        return even + payoff * self.chance_per_payoff

    @cython.cfunc
    @cython.nogil
    def settlement(self, at: PartnersPosition) -> cython.int:
        """Of a finished round: 1 more than the award, negative if the mover lost, or 0: a tie."""
        mine: cython.int = dots_of(at.my_hand)
        partners: cython.int = dots_of(at.partner_hand)
        nexts: cython.int = dots_of(at.next_hand)
        lasts: cython.int = dots_of(at.last_hand)
        ours: cython.int = mine + partners
        theirs: cython.int = nexts + lasts
        margin: cython.int = theirs - ours
        if at.last_hand == 0:
            margin = -1
        elif self.lightest_hand:
            margin = min(nexts, lasts) - min(mine, partners)
        if margin == 0:
            return 0
        points: cython.int = theirs if margin > 0 else ours
        if self.award == _AWARD_ALL_HANDS:
            points = ours + theirs
        elif self.award == _AWARD_ONE_POINT:
            points = 1
        return 1 + points if margin > 0 else -1 - points

    @cython.cfunc
    @cython.nogil
    def payoff(self, at: PartnersPosition) -> cython.double:
        """Of a finished round, to the seat whose turn it would be."""
        settled: cython.int = self.settlement(at)
        side: cython.int = at.seat & 1
        if settled > 0:
            return self.win_payoffs[_AWARDS_POSSIBLE * side + settled - 1]
        if settled < 0:
            return -self.win_payoffs[_AWARDS_POSSIBLE * (1 - side) - settled - 1]
        return -self.tie_payoff if side else self.tie_payoff
