"""Which tiles would score in Fives, from a table."""

import cython

from .ends import CLOSED, EMPTY_TABLE, count_beside, number_at
from .tilesets import HIGH, LOW, only

FIVES_IN = cython.declare(cython.uchar[64], [0 if n % 5 else n // 5 for n in range(64)])
_COUNTS_BESIDE = cython.declare(cython.int, 37)
# By an end's number and the count beside it, the tiles that would score there at least 5, 10, 15
# and 20. A number of 7 is a closed end, and with a count of 1 the empty table.
_SCORERS = cython.declare(cython.uint[1184])


@cython.cfunc
def _note_scorer(row: cython.int, tile: cython.int, count: cython.int) -> cython.void:
    step: cython.int
    for step in range(min(FIVES_IN[count], 4)):
        _SCORERS[4 * row + step] |= only(tile)


def _tabulate_scorers() -> None:
    for tile in range(28):
        high, low = HIGH[tile], LOW[tile]
        _note_scorer(7 * _COUNTS_BESIDE + 1, tile, high + low)
        for count in range(_COUNTS_BESIDE):
            _note_scorer(high * _COUNTS_BESIDE + count, tile, count + low * (1 + (high == low)))
            _note_scorer(low * _COUNTS_BESIDE + count, tile, count + high * (1 + (high == low)))


_tabulate_scorers()


@cython.cfunc
@cython.inline
@cython.nogil
def list_scorers(ends: cython.ulonglong, found: cython.p_uint) -> cython.void:
    """Four sets: the tiles that would score at least 5, 10, 15 and 20."""
    found[0] = found[1] = found[2] = found[3] = 0
    arm: cython.int
    step: cython.int
    for arm in range(4):
        row: cython.int = _COUNTS_BESIDE * min(number_at(ends, arm), 7) + (ends == EMPTY_TABLE)
        row += count_beside(ends, arm) * (number_at(ends, arm) != CLOSED)
        for step in range(4):
            found[step] |= _SCORERS[4 * row + step]


@cython.cfunc
@cython.nogil
def scoring_over(ends: cython.ulonglong, points: cython.int) -> cython.uint:
    """The tiles that would score more than that. None count above 20."""
    found = cython.declare(cython.uint[4])
    list_scorers(ends, found)
    return found[points // 5] if points < 20 else 0
