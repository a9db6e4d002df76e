"""Describes a duel to the networks, as the list of its inputs that are on.

The value network sees both hands. The policy network sees one seat's tiles, and in place of the
other hand every tile that the seat has not seen. Any change here means training again.
"""

import cython

from .ends import number_at, open_numbers
from .inference import NUMBER_BITS, history_of, lack_of
from .input_layout import (
    BONEYARD_FITTING,
    BONEYARD_SIZE,
    BONEYARD_TILES,
    BOTH_SIZES,
    BRIDGES,
    DOTS_LEAD,
    ENDS_MATCHED,
    LIKELY_SCORERS,
    MY_DOTS,
    MY_HISTORY,
    MY_NEED,
    MY_PLAYS,
    MY_SIZE,
    MY_TILES,
    MY_VOIDS,
    OPEN_SUITS,
    POINTS_MADE,
    STUCK,
    SUITS,
    THEIR_DOTS,
    THEIR_HISTORY,
    THEIR_NEED,
    THEIR_PLAYS,
    THEIR_SIZE,
    THEIR_TILES,
    THEIR_VOIDS,
    TILES_FITTING,
)
from .position import Position
from .shared_features import add_ends, add_free_draws, add_likely_scorers, add_plays, add_tiles
from .tilesets import (
    SHOWING,
    SUIT,
    dots_of,
    double_of,
    in_suit,
    size_of,
    tally,
)

_NEED_STEPS = (3, 5, 10, 15, 20, 25, 30, 40, 50, 65, 80, 100, 130, 170, 250)
_NEED_CLASS = cython.declare(
    cython.uchar[256], [sum(need > step for step in _NEED_STEPS) for need in range(256)]
)


@cython.cfunc
@cython.nogil
def _add_suits(
    on: cython.p_short,
    n: cython.int,
    at: Position,
    others: cython.ulonglong,
    hands_known: cython.bint,
) -> cython.int:
    """Who controls each suit. Most of these inputs are shared, so all suits learn together."""
    mine: cython.ulonglong = at.hands[at.seat]
    numbers: cython.int = open_numbers(at.ends)
    number: cython.int
    for number in range(7):
        is_open: cython.int = numbers >> number & 1
        held: cython.int = min(in_suit(tally(mine), number), 3)
        against: cython.int = min(in_suit(tally(others), number), 4)
        rest: cython.int = lack_of(at.voids[at.seat ^ 1], number)
        if hands_known:
            rest = min(in_suit(tally(at.boneyard), number), 2)
        double: cython.ulonglong = double_of(number)
        holder: cython.int = (mine & double != 0) + 2 * (others & double != 0)
        on[n] = SUITS + (((is_open * 4 + held) * 5 + against) * 3 + rest) * 3 + holder
        on[n + 1] = OPEN_SUITS + number * 9 + min(held, 2) * 3 + min(against, 2)
        n += 1 + is_open
        if not at.boneyard:  # Each seat knows the other's hand.
            continue
        # What each seat's plays have said of the number, beside who really or possibly holds it.
        shown: cython.int = history_of(at.history[at.seat ^ 1], at.voids[at.seat ^ 1], number)
        counts: cython.int = (3 * min(against, 3) + min(held, 2)) * 2 + (holder == 2)
        on[n] = THEIR_HISTORY + (2 * shown + is_open) * 24 + counts
        n += shown != 0
        bridges: cython.ulonglong = SUIT[number] & SHOWING[numbers]  # They bring it out next.
        ways: cython.int = 2 * (others & bridges != 0) + (mine & bridges != 0)
        on[n] = BRIDGES + ((ways * 4 + held) * 5 + against) * 4 + (shown & 3)
        n += (ways > 0) & ~is_open
        shown = history_of(at.history[at.seat], at.voids[at.seat], number)
        on[n] = MY_HISTORY + (2 * shown + is_open) * 3 + min(held, 2)
        n += shown != 0
    return n


@cython.cfunc
@cython.nogil
def _add_voids(
    on: cython.p_short,
    n: cython.int,
    voids: cython.int,
    watcher: cython.ulonglong,
    numbers: cython.int,
    start: cython.int,
) -> cython.int:
    """What one seat has shown it lacks, and whether the watching hand can make use of that."""
    if voids == 0:
        return n
    number: cython.int
    for number in range(7):
        lack: cython.int = lack_of(voids, number)
        held: cython.int = min(in_suit(tally(watcher), number), 2)
        on[n] = start + number * 2 + lack - 1
        on[n + 1] = start + 14 + ((lack - 1) * 2 + (numbers >> number & 1)) * 3 + held
        n += 2 * (lack > 0)
    on[n] = start + 26 + min(voids >> 20, 3)
    return n + 1


@cython.cfunc
@cython.nogil
def _ends_matched(ends: cython.ulonglong, hand: cython.ulonglong) -> cython.int:
    count: cython.int = 0
    arm: cython.int
    for arm in range(4):
        count += SUIT[number_at(ends, arm)] & hand != 0
    return count


