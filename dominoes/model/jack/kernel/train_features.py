"""Describes one seat of Mexican Train to the networks. Any change here means training again.

A hand is told as its plan and its spare tiles, and never by the numbers themselves, so that one
network serves every set, table and round. Only the value network is told of the other hands.
"""

import cython

from .input_layout import (
    TRAIN_BONEYARD,
    TRAIN_COSTS,
    TRAIN_DOUBLE,
    TRAIN_DOUBLE_OWNER,
    TRAIN_FIRST_COVER,
    TRAIN_MARKED,
    TRAIN_MEXICAN,
    TRAIN_OWN,
    TRAIN_PLAN_AND_SPARES,
    TRAIN_PLAN_END,
    TRAIN_PLANNED,
    TRAIN_RIVAL_PLANS,
    TRAIN_RIVAL_PLAYS,
    TRAIN_RIVALS,
    TRAIN_SIZE_RACE,
    TRAIN_SPARE_PLAYS,
    TRAIN_SPARES,
    TRAIN_STANDING,
    TRAIN_STANDING_WITH_DOTS,
    TRAIN_TABLE,
    TRAIN_TURN,
    TRAIN_TURNS_RACE,
)
from .numerics import band_of
from .tilesets import first_of, size_of
from .train_position import TRAIN_NONE, TrainPosition

_MOST_TILE_INPUTS = cython.declare(cython.int, 120)  # A larger hand is told in part.


