"""Measure whether the coach is right. docs/coach.md gives the commands and their results."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise
from statistics import fmean, median, stdev

from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import SAMPLES, Decision, effort_for, judge, seed_of
from dominoes.model.coach.report import Ledger
from dominoes.model.coach.review import assess, steps_of
from dominoes.model.jack import Effort, choose_move
from dominoes.model.jack.analysis import rate_moves
from dominoes.model.jack.search import distinct_moves
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import YOU
from dominoes.model.rules import RULE_SETS, RuleSet

Z = 1.96
QUICK = 100  # Samples a decision, where thousands of positions must be rated.
HASTY_EXPERT = Effort(samples=8)  # To play thousands of matches.


def play(rules: RuleSet, seed: str, levels: Sequence[Level]) -> Match:
    match = Match.start(rules, rules.usual_target, Dealer(seed))
    while match.winner is None:
        mover = match.round.to_move
        if mover is None:
            match = match.next_round()
            continue
        view = match.round.view(mover)
        match = match.play(
            choose_move(levels[mover], view, seed=seed_of(view), effort=HASTY_EXPERT)
        )
    return match


def with_margin(values: Sequence[float], places: int = 2) -> str:
    margin = Z * stdev(values) / len(values) ** 0.5
    return f"{100 * fmean(values):.{places}f}% ± {100 * margin:.{places}f}"


def wilson(hits: int, trials: int) -> str:
    centre, whole = hits + Z * Z / 2, trials + Z * Z
    spread = Z * (hits * (trials - hits) / trials + Z * Z / 4) ** 0.5
    return (
        f"{hits} of {trials} ({(centre - spread) / whole:.1%} to {(centre + spread) / whole:.1%})"
    )


def choices(rules: RuleSet, name: str) -> Iterator[SeatView]:
    """One real choice from each of endless matches between Easy, Medium and Hard."""
    dice = random.Random(name)
    for number in count():
        levels = dice.choices((Level.EASY, Level.MEDIUM, Level.HARD), k=2)
        steps = steps_of(play(rules, f"{name}-{number}", levels))
        dice.shuffle(steps)
        views = (step.state.view(step.decider) for step in steps if step.decider is not None)
        yield from islice((v for v in views if len(set(distinct_moves(v).values())) > 1), 1)


def measure_levels(rules: RuleSet, size: int) -> None:
    """Every level answers the same positions. Expert's samples are not the coach's."""
    losses = defaultdict(list)
    for view in islice(choices(rules, "coach-levels"), size):
        decision = judge(view, view.legal_moves[0])
        for level in Level:
            move = choose_move(level, view, seed=seed_of(view) + 1, effort=Effort(samples=SAMPLES))
            losses[level].append(decision.loss_of(move))
    for level in Level:
        print(f"{level:<7} mean loss {with_margin(losses[level])}")
    for lower, higher in pairwise(Level):
        gaps = [one - other for one, other in zip(losses[lower], losses[higher], strict=True)]
        print(f"{lower} less {higher}: {with_margin(gaps)}")


def faults(rules: RuleSet) -> Iterator[Decision]:
    dice = random.Random(0)
    for view in choices(rules, "coach-faults"):
        level = dice.choice((Level.EASY, Level.MEDIUM, Level.HARD))
        decision = judge(view, choose_move(level, view, seed=seed_of(view) + 1))
        if decision.grade.is_fault:
            yield decision


def measure_faults(rules: RuleSet, size: int) -> None:
    """In an endgame nothing is sampled, so the second opinion is a search twenty times as long."""
    upheld = defaultdict(list)
    for decision in islice(faults(rules), size):
        view = decision.view
        ratings = rate_moves(view, samples=20 * effort_for(view, SAMPLES), seed=seed_of(view) + 1)
        chances = {rating.move: rating.chance for rating in ratings}
        upheld[decision.grade].append(chances[decision.best] > chances[decision.played])
    for grade in Grade:
        if upheld[grade]:
            print(f"{grade:<10} still worse: {sum(upheld[grade])} of {len(upheld[grade])}")
    print(f"all faults still worse: {wilson(sum(map(sum, upheld.values())), size)}")


def measure_calibration(rules: RuleSet, size: int, level: Level, every: int) -> None:
    """The chart's figure, at positions picked at random."""
    dice = random.Random(0)
    tenths = defaultdict(list)
    for number in range(size):
        match = play(rules, f"coach-calibration-{number}", (level, level))
        steps = steps_of(match)
        # Each position has the same chance of being picked, so long matches count in full.
        picked = dice.sample(
            range(1, len(steps) - 1), k=(len(steps) + dice.randrange(every)) // every
        )
        for place in picked:
            *_, assessment = assess(steps[place - 1 : place + 1], QUICK)
            chance = assessment.chance
            tenths[round(10 * chance)].append((number, chance, match.winner == YOU))
    for tenth, seen in sorted(tenths.items()):
        rated, won = fmean(row[1] for row in seen), fmean(row[2] for row in seen)
        by_match = defaultdict(float)  # Positions of one match share its result.
        for number, _, result in seen:
            by_match[number] += result - won
        margin = Z * sum(off * off for off in by_match.values()) ** 0.5 / len(seen)
        print(
            f"{10 * tenth:>3}%: {len(seen)} rated {rated:.1%}, won {won:.1%} ± {100 * margin:.1f}"
        )


def measure_luck(rules: RuleSet, size: int) -> None:
    """Between unequal players: between equals any measure of luck would average zero."""
    matches = (play(rules, f"coach-luck-{n}", (Level.HARD, Level.MEDIUM)) for n in range(size))
    ledgers = [Ledger.of(list(assess(steps_of(match), QUICK))) for match in matches]
    for part in ("your_tiles", "jacks_tiles", "luck", "skill", "remainder", "end"):
        print(f"{part:<14}{with_margin([getattr(ledger, part) for ledger in ledgers], 1)}")


def measure_time(rules: RuleSet, size: int) -> None:
    seconds = []
    for number in range(size):
        match = play(rules, f"coach-time-{number}", (Level.MEDIUM, Level.MEDIUM))
        started = time.process_time()
        list(assess(steps_of(match)))
        seconds.append(time.process_time() - started)
    print(f"processor seconds a match: median {median(seconds):.1f}, most {max(seconds):.1f}")


def main() -> None:
    measures = {
        "levels": measure_levels,
        "faults": measure_faults,
        "calibration": lambda rules, size: measure_calibration(
            rules, size, arguments.level, arguments.every
        ),
        "luck": measure_luck,
        "time": measure_time,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("size", type=int, help="how many positions, faults or matches")
    parser.add_argument("--level", type=Level, default=Level.EXPERT, help="the equals who play")
    parser.add_argument("--every", type=int, default=40, help="rate one position in this many")
    arguments = parser.parse_args()
    measures[arguments.measure](RULE_SETS[arguments.rules], arguments.size)
    print(f"({time.process_time():.0f} processor seconds)")


if __name__ == "__main__":
    main()
