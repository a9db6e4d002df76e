import json
import subprocess
import sys

import pytest

from dominoes.cli.main import main
from tests.support import CASES

EXPECTED = [
    pytest.param(listing.parent, line, id=line["file"])
    for listing in sorted(CASES.rglob("expected.jsonl"))
    for line in map(json.loads, listing.read_text("utf-8").splitlines())
]


@pytest.fixture(autouse=True)
def among_the_cases(monkeypatch):
    monkeypatch.chdir(CASES)


@pytest.mark.parametrize(("folder", "expected"), EXPECTED)
def test_each_case_gives_its_line(folder, expected, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    assert main(["replay", "--json", expected["file"]]) == 0
    assert json.loads(capsys.readouterr().out) == expected


def test_good_files_are_reported_beside_bad_ones(capsys):
    assert main(["replay", "--json", "absent.json", "./blocked-tie.json", "two\nlines"]) == 2
    printed = capsys.readouterr()
    assert json.loads(printed.out)["file"] == "./blocked-tie.json"
    assert [line.split(":")[0] for line in printed.err.splitlines()] == ["absent.json", "two?lines"]


def test_the_readable_form(capsys):
    assert main(["replay", "thirty-five.json"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "thirty-five.json: Fives to 200"
    assert lines[-3:] == ["Score 80 130", "The count is 35.", "Jack is to move: pass"]


def test_replay_imports_no_qt():
    script = "import sys, dominoes.cli.replay; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=CASES.parents[1]).returncode == 0


def test_a_broken_game_is_marked_and_adds_up(capsys):
    main(["replay", str(CASES / "larger" / "six-love-after-a-wipe.json")])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert rows[4:8] == [
        ["3", "0", "1"],
        ["4", "0", "-3", "broken"],
        ["5", "0", "0"],
        ["Score", "0", "0"],
    ]
