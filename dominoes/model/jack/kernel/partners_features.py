"""Positions for four as lists of the networks' inputs that are on. A list needs room for 96.

The policy sees one hand and what each seat has shown. The value network, which teaches it, sees
all four hands but not how the tiles were played. So no play is ever rewarded as a signal, and the
policy learns to read only what sound play gives away.
"""

import cython

from .partners_position import (
    PartnersPosition,
    numbers_passed,
    tell_of,
    tiles_fitting,
)
from .partners_stakes import PartnersStakes
from .tilesets import SHOWING, dots_of, first_of, in_suit, size_of, tally


class _InputBlocks:
    """Hands out a network's inputs, a block at a time."""

    def __init__(self) -> None:
        self.count = 0

    def take(self, size: int) -> int:
        self.count += size
        return self.count - size


_SEEN = _InputBlocks()
_OPEN = _InputBlocks()
_STAKES_INPUTS = 6 + 2 * 18
_SEEN.take(_STAKES_INPUTS)
_OPEN.take(_STAKES_INPUTS)

_SEEN_HELD = cython.declare(cython.int, _SEEN.take(28))
_SEEN_ENDS = cython.declare(cython.int, _SEEN.take(2 * 7 * 2))
_SEEN_SIZES = cython.declare(cython.int, _SEEN.take(3 * 64))
_SEEN_RACE = cython.declare(cython.int, _SEEN.take(125))
_SEEN_DOTS = cython.declare(cython.int, _SEEN.take(2 * 16 + 2 * 20))
_SEEN_BLOCK = cython.declare(cython.int, _SEEN.take(2 * 4 * 17))
_SEEN_REPLIES = cython.declare(cython.int, _SEEN.take(8 * 5 + 8 * 8))
_SEEN_FITS = cython.declare(cython.int, _SEEN.take(3 * 8 * 8))
_SEEN_END_COUNTS = cython.declare(cython.int, _SEEN.take(3 * 5 * 8 * 3))
_SEEN_END_PASSES = cython.declare(cython.int, _SEEN.take(3 * 8 * 5 * 2))
_SEEN_END_TELLS = cython.declare(cython.int, _SEEN.take(3 * 4 * 16))
_SEEN_SUIT_COUNTS = cython.declare(cython.int, _SEEN.take(5 * 8 * 3))
_SEEN_SUIT_TELLS = cython.declare(cython.int, _SEEN.take(3 * 64))
_SEEN_BRIDGES = cython.declare(cython.int, _SEEN.take(2 * 2 * 4 * 5 * 3))

_OPEN_HELD = cython.declare(cython.int, _OPEN.take(4 * 28))
_OPEN_ENDS = cython.declare(cython.int, _OPEN.take(2 * 7))
_OPEN_SEATS = cython.declare(cython.int, _OPEN.take(4 * 8 * 4))
_OPEN_SPREADS = cython.declare(cython.int, _OPEN.take(4 * 8 * 8))
_OPEN_DOTS = cython.declare(cython.int, _OPEN.take(2 * 20))
_OPEN_BLOCK = cython.declare(cython.int, _OPEN.take(2 * 17))
_OPEN_RACE = cython.declare(cython.int, _OPEN.take(125))
_OPEN_END_COUNTS = cython.declare(cython.int, _OPEN.take(2 * 256))
_OPEN_END_DOUBLES = cython.declare(cython.int, _OPEN.take(2 * 5 * 8))
_OPEN_SUIT_COUNTS = cython.declare(cython.int, _OPEN.take(256))
_OPEN_SUIT_DOUBLES = cython.declare(cython.int, _OPEN.take(4 * 4 * 4))
_OPEN_BRIDGES = cython.declare(cython.int, _OPEN.take(4 * 81))

PARTNERS_POLICY_INPUTS = _SEEN.count
PARTNERS_VALUE_INPUTS = _OPEN.count


