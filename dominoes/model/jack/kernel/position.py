"""A round of any line game, as a small value that is cheap to copy.

A move is `4 * tile + arm`, DRAW, PASS or YIELD. A list of moves needs room for 32. It never has
YIELD, which can only be a round's first move, and so never arises within a search.
"""

from typing import Any

import cython

from dominoes.model.jack import codes

from .ends import CLOSED, EMPTY_TABLE, ends_after, first_alike, number_at, open_numbers, points_of
from .inference import history_after_play, voids_after_draw, voids_after_play
from .numerics import scramble
from .rules import Rules
from .scorers import scoring_over
from .tilesets import HIGH, LOW, SUIT, best_opener, dots_of, first_of, list_tiles, only, size_of

DRAW = cython.declare(cython.int, codes.DRAW_CODE)
PASS = cython.declare(cython.int, codes.PASS_CODE)
YIELD = cython.declare(cython.int, codes.YIELD_CODE)
NOBODY = cython.declare(cython.int, codes.NO_SEAT)
IN_PLAY = cython.declare(cython.int, -1)

Position: Any = cython.struct(
    rules=cython.pointer[Rules],
    hands=cython.ulonglong[4],
    boneyard=cython.ulonglong,
    ends=cython.ulonglong,
    history=cython.ulonglong[4],  # inference.py explains this and the next two.
    voids=cython.int[4],
    doubted=cython.uint[4],
    free_draws=cython.int[4],  # Those left.
    needs=cython.int[4],  # By side, the points still wanted to win the match.
    seat=cython.int,  # To move.
    drew=cython.int,  # Whether the mover has drawn in this turn.
    passes=cython.int,
    laid=cython.int,
    opener=cython.int,  # Who lays the first tile.
    forced=cython.int,  # Whether the next move is a forced opening.
    winner=cython.int,  # Of the round: a seat, NOBODY or IN_PLAY.
    next_opener=cython.int,  # Once it is over: a seat, or NOBODY for a forced opening.
)


@cython.cfunc
@cython.inline
@cython.nogil
def seat_after(rules: cython.pointer[Rules], seat: cython.int) -> cython.int:
    return seat + 1 if seat + 1 < rules.seats else 0


@cython.cfunc
@cython.inline
@cython.nogil
def side_of(rules: cython.pointer[Rules], seat: cython.int) -> cython.int:
    return seat if seat < rules.sides else seat - rules.sides


@cython.cfunc
@cython.inline
@cython.nogil
def all_hands(at: Position) -> cython.ulonglong:
    return at.hands[0] | at.hands[1] | at.hands[2] | at.hands[3]


@cython.cfunc
@cython.nogil
def dealt(
    rules: cython.pointer[Rules], slots: cython.p_short, needs: cython.p_int, opener: cython.int
) -> Position:
    """`slots` has a hand for each seat, one after another. NOBODY forces the opening."""
    at = cython.declare(Position)
    seat: cython.int
    i: cython.int
    for seat in range(4):
        at.hands[seat] = at.history[seat] = at.voids[seat] = at.doubted[seat] = 0
        at.free_draws[seat] = rules.free_draws
        at.needs[seat] = needs[seat] if seat < rules.sides else 0
        for i in range(rules.hand if seat < rules.seats else 0):
            at.hands[seat] |= only(slots[seat * rules.hand + i])
    at.rules, at.boneyard, at.ends = rules, rules.tiles ^ all_hands(at), EMPTY_TABLE
    at.drew = at.passes = at.laid = 0
    at.forced, at.winner, at.next_opener = opener == NOBODY, IN_PLAY, NOBODY
    if at.forced:
        best: cython.ulonglong = only(best_opener(all_hands(at)))
        opener = 0
        while not at.hands[opener] & best:
            opener += 1
    at.seat = at.opener = opener
    return at


@cython.cfunc
@cython.inline
@cython.nogil
def drawable(at: Position) -> cython.int:
    return max(size_of(at.boneyard) - at.rules.reserve, 0) if at.rules.draws else 0


@cython.cfunc
@cython.inline
@cython.nogil
def list_plays(hand: cython.ulonglong, ends: cython.ulonglong, moves: cython.p_short) -> cython.int:
    """Lists a hand's plays, leaving out those that mirror another, and returns how many."""
    if ends == EMPTY_TABLE:
        return list_tiles(moves, hand, 0, 4)
    count: cython.int = 0
    arm: cython.int
    for arm in range(4):
        if arm < 2 or number_at(ends, arm) != CLOSED:
            tiles: cython.ulonglong = hand & SUIT[number_at(ends, arm)]
            count += list_tiles(moves + count, tiles * (first_alike(ends, arm) == arm), arm, 4)
    return count


@cython.cfunc
@cython.nogil
def list_moves(at: Position, moves: cython.p_short) -> cython.int:
    if at.forced:
        moves[0] = 4 * best_opener(at.hands[at.seat])
        return 1
    count: cython.int = list_plays(at.hands[at.seat], at.ends, moves)
    may_draw: cython.bint = count == 0 or (at.free_draws[at.seat] and at.laid)
    if may_draw and drawable(at) and not (at.drew and at.rules.draw_one):
        moves[count] = DRAW
        return count + 1
    if count == 0:
        moves[0] = PASS
    return max(count, 1)


@cython.cfunc
@cython.inline
@cython.nogil
def points_made(at: Position, move: cython.int) -> cython.int:
    """In play."""
    if move >= DRAW:
        return 0
    if at.rules.spinner:
        return points_of(ends_after(at.rules, at.ends, move))
    earned: cython.bint = at.passes == at.rules.seats - 1 or at.passes == at.laid == 1
    if not earned:
        return 0
    wins: cython.bint = at.rules.pass_bonus >= at.needs[side_of(at.rules, at.seat)]
    return at.rules.pass_bonus if at.rules.bonus_wins or not wins else 0


