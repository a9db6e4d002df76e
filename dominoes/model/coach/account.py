"""The full account of a match: what took the subject's chance from even to where it ended."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from dominoes.model.coach.grades import PLACES
from dominoes.model.coach.luck import Luck
from dominoes.model.coach.review import Assessment, decisions_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules import other_side

EVEN = 0.5

# Each part's sentence when it is a gain, and when it is a loss.
_OWN_TILES = (
    translate("Account", "Your tiles gained you {amount}."),
    translate("Account", "Your tiles cost you {amount}."),
)
_OPPONENTS_TILES = (
    translate("Account", "Your opponent’s poor tiles gained you {amount}."),
    translate("Account", "Your opponent’s good tiles cost you {amount}."),
)
_PAIRS_TILES = (
    translate("Account", "The tiles dealt gained your side {amount}."),
    translate("Account", "The tiles dealt cost your side {amount}."),
)
_REST = (
    translate("Account", "Moves that worked out better than they looked gained you {amount}."),
    translate("Account", "Moves that worked out worse than they looked cost you {amount}."),
)
_OWN_MOVES = translate("Account", "Your weaker moves cost you {amount}.")
_PARTNERS_MOVES = translate("Account", "Your partner’s weaker moves cost you {amount}.")
_OPPONENTS_MOVES = translate("Account", "Your opponent’s weaker moves gained you {amount}.")
_PAIRS_MOVES = translate("Account", "Your opponents’ weaker moves gained you {amount}.")


class Line(NamedTuple):
    phrase: Phrase
    change: float  # From -1 to 1.


@dataclass(frozen=True)
class Account:
    """Changes in the subject's chance of winning. With an even start they add up to its end."""

    own_tiles: float
    other_tiles: float
    own_moves: float
    partners_moves: float | None
    opponents_moves: float
    # A move chosen without seeing the other hands turns out better or worse than it deserved.
    # What is not charged and the error of the other parts land here too, so this is not luck.
    remainder: float

    @classmethod
    def of(cls, assessments: Sequence[Assessment]) -> Self:
        """Rounded before the remainder is taken, so that the figures shown add up exactly."""
        if not assessments:
            return cls(0.0, 0.0, 0.0, None, 0.0, 0.0)
        last = assessments[-1]
        subject, rules = last.subject, last.step.state.public.rules
        partner = rules.partner_of(subject)

        def given_away(seats: Iterable[int]) -> float:
            made = assessments[:-1]  # A decision from the last position has had no effect yet.
            return sum(decision.cost for seat in seats for decision in decisions_of(made, seat))

        luck = Luck.sum(assessment.luck for assessment in assessments)
        parts = own, other, moves, partners, opponents = [
            round(part, PLACES)
            for part in (
                luck.own,
                luck.other,
                -given_away([subject]),
                -given_away([] if partner is None else [partner]),
                given_away(rules.seats_of(other_side(rules.side_of(subject)))),
            )
        ]
        rest = round(round(last.chance, PLACES) - EVEN - sum(parts), PLACES)
        return cls(own, other, moves, None if partner is None else partners, opponents, rest)

    def lines(self, percent: Callable[[float], str]) -> list[Line]:
        def line(sentence: Phrase, change: float) -> Line:
            amount: Phrase | str
            if not round(change, PLACES):
                amount = translate("Account", "nothing", "what something cost or gained")
            elif abs(change) > 1:  # The same chance can be won and given away many times.
                amount = translate(
                    "Account", "enough to turn a match around", "what something cost"
                )
            else:
                amount = percent(abs(change))
            return Line(sentence.fill(amount=amount), min(max(change, -1.0), 1.0))

        def signed(sentences: tuple[Phrase, Phrase], change: float) -> Line:
            return line(sentences[change < 0], change)

        own_moves, rest = line(_OWN_MOVES, self.own_moves), signed(_REST, self.remainder)
        if self.partners_moves is None:
            return [
                signed(_OWN_TILES, self.own_tiles),
                signed(_OPPONENTS_TILES, self.other_tiles),
                own_moves,
                line(_OPPONENTS_MOVES, self.opponents_moves),
                rest,
            ]
        return [
            signed(_PAIRS_TILES, self.own_tiles + self.other_tiles),
            own_moves,
            line(_PARTNERS_MOVES, self.partners_moves),
            line(_PAIRS_MOVES, self.opponents_moves),
            rest,
        ]
