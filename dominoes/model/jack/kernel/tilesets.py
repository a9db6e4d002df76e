"""Tiles as the numbers 0 to 27 (0-0, 1-0, 1-1, 2-0 …), and sets of them as bits."""

import cython

from .numerics import Rng

_HALVES = [(high, low) for high in range(7) for low in range(high + 1)]


def _tiles_showing(numbers: int) -> int:
    return sum(1 << t for t, (h, k) in enumerate(_HALVES) if numbers & (1 << h | 1 << k))


def _tally_slowly(tiles: int) -> int:
    held = [halves for tile, halves in enumerate(_HALVES) if tiles >> tile & 1]
    suits = sum(16**number for halves in held for number in set(halves))
    return suits + len(held) * 2**32 + sum(map(sum, held)) * 2**40


ALL_TILES = cython.declare(cython.int, 0xFFFFFFF)
HIGH = cython.declare(cython.uchar[28], [halves[0] for halves in _HALVES])
LOW = cython.declare(cython.uchar[28], [halves[1] for halves in _HALVES])
# Indexed by a set of numbers. Bit 7 stands for a closed end, which no tile shows.
SHOWING = cython.declare(cython.long[256], [_tiles_showing(numbers) for numbers in range(256)])
_TALLIES = cython.declare(
    cython.longlong[512],
    [_tally_slowly(bits << 7 * part) for part in range(4) for bits in range(128)],
)
# The powers of two below 2**28 leave different remainders when divided by 29.
_BIT_BY_REMAINDER = cython.declare(
    cython.uchar[29], [0, *sorted(range(28), key=lambda bit: pow(2, bit, 29))]
)


@cython.cfunc
@cython.inline
@cython.nogil
def tally(tiles: cython.int) -> cython.ulonglong:
    """Counts a set by suit, size and dots at once, for the three functions below to read."""
    return (
        _TALLIES[tiles & 127]
        + _TALLIES[128 + (tiles >> 7 & 127)]
        + _TALLIES[256 + (tiles >> 14 & 127)]
        + _TALLIES[384 + (tiles >> 21)]
    )


@cython.cfunc
@cython.inline
@cython.nogil
def in_suit(counts: cython.ulonglong, number: cython.int) -> cython.int:
    return cython.cast(cython.int, counts >> 4 * number & 15)


@cython.cfunc
@cython.inline
@cython.nogil
def size_of(tiles: cython.int) -> cython.int:
    return cython.cast(cython.int, tally(tiles) >> 32 & 255)


@cython.cfunc
@cython.inline
@cython.nogil
def dots_of(tiles: cython.int) -> cython.int:
    return cython.cast(cython.int, tally(tiles) >> 40)


@cython.cfunc
@cython.inline
@cython.nogil
def first_of(tiles: cython.int) -> cython.int:
    return _BIT_BY_REMAINDER[cython.cast(cython.uint, tiles & -tiles) % 29]


@cython.cfunc
@cython.nogil
def any_of(tiles: cython.int, rng: Rng) -> cython.int:
    skipped: cython.int = rng.below(size_of(tiles))
    while skipped:
        tiles &= tiles - 1
        skipped -= 1
    return first_of(tiles)


@cython.cfunc
@cython.nogil
def shuffle_into(order: cython.p_short, tiles: cython.int, rng: Rng) -> cython.void:
    count: cython.int = 0
    while tiles:
        place: cython.int = rng.below(count + 1)
        if place != count:
            order[count] = order[place]
        order[place] = first_of(tiles)
        tiles &= tiles - 1
        count += 1


@cython.cfunc
@cython.nogil
def opening_rank(tile: cython.int) -> cython.int:
    if HIGH[tile] == LOW[tile]:
        return 200 + HIGH[tile]
    return 8 * (HIGH[tile] + LOW[tile]) + HIGH[tile]


@cython.cfunc
@cython.nogil
def best_opener(tiles: cython.int) -> cython.int:
    best: cython.int = first_of(tiles)
    while tiles:
        if opening_rank(first_of(tiles)) > opening_rank(best):
            best = first_of(tiles)
        tiles &= tiles - 1
    return best
