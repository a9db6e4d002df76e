"""The open ends of the table packed into one number.

Each of L, R, U and D has a byte: the number it shows (3 bits, 7 when closed), what it adds to
the count (4 bits), and whether it is a bare long side of a club spinner (1 bit).
"""

import cython

from .rule_code import LATE_SHORT_SIDES, SPINNER
from .tilesets import HIGH, LOW

EMPTY_TABLE = cython.declare(cython.uint, 0x07070707)


@cython.cfunc
@cython.inline
@cython.nogil
def end_at(ends: cython.uint, arm: cython.int) -> cython.int:
    return ends >> 8 * arm & 255


@cython.cfunc
@cython.inline
@cython.nogil
def with_end(ends: cython.uint, arm: cython.int, end: cython.int) -> cython.uint:
    return ends ^ cython.cast(cython.uint, end_at(ends, arm) ^ end) << 8 * arm


@cython.cfunc
@cython.inline
@cython.nogil
def open_numbers(ends: cython.uint) -> cython.int:
    return 127 & (
        1 << (end_at(ends, 0) & 7)
        | 1 << (end_at(ends, 1) & 7)
        | 1 << (end_at(ends, 2) & 7)
        | 1 << (end_at(ends, 3) & 7)
    )


@cython.cfunc
@cython.inline
@cython.nogil
def first_alike(ends: cython.uint, arm: cython.int) -> cython.int:
    """The first arm at which a play comes to the same thing as at this one."""
    first: cython.int = 0
    while end_at(ends, first) != end_at(ends, arm):
        first += 1
    return first


@cython.cfunc
@cython.inline
@cython.nogil
def count_of(ends: cython.uint) -> cython.int:
    count: cython.int = (ends >> 3 & 15) + (ends >> 11 & 15) + (ends >> 19 & 15) + (ends >> 27 & 15)
    if ends & 0x80:
        return count + 2 * (ends & 7)
    if ends & 0x8000:
        return count + 2 * (ends >> 8 & 7)
    return count


@cython.cfunc
@cython.inline
@cython.nogil
def points_of(ends: cython.uint) -> cython.int:
    count: cython.int = count_of(ends)
    return 0 if count % 5 else count


@cython.cfunc
@cython.inline
@cython.nogil
def _with_short_sides(ends: cython.uint, end: cython.int) -> cython.uint:
    return with_end(with_end(ends, 2, end), 3, end)


@cython.cfunc
@cython.nogil
def ends_opened(rules: cython.int, tile: cython.int) -> cython.uint:
    high: cython.int = HIGH[tile]
    low: cython.int = LOW[tile]
    ends: cython.uint = with_end(with_end(EMPTY_TABLE, 0, high), 1, low)
    if not rules & SPINNER:
        return ends
    if high != low:
        return ends | high << 3 | low << 11
    if rules & LATE_SHORT_SIDES:
        return ends | 0x8080
    return _with_short_sides(ends, high | high << 3)


@cython.cfunc
@cython.inline
@cython.nogil
def ends_after(
    rules: cython.int, ends: cython.uint, tile: cython.int, arm: cython.int
) -> cython.uint:
    if ends == EMPTY_TABLE:
        return ends_opened(rules, tile)
    covered: cython.int = end_at(ends, arm)
    outer: cython.int = HIGH[tile] + LOW[tile] - (covered & 7)
    if not rules & SPINNER:
        return with_end(ends, arm, outer)
    if HIGH[tile] != LOW[tile]:
        ends = with_end(ends, arm, outer | outer << 3)
        if covered & 0x80 and not ends & 0x8080:
            return _with_short_sides(ends, covered & 7)
        return ends
    if end_at(ends, 2) != 7 or ends & 0x8080:  # There is a spinner already.
        return with_end(ends, arm, outer | 2 * outer << 3)
    if rules & LATE_SHORT_SIDES:
        return with_end(ends, arm, outer | 0x80)
    return _with_short_sides(with_end(ends, arm, outer), outer | outer << 3)
