"""Find the positions of the lessons, and write them to resources/lessons/.

    python -m tools.find_lessons [--seed TEXT] [--check] [TOPIC ...]

Hard plays Hard, and each choice of seat 0 goes through ever longer searches of what that seat sees.
"""

import argparse
import itertools
import sys
import time
from collections import Counter
from collections.abc import Iterator

from dominoes.model.coach.grading import SAMPLES, Decision, rate
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import choose_move, kernel_is_compiled
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.learn.lessons import lesson_path, positions_of, teaches
from dominoes.model.learn.schema import StoredExercise
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.round import Round
from dominoes.model.rules import DRAW, FIVES, PARTNERS, RuleSet

POSITIONS = 5
_POOL = 15
_GLANCE, _DEEP = SAMPLES // 15, 20 * SAMPLES
_ROUNDS = 3  # Later in a match, the score decides more than the lesson's idea does.
_MOST_OPTIONS = 6
_MOST_MATCHES = 5000
_IN_DOUBT = (0.2, 0.85)  # The best move's chance of winning the match.
_THREE_DRAWS = FIVES.with_house({"free_draws": 3})
_GAMES = {Topic.FIVES_COUNT: _THREE_DRAWS, Topic.FREE_DRAWS: _THREE_DRAWS, Topic.PARTNER: PARTNERS}


def choices_in(rules: RuleSet, seed: str) -> Iterator[Round]:
    match = Match.start(rules, rules.usual_target, Dealer(seed))
    while match.winner is None and len(match.rounds) <= _ROUNDS:
        state = match.round
        if state.to_move is None:
            match = match.next_round()
            continue
        view = state.view(state.to_move)
        options = len(set(view.distinct_moves.values()))
        if view.seat == LEARNER and state.public.turns and 1 < options <= _MOST_OPTIONS:
            yield state
        match = match.play(choose_move(Level.HARD, view))


def rated(state: Round, samples: int) -> Exercise:
    view = state.view(LEARNER)
    ratings = rate(view, samples)
    runner_up = Decision(view, ratings[0].move, ratings, samples).options[1].move
    return Exercise(state, Decision(view, runner_up, ratings, samples))


def suits(exercise: Exercise, topic: Topic) -> bool:
    least, most = _IN_DOUBT
    return least < exercise.decision.ratings[0].chance < most and teaches(exercise, topic)


def candidates(topic: Topic, seed: str) -> Iterator[Exercise]:
    """Positions that suit the lesson under the review's own search, one from a match at most."""
    for number in range(_MOST_MATCHES):
        for state in choices_in(_GAMES.get(topic, DRAW), f"{seed}/{topic}/{number}"):
            if suits(rated(state, _GLANCE), topic) and suits(found := rated(state, SAMPLES), topic):
                yield found
                break


def difficulty(exercise: Exercise) -> float:
    """More to choose from, a smaller lead, and an answer that the rules of thumb miss."""
    decision = exercise.decision
    thumbs = (choose_move(level, decision.view) for level in (Level.MEDIUM, Level.HARD))
    missed = sum(not decision.is_right(move) for move in thumbs)
    return len(decision.options) + missed - 10 * min(decision.loss, 0.1)


def find(topic: Topic, seed: str) -> list[Exercise]:
    """From the pool, the easiest, the hardest and some between, as varied in kind as may be."""
    pool = sorted(itertools.islice(candidates(topic, seed), _POOL), key=difficulty)
    ranks = list(range(len(pool)))
    kept: list[Exercise] = []
    kinds = [reason.kind for each in pool if (reason := each.reason(each.decision.best))]
    used: Counter[object] = Counter()
    while ranks and len(kept) < POSITIONS:
        wanted = len(kept) * (len(pool) - 1) / (POSITIONS - 1)
        rank = min(ranks, key=lambda rank: abs(rank - wanted) + used[kinds[rank]])
        ranks.remove(rank)
        if suits(deep := rated(pool[rank].state, _DEEP), topic):
            kept.append(deep)
            used[kinds[rank]] += 1
    return sorted(kept, key=difficulty)


def write(topic: Topic, exercises: list[Exercise]) -> None:
    lines = [StoredExercise.of(each.state, each.decision).model_dump_json() for each in exercises]
    lesson_path(topic).write_bytes(("[\n" + ",\n".join(lines) + "\n]\n").encode())


def still_holds(stored: StoredExercise, topic: Topic) -> bool:
    before = stored.replayed()
    now = rated(before.state, _DEEP)
    return teaches(now, topic) and now.decision.is_right(before.decision.best)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("topics", nargs="*", type=Topic, metavar="TOPIC", help=", ".join(Topic))
    parser.add_argument("--seed", default="lessons")
    parser.add_argument("--check", action="store_true", help="search the stored positions again")
    options = parser.parse_args()
    if not kernel_is_compiled():
        parser.error("this needs the compiled search")
    complete = True
    for topic in options.topics or Topic:
        started = time.process_time()
        if options.check:
            good = sum(still_holds(stored, topic) for stored in positions_of(topic))
        else:
            found = find(topic, options.seed)
            if (good := len(found)) == POSITIONS:
                write(topic, found)
        complete &= good == POSITIONS
        print(f"{topic}: {good} of {POSITIONS}, {time.process_time() - started:.0f} s", flush=True)
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
