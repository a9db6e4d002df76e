"""The stops of a review: each deal, each move and each round's result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from dominoes.model.coach.review import Step


class Event(Enum):
    DEAL = auto()
    MOVE = auto()
    RESULT = auto()


@dataclass(frozen=True)
class Moment:
    event: Event
    place: int  # Among the steps. A move's is the position that it was made from.
    step: Step

    @property
    def after(self) -> int:
        return self.place + (self.event is Event.MOVE)

    @property
    def decider(self) -> int | None:
        return self.step.decider if self.event is Event.MOVE else None


def moments_of(steps: Sequence[Step]) -> Iterator[Moment]:
    for place, step in enumerate(steps):
        if not step.index:
            yield Moment(Event.DEAL, place, step)
        if step.move:
            yield Moment(Event.MOVE, place, step)
        elif step.state.outcome:
            yield Moment(Event.RESULT, place, step)
