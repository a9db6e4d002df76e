"""Find the positions of the lessons, and write them to resources/lessons/.

    python -m tools.find_lessons [--seed TEXT] [--seconds N] [--check] [LESSON ...]

A stored position stays while it passes today's search, since players' progress goes by position.
"""

import argparse
import itertools
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dominoes.model.coach.grading import SAMPLES, Decision, seed_of
from dominoes.model.coach.reason import Kind
from dominoes.model.jack import choose_move
from dominoes.model.jack.analysis import rate_moves
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.learn.lessons import FIRST_EXCEPTION, LESSONS, Lesson, Position
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.round import Round
from dominoes.model.rules import SCORING_STEP, RuleSet
from tools.lesson_recipes import RECIPES, Recipe, habits_that_find, options_in

USUAL, EXCEPTIONS = 4, 2  # No habit may find more answers than the maxim does.
CLEAR_LEAD = 0.04  # In the chance of winning the match.
_CLEAR_LEAD_IN_TEAMS = 0.1  # With three hidden hands, ratings move more when the weights do.
DEEP = 10 * SAMPLES
_GLANCE = SAMPLES // 12
_MOST_HELD, _MOST_LAID, _MOST_OPTIONS = 7, 19, 5  # More would bury the point.
_IN_DOUBT = (0.15, 0.95)  # The best move's chance of winning the match.
_HOPELESS = 0.03
_MOST_PAIRS = 5  # Of positions with only two moves.


class Found(NamedTuple):
    exercise: Exercise
    is_exception: bool


def played_on(state: Round) -> Iterator[Round]:
    yield state
    while state.to_move is not None:
        state = state.play(choose_move(Level.MEDIUM, state.view(state.to_move)))
        yield state


