"""A round as a bystander sees it: everything but the faces of the tiles not yet played."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from dominoes.model.errors import IllegalMoveError
from dominoes.model.phrases import translate
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.table import Table
from dominoes.model.rules import ANY, RuleSet

_T = TypeVar("_T")
Pair = tuple[int, int]  # By side.


def added(pair: Pair, side: int, amount: int) -> Pair:
    return (pair[0] + amount, pair[1]) if side == 0 else (pair[0], pair[1] + amount)


def with_item(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Turn(NamedTuple):
    seat: int
    move: Move
    facing: frozenset[int]  # The numbers open before the move.
    points: int
    free: bool = False  # A draw that the rules allow whatever the seat holds.


@dataclass(frozen=True)
class PublicRound:
    rules: RuleSet
    target: int
    scores_before: Pair
    opener: int
    forced_opening: bool
    table: Table
    mover: int  # Whose turn it is, or would be if the round went on.
    hand_sizes: tuple[int, ...]  # By seat.
    boneyard_size: int  # With the reserve.
    turns: tuple[Turn, ...] = ()
    points_in_play: Pair = (0, 0)

    @classmethod
    def start(
        cls, rules: RuleSet, target: int, scores: Pair, opener: int, forced_opening: bool
    ) -> "PublicRound":
        table, sizes = Table(rules.spinner), (rules.hand,) * rules.seats
        return cls(
            rules, target, scores, opener, forced_opening, table, opener, sizes, rules.boneyard_size
        )

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.turns)

    @property
    def scores(self) -> Pair:
        """The match score with this round's points in play, but not its settlement."""
        before, made = self.scores_before, self.points_in_play
        return before[0] + made[0], before[1] + made[1]

    @property
    def target_reached(self) -> bool:
        return max(self.scores) >= self.target

    @property
    def is_blocked(self) -> bool:
        seats = self.rules.seats
        return [turn.move for turn in self.turns[-seats:]] == [Action.PASS] * seats

    @property
    def is_over(self) -> bool:
        return 0 in self.hand_sizes or self.target_reached or self.is_blocked

    @property
    def drawable(self) -> int:
        """How many tiles can still be drawn."""
        return self.boneyard_size - self.rules.reserve if self.rules.draws else 0

    @property
    def just_drew(self) -> bool:
        return bool(self.turns) and self.turns[-1].move is Action.DRAW

    @property
    def can_draw(self) -> bool:
        """Whether the mover draws, rather than passes, when nothing fits."""
        return self.drawable > 0 and not (self.rules.draw_one and self.just_drew)

    @property
    def can_draw_freely(self) -> bool:
        """Whether the mover may draw even when a tile fits."""
        return bool(self.turns) and self.can_draw and self.free_draws_left(self.mover) != 0

    @property
    def only_the_limit_bars_a_draw(self) -> bool:
        """Whether the mover could draw by choice, were it not for a house rule."""
        usually = self.rules.usual.draws_by_choice and bool(self.turns) and not self.is_over
        return usually and self.can_draw and not self.can_draw_freely

    @property
    def awaits_forced_opening(self) -> bool:
        return self.forced_opening and not self.turns

    def free_draws_left(self, seat: int) -> int | None:
        """None where there is no limit."""
        limit = self.rules.free_draws
        if limit == ANY:
            return None
        return int(limit) and int(limit) - sum(t.free and t.seat == seat for t in self.turns)

    def passed_on(self, seat: int) -> frozenset[int]:
        """The numbers that were open when the seat passed."""
        passes = (turn for turn in self.turns if turn.seat == seat and turn.move is Action.PASS)
        return frozenset(number for turn in passes for number in turn.facing)

    def check(self, move: Move) -> None:
        """Raise if the move is illegal whatever the mover holds."""
        if self.target_reached:
            raise IllegalMoveError(translate("Moves", "the match is already over"))
        if self.is_over:
            raise IllegalMoveError(translate("Moves", "the round is already over"))
        if isinstance(move, Play):
            self._check_play(move)
        elif not self.turns:
            raise IllegalMoveError(translate("Moves", "a round opens with a tile"))
        elif move is Action.PASS:
            if self.can_draw:
                reason = translate("Moves", "no passing while the boneyard has tiles")
                raise IllegalMoveError(reason)
        elif not self.rules.draws:
            reason = translate("Moves", "there is no drawing in {rules}")
            raise IllegalMoveError(reason.fill(rules=self.rules.label))
        elif not self.boneyard_size:
            raise IllegalMoveError(translate("Moves", "the boneyard is empty"))
        elif not self.drawable:
            raise IllegalMoveError(translate("Moves", "the last two tiles are never drawn"))
        elif not self.can_draw:
            raise IllegalMoveError(translate("Moves", "only one tile may be drawn in a turn"))

    def after(self, move: Move) -> "PublicRound":
        """The round after a move that has passed `check`."""
        seat = self.mover
        table = self.table.with_play(move) if isinstance(move, Play) else self.table
        points = table.points if isinstance(move, Play) else 0
        drew = move is Action.DRAW
        facing = frozenset(self.table.open_ends.values())
        held = self.hand_sizes[seat] + drew - isinstance(move, Play)
        return replace(
            self,
            table=table,
            mover=seat if drew else self.rules.seat_after(seat),
            turns=(*self.turns, Turn(seat, move, facing, points, drew and self.can_draw_freely)),
            hand_sizes=with_item(self.hand_sizes, seat, held),
            boneyard_size=self.boneyard_size - drew,
            points_in_play=added(self.points_in_play, self.rules.side_of(seat), points),
        )

    def lacking(self, seat: int) -> frozenset[int]:
        """The numbers that the seat's draws and passes prove it does not hold now."""
        lacks: frozenset[int] = frozenset()
        drawn, forced_draw = 0, False
        for turn in self.turns:
            if turn.seat != seat:
                continue
            if turn.move is Action.DRAW:
                drawn, forced_draw = drawn + 1, not turn.free
                continue
            passed = turn.move is Action.PASS
            # After forced draws, the tile played is the last one drawn; the others stay in hand.
            if drawn > (forced_draw and not passed):
                lacks = frozenset()
            if passed or forced_draw:
                lacks |= turn.facing
            drawn, forced_draw = 0, False
        return frozenset() if drawn else lacks

    def _check_play(self, play: Play) -> None:
        ends = self.table.open_ends
        if play.tile in self.table.tiles:
            reason = translate("Moves", "{tile} is already on the table")
        elif not ends and play.end:
            reason = translate("Moves", "an opening tile takes no end: write just {tile}")
        elif not ends:
            return
        elif not self.table.plays_for(play.tile):
            reason = translate("Moves", "{tile} fits no open end ({numbers})")
        elif play.end is None:
            reason = translate("Moves", "{tile} needs an end: L, R, U or D")
        elif play.end not in ends and self.table.spinner:
            reason = translate(
                "Moves", "the spinner's short sides open once both long sides are covered"
            )
        elif play.end not in ends:
            reason = translate("Moves", "end {end} does not exist without a spinner")
        elif ends[play.end] not in play.tile:
            reason = translate("Moves", "{tile} does not fit that end, which shows {number}")
        else:
            return
        raise IllegalMoveError(
            reason.fill(
                tile=play.tile,
                end=play.end,
                number=ends.get(play.end) if play.end else None,
                numbers=", ".join(map(str, sorted(set(ends.values())))),
            )
        )
