"""A round with its hidden tiles: the one function from a state and a move to the next state."""

from dataclasses import dataclass
from enum import Enum, auto

from dominoes.model.deals import Deal, Tiles
from dominoes.model.knowledge import SeatView
from dominoes.model.moves import SEATS, Action, Move
from dominoes.model.public import Pair, PublicRound, added
from dominoes.model.rules import RuleSet
from dominoes.model.tiles import dots_in


class Ending(Enum):
    WENT_OUT = auto()
    BLOCKED = auto()
    TARGET_REACHED = auto()  # In mid-round: the hands are not counted.


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    winner: int | None  # None for a tie.
    dots: Pair
    award: int


@dataclass(frozen=True)
class Round:
    deal: Deal
    public: PublicRound
    hands: tuple[Tiles, Tiles]  # In the order dealt and drawn.

    @classmethod
    def start(
        cls, rules: RuleSet, target: int, scores: Pair, deal: Deal, opener: int | None
    ) -> "Round":
        """Without an opener the opening is forced."""
        forced = opener is None
        if opener is None:
            opener = max(SEATS, key=lambda seat: max(t.opening_rank for t in deal.hands[seat]))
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
        dots = dots_in(self.hands[0]), dots_in(self.hands[1])
        last = public.turns[-1].seat
        if public.target_reached:
            return Outcome(Ending.TARGET_REACHED, last, dots, 0)
        if not public.is_blocked:
            ending, winner = Ending.WENT_OUT, last
        elif dots[0] == dots[1]:
            return Outcome(Ending.BLOCKED, None, dots, 0)
        else:
            ending, winner = Ending.BLOCKED, dots.index(min(dots))
        return Outcome(ending, winner, dots, public.rules.award(dots[winner], dots[1 - winner]))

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
        self.view(seat).check(move)
        hand = self.hands[seat]
        if move is Action.DRAW:
            hand += self.boneyard[:1]
        elif move is not Action.PASS:
            hand = tuple(tile for tile in hand if tile != move.tile)
        hands = (hand, self.hands[1]) if seat == 0 else (self.hands[0], hand)
        return Round(self.deal, self.public.after(move), hands)

    def rewound(self, moves: int) -> "Round":
        """This round as it stood after its first `moves` moves."""
        public = self.public
        opener = None if public.forced_opening else public.opener
        state = Round.start(public.rules, public.target, public.scores_before, self.deal, opener)
        for move in public.moves[:moves]:
            state = state.play(move)
        return state

    def decisions(self, seat: int) -> list[int]:
        """The indices of the seat's moves that had an alternative."""
        state, found = self.rewound(0), []
        for index, move in enumerate(self.public.moves):
            if len(state.view(seat).legal_moves) > 1:
                found.append(index)
            state = state.play(move)
        return found
