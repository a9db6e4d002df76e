"""A round with its hidden tiles: the one function from a state and a move to the next state."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import sub

from dominoes.model.play.deals import Deal
from dominoes.model.play.families import round_type
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.points import Outcome, Scores, plus
from dominoes.model.play.public import PublicRound, with_item
from dominoes.model.play.tiles import Tiles
from dominoes.model.rules import ANY, RuleSet


@dataclass(frozen=True)
class Round:
    deal: Deal
    public: PublicRound
    hands: tuple[Tiles, ...]  # In the order dealt and drawn.
    choice_indices: tuple[int, ...] = ()  # Of the moves that had an alternative.

    @classmethod
    def start(
        cls,
        rules: RuleSet,
        target: int,
        scores: Scores,
        deal: Deal,
        opener: int | None,
        number: int = 1,
    ) -> "Round":
        """Deal a round. Without an opener the rules find one, as by the highest double."""
        deal.check(rules, number)
        kind, forced = round_type(rules), False
        if opener is None:
            opener, forced = kind.first_to_move(rules, number, deal.hands)
        return cls(deal, kind.start(rules, target, scores, opener, forced, number), deal.hands)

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

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.public.outcome(self.hands) if self.public.is_over else None

    @property
    def next_opener(self) -> int | None:
        """Who has earned the opening after this finished round. None leaves it to the rules."""
        return self.public.next_opener(self.outcome) if self.outcome else None

    @property
    def points(self) -> Scores:
        """The points made in play and at the round's end, even if they broke the game."""
        return plus(self.public.points_in_play, self.outcome.scored if self.outcome else ())

    @property
    def scores(self) -> Scores:
        scores, outcome = self.public.scores, self.outcome
        if outcome is None:
            return scores
        return (0,) * len(scores) if outcome.broken else plus(scores, outcome.scored)

    @property
    def broke_the_game(self) -> bool:
        return self.outcome is not None and self.outcome.broken

    @property
    def gains(self) -> Scores:
        """What the round added to each score. One that broke the game took each score away."""
        return tuple(map(sub, self.scores, self.public.scores_before))

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, tuple(sorted(self.hands[seat])))

    def play(self, move: Move, seat: int | None = None) -> "Round":
        """The round after that move, or IllegalMoveError. The seat is by default the mover."""
        seat = self.public.mover if seat is None else seat
        view = self.view(seat)
        view.check(move)
        choice_indices = (
            (*self.choice_indices, len(self.public.turns))
            if view.legal_moves[1:]
            else self.choice_indices
        )
        hand = self.hands[seat]
        if move is Action.DRAW:
            hand += self.boneyard[:1]
        elif isinstance(move, Play):
            hand = tuple(tile for tile in hand if tile != move.tile)
        return Round(
            self.deal, self.public.after(move), with_item(self.hands, seat, hand), choice_indices
        )

    def rewound(self, moves: int) -> "Round":
        """This round as it stood after its first `moves` moves."""
        return self._replayed(self.public.rules, self.public.moves[:moves])

    def decisions(self, *seats: int) -> list[int]:
        """The indices of those seats' moves that had an alternative."""
        return [index for index in self.choice_indices if self.public.turns[index].seat in seats]

    def with_unlimited_draws(self) -> "Round":
        """The same moves, with the limit on free draws lifted."""
        return self._replayed(self.public.rules.with_house({"free_draws": ANY}), self.public.moves)

    def _replayed(self, rules: RuleSet, moves: Iterable[Move]) -> "Round":
        public = self.public
        opener = None if public.forced_opening else public.opener
        state = Round.start(
            rules, public.target, public.scores_before, self.deal, opener, public.number
        )
        return reduce(Round.play, moves, state)
