"""What the networks make of a position: each side's chance, and how a seat would play it.

In a duel the value network gives a lead in points. At other tables it gives each side a *payoff*:
its chance of winning the match, stretched so that a usual round is worth from -20 to 20. Either way
one network serves every score.
"""

from array import array
from typing import Any

import cython

from .duel_features import describe_duel, describe_duel_choice
from .greedy import greediest
from .match_table import MatchTable
from .network import Network
from .numerics import GOLDEN_RATIO, chance_of, scramble, square_root
from .places import place_of
from .position import (
    DRAW,
    IN_PLAY,
    NOBODY,
    Position,
    after_move,
    after_turn,
    all_hands,
    drawable,
    list_moves,
    points_made,
    round_won,
    side_of,
    with_tile_laid,
)
from .race import Race
from .rules import Rules
from .table_features import describe_table, describe_table_choice
from .tilesets import size_of

MATCH_WINNING_POINTS = cython.declare(cython.double, 500.0)
_USUAL_PAYOFF = cython.declare(cython.double, 20.0)


@cython.cfunc
@cython.nogil
def _view_key(at: Position) -> cython.ulonglong:
    """A hash of all that the mover's choice depends on, within one round."""
    key: cython.ulonglong = scramble(at.hands[at.seat]) + (all_hands(at) | at.boneyard)
    key = scramble(scramble(key) + at.ends) + (at.seat << 8 | at.passes << 1 | at.drew)
    if at.rules.duel and at.rules.draws and not drawable(at):
        key += at.boneyard << 16  # The value network chooses, and it sees the reserve.
    seat: cython.int
    for seat in range(at.rules.seats):
        shown: cython.ulonglong = at.needs[seat] << 12 | at.free_draws[seat] << 6
        shown = (shown | size_of(at.hands[seat])) << 32 | at.voids[seat]
        key = scramble(key ^ shown) + at.history[seat]
        key += at.doubted[seat] * GOLDEN_RATIO
    return scramble(key)


