"""Describes a position that is not a duel to the networks. Any change here means training again.

The policy sees one hand and what each seat has shown. The value network, which teaches it, sees
every hand but not how the tiles were played. So no play is ever rewarded as a signal, and the
policy learns to read only what sound play gives away.
"""

import cython

from .ends import open_numbers
from .inference import NUMBER_BITS, history_of, lack_of
from .input_layout import (
    MY_PLAYS,
    OPEN_BLOCK,
    OPEN_BONEYARD,
    OPEN_BRIDGES,
    OPEN_DOTS,
    OPEN_END_COUNTS,
    OPEN_END_DOUBLES,
    OPEN_ENDS,
    OPEN_HELD,
    OPEN_PLAYS,
    OPEN_RACE,
    OPEN_SEAT_DOTS,
    OPEN_SEATS,
    OPEN_SPREADS,
    OPEN_SUIT_COUNTS,
    OPEN_SUIT_DOUBLES,
    POINTS_MADE,
    SEEN_BLOCK,
    SEEN_BONEYARD,
    SEEN_BRIDGES,
    SEEN_DOTS,
    SEEN_END_COUNTS,
    SEEN_END_HISTORY,
    SEEN_END_VOIDS,
    SEEN_ENDS,
    SEEN_FITS,
    SEEN_HELD,
    SEEN_LIKELY_SCORERS,
    SEEN_OLDER_VOIDS,
    SEEN_RACE,
    SEEN_REPLIES,
    SEEN_SIZES,
    SEEN_SUIT_COUNTS,
    SEEN_SUIT_HISTORY,
    STUCK,
    THEIR_PLAYS,
)
from .placed_tiles import BACKING, add_placed_tiles, brought_out
from .places import add_match, block_margin, by_place, race_input
from .position import Position, all_hands, drawable
from .shared_features import add_ends, add_free_draws, add_likely_scorers, add_plays, add_tiles
from .tilesets import (
    SHOWING,
    SUIT,
    dots_of,
    double_of,
    first_of,
    in_suit,
    size_of,
    tally,
)


