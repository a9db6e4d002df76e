"""`dominoes puzzle`: print the record that stops at a day's puzzle."""

import argparse
from datetime import date

from dominoes.model.learn.puzzle import puzzle_for, puzzle_name
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.storage.records import encoded, record_of


def run(arguments: argparse.Namespace) -> int:
    day = arguments.date or date.today()
    name = puzzle_name(day)
    seated = SeatedMatch(puzzle_for(day), against(Level.EXPERT), id=name, origin=Origin.IMPORTED)
    print(encoded(name, record_of(name, seated)).decode(), end="")
    return 0
