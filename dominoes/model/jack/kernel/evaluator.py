"""What the networks make of a position: its winning chance, and how a seat would play it."""

import cython

from .ends import ends_after, points_of
from .features import describe_choice, describe_position
from .match_table import MatchTable
from .network import Network
from .numerics import chance_of, square_root
from .position import (
    DRAW,
    IN_PLAY,
    NOBODY,
    Position,
    after_move,
    after_play,
    is_drawn_out,
    list_moves,
    next_opener,
    turned,
)

MATCH_WINNING_POINTS = cython.declare(cython.double, 500.0)


@cython.cfunc
@cython.nogil
def points_made(at: Position, move: cython.int) -> cython.int:
    return 0 if move >= DRAW else points_of(ends_after(at.rules, at.ends, move >> 2, move & 3))


@cython.cfunc
@cython.nogil
def describe_move(at: Position, move: cython.int, on: cython.p_short) -> cython.int:
    if move == DRAW:
        return describe_choice(at, -1, on)
    after: Position = turned(after_play(at, move))
    after.my_need = at.my_need
    return describe_choice(after, points_of(after.ends), on)


@cython.final
@cython.cclass
class Evaluator:
    """One search's use of the shared networks. `work` counts their evaluations."""

    value: Network
    policy: Network
    table: MatchTable
    point_worth: cython.double
    work = cython.declare(cython.longlong, visibility="readonly")
    # Uncompiled, even one playout takes long, so this is called at each evaluation and may raise.
    interrupt = cython.declare(object, visibility="public")

    def __init__(
        self, value: Network, policy: Network, table: MatchTable, point_worth: float
    ) -> None:
        self.value = value
        self.policy = policy
        self.table = table
        self.point_worth = point_worth
        self.work = 0
        self.interrupt = None

    @cython.cfunc
    @cython.nogil
    def _count_work(self) -> cython.void:
        self.work += 1
        if not cython.compiled:  # noqa: SIM102 (Cython drops only a branch on this alone)
            if self.interrupt:
                self.interrupt()

    @cython.cfunc
    @cython.nogil
    def log_odds_per_point(self, at: Position) -> cython.double:
        """Roughly what a point is worth, so that the networks can speak in points at any score."""
        return self.point_worth / square_root(at.my_need + at.their_need + 20)

    @cython.cfunc
    @cython.nogil
    def chance(self, at: Position, seat: cython.int) -> cython.double:
        """The chance that `seat` wins the match if neither side can see the other's tiles."""
        mover: cython.double
        if at.winner == IN_PLAY:
            on = cython.declare(cython.short[176])
            self._count_work()
            lead: cython.double = self.value.points(on, describe_position(at, on))
            mover = chance_of((at.their_need - at.my_need + lead) * self.log_odds_per_point(at))
        else:
            opener: cython.int = next_opener(at)
            opening: cython.int = 0 if opener == NOBODY else 1 if opener == at.seat else -1
            mover = self.table.chance(at.my_need, at.their_need, opening)
        return mover if seat == at.seat else 1.0 - mover

    @cython.cfunc
    @cython.nogil
    def policy_score(self, at: Position, move: cython.int) -> cython.double:
        """How good a play or a draw looks to the mover, in points. Only differences matter."""
        points: cython.int = points_made(at, move)
        if points >= at.my_need:
            return MATCH_WINNING_POINTS
        on = cython.declare(cython.short[176])
        self._count_work()
        return points + self.policy.points(on, describe_move(at, move, on))

    @cython.cfunc
    @cython.nogil
    def policy_move(self, at: Position, moves: cython.p_short, count: cython.int) -> cython.int:
        """The move that the mover would make on what it knows, without searching."""
        if count == 1:
            return moves[0]
        best: cython.int = 0
        best_score: cython.double = -1e9
        score: cython.double
        i: cython.int
        for i in range(count):
            if is_drawn_out(at):
                score = self.chance(after_play(at, moves[i]), at.seat)
            else:
                score = self.policy_score(at, moves[i])
            if score > best_score:
                best, best_score = moves[i], score
        return best

    @cython.cfunc
    @cython.nogil
    def play_out(
        self, at: Position, order: cython.p_short, choices: cython.int, seat: cython.int
    ) -> cython.double:
        """The seat's chance once both have played on honestly through so many real choices."""
        moves = cython.declare(cython.short[32])
        while at.winner == IN_PLAY:
            count: cython.int = list_moves(at, moves)
            if count > 1:
                if choices == 0:
                    break
                choices -= 1
            elif choices == 0 and moves[0] == DRAW:
                break  # The value network averages over the draw; one sample would add noise.
            at = after_move(at, self.policy_move(at, moves, count), order)
        return self.chance(at, seat)
