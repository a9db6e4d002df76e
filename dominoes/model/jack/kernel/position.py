"""The rules of a round, over a small value that is cheap to copy.

A move is `4 * tile + arm`, DRAW or PASS. A list of moves needs room for 32.
"""

from typing import Any

import cython

from dominoes.model.jack import codes

from .ends import EMPTY_TABLE, end_at, ends_after, first_alike, open_numbers, points_of
from .rule_code import (
    DRAW_ONE,
    LEAD_FORCED,
    LEAD_ROTATES,
    NO_DRAW,
    free_draws_allowed,
    round_award,
    tiles_dealt,
    tiles_reserved,
)
from .tilesets import ALL_TILES, HIGH, LOW, SHOWING, best_opener, dots_of, first_of, size_of

DRAW = cython.declare(cython.int, codes.DRAW_CODE)
PASS = cython.declare(cython.int, codes.PASS_CODE)
NOBODY = cython.declare(cython.int, codes.NO_SEAT)
IN_PLAY = cython.declare(cython.int, -1)

# "My" hand is that of the seat to move. Clues are what a seat has given away, for the networks: the
# numbers that all its tiles lack (bits 0-6), those that its older tiles lack (bits 8-14), and how
# many newer tiles it may hold (bits 16 up).
Position: Any = cython.struct(
    rules=cython.int,
    seat=cython.int,
    mine=cython.int,
    theirs=cython.int,
    boneyard=cython.int,
    ends=cython.uint,
    my_need=cython.int,  # Points still wanted to win the match.
    their_need=cython.int,
    my_clues=cython.int,
    their_clues=cython.int,
    my_free_draws=cython.int,  # Those left.
    their_free_draws=cython.int,
    drew=cython.int,  # Whether the mover has drawn in this turn.
    passes=cython.int,
    opener=cython.int,
    forced=cython.int,  # Whether the next move is a forced opening.
    winner=cython.int,  # Of the round: a seat, NOBODY or IN_PLAY.
)


@cython.cfunc
@cython.inline
@cython.nogil
def copy_of(at: Position) -> Position:
    """C copies a structure on assignment; Python has to be told."""
    if not cython.compiled:
        twin = object.__new__(Position)
        vars(twin).update(vars(at))
        return twin
    return at


@cython.cfunc
@cython.inline
@cython.nogil
def turned(at: Position) -> Position:
    """The same position with the other seat to move."""
    other: Position = copy_of(at)
    other.seat = 1 - at.seat
    other.mine, other.theirs = at.theirs, at.mine
    other.my_need, other.their_need = at.their_need, at.my_need
    other.my_clues, other.their_clues = at.their_clues, at.my_clues
    other.my_free_draws, other.their_free_draws = at.their_free_draws, at.my_free_draws
    return other


@cython.cfunc
@cython.nogil
def dealt(
    rules: cython.int,
    hand0: cython.int,
    hand1: cython.int,
    need0: cython.int,
    need1: cython.int,
    opener: cython.int,
) -> Position:
    at: Position = Position(
        rules=rules,
        seat=0,
        mine=hand0,
        theirs=hand1,
        boneyard=ALL_TILES ^ hand0 ^ hand1,
        ends=EMPTY_TABLE,
        my_need=need0,
        their_need=need1,
        my_clues=0,
        their_clues=0,
        my_free_draws=free_draws_allowed(rules),
        their_free_draws=free_draws_allowed(rules),
        drew=0,
        passes=0,
        opener=opener,
        forced=opener == NOBODY,
        winner=IN_PLAY,
    )
    if opener == NOBODY:
        at.opener = hand1 >> best_opener(hand0 | hand1) & 1
    return turned(at) if at.opener else at


@cython.cfunc
@cython.nogil
def dealt_from(
    rules: cython.int,
    order: cython.p_short,
    need0: cython.int,
    need1: cython.int,
    opener: cython.int,
) -> Position:
    """Deals from the top of all 28 tiles, which leaves the boneyard as `after_move` wants it."""
    hand0: cython.int = 0
    hand1: cython.int = 0
    i: cython.int
    size: cython.int = tiles_dealt(rules)
    for i in range(28 - size, 28):
        hand0 |= 1 << order[i - size]
        hand1 |= 1 << order[i]
    return dealt(rules, hand0, hand1, need0, need1, opener)


@cython.cfunc
@cython.inline
@cython.nogil
def is_drawn_out(at: Position) -> cython.bint:
    """Whether the boneyard is down to its reserve, so that each seat all but knows both hands."""
    return size_of(at.boneyard) <= tiles_reserved(at.rules)


