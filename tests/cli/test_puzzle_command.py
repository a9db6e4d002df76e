import json
from datetime import date

import pytest

from dominoes.cli.main import main
from dominoes.model.learn.puzzle import puzzle_for
from dominoes.model.storage.records import read_record


def test_it_prints_one_line_with_a_record_that_stops_at_the_puzzle(capsys, tmp_path):
    assert main(["puzzle", "--date", "2026-03-01"]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    (path := tmp_path / "puzzle.json").write_text(line)
    assert read_record(path).match == puzzle_for(date(2026, 3, 1))


def test_the_date_is_by_default_today(capsys):
    days = {date.today()}
    assert main(["puzzle"]) == 0
    days.add(date.today())
    assert json.loads(capsys.readouterr().out)["id"] in {f"puzzle-{day}" for day in days}


@pytest.mark.parametrize("text", ["2026-02-30", "20260301", "2026-W09-7", "tomorrow", ""])
def test_what_is_not_a_date_is_refused_by_name(capsys, text):
    with pytest.raises(SystemExit, match="2"):
        main(["puzzle", "--date", text])
    assert f"'{text}' is not a date written as YYYY-MM-DD" in capsys.readouterr().err
