"""A player who knows only the coach's habits. It speaks the engine protocol.

python -m dominoes arena --rules draw --matches 1000 "cmd:python tools/pupil.py --habits 2" hard
"""

import argparse
import json
import random
import sys

from dominoes.cli.protocol import RequestError, read_request
from dominoes.model.coach.families import course_of
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


def pupil_move(view: SeatView, habits: int | None = None) -> Move:
    """One of the moves that the first habits pick, by a chance that the position fixes."""
    if not view.legal_moves[1:]:
        return view.legal_moves[0]
    course = course_of(view.public.rules)
    picks = (course if habits is None else course.first(habits)).picks(view)
    return random.Random(" ".join(map(str, (*view.hand, *view.public.moves)))).choice(picks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--habits", type=int, metavar="N", help="know only the first N habits")
    habits = parser.parse_args().habits
    if habits is not None and habits < 0:
        parser.error("--habits must be 0 or more")
    for line in sys.stdin:
        try:
            reply = {"move": str(pupil_move(read_request(line), habits))}
        except RequestError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
