"""Find the positions of the lessons, and write them to resources/lessons/.

    python -m tools.find_lessons [--seed TEXT] [--seconds N] [--check] [LESSON ...]

A stored position stays while it passes today's search, since players' progress goes by position.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from dominoes.model.coach.grades import LEAST_LOSS, Grade
from dominoes.model.coach.grading import SAMPLES, Decision, effort_for, seed_of
from dominoes.model.coach.habits.counts import left_open
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import choose_move
from dominoes.model.jack.analysis import rate_moves
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.learn.exercise import LEARNER, StoredExercise
from dominoes.model.learn.lessons import COURSES, LESSONS, Lesson
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.round import Round
from dominoes.model.rules import SCORING_STEP, RuleSet, recommended, recommended_target

CLEAR_LEAD = LEAST_LOSS[Grade.MISTAKE]  # In the chance of winning the match.
DEEP = 4 * SAMPLES
_GLANCE = SAMPLES // 15
_IN_DOUBT = (0.15, 0.95)  # The best move's chance of winning the match.
# By how much the habit must prefer its move, so that it is the reason and no coincidence.
_MARGINS = {Topic.COUNTING: 2, Topic.HEAVY_TILES: 4, Topic.NEXT_PLAY: 2, Topic.SAFE_COUNT: 2}
_TWO_SIDED = (Topic.FREE_DRAWS, Topic.CLOSING)  # These habits also say when not to.


class Role(Enum):
    """What a position is for."""

    OPENING = auto()  # A small one, which the lesson's habit solves all by itself.
    PLAIN = auto()
    RESTRAINT = auto()  # The habit says not to draw, or not to close.
    EXCEPTION = auto()  # The habit of an earlier lesson overrules it.


class Size(NamedTuple):
    held: int
    laid: int
    moves: int


SMALL, TIDY = Size(held=5, laid=8, moves=3), Size(held=7, laid=14, moves=4)
_LATE = {Topic.CLOSING: 8, Topic.MARKER: 2}  # More tiles are laid before these can arise.


class Shortcut(Enum):
    """A way to guess, how many positions it may solve, and the lessons that cannot avoid it."""

    TOSS = 4, ()
    HEAVIEST = 3, (Topic.HEAVY_TILES, Topic.CLOSING)
    DOUBLE = 2, (Topic.DOUBLES, Topic.COVERED_DOUBLE)

    def __init__(self, most: int, fair_in: tuple[Topic, ...]) -> None:
        self.most, self.fair_in = most, fair_in


class Question(NamedTuple):
    answer: Move
    lures: list[Move]  # The wrong moves that the position is about.
    roles: set[Role]  # Those that it can take.


def plan_of(lesson: Lesson) -> list[Role]:
    """The roles of a lesson's positions, in order."""
    opening, plain = [Role.OPENING] * 2, Role.PLAIN
    if lesson.habit.topic in _TWO_SIDED:
        return [*opening, Role.RESTRAINT, plain, Role.RESTRAINT, plain]
    return [*opening, plain, plain, Role.EXCEPTION if lesson.has_exception else plain, plain]


def rules_of(lesson: Lesson) -> RuleSet:
    """A small table of the lesson's game, with free draws only in the lesson on them."""
    rules = recommended(lesson.game)
    if rules.has_markers:
        return rules.with_house({"players": 2, "set": 9})
    if rules.draws_by_choice and lesson.habit.topic is not Topic.FREE_DRAWS:
        return rules.with_house({"free_draws": 0})
    return rules


def options_in(view: SeatView) -> list[Move]:
    return list(dict.fromkeys(view.distinct_moves.values()))


def is_within(size: Size, view: SeatView, lesson: Lesson) -> bool:
    laid = len(view.public.table.laid) - _LATE.get(lesson.habit.topic, 0)
    laid -= 2 * view.public.rules.has_markers  # Mexican Train deals larger hands.
    is_small = 2 < len(view.hand) <= size.held and laid <= size.laid
    return is_small and 1 < len(options_in(view)) <= size.moves


