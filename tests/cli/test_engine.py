import json
import subprocess
import sys

import pytest

from dominoes.cli.engine import answer
from dominoes.cli.protocol import read_request, write_request
from dominoes.model.levels import Level
from tests.model.jack.positions import decisions, every_rule_set, mover_view

REQUEST = {
    "rules": "draw",
    "target": 100,
    "seat": 1,
    "scores": [12, 30],
    "opener": 0,
    "forced_opening": True,
    "hand": ["1-0", "2-2", "3-1", "4-0", "5-3", "6-2", "6-4"],
    "moves": ["6-6"],
}
HAND = REQUEST["hand"]


def ask(**changes):
    return answer(json.dumps(REQUEST | changes), Level.MEDIUM, 0, None)


@every_rule_set
def test_a_request_carries_the_whole_view(rules):
    for state in decisions(rules, 25, step=3):
        assert read_request(write_request(mover_view(state))) == mover_view(state)


def test_other_spellings_and_extra_fields_are_accepted():
    assert ask(hand=[*HAND[:6], " 4|6 "], rules="Draw", note=1) == ask() == {"move": "6-4 L"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": "chess"}, "not a rule set"),
        ({"target": 5}, "from 10 to 1000"),
        ({"target": "100"}, "target: "),
        ({"seat": True}, "seat: "),
        ({"seat": 0}, "the turn of seat 1"),
        ({"scores": [100, 0]}, "already over"),
        ({"scores": [-1, 0]}, "scores: "),
        ({"hand": HAND[1:]}, "leave 7 tiles, not 6"),
        ({"hand": [*HAND[1:], "6-4"]}, "listed twice"),
        ({"hand": [*HAND[1:], "6-6"]}, "already on the table"),
        ({"hand": [*HAND[1:], "7-7"]}, "not a tile"),
        ({"moves": ["6-6", "5-5 L"]}, "move 2: 5-5 fits no open end (6)"),
        ({"moves": ["1-1"]}, "does not agree with its own opening"),
        ({"moves": ["6-6", "draw"], "hand": [*HAND, "0-0"]}, "does not agree"),
        ({"moves": ["2-0"], "hand": ["1-0"] * 7}, "listed twice"),
        ({"rules": "fives", "forced_opening": False}, "every opening is forced"),
        (
            {
                "rules": "block",
                "moves": ["6-6", "6-1 L", "pass", "1-1 L", "6-5 R"],
                "hand": HAND[:5],
            },
            "no hand could have made",
        ),
    ],
)
def test_an_impossible_request_is_told_why(changes, cause):
    assert cause in ask(**changes)["error"]


def test_the_engine_reads_on_after_errors_and_repeats_itself():
    good = json.dumps(REQUEST).encode()
    lines = [good, b"", b"\xff{", b"[" * 5000, b"{}", b"\xef\xbb\xbf" + good + b"\r"]
    command = [sys.executable, "-m", "dominoes", "engine", "--level", "expert", "--samples", "20"]
    run = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
    first, *errors, last = map(json.loads, run.stdout.splitlines())
    assert first == last
    assert first["move"] in ("6-4 L", "6-2 L")
    assert [list(error) for error in errors] == [["error"]] * 4