@cython.cfunc
@cython.nogil
def _fitting_band(
    possible: cython.ulonglong, numbers: cython.int, voids: cython.int, size: cython.int
) -> cython.int:
    """From 0, a seat that has no play, to 7, one that surely has."""
    tiles: cython.int = max(size_of(possible), 1)
    fit: cython.int = size_of(possible & SHOWING[numbers])
    if not numbers & ~(voids | voids >> 10):
        size = min(size, voids >> 20)
    return 7 if fit > tiles - size else min((5 * fit * size + 2 * tiles - 1) // (2 * tiles), 6)


@cython.cfunc
@cython.nogil
def describe_table_choice(
    at: Position, points: cython.int, usual_win: cython.int, on: cython.p_short
) -> cython.int:
    """Inputs of the policy, for the mover having just scored `points` (-1: drawing)."""
    seen: Position = by_place(at)
    hand: cython.ulonglong = seen.hands[0]
    unseen: cython.ulonglong = (all_hands(at) | at.boneyard) ^ hand
    numbers: cython.int = open_numbers(at.ends)
    fitting: cython.ulonglong = SHOWING[numbers]
    n: cython.int = add_tiles(on, add_match(on, seen, usual_win), hand, SEEN_HELD)
    sizes = cython.declare(cython.int[4])
    dots = cython.declare(cython.int[4])  # Scaled to the double-six set.
    sizes[0], dots[0] = size_of(hand), dots_of(hand) * 7 // at.rules.numbers
    size: cython.int = min(sizes[0], 7)
    i: cython.int
    for i in range(1, 4):
        possible: cython.ulonglong = unseen & ~SHOWING[seen.voids[i] & NUMBER_BITS]
        sizes[i] = size_of(seen.hands[i])
        dots[i] = 7 * dots_of(possible) * sizes[i] // max(size_of(possible) * at.rules.numbers, 1)
        on[n] = SEEN_SIZES + 64 * (i - 1) + 8 * size + min(sizes[i], 7)
        on[n + 1] = SEEN_FITS + 64 * (i - 1) + 8 * min(sizes[i], 7)
        on[n + 1] += _fitting_band(possible, numbers, seen.voids[i], sizes[i])
        n += 2
        if i == 1 and at.rules.spinner:
            n = add_plays(on, add_ends(on, n, at), at, possible, hand, THEIR_PLAYS)
            n = add_plays(on, n, at, hand, possible, MY_PLAYS)
            n = add_free_draws(on, n, at, possible)
            n = add_likely_scorers(on, n, at, possible, SEEN_LIKELY_SCORERS)
    if not at.boneyard:
        dots[3] = dots_of(unseen) - dots[1] - dots[2]
    live: cython.int = min(size_of(unseen & fitting), 2) + 1 if unseen & fitting else 0
    live = live or hand & fitting != 0
    by_hand: cython.int = at.rules.block_by_hand or at.rules.block_by_blocker
    on[n] = SEEN_RACE + race_input(sizes)
    on[n + 1] = SEEN_DOTS + 16 * by_hand + min(dots[0] // 3, 15)
    on[n + 2] = SEEN_DOTS + 32 + min((dots[0] + dots[2]) // 4, 19)
    on[n + 3] = SEEN_DOTS + 52 + min((dots[1] + dots[3]) // 4, 19)
    on[n + 4] = SEEN_BLOCK + 17 * (4 * by_hand + live) + block_margin(at.rules, dots)
    on[n + 5] = SEEN_REPLIES + 5 * size + min(size_of(hand & fitting), 4)
    n += 6
    on[n] = POINTS_MADE + (8 if points < 0 else min(points // 5, 7))
    n += points != 0
    if at.rules.draws:
        on[n] = SEEN_BONEYARD + 8 * min(drawable(at), 13) + min(size_of(unseen & fitting), 7)
        n += 1
    if not at.boneyard:
        n = add_placed_tiles(on, n, seen, unseen)
    return _add_seen_suits(on, n, seen, unseen)


@cython.cfunc
@cython.nogil
def _add_seen_suits(
    on: cython.p_short, n: cython.int, at: Position, unseen: cython.ulonglong
) -> cython.int:
    hand: cython.ulonglong = at.hands[0]
    mine: cython.ulonglong = tally(hand)
    others: cython.ulonglong = tally(unseen)
    numbers: cython.int = open_numbers(at.ends)
    spread: cython.int = 0
    counts = cython.declare(cython.int[10])
    number: cython.int
    i: cython.int
    for number in range(at.rules.numbers):
        held: cython.int = min(in_suit(mine, number), 4)
        out: cython.int = min(in_suit(others, number), 7)
        double: cython.ulonglong = double_of(number)
        counts[number] = 3 * (8 * held + out) + (hand & double != 0) + 2 * (unseen & double != 0)
        shown: cython.int = brought_out(at, number)
        spread += held > 0
        is_closed: cython.int = ~numbers >> number & 1
        on[n] = SEEN_SUIT_COUNTS + counts[number]
        on[n + 1] = SEEN_SUIT_HISTORY + 64 * min(held, 2) + shown
        n += 2 * (is_closed & (held + out > 0))
        bridges: cython.ulonglong = SUIT[number] & SHOWING[numbers]  # They bring it out next.
        ways: cython.int = 2 * (unseen & bridges != 0) + (hand & bridges != 0)
        on[n] = SEEN_BRIDGES + 60 * ways + 15 * min(held, 3) + 3 * min(out, 4) + BACKING[shown]
        n += is_closed & (ways > 0)
    strongest: cython.int = 0  # The number of the end at which the mover holds most, under that.
    left: cython.int = numbers
    while left:
        strongest = max(strongest, 16 * in_suit(mine, first_of(left)) + first_of(left))
        left &= left - 1
    left = numbers
    while left:
        number = first_of(left)
        left &= left - 1
        # The mover's strongest end comes first. Ends that are all alike have a third rank.
        rank: cython.int = 2 * (numbers == 1 << number) + (number != strongest & 15)
        void: cython.int = 0
        for i in range(1, 4):
            void = 2 * void + (at.voids[i] >> number & 1)
        on[n] = SEEN_ENDS + 3 * number + rank
        on[n + 1] = SEEN_END_COUNTS + 120 * rank + counts[number]
        on[n + 2] = SEEN_END_VOIDS + 80 * rank + 10 * void + 2 * min(in_suit(others, number), 4)
        on[n + 2] += in_suit(mine, number) > 0
        n += 3
        for i in range(4):
            on[n] = SEEN_END_HISTORY + 64 * rank + 16 * i
            on[n] += history_of(at.history[i], at.voids[i], number)
            on[n + 1] = SEEN_OLDER_VOIDS + 4 * i + min(at.voids[i] >> 20, 3)
            n += 1 + (lack_of(at.voids[i], number) == 1)
    on[n] = SEEN_REPLIES + 40 + 8 * min(size_of(hand), 7) + min(spread, 7)
    return n + 1


@cython.cfunc
@cython.nogil
def describe_table(at: Position, usual_win: cython.int, on: cython.p_short) -> cython.int:
    """Inputs of the value network, with a tile on the table."""
    shown: Position = by_place(at)
    numbers: cython.int = open_numbers(at.ends)
    fitting: cython.ulonglong = SHOWING[numbers]
    n: cython.int = add_match(on, shown, usual_win)
    tallies = cython.declare(cython.ulonglong[4])
    sizes = cython.declare(cython.int[4])
    dots = cython.declare(cython.int[4])
    spreads = cython.declare(cython.int[4], [0, 0, 0, 0])
    number: cython.int
    i: cython.int
    for i in range(4):
        tallies[i], sizes[i] = tally(shown.hands[i]), size_of(shown.hands[i])
        dots[i] = dots_of(shown.hands[i]) * 7 // at.rules.numbers
        n = add_tiles(on, n, shown.hands[i], OPEN_HELD + 55 * i)
    for number in range(at.rules.numbers):
        counts: cython.int = 0
        coarse_counts: cython.int = 0
        in_all: cython.int = 0
        doubler: cython.int = 4
        for i in range(4):
            held: cython.int = in_suit(tallies[i], number)
            counts, coarse_counts = 4 * counts + min(held, 3), 3 * coarse_counts + min(held, 2)
            in_all += held
            spreads[i] += held > 0
            doubler -= (4 - i) * (shown.hands[i] & double_of(number) != 0)
        if numbers >> number & 1:
            alike: cython.int = numbers == 1 << number
            on[n] = OPEN_ENDS + 2 * number + alike
            on[n + 1] = OPEN_END_COUNTS + 256 * alike + counts
            on[n + 2] = OPEN_END_DOUBLES + 40 * alike + 8 * doubler + min(in_all, 7)
            n += 3
        elif in_all:
            on[n] = OPEN_SUIT_COUNTS + counts
            n += 1
            backing: cython.int = 4 * (4 * counts >> 8 - 2 * doubler & 3) + min(in_all - 1, 3)
            on[n] = OPEN_SUIT_DOUBLES + 16 * doubler + backing
            n += doubler < 4
            for i in range(4):  # Who can bring this number out, and who holds it.
                on[n] = OPEN_BRIDGES + 81 * i + coarse_counts
                n += shown.hands[i] & SUIT[number] & fitting != 0
    for i in range(4):
        place_and_size: cython.int = 8 * i + min(sizes[i], 7)
        on[n] = OPEN_SEATS + 4 * place_and_size + min(size_of(shown.hands[i] & fitting), 3)
        on[n + 1] = OPEN_SPREADS + 8 * place_and_size + min(spreads[i], 7)
        on[n + 2] = OPEN_SEAT_DOTS + 20 * i + min(dots[i] // 3, 19)
        n += 3
        if at.rules.spinner:
            n = add_plays(on, n, at, shown.hands[i], shown.hands[i == 0], OPEN_PLAYS + 53 * i)
    by_hand: cython.int = at.rules.block_by_hand or at.rules.block_by_blocker
    on[n] = OPEN_DOTS + min((dots[0] + dots[2]) // 4, 19)
    on[n + 1] = OPEN_DOTS + 20 + min((dots[1] + dots[3]) // 4, 19)
    on[n + 2] = OPEN_BLOCK + 17 * by_hand + block_margin(at.rules, dots)
    on[n + 3] = OPEN_RACE + race_input(sizes)
    on[n + 4] = STUCK + at.passes
    n += 5
    if at.rules.draws:
        on[n] = OPEN_BONEYARD + 6 * min(drawable(at), 13) + min(size_of(at.boneyard & fitting), 5)
        n += 1
    return add_free_draws(on, add_ends(on, n, at), at, at.boneyard) if at.rules.spinner else n
