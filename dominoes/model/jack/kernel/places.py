"""A table as the mover faces it, and the inputs that both its networks have.

Seats have places: 0 the mover, 1 the next, 2 the one opposite and 3 the last. An empty place holds
no tiles.
"""

import cython

from .input_layout import (
    TABLE_BONUSES,
    TABLE_LARGE_HANDS,
    TABLE_NEEDS,
    TABLE_RULES,
)
from .numerics import band_of
from .position import Position, side_of
from .rules import Rules
from .shared_features import add_tiles
from .tilesets import size_of


@cython.cfunc
@cython.inline
@cython.nogil
def place_of(at: Position, seat: cython.int) -> cython.int:
    steps: cython.int = seat - at.seat + (at.rules.seats if seat < at.seat else 0)
    return 3 if steps == 2 and at.rules.seats == 3 else steps


@cython.cfunc
@cython.nogil
def by_place(at: Position) -> Position:
    """The hands, what they have shown and their sides' needs, in the order of the places."""
    turned: Position = at
    seat: cython.int
    for seat in range(4):
        turned.hands[seat] = turned.history[seat] = turned.voids[seat] = turned.needs[seat] = 0
    for seat in range(at.rules.seats):
        place: cython.int = place_of(at, seat)
        turned.hands[place], turned.history[place] = at.hands[seat], at.history[seat]
        turned.voids[place], turned.needs[place] = at.voids[seat], at.needs[side_of(at.rules, seat)]
    return turned


@cython.cfunc
@cython.nogil
def race_input(sizes: cython.p_int) -> cython.int:
    """How far each other place is ahead of the mover or behind in going out, as one number."""
    found: cython.int = 0
    place: cython.int
    for place in range(1, 4):
        found = 5 * found + (band_of(sizes[place] - sizes[0], 1, 2) if sizes[place] else 4)
    return found


@cython.cfunc
@cython.nogil
def block_margin(rules: cython.pointer[Rules], dots: cython.p_int) -> cython.int:
    """As a band, by how much the mover's side would win a block."""
    margin: cython.int = dots[1] + dots[3] - dots[0] - dots[2]
    if rules.block_by_hand:
        margin = 2 * (min(dots[1], dots[3]) - min(dots[0], dots[2]))
    elif rules.block_by_blocker or rules.seats == 2:
        margin = 2 * (dots[1] - dots[0])
    elif rules.sides > 2:
        margin = 2 * (min(dots[1], dots[3], dots[rules.seats - 2]) - dots[0])
    return band_of(margin, 3, 8)


@cython.cfunc
@cython.nogil
def add_match(on: cython.p_short, at: Position, usual_win: cython.int) -> cython.int:
    """The rules, each side's need, and the hands that are too large for the other inputs."""
    rules: cython.pointer[Rules] = at.rules
    award: cython.int = 2 if rules.one_point else rules.own_dots_count != 0
    on[0] = TABLE_RULES + 3 * award + rules.block_by_hand + 2 * rules.block_by_blocker
    n: cython.int = 1
    bonuses: cython.int = (
        (rules.capicua > 0)
        | (rules.capicua > usual_win) << 1
        | (rules.chuchazo > 0) << 2
        | (rules.pass_bonus > 0) << 3
        | (rules.early_bonus > 0) << 4
        | rules.love << 5
        | rules.draw_one << 6
        | (rules.free_draws > 3) << 7
    )
    n = add_tiles(on, n, bonuses, TABLE_BONUSES)
    place: cython.int
    for place in range(4):
        if at.needs[place] and (place < 2 or rules.sides > 2):
            wins: cython.int = 5 * (at.needs[place] - 1) // usual_win  # In fifths.
            band: cython.int = (wins >= 3) + (wins >= 5) + (wins >= 8) + (wins >= 12) + (wins >= 16)
            if rules.one_point:
                at_zero: cython.bint = rules.love and at.needs[place] == rules.target
                band = 5 if at_zero else min(at.needs[place] - 1, 5 - rules.love)
            on[n] = TABLE_NEEDS + 18 * place + 6 * award + band
            n += 1
        if size_of(at.hands[place]) > 7:
            on[n] = TABLE_LARGE_HANDS + 8 * place + min(size_of(at.hands[place]) - 8, 7)
            n += 1
    return n
