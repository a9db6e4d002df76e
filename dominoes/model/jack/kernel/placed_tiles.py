"""Who can hold each unseen tile once the boneyard is empty, as inputs of a larger table's policy.

Positions here are by place, as places.py explains. Of another hand only the size is read.
"""

import cython

from .ends import open_numbers
from .inference import NUMBER_BITS, history_of
from .input_layout import SEEN_ANSWERS, SEEN_PLACED
from .position import Position
from .tilesets import HIGH, LOW, SHOWING, first_of, in_suit, size_of, tally

# By `brought_out`: 0 if the opponents have done so more than
# the partner, 1 if as often and 2 if less.
_LEADS = [(shown >> 2 & 3) % 3 - (shown >> 4) % 3 - (shown & 3) % 3 for shown in range(64)]
BACKING = cython.declare(cython.uchar[64], [(lead >= 0) + (lead > 0) for lead in _LEADS])


@cython.cfunc
@cython.inline
@cython.nogil
def brought_out(at: Position, number: cython.int) -> cython.int:
    """How often each other seat has brought the number out, in two bits each."""
    shown: cython.int = 0
    place: cython.int
    for place in range(1, 4):
        shown = 4 * shown + (history_of(at.history[place], at.voids[place], number) & 3)
    return shown


@cython.cfunc
@cython.inline
@cython.nogil
def _sure_tiles(possible: cython.p_ulonglong, place: cython.int) -> cython.ulonglong:
    """Those that no other seat can hold."""
    return possible[place] & ~(possible[place % 3 + 1] | possible[(place + 1) % 3 + 1])


@cython.cfunc
@cython.nogil
def _deduce(at: Position, unseen: cython.ulonglong, possible: cython.p_ulonglong) -> cython.void:
    """Each seat's possible tiles. A hand that is all accounted for narrows the others."""
    place: cython.int
    step: cython.int
    for place in range(1, 4):
        possible[place] = unseen & ~SHOWING[at.voids[place] & NUMBER_BITS]
    for step in range(6 if (at.voids[1] | at.voids[2] | at.voids[3]) & NUMBER_BITS else 0):
        place = step % 3 + 1
        if size_of(_sure_tiles(possible, place)) == size_of(at.hands[place]):
            possible[place] = _sure_tiles(possible, place)
        elif size_of(possible[place]) == size_of(at.hands[place]):
            possible[place % 3 + 1] &= ~possible[place]
            possible[(place + 1) % 3 + 1] &= ~possible[place]


@cython.cfunc
@cython.nogil
def add_placed_tiles(
    on: cython.p_short, n: cython.int, at: Position, unseen: cython.ulonglong
) -> cython.int:
    """How well each hand is known; and of each tile that fits, who may play it and to what end."""
    possible = cython.declare(cython.ulonglong[4])
    _deduce(at, unseen, possible)
    numbers: cython.int = open_numbers(at.ends)
    fitting: cython.ulonglong = SHOWING[numbers] & unseen
    place: cython.int
    for place in range(1, 4):
        size: cython.int = size_of(at.hands[place])
        sure: cython.ulonglong = _sure_tiles(possible, place)
        known: cython.int = 4 * (place - 1) + min(max(size - size_of(sure), 0), 3)
        known = 4 * known + min(size_of(possible[place] & fitting), 3)
        on[n] = SEEN_PLACED + 8 * known + 2 * min(max(size - 1, 0), 3) + (sure & fitting != 0)
        n += 1
    mine: cython.ulonglong = tally(at.hands[0])
    others: cython.ulonglong = tally(unseen)
    while fitting:
        tile: cython.int = first_of(fitting)
        fitting &= fitting - 1
        outer: cython.int = LOW[tile] if numbers >> HIGH[tile] & 1 else HIGH[tile]
        holders: cython.int = 0
        for place in range(1, 4):
            holders = 2 * holders + (possible[place] >> tile & 1)
        counts: cython.int = 4 * min(in_suit(mine, outer), 2) + min(in_suit(others, outer) - 1, 3)
        kind: cython.int = (numbers >> outer & 1) + (HIGH[tile] == LOW[tile])
        on[n] = SEEN_ANSWERS + 108 * holders + 9 * counts + 3 * kind
        on[n] += BACKING[brought_out(at, outer)]
        n += 1
    return n
