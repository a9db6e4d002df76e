"""`dominoes replay`: check records and say where each stands."""

import argparse
import json

from dominoes.cli.main import BAD_INPUT, complain, goal, house_in_brackets
from dominoes.model.errors import excerpt
from dominoes.model.play.match import Match
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import RecordError, shown_path
from dominoes.model.storage.records import read_record


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for file in arguments.files:
        try:
            seated = read_record(file)
        except RecordError as error:
            complain(error)
            status = BAD_INPUT
            continue
        print(
            _json_line(file, seated.match) if arguments.json else _report(file, seated), flush=True
        )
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


def _names(seated: SeatedMatch) -> tuple[list[str], list[str]]:
    """What to call each seat and each side."""
    rules = seated.match.rules
    if seated.people == (0,) and len(seated.players) == 2:
        return ["You", "Jack"], ["You", "Jack"]
    seats = [
        excerpt(player.name) if isinstance(player, Person) and player.name else f"Seat {seat}"
        for seat, player in enumerate(seated.players)
    ]
    return seats, [
        " and ".join(seats[seat] for seat in rules.seats_of(side)) for side in rules.sides
    ]


def _report(file: str, seated: SeatedMatch) -> str:
    match = seated.match
    seats, sides = _names(seated)
    rows = [
        ("Round", *sides),
        *(
            (str(number), *played.gains, *["broken"] * played.broke_the_game)
            for number, played in enumerate(match.rounds, 1)
        ),
        ("Score", *match.scores),
    ]
    width = max(4, *map(len, sides)) + 1
    lines = [" ".join([f"{name:>5}", *(f"{each:>{width}}" for each in row)]) for name, *row in rows]
    mover = match.round.to_move
    if match.winner is not None:
        lines.append(f"{sides[match.winner]} won the match.")
    elif mover is None:
        lines.append(f"Round {len(match.rounds)} is over; the next is still to be dealt.")
    else:
        if (count := _count(match)) is not None:
            lines.append(f"The count is {count}.")
        verb = "are" if seats[mover] == "You" else "is"
        lines.append(f"{seats[mover]} {verb} to move: {', '.join(_legal_moves(match))}")
    rules = f"{match.rules.label}{goal(match.rules, match.target)}{house_in_brackets(match.rules)}"
    return "\n  ".join([f"{shown_path(file)}: {rules}", *lines])