@cython.cfunc
@cython.nogil
def _add_shared(
    on: cython.p_short,
    n: cython.int,
    at: Position,
    others: cython.ulonglong,
    their_dots: cython.int,
) -> cython.int:
    """What both networks are told. `others` are the tiles that the other seat may hold."""
    mine: cython.ulonglong = at.hands[at.seat]
    my_size: cython.int = size_of(mine)
    their_size: cython.int = size_of(at.hands[at.seat ^ 1])
    my_dots: cython.int = dots_of(mine)
    numbers: cython.int = open_numbers(at.ends)
    fitting: cython.ulonglong = SHOWING[numbers]
    my_fits: cython.int = min(size_of(mine & fitting), 5)
    on[n] = MY_SIZE + min(my_size, 21)
    on[n + 1] = THEIR_SIZE + min(their_size, 21)
    on[n + 2] = BONEYARD_SIZE + (
        min(max(size_of(at.boneyard) - at.rules.reserve, 1), 14) if at.boneyard else 0
    )
    on[n + 3] = BOTH_SIZES + min(my_size, 6) * 7 + min(their_size, 6)
    on[n + 4] = MY_DOTS + _dots_class(my_dots)
    on[n + 5] = THEIR_DOTS + _dots_class(their_dots)
    on[n + 6] = DOTS_LEAD + _lead_class(their_dots - my_dots)
    on[n + 7] = TILES_FITTING + my_fits * 6 + min(size_of(others & fitting), 5)
    on[n + 8] = ENDS_MATCHED + _ends_matched(at.ends, mine) * 5 + _ends_matched(at.ends, others)
    on[n + 9] = MY_NEED + _NEED_CLASS[min(at.needs[at.seat], 255)]
    on[n + 10] = THEIR_NEED + _NEED_CLASS[min(at.needs[at.seat ^ 1], 255)]
    n = add_ends(on, n + 11, at)
    n = add_tiles(on, n, mine, MY_TILES)
    n = add_plays(on, n, at, mine, others, MY_PLAYS)
    n = add_plays(on, n, at, others, mine, THEIR_PLAYS)
    if at.boneyard:  # Otherwise each seat knows the other's hand.
        n = _add_voids(on, n, at.voids[at.seat], others, numbers, MY_VOIDS)
        n = _add_voids(on, n, at.voids[at.seat ^ 1], mine, numbers, THEIR_VOIDS)
    return n


@cython.cfunc
@cython.inline
@cython.nogil
def _dots_class(dots: cython.int) -> cython.int:
    return dots // 3 if dots < 36 else min(12 + (dots - 36) // 8, 21)


@cython.cfunc
@cython.inline
@cython.nogil
def _lead_class(lead: cython.int) -> cython.int:
    size: cython.int = max(lead, -lead)
    step: cython.int = (size + 1) // 2 if size < 8 else min(4 + size // 7, 12)
    return 12 + step if lead > 0 else 12 - step


@cython.cfunc
@cython.nogil
def describe_duel(at: Position, on: cython.p_short) -> cython.int:
    """Inputs of the value network."""
    mine: cython.ulonglong = at.hands[at.seat]
    theirs: cython.ulonglong = at.hands[at.seat ^ 1]
    if size_of(at.boneyard) <= at.rules.reserve:  # As far out of play as the table's tiles.
        at.boneyard = 0
    n: cython.int = _add_shared(on, 0, at, theirs, dots_of(theirs))
    if at.rules.limits_free_draws:
        n = add_free_draws(on, n, at, at.boneyard)
    n = _add_suits(on, n, at, theirs, True)
    n = add_tiles(on, n, theirs, THEIR_TILES)
    n = add_tiles(on, n, at.boneyard, BONEYARD_TILES)
    fitting: cython.ulonglong = SHOWING[open_numbers(at.ends)]
    stuck: cython.int = (mine & fitting == 0) * 2 + (theirs & fitting == 0)
    on[n] = BONEYARD_FITTING + stuck * 6 + min(size_of(at.boneyard & fitting), 5)
    on[n + 1] = STUCK + at.passes + 2 * (at.boneyard == 0)
    return n + 2


@cython.cfunc
@cython.nogil
def describe_duel_choice(at: Position, points: cython.int, on: cython.p_short) -> cython.int:
    """Inputs of the policy network, for the mover having just scored `points` (-1: drawing).

    Of the other hand this reads the size and nothing else.
    """
    theirs: cython.ulonglong = at.hands[at.seat ^ 1]
    unseen: cython.ulonglong = theirs | at.boneyard
    possible: cython.ulonglong = unseen & ~SHOWING[at.voids[at.seat ^ 1] & NUMBER_BITS]
    their_size: cython.int = size_of(theirs)
    pool: cython.int = max(size_of(possible), 1)
    n: cython.int = _add_shared(on, 0, at, possible, dots_of(possible) * their_size // pool)
    if at.rules.limits_free_draws:
        n = add_free_draws(on, n, at, possible)
    if at.rules.spinner:
        n = add_likely_scorers(on, n, at, possible, LIKELY_SCORERS)
    n = _add_suits(on, n, at, unseen, False)
    n = add_tiles(on, n, unseen, THEIR_TILES)
    misfits: cython.int = size_of(possible & ~SHOWING[open_numbers(at.ends)])
    stuck: cython.double = 1.0
    i: cython.int
    for i in range(min(their_size, pool)):
        stuck *= max(misfits - i, 0) / cython.cast(cython.double, pool - i)
    on[n] = STUCK + (0 if stuck < 0.02 else 1 + cython.cast(cython.int, stuck * 14))
    on[n + 1] = POINTS_MADE + (8 if points < 0 else min(points // 5, 7))
    return n + 2