@cython.cfunc
@cython.nogil
def describe_train_seat(
    at: TrainPosition, seat: cython.int, sees_all: cython.bint, on: cython.p_short
) -> cython.int:
    """Returns how many inputs are on. The hands that it may see must have their plans."""
    spares = cython.declare(cython.int[13])  # The hand without its plan.
    unseen = cython.declare(cython.int[13])  # How many tiles of each number.
    fewest: cython.int = 99  # Tiles in another hand.
    i: cython.int
    for i in range(at.numbers):
        spares[i] = at.hands[13 * seat + i]
        unseen[i] = at.numbers - at.laid[i] - size_of(spares[i])
    for i in range(96 * seat, 96 * seat + at.planned[seat]):
        spares[at.plans[i]] &= ~(1 << at.plans[i + 1])
        spares[at.plans[i + 1]] &= ~(1 << at.plans[i])
    for i in range(at.seats):
        fewest = fewest if i == seat else min(fewest, at.sizes[i])
    n: cython.int = _add_train_tiles(on, at, seat, spares, unseen, fewest)
    planned: cython.int = at.planned[seat]
    wait: cython.int = min(at.wait_of(seat), 3)
    stage: cython.int = 2 if at.chaining else 1 if at.drew else 3 * (at.first_turns > 0)
    may_chain: cython.bint = at.wait_of(seat) < at.first_turns or (
        at.chain and not at.begun >> seat & 1
    )
    mexican: cython.int = at.tips[at.seats]
    on[n] = TRAIN_TABLE + 2 * (at.seats - 2) + (at.numbers > 10)
    on[n + 1] = TRAIN_TURN + 4 * wait + stage
    on[n + 2] = TRAIN_BONEYARD + min((at.boneyard_size + 2) // 3, 11)
    on[n + 3] = TRAIN_PLAN_AND_SPARES + 10 * min(planned, 11) + min(at.sizes[seat] - planned, 9)
    on[n + 4] = TRAIN_OWN + 12 * (at.markers >> seat & 1) + 6 * may_chain + min(planned, 5)
    on[n + 5] = TRAIN_PLAN_END + 7 * min(planned, 2) + unseen[at.plans[96 * seat]] // 2
    on[n + 6] = TRAIN_MEXICAN + 3 * (unseen[mexican] // 2) + min(size_of(spares[mexican]), 2)
    n += 7
    if at.uncovered != TRAIN_NONE:
        double: cython.int = at.tips[at.uncovered]
        cover: cython.int = 1 if spares[double] else 2 * (at.hands[13 * seat + double] != 0)
        cover = 3 if at.uncovered == seat and planned else cover
        owner: cython.int = (at.uncovered == seat) + 2 * (at.uncovered == at.seats)
        on[n] = TRAIN_DOUBLE + 16 * cover + 4 * wait + min((unseen[double] + 1) // 3, 3)
        on[n + 1] = TRAIN_DOUBLE_OWNER + 4 * owner + cover
        n += 2
    n = _add_train_rivals(on, n, at, seat, spares, unseen)
    if sees_all:
        n = _add_rival_hands(on, n, at, seat)
    return _add_train_race(on, n, at, seat, sees_all, fewest)


@cython.cfunc
@cython.nogil
def _add_train_tiles(
    on: cython.p_short,
    at: TrainPosition,
    seat: cython.int,
    spares: cython.p_int,
    unseen: cython.p_int,
    fewest: cython.int,
) -> cython.int:
    """What each tile costs, and how soon it may be laid."""
    n: cython.int = 0
    planned: cython.int = at.planned[seat]
    along: cython.int = 0  # The plan's numbers.
    turns: cython.int = 0
    high: cython.int
    low: cython.int
    place: cython.int
    for place in range(96 * seat + planned, 96 * seat + max(planned - 30, 0), -1):
        high, low = at.plans[place], at.plans[place - 1]
        along |= 1 << low
        on[n] = TRAIN_COSTS + 26 * (turns >= fewest) + min(at.planner.cost(high, low), 25)
        on[n + 1] = TRAIN_PLANNED + 8 * min(turns, 7) + 4 * (high == low) + min(unseen[low] // 3, 3)
        turns += high != low
        n += 2
    numbers: cython.int = at.numbers_open_to(seat)
    plays: cython.int = 0
    for high in range(at.numbers):
        lows: cython.int = spares[high] & (2 << high) - 1
        while lows and n < _MOST_TILE_INPUTS:
            low = first_of(lows)
            lows &= lows - 1
            both: cython.int = 1 << high | 1 << low
            fits: cython.int = 2 if both >> at.tips[at.seats] & 1 else both & numbers != 0
            links: cython.int = (spares[high] != 1 << low) + (spares[low] != 1 << high)
            supply: cython.int = min((unseen[high] + unseen[low] + 1) // 5, 3)
            kind: cython.int = 3 * (3 * (high == low) + fits) + links
            on[n] = TRAIN_COSTS + 26 * (2 + (fits > 0)) + min(at.planner.cost(high, low), 25)
            on[n + 1] = TRAIN_SPARES + 8 * kind + 4 * (both & along != 0) + supply
            plays += fits > 0
            n += 2
    on[n] = TRAIN_SPARE_PLAYS + 8 * min(plays, 3) + 4 * (planned > 0) + min(at.wait_of(seat), 3)
    return n + 1


@cython.cfunc
@cython.nogil
def _add_train_rivals(
    on: cython.p_short,
    n: cython.int,
    at: TrainPosition,
    seat: cython.int,
    spares: cython.p_int,
    unseen: cython.p_int,
) -> cython.int:
    """What everyone can see of the other seats."""
    step: cython.int
    for step in range(1, at.seats):
        rival: cython.int = seat + step - at.seats * (seat + step >= at.seats)
        place: cython.int = 0 if step == 1 else 1 + (step == at.seats - 1)
        marked: cython.int = at.markers >> rival & 1
        tip: cython.int = at.tips[rival]
        on[n] = TRAIN_RIVALS + 20 * place + 2 * min(at.sizes[rival], 9) + marked
        on[n + 1] = TRAIN_MARKED + 10 * min((unseen[tip] + 1) // 3, 3) + (spares[tip] != 0)
        on[n + 1] += 2 * min(at.sizes[rival] // 2, 4)
        n += 1 + marked
    return n


@cython.cfunc
@cython.nogil
def _add_rival_hands(
    on: cython.p_short, n: cython.int, at: TrainPosition, seat: cython.int
) -> cython.int:
    first_cover: cython.int = 4  # How many turns a double will wait.
    rival: cython.int
    for rival in range(at.seats):
        if at.uncovered != TRAIN_NONE and at.hands[13 * rival + at.tips[at.uncovered]]:
            first_cover = min(first_cover, at.wait_of(rival))
        if rival == seat:
            continue
        planned: cython.int = at.planned[rival]
        on[n] = TRAIN_RIVAL_PLANS + 12 * min(planned, 7) + 2 * min(at.sizes[rival] - planned, 5)
        on[n] += at.markers >> rival & 1
        on[n + 1] = TRAIN_RIVAL_PLAYS + 4 * min(at.sizes[rival], 5) + 2 * at.fits_elsewhere(rival)
        on[n + 1] += at.wait_of(rival) < at.wait_of(seat)
        n += 2
    on[n] = TRAIN_FIRST_COVER + 4 * first_cover + min(at.wait_of(seat), 3)
    return n + (at.uncovered != TRAIN_NONE)


@cython.cfunc
@cython.nogil
def _turns_to_go(at: TrainPosition, seat: cython.int) -> cython.int:
    """Roughly, as a band from 0 to 11. A spare tile takes longer to lay than a planned one."""
    turns: cython.int = 2 * at.sizes[seat] - at.planned[seat]
    return turns if turns < 6 else min(3 + turns // 2, 11)


@cython.cfunc
@cython.nogil
def _add_train_race(
    on: cython.p_short,
    n: cython.int,
    at: TrainPosition,
    seat: cython.int,
    sees_all: cython.bint,
    fewest: cython.int,
) -> cython.int:
    """How the seat stands to its nearest rival: in going out, and in the match."""
    quickest: cython.int = 11 if sees_all else min(fewest, 11)
    lowest: cython.int = 1 << 20
    lowest_with_dots: cython.int = 1 << 20
    rival: cython.int
    for rival in range(at.seats):
        if rival != seat:
            dots: cython.int = at.dots[rival] if sees_all else at.sizes[rival] * (at.numbers - 2)
            lowest = min(lowest, at.totals[rival])
            lowest_with_dots = min(lowest_with_dots, at.totals[rival] + dots)
            quickest = min(quickest, _turns_to_go(at, rival)) if sees_all else quickest
    lead: cython.int = lowest_with_dots - at.totals[seat] - at.dots[seat]
    stage: cython.int = 3 * (at.rounds_left > 0) + (fewest > 2) + (fewest > 5)
    on[n] = TRAIN_SIZE_RACE + 10 * min(at.sizes[seat], 9) + min(fewest, 9)
    on[n + 1] = TRAIN_TURNS_RACE + 12 * _turns_to_go(at, seat) + quickest
    on[n + 2] = TRAIN_STANDING + 9 * min(at.rounds_left, 3)
    on[n + 2] += band_of(lowest - at.totals[seat], at.numbers, 4)
    on[n + 3] = TRAIN_STANDING_WITH_DOTS + 13 * stage + band_of(lead, at.numbers // 2, 6)
    return n + 4
