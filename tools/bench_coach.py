"""Measure how many hints and faults a habit explains, or print some to be read.

The positions are seat 0's, from matches that Easy and Medium play in turn against Medium and Hard.
"""

import argparse
import itertools
import random
import time
from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QApplication

from dominoes.app.language import use_language
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import translated
from dominoes.model.coach.explain import why_best, why_better
from dominoes.model.coach.grading import Decision, judge
from dominoes.model.coach.hints import hint_from, offers_choice
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import against
from dominoes.model.rules import RULE_SETS, RuleSet, parse_house_rules
from tools.intervals import wilson


def decisions(rules: RuleSet, seed: str, one_in: int) -> Iterator[Decision]:
    dice = random.Random(seed)
    for number in itertools.count():
        own = (Level.EASY, Level.MEDIUM)[number % 2]
        others = (Level.MEDIUM, Level.HARD)[number // 2 % 2]
        match = Match.start(rules, rules.usual_target, Dealer(f"{seed}-{number}"))
        while match.winner is None:
            mover = match.round.to_move
            if mover is None:
                match = match.next_round()
                continue
            view = match.round.view(mover)
            move = choose_move(others if mover else own, view, seed=number)
            is_choice = not mover and offers_choice(view)
            if is_choice and not dice.randrange(one_in):
                yield judge(view, move)
            match = match.play(move)


def measure_reasons(judged: Sequence[Decision]) -> None:
    hints = [hint_from(decision).reason for decision in judged]
    clear = list(itertools.compress(hints, (each.tests_skill for each in judged)))
    faults = [why_better(each, each.played) for each in judged if each.grade.is_fault]
    for name, reasons in (("hints", hints), ("hints that matter", clear), ("faults", faults)):
        by_habit = sum(reason.topic is not None for reason in reasons)
        unexplained = sum(not reason.explains for reason in reasons)
        print(f"{name}: by a habit {wilson(by_habit, len(reasons))}", end="; ")
        print(f"unexplained {wilson(unexplained, len(reasons))}")


def print_sample(judged: Sequence[Decision]) -> None:
    """A fault is shown as a review words it, and any other position as a hint."""
    for decision in judged:
        view, public = decision.view, decision.view.public
        names = seat_names(against(Level.MEDIUM, public.rules.seats))

        def worded(phrase: Phrase, names: Sequence[str] = names) -> str:
            return translated(phrase.naming(names.__getitem__))

        print("\nmoves:", ", ".join(f"{turn.seat}: {turn.move}" for turn in public.turns))
        print(
            "ends:", *(f"{end}{number}" for end, number in public.table.open_ends.items()), end=""
        )
        print(" | hand:", *view.hand, "| tiles held:", *public.hand_sizes)
        reason: Reason | None = why_best(decision) if decision.grade.is_fault else None
        if reason:
            print(f"review, {decision.best} over {decision.played}:", worded(reason.phrase))
        else:
            found = hint_from(decision)
            reason = found.reason
            print("hint:", worded(found.phrase))
        print("lit:", *sorted(reason.tiles))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("reasons", "sample"))
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("size", type=int, help="how many positions")
    parser.add_argument("--house", action="append", default=[], metavar="RULE=VALUE")
    parser.add_argument("--seed", default="coach")
    parser.add_argument("--every", type=int, default=3, help="take one choice in this many")
    parser.add_argument("--language", default="en", help="of the sample")
    arguments = parser.parse_args()
    rules = RULE_SETS[arguments.rules].with_house(parse_house_rules(arguments.house))
    found = decisions(rules, arguments.seed, arguments.every)
    judged = list(itertools.islice(found, arguments.size))
    if arguments.measure == "reasons":
        measure_reasons(judged)
        print(f"({time.process_time():.0f} processor seconds)")
    else:
        _application = QApplication(["bench_coach", "-platform", "offscreen"])
        use_language(arguments.language)
        print_sample(judged)


if __name__ == "__main__":
    main()
