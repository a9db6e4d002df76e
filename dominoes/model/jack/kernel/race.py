"""Each side's chance of winning the match between rounds, for any sides and any rules.

If scores are taken to come at random moments, each side climbs on its own, as a compound Poisson
process. One table, of the chance that a side is still short of its need at each moment, then gives
the chance of getting home first. The sizes of the scores come from rounds played under the rules.
"""

from array import array
from typing import Any

import cython

from .greedy import greediest
from .numerics import Rng, exponential, square_root
from .position import IN_PLAY, NOBODY, Position, after_move, dealt, list_moves, side_of
from .rules import Rules
from .tilesets import shuffle_into

_RACE_ROUNDS = cython.declare(cython.int, 3000)
_MOMENTS = cython.declare(cython.int, 32)
# The share of a chance that goes by the points alone, so that a decided match is still played well.
_TIE_BREAK = cython.declare(cython.double, 1e-4)


@cython.final
@cython.cclass
class Race:
    """Never changed once built, so any number of threads may share one."""

    rules: Rules
    usual_win = cython.declare(cython.int, visibility="readonly")  # A round's winner's points.
    sizes = cython.declare(cython.double[::1])  # How likely each size of score is.
    # By the need, whether the side opens, and the moment. A need of 0 stands for an absent side.
    short = cython.declare(cython.double[::1])

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.rules.early_bonus = 0
        self.sizes = array("d", [0.0]) * (self.rules.target + 1)
        head_start = self._sample()
        self.short = array("d", [1.0]) * (2 * len(self.sizes) * _MOMENTS)
        self._tabulate(head_start)

    def _sample(self) -> float:
        """Finds the sizes and the usual win, and returns the opening's worth in scores."""
        rules: Rules = self.rules
        rules.love = False
        rng: Rng = Rng(0)
        order = cython.declare(cython.short[55])
        moves = cython.declare(cython.short[32])
        needs = cython.declare(cython.int[4], [1000, 1000, 1000, 1000])
        wins = cython.declare(cython.int[5], [0, 0, 0, 0, 0])
        scores: cython.int = 0
        winnings: cython.int = 0
        size: cython.int
        side: cython.int
        _: cython.int
        for _ in range(_RACE_ROUNDS):
            shuffle_into(order, rules.tiles, rng)
            at: Position = dealt(cython.address(rules), order, needs, 0)
            while at.winner == IN_PLAY:
                before: Position = at
                at = after_move(at, moves[greediest(at, moves, list_moves(at, moves))], rng.bits())
                for side in range(rules.sides):
                    if size := before.needs[side] - at.needs[side]:
                        self.sizes[min(size, rules.target)] += 1
                        scores += 1
            if at.winner != NOBODY:
                wins[side_of(at.rules, at.winner)] += 1
                wins[4] += 1
                winnings += 1000 - at.needs[side_of(at.rules, at.winner)]
        for size in range(len(self.sizes)):
            self.sizes[size] /= scores
        self.usual_win = (winnings + wins[4] // 2) // wins[4]
        return max(rules.sides * wins[0] / cython.cast(cython.double, wins[4]) - 1, 0) / (
            rules.sides - 1
        )

    def _tabulate(self, head_start: cython.double) -> None:
        """The first moment is before the opener's head start, and by the last all are home."""
        target: cython.int = self.rules.target
        exactly = cython.declare(cython.double[::1], array("d", [0.0]) * target)
        largest: cython.int = 1
        mean: cython.double = 0.0
        size: cython.int
        need: cython.int
        moment: cython.int
        for size in range(1, target + 1):
            mean += size * self.sizes[size]
            largest = size if self.sizes[size] else largest
        # Evenly spaced roots give the short races as many moments as the long ones.
        spacing: cython.double = (square_root(target / mean) + 2) / (_MOMENTS - 2)
        for moment in range(1, _MOMENTS):
            time: cython.double = spacing * spacing * (moment - 1) * (moment - 1)
            below: cython.double = 0.0
            for need in range(1, target + 1):
                points: cython.int = need - 1
                exactly[points] = 0.0 if points else exponential(-time)
                ahead: cython.double = 0.0
                for size in range(1, min(points, largest) + 1):  # Panjer's recursion.
                    exactly[points] += (
                        time * size * self.sizes[size] * exactly[points - size] / points
                    )
                    ahead += self.sizes[size] * self._row(need - size, False)[moment]
                below += exactly[points] if moment < _MOMENTS - 1 else 0.0
                self._row(need, False)[moment] = below
                self._row(need, True)[moment] = below + head_start * (ahead - below)

    @cython.cfunc
    @cython.nogil
    def _row(self, need: cython.int, opens: cython.bint) -> cython.p_double:
        return cython.address(self.short[(2 * need + opens) * _MOMENTS])

    @cython.cfunc
    @cython.nogil
    def chances(self, at: Position, found: cython.p_double) -> cython.void:
        """By side, after a round that has not ended the match."""
        sides: cython.int = self.rules.sides
        short = cython.declare(cython.p_double[4])  # type: ignore[type-arg]
        blank = cython.declare(cython.p_double[4])  # type: ignore[type-arg]
        wiped = cython.declare(cython.double[4], [0, 0, 0, 0])
        opening: cython.int = -1 if at.next_opener == NOBODY else side_of(at.rules, at.next_opener)
        nearness: cython.double = 0.0
        side: cython.int
        for side in range(4):
            short[side] = self._row(at.needs[side], side == opening)
            is_at_zero: cython.bint = at.needs[side] == self.rules.target
            blank[side] = self._row(1, side == opening) if is_at_zero else cython.NULL
            nearness += 1.0 / at.needs[side] if side < sides else 0.0
        total: cython.double = _first_home(short, cython.NULL, found)
        restarted: cython.double = _first_home(short, blank, wiped) if self.rules.love else 0.0
        for side in range(sides):
            chance: cython.double = (found[side] - wiped[side] + restarted / sides) / total
            found[side] = chance + _TIE_BREAK * (1.0 / at.needs[side] / nearness - chance)


@cython.cfunc
@cython.nogil
def _first_home(
    short: cython.pp_double, blank: cython.pp_double, found: cython.p_double
) -> cython.double:
    """Each side's chance of that, and their sum. Given the chances that sides are still `blank`,
    it counts only the races in which every other side had scored by then."""
    home = cython.declare(cython.double[4])
    out = cython.declare(cython.double[4])
    found[0] = found[1] = found[2] = found[3] = 0.0
    moment: cython.int
    side: cython.int
    for moment in range(1, _MOMENTS):
        for side in range(4):
            home[side] = short[side][moment - 1] - short[side][moment]
            out[side] = short[side][moment] + home[side] / 2
            if blank and blank[side]:
                out[side] -= (blank[side][moment - 1] + blank[side][moment]) / 2
        for side in range(4):
            found[side] += home[side] * out[side ^ 1] * out[side ^ 2] * out[side ^ 3]
    return found[0] + found[1] + found[2] + found[3]
