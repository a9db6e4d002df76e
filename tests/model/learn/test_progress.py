import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from dominoes.model.coach.explain import why_better
from dominoes.model.coach.families import course_of
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.review import GradedStep, steps_of
from dominoes.model.errors import DominoesError
from dominoes.model.jack.analysis import Rating
from dominoes.model.learn.drills import MOST_DRILLS, drills_from
from dominoes.model.learn.exercise import StoredExercise
from dominoes.model.learn.progress import FILE_NAME, Progress, ProgressFile
from dominoes.model.rules import BLOCK, DRAW, FIVES, RULE_SETS
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.files import MAX_BYTES
from tests.disk import full_disk
from tests.support import FAULTS, any_rules, random_match

SAMPLE = Path(__file__).parent / "samples" / "learning-1.json"
DAY = date(2026, 3, 1)


def graded(match, seat, loss=0.1, error=0.001):
    """The seat's decisions, as if each had lost so much against every other move."""
    for step in steps_of(match):
        if step.decider == seat:
            view = step.state.view(seat)
            others = [Rating(move, 0.5, 0) for move in view.legal_moves if move != step.move]
            ratings = (*others, Rating(step.move, 0.5 - loss, error))
            yield GradedStep(step, Decision(view, step.move, ratings, 600), None)


def against_the_habits(step, loss=0.1, error=0.001):
    """The step, rated as if only the habits' moves were right. None unless it broke a habit."""
    view = step.state.view(step.decider)
    course = course_of(view.public.rules)
    picks = course.picks(view)
    if step.move in picks or not course.decider(view, picks[0], step.move):
        return None
    worse = [Rating(move, 0.5 - loss, error) for move in view.legal_moves if move not in picks]
    ratings = (*(Rating(move, 0.5, 0) for move in picks), *worse)
    return GradedStep(step, Decision(view, step.move, ratings, 600), None)


def broken(match, seat=0, **figures):
    steps = (step for step in steps_of(match) if step.decider == seat)
    return [each for step in steps if (each := against_the_habits(step, **figures))]


def drills(match, **figures):
    return drills_from(broken(match, **figures), 0, len(match.rounds), DAY)


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path / FILE_NAME))


def opened(path):
    file = ProgressFile(path.parent)
    file.load()
    return file


def solve(file, key):
    file.change(lambda progress: progress.with_solved(key))


@pytest.mark.parametrize("game", RULE_SETS.values(), ids=RULE_SETS)
def test_a_stored_drill_shows_what_its_seat_saw_under_any_rules(game):
    for seed in range(3):
        rules = any_rules(game, seed)
        seat = (seed + 1) % rules.seats
        for each in list(graded(random_match(rules, seed, 2 * rules.targets[0]), seat))[-5::2]:
            text = StoredExercise.of(each.step.state, each.decision).model_dump_json()
            now = StoredExercise.model_validate_json(text).replayed().decision
            seen, shown = each.decision.view, now.view
            assert (shown.seat, shown.hand, shown.public.rules) == (0, seen.hand, rules)
            assert shown.public.table.tiles == seen.public.table.tiles
            assert shown.public.hand_sizes[-seat] == seen.public.hand_sizes[0]
            assert shown.public.scores[0] == seen.public.scores[seen.side]
            assert len(shown.legal_moves) == len(seen.legal_moves)
            assert [r.chance for r in now.ratings] == [r.chance for r in each.decision.ratings]


def test_only_clear_mistakes_in_finished_rounds_become_drills():
    match = random_match(DRAW, 1, 30)
    assert len(drills(match)) == len(broken(match)) > 0
    assert drills(match, loss=0.015) == drills(match, error=0.1) == []
    assert {drill.round for drill in drills_from(broken(match), 0, 1, DAY)} == {1}
    assert drills_from(broken(match, 1), 0, 9, DAY) == []


@pytest.mark.parametrize("rules", [DRAW, FIVES], ids=lambda rules: rules.name)
def test_a_drill_has_a_habit_to_teach_and_never_faults_one_that_was_followed(rules):
    match, course = random_match(rules, 1, 100), course_of(rules)
    faults = list(graded(match, 0))[:40]
    found = [drill.exercise.replayed().decision for drill in drills_from(faults, 0, 99, DAY)]
    assert found and any(each.step.move in course.picks(each.decision.view) for each in faults)
    for decision in found:
        assert decision.played not in course.picks(decision.view)
        reason = why_better(decision, decision.played)
        assert reason.topic or reason.tiles  # A habit, or the tiles that go out.


def test_the_drills_of_the_game_asked_for_come_first():
    found = [drills(random_match(rules, 1, 30))[0] for rules in (DRAW, BLOCK)]
    progress = Progress().with_drills(found)
    for drill in found:
        first, _ = progress.due(DAY, drill.exercise.rules)
        assert progress.drills[first] == drill


