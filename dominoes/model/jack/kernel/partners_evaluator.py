"""What the networks make of a position for four: its payoff, and how a seat would play it."""

import cython

from .network import Network
from .partners_features import partners_describe_open, partners_describe_seen
from .partners_position import (
    NO_NUMBER,
    PartnersPosition,
    partners_after_pass,
    partners_after_play,
    partners_is_over,
    partners_laid,
    partners_next_choice,
    partners_plays,
)
from .partners_stakes import PartnersStakes
from .tilesets import HIGH, LOW, size_of

_BEYOND_ANY_PAYOFF = cython.declare(cython.double, 1e18)


@cython.cfunc
@cython.inline
@cython.nogil
def dots_played(move: cython.int) -> cython.int:
    return HIGH[move >> 2] + LOW[move >> 2]


@cython.cfunc
@cython.nogil
def heaviest_play(moves: cython.p_short, count: cython.int) -> cython.int:
    best: cython.int = moves[0]
    i: cython.int
    for i in range(1, count):
        if dots_played(moves[i]) > dots_played(best):
            best = moves[i]
    return best


@cython.cfunc
@cython.inline
@cython.nogil
def payoff_to(seat: cython.int, at: PartnersPosition, movers: cython.double) -> cython.double:
    return -movers if (seat ^ at.seat) & 1 else movers


@cython.final
@cython.cclass
class PartnersEvaluator:
    """One search's use of the shared networks. `work` counts their evaluations."""

    value: Network
    policy: Network
    stakes = cython.declare(PartnersStakes, visibility="readonly")
    work = cython.declare(cython.longlong, visibility="readonly")
    # Uncompiled, even one playout takes long, so this is called at each evaluation and may raise.
    interrupt = cython.declare(object, visibility="public")

    def __init__(self, value: Network, policy: Network, stakes: PartnersStakes) -> None:
        self.value, self.policy, self.stakes = value, policy, stakes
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
    def payoff(self, at: PartnersPosition, seat: cython.int) -> cython.double:
        """What `seat` can expect if nobody sees another's tiles."""
        at = partners_next_choice(at)
        if partners_is_over(at):
            return payoff_to(seat, at, self.stakes.payoff(at))
        if at.left == NO_NUMBER:
            moves = cython.declare(cython.short[16])
            opening: cython.int = self.favourite(at, moves, partners_plays(at, moves))
            return self.payoff(partners_after_play(at, opening), seat)
        on = cython.declare(cython.short[96])
        self._count_work()
        count: cython.int = partners_describe_open(at, self.stakes, on)
        return payoff_to(seat, at, self.value.points(on, count))

    @cython.cfunc
    @cython.nogil
    def policy_score(self, at: PartnersPosition, move: cython.int) -> cython.double:
        """How good a play looks to the mover, as a payoff. Only differences matter."""
        on = cython.declare(cython.short[96])
        self._count_work()
        count: cython.int = partners_describe_seen(partners_laid(at, move), self.stakes, on)
        return self.policy.points(on, count)

    @cython.cfunc
    @cython.nogil
    def favourite(
        self, at: PartnersPosition, moves: cython.p_short, count: cython.int
    ) -> cython.int:
        """The play that the mover would make on what it knows, without searching."""
        best: cython.int = 0
        best_score: cython.double = -_BEYOND_ANY_PAYOFF
        i: cython.int
        for i in range(count):
            score: cython.double = self.policy_score(at, moves[i])
            if score > best_score:
                best, best_score = moves[i], score
        return best

    @cython.cfunc
    @cython.nogil
    def play_out(
        self,
        at: PartnersPosition,
        seat: cython.int,
        choices: cython.int,
        heavy_seats: cython.int,
        solved_tiles: cython.int,
    ) -> cython.double:
        """The seat's payoff once all have played on honestly through so many real choices.

        The seats whose bits are in `heavy_seats` only shed their heaviest tiles. When no more than
        `solved_tiles` are left in the hands, the rest is solved exactly.
        """
        moves = cython.declare(cython.short[16])
        at = partners_next_choice(at)
        while not partners_is_over(at):
            held: cython.int = at.my_hand | at.next_hand | at.partner_hand | at.last_hand
            if size_of(held) <= solved_tiles:
                return payoff_to(seat, at, self.solve(at, -_BEYOND_ANY_PAYOFF, _BEYOND_ANY_PAYOFF))
            if choices == 0:
                break
            choices -= 1
            count: cython.int = partners_plays(at, moves)
            if heavy_seats >> at.seat & 1:
                at = partners_after_play(at, heaviest_play(moves, count))
            else:
                at = partners_after_play(at, self.favourite(at, moves, count))
            at = partners_next_choice(at)
        return self.payoff(at, seat)

    @cython.cfunc
    @cython.nogil
    def solve(
        self, at: PartnersPosition, alpha: cython.double, beta: cython.double
    ) -> cython.double:
        """The mover's payoff with every hand in view and no mistake made, by alpha-beta."""
        if partners_is_over(at):
            return self.stakes.payoff(at)
        moves = cython.declare(cython.short[16])
        count: cython.int = partners_plays(at, moves)
        if count == 0:
            return -self.solve(partners_after_pass(at), -beta, -alpha)
        if count > 1:
            self._count_work()
        while count and alpha < beta:
            count -= 1
            alpha = max(alpha, -self.solve(partners_after_play(at, moves[count]), -beta, -alpha))
        return alpha
