"""Go through a match for one seat, the subject: the chances, the luck and the decisions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dominoes.model.coach.grading import (
    SAMPLES,
    Decision,
    judge,
    rate,
    seed_of,
)
from dominoes.model.coach.hints import why_best
from dominoes.model.coach.luck import Luck, luck_of_deal, luck_of_draw
from dominoes.model.coach.reasons import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import seen_chance, true_chance
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.jack.search import hands_are_known
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.round import Round
from dominoes.model.rules import ANY

# The subject's decisions get the samples; the rest get one in so many.
_OTHER_SEATS = 3
_GLANCE = 15


@dataclass(frozen=True)
class Step:
    """A position of the match, and the move that was made from it."""

    round_number: int
    state: Round
    move: Move | None

    @property
    def index(self) -> int:
        return len(self.state.public.turns)

    @property
    def decider(self) -> int | None:
        """The seat that made the move, if it had an alternative."""
        return self.state.to_move if self.move and len(self.state.legal_moves) > 1 else None


@dataclass(frozen=True)
class Judged:
    step: Step
    decision: Decision | None  # Made from here.
    reason: Reason | None  # At the subject's decisions: why the best move is best, if it is plain.


@dataclass(frozen=True)
class Assessment(Judged):
    subject: int
    chance: float  # That the subject's side wins the match, by what the subject could see.
    open_chance: float  # The same with all hands known.
    luck: Luck  # Of the deal or draw that led here.
    left_boneyard: frozenset[int]  # The seats already charged for that in this round.


def steps_of(match: Match, first_round: int = 1) -> list[Step]:
    steps = []
    for number, played in enumerate(match.rounds[first_round - 1 :], first_round):
        state = played.rewound(0)
        for move in played.public.moves:
            steps.append(Step(number, state, move))
            state = state.play(move)
        steps.append(Step(number, state, None))
    return steps


def judge_seat(
    steps: Iterable[Step],
    subject: int,
    *,
    samples: int = SAMPLES,
    cancel: CancelToken | None = None,
) -> Iterator[Judged]:
    """The subject's decisions alone, as `assess` judges them."""
    left_boneyard: frozenset[int] = frozenset()
    for step in steps:
        stop_if_cancelled(cancel)
        left_boneyard = left_boneyard if step.index else frozenset()
        if step.decider == subject and (decision := _decide(step, left_boneyard, samples, cancel)):
            left_boneyard |= _leaver(decision)
            yield Judged(step, decision, why_best(decision, cancel))


def assess(
    steps: Iterable[Step],
    subject: int,
    *,
    samples: int = SAMPLES,
    thorough: bool = False,
    cancel: CancelToken | None = None,
    previous: Assessment | None = None,
) -> Iterator[Assessment]:
    """To go on after a cancel, pass the remaining steps and the last assessment.

    Unless it is `thorough`, other seats' decisions are rated more roughly than the subject's.
    """
    glance = -(-samples // _GLANCE)
    for step in steps:
        stop_if_cancelled(cancel)
        state, is_own = step.state, step.decider == subject
        left = previous.left_boneyard if previous and step.index else frozenset()
        decision = _decide(step, left, samples, cancel, roughly=not (is_own or thorough))
        chance = _chance_as_seen(step, subject, decision, previous, glance, cancel)
        luck = Luck()
        if not step.index:
            luck = luck_of_deal(state, subject, glance, cancel)
        elif previous and previous.step.move is Action.DRAW:
            luck = luck_of_draw(previous.step.state, subject)
        previous = Assessment(
            step,
            decision,
            why_best(decision, cancel) if decision and is_own else None,
            subject,
            chance,
            chance if hands_are_known(state.view(subject)) else true_chance(state, subject),
            luck,
            left | _leaver(decision),
        )
        yield previous


def decisions_of(judged: Sequence[Judged], seat: int) -> list[Decision]:
    return [each.decision for each in judged if each.decision and each.decision.view.seat == seat]


def _decide(
    step: Step,
    left_boneyard: frozenset[int],
    samples: int,
    cancel: CancelToken | None,
    *,
    roughly: bool = False,
) -> Decision | None:
    seat = step.decider
    if seat is None or step.move is None:
        return None
    among_tiles = seat in left_boneyard and isinstance(step.move, Play)
    view, samples = step.state.view(seat), -(-samples // _OTHER_SEATS) if roughly else samples
    return judge(view, step.move, samples, cancel, among_tiles=among_tiles, roughly=roughly)


def _leaver(decision: Decision | None) -> set[int]:
    """Without a limit the boneyard is on offer at every turn, so leaving it is one fault."""
    if decision and decision.view.public.rules.free_draws == ANY and decision.is_missed_draw:
        return {decision.view.seat}
    return set()


def _chance_as_seen(
    step: Step,
    subject: int,
    decision: Decision | None,
    previous: Assessment | None,
    samples: int,
    cancel: CancelToken | None,
) -> float:
    """Agrees with the subject's ratings of the decisions from and into this position."""
    state, mover = step.state, step.state.to_move
    if mover is None:
        return true_chance(state, subject)  # The hands have been shown.
    if previous and step.index:
        earlier = previous.decision
        if earlier and earlier.view.seat == subject and isinstance(earlier.played, Play):
            return earlier.rating(earlier.played).chance
        # Counting on a boneyard that the subject goes on leaving would make a saw of the chart.
        leaving = subject in previous.left_boneyard and state.public.drawable
        if leaving and not (decision and mover == subject and decision.draw_set_aside):
            return previous.chance
    if hands_are_known(state.view(subject)) or (decision and mover == subject):
        best = (decision.ratings if decision else rate(state.view(mover), samples, cancel))[0]
        return best.chance if mover == subject else 1 - best.chance
    view = state.view(subject)
    return seen_chance(view, samples=samples, seed=seed_of(view), cancel=cancel)
