"""Word what a review comes to."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from dominoes.controller.coach.moments import place_of
from dominoes.controller.coach.move_words import lesson_link, named, standings
from dominoes.controller.coach.review import Review, ReviewResult
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import percent, translated
from dominoes.model.coach.review import Judged
from dominoes.model.coach.verdict import Verdict
from dominoes.viewdata.review import Finding, KeyMove, ReviewSummary


def key_moves(review: Review) -> list[Judged]:
    """After a win the best find comes before the faults, and otherwise after them."""
    result = review.result
    if result is None:
        return []
    praised, faults = [*filter(None, [result.best_find])], [*result.costliest]
    return praised + faults if review.is_won else faults + praised


class SummaryWords(QObject):
    def __init__(self, review: Review, names: Names, parent: QObject) -> None:
        super().__init__(parent)
        self._review, self._names = review, names

    def summary(self) -> ReviewSummary:
        review, result = self._review, self._review.result
        if result is None:
            return ReviewSummary(self._headline(), extent=self.tr("Going through your moves…"))
        return ReviewSummary(
            self._headline(),
            tuple(self._findings(result.verdict)),
            "" if review.complete else self._extent(result),
            tuple(map(self._key_move, key_moves(review))),
        )

    def _findings(self, verdict: Verdict) -> Iterator[Finding]:
        yield Finding(self.tr("How you played"), translated(verdict.skill))
        if luck := verdict.luck:
            yield Finding(self.tr("How the tiles ran"), translated(luck))
        if habit := verdict.habit:
            lesson = lesson_link(verdict.scorecard.habit)
            yield Finding(self.tr("What would gain you most"), translated(habit), lesson)

    def _extent(self, result: ReviewResult) -> str:
        return self.tr("So far, after %n round(s):", "", result.rounds)

    def _headline(self) -> str:
        match, names = self._review.match, self._names
        own, other, *more = names.sides
        if match.winner is None and more:
            text = self.tr("Unfinished: {scores}")
        elif match.winner is None:
            text = self.tr("{scores} against {rivals}, unfinished")
        elif match.winner == own:
            text = self.tr("You won: {scores}") if more else self.tr("You beat {rivals} {scores}")
        elif more:
            text, other = self.tr("{rivals} won: {scores}"), match.winner
        else:
            text = self.tr("You lost {scores} to {rivals}")
        return text.format(scores=standings(match.scores, names), rivals=names.of_side(other))

    def _key_move(self, judged: Judged) -> KeyMove:
        decision = judged.decision
        assert decision is not None
        if decision.grade.is_fault:
            text = self.tr("Round {number}: {move} gave away {cost}")
        else:
            text = self.tr("Round {number}: {move} was your best find")
        text = text.format(
            move=named(decision.view.public, decision.played, self._names),
            number=judged.step.round_number,
            cost=percent(decision.cost),
        )
        return KeyMove(place_of(judged.step), decision.grade, text)
