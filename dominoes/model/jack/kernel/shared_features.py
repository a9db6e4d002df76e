"""Inputs of the networks that duels and larger tables both use. Each is added to `on` from `n`.

An input that is on only sometimes is always written, and counted only then. A branch that the
processor cannot predict costs more than the write.
"""

import cython

from .ends import (
    BARE,
    CLOSED,
    EMPTY_TABLE,
    count_beside,
    count_of,
    end_at,
    number_at,
    numbers_beside,
)
from .input_layout import (
    BOTH_FREE_DRAWS,
    COUNT,
    COUNT_REMAINDER,
    ENDS,
    HIDDEN_SCORERS,
    MY_FREE_DRAWS_BY_SIZE,
    THEIR_FREE_DRAWS_BY_SIZE,
)
from .position import Position, drawable, seat_after
from .scorers import FIVES_IN, list_scorers
from .tilesets import HIGH, LOW, SHOWING, SUIT, first_of, list_tiles, only, size_of


@cython.cfunc
@cython.inline
@cython.nogil
def add_tiles(
    on: cython.p_short, n: cython.int, tiles: cython.ulonglong, start: cython.int
) -> cython.int:
    return n + list_tiles(on + n, tiles, start, 1)


@cython.cfunc
@cython.nogil
def add_ends(on: cython.p_short, n: cython.int, at: Position) -> cython.int:
    if not at.rules.spinner:
        left: cython.int = min(number_at(at.ends, 0), 7)
        right: cython.int = min(number_at(at.ends, 1), 7)
        on[n] = ENDS + max(left, right) * 8 + min(left, right)
        return n + 1
    arm: cython.int
    for arm in range(4):
        end: cython.int = end_at(at.ends, arm)
        counted: cython.int = end >> 4 & 15
        kind: cython.int = 3 if end & BARE else (counted > 0) + (counted > end & 15)
        on[n + arm] = ENDS + min(end & 15, 7) * 4 + kind
    on[n + 4] = COUNT + min(count_of(at.ends), 39)
    on[n + 5] = COUNT_REMAINDER + count_of(at.ends) % 5
    return n + 6


@cython.cfunc
@cython.nogil
def add_plays(
    on: cython.p_short,
    n: cython.int,
    at: Position,
    hand: cython.ulonglong,
    rival: cython.ulonglong,
    start: cython.int,
) -> cython.int:
    """The kinds of play that a hand has: what they score, and who could follow them."""
    kinds: cython.ulonglong = 0
    best: cython.int = 0
    is_opening: cython.bint = at.ends == EMPTY_TABLE
    arm: cython.int
    for arm in range(1 if is_opening else 2 + 2 * (number_at(at.ends, 2) != CLOSED)):
        number: cython.int = number_at(at.ends, arm)
        tiles: cython.ulonglong = hand if is_opening else hand & SUIT[number]
        fitting_elsewhere: cython.ulonglong = SHOWING[numbers_beside(at.ends, arm)]
        count: cython.int = count_beside(at.ends, arm) - (0 if is_opening else number)
        while tiles:
            tile: cython.int = first_of(tiles)
            tiles &= tiles - 1
            dots: cython.int = HIGH[tile] + LOW[tile]
            is_double: cython.int = HIGH[tile] == LOW[tile]
            fitting: cython.ulonglong = SUIT[HIGH[tile]] | SUIT[LOW[tile]]
            gain: cython.int = FIVES_IN[dots]
            if not is_opening:
                fitting = fitting_elsewhere | SUIT[dots - number]
                gain = FIVES_IN[count + dots + is_double * number]
            best = max(best, gain)
            gain = min(gain, 4) if at.rules.spinner else max(4 * is_double, dots >> 2)
            following: cython.int = _up_to_two(fitting & hand ^ only(tile))
            kinds |= only(9 * gain + 3 * _up_to_two(fitting & rival) + following)
    n = add_tiles(on, n, kinds, start)
    on[n] = start + 45 + min(best, 7)
    return n + (best > 0 and at.rules.spinner)


@cython.cfunc
@cython.inline
@cython.nogil
def _up_to_two(tiles: cython.ulonglong) -> cython.int:
    return (tiles != 0) + (tiles & (tiles - 1) != 0)


@cython.cfunc
@cython.nogil
def add_free_draws(
    on: cython.p_short, n: cython.int, at: Position, hidden: cython.ulonglong
) -> cython.int:
    """The free draws left, and how many `hidden` tiles would score 5, 10, 15 and 20 or more."""
    following: cython.int = seat_after(at.rules, at.seat)
    mine: cython.int = min(at.free_draws[at.seat], drawable(at), 3)
    theirs: cython.int = min(at.free_draws[following], drawable(at), 3)
    on[n] = BOTH_FREE_DRAWS + mine * 4 + theirs
    on[n + 1] = MY_FREE_DRAWS_BY_SIZE + mine * 8 + min(size_of(at.hands[at.seat]), 7)
    on[n + 2] = THEIR_FREE_DRAWS_BY_SIZE + theirs * 8 + min(size_of(at.hands[following]), 7)
    scorers = cython.declare(cython.uint[4])
    list_scorers(at.ends, scorers)
    n += 3
    step: cython.int
    for step in range(4):
        many: cython.int = min(size_of(hidden & scorers[step]), 5) - 1
        on[n] = HIDDEN_SCORERS + (step * 5 + many) * 2 + (mine > 0)
        n += many >= 0
    return n


@cython.cfunc
@cython.nogil
def add_likely_scorers(
    on: cython.p_short, n: cython.int, at: Position, possible: cython.ulonglong, start: cython.int
) -> cython.int:
    """How many of the next seat's `possible` tiles would score each amount, but for the doubted."""
    following: cython.int = seat_after(at.rules, at.seat)
    size: cython.int = min(size_of(at.hands[following]), 5)
    likely: cython.ulonglong = possible & ~at.doubted[following]
    scorers = cython.declare(cython.uint[4])
    list_scorers(at.ends, scorers)
    step: cython.int
    for step in range(4):
        on[n + step] = start + (6 * step + min(size_of(likely & scorers[step]), 5)) * 6 + size
    return n + 4
