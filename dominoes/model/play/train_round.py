"""Mexican Train: a train for each seat and one for all, and the lowest total wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.moves import OWN_TRAINS, Action, End, Move, Play
from dominoes.model.play.points import Ending, Outcome, Points, ScoredFor, Scores
from dominoes.model.play.public import PublicRound, Turn
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.rules import FIRST, RuleSet
from dominoes.model.tile_words import suit


class TieBreak(Enum):
    """What decides a match between seats that scored the same in every round."""

    FEWER_TILES = auto()  # Left in the last round.
    LOWER_SEAT = auto()


@dataclass(frozen=True)
class TrainRound(PublicRound):
    markers: frozenset[End] = frozenset()
    doubles: tuple[End, ...] = ()  # The trains whose last tile needs a cover, in the order laid.
    chaining: bool = False  # The mover has begun its own train, and may play on there.
    turns_ended: int = 0  # A turn is all that a seat does before the next one moves.

    @staticmethod
    def bare_table(rules: RuleSet, number: int) -> Table:
        return Table.around(rules.engine(number), (*OWN_TRAINS[: rules.seats], End.MEXICAN))

    @staticmethod
    def first_to_move(rules: RuleSet, number: int, hands: Sequence[Tiles]) -> tuple[int, bool]:
        return (number - 1) % rules.seats, False

    @property
    def first_turns_left(self) -> int:
        """With `chain` `first`, how many seats have yet to finish their first turn."""
        return max(self.rules.seats - self.turns_ended, 0) if self.rules.chain == FIRST else 0

    @property
    def uncovered(self) -> End | None:
        """The train whose double the mover must cover. During first turns, other seats' wait."""
        if self.first_turns_left:
            own = OWN_TRAINS[self.mover]
            return own if own in self.doubles else None
        return next(iter(self.doubles), None)

    @property
    def is_over(self) -> bool:
        return not self.first_turns_left and super().is_over

    def open_to(self, seat: int) -> dict[End, int]:
        """The trains that the seat may play on as things stand, and the number that each takes."""
        own = OWN_TRAINS[seat]
        if self.first_turns_left and seat in self._in_order_of_play[self.turns_ended :]:
            allowed = {own}
        elif self.doubles:
            allowed = {self.doubles[0]}
        elif self.chaining and seat == self.mover:
            allowed = {own}
        else:
            allowed = {own, End.MEXICAN, *self.markers}
        return {end: number for end, number in self.table.open_ends.items() if end in allowed}

    @property
    def lays_chain(self) -> bool:
        """Whether the mover keeps the turn by playing on its own train."""
        is_bare = self.table.tips[OWN_TRAINS[self.mover]][0] == self.table.engine
        may_begin = self.rules.chain is True and is_bare and not self.uncovered
        return self.chaining or self.first_turns_left > 0 or may_begin

    @property
    def may_stop(self) -> bool:
        return self.chaining and not self.uncovered

    def moves_with(self, hand: Tiles) -> tuple[Move, ...]:
        ends = self.open_to(self.mover).items()
        plays = [Play(tile, end) for tile in hand for end, number in ends if number in tile]
        if self.may_stop:
            return (*plays, Action.STOP)
        return tuple(plays) or (Action.DRAW if self.can_draw else Action.PASS,)

    def after(self, move: Move) -> Self:
        seat, own = self.mover, OWN_TRAINS[self.mover]
        turn = Turn(seat, move, frozenset(self.open_to(seat).values()))
        if move is Action.DRAW:
            return self._with_turn(turn, passes=0)
        if isinstance(move, Play):
            return self._after_play(turn, move)
        passed = move is Action.PASS
        return self._with_turn(
            turn,
            markers=self.markers | {own} if passed else self.markers,
            passes=self.passes + 1 if passed and own in self.markers else 0,
            **self._next_seat,
        )

    def _after_play(self, turn: Turn, play: Play) -> Self:
        own, table = OWN_TRAINS[self.mover], self.table.with_play(play)
        chaining = play.end is own and self.lays_chain
        doubles = tuple(
            end
            for end in (*self.doubles, play.end)
            if end and table.tips[end][0].is_double and self._has_cover(table, end)
        )
        goes_on = (chaining or play.end in doubles) and self.hand_sizes[self.mover] > 1
        return self._with_turn(
            turn,
            table=table,
            markers=self.markers - {own} if play.end is own else self.markers,
            doubles=doubles,
            passes=0,
            **({"chaining": chaining} if goes_on else self._next_seat),
        )

    def _has_cover(self, table: Table, end: End) -> bool:
        """Whether any tile that is off that table fits the train."""
        number = table.tips[end][1]
        return sum(number in tile for tile in table.tiles) < len(self.rules.numbers)

    @property
    def _next_seat(self) -> dict[str, object]:
        """The changes that end the mover's turn."""
        following = self.rules.seat_after(self.mover)
        return {"mover": following, "chaining": False, "turns_ended": self.turns_ended + 1}

    def outcome(self, hands: Sequence[Tiles]) -> Outcome:
        dots = tuple(sum(map(self.rules.cost_of, hand)) for hand in hands)
        scored = tuple(Points(seat, own, ScoredFor.OWN_DOTS) for seat, own in enumerate(dots))
        if self.is_blocked:
            return Outcome(Ending.BLOCKED, None, None, dots, dots, scored)
        seat = next(seat for seat in self._in_order_of_play if not hands[seat])
        return Outcome(Ending.WENT_OUT, seat, seat, dots, dots, scored)

    def next_opener(self, outcome: Outcome) -> int | None:
        return None

    def match_winner(self, scores: Scores, latest_first: Iterable[Scores]) -> int | None:
        return None if self.number < self.target else min(self._standings(scores, latest_first))[-1]

    def tie_break(self, scores: Scores, latest_first: Iterable[Scores]) -> TieBreak | int | None:
        """What put the match's winner ahead of the runner-up, or None if their totals did.

        A number is the round in which the winner scored less.
        """
        winner, runner_up, *_ = sorted(self._standings(scores, latest_first))
        steps = (None, *range(self.number, 0, -1), TieBreak.FEWER_TILES, TieBreak.LOWER_SEAT)
        compared = zip(steps, winner, runner_up, strict=True)
        return next(step for step, own, other in compared if own != other)

    def _standings(self, scores: Scores, latest_first: Iterable[Scores]) -> list[tuple[int, ...]]:
        """Each seat's total, its rounds from the last back, its tiles left, and its number."""
        seats = range(self.rules.seats)
        return list(zip(scores, *latest_first, self.hand_sizes, seats, strict=True))

    @property
    def _in_order_of_play(self) -> tuple[int, ...]:
        return self.opener, *self.rules.others(self.opener)

    def _covers(self, tile: Tile, end: End | None) -> bool:
        return end is not None and end is self.uncovered and self.table.open_ends[end] in tile

    def _refusal(self, move: Move) -> Phrase | None:
        ends, played = self.table.open_ends, isinstance(move, Play)
        tile, end = move if isinstance(move, Play) else (None, None)
        fitting = [play.end for play in self.table.plays_for(tile)] if tile and not end else None
        if tile and fitting is not None and self.open_to(self.mover).keys().isdisjoint(fitting):
            if shut := self.uncovered or next(iter(fitting), None):
                return self._refusal(Play(tile, shut))  # Why it cannot go where it is meant to.
            reason = translate("Moves", "{tile} fits none of the trains")
        elif played and end not in ends:
            reason = translate("Moves", "{tile} needs a train: {trains}")
        elif move is Action.STOP and not self.chaining:
            reason = translate("Moves", "there is no chain to stop")
        elif self.uncovered and (move is Action.STOP or (tile and not self._covers(tile, end))):
            reason = translate("Moves", "the double {double} must be covered first")
        elif self.may_stop and move is not Action.STOP and end is not OWN_TRAINS[self.mover]:
            reason = translate("Moves", "a chain goes on only on its own train, or stops")
        elif end and end is not OWN_TRAINS[self.mover] and self.first_turns_left:
            reason = translate("Moves", "a first turn is played only on one’s own train")
        elif end and end not in self.open_to(self.mover):
            reason = translate("Moves", "{owner}’s train has no marker")
        elif tile and end and ends[end] not in tile:
            reason = translate("Moves", "{tile} does not fit that train, which shows {number}")
        else:
            return None
        return reason.fill(
            tile=tile,
            trains=", ".join(ends),
            double=ends[self.uncovered] if self.uncovered else None,
            number=suit(ends[end]) if end in ends else None,
            owner=Seat(OWN_TRAINS.index(end)) if end in OWN_TRAINS else None,
        )


def as_train(public: PublicRound) -> TrainRound:
    """The round with its own type, for code that is reached only in Mexican Train."""
    assert isinstance(public, TrainRound)
    return public
