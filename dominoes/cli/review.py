"""`dominoes review`: grade the decisions of seat 0."""

import argparse
import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

from dominoes.model.coach.grading import Decision, accuracy
from dominoes.model.coach.report import (
    EVEN,
    HABIT,
    Ledger,
    costliest,
    missed_draws,
    percent,
    signed_percent,
)
from dominoes.model.coach.review import Assessment, Step, assess, decide, decisions_of, steps_of
from dominoes.model.play.match import Match
from dominoes.model.play.moves import JACK, YOU
from dominoes.model.storage.errors import shown_path
from dominoes.model.storage.records import read_record

Item = TypeVar("Item")
_ROW = "{:>5} {:>5}  {:<7} {:>7}  {:<7} {:>6}  {}"
_ENDINGS = {YOU: "You won", JACK: "Jack won", None: "As it stands"}
_PLAIN = str.maketrans("−’", "-'")  # For terminals and pipes of any encoding.


def run(arguments: argparse.Namespace) -> int:
    match = read_record(arguments.file).match
    steps = steps_of(match)
    if arguments.json:
        yours = [step for step in steps if step.decider == YOU]
        decided = ((step, decide(step)) for step in _with_progress(yours, len(yours)))
        print(json.dumps({"decisions": [_entry(step, made) for step, made in decided if made]}))
    else:
        assessments = list(_with_progress(assess(steps), len(steps)))
        print("\n".join(_report(arguments.file, match, assessments)).translate(_PLAIN))
    return 0


def _with_progress(items: Iterable[Item], total: int) -> Iterable[Item]:
    columns, rows = shutil.get_terminal_size()  # Alone, tqdm hides on a terminal with no size.
    return tqdm(
        items, total=total, unit="move", disable=None, leave=False, ncols=columns - 1, nrows=rows
    )


def _entry(step: Step, decision: Decision) -> dict[str, object]:
    return {
        "round": step.round_number,
        "index": step.index,
        "played": str(decision.played),
        "best": str(decision.best),
        "loss": round(decision.loss, 6),
        "grade": decision.grade,
    }


def _report(file: str, match: Match, assessments: Sequence[Assessment]) -> Iterator[str]:
    yours, jacks = match.scores
    yield f"{shown_path(file)}: {match.rules.label} to {match.target}, you {yours}, Jack {jacks}"
    if worst := costliest(assessments):
        yield "\nCostliest moves"
        for place in worst:
            yield from _fault(assessments[place])
    missed = [missed_draws(assessments, seat) for seat in (YOU, JACK)]
    if missed[YOU] >= HABIT:
        yield "\nTiles played when drawing by choice was better: you {}, Jack {}.".format(*missed)
        yield "Each hands the chance back to the other side, so the totals below can pass 100%."
    if decisions_of(assessments, YOU):
        yield "\n" + _ROW.format("Round", "Move", "Played", "To win", "Best", "Loss", "Grade")
        yield from _rows(assessments)
    else:
        yield "\nNone of your moves had an alternative."
    ledger = Ledger.of(assessments)
    yield "\nLuck and skill, as your chance of winning"
    yield f"  {'Even start':<24}{percent(EVEN):>8}"
    for label, change in ledger.parts:
        yield f"  {label!s:<24}{signed_percent(change):>8}"
    yield f"  {_ENDINGS[match.winner]:<24}{percent(ledger.end):>8}"
    shares = (accuracy(decisions_of(assessments, seat)) for seat in (YOU, JACK))
    shown = ("had no choice" if share is None else f"{share:.0%}" for share in shares)
    yield "\nAccuracy: you {}, Jack {}".format(*shown)


def _fault(assessment: Assessment) -> Iterator[str]:
    step, decision = assessment.step, assessment.decision
    assert decision and assessment.reason
    place = f"Round {step.round_number}, move {step.index + 1}"
    yield f"  {place}: {decision.played} gave away {percent(decision.loss)}."
    yield f"    Better: {decision.best}. {assessment.reason.phrase}"


def _rows(assessments: Sequence[Assessment]) -> Iterator[str]:
    for assessment in assessments:
        step, decision = assessment.step, assessment.decision
        if decision and step.decider == YOU:
            yield _ROW.format(
                step.round_number,
                step.index + 1,
                str(decision.played),
                percent(decision.rating(decision.played).chance),
                str(decision.best),
                percent(decision.loss),
                decision.grade.label,
            )
