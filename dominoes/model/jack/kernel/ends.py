"""The open ends of the table packed into one number.

Each of L, R, U and D has 16 bits: the number it shows (4 bits, CLOSED if none), what it adds to
the count (4 bits), and whether it is a BARE long side of a club spinner.
"""

import cython

from .rules import Rules
from .tilesets import HIGH, LOW

CLOSED = cython.declare(cython.int, 15)
BARE = cython.declare(cython.int, 0x100)
EMPTY_TABLE = cython.declare(cython.ulonglong, 0x000F000F000F000F)
_EITHER_BARE = cython.declare(cython.ulonglong, 0x01000100)


@cython.cfunc
@cython.inline
@cython.nogil
def end_at(ends: cython.ulonglong, arm: cython.int) -> cython.int:
    return cython.cast(cython.int, ends >> 16 * arm & 0xFFFF)


@cython.cfunc
@cython.inline
@cython.nogil
def number_at(ends: cython.ulonglong, arm: cython.int) -> cython.int:
    return end_at(ends, arm) & 15


@cython.cfunc
@cython.inline
@cython.nogil
def _with_end(ends: cython.ulonglong, arm: cython.int, end: cython.int) -> cython.ulonglong:
    return ends ^ cython.cast(cython.ulonglong, end_at(ends, arm) ^ end) << 16 * arm


@cython.cfunc
@cython.inline
@cython.nogil
def open_numbers(ends: cython.ulonglong) -> cython.int:
    numbers: cython.int = 1 << number_at(ends, 0) | 1 << number_at(ends, 1)
    return (numbers | 1 << number_at(ends, 2) | 1 << number_at(ends, 3)) & 1023


@cython.cfunc
@cython.inline
@cython.nogil
def first_alike(ends: cython.ulonglong, arm: cython.int) -> cython.int:
    """The first arm at which a play comes to the same thing as at this one."""
    first: cython.int = arm
    other: cython.int
    for other in range(arm - 1, -1, -1):
        first = other if end_at(ends, other) == end_at(ends, arm) else first
    return first


@cython.cfunc
@cython.inline
@cython.nogil
def count_of(ends: cython.ulonglong) -> cython.int:
    count: cython.int = cython.cast(
        cython.int, (ends >> 4 & 15) + (ends >> 20 & 15) + (ends >> 36 & 15) + (ends >> 52 & 15)
    )
    if ends & _EITHER_BARE:
        return count + 2 * number_at(ends, 0 if ends & BARE else 1)
    return count


@cython.cfunc
@cython.inline
@cython.nogil
def points_of(ends: cython.ulonglong) -> cython.int:
    count: cython.int = count_of(ends)
    return count * (count % 5 == 0)


@cython.cfunc
@cython.inline
@cython.nogil
def count_beside(ends: cython.ulonglong, arm: cython.int) -> cython.int:
    """The count after a play at that arm, but for what the new tile adds."""
    return count_of(_with_end(ends, arm, CLOSED))


@cython.cfunc
@cython.inline
@cython.nogil
def numbers_beside(ends: cython.ulonglong, arm: cython.int) -> cython.int:
    """The numbers open after a play at that arm, but for the one that the new tile brings."""
    return open_numbers(ends if end_at(ends, arm) & BARE else _with_end(ends, arm, CLOSED))


@cython.cfunc
@cython.nogil
def _with_short_sides(ends: cython.ulonglong, end: cython.int) -> cython.ulonglong:
    return _with_end(_with_end(ends, 2, end), 3, end)


@cython.cfunc
@cython.nogil
def _ends_opened(rules: cython.pointer[Rules], tile: cython.int) -> cython.ulonglong:
    high: cython.int = HIGH[tile]
    low: cython.int = LOW[tile]
    ends: cython.ulonglong = _with_end(_with_end(EMPTY_TABLE, 0, high), 1, low)
    if not rules.spinner:
        return ends
    if high != low:
        return ends | high << 4 | low << 20
    if rules.late_short_sides:
        return ends | _EITHER_BARE
    return _with_short_sides(ends, high | high << 4)


@cython.cfunc
@cython.inline
@cython.nogil
def ends_after(
    rules: cython.pointer[Rules], ends: cython.ulonglong, move: cython.int
) -> cython.ulonglong:
    tile: cython.int = move >> 2
    arm: cython.int = move & 3
    if ends == EMPTY_TABLE:
        return _ends_opened(rules, tile)
    covered: cython.int = end_at(ends, arm)
    outer: cython.int = HIGH[tile] + LOW[tile] - (covered & 15)
    if not rules.spinner:
        return _with_end(ends, arm, outer)
    is_double: cython.int = HIGH[tile] == LOW[tile]
    if end_at(ends, 2) != CLOSED:  # The spinner is open on all sides.
        return _with_end(ends, arm, outer | outer << 4 + is_double)
    if not is_double:
        ends = _with_end(ends, arm, outer | outer << 4)
        if covered & BARE and not ends & _EITHER_BARE:
            return _with_short_sides(ends, covered & 15)
        return ends
    if ends & _EITHER_BARE:  # There is a spinner already.
        return _with_end(ends, arm, outer | 2 * outer << 4)
    if rules.late_short_sides:
        return _with_end(ends, arm, outer | BARE)
    return _with_short_sides(_with_end(ends, arm, outer), outer | outer << 4)
