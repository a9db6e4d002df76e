"""A match: rounds played until a side has won."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from dominoes.model.errors import IllegalMoveError
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Dealer
from dominoes.model.play.moves import Move
from dominoes.model.play.points import Scores
from dominoes.model.play.round import Round
from dominoes.model.rules import RuleSet

MAX_ROUNDS = 1000  # All that a record holds.


def check_round_limit(number: int) -> None:
    """Raise if no match may have a round of that number. Under `love`, a match may never end."""
    if number > MAX_ROUNDS:
        reason = translate("Moves", "a match stops at 1,000 rounds, and nobody has won this one")
        raise IllegalMoveError(reason)


@dataclass(frozen=True)
class Match:
    rounds: tuple[Round, ...]
    dealer: Dealer = field(compare=False)
    # The moves that the computer made for a person: each a round, from 1, and a move's index.
    stood_in: frozenset[tuple[int, int]] = field(default=frozenset(), compare=False)

    @classmethod
    def start(cls, rules: RuleSet, target: int, dealer: Dealer) -> "Match":
        rules.check_target(target)
        scores = (0,) * len(rules.sides)
        return cls((Round.start(rules, target, scores, dealer.deal(1, rules), None),), dealer)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def rules(self) -> RuleSet:
        return self.round.public.rules

    @property
    def target(self) -> int:
        return self.round.public.target

    @property
    def scores(self) -> Scores:
        return self.round.scores

    @property
    def winner(self) -> int | None:
        """The side that has won, if any."""
        public = self.round.public
        if not public.is_over:
            return None
        return public.match_winner(self.scores, (each.points for each in reversed(self.rounds)))

    def play(self, move: Move, seat: int | None = None, *, stood_in: bool = False) -> "Match":
        """The match after that move. Raises if it is illegal, or if the seat is not to move."""
        self._check_not_won()
        marks = self.stood_in
        if stood_in:
            marks |= {(len(self.rounds), len(self.round.public.turns))}
        return Match((*self.rounds[:-1], self.round.play(move, seat)), self.dealer, marks)

    def next_round(self) -> "Match":
        self._check_not_won()
        if self.round.outcome is None:
            raise IllegalMoveError(translate("Moves", "the round before this one is not over"))
        number, opener = len(self.rounds) + 1, self.round.next_opener
        check_round_limit(number)
        deal = self.dealer.deal(number, self.rules)
        dealt = Round.start(self.rules, self.target, self.scores, deal, opener, number)
        return replace(self, rounds=(*self.rounds, dealt))

    def rewound(self, round_number: int, moves: int) -> "Match":
        """The match after `moves` moves of that round (from 1). Its later deals stay the same."""
        rounds = *self.rounds[: round_number - 1], self.rounds[round_number - 1].rewound(moves)
        marks = frozenset(place for place in self.stood_in if place < (round_number, moves))
        return Match(rounds, self.dealer, marks)

    def with_unlimited_draws(self) -> "Match":
        """The same deals and moves, with the limit on free draws lifted."""
        return replace(self, rounds=tuple(each.with_unlimited_draws() for each in self.rounds))

    def positions(self) -> Iterator["Match"]:
        """The match at every deal and after every move, from its start to now."""
        for number, played in enumerate(self.rounds, 1):
            position = self.rewound(number, 0)
            yield position
            for move in played.public.moves:
                position = position.play(move)
                yield position

    def before_last_decision(self, *seats: int) -> "Match | None":
        """The match before those seats' latest move that had an alternative, if there is one."""
        for number in range(len(self.rounds), 0, -1):
            if decisions := self.rounds[number - 1].decisions(*seats):
                return self.rewound(number, decisions[-1])
        return None

    def has_decided(self, *seats: int) -> bool:
        return any(played.decisions(*seats) for played in self.rounds)

    def _check_not_won(self) -> None:
        if self.winner is not None:
            raise IllegalMoveError(translate("Moves", "the match is already over"))
