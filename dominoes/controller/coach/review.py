"""A review: the grades and chances that are known so far of one match."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dominoes.controller.coach.moments import place_of
from dominoes.model.coach.report import best_find, costliest, faults
from dominoes.model.coach.review import GradedStep, ReviewedStep, Step, review_steps, steps_after
from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.coach.verdict import Hinted, Verdict
from dominoes.model.jack import CancelToken
from dominoes.model.play.match import Match
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.review import Place

_GROWTH = 1.5  # Summing up reads every step, so a long match is summed up ever less often.


@dataclass(frozen=True)
class ReviewResult:
    """The verdict and the key moves of the rounds that are graded so far."""

    rounds: int
    verdict: Verdict
    best_find: GradedStep | None
    costliest: tuple[GradedStep, ...]
    faults: tuple[Place, ...]  # In order.

    @classmethod
    def of(cls, reviewed_steps: list[ReviewedStep], hinted: Hinted) -> "ReviewResult":
        return cls(
            reviewed_steps[-1].step.round_number,
            Verdict.of(reviewed_steps, hinted),
            best_find(reviewed_steps, hinted),
            tuple(costliest(reviewed_steps, hinted)),
            tuple(place_of(fault.step) for fault in faults(reviewed_steps)),
        )


@dataclass(eq=False)
class Review:
    """The reviewed steps of some rounds of a match, for one seat. It outlives its page."""

    cache: ReviewCache
    match: Match
    hinted: Hinted
    numbers: range
    subject: int  # The seat that the table faces, and whose moves are graded.
    computers: tuple[int, ...]  # Seats to grade in place of the subject. There is then no result.
    reviewed_steps: list[ReviewedStep] = field(default_factory=list)
    result: ReviewResult | None = None
    complete: bool = False
    reported_for: str = ""  # The slot of the match that its result was last passed on for.
    left_at: tuple[Place, bool] | None = None  # Where its page was closed, and if at a question.
    _starts: dict[int, int] = field(default_factory=dict)  # Of each round, in `reviewed_steps`.

    @property
    def key(self) -> tuple[object, ...]:
        """What the review depends on: two with the same key have the same result."""
        marks = self.hinted, self.match.stood_in
        return self.numbers, self.subject, self.computers, marks, self.match

    @property
    def opening_move(self) -> GradedStep | None:
        """The move to show first: the tip's fault, another that can be mended, or the best find.

        A win with no tip never opens on a fault.
        """
        if (result := self.result) is None:
            return None
        has_won = self.match.winner == self.match.rules.side_of(self.subject)
        tip = result.verdict.scorecard.habit
        if has_won and not tip:
            return result.best_find
        mendable = [e for e in result.costliest if e.decision and not e.decision.is_exception]
        mendable.sort(key=lambda each: not (tip and each.topic is tip))
        return next(filter(None, (*mendable, result.best_find, *result.costliest)), None)

    @property
    def size(self) -> int:
        return sum(len(self.match.rounds[n - 1].public.turns) + 1 for n in self.numbers)

    def add(self, reviewed_step: ReviewedStep) -> None:
        self._starts.setdefault(reviewed_step.step.round_number, len(self.reviewed_steps))
        self.reviewed_steps.append(reviewed_step)

    def done_in(self, number: int) -> int:
        done = len(self.reviewed_steps)
        return self._starts.get(number + 1, done) - self._starts.get(number, done)

    def at(self, number: int, moves_made: int) -> ReviewedStep | None:
        index = self._starts.get(number, len(self.reviewed_steps)) + moves_made
        return self.reviewed_steps[index] if index < len(self.reviewed_steps) else None

    def of(self, step: Step) -> ReviewedStep | None:
        return self.at(step.round_number, step.index)

    def remainder(
        self, done: list[ReviewedStep], cancel: CancelToken
    ) -> Iterator[ReviewedStep | ReviewResult]:
        """Review the steps that follow `done`. It runs on a thread, so `self` is only read."""
        if self.computers:
            last = done[-1] if done else None
            yield from review_steps(
                steps_after(self.match, last, self.numbers),
                self.subject,
                samples=self.cache.samples,
                studied=self.computers,
                cancel=cancel,
                previous=last,
            )
            return
        summed_up = 0
        for reviewed_step in self.cache.rest_of(self.match, self.subject, done, cancel):
            done.append(reviewed_step)
            yield reviewed_step
            if not reviewed_step.step.move and len(done) > _GROWTH * summed_up:
                summed_up = len(done)
                yield ReviewResult.of(done, self.hinted)
        if summed_up < len(done):
            yield ReviewResult.of(done, self.hinted)


class RecentReviews:
    """Keeps the latest few reviews, so that their pages open again at once."""

    _MOST = 8

    def __init__(self, cache: ReviewCache) -> None:
        self._cache = cache
        self._recent: list[Review] = []

    def of_person(self, seated: SeatedMatch, subject: int) -> Review:
        numbers = range(1, len(seated.match.rounds) + 1)
        return self._remember(
            Review(self._cache, seated.match, seated.hinted, numbers, subject, ())
        )

    def of_computers(
        self, seated: SeatedMatch, viewer: int, seats: tuple[int, ...], numbers: range
    ) -> Review:
        return self._remember(
            Review(self._cache, seated.match, seated.hinted, numbers, viewer, seats)
        )

    def _remember(self, new: Review) -> Review:
        review = next((each for each in self._recent if each.key == new.key), new)
        self._recent = [review, *(a for a in self._recent if a is not review)][: self._MOST]
        return review
