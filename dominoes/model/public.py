"""A round as a bystander sees it: everything but the faces of the tiles not yet played."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from dominoes.model.errors import IllegalMoveError
from dominoes.model.moves import Action, Move, Play
from dominoes.model.phrases import translate
from dominoes.model.rules import BONEYARD_SIZE, HAND_SIZE, Drawing, RuleSet
from dominoes.model.table import Table

Pair = tuple[int, int]


def added(pair: Pair, seat: int, amount: int) -> Pair:
    return (pair[0] + amount, pair[1]) if seat == 0 else (pair[0], pair[1] + amount)


class Turn(NamedTuple):
    seat: int
    move: Move
    facing: frozenset[int]  # The numbers open before the move.
    points: int


@dataclass(frozen=True)
class PublicRound:
    rules: RuleSet
    target: int
    scores_before: Pair
    opener: int
    forced_opening: bool
    table: Table
    mover: int  # Whose turn it is, or would be if the round went on.
    turns: tuple[Turn, ...] = ()
    hand_sizes: Pair = (HAND_SIZE, HAND_SIZE)
    boneyard_size: int = BONEYARD_SIZE
    points_in_play: Pair = (0, 0)

    @classmethod
    def start(
        cls, rules: RuleSet, target: int, scores: Pair, opener: int, forced_opening: bool
    ) -> "PublicRound":
        return cls(rules, target, scores, opener, forced_opening, Table(rules.spinner), opener)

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
        return [turn.move for turn in self.turns[-2:]] == [Action.PASS, Action.PASS]

    @property
    def is_over(self) -> bool:
        return 0 in self.hand_sizes or self.target_reached or self.is_blocked

    @property
    def can_draw(self) -> bool:
        return self.boneyard_size > 0 and self.rules.drawing is not Drawing.NEVER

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
        elif self.rules.drawing is Drawing.NEVER:
            reason = translate("Moves", "there is no drawing in {rules}")
            raise IllegalMoveError(reason.fill(rules=self.rules.label))
        elif not self.boneyard_size:
            raise IllegalMoveError(translate("Moves", "the boneyard is empty"))

    def after(self, move: Move) -> "PublicRound":
        """The round after a move that has passed `check`."""
        seat = self.mover
        table = self.table.with_play(move) if isinstance(move, Play) else self.table
        points = table.points if isinstance(move, Play) else 0
        drew = move is Action.DRAW
        facing = frozenset(self.table.open_ends.values())
        return replace(
            self,
            table=table,
            mover=seat if drew else 1 - seat,
            turns=(*self.turns, Turn(seat, move, facing, points)),
            hand_sizes=added(self.hand_sizes, seat, drew - isinstance(move, Play)),
            boneyard_size=self.boneyard_size - drew,
            points_in_play=added(self.points_in_play, seat, points),
        )

    def lacking(self, seat: int) -> frozenset[int]:
        """The numbers that the seat's draws and passes prove it does not hold now."""
        lacks: frozenset[int] = frozenset()
        drawn = 0
        for turn in self.turns:
            if turn.seat != seat:
                continue
            if turn.move is Action.DRAW:
                drawn += 1
                continue
            passed = turn.move is Action.PASS
            forced_draw = drawn > 0 and self.rules.drawing is Drawing.WHEN_STUCK
            # After forced draws, the tile played is the last one drawn; the others stay in hand.
            if drawn > (forced_draw and not passed):
                lacks = frozenset()
            if passed or forced_draw:
                lacks |= turn.facing
            drawn = 0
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
