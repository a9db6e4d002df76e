"""What a review comes to: the costliest moves, and the result split into luck and skill."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Self

from dominoes.model.coach.grades import PLACES
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review import Assessment, decisions_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import JACK, YOU

EVEN = 0.5
COSTLIEST = 3
HABIT = 3  # Missed draws in one match.
_LABELS = (
    translate("Ledger", "Your deals and draws"),
    translate("Ledger", "Jack’s deals and draws"),
    translate("Ledger", "Your decisions"),
    translate("Ledger", "Jack’s decisions"),
    translate("Ledger", "Hidden tiles and error"),
)


@dataclass(frozen=True)
class Ledger:
    """Changes in your chance of winning, which lead from an even start to where it ended."""

    your_tiles: float
    jacks_tiles: float
    your_decisions: float
    jacks_decisions: float
    # A move chosen without seeing the other hand turns out better or worse than it deserved.
    # The error of all the other parts lands here too, so this is not counted as luck.
    remainder: float

    @classmethod
    def of(cls, assessments: Sequence[Assessment]) -> Self:
        """Rounded before the remainder is taken, so that the figures shown add up exactly."""
        made = assessments[:-1]  # A decision from the last position has had no effect yet.
        yours, jacks, given, received, end = (
            round(part, PLACES)
            for part in (
                sum(assessment.luck[YOU] for assessment in assessments),
                sum(assessment.luck[JACK] for assessment in assessments),
                -sum(decision.loss for decision in decisions_of(made, YOU)),
                sum(decision.loss for decision in decisions_of(made, JACK)),
                assessments[-1].chance if assessments else EVEN,
            )
        )
        rest = round(end - EVEN - yours - jacks - given - received, PLACES)
        return cls(yours, jacks, given, received, rest)

    @property
    def luck(self) -> float:
        return self.your_tiles + self.jacks_tiles

    @property
    def skill(self) -> float:
        return self.your_decisions + self.jacks_decisions

    @property
    def end(self) -> float:
        return abs(round(EVEN + self.luck + self.skill + self.remainder, PLACES))

    @property
    def parts(self) -> list[tuple[Phrase, float]]:
        """The two of luck, the two of skill, and the remainder."""
        return list(zip(_LABELS, astuple(self), strict=True))


def _faults(assessments: Sequence[Assessment]) -> dict[int, Decision]:
    return {
        place: decision
        for place, assessment in enumerate(assessments)
        if (decision := assessment.decision) and decision.view.seat == assessment.subject
        if decision.grade.is_fault
    }


def faults(assessments: Sequence[Assessment]) -> list[int]:
    """The places of the subject's faults, in order."""
    return list(_faults(assessments))


def costliest(assessments: Sequence[Assessment]) -> list[int]:
    """The places of the subject's worst faults, worst first. Not drawing takes only one."""
    found = _faults(assessments)
    places = sorted(found, key=lambda place: -found[place].cost)
    repeats = [place for place in places if found[place].is_missed_draw][1:]
    return [place for place in places if place not in repeats][:COSTLIEST]


def notable_faults(assessments: Sequence[Assessment]) -> set[int]:
    return set(faults(assessments))


def missed_draws(assessments: Sequence[Assessment], seat: int) -> int:
    return sum(decision.is_missed_draw for decision in decisions_of(assessments, seat))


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
