"""Alpha-beta for the end of a round of Mexican Train for two, with every tile known."""

from array import array
from typing import Any

import cython

from .numerics import scramble
from .train_position import TrainPosition

# A lead is the first seat's: so much for each dot, and one for each tile, which breaks a tie.
_A_DOT = cython.declare(cython.int, 256)
_BEYOND_ANY_LEAD = cython.declare(cython.int, 1 << 20)
_MOST_CHOICES = 48  # In one line.
# Most endings are tiny. What they leave of their positions is saved up for a larger one.
_POSITIONS_A_TRY = cython.declare(cython.int, 100)
_MOST_SAVED = cython.declare(cython.int, 4000)
TRAIN_MANY_POSITIONS = 1_000_000  # Up to half a second's worth.


@cython.final
@cython.cclass
class _Room:
    """For a position, and for those that follow it."""

    at: TrainPosition
    deeper: _Room  # noqa: F821 - Cython takes no quoted type here.

    def __init__(self, public: Any, deeper: Any) -> None:
        self.at, self.deeper = TrainPosition(public), deeper


@cython.final
@cython.cclass
class TrainEndgame:
    """Remembers the bounds that it has found, so a search that gave up was not wasted."""

    room: _Room
    positions: cython.int  # That it may still search.
    gave_up: cython.bint  # Ever.
    lead: cython.int  # Of the round last finished.
    keys = cython.declare(cython.ulonglong[::1])
    bounds = cython.declare(cython.int[::1])  # The least and the most lead, for each key.

    def __init__(self, public: Any) -> None:
        for _ in range(_MOST_CHOICES):
            self.room = _Room(public, self.room)
        self.begin(0)

    @cython.cfunc
    def begin(self, positions: cython.int) -> cython.void:
        """With so many positions in hand, and nothing remembered."""
        self.positions, slots = positions, 1 << (17 if positions > _MOST_SAVED else 11)
        self.keys, self.bounds = array("Q", [0]) * slots, array("i", [0, 0]) * slots

    @cython.cfunc
    @cython.nogil
    def finish(self, at: TrainPosition) -> cython.bint:
        """Ends the round as best play would, unless there are too many ways to play.

        Of the seats' dots and tiles, only the differences are then true.
        """
        self.positions += _POSITIONS_A_TRY * (self.positions < _MOST_SAVED)
        self.room.at.become(at)
        self.lead = self._lead_in(self.room, -_BEYOND_ANY_LEAD, _BEYOND_ANY_LEAD)
        if self.positions < 0:
            self.positions, self.gave_up = 0, True
            return False
        above_zero: cython.int = self.lead + _BEYOND_ANY_LEAD + _A_DOT // 2
        at.dots[0], at.dots[1] = _BEYOND_ANY_LEAD // _A_DOT, above_zero // _A_DOT
        at.sizes[0], at.sizes[1] = _A_DOT // 2, above_zero % _A_DOT
        at.is_over = True
        return True

    @cython.cfunc
    @cython.nogil
    def _lead_in(self, room: _Room, low: cython.int, high: cython.int) -> cython.int:
        """With best play. At `low` or `high`, or beyond them, it is only a bound."""
        moves = cython.declare(cython.int[128])
        count: cython.int = room.at.list_moves(moves)
        while count == 1 and not room.at.is_over:
            room.at.play(moves[0])
            count = room.at.list_moves(moves)
        if room.at.is_over:
            dots: cython.int = room.at.dots[1] - room.at.dots[0]
            return _A_DOT * dots + room.at.sizes[1] - room.at.sizes[0]
        key: cython.ulonglong = _train_key(room.at)
        slot: cython.Py_ssize_t = key & len(self.keys) - 1
        least: cython.int = self.bounds[2 * slot] if self.keys[slot] == key else -_BEYOND_ANY_LEAD
        most: cython.int = self.bounds[2 * slot + 1] if self.keys[slot] == key else _BEYOND_ANY_LEAD
        if least == most or least >= high or most <= low:
            return least if least >= high else most
        self.positions = self.positions - 1 if room.deeper is not None else -1
        best: cython.int = _BEYOND_ANY_LEAD if room.at.mover else -_BEYOND_ANY_LEAD
        while count and self.positions >= 0 and (best > low if room.at.mover else best < high):
            count -= 1
            room.deeper.at.become(room.at)
            room.deeper.at.play(moves[count])
            if room.at.mover:
                best = min(best, self._lead_in(room.deeper, low, min(high, best)))
            else:
                best = max(best, self._lead_in(room.deeper, max(low, best), high))
        if self.positions >= 0:
            self.keys[slot] = key
            self.bounds[2 * slot] = best if best > low else least
            self.bounds[2 * slot + 1] = best if best < high else most
        return best


@cython.cfunc
@cython.nogil
def _train_key(at: TrainPosition) -> cython.ulonglong:
    """For a position with at most one tile to draw."""
    key: cython.ulonglong = at.begun | at.markers << 3 | at.waiting << 6 | at.first_turns << 9
    key |= (at.uncovered + 1) << 11 | at.passes << 13 | at.mover << 15 | at.chaining << 16
    key |= at.drew << 17 | (at.boneyard[0] + 1 if at.boneyard_size else 0) << 18
    key = scramble(key << 12 | at.tips[0] << 8 | at.tips[1] << 4 | at.tips[2])
    number: cython.int
    for number in range(at.numbers):
        key = scramble(key + (at.hands[number] << 13 | at.hands[13 + number]))
    return key
