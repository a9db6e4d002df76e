"""A mistake of the player's own, and when it comes back."""

import heapq
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from dominoes.model.coach.endings import ending_missed
from dominoes.model.coach.explain import habit_missed
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review import GradedStep
from dominoes.model.learn.exercise import StoredExercise

MOST_DRILLS = 300  # Even the longest then leave the file well under its limit.
DAYS_AFTER_MISSES = (1, 2, 4, 8, 16)
_DRILLED = (Grade.MISTAKE, Grade.BLUNDER)


class Drill(BaseModel):
    model_config = ConfigDict(frozen=True)

    exercise: StoredExercise
    cost: Annotated[float, Field(ge=0, le=1)]
    played_on: date
    round: Annotated[int, Field(ge=1)]
    misses: Annotated[int, Field(ge=0)] = 0
    missed_on: date | None = None

    @property
    def interval(self) -> int:
        """The days from its last miss to its return."""
        return (0, *DAYS_AFTER_MISSES)[min(self.misses, len(DAYS_AFTER_MISSES))]

    def days_to_wait(self, today: date) -> int:
        """The days until it is due. A miss dated in the future, by a wrong clock, is ignored."""
        if self.missed_on is None or self.missed_on > today:
            return 0
        return max(0, self.interval - (today - self.missed_on) // timedelta(days=1))

    def missed(self, today: date) -> Self:
        return self.model_copy(update={"misses": self.misses + 1, "missed_on": today})


def drills_from(
    graded: Iterable[GradedStep], seat: int, rounds_over: int, day: date
) -> list[Drill]:
    """The seat's mistakes and blunders that the course would have avoided.

    A round still in play gives none: its deal is secret.
    """
    mistakes = [
        (each.decision, each.step)
        for each in graded
        if each.decision
        and each.decision.view.seat == seat
        and each.step.round_number <= rounds_over
        and each.decision.grade in _DRILLED
        and _teaches(each.decision)
    ]
    return [
        Drill(
            exercise=StoredExercise.of(step.state, decision),
            cost=round(decision.loss, 4),
            played_on=day,
            round=step.round_number,
        )
        for decision, step in heapq.nlargest(MOST_DRILLS, mistakes, key=lambda pair: pair[0].loss)
    ]


def _teaches(decision: Decision) -> bool:
    """Whether the habits find a right move, for a reason that a pupil can use again."""
    view, best, played = decision.view, decision.best, decision.played
    habits_are_right = all(map(decision.is_right, decision.by_habit))
    return habits_are_right and bool(habit_missed(decision) or ending_missed(view, best, played))
