"""Go through a match for one seat, the subject: the chances, the luck and the decisions."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from dominoes.model.coach.explain import habit_missed
from dominoes.model.coach.grading import SAMPLES, Decision, judge, rate, seed_of
from dominoes.model.coach.luck import Luck, luck_of_deal, luck_of_draw
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import seen_chance, true_chance
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.effort import stop_if_cancelled
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.round import Round
from dominoes.model.rules import ANY

_FEWER_SAMPLES_BY = 15  # A position without a decision gets one in so many of the samples.


@dataclass(frozen=True)
class Step:
    """A position of the match, and the move that was made from it."""

    state: Round
    move: Move | None
    winner: int | None = None  # The side that has won the match, at its last position.
    is_stood_in: bool = False  # The computer made the move for a person.

    @property
    def round_number(self) -> int:
        return self.state.public.number

    @property
    def index(self) -> int:
        return len(self.state.public.turns)

    @property
    def decider(self) -> int | None:
        """The seat that chose the move, if it had an alternative."""
        is_chosen = self.move and not self.is_stood_in and len(self.state.legal_moves) > 1
        return self.state.to_move if is_chosen else None

    @property
    def keeps_turn(self) -> bool:
        """Whether the move is a tile after which its seat moves again, having seen nothing new."""
        state, move = self.state, self.move
        return isinstance(move, Play) and state.play(move).to_move == state.to_move

    def is_in(self, match: Match) -> bool:
        """Whether a match with the same earlier rounds came to this position and went on alike."""
        if self.round_number > len(match.rounds):
            return False
        played, public = match.rounds[self.round_number - 1], self.state.public
        if self.move is None:
            return played == self.state
        moves = played.public.moves[: self.index + 1]
        own = self.state.deal, public.rules, public.target, (*public.moves, self.move)
        return own == (played.deal, match.rules, match.target, moves)


@dataclass(frozen=True)
class GradedStep:
    step: Step
    decision: Decision | None  # Made from here, by a seat that is studied.
    topic: Topic | None  # The habit that would have avoided the subject's fault.


@dataclass(frozen=True)
class ReviewedStep(GradedStep):
    subject: int
    chance: float  # That the subject's side wins the match, by what the subject could see.
    open_chance: float  # The same with all hands known.
    luck: Luck  # Of the deal or draw that led here.
    left_boneyard: frozenset[int]  # The seats already charged for that in this round.


def steps_in_round(match: Match, number: int) -> list[Step]:
    played = match.rounds[number - 1]
    steps, state = [], played.rewound(0)
    for index, move in enumerate(played.public.moves):
        steps.append(Step(state, move, is_stood_in=(number, index) in match.stood_in))
        state = state.play(move)
    return [*steps, Step(state, None, match.winner if number == len(match.rounds) else None)]


def steps_of(match: Match) -> list[Step]:
    return list(steps_after(match, None, range(1, len(match.rounds) + 1)))


def steps_after(match: Match, last: GradedStep | None, numbers: range) -> Iterator[Step]:
    """The steps of those rounds that follow `last`. A round is replayed only when reached."""
    number, index = (last.step.round_number, last.step.index + 1) if last else (numbers[0], 0)
    yield from steps_in_round(match, number)[index:]
    for later in range(number + 1, numbers.stop):
        yield from steps_in_round(match, later)


def grade_steps(
    steps: Iterable[Step], subject: int, *, samples: int = SAMPLES
) -> Iterator[GradedStep]:
    """The subject's decisions alone, as `review_steps` grades them."""
    for step, decision, _ in _decided(steps, [subject], frozenset(), samples, None):
        if decision:
            yield GradedStep(step, decision, habit_missed(decision))