@cython.final
@cython.cclass
class Evaluator:
    """One search's use of the shared networks. `work` counts their evaluations.

    A duel has a `table` and its `point_worth`; any other game has a `race`.
    """

    rules: Rules
    value: Network
    policy: Network
    table: MatchTable
    race: Race
    point_worth: cython.double
    work = cython.declare(cython.longlong, visibility="readonly")
    # By side, the chance at a payoff of 0 and what each unit adds, at the score in `stakes_key`.
    even = cython.declare(cython.double[4])
    per_payoff = cython.declare(cython.double[4])
    stakes_key: cython.longlong
    # The policy's choices so far, each a position's key with the move in its lowest byte.
    choices = cython.declare(cython.ulonglong[::1])
    choice_mask: cython.ulonglong

    def __init__(
        self, rules: Any, value: Network, policy: Network, match: Any, point_worth: float
    ) -> None:
        self.rules, self.value, self.policy, self.point_worth = rules, value, policy, point_worth
        if self.rules.duel:
            self.table = match
        else:
            self.race = match

    def remember_choices(self, slots: int) -> None:
        """Spares the policy the positions that it has met before. `slots` is a power of two."""
        self.choices, self.choice_mask = array("Q", [0]) * slots, slots - 1

    def between_rounds(self, needs: Any, opener: cython.int) -> list[float]:
        at = cython.declare(Position)
        at.rules, at.needs = cython.address(self.rules), [*needs, 0, 0][:4]
        at.winner, at.next_opener = NOBODY, opener
        return self.chance_list(at)

    @cython.cfunc
    def chance_list(self, at: Position) -> list[float]:
        found = cython.declare(cython.double[4])
        self.chances(at, found)
        return [found[side] for side in range(self.rules.sides)]

    @cython.cfunc
    @cython.nogil
    def options(self, at: Position, moves: cython.p_short) -> cython.int:
        """As `list_moves`, but without the idle choice of an end for a last tile."""
        count: cython.int = list_moves(at, moves)
        hand: cython.ulonglong = at.hands[at.seat]
        return count if self.rules.duel or self.rules.spinner or hand & (hand - 1) else 1

    @cython.cfunc
    @cython.nogil
    def can_value(self, at: Position, moves: cython.p_short, count: cython.int) -> cython.bint:
        """Whether the value network knows such positions. Others are first played on."""
        return self.rules.duel or (at.laid and (count > 1 or moves[0] == DRAW))

    @cython.cfunc
    @cython.nogil
    def describe(self, at: Position, on: cython.p_short) -> cython.int:
        """Inputs of the value network; `on` needs room for 192. Returns how many there are."""
        if self.rules.duel:
            return describe_duel(at, on)
        return describe_table(at, self.race.usual_win, on)

    @cython.cfunc
    @cython.nogil
    def describe_move(self, at: Position, move: cython.int, on: cython.p_short) -> cython.int:
        """Inputs of the policy network, which sees only the mover's tiles."""
        points: cython.int = -1
        if move != DRAW:
            points, at = points_made(at, move), with_tile_laid(at, move)
        if self.rules.duel:
            return describe_duel_choice(at, points, on)
        return describe_table_choice(at, points, self.race.usual_win, on)

    @cython.cfunc
    @cython.nogil
    def log_odds_per_point(self, at: Position) -> cython.double:
        """What a point of lead adds to the log-odds of winning a duel, roughly."""
        return self.point_worth / square_root(at.needs[0] + at.needs[1] + 20)

    @cython.cfunc
    @cython.nogil
    def set_stakes(self, at: Position) -> cython.void:
        """Sets `even` and `per_payoff`, from the chances after a usual win by each side."""
        sides: cython.int = self.rules.sides
        key: cython.longlong = at.opener
        winner: cython.int
        side: cython.int
        for side in range(sides):
            key = key << 12 | at.needs[side]
        if key == self.stakes_key:
            return
        self.stakes_key = key
        then = cython.declare(cython.double[4][4])
        for winner in range(sides):
            self._settled(round_won(at, winner, self.race.usual_win), then[winner])
        for side in range(sides):
            high: cython.double = 0.0
            low: cython.double = 1.0
            self.even[side] = 0.0
            for winner in range(sides):
                high, low = max(high, then[winner][side]), min(low, then[winner][side])
                self.even[side] += then[winner][side] / sides
            self.per_payoff[side] = max(high - low, 1e-9) / (2 * _USUAL_PAYOFF)

    @cython.cfunc
    @cython.nogil
    def _settled(self, at: Position, found: cython.p_double) -> cython.void:
        is_won: cython.bint = False
        side: cython.int
        for side in range(self.rules.sides):
            found[side] = at.needs[side] <= 0
            is_won |= at.needs[side] <= 0
        if is_won:
            return
        if not self.rules.duel:
            self.race.chances(at, found)
            return
        opening: cython.int = 0 if at.next_opener == NOBODY else 1 - 2 * at.next_opener
        found[0] = self.table.chance(at.needs[0], at.needs[1], opening)
        found[1] = 1.0 - found[0]

    @cython.cfunc
    @cython.nogil
    def chances(self, at: Position, found: cython.p_double) -> cython.void:
        """Each side's chance of winning the match if nobody can see another's tiles.

        From a payoff it may pass 0 or 1. `found` needs room for 4.
        """
        moves = cython.declare(cython.short[32])
        while at.winner == IN_PLAY and not self.rules.duel:
            count: cython.int = self.options(at, moves)
            if self.can_value(at, moves, count):
                break
            at = after_turn(at, self.policy_move(at, moves, count))
        if at.winner != IN_PLAY:
            self._settled(at, found)
            return
        on = cython.declare(cython.short[192])
        outputs = cython.declare(cython.double[4])
        self.work += 1
        self.value.evaluate(on, self.describe(at, on), outputs)
        side: cython.int = side_of(at.rules, at.seat)
        if self.rules.duel:
            lead: cython.double = at.needs[1 - side] - at.needs[side] + outputs[0]
            found[side] = chance_of(lead * self.log_odds_per_point(at))
        else:
            self.set_stakes(at)
            found[side] = self.even[side] + self.per_payoff[side] * outputs[0]
        if self.rules.sides == 2:
            found[1 - side] = 1.0 - found[side]
            return
        for side in range(self.rules.sides):
            found[side] = self.even[side] + self.per_payoff[side] * outputs[place_of(at, side)]

    @cython.cfunc
    @cython.nogil
    def chance(self, at: Position, seat: cython.int) -> cython.double:
        found = cython.declare(cython.double[4])
        self.chances(at, found)
        return found[side_of(at.rules, seat)]

    @cython.cfunc
    @cython.nogil
    def policy_score(self, at: Position, move: cython.int) -> cython.double:
        """How good a play or a draw looks to the mover. Only differences matter."""
        on = cython.declare(cython.short[192])
        return self.score_with_inputs(at, move, on)

    @cython.cfunc
    @cython.nogil
    def score_with_inputs(
        self, at: Position, move: cython.int, on: cython.p_short
    ) -> cython.double:
        """As `policy_score`, and leaves the policy's inputs in `on` for the trainer."""
        points: cython.int = points_made(at, move)
        if points >= at.needs[side_of(at.rules, at.seat)]:
            return MATCH_WINNING_POINTS
        outputs = cython.declare(cython.double[4])
        self.work += 1
        self.policy.evaluate(on, self.describe_move(at, move, on), outputs)
        return outputs[0] + (points if self.rules.duel else 0)

    @cython.cfunc
    @cython.nogil
    def hands_known(self, at: Position) -> cython.bint:
        """Whether a duel's boneyard is drawn out, so that both hands are all but known."""
        return self.rules.duel and self.rules.draws and not drawable(at)

    @cython.cfunc
    @cython.nogil
    def policy_move(self, at: Position, moves: cython.p_short, count: cython.int) -> cython.int:
        """The move that the mover would make for its own side, on what it knows."""
        if count == 1:
            return moves[0]
        key: cython.ulonglong = _view_key(at) if self.choice_mask else 0
        slot: cython.Py_ssize_t = key >> 8 & self.choice_mask
        if key and self.choices[slot] >> 8 == key >> 8:
            self.work += count
            return self.choices[slot] & 255
        best: cython.int = moves[0]
        best_score: cython.double = -1e9
        score: cython.double
        i: cython.int
        for i in range(count):
            if self.hands_known(at):
                score = self.chance(after_turn(at, moves[i]), at.seat)
            else:
                score = self.policy_score(at, moves[i])
            if score > best_score:
                best, best_score = moves[i], score
        if key:
            self.choices[slot] = key >> 8 << 8 | best
        return best

    @cython.cfunc
    @cython.nogil
    def played_on(
        self, at: Position, luck: cython.ulonglong, choices: cython.int, greedy_seats: cython.int
    ) -> Position:
        """Plays on through so many choices: by the policy, or greedily for those seats' bits."""
        moves = cython.declare(cython.short[32])
        while at.winner == IN_PLAY:
            count: cython.int = self.options(at, moves)
            # The value network averages over a draw; one sample of it would add noise.
            if choices == 0 and (count > 1 or moves[0] == DRAW):
                break
            choices -= count > 1
            if greedy_seats >> at.seat & 1:
                at = after_move(at, moves[greediest(at, moves, count)], luck)
            else:
                at = after_move(at, self.policy_move(at, moves, count), luck)
        return at
