"""The subject's moves that are worth a second look: the faults, and the best find."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from dominoes.model.coach.explain import why_better
from dominoes.model.coach.families import coach_family
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.review import GradedStep
from dominoes.model.coach.verdict import Hinted, choices_of, scorecard_of, unaided
from dominoes.model.jack import CancelToken
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action, Move

COSTLIEST = 3


def _decided(graded: Iterable[GradedStep]) -> Iterator[tuple[GradedStep, Decision]]:
    return ((each, each.decision) for each in graded if each.decision)


def faults(graded: Iterable[GradedStep]) -> list[GradedStep]:
    return [each for each, decision in _decided(graded) if decision.grade.is_fault]


def costliest(graded: Sequence[GradedStep], hinted: Hinted = ()) -> list[GradedStep]:
    """The worst faults, worst first, and an example of the match's tip if none of them is one.

    A move that is missed again in a round takes only one place, and so does not drawing.
    """
    found = sorted(_decided(faults(graded)), key=lambda pair: -pair[1].cost)
    missed: dict[object, GradedStep] = {}
    for each, made in found:
        missed.setdefault(made.is_missed_draw or (each.step.round_number, made.best), each)
    worst, tip = [*missed.values()][:COSTLIEST], scorecard_of(graded, hinted).habit
    of_tip = [each for each, _ in found if tip and each.topic is tip]
    examples = list(unaided(of_tip, hinted))
    return worst if any(each in worst for each in examples) else worst + examples[:1]


def levels_that_miss(decision: Decision) -> list[Level]:
    """The levels that think about their move, and would have made a fault here. Weakest first.

    Medium never draws by choice, so missing a draw says nothing of how hard that was to find.
    """
    levels = (Level.HARD,) if decision.best is Action.DRAW else (Level.MEDIUM, Level.HARD)
    return [each for each in levels if not any(map(decision.is_right, choices_of(each, decision)))]


def why_found(decision: Decision, cancel: CancelToken | None = None) -> Reason:
    """What a find has over the move that the strongest of those levels would have made."""
    (tempting,) = choices_of(levels_that_miss(decision)[-1], decision)
    return why_better(decision, tempting, cancel=cancel)


def _unplanned(graded: Sequence[GradedStep], hinted: Hinted) -> Iterator[GradedStep]:
    """The moves made without a hint, less those of the row that was held at a hint or a plan."""
    seats = {decision.view.seat for _, decision in _decided(graded)}
    for _, steps in groupby(graded, key=lambda each: each.step.round_number):
        shown: set[Move] = set()
        for each in steps:
            state = each.step.state
            if (each.step.round_number, each.step.index) in hinted:
                for seat in seats:
                    shown.update(coach_family(state.public.rules).planned(state.view(seat)))
            elif each.step.move not in shown:
                yield each


def best_find(graded: Sequence[GradedStep], hinted: Hinted = frozenset()) -> GradedStep | None:
    """The best move that was hardest to find: Medium or Hard would have missed it.

    The only right move comes before one of several, and then the one that gained most.
    """

    def merit(decision: Decision) -> tuple[int, bool, float]:
        levels = levels_that_miss(decision)
        costs = (decision.cost_of(move) for each in levels for move in choices_of(each, decision))
        return len(levels), not decision.is_right(decision.options[1].move), max(costs)

    finds = [
        (each, decision)
        for each, decision in _decided(_unplanned(graded, hinted))
        if decision.grade is Grade.BEST and decision.tests_skill and levels_that_miss(decision)
    ]
    return max(finds, key=lambda pair: merit(pair[1]))[0] if finds else None