@cython.cfunc
@cython.inline
@cython.nogil
def _can_draw(at: Position) -> cython.bint:
    return not (at.rules & NO_DRAW or (at.drew and at.rules & DRAW_ONE) or is_drawn_out(at))


@cython.cfunc
@cython.inline
@cython.nogil
def next_opener(at: Position) -> cython.int:
    """After a finished round: a seat, or NOBODY for a forced opening."""
    if at.rules & LEAD_ROTATES:
        return 1 - at.opener
    return NOBODY if at.rules & LEAD_FORCED else at.winner


@cython.cfunc
@cython.inline
@cython.nogil
def list_plays(hand: cython.int, ends: cython.uint, moves: cython.p_short) -> cython.int:
    """Lists a hand's plays, leaving out those that mirror another, and returns how many."""
    count: cython.int = 0
    arm: cython.int
    for arm in range(4):
        if first_alike(ends, arm) == arm:
            tiles: cython.int = hand
            if ends != EMPTY_TABLE:
                tiles &= SHOWING[1 << (end_at(ends, arm) & 7)]
            while tiles:
                moves[count] = 4 * first_of(tiles) + arm
                count += 1
                tiles &= tiles - 1
    return count


@cython.cfunc
@cython.nogil
def list_moves(at: Position, moves: cython.p_short) -> cython.int:
    if at.forced:
        moves[0] = 4 * best_opener(at.mine)
        return 1
    count: cython.int = list_plays(at.mine, at.ends, moves)
    if (count == 0 or at.my_free_draws) and at.ends != EMPTY_TABLE and _can_draw(at):
        moves[count] = DRAW
        return count + 1
    if count == 0:
        moves[0] = PASS
        return 1
    return count


@cython.cfunc
@cython.nogil
def _settled(at: Position, i_win: cython.bint) -> Position:
    after: Position = copy_of(at) if i_win else turned(at)
    after.my_need -= round_award(at.rules, dots_of(after.mine), dots_of(after.theirs))
    after.winner = after.seat
    return after if i_win else turned(after)


@cython.cfunc
@cython.inline
@cython.nogil
def _clues_after_play(clues: cython.int, tile: cython.int, hand: cython.int) -> cython.int:
    newer: cython.int = clues >> 16
    if newer == 0:
        return clues
    if clues >> 8 & (1 << HIGH[tile] | 1 << LOW[tile]):
        if newer == 1:
            return (clues | clues >> 8) & 127
        return clues - (1 << 16)
    return clues & 127 if newer >= size_of(hand) else clues


@cython.cfunc
@cython.nogil
def after_play(at: Position, move: cython.int) -> Position:
    tile: cython.int = move >> 2
    after: Position = copy_of(at)
    after.mine ^= 1 << tile
    after.ends = ends_after(at.rules, at.ends, tile, move & 3)
    after.my_need -= points_of(after.ends)
    after.my_clues = _clues_after_play(at.my_clues, tile, after.mine)
    after.drew = after.passes = after.forced = 0
    if after.my_need <= 0:
        after.winner = at.seat
    elif after.mine == 0:
        return turned(_settled(after, True))
    return turned(after)


@cython.cfunc
@cython.nogil
def after_draw(at: Position, tile: cython.int) -> Position:
    after: Position = copy_of(at)
    after.mine |= 1 << tile
    after.boneyard ^= 1 << tile
    after.drew, after.passes = 1, 0
    if at.my_free_draws:
        after.my_free_draws -= 1
    else:
        numbers: cython.int = open_numbers(at.ends)
        after.my_clues |= numbers
        if not SHOWING[numbers] >> tile & 1:  # The next draw or pass shows that it was kept.
            older: cython.int = (after.my_clues | after.my_clues >> 8) & 127 & ~numbers
            newer: cython.int = (at.my_clues >> 16) + 1 if older else 0
            after.my_clues = numbers | older << 8 | newer << 16
    return after


@cython.cfunc
@cython.nogil
def after_pass(at: Position) -> Position:
    after: Position = copy_of(at)
    after.my_clues |= open_numbers(at.ends)
    after.drew = 0
    after.passes += 1
    if after.passes == 2:
        if dots_of(at.mine) != dots_of(at.theirs):
            return turned(_settled(after, dots_of(at.mine) < dots_of(at.theirs)))
        after.winner = NOBODY
    return turned(after)


@cython.cfunc
@cython.inline
@cython.nogil
def after_move(at: Position, move: cython.int, order: cython.p_short) -> Position:
    """`order` is the boneyard, the last tile to be drawn first."""
    if move == DRAW:
        return after_draw(at, order[size_of(at.boneyard) - 1])
    return after_pass(at) if move == PASS else after_play(at, move)
