"""Measures what each habit adds: the matches that tools/pupil.py wins with the first 0, 1, 2…

python -m tools.bench_habits draw hard 1000
"""

import argparse

from dominoes.cli.arena import interval, play_match
from dominoes.cli.main import add_house_option, rules_from
from dominoes.cli.players import LevelPlayer
from dominoes.model.coach.families import course_of
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.rules import RuleSet
from tools.pupil import pupil_move


class Pupil(LevelPlayer):
    """The pupil in this process, which is several times faster than the engine protocol."""

    def __init__(self, habits: int) -> None:
        self._habits = habits

    def move(self, view: SeatView, seed: int) -> Move:
        return pupil_move(view, self._habits)


def wins_on(deals: str, rules: RuleSet, target: int, habits: int, level: Level) -> int:
    """How many matches the pupil wins on those deals, holding each side in turn."""
    wins = 0
    for own in rules.sides:
        sides = [Pupil(habits) if side == own else LevelPlayer(level, None) for side in rules.sides]
        *_, finished = play_match(rules, target, Dealer(deals), sides, 0)
        wins += finished.winner == own
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("level", type=Level)
    parser.add_argument("matches", type=int)
    add_house_option(parser)
    parser.add_argument("--target", type=int)
    parser.add_argument("--seed", default="figures")
    parser.add_argument("--habits", type=int, nargs="+", metavar="N", help="only these rows")
    arguments = parser.parse_args()
    rules = rules_from(arguments)
    target, sides = arguments.target or rules.usual_target, len(rules.sides)
    seeds = [f"{arguments.seed}-{each + 1}" for each in range(arguments.matches // sides)]
    names = ["No habit", *(habit.name for habit in course_of(rules).habits)]
    for habits in arguments.habits or range(len(names)):
        wins = [wins_on(deals, rules, target, habits, arguments.level) for deals in seeds]
        (low, high), matches = interval(wins, sides), sides * len(seeds)
        share = f"{sum(wins) / matches:.1%} ({100 * low:.1f}–{100 * high:.1f})"
        print(f"{habits} {names[habits]}: {share} of {matches:,}", flush=True)


if __name__ == "__main__":
    main()
