import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from dominoes.model.learn.puzzle_results import PuzzleFile, PuzzleResult
from dominoes.model.storage.rescue import Rescue, read_rescue, write_rescue

SAMPLE = Path(__file__).parent / "samples" / "puzzles-1.json"
MISSED, TODAY = date(2026, 12, 28), date(2026, 12, 31)


@pytest.fixture
def file(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "puzzles.json")
    return PuzzleFile(tmp_path)


def test_the_released_sample_opens_whole(file):
    results = file.load()
    assert results.of(date(2026, 12, 29)) == PuzzleResult(misses=1, solved=True, on_time=True)
    assert file.fields == json.loads(SAMPLE.read_text()) and not file.take_notices()


def test_only_days_solved_on_time_make_a_streak(file):
    results = file.load().with_solved(MISSED, on_time=False)
    assert results.streaks(TODAY).current == 2
    assert results.with_solved(TODAY, on_time=True).streaks(TODAY).current == 3
    assert results.streaks(date(2027, 1, 1)) == (0, 2)


def test_a_solved_day_stays_as_it_was(file):
    results, late = file.load(), date(2026, 12, 27)
    assert results.with_miss(late).with_solved(late, on_time=True) == results


def test_a_rescued_copy_is_merged(file, tmp_path):
    other, rescue = PuzzleFile(tmp_path / "other"), str(tmp_path / "rescue.json")
    other.change(lambda results: results.with_solved(MISSED, on_time=True).with_miss(TODAY))
    write_rescue(rescue, Rescue([], {other.path.stem: other.fields}))
    file.add(read_rescue(rescue).files[file.path.stem])
    results = file.load()
    assert results.of(MISSED) == PuzzleResult(misses=3, solved=True, on_time=True)
    assert len(results.days) == 5


def test_a_damaged_day_is_left_out_with_a_notice(file):
    file.path.write_text(SAMPLE.read_text().replace("2026-12-27", "someday"))
    assert len(file.load().days) == 3
    assert "days.someday" in str(*file.take_notices())
