"""Word what a review comes to."""

from PySide6.QtCore import QObject

from dominoes.controller.coach.analyst import Analysis, Conclusion
from dominoes.controller.coach.chronicle import named
from dominoes.controller.coach.commentary import lesson_link
from dominoes.controller.coach.stops import place_of
from dominoes.controller.names import Names
from dominoes.controller.wording import percent, translated
from dominoes.model.coach.review import Assessment
from dominoes.viewdata.review import AccountLine, FaultLine, Finding, ReviewSummary


class SummingUp(QObject):
    def summary(self, names: Names, analysis: Analysis) -> ReviewSummary:
        conclusion, headline = analysis.conclusion, self._headline(names)
        if conclusion is None:
            waiting = self.tr("Not known yet")
            findings = tuple(Finding(subject, waiting) for subject in self._subjects())
            return ReviewSummary(headline, findings, about_faults=waiting)
        lines = conclusion.account.lines(lambda share: percent(share, 1))
        return ReviewSummary(
            headline,
            self._findings(conclusion),
            "" if analysis.complete else self._extent(conclusion),
            tuple(map(self._fault, conclusion.costliest)),
            "" if conclusion.costliest else self.tr("No move of yours was clearly a fault."),
            tuple(AccountLine(translated(line.phrase), line.change) for line in lines),
        )

    def _subjects(self) -> tuple[str, str, str]:
        return (
            self.tr("How you played"),
            self.tr("How the tiles ran"),
            self.tr("What would gain you most"),
        )

    def _findings(self, conclusion: Conclusion) -> tuple[Finding, ...]:
        verdict = conclusion.verdict
        skill, luck, habit = self._subjects()
        return (
            Finding(skill, translated(verdict.skill)),
            Finding(luck, translated(verdict.luck)),
            Finding(habit, translated(verdict.habit), lesson_link(verdict.scorecard.habit)),
        )

    def _extent(self, conclusion: Conclusion) -> str:
        return self.tr("So far, after %n round(s):", "", conclusion.rounds)

    def _headline(self, names: Names) -> str:
        match, (own, other) = names.game.match, names.sides
        if match.winner is None:
            text = self.tr("{own}–{other} against {rivals}, unfinished")
        elif match.winner == own:
            text = self.tr("You beat {rivals} {own}–{other}")
        else:
            text = self.tr("You lost {own}–{other} to {rivals}")
        scores = match.scores
        return text.format(own=scores[own], other=scores[other], rivals=names.of_side(other))

    def _fault(self, assessment: Assessment) -> FaultLine:
        decision = assessment.decision
        assert decision is not None
        text = self.tr("Round {number}: {move} gave away {cost}").format(
            move=named(decision.view.public, decision.played),
            number=assessment.step.round_number,
            cost=percent(decision.cost, 1),
        )
        return FaultLine(place_of(assessment.step), decision.grade, text)
