"""Go through a match position by position: the chances, the luck and the decisions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dominoes.model.coach.grading import SAMPLES, Decision, judge, rate, seed_of
from dominoes.model.coach.hints import why_best
from dominoes.model.coach.luck import NO_LUCK, Luck, luck_of_deal, luck_of_draw
from dominoes.model.coach.reasons import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import holding_chances, seen_chance, true_chance
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.play.match import Match
from dominoes.model.play.moves import JACK, YOU, Action, Move, Play
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import Tile

_GLANCE = 5  # What is not graded gets one sample in this many.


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
class Assessment:
    step: Step
    chance: float  # That you win the match, by what you could see.
    open_chance: float  # The same with both hands known.
    luck: Luck  # Of the deal or draw that led here.
    decision: Decision | None  # Made from here, by either seat.
    reason: Reason | None  # At your decisions: why the best move is best.
    jacks_guess: dict[Tile, float]  # At his decisions: the chance that you hold each tile.


def steps_of(match: Match, first_round: int = 1) -> list[Step]:
    steps = []
    for number, played in enumerate(match.rounds[first_round - 1 :], first_round):
        state = played.rewound(0)
        for move in played.public.moves:
            steps.append(Step(number, state, move))
            state = state.play(move)
        steps.append(Step(number, state, None))
    return steps


def decide(
    step: Step, samples: int = SAMPLES, cancel: CancelToken | None = None
) -> Decision | None:
    if step.decider is None or step.move is None:
        return None
    return judge(step.state.view(step.decider), step.move, samples, cancel)


def assess(
    steps: Iterable[Step],
    samples: int = SAMPLES,
    cancel: CancelToken | None = None,
    previous: Assessment | None = None,
) -> Iterator[Assessment]:
    """To go on after a cancel, pass the remaining steps and the last assessment."""
    glance = -(-samples // _GLANCE)
    for step in steps:
        stop_if_cancelled(cancel)
        state, decision = step.state, decide(step, samples, cancel)
        earlier = previous.decision if previous else None
        chance = chance_as_seen(state, decision, earlier, glance, cancel)
        luck, guess = NO_LUCK, {}
        if not step.index:
            luck = luck_of_deal(state, glance, cancel)
        elif previous and previous.step.move is Action.DRAW:
            luck = luck_of_draw(previous.step.state)
        if step.decider == JACK:
            view = state.view(JACK)
            guess = holding_chances(view, samples=2 * samples, seed=seed_of(view), cancel=cancel)
        open_chance = true_chance(state, YOU) if state.public.boneyard_size else chance
        reason = why_best(decision, cancel) if decision and step.decider == YOU else None
        previous = Assessment(step, chance, open_chance, luck, decision, reason, guess)
        yield previous


def chance_as_seen(
    state: Round,
    decision: Decision | None,
    earlier: Decision | None,
    samples: int,
    cancel: CancelToken | None = None,
) -> float:
    """Agrees with the ratings of the decisions from and into this position, where you knew them."""
    mover = state.to_move
    if mover is None:
        return true_chance(state, YOU)  # The hands have been shown.
    if earlier and earlier.view.seat == YOU and isinstance(earlier.played, Play):
        return earlier.rating(earlier.played).chance
    if not state.public.boneyard_size or (decision and mover == YOU):
        # With the boneyard empty, each seat knows all that the other does.
        best = (decision.ratings if decision else rate(state.view(mover), samples, cancel))[0]
        return best.chance if mover == YOU else 1 - best.chance
    view = state.view(YOU)
    return seen_chance(view, samples=samples, seed=seed_of(view), cancel=cancel)


def decisions_of(assessments: Sequence[Assessment], seat: int) -> list[Decision]:
    return [a.decision for a in assessments if a.decision and a.decision.view.seat == seat]
