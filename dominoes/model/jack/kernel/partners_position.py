"""The rules of a round for four, over a small value that is cheap to copy.

A move is `4 * tile + arm`, or PASS. A list of moves needs room for 16.
"""

from typing import Any

import cython

from .position import PASS
from .tilesets import ALL_TILES, HIGH, LOW, SHOWING, first_of

NO_NUMBER = cython.declare(cython.int, 7)  # What the ends of an empty table show.
DOUBLE_SIX = cython.declare(cython.int, 27)

# Hands are named from the seat to move. A seat's tells are what it has shown in public: four bits
# for each number, and from bit 32 up the numbers that it has passed on. The lower two of the four
# count how often it brought the number out (at most 2), or are 3 once it has passed on it.
PartnersPosition: Any = cython.struct(
    seat=cython.int,
    forced=cython.int,  # Whether the round opens with the double six.
    left=cython.int,
    right=cython.int,
    my_hand=cython.int,
    next_hand=cython.int,
    partner_hand=cython.int,
    last_hand=cython.int,
    my_tells=cython.longlong,
    next_tells=cython.longlong,
    partner_tells=cython.longlong,
    last_tells=cython.longlong,
)
_TELL_COVERED = cython.declare(cython.longlong, 4)  # It played on the number.
_TELL_SPARED = cython.declare(cython.longlong, 8)  # It played at the other end.
_TELL_PASSED = cython.declare(cython.longlong, 3)


@cython.cfunc
@cython.inline
@cython.nogil
def _partners_copy(at: PartnersPosition) -> PartnersPosition:
    """C copies a structure on assignment; Python has to be told."""
    if not cython.compiled:
        return PartnersPosition(**vars(at))
    return at


@cython.cfunc
@cython.nogil
def partners_dealt(
    hands: cython.p_int, opener: cython.int, forced: cython.bint
) -> PartnersPosition:
    at = cython.declare(PartnersPosition)
    at.seat, at.forced = opener, forced
    at.left = at.right = NO_NUMBER
    at.my_hand, at.next_hand = hands[opener], hands[(opener + 1) & 3]
    at.partner_hand, at.last_hand = hands[(opener + 2) & 3], hands[(opener + 3) & 3]
    at.my_tells = at.next_tells = at.partner_tells = at.last_tells = 0
    return at


@cython.cfunc
@cython.inline
@cython.nogil
def tiles_fitting(left: cython.int, right: cython.int) -> cython.int:
    return ALL_TILES if left == NO_NUMBER else SHOWING[1 << left | 1 << right]


@cython.cfunc
@cython.inline
@cython.nogil
def numbers_passed(tells: cython.longlong) -> cython.int:
    return cython.cast(cython.int, tells >> 32)


@cython.cfunc
@cython.inline
@cython.nogil
def tell_of(tells: cython.longlong, number: cython.int) -> cython.int:
    return cython.cast(cython.int, tells >> 4 * number & 15)


@cython.cfunc
@cython.inline
@cython.nogil
def _tells_bringing_out(tells: cython.longlong, number: cython.int) -> cython.longlong:
    return tells + (1 << 4 * number) if tell_of(tells, number) & 3 < 2 else tells


@cython.cfunc
@cython.inline
@cython.nogil
def _tells_passing_on(tells: cython.longlong, number: cython.int) -> cython.longlong:
    passed: cython.longlong = 1 << number
    return tells | _TELL_PASSED << 4 * number | passed << 32


@cython.cfunc
@cython.inline
@cython.nogil
def partners_turned(at: PartnersPosition) -> PartnersPosition:
    """The same position with the next seat to move."""
    then: PartnersPosition = _partners_copy(at)
    then.seat = (at.seat + 1) & 3
    then.my_hand, then.next_hand = at.next_hand, at.partner_hand
    then.partner_hand, then.last_hand = at.last_hand, at.my_hand
    then.my_tells, then.next_tells = at.next_tells, at.partner_tells
    then.partner_tells, then.last_tells = at.last_tells, at.my_tells
    return then


@cython.cfunc
@cython.nogil
def partners_laid(at: PartnersPosition, move: cython.int) -> PartnersPosition:
    """After a play, still named from the seat that made it."""
    then: PartnersPosition = _partners_copy(at)
    tile: cython.int = move >> 2
    then.my_hand ^= 1 << tile
    if at.left == NO_NUMBER:
        then.left, then.right = HIGH[tile], LOW[tile]
        then.my_tells = _tells_bringing_out(_tells_bringing_out(0, then.left), then.right)
        return then
    covered: cython.int = at.right if move & 1 else at.left
    spared: cython.int = at.left + at.right - covered
    shown: cython.int = HIGH[tile] + LOW[tile] - covered
    then.left, then.right = (spared, shown) if move & 1 else (shown, spared)
    then.my_tells |= _TELL_COVERED << 4 * covered
    if shown != covered:
        then.my_tells = _tells_bringing_out(then.my_tells, shown)
    if spared != covered:
        then.my_tells |= _TELL_SPARED << 4 * spared
    return then


@cython.cfunc
@cython.inline
@cython.nogil
def partners_after_play(at: PartnersPosition, move: cython.int) -> PartnersPosition:
    return partners_turned(partners_laid(at, move))


@cython.cfunc
@cython.nogil
def partners_after_pass(at: PartnersPosition) -> PartnersPosition:
    then: PartnersPosition = partners_turned(at)
    then.last_tells = _tells_passing_on(_tells_passing_on(at.my_tells, at.left), at.right)
    return then


@cython.cfunc
@cython.inline
@cython.nogil
def partners_after_move(at: PartnersPosition, move: cython.int) -> PartnersPosition:
    return partners_after_pass(at) if move == PASS else partners_after_play(at, move)


@cython.cfunc
@cython.inline
@cython.nogil
def partners_is_over(at: PartnersPosition) -> cython.bint:
    """A block counts from the moment that no tile fits, since the passes then change nothing."""
    held: cython.int = at.my_hand | at.next_hand | at.partner_hand | at.last_hand
    return at.last_hand == 0 or held & tiles_fitting(at.left, at.right) == 0


@cython.cfunc
@cython.nogil
def partners_plays(at: PartnersPosition, moves: cython.p_short) -> cython.int:
    """Lists the plays and returns how many. Of two ends that are alike it names only the left."""
    if at.left == NO_NUMBER and at.forced:
        moves[0] = 4 * DOUBLE_SIX
        return 1
    count: cython.int = 0
    tiles: cython.int = at.my_hand & tiles_fitting(at.left, at.left)
    while tiles:
        moves[count] = 4 * first_of(tiles)
        count += 1
        tiles &= tiles - 1
    tiles = at.my_hand & SHOWING[1 << at.right] if at.right != at.left else 0
    while tiles:
        moves[count] = 4 * first_of(tiles) + 1
        count += 1
        tiles &= tiles - 1
    return count


@cython.cfunc
@cython.nogil
def partners_next_choice(at: PartnersPosition) -> PartnersPosition:
    """Makes the moves that hold no decision, up to the next that does or the round's end."""
    moves = cython.declare(cython.short[16])
    while not partners_is_over(at):
        count: cython.int = partners_plays(at, moves)
        if count > 1 and at.my_hand & (at.my_hand - 1):
            break
        at = partners_after_play(at, moves[0]) if count else partners_after_pass(at)
    return at
