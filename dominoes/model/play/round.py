"""A round with its hidden tiles: the one function from a state and a move to the next state."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from dominoes.model.play.deals import Deal, Tiles
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.public import Pair, PublicRound, added, with_item
from dominoes.model.play.tiles import dots_in
from dominoes.model.rules import ANY, Lead, RuleSet, other_side


class Ending(Enum):
    WENT_OUT = auto()
    BLOCKED = auto()
    TARGET_REACHED = auto()  # In mid-round: the hands are not counted.


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    winner: int | None  # A side. None for a tie.
    dots: tuple[int, ...]  # By seat.
    award: int
    seat: int | None  # Who won it for that side.


@dataclass(frozen=True)
class Round:
    deal: Deal
    public: PublicRound
    hands: tuple[Tiles, ...]  # In the order dealt and drawn.
    chosen: tuple[int, ...] = ()  # The indices of the moves that had an alternative.

    @classmethod
    def start(
        cls, rules: RuleSet, target: int, scores: Pair, deal: Deal, opener: int | None
    ) -> "Round":
        """Without an opener the opening is forced."""
        deal.check(rules)
        forced = opener is None
        if opener is None:
            ranks = [max(tile.opening_rank for tile in hand) for hand in deal.hands]
            opener = ranks.index(max(ranks))
        return cls(deal, PublicRound.start(rules, target, scores, opener, forced), deal.hands)

    @property
    def boneyard(self) -> Tiles:
        """The tiles left, in drawing order."""
        return self.deal.boneyard[len(self.deal.boneyard) - self.public.boneyard_size :]

    @property
    def to_move(self) -> int | None:
        return None if self.public.is_over else self.public.mover

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.view(self.public.mover).legal_moves

    @property
    def outcome(self) -> Outcome | None:
        public = self.public
        if not public.is_over:
            return None
        rules, dots = public.rules, tuple(map(dots_in, self.hands))
        last = public.turns[-1].seat
        if public.target_reached:
            return Outcome(Ending.TARGET_REACHED, rules.side_of(last), dots, 0, last)
        ending = Ending.BLOCKED if public.is_blocked else Ending.WENT_OUT
        seat = rules.block_winner(dots) if public.is_blocked else last
        if seat is None:
            return Outcome(ending, None, dots, 0, None)
        side = rules.side_of(seat)
        own, other = rules.side_dots(dots, side), rules.side_dots(dots, other_side(side))
        return Outcome(ending, side, dots, rules.round_award(own, other), seat)

    @property
    def next_opener(self) -> int | None:
        """Who opens the round after this finished one. None where that opening is forced."""
        rules, outcome = self.public.rules, self.outcome
        if rules.lead is Lead.ROTATE:
            return rules.seat_after(self.public.opener)
        return outcome.seat if outcome and rules.lead is Lead.WINNER else None

    @property
    def points(self) -> Pair:
        """This round's points: those made in play and, once it is over, the winner's award."""
        outcome = self.outcome
        if outcome is None or outcome.winner is None:
            return self.public.points_in_play
        return added(self.public.points_in_play, outcome.winner, outcome.award)

    @property
    def scores(self) -> Pair:
        before, made = self.public.scores_before, self.points
        return before[0] + made[0], before[1] + made[1]

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, tuple(sorted(self.hands[seat])))

    def play(self, move: Move) -> "Round":
        seat = self.public.mover
        view = self.view(seat)
        view.check(move)
        chosen = (*self.chosen, len(self.public.turns)) if view.legal_moves[1:] else self.chosen
        hand = self.hands[seat]
        if move is Action.DRAW:
            hand += self.boneyard[:1]
        elif move is not Action.PASS:
            hand = tuple(tile for tile in hand if tile != move.tile)
        return Round(self.deal, self.public.after(move), with_item(self.hands, seat, hand), chosen)

    def rewound(self, moves: int) -> "Round":
        """This round as it stood after its first `moves` moves."""
        public = self.public
        opener = None if public.forced_opening else public.opener
        state = Round.start(public.rules, public.target, public.scores_before, self.deal, opener)
        for move in public.moves[:moves]:
            state = state.play(move)
        return state

    def decisions(self, *seats: int) -> list[int]:
        """The indices of those seats' moves that had an alternative."""
        return [index for index in self.chosen if self.public.turns[index].seat in seats]

    def with_unlimited_draws(self) -> "Round":
        """The same moves, with the limit on free draws lifted."""
        public, chosen = self.public, set(self.chosen)
        drawable = public.rules.boneyard_size - public.rules.reserve
        for index, move in enumerate(public.moves):
            drawable -= move is Action.DRAW
            if index and drawable and not isinstance(move, Action):
                chosen.add(index)  # A draw is now an alternative to it.
        rules = public.rules.with_house({"free_draws": ANY})
        turns = tuple(turn._replace(free=turn.move is Action.DRAW) for turn in public.turns)
        public = replace(public, rules=rules, turns=turns)
        return replace(self, public=public, chosen=tuple(sorted(chosen)))
