"""The subject's faults, by their places among the assessments."""

from collections.abc import Sequence

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review import Assessment

COSTLIEST = 3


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