@cython.cfunc
@cython.nogil
def round_won(at: Position, seat: cython.int, points: cython.int) -> Position:
    """`seat` may be NOBODY."""
    rules: cython.pointer[Rules] = at.rules
    at.winner = at.next_opener = seat
    if rules.lead_forced or rules.lead_rotates:
        at.next_opener = NOBODY if rules.lead_forced else seat_after(rules, at.opener)
    if seat != NOBODY:
        at.needs[side_of(rules, seat)] -= points + rules.early_bonus
    if rules.love and max(at.needs[0], at.needs[1], at.needs[2], at.needs[3]) < rules.target:
        side: cython.int
        for side in range(rules.sides):
            at.needs[side] = rules.target
        at.next_opener = NOBODY
    return at


@cython.cfunc
@cython.nogil
def _side_dots(at: Position, seat: cython.int) -> cython.int:
    teams: cython.bint = at.rules.sides < at.rules.seats
    return dots_of(at.hands[seat] | at.hands[seat ^ 2] if teams else at.hands[seat])


@cython.cfunc
@cython.nogil
def _award(at: Position, seat: cython.int) -> cython.int:
    if seat == NOBODY or at.rules.one_point:
        return 1
    own: cython.int = _side_dots(at, seat)
    points: cython.int = max(dots_of(all_hands(at)) - own + at.rules.own_dots_count * own, 0)
    points += at.rules.rounding_up
    return points - points % at.rules.step


@cython.cfunc
@cython.nogil
def _block_winner(at: Position) -> cython.int:
    """At the last pass, which where nothing is drawn is that of the seat that played last."""
    rules: cython.pointer[Rules] = at.rules
    if rules.block_by_blocker:
        following: cython.int = seat_after(rules, at.seat)
        margin: cython.int = dots_of(at.hands[following]) - dots_of(at.hands[at.seat])
        return at.seat if margin > 0 else following if margin else at.opener
    best: cython.int = NOBODY
    least: cython.int = 1000
    side: cython.int
    for side in range(rules.sides):
        seat: cython.int = side
        if rules.sides < rules.seats and dots_of(at.hands[side + 2]) < dots_of(at.hands[side]):
            seat += 2
        dots: cython.int = dots_of(at.hands[seat]) if rules.block_by_hand else _side_dots(at, seat)
        if dots <= least:
            best, least = seat if dots < least else NOBODY, dots
    return best


@cython.cfunc
@cython.inline
@cython.nogil
def with_tile_laid(at: Position, move: cython.int) -> Position:
    """Before anything is scored, and with the same seat to move."""
    seat: cython.int = at.seat
    at.hands[seat] ^= only(move >> 2)
    at.voids[seat] = voids_after_play(at.voids[seat], move >> 2, at.hands[seat])
    at.history[seat] = history_after_play(at.history[seat], at.ends, move)
    at.ends = ends_after(at.rules, at.ends, move)
    at.drew = at.passes = at.forced = 0
    at.laid += 1
    return at


@cython.cfunc
@cython.nogil
def after_turn(at: Position, move: cython.int) -> Position:
    """After any move but a draw."""
    seat: cython.int = at.seat
    if move == YIELD:
        at.seat = at.opener = seat ^ 2
        return at
    faced: cython.int = open_numbers(at.ends)
    if move == PASS:
        at.voids[seat] |= faced
        at.drew = 0
        at.passes += 1
        if at.passes == at.rules.seats:
            winner: cython.int = _block_winner(at)
            at = round_won(at, winner, _award(at, winner))
    else:
        points: cython.int = points_made(at, move)
        at.needs[side_of(at.rules, seat)] -= points
        if at.rules.spinner and not at.forced:
            at.doubted[seat] |= scoring_over(at.ends, points)
        at = with_tile_laid(at, move)
        if at.needs[side_of(at.rules, seat)] <= 0:
            at.winner = seat
        elif not at.hands[seat]:
            tile: cython.int = move >> 2
            bonus: cython.int = at.rules.chuchazo if tile == 0 else 0
            if HIGH[tile] != LOW[tile] and faced == 1 << HIGH[tile] | 1 << LOW[tile]:
                bonus = at.rules.capicua
            at = round_won(at, seat, _award(at, seat) + bonus)
    at.seat = seat_after(at.rules, seat)
    return at


@cython.cfunc
@cython.nogil
def after_draw(at: Position, tile: cython.int) -> Position:
    at.hands[at.seat] |= only(tile)
    at.boneyard ^= only(tile)
    at.drew, at.passes = 1, 0
    if at.rules.spinner:
        at.doubted[at.seat] = scoring_over(at.ends, 0)
    if at.free_draws[at.seat]:
        at.free_draws[at.seat] -= 1
    else:
        at.voids[at.seat] = voids_after_draw(at.voids[at.seat], open_numbers(at.ends), tile)
    return at


@cython.cfunc
@cython.inline
@cython.nogil
def after_move(at: Position, move: cython.int, luck: cython.ulonglong) -> Position:
    """`luck` gives each seat its own order of drawing.

    So two lines with the same luck mostly bring a seat the same tiles, whoever draws first.
    """
    if move != DRAW:
        return after_turn(at, move)
    left: cython.ulonglong = at.boneyard
    first: cython.ulonglong = 0
    while left:
        first = max(first, scramble(luck + 64 * at.seat + first_of(left)) << 6 | first_of(left))
        left &= left - 1
    return after_draw(at, first & 63)
