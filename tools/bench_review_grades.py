"""Measure whether reviews are right: their levels, luck, faults and chances."""

import argparse
import random
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median, stdev

from dominoes.model.coach.grading import SAMPLES, effort_for, narrowed, seed_of
from dominoes.model.coach.luck import Luck
from dominoes.model.coach.review import ReviewedStep, review_steps, steps_of
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.coach.verdict import Verdict
from dominoes.model.jack import Effort, choose_move
from dominoes.model.jack.analysis import rate_moves
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.rules import RULE_SETS, RuleSet, parse_house_rules
from tools.intervals import Z, wilson

SUBJECT = 0
TOGETHER = 20  # The matches from which a level is named.
RESAMPLES = 2000
SECOND_OPINIONS = 20
TRAIN_ROUNDS = 4
QUICK = 100  # Samples a decision, where thousands of positions must be rated.
HASTY_EXPERT, CAREFUL_EXPERT = Effort(samples=8), Effort(samples=100)
TRAIN_EXPERT = Effort(samples=1000)


def play(rules: RuleSet, seed: str, levels: Sequence[Level], effort: Effort) -> Match:
    match = Match.start(
        rules, TRAIN_ROUNDS if rules.target_in_rounds else rules.usual_target, Dealer(seed)
    )
    while match.winner is None:
        mover = match.round.to_move
        if mover is None:
            match = match.next_round()
            continue
        view = match.round.view(mover)
        # Expert's samples are not the coach's.
        move = choose_move(levels[mover], view, seed=seed_of(view) + 1, effort=effort)
        match = match.play(move)
    return match


def with_margin(values: Sequence[float]) -> str:
    return f"{fmean(values):+.1%} ± {100 * Z * stdev(values) / len(values) ** 0.5:.1f}"


@dataclass(frozen=True)
class Reviewed:
    level: Level  # The subject's.
    reviewed_steps: list[ReviewedStep]
    verdict: Verdict
    seconds: float
    seconds_to_first: float

    @classmethod
    def of(cls, level: Level, match: Match) -> "Reviewed":
        started, first, reviewed_steps = time.process_time(), 0.0, []
        for reviewed_step in review_steps(steps_of(match), SUBJECT):
            reviewed_steps.append(reviewed_step)
            if not first and reviewed_step.step.decider == SUBJECT:
                first = time.process_time() - started
        verdict = Verdict.of(reviewed_steps)
        return cls(level, reviewed_steps, verdict, time.process_time() - started, first)


def measure_reviews(rules: RuleSet, size: int, seed: str, levels: Sequence[Level]) -> None:
    """Each level plays so many matches, against Medium and Hard in turn."""
    pool, effort = [], TRAIN_EXPERT if rules.lowest_wins else CAREFUL_EXPERT
    for level in levels:
        for number in range(size):
            others = [(Level.MEDIUM, Level.HARD)[number % 2]] * (rules.seats - 1)
            match = play(rules, f"{seed}-{level}-{number}", [level, *others], effort)
            pool.append(Reviewed.of(level, match))
    for report in (report_time, report_levels, report_luck, report_faults):
        report(pool)


def report_time(pool: Sequence[Reviewed]) -> None:
    seconds = [each.seconds for each in pool]
    first = max(each.seconds_to_first for each in pool)
    print(f"processor seconds a review: median {median(seconds):.1f}, most {max(seconds):.1f}")
    print(f"to the first verdict: most {first:.2f}")


def report_levels(pool: Sequence[Reviewed]) -> None:
    dice = random.Random(0)
    for level in dict.fromkeys(each.level for each in pool):
        cards = [each.verdict.scorecard for each in pool if each.level is level]
        sets = (Scorecard.total(dice.choices(cards, k=TOGETHER)) for _ in range(RESAMPLES))
        right = fmean(card.level is level for card in sets)
        alone = Counter(str(card.level) for card in cards)
        print(f"{level:<7} named from {TOGETHER} matches {right:.1%},", end="")
        print(f" from one {dict(alone)}")
    total = Scorecard.total(each.verdict.scorecard for each in pool)
    means = (f"{level} {loss / total.decisions:.2%}" for level, loss in total.level_losses.items())
    print(f"mean loss on the same {total.decisions} positions:", ", ".join(means))


def report_luck(pool: Sequence[Reviewed]) -> None:
    lucks = [Luck.sum(reviewed_step.luck for reviewed_step in each.reviewed_steps) for each in pool]
    fifths = Counter(min(int(5 * (luck.rank or 0)), 4) for luck in lucks)
    print(f"mean luck {with_margin([luck.gain for luck in lucks])}")
    print("matches by fifth of its rank:", [fifths[fifth] for fifth in range(5)])


def report_faults(pool: Sequence[Reviewed]) -> None:
    """In an endgame nothing is sampled, so the second opinion is a search twenty times as long."""
    decisions = (a.decision for each in pool for a in each.reviewed_steps)
    faults = [d for d in decisions if d and d.grade.is_fault]
    upheld = []
    for fault in random.Random(0).sample(faults, min(SECOND_OPINIONS, len(faults))):
        view = narrowed(fault.view, (fault.best, fault.played))
        ratings = rate_moves(view, samples=20 * effort_for(view, SAMPLES), seed=seed_of(view) + 2)
        chances = {rating.move: rating.chance for rating in ratings}
        upheld.append(chances[fault.best] > chances[fault.played])
    print(f"faults still worse under a larger search: {wilson(sum(upheld), len(upheld))}")


def measure_calibration(rules: RuleSet, size: int, seed: str, every: int) -> None:
    """The chart's figure, at positions picked at random from matches between Experts."""
    dice = random.Random(0)
    tenths = defaultdict(list)
    for number in range(size):
        match = play(rules, f"{seed}-{number}", [Level.EXPERT] * rules.seats, HASTY_EXPERT)
        steps = steps_of(match)
        # Each position has the same chance of being picked, so long matches count in full.
        picks = (len(steps) + dice.randrange(every)) // every
        for place in dice.sample(range(1, len(steps) - 1), k=picks):
            *_, reviewed_step = review_steps(steps[place - 1 : place + 1], SUBJECT, samples=QUICK)
            chance = reviewed_step.chance
            tenths[min(int(10 * chance), 9)].append((number, chance, match.winner == SUBJECT))
    for tenth, seen in sorted(tenths.items()):
        rated, won = fmean(row[1] for row in seen), fmean(row[2] for row in seen)
        by_match: dict[int, float] = defaultdict(float)  # Positions of one match share its result.
        for number, _, result in seen:
            by_match[number] += result - won
        margin = Z * sum(off * off for off in by_match.values()) ** 0.5 / len(seen)
        print(
            f"{10 * tenth:>3}%: {len(seen)} rated {rated:.1%}, won {won:.1%} ± {100 * margin:.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("reviews", "calibration"))
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("size", type=int, help="how many matches: for reviews, of each level")
    parser.add_argument("--house", action="append", default=[], metavar="RULE=VALUE")
    parser.add_argument("--level", type=Level, action="append", help="review only this level")
    parser.add_argument("--seed", default="coach")
    parser.add_argument("--every", type=int, default=40, help="rate one position in this many")
    arguments = parser.parse_args()
    rules = RULE_SETS[arguments.rules].with_house(parse_house_rules(arguments.house))
    if arguments.measure == "reviews":
        measure_reviews(rules, arguments.size, arguments.seed, arguments.level or list(Level))
    else:
        measure_calibration(rules, arguments.size, arguments.seed, arguments.every)
    print(f"({time.process_time():.0f} processor seconds)")


if __name__ == "__main__":
    main()