@cython.cfunc
@cython.inline
@cython.nogil
def _band(amount: cython.int, width: cython.int, reach: cython.int) -> cython.int:
    """A signed amount in bands from 0 to twice the reach. Only 0 falls in the middle one."""
    steps: cython.int = min((max(amount, -amount) + width - 1) // width, reach)
    return reach + steps if amount > 0 else reach - steps


@cython.cfunc
@cython.inline
@cython.nogil
def _tile_joining(one: cython.int, other: cython.int) -> cython.int:
    """As a set."""
    high: cython.int = max(one, other)
    return 1 << (high * (high + 1) >> 1) + min(one, other)


@cython.cfunc
@cython.inline
@cython.nogil
def _race_input(at: PartnersPosition) -> cython.int:
    mine: cython.int = size_of(at.my_hand)
    return (
        25 * _band(size_of(at.next_hand) - mine, 1, 2)
        + 5 * _band(size_of(at.partner_hand) - mine, 1, 2)
        + _band(size_of(at.last_hand) - mine, 1, 2)
    )


@cython.cfunc
@cython.inline
@cython.nogil
def _describe_stakes(stakes: PartnersStakes, seat: cython.int, on: cython.p_short) -> cython.int:
    on[0] = 2 * stakes.award + stakes.lightest_hand
    on[1] = 6 + 6 * stakes.award + stakes.need_bands[seat & 1]
    on[2] = 24 + 6 * stakes.award + stakes.need_bands[1 - (seat & 1)]
    return 3


@cython.cfunc
@cython.inline
@cython.nogil
def _fitting_band(possible: cython.int, fitting: cython.int, size: cython.int) -> cython.int:
    """From 0, a seat that must pass, to 7, one that can surely play."""
    tiles: cython.int = size_of(possible)
    fit: cython.int = size_of(possible & fitting)
    if fit > tiles - size:
        return 7
    return min((5 * fit * size + 2 * tiles - 1) // (2 * tiles), 6)


@cython.cfunc
@cython.nogil
def partners_describe_seen(
    at: PartnersPosition, stakes: PartnersStakes, on: cython.p_short
) -> cython.int:
    """What the mover knows just after laying a tile. Returns the number of inputs."""
    unseen: cython.int = at.next_hand | at.partner_hand | at.last_hand
    fitting: cython.int = tiles_fitting(at.left, at.right)
    mine: cython.ulonglong = tally(at.my_hand)
    others: cython.ulonglong = tally(unseen)
    my_size: cython.int = size_of(at.my_hand)
    count: cython.int = _describe_stakes(stakes, at.seat, on)
    tiles: cython.int = at.my_hand
    while tiles:
        on[count] = _SEEN_HELD + first_of(tiles)
        count += 1
        tiles &= tiles - 1

    tells = cython.declare(cython.longlong[4])
    sizes = cython.declare(cython.sint[3])
    dots = cython.declare(cython.sint[3])
    tells[0], tells[1], tells[2] = at.next_tells, at.partner_tells, at.last_tells
    tells[3] = at.my_tells
    sizes[0], sizes[1] = size_of(at.next_hand), size_of(at.partner_hand)
    sizes[2] = size_of(at.last_hand)
    i: cython.int
    for i in range(3):
        possible: cython.int = unseen & ~SHOWING[numbers_passed(tells[i])]
        dots[i] = dots_of(possible) * sizes[i] // size_of(possible)
        on[count] = _SEEN_SIZES + 64 * i + 8 * my_size + sizes[i]
        on[count + 1] = (
            _SEEN_FITS + 64 * i + 8 * sizes[i] + _fitting_band(possible, fitting, sizes[i])
        )
        count += 2

    my_dots: cython.int = dots_of(at.my_hand)
    their_dots: cython.int = dots_of(unseen) - dots[1]
    margin: cython.int = their_dots - dots[1] - my_dots
    if stakes.lightest_hand:
        margin = 2 * (min(dots[0], dots[2]) - min(dots[1], my_dots))
    live: cython.int = min(size_of(unseen & fitting), 2) + 1 if unseen & fitting else 0
    if not live and at.my_hand & fitting:
        live = 1
    on[count] = _SEEN_RACE + _race_input(at)
    on[count + 1] = _SEEN_DOTS + 16 * stakes.lightest_hand + min(my_dots // 3, 15)
    on[count + 2] = _SEEN_DOTS + 32 + min((my_dots + dots[1]) // 4, 19)
    on[count + 3] = _SEEN_DOTS + 52 + min(their_dots // 4, 19)
    on[count + 4] = _SEEN_BLOCK + 17 * (4 * stakes.lightest_hand + live) + _band(margin, 3, 8)
    on[count + 5] = _SEEN_REPLIES + 5 * my_size + min(size_of(at.my_hand & fitting), 4)
    count += 6

    # The end where the mover is stronger comes first. Two ends that are alike have a third place.
    strong: cython.int = at.left
    if 8 * in_suit(mine, at.right) + at.right > 8 * in_suit(mine, at.left) + at.left:
        strong = at.right
    spread: cython.int = 0
    number: cython.int
    for number in range(7):
        held: cython.int = min(in_suit(mine, number), 4)
        out: cython.int = in_suit(others, number)
        double: cython.int = _tile_joining(number, number)
        counts: cython.int = 3 * (8 * held + out)
        counts += 1 if at.my_hand & double else 2 if unseen & double else 0
        shown: cython.int = 0
        passed: cython.int = 0
        for i in range(3):
            shown = 4 * shown + (tell_of(tells[i], number) & 3)
            passed = 2 * passed + (numbers_passed(tells[i]) >> number & 1)
        spread += held > 0
        if number == at.left or number == at.right:
            place: cython.int = 2 if at.left == at.right else number != strong
            on[count] = _SEEN_ENDS + 14 * (place & 1) + 2 * number + (place >> 1)
            on[count + 1] = _SEEN_END_COUNTS + 120 * place + counts
            on[count + 2] = (
                _SEEN_END_PASSES + 80 * place + 10 * passed + 2 * min(out, 4) + (held > 0)
            )
            count += 3
            for i in range(4):
                on[count] = _SEEN_END_TELLS + 64 * place + 16 * i + tell_of(tells[i], number)
                count += 1
        elif held or out:
            on[count] = _SEEN_SUIT_COUNTS + counts
            on[count + 1] = _SEEN_SUIT_TELLS + 64 * min(held, 2) + shown
            count += 2
            # The tiles by which this number can come out next.
            bridges: cython.int = _tile_joining(number, at.left) | _tile_joining(number, at.right)
            ways: cython.int = 2 * (unseen & bridges != 0) + (at.my_hand & bridges != 0)
            if ways:
                side: cython.int = _band(
                    (shown >> 2 & 3) % 3 - (shown >> 4) % 3 - (shown & 3) % 3, 1, 1
                )
                on[count] = _SEEN_BRIDGES + 60 * ways + 15 * min(held, 3) + 3 * min(out, 4) + side
                count += 1
    on[count] = _SEEN_REPLIES + 40 + 8 * my_size + spread
    return count + 1


@cython.cfunc
@cython.nogil
def partners_describe_open(
    at: PartnersPosition, stakes: PartnersStakes, on: cython.p_short
) -> cython.int:
    """All four hands, with a tile on the table. Returns the number of inputs."""
    hands = cython.declare(cython.sint[4])
    tallies = cython.declare(cython.ulonglong[4])
    dots = cython.declare(cython.sint[4])
    spreads = cython.declare(cython.sint[4])
    hands[0], hands[1] = at.my_hand, at.next_hand
    hands[2], hands[3] = at.partner_hand, at.last_hand
    fitting: cython.int = tiles_fitting(at.left, at.right)
    count: cython.int = _describe_stakes(stakes, at.seat, on)
    i: cython.int
    for i in range(4):
        tallies[i], dots[i], spreads[i] = tally(hands[i]), dots_of(hands[i]), 0
        tiles: cython.int = hands[i]
        while tiles:
            on[count] = _OPEN_HELD + 28 * i + first_of(tiles)
            count += 1
            tiles &= tiles - 1

    number: cython.int
    for number in range(7):
        counts: cython.int = 0
        coarse_counts: cython.int = 0
        in_all: cython.int = 0
        doubler: cython.int = 4
        for i in range(4):
            held: cython.int = in_suit(tallies[i], number)
            counts = 4 * counts + min(held, 3)
            coarse_counts = 3 * coarse_counts + min(held, 2)
            in_all += held
            spreads[i] += held > 0
            if hands[i] & _tile_joining(number, number):
                doubler = i
        if number == at.left or number == at.right:
            alike: cython.int = at.left == at.right
            on[count] = _OPEN_ENDS + 7 * alike + number
            on[count + 1] = _OPEN_END_COUNTS + 256 * alike + counts
            on[count + 2] = _OPEN_END_DOUBLES + 40 * alike + 8 * doubler + in_all
            count += 3
        elif in_all:
            on[count] = _OPEN_SUIT_COUNTS + counts
            count += 1
            if doubler < 4:
                backing: cython.int = 4 * (counts >> 6 - 2 * doubler & 3) + min(in_all - 1, 3)
                on[count] = _OPEN_SUIT_DOUBLES + 16 * doubler + backing
                count += 1
            # Who can bring this number out, and who holds it.
            bridges: cython.int = _tile_joining(number, at.left) | _tile_joining(number, at.right)
            for i in range(4):
                if hands[i] & bridges:
                    on[count] = _OPEN_BRIDGES + 81 * i + coarse_counts
                    count += 1

    for i in range(4):
        seat_and_size: cython.int = 8 * i + size_of(hands[i])
        on[count] = _OPEN_SEATS + 4 * seat_and_size + min(size_of(hands[i] & fitting), 3)
        on[count + 1] = _OPEN_SPREADS + 8 * seat_and_size + spreads[i]
        count += 2
    margin: cython.int = dots[1] + dots[3] - dots[0] - dots[2]
    if stakes.lightest_hand:
        margin = 2 * (min(dots[1], dots[3]) - min(dots[0], dots[2]))
    on[count] = _OPEN_DOTS + min((dots[0] + dots[2]) // 4, 19)
    on[count + 1] = _OPEN_DOTS + 20 + min((dots[1] + dots[3]) // 4, 19)
    on[count + 2] = _OPEN_BLOCK + 17 * stakes.lightest_hand + _band(margin, 3, 8)
    on[count + 3] = _OPEN_RACE + _race_input(at)
    return count + 4
