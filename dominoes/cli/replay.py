"""`dominoes replay`: check records and say where each stands."""

import argparse
import json
import sys

from dominoes.cli.main import BAD_INPUT
from dominoes.model.play.match import Match
from dominoes.model.storage.errors import RecordError, shown_path
from dominoes.model.storage.records import read_record

_TURNS = ("You are to move", "Jack is to move")
_WINS = ("You won the match.", "Jack won the match.")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for file in arguments.files:
        try:
            match = read_record(file).match
        except RecordError as error:
            print(error, file=sys.stderr)
            status = BAD_INPUT
            continue
        print(_json_line(file, match) if arguments.json else _report(file, match), flush=True)
    return status


def _legal_moves(match: Match) -> list[str]:
    return sorted(map(str, match.round.legal_moves))


def _count(match: Match) -> int | None:
    return match.round.public.table.count if match.rules.scores_in_play else None


def _json_line(file: str, match: Match) -> str:
    return json.dumps(
        {
            "file": file,
            "scores": match.scores,
            "round_points": [played.points for played in match.rounds],
            "winner": match.winner,
            "to_move": match.round.to_move,
            "legal": _legal_moves(match),
            "count": _count(match),
        }
    )


def _report(file: str, match: Match) -> str:
    rows = [
        ("Round", "You", "Jack"),
        *((str(number), *played.points) for number, played in enumerate(match.rounds, 1)),
        ("Score", *match.scores),
    ]
    lines = [f"{name:>5} {yours:>5} {jacks:>5}" for name, yours, jacks in rows]
    mover = match.round.to_move
    if match.winner is not None:
        lines.append(_WINS[match.winner])
    elif mover is None:
        lines.append(f"Round {len(match.rounds)} is over; the next is still to be dealt.")
    else:
        if (count := _count(match)) is not None:
            lines.append(f"The count is {count}.")
        lines.append(f"{_TURNS[mover]}: {', '.join(_legal_moves(match))}")
    return "\n  ".join([f"{shown_path(file)}: {match.rules.label} to {match.target}", *lines])