def choices_in(rules: RuleSet, chance: random.Random) -> Iterator[Round]:
    """From a round late in a close match, where a move matters more."""
    target, step = rules.usual_target, SCORING_STEP if rules.scores_in_play else 1
    scores = tuple(
        chance.randrange(target * 6 // 10, target * 85 // 100, step) for _ in rules.sides
    )
    deal = Deal.of(tuple(chance.sample(rules.tiles, len(rules.tiles))), rules)
    opener = None if rules.scores_in_play else chance.randrange(rules.seats)
    rounds = played_on(Round.start(rules, target, scores, deal, opener))
    return (state for state in rounds if state.to_move == LEARNER and state.public.turns)


def is_plain(view: SeatView) -> bool:
    tidy = 1 < len(view.hand) <= _MOST_HELD and len(view.public.table.laid) <= _MOST_LAID
    return tidy and 1 < len(options_in(view)) <= _MOST_OPTIONS and not hands_are_known(view)


def lead_after(state: Round, move: Move) -> int:
    """With the tiles as they really lie, and Medium in every seat."""
    *_, end = played_on(state.play(move))
    return 2 * end.points[0] - sum(end.points)


def rated(state: Round, maxims: Move, samples: int) -> Found:
    """Unlike the review's own, this search never stops early."""
    view = state.view(LEARNER)
    ratings = tuple(rate_moves(view, samples=samples, seed=seed_of(view)))
    best, runner_up, *_ = Decision(view, maxims, ratings, samples).options
    avoid = runner_up.move if best.move == maxims else maxims
    return Found(Exercise(state, Decision(view, avoid, ratings, samples)), best.move != maxims)


def is_clear(decision: Decision) -> bool:
    best, *others = decision.options
    least = _CLEAR_LEAD_IN_TEAMS if decision.view.public.rules.teams else CLEAR_LEAD
    leads = all(decision.cost_of(other.move) >= least for other in others)
    return leads and _IN_DOUBT[0] < best.chance < _IN_DOUBT[1]


def teaches(found: Found, recipe: Recipe) -> bool:
    """Whether the best move wins for the lesson's reason, and beats each other for a plain one."""
    exercise = found.exercise
    wanted = recipe.exceptions - recipe.kinds if found.is_exception else recipe.kinds
    for option in exercise.decision.options[1:]:
        reason = exercise.reason(option.move)
        is_main = option.move == exercise.decision.played
        if not (reason and reason.is_visible) or (is_main and reason.kind not in wanted):
            return False
        if reason.kind is Kind.AVOIDS_BLOCK and lead_after(exercise.state, option.move) >= 0:
            return False  # That a won block could be won by more is no lesson.
        if option.chance < _HOPELESS and reason.kind not in (Kind.AVOIDS_BLOCK, Kind.SAFER_REPLY):
            return False  # Such a reason would miss what is really wrong with the move.
    return True


def has_room(chosen: list[Found], view: SeatView, best: Move, is_exception: bool) -> bool:
    decisions = [each.exercise.decision for each in chosen]
    answers = [*((each.view, each.best) for each in decisions), (view, best)]
    habits = Counter(habit for answer in answers for habit in habits_that_find(*answer))
    pairs = sum(len(options_in(each)) == 2 for each, _ in answers)
    alike = sum(each.is_exception == is_exception for each in chosen)
    is_new = best is Action.DRAW or all(best != each.best for each in decisions)
    is_needed = is_new and alike < (EXCEPTIONS if is_exception else USUAL)
    return is_needed and max(habits.values(), default=0) <= USUAL and pairs <= _MOST_PAIRS


def tried(state: Round, recipe: Recipe, chosen: list[Found], efforts: list[int]) -> Found | None:
    """The cheapest tests come first."""
    view = state.view(LEARNER)
    maxims = recipe.maxims_move(view) if is_plain(view) and recipe.arises(view) else None
    if maxims is None:
        return None
    wanted = [move for move in options_in(view) if has_room(chosen, view, move, move != maxims)]
    leads = {move: lead_after(state, move) for move in options_in(view)} if wanted else {}
    # A wrong move is played out, so the hidden tiles must bear the answer out.
    wanted = [m for m in wanted if all(leads[m] > leads[other] for other in leads if other != m)]
    found = None
    for samples in efforts if wanted else ():
        found = rated(state, maxims, samples)
        decision = found.exercise.decision
        if not (decision.best in wanted and is_clear(decision) and teaches(found, recipe)):
            return None
    return found


def standing(lesson: Lesson) -> list[Found]:
    chosen: list[Found] = []
    for position in lesson.positions() if lesson.path.exists() else ():
        if found := tried(position.replayed().state, RECIPES[lesson.name], chosen, [DEEP]):
            chosen.append(found)
    return chosen


def fill(chosen: list[Found], lesson: Lesson, seed: str, seconds: float) -> None:
    recipe, chance = RECIPES[lesson.name], random.Random(f"{seed}/{lesson.name}")
    deadline = time.process_time() + seconds
    while len(chosen) < USUAL + EXCEPTIONS and time.process_time() < deadline:
        deals = [each.exercise.state.deal for each in chosen]
        states = (state for state in choices_in(recipe.rules, chance) if state.deal not in deals)
        trials = (tried(state, recipe, chosen, [_GLANCE, SAMPLES, DEEP]) for state in states)
        chosen.extend(itertools.islice(filter(None, trials), 1))


def difficulty(found: Found) -> float:
    decision = found.exercise.decision
    laid = len(decision.view.public.table.laid)
    return len(decision.options) + laid / 8 + len(decision.view.hand) / 4


def write(lesson: Lesson, chosen: list[Found]) -> None:
    """The easiest first. The exceptions come after two that follow the maxim, at no set place."""
    ranked = sorted(chosen, key=difficulty)
    ordered = [each for each in ranked if not each.is_exception]
    possible = range(FIRST_EXCEPTION, USUAL + EXCEPTIONS)
    places = sorted(random.Random(lesson.name).sample(possible, EXCEPTIONS))
    for place, each in zip(places, (each for each in ranked if each.is_exception), strict=False):
        ordered.insert(place, each)
    lines = [
        Position.of(exercise.state, exercise.decision)
        .model_copy(update={"is_exception": is_exception})
        .model_dump_json(exclude_defaults=True)
        for exercise, is_exception in ordered
    ]
    lesson.path.write_bytes(("[\n" + ",\n".join(lines) + "\n]\n").encode())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help=", ".join(LESSONS))
    parser.add_argument("--seed", default="lessons")
    parser.add_argument("--seconds", type=float, default=120, help="of processor time, a lesson")
    parser.add_argument("--check", action="store_true", help="only search the stored ones again")
    options = parser.parse_args()
    if unknown := set(options.lessons) - set(LESSONS):
        parser.error(f"no such lesson: {', '.join(sorted(unknown))}")
    complete = True
    for name in options.lessons or LESSONS:
        lesson, started = LESSONS[name], time.process_time()
        chosen = standing(lesson)
        kept = len(chosen)
        if not options.check:
            fill(chosen, lesson, options.seed, options.seconds)
            write(lesson, chosen)
        complete &= len(chosen) == USUAL + EXCEPTIONS
        spent, missing = time.process_time() - started, USUAL + EXCEPTIONS - len(chosen)
        print(f"{name}: {kept} stand, {missing} missing, {spent:.0f} s", flush=True)
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