def test_a_drill_returns_at_growing_intervals_until_it_is_right():
    found = drills(random_match(DRAW, 1, 30))[:1]
    progress, today = Progress().with_drills(found), DAY
    (key,) = progress.due(today)
    for days in (1, 2, 4, 8, 16, 16):
        progress = progress.with_miss(key, today).with_drills(found)
        assert progress.due(today + timedelta(days - 1)) == []
        today += timedelta(days)
        assert progress.due(today) == [key]
    assert progress.due(DAY) == [key]  # The clock was wrong.
    assert progress.with_mastered(key).with_drills(found).drills == {}


def test_the_fullest_progress_can_be_read_again():
    longest = max(drills(random_match(FIVES, 1, 100)), key=lambda d: len(d.model_dump_json()))
    exercises = (longest.exercise.model_copy(update={"target": n}) for n in range(500, 1000))
    found = [longest.model_copy(update={"exercise": e, "cost": e.target / 1000}) for e in exercises]
    progress = Progress().with_drills(found)
    assert [*progress.drills.values()] == found[::-1][:MOST_DRILLS]
    assert 2 * len(progress.model_dump_json()) < MAX_BYTES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole(path, encoding):
    path.write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding)
    progress = opened(path).value
    stored = json.loads(SAMPLE.read_bytes())
    del stored["format"], stored["version"]
    assert progress.model_dump(mode="json", exclude_unset=True) == stored
    assert [drill.exercise.key for drill in progress.drills.values()] == list(progress.drills)
    assert [drill.days_to_wait(DAY) for drill in progress.drills.values()] == [1, 0]
    assert all(drill.exercise.replayed().decision.cost for drill in progress.drills.values())


@pytest.mark.parametrize("text", ["", "[]", '{"format": "dominoes-lea', '{"format": "other"}'])
def test_a_damaged_file_is_set_aside_with_a_notice(path, text, monkeypatch):
    monkeypatch.setattr("dominoes.model.storage.unusable.COPYING_SECONDS", 0)
    path.write_text(text)
    file = opened(path)
    solve(file, "a")
    (notice,) = file.take_notices()
    assert "damaged" in str(notice)
    assert (path.parent / "damaged" / FILE_NAME).read_text() == text
    assert opened(path).value.solved == ("a",)


@pytest.mark.parametrize(
    "fault", [{"deal": "6-6"}, {"moves": ["pass"]}, {"opener": 7}, {"ratings": {}}, {"rules": "?"}]
)
def test_an_impossible_position_is_refused(path, fault):
    drill, _ = opened(path).value.drills.values()
    with pytest.raises(DominoesError):
        drill.exercise.model_copy(update=fault).replayed()


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"version": 2}')
    file = opened(path)
    for key in "ab":
        with pytest.raises(StorageError, match="newer version"):
            solve(file, key)
    (notice,) = file.take_notices()
    assert "newer version" in str(notice) and file.value.solved == ("a", "b")
    assert path.read_text() == '{"version": 2}'


def test_what_another_computer_wrote_meanwhile_stays(path):
    here, there = opened(path), opened(path)
    solve(there, "a")
    solve(here, "b")
    assert opened(path).value.solved[-2:] == ("a", "b")


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    "copy", ["learning.sync-conflict-20260301-1.json", "learning (Ana's conflicted copy).json", ""]
)
def test_progress_merges_from_memory_and_from_conflict_copies(path, copy, restart):
    file = opened(path)
    before = file.value
    path.rename(path.with_name(copy or "elsewhere"))
    shutil.copy(FAULTS / "learning-other-computer.json", path)
    (opened(path) if restart and copy else file).flush()
    merged = Progress.model_validate_json(path.read_bytes())
    assert (merged.solved, merged.drills) == (before.solved, before.drills)
    assert set(merged.mastered) == {*before.mastered, "aaaaaaaaaaaa"}


def test_an_old_copy_takes_no_progress_back(path):
    shutil.copy(path, path.with_name("learning 2.json"))
    file = opened(path)
    missed, mastered = file.value.drills
    file.change(lambda progress: progress.with_miss(missed, DAY).with_mastered(mastered))
    again = opened(path)
    assert [drill.misses for drill in again.value.drills.values()] == [2]
    assert not again.unsaved_fields


def test_one_bad_drill_costs_that_drill(path):
    shutil.copy(FAULTS / "learning-one-bad-drill.json", path)
    stored, file = json.loads(path.read_bytes()), opened(path)
    assert list(file.value.solved) == stored["solved"]
    assert stored["drills"].keys() - file.value.drills.keys() == {"a80c2b39afa0"}
    assert "'drills.a80c2b39afa0'" in str(*file.take_notices())


def test_nothing_is_lost_to_a_full_disk_or_a_deleted_file(path):
    file = opened(path)
    key = next(iter(file.value.drills))
    with full_disk(), pytest.raises(StorageError):
        file.change(lambda progress: progress.with_miss(key, DAY))
    assert path.read_bytes() == SAMPLE.read_bytes()
    path.unlink()
    file.flush()
    assert [drill.misses for drill in opened(path).value.drills.values()] == [2, 0]
