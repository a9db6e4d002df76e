"""A round as a bystander sees it: everything but the faces of the tiles not yet played."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeVar

from dominoes.model.errors import IllegalMoveError
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.points import Outcome, Points, Scores, plus
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.rules import ANY, Lead, RuleSet

_T = TypeVar("_T")


def with_item(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Turn(NamedTuple):
    seat: int
    move: Move
    facing: frozenset[int]  # The numbers open to that seat before the move.
    scored: tuple[Points, ...] = ()
    free: bool = False  # A draw that the rules allow whatever the seat holds.

    @property
    def points(self) -> int:
        return sum(each.points for each in self.scored)


@dataclass(frozen=True)
class PublicRound(ABC):
    """The rules of a round that every game shares.

    Each family has a subclass, which says where tiles may go and how a round ends.
    """

    rules: RuleSet
    target: int
    number: int  # From 1.
    scores_before: Scores
    opener: int  # The first to move.
    forced_opening: bool
    table: Table
    mover: int  # Whose turn it is, or would be if the round went on.
    hand_sizes: tuple[int, ...]  # By seat.
    boneyard_size: int  # Including the reserve.
    points_in_play: Scores
    turns: tuple[Turn, ...] = ()
    passes: int = 0  # How many of the latest moves were passes that changed nothing.

    @classmethod
    def start(
        cls, rules: RuleSet, target: int, scores: Scores, opener: int, forced: bool, number: int
    ) -> Self:
        table, nothing = cls.bare_table(rules, number), (0,) * len(scores)
        sizes = (rules.hand,) * rules.seats, rules.boneyard_size
        return cls(rules, target, number, scores, opener, forced, table, opener, *sizes, nothing)

    @staticmethod
    @abstractmethod
    def bare_table(rules: RuleSet, number: int) -> Table: ...

    @staticmethod
    @abstractmethod
    def first_to_move(rules: RuleSet, number: int, hands: Sequence[Tiles]) -> tuple[int, bool]:
        """Who begins a round that has no `next_opener`, and whether their tile is forced."""

    @abstractmethod
    def moves_with(self, hand: Tiles) -> tuple[Move, ...]:
        """The mover's legal moves with that hand: plays by tile and end, then any other."""

    @abstractmethod
    def after(self, move: Move) -> Self:
        """The round after a move that has passed `check`."""

    @abstractmethod
    def outcome(self, hands: Sequence[Tiles]) -> Outcome:
        """How this finished round came out, with those tiles left in the hands."""

    @abstractmethod
    def next_opener(self, outcome: Outcome) -> int | None:
        """The seat that opens the next round, or None to leave that to `first_to_move`."""

    @abstractmethod
    def match_winner(self, scores: Scores, latest_first: Iterable[Scores]) -> int | None:
        """The side that has won the match, if any, once this round is over.

        `scores` include this round. `latest_first` has each round's points, from this one back.
        """

    @abstractmethod
    def _refusal(self, move: Move) -> Phrase | None:
        """The family's reason why a move is illegal whatever the mover holds."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.turns)

    @property
    def leader(self) -> int:
        """The seat that lays the first tile: the opener, or the partner to whom it yielded."""
        yielded = bool(self.turns) and self.turns[0].move is Action.YIELD
        return self.rules.seat_after(self.opener, 2) if yielded else self.opener

    @property
    def may_yield(self) -> bool:
        return self.rules.lead is Lead.PAIR and not self.forced_opening and not self.turns

    @property
    def scores(self) -> Scores:
        """The match score with this round's points in play, but not those for its end."""
        return tuple(map(int.__add__, self.scores_before, self.points_in_play))

    @property
    def target_reached(self) -> bool:
        """Whether points made in play have reached the target."""
        return any(self.points_in_play) and max(self.scores) >= self.target

    @property
    def is_blocked(self) -> bool:
        return self.passes == self.rules.seats

    @property
    def is_over(self) -> bool:
        return 0 in self.hand_sizes or self.is_blocked or self.target_reached

    def is_played_out(self, number: int) -> bool:
        """Whether every tile with that number is on the table."""
        laid = self.table.tiles
        return all(tile in laid for tile in self.rules.tiles if number in tile)

    @property
    def ends_are_dead(self) -> bool:
        """Whether no tile that is off the table fits any end."""
        ends = self.table.open_ends.values()
        return bool(ends) and all(map(self.is_played_out, ends))

    @property
    def is_closed(self) -> bool:
        """Whether anyone can see that nothing but passes can follow."""
        return not self.is_over and not self.drawable and self.ends_are_dead

    @property
    def drawable(self) -> int:
        """How many tiles can still be drawn."""
        return max(self.boneyard_size - self.rules.reserve, 0) if self.rules.draws else 0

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
        return self.free_draws_left(self.mover) != 0 and bool(self.turns) and self.can_draw

    @property
    def free_draw_limit_reached(self) -> bool:
        """Whether the mover could draw by choice, were it not for a house rule."""
        usually = self.rules.usual.draws_by_choice and bool(self.turns) and not self.is_over
        return usually and self.can_draw and not self.can_draw_freely

    @property
    def awaits_forced_opening(self) -> bool:
        return self.forced_opening and not self.turns

    def free_draws_left(self, seat: int) -> int | None:
        """How many free draws the seat has left, or None where there is no limit."""
        limit = self.rules.free_draws
        if limit == ANY:
            return None
        return int(limit) and int(limit) - sum(t.free and t.seat == seat for t in self.turns)

    def passed_on(self, seat: int) -> frozenset[int]:
        """The numbers that were open when the seat passed."""
        passes = (turn for turn in self.turns if turn.seat == seat and turn.move is Action.PASS)
        return frozenset(number for turn in passes for number in turn.facing)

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

    def check(self, move: Move) -> None:
        """Raise if the move is illegal whatever the mover holds."""
        if self.target_reached:
            raise IllegalMoveError(translate("Moves", "the match is already over"))
        if self.is_over:
            raise IllegalMoveError(translate("Moves", "the round is already over"))
        if move is Action.YIELD and not self.may_yield:
            raise IllegalMoveError(self._yield_refusal())
        unplayable = self._tile_refusal(move.tile) if isinstance(move, Play) else None
        if reason := unplayable or self._refusal(move) or self._boneyard_refusal(move):
            raise IllegalMoveError(reason)

    def _yield_refusal(self) -> Phrase:
        if self.rules.lead is not Lead.PAIR:
            return translate("Moves", "'yield' needs the house rule 'lead' to be 'pair'")
        return translate("Moves", "only the last round's winner may yield, as the first move")

    def _tile_refusal(self, tile: Tile) -> Phrase | None:
        if tile in self.table.tiles:
            return translate("Moves", "{tile} is already on the table").fill(tile=tile)
        return None if tile in self.rules.tiles else self.rules.why_absent(tile)

    def _boneyard_refusal(self, move: Move) -> Phrase | None:
        if move is Action.PASS and self.can_draw:
            return translate("Moves", "no passing while the boneyard has tiles")
        if move is not Action.DRAW or self.can_draw:
            return None
        if not self.rules.draws:
            return translate("Moves", "there is no drawing in {rules}").fill(rules=self.rules.label)
        if not self.boneyard_size:
            return translate("Moves", "the boneyard is empty")
        if not self.drawable:
            return translate("Moves", "the last two tiles are never drawn")
        return translate("Moves", "only one tile may be drawn in a turn")

    def _with_turn(self, turn: Turn, **changes: Any) -> Self:
        """The round after a turn: the changes common to all games, and the family's own."""
        drew, seat = turn.move is Action.DRAW, turn.seat
        held = self.hand_sizes[seat] + drew - isinstance(turn.move, Play)
        return replace(
            self,
            turns=(*self.turns, turn),
            hand_sizes=with_item(self.hand_sizes, seat, held),
            boneyard_size=self.boneyard_size - drew,
            points_in_play=plus(self.points_in_play, turn.scored),
            **changes,
        )
