"""`dominoes review`: grade the decisions of the record's owner, who is seat 0 unless it says."""

import argparse
import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

from dominoes.cli.main import house_in_brackets
from dominoes.model.coach.explain import why_best
from dominoes.model.coach.grades import PLACES
from dominoes.model.coach.grading import Decision, judge
from dominoes.model.coach.report import best_find, costliest, why_found
from dominoes.model.coach.review import (
    GradedStep,
    ReviewedStep,
    grade_steps,
    review_steps,
    steps_of,
)
from dominoes.model.coach.verdict import Verdict
from dominoes.model.phrases import Phrase
from dominoes.model.play.players import Person, computer_names
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import shown_path
from dominoes.model.storage.records import read_record

Item = TypeVar("Item")
_ROW = "{:>5} {:>5}  {:<8} {:>7}  {:<8} {:>6}  {}"
_PLAIN = str.maketrans("−’", "-'")  # For terminals and pipes of any encoding.


def run(arguments: argparse.Namespace) -> int:
    seated = read_record(arguments.file)
    steps = _with_progress(steps_of(seated.match))
    if arguments.json:
        graded = grade_steps(steps, seated.owner)
        entries = [_entry(seated, each, each.decision) for each in graded if each.decision]
        print(json.dumps({"decisions": entries}))
    else:
        reviewed_steps = list(review_steps(steps, seated.owner))
        print("\n".join(_report(arguments.file, seated, reviewed_steps)).translate(_PLAIN))
    return 0


def _with_progress(items: Sequence[Item]) -> Iterable[Item]:
    columns, rows = shutil.get_terminal_size()  # Alone, tqdm hides on a terminal with no size.
    return tqdm(items, unit="move", disable=None, leave=False, ncols=columns - 1, nrows=rows)


def _worded(phrase: Phrase, seated: SeatedMatch) -> str:
    """The phrase in English, with the seats named as the window names them."""
    computers = computer_names(seated.players)
    names = [
        player.name or f"Player {number}" if isinstance(player, Person) else next(computers)
        for number, player in enumerate(seated.players, 1)
    ]
    return str(phrase.naming(names.__getitem__))


def _entry(seated: SeatedMatch, graded: GradedStep, charged: Decision) -> dict[str, object]:
    """A decision as JSON. `best`, `loss` and `grade` count even a draw that is set aside."""
    decision = judge(charged.view, charged.played) if charged.draw_set_aside else charged
    reason = why_best(decision)
    entry: dict[str, object] = {
        "round": graded.step.round_number,
        "index": graded.step.index,
        "played": str(decision.played),
        "best": str(decision.best),
        "loss": round(decision.loss, 6),
        "grade": decision.grade,
        "reason": _worded(reason.phrase, seated) if reason else None,
        "topic": reason.topic if reason else None,
        "cost": round(charged.cost, 6),
    }
    if charged.draw_set_aside:
        among = why_best(charged)
        entry["among_tiles"] = {
            "best": str(charged.best),
            "grade": charged.grade,
            "reason": _worded(among.phrase, seated) if among else None,
        }
    return entry


def _percent(chance: float) -> str:
    return f"{chance:.1%}"


def _report(
    file: str, seated: SeatedMatch, reviewed_steps: Sequence[ReviewedStep]
) -> Iterator[str]:
    yield f"{shown_path(file)}: {_result(seated)}\n"
    verdict = Verdict.of(reviewed_steps, seated.hinted)
    yield from map(str, filter(None, (verdict.skill, verdict.luck)))
    if habit := verdict.habit:
        yield f"To gain most: {habit}" if verdict.scorecard.habit else str(habit)
    if find := best_find(reviewed_steps, seated.hinted):
        yield "\nBest find"
        yield from _key_move(seated, find)
    if worst := costliest(reviewed_steps, seated.hinted):
        yield "\nCostliest moves"
        for fault in worst:
            yield from _key_move(seated, fault)
    if rows := list(_rows(reviewed_steps)):
        yield "\n" + _ROW.format("Round", "Move", "Played", "To win", "Best", "Cost", "Grade")
        yield from rows
    else:
        yield "\nNone of your moves had an alternative."
    if any(each.decision.draw_set_aside for each in reviewed_steps if each.decision):
        yield "Leaving the boneyard counts once a round. Later tiles are judged among tiles."


def _result(seated: SeatedMatch) -> str:
    """The owner's score first, and then the other sides' in the order of play."""
    match, rules = seated.match, seated.match.rules
    own = rules.side_of(seated.owner)
    scores = "-".join(map(str, match.scores[own:] + match.scores[:own]))
    length = f"over {match.target} round{'s' * (match.target > 1)}"
    goal = f"{length}, lowest wins" if rules.target_in_rounds else f"to {match.target}"
    ending = {None: "it stands at", own: "you won"}.get(match.winner, "you lost")
    return f"{rules.label}{house_in_brackets(rules)} {goal}, {ending} {scores}"


def _key_move(seated: SeatedMatch, graded: GradedStep) -> Iterator[str]:
    step, decision = graded.step, graded.decision
    assert decision
    move = f"  Round {step.round_number}, move {step.index + 1}: {decision.played}"
    if decision.grade.is_fault:
        yield f"{move} gave away {_percent(decision.cost)}. Better: {decision.best}."
    else:
        yield f"{move}."
    if reason := (why_best if decision.grade.is_fault else why_found)(decision):
        yield f"    {_worded(reason.phrase, seated)}"


def _rows(reviewed_steps: Sequence[ReviewedStep]) -> Iterator[str]:
    for reviewed_step in reviewed_steps:
        if decision := reviewed_step.decision:
            yield _ROW.format(
                reviewed_step.step.round_number,
                reviewed_step.step.index + 1,
                str(decision.played),
                _percent(decision.rating(decision.played).chance),
                str(decision.best),
                _percent(decision.cost) if round(decision.cost, PLACES) else "",
                decision.grade.label,
            )
