"""Word a review's summary: the result, the verdict and the key moves."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject

from dominoes.controller.coach.moments import place_of
from dominoes.controller.coach.move_words import (
    cost_text,
    lesson_link,
    named,
    paragraph,
    standings,
)
from dominoes.controller.coach.review import Review
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import translated
from dominoes.model.coach.report import COSTLIEST
from dominoes.model.coach.review import GradedStep
from dominoes.model.coach.verdict import Verdict
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.review import Finding, KeyMove, ReviewSummary


def key_moves(review: Review) -> list[GradedStep]:
    """The costliest faults and the best find, in the order of play."""
    found = (*review.result.costliest, review.result.best_find) if review.result else ()
    return sorted(filter(None, found), key=lambda each: place_of(each.step))


class SummaryWords(QObject):
    def __init__(self, review: Review, names: Names) -> None:
        super().__init__()
        self._review, self._names = review, names

    def summary(self, experts: SeatedMatch | None) -> ReviewSummary:
        """`experts` is Expert's match on the deals of a daily game, once he has played it."""
        review, result, names = self._review, self._review.result, self._names
        # Two scores fit in the headline. More go under it.
        scores = f"{standings(review.match.scores, names)}." if names.sides[2:] else ""
        summary = ReviewSummary(
            self._headline(),
            people=tuple((seat, names.of(seat)) for seat in names.seated.people_here),
            subject=review.subject,
            extent=paragraph(scores, self.tr("Going through your moves…")),
            expert=self._expert(experts),
            can_watch_expert=experts is not None,
        )
        if result is None:
            return summary
        so_far = self.tr("So far, after %n round(s):", "", result.rounds)
        return replace(
            summary,
            extent=paragraph(scores, "" if review.complete else so_far),
            findings=tuple(self._findings(result.verdict)),
            lesson=lesson_link(result.verdict.scorecard.habit),
            key_moves=tuple(map(self._key_move, key_moves(review))),
        )

    def _findings(self, verdict: Verdict) -> Iterator[Finding]:
        yield Finding(self.tr("How you played"), translated(verdict.skill))
        if luck := verdict.luck:
            yield Finding(self.tr("How the tiles ran"), translated(luck))
        if habit := verdict.habit:
            yield Finding(self.tr("What would gain you most"), translated(habit))

    def _expert(self, experts: SeatedMatch | None) -> str:
        seated = self._names.seated
        if experts is None:
            is_due = seated.daily and seated.is_finished
            return self.tr("Expert is playing your tiles…") if is_due else ""
        if experts.match.winner == 0:
            text = self.tr("With your tiles, Expert beat the same Jack {own}–{other}.")
        else:
            text = self.tr("With your tiles, Expert lost to the same Jack {own}–{other}.")
        own, other = experts.match.scores
        return paragraph(text.format(own=own, other=other), self.tr("See how"))

    def _headline(self) -> str:
        match, names = self._review.match, self._names
        own, other, *more = names.sides
        if match.winner is None and more:
            text = self.tr("Unfinished", "a match")
        elif match.winner is None:
            text = self.tr("{scores} against {rivals}, unfinished")
        elif match.winner == own:
            text = self.tr("You won") if more else self.tr("You beat {rivals} {scores}")
        elif more:
            text, other = self.tr("{rivals} won"), match.winner
        else:
            text = self.tr("You lost {scores} to {rivals}")
        return text.format(scores=standings(match.scores, names), rivals=names.of_side(other))

    def _key_move(self, graded: GradedStep) -> KeyMove:
        decision, result = graded.decision, self._review.result
        assert decision is not None
        if decision.is_exception:
            text = self.tr("Round {number}: {move} followed the habits, but cost {cost}")
        elif result and graded in result.costliest[COSTLIEST:]:
            text = self.tr("Round {number}: {move} is an example of the tip, and gave away {cost}")
        elif decision.grade.is_fault:
            text = self.tr("Round {number}: {move} gave away {cost}")
        else:
            text = self.tr("Round {number}: {move} was your best find")
        text = text.format(
            move=named(decision.view.public, decision.played, self._names),
            number=graded.step.round_number,
            cost=cost_text(decision),
        )
        return KeyMove(place_of(graded.step), decision.grade, text)
