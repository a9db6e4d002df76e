"""The moments of a review: each deal, each move and each round's result."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from dominoes.model.coach.review import Step, steps_in_round
from dominoes.model.play.match import Match
from dominoes.viewdata.review import Place


class MomentKind(Enum):
    DEAL = auto()
    MOVE = auto()
    RESULT = auto()


@dataclass(frozen=True)
class Moment:
    kind: MomentKind
    place: Place
    step: Step  # A move's is the position that it was made from.
    after: Step

    @property
    def mover(self) -> int | None:
        return self.step.state.to_move if self.kind is MomentKind.MOVE else None

    @cached_property
    def decider(self) -> int | None:
        return self.step.decider if self.kind is MomentKind.MOVE else None


def place_of(step: Step) -> Place:
    """The place of the move that was made from this step."""
    return Place(step.round_number, step.index + 1)


class Moments:
    """The moments of some rounds. Only the one asked for is replayed, so length costs nothing."""

    def __init__(self, match: Match, numbers: range) -> None:
        self.match, self.numbers = match, numbers
        self._latest: list[Moment] = []

    @property
    def first(self) -> Place:
        return Place(self.numbers[0], 0)

    @property
    def last(self) -> Place:
        return Place(self.numbers[-1], self.count(self.numbers[-1]) - 1)

    def count(self, number: int) -> int:
        public = self.match.rounds[number - 1].public
        return 1 + len(public.turns) + public.is_over

    def beside(self, place: Place, direction: int) -> Place:
        number, moment = place.round_number, place.moment + direction
        if 0 <= moment < self.count(number):
            return Place(number, moment)
        if (number := number + direction) not in self.numbers:
            return place
        return Place(number, 0 if direction > 0 else self.count(number) - 1)

    def at(self, place: Place) -> Moment:
        return self.of_round(place.round_number)[place.moment]

    def of_round(self, number: int) -> list[Moment]:
        if not self._latest or self._latest[0].place.round_number != number:
            steps = steps_in_round(self.match, number)
            moments = [Moment(MomentKind.DEAL, Place(number, 0), steps[0], steps[0])]
            for step, after in zip(steps, [*steps[1:], steps[-1]], strict=True):
                kind = MomentKind.MOVE if step.move else MomentKind.RESULT
                moments.append(Moment(kind, place_of(step), step, after))
            self._latest = moments[: self.count(number)]
        return self._latest
