"""What a review comes to: the costliest moves, and the result split into luck and skill."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Self

from dominoes.model.coach.review import Assessment, decisions_of
from dominoes.model.moves import JACK, YOU, Action
from dominoes.model.phrases import Phrase, translate

EVEN = 0.5
COSTLIEST = 3
_PLACES = 3  # Tenths of a per cent, as the parts are shown.
_LABELS = (
    translate("Ledger", "Your deals and draws"),
    translate("Ledger", "Jack’s deals and draws"),
    translate("Ledger", "How blind choices fell"),
    translate("Ledger", "Your decisions"),
    translate("Ledger", "Jack’s decisions"),
)


@dataclass(frozen=True)
class Ledger:
    """Changes in your chance of winning, which lead from an even start to where it ended."""

    your_tiles: float
    jacks_tiles: float
    # A move chosen without seeing the other hand turns out better or worse than it deserved.
    # This part is found as the remainder, so it also holds the error of all the others.
    blind_choices: float
    your_decisions: float
    jacks_decisions: float

    @classmethod
    def of(cls, assessments: Sequence[Assessment]) -> Self:
        """Rounded before the remainder is taken, so that the figures shown add up exactly."""
        made = assessments[:-1]  # A decision from the last position has had no effect yet.
        yours, jacks, given, received, end = (
            round(part, _PLACES)
            for part in (
                sum(assessment.luck[YOU] for assessment in assessments),
                sum(assessment.luck[JACK] for assessment in assessments),
                -sum(decision.loss for decision in decisions_of(made, YOU)),
                sum(decision.loss for decision in decisions_of(made, JACK)),
                assessments[-1].chance if assessments else EVEN,
            )
        )
        rest = round(end - EVEN - yours - jacks - given - received, _PLACES)
        return cls(yours, jacks, rest, given, received)

    @property
    def luck(self) -> float:
        return self.your_tiles + self.jacks_tiles + self.blind_choices

    @property
    def skill(self) -> float:
        return self.your_decisions + self.jacks_decisions

    @property
    def end(self) -> float:
        return abs(round(EVEN + self.luck + self.skill, _PLACES))

    @property
    def parts(self) -> list[tuple[Phrase, float]]:
        """The three of luck, then the two of skill."""
        return list(zip(_LABELS, astuple(self), strict=True))


def costliest(assessments: Sequence[Assessment]) -> list[int]:
    """The places of your worst faults among the assessments, worst first."""
    losses = {
        place: decision.loss
        for place, assessment in enumerate(assessments)
        if (decision := assessment.decision) and decision.view.seat == YOU
        if decision.grade.is_fault
    }
    return sorted(losses, key=lambda place: -losses[place])[:COSTLIEST]


def missed_draws(assessments: Sequence[Assessment], seat: int) -> int:
    """How often the seat played a tile where drawing by choice was clearly better."""
    return sum(d.best is Action.DRAW and d.grade.is_fault for d in decisions_of(assessments, seat))


def percent(chance: float) -> str:
    return f"{100 * chance:.1f}%"


def loss_text(loss: float) -> str:
    """Empty for none at all."""
    if loss and percent(loss) == percent(0):
        return "<0.1%"
    return signed_percent(-loss) if loss else ""


def signed_percent(change: float) -> str:
    shown = percent(abs(change))
    return shown if shown == percent(0) else f"{'+' if change > 0 else '−'}{shown}"