def review_steps(
    steps: Iterable[Step],
    subject: int,
    *,
    samples: int = SAMPLES,
    studied: Collection[int] = (),
    cancel: CancelToken | None = None,
    previous: ReviewedStep | None = None,
) -> Iterator[ReviewedStep]:
    """Review each step for the subject.

    To go on after a cancel, pass the remaining steps and the last reviewed one. `studied` are seats
    whose decisions are graded in place of the subject's.
    """
    few_samples = -(-samples // _FEWER_SAMPLES_BY)
    left_before = previous.left_boneyard if previous else frozenset()
    for step, decision, left in _decided(steps, studied or [subject], left_before, samples, cancel):
        stop_if_cancelled(cancel)
        topic = habit_missed(decision, cancel) if decision and not studied else None
        chance = _chance_as_seen(step, subject, decision, previous, few_samples, cancel)
        is_known = step.winner is not None or hands_are_known(step.state.view(subject))
        known = chance if is_known else true_chance(step.state, subject)
        luck = _luck_before(step, subject, previous, 2 * few_samples, cancel)
        yield (previous := ReviewedStep(step, decision, topic, subject, chance, known, luck, left))


def _decided(
    steps: Iterable[Step],
    seats: Collection[int],
    left_boneyard: frozenset[int],
    samples: int,
    cancel: CancelToken | None,
) -> Iterator[tuple[Step, Decision | None, frozenset[int]]]:
    """Each step, with its decision and the seats that have by then left the boneyard.

    A turn is judged from its end, so that a tile is worth at least what the turn came to.
    """
    for turn in _turns(steps):
        left_boneyard = left_boneyard if turn[0].index else frozenset()
        decisions: dict[int, Decision] = {}
        reached = 0.0
        for step in reversed(turn):
            if (seat := step.decider) is not None and seat in seats:
                among_tiles = seat in left_boneyard and isinstance(step.move, Play)
                view = step.state.view(seat)
                decisions[step.index] = decision = judge(
                    view, step.move, samples, cancel, among_tiles=among_tiles, at_least=reached
                )
                reached = decision.ratings[0].chance
        for step in turn:
            left_boneyard |= _seat_that_left_boneyard(decisions.get(step.index))
            yield step, decisions.get(step.index), left_boneyard


def _turns(steps: Iterable[Step]) -> Iterator[list[Step]]:
    """The steps that one seat takes in a row, up to any draw."""
    turn = []
    for step in steps:
        turn.append(step)
        if not step.keeps_turn:
            yield turn
            turn = []
    if turn:
        yield turn


def _seat_that_left_boneyard(decision: Decision | None) -> set[int]:
    """The seat, if it missed an unlimited draw. That is on offer every turn, but is one fault."""
    if decision and decision.view.public.rules.free_draws == ANY and decision.is_missed_draw:
        return {decision.view.seat}
    return set()


def _luck_before(
    step: Step,
    subject: int,
    previous: ReviewedStep | None,
    samples: int,
    cancel: CancelToken | None,
) -> Luck:
    if not step.index:
        return luck_of_deal(step.state, subject, samples, cancel)
    if previous and previous.step.move is Action.DRAW:
        return luck_of_draw(previous.step.state, subject)
    return Luck()


def _chance_as_seen(
    step: Step,
    subject: int,
    decision: Decision | None,
    previous: ReviewedStep | None,
    samples: int,
    cancel: CancelToken | None,
) -> float:
    """The subject's chance here, consistent with its ratings of the decisions on either side."""
    state, mover, view = step.state, step.state.to_move, step.state.view(subject)
    if step.winner is not None:
        return float(step.winner == view.side)
    if mover is None:
        return true_chance(state, subject)  # The hands have been shown.
    own = decision if mover == subject else None
    if previous and step.index:
        earlier = previous.decision
        if earlier and earlier.view.seat == subject and isinstance(earlier.played, Play):
            return earlier.rating(earlier.played).chance
        # Counting on a boneyard that the subject goes on leaving would make a saw of the chart.
        leaving = subject in previous.left_boneyard and state.public.drawable
        if leaving and not (own and own.draw_set_aside):
            return previous.chance
    if own:
        return own.ratings[0].chance
    if hands_are_known(view):
        best = rate(state.view(mover), samples, cancel)[0]
        return best.chance if mover == subject else 1 - best.chance
    return seen_chance(view, samples=samples, seed=seed_of(view))
