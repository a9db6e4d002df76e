"""Word what a review comes to."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QObject

from dominoes.controller.coach.analyst import Analyst
from dominoes.controller.wording import translated
from dominoes.model.coach.grading import accuracy
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.report import (
    EVEN,
    HABIT,
    Ledger,
    costliest,
    missed_draws,
    percent,
    signed_percent,
)
from dominoes.model.coach.review import decisions_of
from dominoes.model.coach.values import Entry, Fault, Overview
from dominoes.model.play.game import Game, Origin
from dominoes.model.play.moves import JACK, YOU

_NOTICEABLE = 0.05


class SummingUp(QObject):
    def __init__(self, game: Game, analyst: Analyst, by_expert: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._analyst = game, analyst
        self._by_expert = by_expert  # He sat in the player's chair.

    def accuracy(self, seat: int) -> float | None:
        return accuracy(decisions_of(self._analyst.assessments, seat))

    def overview(self, rows_by_place: Mapping[int, int]) -> Overview:
        assessments = self._analyst.assessments
        ledger = Ledger.of(assessments)
        yours, jacks = ("–" if (a := self.accuracy(s)) is None else f"{a:.0%}" for s in (YOU, JACK))
        return Overview(
            self._headline(),
            self._verdict(ledger),
            tuple(self._fault(place, rows_by_place[place]) for place in costliest(assessments)),
            self.tr("None: no move of yours clearly gave away 1% or more.")
            if self._analyst.complete
            else self.tr("None so far."),
            (yours, jacks),
            self._entries(ledger),
        )

    def _headline(self) -> str:
        match = self._game.match
        text = {
            YOU: self.tr("You won {yours}–{jacks} against {level}"),
            JACK: self.tr("You lost {yours}–{jacks} against {level}"),
            None: self.tr("{yours}–{jacks} against {level}, unfinished"),
        }[match.winner]
        if self._by_expert:
            text = self.tr("Expert {yours}, {level} {jacks}")
        imported = self._game.origin is Origin.IMPORTED  # A record need not name its level.
        level = self.tr("Jack") if imported else translated(self._game.level.label)
        return text.format(yours=match.scores[YOU], jacks=match.scores[JACK], level=level)

    def _verdict(self, ledger: Ledger) -> str:
        if not self._analyst.complete:
            return self.tr("The figures cover the moves analysed so far.")
        luck = _by_sign(
            ledger.luck,
            self.tr("The deals and draws favoured Jack."),
            self.tr("The deals and draws were about even."),
            self.tr("The deals and draws favoured you."),
        )
        skill = _by_sign(
            ledger.skill,
            self.tr("You gave away more than Jack did."),
            self.tr("You gave away about as much as Jack did."),
            self.tr("You gave away less than Jack did."),
        )
        return f"{luck} {skill} {self._lesson(ledger)}".strip()

    def _lesson(self, ledger: Ledger) -> str:
        """Where neither side takes the boneyard, one oversight fills the whole review."""
        yours, jacks = (missed_draws(self._analyst.assessments, seat) for seat in (YOU, JACK))
        if yours < HABIT:
            return ""
        text = self.tr("You played a tile %n time(s) when drawing by choice was better.", "", yours)
        if jacks < HABIT or ledger.your_decisions > -1:
            return text
        swings = self.tr(
            "So did Jack, %n time(s). Each hands the chance back to the other side, "
            "which is why the totals are so large.",
            "",
            jacks,
        )
        return f"{text} {swings}"

    def _fault(self, place: int, row: int) -> Fault:
        assessment = self._analyst.assessments[place]
        decision = assessment.decision
        assert decision is not None
        text = self.tr("{move} in round {number}: {loss}").format(
            loss=signed_percent(-decision.loss),
            number=assessment.step.round_number,
            move=translated(move_name(decision.view.public, decision.played)),
        )
        return Fault(row, decision.grade, text)

    def _entries(self, ledger: Ledger) -> tuple[Entry, ...]:
        tips = (
            self.tr("What your tiles were worth to you, against average ones."),
            self.tr("What Jack’s tiles were worth to you, against average ones."),
            self.tr("What your moves gave away, against the best ones."),
            self.tr("What Jack’s moves gave you, against his best ones."),
            self.tr(
                "A move made without seeing the other hand can turn out better or worse than it "
                "deserved. This is the remainder, so it also holds the coach’s own error."
            ),
        )
        your_tiles, jacks_tiles, your_decisions, jacks_decisions, remainder = (
            Entry(translated(label), signed_percent(change), change, tip)
            for (label, change), tip in zip(ledger.parts, tips, strict=True)
        )
        winner = self._game.match.winner if self._analyst.complete else None
        end = {YOU: self.tr("You won"), JACK: self.tr("Jack won"), None: self.tr("So far")}[winner]
        return (
            Entry(self.tr("Even start"), percent(EVEN)),
            Entry(self.tr("Luck"), signed_percent(ledger.luck)),
            your_tiles,
            jacks_tiles,
            Entry(self.tr("Skill"), signed_percent(ledger.skill)),
            your_decisions,
            jacks_decisions,
            replace(remainder, change=None),
            Entry(end, percent(ledger.end)),
        )


def _by_sign(change: float, against: str, even: str, in_favour: str) -> str:
    if abs(change) < _NOTICEABLE:
        return even
    return in_favour if change > 0 else against
