"""Tiles as the numbers 0 to 54 (0-0, 1-0, 1-1, 2-0 … 9-9), and sets of them as bits."""

from collections.abc import Iterable

import cython

from .numerics import Rng

_HALVES = [(high, low) for high in range(10) for low in range(high + 1)]
_SUITS = [sum(1 << t for t, halves in enumerate(_HALVES) if n in halves) for n in range(16)]
_COUNTS = [sum(16**n for n in set(halves)) + 2**40 + sum(halves) * 2**48 for halves in _HALVES]
_DE_BRUIJN = 0x03F79D71B4CB0A89  # Each shift of it leaves another six bits on top.


def _by_subset(parts: Iterable[int], add: bool) -> list[int]:
    """The sum or the union of the parts that each index's bits choose."""
    totals = [0]
    for part in parts:
        totals += [total + part if add else total | part for total in totals]
    return totals


HIGH = cython.declare(cython.uchar[55], [halves[0] for halves in _HALVES])
LOW = cython.declare(cython.uchar[55], [halves[1] for halves in _HALVES])
SUIT = cython.declare(cython.ulonglong[16], _SUITS)  # The tiles that show a number.
SHOWING = cython.declare(cython.ulonglong[1024], _by_subset(_SUITS[:10], False))  # Any of several.
_TALLIES = cython.declare(
    cython.ulonglong[1024],
    [each for t in range(0, 56, 7) for each in _by_subset([*_COUNTS, 0][t : t + 7], True)],
)
_BIT_FINDER = cython.declare(cython.ulonglong, _DE_BRUIJN)
_BIT_FOUND = cython.declare(
    cython.uchar[64], sorted(range(64), key=lambda bit: _DE_BRUIJN << bit >> 58 & 63)
)


@cython.cfunc
@cython.inline
@cython.nogil
def only(tile: cython.int) -> cython.ulonglong:
    return cython.cast(cython.ulonglong, 1) << tile


@cython.cfunc
@cython.inline
@cython.nogil
def double_of(number: cython.int) -> cython.ulonglong:
    return only(number * (number + 3) >> 1)


@cython.cfunc
@cython.inline
@cython.nogil
def tally(tiles: cython.ulonglong) -> cython.ulonglong:
    """Counts a set by suit, size and dots at once, for the three functions below to read."""
    counts: cython.ulonglong = 0
    part: cython.int
    for part in range(4):
        counts += _TALLIES[128 * part + (tiles >> 7 * part & 127)]
    if tiles >> 28:
        for part in range(4, 8):
            counts += _TALLIES[128 * part + (tiles >> 7 * part & 127)]
    return counts


@cython.cfunc
@cython.inline
@cython.nogil
def in_suit(counts: cython.ulonglong, number: cython.int) -> cython.int:
    return cython.cast(cython.int, counts >> 4 * number & 15)


@cython.cfunc
@cython.inline
@cython.nogil
def size_of(tiles: cython.ulonglong) -> cython.int:
    return cython.cast(cython.int, tally(tiles) >> 40 & 255)


@cython.cfunc
@cython.inline
@cython.nogil
def dots_of(tiles: cython.ulonglong) -> cython.int:
    return cython.cast(cython.int, tally(tiles) >> 48)


@cython.cfunc
@cython.inline
@cython.nogil
def first_of(tiles: cython.ulonglong) -> cython.int:
    return _BIT_FOUND[(tiles & ~tiles + 1) * _BIT_FINDER >> 58]


@cython.cfunc
@cython.inline
@cython.nogil
def list_tiles(
    found: cython.p_short, tiles: cython.ulonglong, start: cython.int, step: cython.int
) -> cython.int:
    """Lists `start + step * tile` for each tile, and returns how many. Needs room for one more.

    It writes four at a time, because a loop that ends unpredictably is slower than the waste.
    """
    count: cython.int = 0
    _: cython.int
    while True:
        for _ in range(4):
            found[count] = start + step * first_of(tiles)
            count += tiles != 0
            tiles &= tiles - 1
        if not tiles:
            return count


@cython.cfunc
@cython.nogil
def any_of(tiles: cython.ulonglong, rng: Rng) -> cython.int:
    skipped: cython.int = rng.below(size_of(tiles))
    while skipped:
        tiles &= tiles - 1
        skipped -= 1
    return first_of(tiles)


@cython.cfunc
@cython.nogil
def shuffle_into(order: cython.p_short, tiles: cython.ulonglong, rng: Rng) -> cython.void:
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
def _opening_rank(tile: cython.int) -> cython.int:
    return 1000 * (HIGH[tile] == LOW[tile]) + 16 * (HIGH[tile] + LOW[tile]) + HIGH[tile]


@cython.cfunc
@cython.nogil
def best_opener(tiles: cython.ulonglong) -> cython.int:
    best: cython.int = first_of(tiles)
    while tiles:
        if _opening_rank(first_of(tiles)) > _opening_rank(best):
            best = first_of(tiles)
        tiles &= tiles - 1
    return best