def question_in(view: SeatView, lesson: Lesson) -> Question | None:
    """What the position asks of the lesson's pupil, by the habits alone. None if it is no use."""
    if not is_within(TIDY, view, lesson) or hands_are_known(view):
        return None
    habit, taught, options = lesson.habit, lesson.taught, options_in(view)
    if habit.topic is not Topic.CLOSING and any(view.public.after(p).is_closed for p in view.plays):
        return None  # Who would win the block is then the real question.
    answer, *as_good = taught.picks(view, options)
    if as_good or COURSES[lesson.game][-1].taught.picks(view, options) != (answer,):
        return None  # No later lesson, and so no hint, may say otherwise.
    wrong = [move for move in view.legal_moves if view.distinct_moves[move] != answer]
    deciders = {move: taught.decider(view, answer, move) for move in wrong}
    if None in deciders.values():
        return None  # Every miss needs its sentence.
    favoured = habit.best_of(view, options)
    if answer not in favoured:
        return Question(answer, list(favoured), {Role.EXCEPTION})
    before = taught.first(lesson.number - 1)
    decided, merits = [move for move in wrong if deciders[move] is habit], habit.merits(view)
    lures = [move for move in decided if not before.decider(view, answer, move)]
    if not lures:
        return None  # The earlier lessons would have been enough.
    if any(merits[answer] - merits[move] < _MARGINS.get(habit.topic, 1) for move in decided):
        return None
    if habit.topic in _TWO_SIDED and merits[answer] == 0:
        return Question(answer, lures, {Role.RESTRAINT})
    is_clean = favoured == (answer,) and is_within(SMALL, view, lesson)
    if habit.topic not in Shortcut.DOUBLE.fair_in:  # Or it would seem to be a lesson on doubles.
        is_clean = is_clean and Shortcut.DOUBLE not in shortcuts(view, answer)
    if habit.topic is Topic.COUNTING:
        is_clean = is_clean and _asks_no_sum(view)
    return Question(answer, lures, {Role.OPENING, Role.PLAIN} if is_clean else {Role.PLAIN})


def _asks_no_sum(view: SeatView) -> bool:
    """Whether every play keeps the same end open, and no draw or pass says more than the count."""
    left = [left_open(view, play) for play in view.plays]
    is_one_number = all(len(each) == 2 for each in left) and frozenset.intersection(*left)
    return bool(is_one_number) and not view.public.lacking(view.public.rules.seat_after(LEARNER))


def is_clear(decision: Decision, answer: Move) -> bool:
    """Whether the search agrees with the answer, and holds every other move to be a fault."""
    best, *others = decision.options
    leads = all(decision.cost_of(other.move) >= CLEAR_LEAD for other in others)
    return decision.is_right(answer) and leads and _IN_DOUBT[0] < best.chance < _IN_DOUBT[1]


def searched(view: SeatView, question: Question, samples: int) -> Decision:
    """Unlike the review's own, this search never stops early."""
    ratings = tuple(rate_moves(view, samples=effort_for(view, samples), seed=seed_of(view)))
    lure = next(rating.move for rating in ratings if rating.move in question.lures)
    return Decision(view, lure, ratings, samples)


def is_promising(view: SeatView, question: Question) -> bool:
    """Two short searches, which spare most of the deep ones."""
    decisions = (searched(view, question, samples) for samples in (_GLANCE, 5 * _GLANCE))
    return all(
        not each.loss_of(question.answer) and each.loss_of(each.options[1].move) >= CLEAR_LEAD
        for each in decisions
    )


def shortcuts(view: SeatView, answer: Move) -> list[Shortcut]:
    """The ways in which a player could hit on the answer without the lesson's habit."""
    tile = answer.tile if isinstance(answer, Play) else None
    found = {
        Shortcut.TOSS: len(options_in(view)) == 2,
        Shortcut.HEAVIEST: tile and tile.dots == max(play.tile.dots for play in view.plays),
        Shortcut.DOUBLE: tile and tile.is_double,
    }
    return [shortcut for shortcut in Shortcut if found[shortcut]]


def is_varied(lesson: Lesson, answers: list[tuple[SeatView, Move]]) -> bool:
    """Whether no tile is the answer twice, and no shortcut works too often."""
    tiles = [answer.tile for _, answer in answers if isinstance(answer, Play)]
    counts = Counter(shortcut for answer in answers for shortcut in shortcuts(*answer))
    return len(set(tiles)) == len(tiles) and all(
        count <= shortcut.most or lesson.habit.topic in shortcut.fair_in
        for shortcut, count in counts.items()
    )


