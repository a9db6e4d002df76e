"""What a seat's moves have shown in public, kept up to date for the networks.

Its *voids* are the numbers that all its tiles lack (bits 0-9), those that its older tiles lack
(bits 10-19), and how many newer tiles it may hold (from bit 20).

Its *history* has four bits for each number: two count how often it brought the number out, one
says that it covered the number, and one that it played elsewhere while the number was open.

In Fives its *doubted* tiles are those that would have outscored a move of its since it last drew.
"""

import cython

from .ends import EMPTY_TABLE, number_at, open_numbers
from .tilesets import HIGH, LOW, SHOWING, first_of, only, size_of

NUMBER_BITS = cython.declare(cython.int, 1023)


@cython.cfunc
@cython.inline
@cython.nogil
def lack_of(voids: cython.int, number: cython.int) -> cython.int:
    """2 if a seat is known to lack the number, 1 if only its older tiles are, otherwise 0."""
    return (voids >> number & 1) + ((voids | voids >> 10) >> number & 1)


@cython.cfunc
@cython.nogil
def voids_after_play(voids: cython.int, tile: cython.int, hand: cython.ulonglong) -> cython.int:
    newer: cython.int = voids >> 20
    if newer == 0:
        return voids
    if voids >> 10 & (1 << HIGH[tile] | 1 << LOW[tile]):
        return (voids | voids >> 10) & NUMBER_BITS if newer == 1 else voids - (1 << 20)
    return voids & NUMBER_BITS if newer >= size_of(hand) else voids


@cython.cfunc
@cython.nogil
def voids_after_draw(voids: cython.int, numbers: cython.int, tile: cython.int) -> cython.int:
    """Of a forced draw. If the tile does not fit, the next draw or pass shows that it was kept."""
    if SHOWING[numbers] & only(tile):
        return voids | numbers
    older: cython.int = (voids | voids >> 10) & NUMBER_BITS & ~numbers
    return numbers | older << 10 | ((voids >> 20) + 1 if older else 0) << 20


@cython.cfunc
@cython.inline
@cython.nogil
def history_of(history: cython.ulonglong, voids: cython.int, number: cython.int) -> cython.int:
    """A number's four bits, in which a count of 3 stands for a void."""
    return cython.cast(cython.int, history >> 4 * number & 15) | 3 * (voids >> number & 1)


@cython.cfunc
@cython.nogil
def _bringing_out(history: cython.ulonglong, number: cython.int) -> cython.ulonglong:
    return history + (~history >> 1 & only(4 * number))


@cython.cfunc
@cython.nogil
def history_after_play(
    history: cython.ulonglong, ends: cython.ulonglong, move: cython.int
) -> cython.ulonglong:
    tile: cython.int = move >> 2
    if ends == EMPTY_TABLE:
        return _bringing_out(_bringing_out(0, HIGH[tile]), LOW[tile])
    covered: cython.int = number_at(ends, move & 3)
    history |= only(4 * covered + 2)
    spared: cython.int = open_numbers(ends) ^ 1 << covered
    while spared:
        history |= only(4 * first_of(spared) + 3)
        spared &= spared - 1
    if HIGH[tile] == LOW[tile]:
        return history
    return _bringing_out(history, HIGH[tile] + LOW[tile] - covered)
