"""The subject's moves that are worth a second look: the faults, and the best find."""

from collections.abc import Iterable, Iterator, Sequence

from dominoes.model.coach.explain import why_better
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.review import GradedStep
from dominoes.model.coach.verdict import Hinted, choices_of, scorecard_of, unaided
from dominoes.model.jack import CancelToken
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action

COSTLIEST = 3


def _decided(graded: Iterable[GradedStep]) -> Iterator[tuple[GradedStep, Decision]]:
    return ((each, each.decision) for each in graded if each.decision)


def faults(graded: Iterable[GradedStep]) -> list[GradedStep]:
    return [each for each, decision in _decided(graded) if decision.grade.is_fault]


def costliest(graded: Sequence[GradedStep], hinted: Hinted = ()) -> list[GradedStep]:
    """The worst faults that show the match's tip, and then the worst of the others.

    Not drawing takes only one place.
    """
    found = sorted(_decided(faults(graded)), key=lambda pair: -pair[1].cost)
    worst = [each for each, _ in found]
    tip = scorecard_of(graded, hinted).habit
    shown = [each for each in unaided(worst, hinted) if tip and each.topic is tip][: COSTLIEST - 1]
    ordered = list(_decided([*shown, *(each for each in worst if each not in shown)]))
    first_missed_draw = next((each for each, made in ordered if made.is_missed_draw), None)
    kept = [each for each, made in ordered if each is first_missed_draw or not made.is_missed_draw]
    return kept[:COSTLIEST]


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


def best_find(graded: Iterable[GradedStep], hinted: Hinted = frozenset()) -> GradedStep | None:
    """The best move that was hardest to find: Medium or Hard would have missed it.

    The only right move comes before one of several, and then the one that gained most.
    """

    def merit(decision: Decision) -> tuple[int, bool, float]:
        levels = levels_that_miss(decision)
        costs = (decision.cost_of(move) for each in levels for move in choices_of(each, decision))
        return len(levels), not decision.is_right(decision.options[1].move), max(costs)

    finds = [
        (each, decision)
        for each, decision in _decided(unaided(graded, hinted))
        if decision.grade is Grade.BEST and decision.tests_skill and levels_that_miss(decision)
    ]
    return max(finds, key=lambda pair: merit(pair[1]))[0] if finds else None
