import json
import os
import random
import re
import signal
import subprocess
import sys
from pathlib import Path
from statistics import correlation, fmean, stdev

import pytest

from dominoes.cli.arena import interval, less_luck, play_seed
from dominoes.cli.main import main
from dominoes.cli.players import LevelPlayer
from dominoes.model.levels import Level
from dominoes.model.rules import DRAW

MANUAL = Path(__file__).parents[2] / "docs" / "engine.md"


def arena(capfd, *words, rules="draw"):
    status = main(["arena", "--rules", rules, "--matches", "4", "--target", "30", *words])
    return status, *capfd.readouterr()


def bot(tmp_path, source):
    path = tmp_path / "bot.py"
    path.write_text(source, encoding="utf-8")
    return f'cmd:"{sys.executable}" "{path}"'


def test_a_player_breaks_even_with_itself_since_each_deal_is_played_from_both_seats(capfd):
    status, out, err = arena(capfd, "medium", "Medium")
    assert (status, err) == (0, "")
    assert "medium won 2 of 4 matches: 50.0% (95% interval" in out
    assert "less the luck of the tiles: 50.0% (" in out


def test_luck_averages_zero_and_goes_with_winning():
    players = LevelPlayer(Level.HARD, None), LevelPlayer(Level.MEDIUM, None)
    results = [play_seed(DRAW, 30, players, f"luck-{number}") for number in range(40)]
    wins, lucks = zip(*results, strict=True)
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert correlation(wins, lucks) > 0.2
    share, low, high = less_luck(results, 2)
    assert low < share == pytest.approx((fmean(wins) - fmean(lucks)) / 2) and share < high


def test_among_three_each_seed_is_played_from_every_side(capfd):
    status, out, err = arena(capfd, "--house", "players=3", "--jobs", "1", "medium", "medium")
    assert (status, err) == (0, "")
    assert "medium won 2 of 6 matches: 33.3%" in out


@pytest.mark.parametrize("rules", ["draw", "partners"])
def test_the_example_bot_in_the_manual_plays(capfd, tmp_path, rules):
    source = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    status, out, err = arena(capfd, "--jobs", "1", "easy", bot(tmp_path, source), rules=rules)
    assert (status, err) == (0, "")
    assert "of 4 matches" in out


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise SystemExit(3)", "exited with status 3"),
        ("import time; time.sleep(60)", "gave no answer within 1 s"),
        ("""input(); print('{"move": "pass"}')""", "played the illegal move 'pass'"),
        ("input(); print('hello')", "answered 'hello' instead of"),
        ("""input(); print('{"error": "no idea"}')""", "answered with an error: no idea"),
    ],
)
def test_a_failing_engine_ends_the_run_and_is_named(capfd, tmp_path, source, cause):
    name = bot(tmp_path, source)
    timeout = "1" if "sleep" in source else "60"
    status, out, err = arena(capfd, "--timeout", timeout, "--jobs", "1", "easy", name)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"'{name}' {cause}" in err


@pytest.mark.parametrize("name", ["genius", "cmd:", "cmd:no-such-program-anywhere"])
def test_a_player_that_cannot_start_is_named(capfd, name):
    status, out, err = arena(capfd, "easy", name)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"'{name}'" in err


LOGGING_BOT = """
import json, sys
from dominoes.cli.engine import answer
with open(sys.argv[0] + ".log", "w") as log:
    for line in sys.stdin:
        log.write(line)
        print(json.dumps(answer(line, "easy", 0, None) | {"error": None}), flush=True)
"""


def test_a_program_holds_both_seats_of_each_side_in_turn_and_may_say_error_null(
    capfd, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", str(MANUAL.parents[1]))
    words = "--house", "award=one", "--target", "1", "--matches", "2"
    status, out, err = arena(capfd, *words, bot(tmp_path, LOGGING_BOT), "easy", rules="partners")
    assert (status, err) == (0, "")
    assert "partners to 1 (award=one)" in out
    requests = list(map(json.loads, (tmp_path / "bot.py.log").read_text().splitlines()))
    seats = list(dict.fromkeys(request["seat"] for request in requests))
    assert (set(seats[:2]), set(seats[2:])) == ({0, 2}, {1, 3})
    assert all(request["house"] == {"award": "one"} for request in requests)


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_a_signal_ends_an_endless_search_and_the_programs(tmp_path, name):
    sleeper = bot(tmp_path, "import sys, time; print('up', file=sys.stderr); time.sleep(600)")
    words = ["--rules", "draw", "--matches", "2", "--timeout", "600", "--think-ms", "600000"]
    command = [sys.executable, "-m", "dominoes", "arena", *words, "expert", sleeper]

    def as_in_a_terminal():
        os.setsid()
        signal.signal(signal.Signals[name], signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as run:
        assert run.stderr.readline() == b"up\n"
        os.killpg(run.pid, signal.Signals[name])
        # The pipe ends only once every process that shares it has.
        assert run.communicate(timeout=30)[1] == b""


@pytest.mark.parametrize("odds", [(1, 2, 1), (1, 8, 2), (3, 1, 4), (0, 1, 15)])
def test_the_interval_covers_the_true_share(odds):
    chance, share = random.Random(1), (odds[1] / 2 + odds[2]) / sum(odds)
    intervals = [interval(chance.choices(range(3), odds, k=100)) for _ in range(600)]
    assert 0.93 < sum(low <= share <= high for low, high in intervals) / 600 < 0.995


def test_a_match_that_never_ends_stops_the_arena(capfd):
    endless = ["--house", "award=one", "--house", "love=true", "--target", "50"]
    words = ["arena", "--rules", "partners", *endless, "--matches", "2", "medium", "medium"]
    assert main(words) == 2
    line = "arena: a match stops at 1,000 rounds, and nobody has won this one\n"
    assert capfd.readouterr() == ("", line)
