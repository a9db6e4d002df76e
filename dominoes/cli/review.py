"""`dominoes review`: grade the decisions of seat 0."""

import argparse
import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

from dominoes.cli.main import house_in_brackets
from dominoes.model.coach.account import Account
from dominoes.model.coach.grades import PLACES
from dominoes.model.coach.grading import Decision, judge
from dominoes.model.coach.hints import why_best
from dominoes.model.coach.report import costliest
from dominoes.model.coach.review import Assessment, Judged, assess, judge_seat, steps_of
from dominoes.model.coach.verdict import Verdict
from dominoes.model.play.match import Match
from dominoes.model.storage.errors import shown_path
from dominoes.model.storage.records import read_record

Item = TypeVar("Item")
_SUBJECT = 0
_ROW = "{:>5} {:>5}  {:<7} {:>7}  {:<7} {:>6}  {}"
_PLAIN = str.maketrans("−’", "-'")  # For terminals and pipes of any encoding.


def run(arguments: argparse.Namespace) -> int:
    match = read_record(arguments.file).match
    steps = _with_progress(steps_of(match))
    if arguments.json:
        judged = judge_seat(steps, _SUBJECT)
        print(json.dumps({"decisions": [_entry(e, e.decision) for e in judged if e.decision]}))
    else:
        assessments = list(assess(steps, _SUBJECT))
        print("\n".join(_report(arguments.file, match, assessments)).translate(_PLAIN))
    return 0


def _with_progress(items: Sequence[Item]) -> Iterable[Item]:
    columns, rows = shutil.get_terminal_size()  # Alone, tqdm hides on a terminal with no size.
    return tqdm(items, unit="move", disable=None, leave=False, ncols=columns - 1, nrows=rows)


def _entry(judged: Judged, charged: Decision) -> dict[str, object]:
    """`best`, `loss` and `grade` are against every legal move, even a draw that is set aside."""
    decision, reason = charged, judged.reason
    if charged.draw_set_aside:
        decision = judge(charged.view, charged.played)
        reason = why_best(decision)
    entry: dict[str, object] = {
        "round": judged.step.round_number,
        "index": judged.step.index,
        "played": str(decision.played),
        "best": str(decision.best),
        "loss": round(decision.loss, 6),
        "grade": decision.grade,
        "reason": str(reason.phrase) if reason else None,
        "topic": reason.topic if reason else None,
        "cost": round(charged.cost, 6),
    }
    if charged.draw_set_aside:
        entry["among_tiles"] = {
            "best": str(charged.best),
            "grade": charged.grade,
            "reason": str(judged.reason.phrase) if judged.reason else None,
        }
    return entry


def _percent(chance: float) -> str:
    return f"{chance:.1%}"


def _report(file: str, match: Match, assessments: Sequence[Assessment]) -> Iterator[str]:
    own, other = match.scores
    game = f"{match.rules.label}{house_in_brackets(match.rules)}"
    ending = {None: "it stands at", 0: "you won", 1: "you lost"}[match.winner]
    yield f"{shown_path(file)}: {game} to {match.target}, {ending} {own}-{other}"
    verdict = Verdict.of(assessments)
    yield f"\n{verdict.skill}\n{verdict.luck}"
    yield f"To gain most: {verdict.habit}" if verdict.scorecard.habit else str(verdict.habit)
    if worst := costliest(assessments):
        yield "\nCostliest moves"
        for place in worst:
            yield from _fault(assessments[place])
    if rows := list(_rows(assessments)):
        yield "\n" + _ROW.format("Round", "Move", "Played", "To win", "Best", "Cost", "Grade")
        yield from rows
    else:
        yield "\nNone of your moves had an alternative."
    if any(a.decision.draw_set_aside for a in assessments if a.decision and _is_own(a)):
        yield "Leaving the boneyard counts once a round. Later tiles are judged among tiles."
    yield "\nThe full account, in chances of winning the match"
    yield from (f"  {line.phrase}" for line in Account.of(assessments).lines(_percent))


def _is_own(assessment: Assessment) -> bool:
    return assessment.step.decider == _SUBJECT


def _fault(assessment: Assessment) -> Iterator[str]:
    step, decision, reason = assessment.step, assessment.decision, assessment.reason
    assert decision
    place = f"Round {step.round_number}, move {step.index + 1}"
    yield f"  {place}: {decision.played} gave away {_percent(decision.cost)}."
    yield f"    Better: {decision.best}. {reason.phrase if reason else ''}".rstrip()
    if reason and reason.working:
        yield f"    {reason.working}"


def _rows(assessments: Sequence[Assessment]) -> Iterator[str]:
    for assessment in filter(_is_own, assessments):
        if decision := assessment.decision:
            yield _ROW.format(
                assessment.step.round_number,
                assessment.step.index + 1,
                str(decision.played),
                _percent(decision.rating(decision.played).chance),
                str(decision.best),
                _percent(decision.cost) if round(decision.cost, PLACES) else "",
                decision.grade.label,
            )
