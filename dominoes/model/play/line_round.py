"""The line games: tiles go on the ends of one line, and the first side to the target wins."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import LINE_ENDS, Action, Move, Play
from dominoes.model.play.points import Ending, Outcome, Points, ScoredFor, Scores, plus
from dominoes.model.play.public import PublicRound, Turn
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, Tiles, dots_in
from dominoes.model.rules import Award, Lead, RuleSet
from dominoes.model.tile_words import suit

_AWARDED_FOR = {
    Award.DIFFERENCE: ScoredFor.DIFFERENCE,
    Award.OPPONENTS: ScoredFor.OPPONENTS_DOTS,
    Award.ALL: ScoredFor.ALL_DOTS,
    Award.ONE: ScoredFor.ROUND_WON,
}


@dataclass(frozen=True)
class LineRound(PublicRound):
    @staticmethod
    def bare_table(rules: RuleSet, number: int) -> Table:
        return Table(rules.spinner)

    @staticmethod
    def first_to_move(rules: RuleSet, number: int, hands: Sequence[Tiles]) -> tuple[int, bool]:
        ranks = [max(tile.opening_rank for tile in hand) for hand in hands]
        return ranks.index(max(ranks)), True

    def moves_with(self, hand: Tiles) -> tuple[Move, ...]:
        if self.awaits_forced_opening:
            return (Play(max(hand, key=lambda tile: tile.opening_rank)),)
        if self.may_yield:
            return (*map(Play, hand), Action.YIELD)
        if not self.table.laid:
            return tuple(map(Play, hand))
        ends = self.table.open_ends.items()
        plays = [Play(tile, end) for tile in hand for end, number in ends if number in tile]
        if self.can_draw_freely or (not plays and self.can_draw):
            return (*plays, Action.DRAW)
        return tuple(plays) or (Action.PASS,)

    def after(self, move: Move) -> Self:
        seat, table, drew = self.mover, self.table, move is Action.DRAW
        facing = frozenset(table.open_ends.values())
        if move is Action.YIELD:
            return self._with_turn(Turn(seat, move, facing), mover=self.rules.partner_of(seat))
        scored: tuple[Points, ...] = ()
        if isinstance(move, Play):
            table = table.with_play(move)
            scored = tuple(self._scored_in_play(table))
        return self._with_turn(
            Turn(seat, move, facing, scored, drew and self.can_draw_freely),
            table=table,
            mover=seat if drew else self.rules.seat_after(seat),
            passes=self.passes + 1 if move is Action.PASS else 0,
        )

    def outcome(self, hands: Sequence[Tiles]) -> Outcome:
        rules, dots = self.rules, tuple(map(dots_in, hands))
        totals = tuple(rules.side_dots(dots, side) for side in rules.sides)
        last = next(turn for turn in reversed(self.turns) if isinstance(turn.move, Play))
        if self.target_reached:
            return Outcome(Ending.TARGET_REACHED, rules.side_of(last.seat), last.seat, dots, totals)
        ending = Ending.BLOCKED if self.is_blocked else Ending.WENT_OUT
        seat = rules.block_winner(dots, last.seat, self.leader) if self.is_blocked else last.seat
        if seat is None:
            return Outcome(ending, None, None, dots, totals)
        side = rules.side_of(seat)
        own, other = totals[side], sum(totals) - totals[side]
        award, unrounded = rules.round_award(own, other), rules.unrounded_award(own, other)
        scored = (
            Points(
                side, award, _AWARDED_FOR[rules.award], None if award == unrounded else unrounded
            ),
            *(Points(side, points, reason) for points, reason in self._bonuses(last) if points),
        )
        broken = rules.love and all(plus(self.scores, scored))
        return Outcome(ending, side, seat, dots, totals, scored, broken)

    def next_opener(self, outcome: Outcome) -> int | None:
        if outcome.broken or self.rules.lead is Lead.FORCED:
            return None
        rotates = self.rules.lead is Lead.ROTATE
        return self.rules.seat_after(self.opener) if rotates else outcome.seat

    def match_winner(self, scores: Scores, latest_first: Iterable[Scores]) -> int | None:
        return next((side for side, score in enumerate(scores) if score >= self.target), None)

    def _scored_in_play(self, table: Table) -> Iterator[Points]:
        rules, side = self.rules, self.rules.side_of(self.mover)
        if points := table.points:
            yield Points(side, points, ScoredFor.COUNT)
        all_round = self.passes == rules.seats - 1
        if rules.pass_bonus and (all_round or (self.passes == 1 and len(table.laid) == 2)):
            withheld = not rules.bonus_wins and self.scores[side] + rules.pass_bonus >= self.target
            reason = ScoredFor.PASS_ALL_ROUND if all_round else ScoredFor.OPENING_PASS
            yield Points(side, 0 if withheld else rules.pass_bonus, reason)

    def _bonuses(self, last: Turn) -> Iterator[tuple[int, ScoredFor]]:
        rules = self.rules
        if isinstance(last.move, Play) and not self.is_blocked:
            tile = last.move.tile
            if not tile.is_double and last.facing == set(tile):
                yield rules.capicua, ScoredFor.CAPICUA
            if tile == Tile(0, 0):
                yield rules.chuchazo, ScoredFor.CHUCHAZO
        yield rules.early_bonus(self.number), ScoredFor.EARLY_ROUND

    def _refusal(self, move: Move) -> Phrase | None:
        if move is Action.STOP:
            return translate("Moves", "only a chain in Mexican Train ends with 'stop'")
        if not isinstance(move, Play):
            is_allowed = self.table.laid or move is Action.YIELD
            return None if is_allowed else translate("Moves", "a round opens with a tile")
        ends = self.table.open_ends
        if not ends and move.end:
            reason = translate("Moves", "an opening tile takes no end: write just {tile}")
        elif not ends:
            return None
        elif not self.table.plays_for(move.tile):
            reason = translate("Moves", "{tile} fits no open end ({numbers})")
        elif move.end not in LINE_ENDS:
            reason = translate("Moves", "{tile} needs an end: L, R, U or D")
        elif move.end not in ends and self.table.spinner:
            reason = translate(
                "Moves", "the spinner's short sides open once both long sides are covered"
            )
        elif move.end not in ends:
            reason = translate("Moves", "end {end} does not exist without a spinner")
        elif ends[move.end] not in move.tile:
            reason = translate("Moves", "{tile} does not fit that end, which shows {number}")
        else:
            return None
        return reason.fill(
            tile=move.tile,
            end=move.end,
            number=suit(ends[move.end]) if move.end in ends else None,
            numbers=", ".join(map(str, sorted(set(ends.values())))),
        )