class Draft:
    """A lesson's positions while they are being found: one place for each role of its plan."""

    def __init__(self, lesson: Lesson, taken: set[Deal]) -> None:
        self.lesson, self.plan = lesson, plan_of(lesson)
        self._taken = taken  # By any lesson, since a position solved in one would count in both.
        self.found: dict[int, tuple[Round, Decision]] = {}

    @property
    def missing(self) -> int:
        return len(self.plan) - len(self.found)

    def offer(self, state: Round, *, is_stored: bool = False) -> None:
        """Take the position if there is a place for it. The cheapest tests come first."""
        view = state.view(LEARNER)
        if state.deal in self._taken or not (question := question_in(view, self.lesson)):
            return
        places = (i for i, role in enumerate(self.plan) if role in question.roles)
        place = next((index for index in places if index not in self.found), None)
        answers = [(each.view, each.best) for _, each in self.found.values()]
        if place is None or not is_varied(self.lesson, [*answers, (view, question.answer)]):
            return
        if is_stored or is_promising(view, question):
            decision = searched(view, question, DEEP)
            if is_clear(decision, question.answer):
                self.found[place] = state, decision
                self._taken.add(state.deal)

    def write(self) -> None:
        """Of the positions with the same role, the smaller come first."""
        by_size = sorted(self.found, key=lambda place: _size_of(self.found[place][1].view))
        queues = {role: [p for p in by_size if self.plan[p] is role] for role in Role}
        lines = [
            StoredExercise.of(*self.found[queues[role].pop(0)]).model_dump_json(
                exclude_defaults=True
            )
            for role in self.plan
            if queues[role]
        ]
        self.lesson.path.write_bytes(("[\n" + ",\n".join(lines) + "\n]\n").encode())


def _size_of(view: SeatView) -> int:
    return len(view.public.table.laid) + 2 * len(view.hand) + 4 * len(options_in(view))


def choices_in(rules: RuleSet, chance: random.Random) -> Iterator[Round]:
    """The learner's turns as Medium plays a round late in a close match, where moves matter."""
    target, number, step = recommended_target(rules), 1, SCORING_STEP if rules.scores_in_play else 1
    low, high = target * 6 // 10, target * 85 // 100
    if rules.target_in_rounds:
        number, low, high = target, 30, 50
    scores = tuple(chance.randrange(low, high, step) for _ in rules.sides)
    tiles = rules.tiles_dealt(number)
    deal = Deal.of(tuple(chance.sample(sorted(tiles), len(tiles))), rules)
    is_free = not (rules.scores_in_play or rules.target_in_rounds)
    opener = chance.randrange(rules.seats) if is_free else None
    state = Round.start(rules, target, scores, deal, opener, number)
    latest = TIDY.laid + max(_LATE.values())
    while state.to_move is not None and len(state.public.table.laid) <= latest:
        if state.to_move == LEARNER and state.public.table.laid:
            yield state
        state = state.play(choose_move(Level.MEDIUM, state.view(state.to_move)))


def stored(lesson: Lesson) -> list[Round]:
    return [each.replayed().state for each in lesson.positions()] if lesson.path.exists() else []


def fill(drafts: list[Draft], seed: str, seconds: float) -> None:
    """Deal rounds for lessons that share their rules, until they are full or the time is up."""
    rules, deadline = rules_of(drafts[0].lesson), time.process_time() + seconds
    chance = random.Random(f"{seed}/{drafts[0].lesson.name}")
    while (drafts := [each for each in drafts if each.missing]) and time.process_time() < deadline:
        for state in choices_in(rules, chance):
            for draft in drafts:
                draft.offer(state)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help=", ".join(LESSONS))
    parser.add_argument("--seed", default="lessons")
    parser.add_argument("--seconds", type=float, default=300, help="of processor time, a game")
    parser.add_argument("--check", action="store_true", help="only search the stored ones again")
    options = parser.parse_args()
    if unknown := set(options.lessons) - set(LESSONS):
        parser.error(f"no such lesson: {', '.join(sorted(unknown))}")
    by_rules: dict[RuleSet, list[Draft]] = {}
    names = options.lessons or list(LESSONS)
    taken = {state.deal for name in LESSONS if name not in names for state in stored(LESSONS[name])}
    for name in names:
        by_rules.setdefault(rules_of(LESSONS[name]), []).append(Draft(LESSONS[name], taken))
    for drafts in by_rules.values():
        for draft in drafts:
            for state in stored(draft.lesson):
                draft.offer(state, is_stored=True)
        standing = [len(draft.found) for draft in drafts]
        if not options.check:
            fill(drafts, options.seed, options.seconds)
        for draft, stand in zip(drafts, standing, strict=True):
            if not options.check:
                draft.write()
            print(f"{draft.lesson.name}: {stand} stand, {draft.missing} missing", flush=True)
    return int(any(draft.missing for drafts in by_rules.values() for draft in drafts))


if __name__ == "__main__":
    sys.exit(main())
