from dataclasses import replace

import pytest

from dominoes.model.coach.reasons import reason_for
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import End, parse_move
from tests.support import case, tiles

OPENING = case("train/first-move").round.public  # Every train takes a 12.
MARKED = replace(OPENING, markers=frozenset({End.TRAIN_0, End.TRAIN_2}))
NEARLY_OVER = replace(OPENING, hand_sizes=(3, 9, 2, 9))
SIX_OPEN = replace(OPENING.after(parse_move("12-6 M")), mover=0)


@pytest.mark.parametrize(
    ("public", "hand", "better", "worse", "words", "lit"),
    [
        (
            OPENING,
            "12-1 12-5 5-3 3-2",
            "12-5 T0",
            "12-1 T0",
            "2 more tiles in hand can follow",
            "5-3 3-2",
        ),
        (
            OPENING,
            "12-1 12-5 5-3 3-2",
            "12-1 M",
            "12-5 T0",
            "spare tile: 3 others",
            "12-5 5-3 3-2",
        ),
        (MARKED, "12-1 12-5", "12-1 T0", "12-5 M", "takes the marker off", ""),
        (MARKED, "12-1 9-8", "12-1 T2", "12-1 M", "only while its marker is on", ""),
        (NEARLY_OVER, "12-1 12-9 4-3", "12-9 M", "12-1 M", "seat 2 has only 2 tiles left", "12-9"),
        (SIX_OPEN, "6-6 6-2 12-1", "6-6 M", "6-2 M", "Then 6-2 covers it", "6-2"),
        (SIX_OPEN, "6-6 12-1 4-3", "12-1 T0", "6-6 M", "Nothing else in hand has a 6", "6-6"),
    ],
)
def test_a_reason_names_what_tells_the_moves_apart(public, hand, better, worse, words, lit):
    view = SeatView(public, 0, tuple(sorted(tiles(hand.split()))))
    reason = reason_for(view, parse_move(better), parse_move(worse), None, 0)
    assert words in str(reason.cause) and reason.tiles == set(tiles(lit.split()))
