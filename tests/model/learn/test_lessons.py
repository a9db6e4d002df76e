"""Every stored position keeps the rules that tools/find_lessons.py chose it by."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from dominoes.model.coach.families import course_of
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.exercise import LEARNER
from dominoes.model.learn.lessons import (
    COURSES,
    LESSONS,
    lesson_on,
    lessons_for,
    retired_and_finished,
    topic_to_study,
)
from dominoes.model.play.moves import Action
from dominoes.model.rules import DRAW, FIVES, PARTNERS, RULE_SETS, TRAIN
from tools import find_lessons
from tools.find_lessons import (
    DEEP,
    SMALL,
    TIDY,
    is_clear,
    is_varied,
    is_within,
    plan_of,
    question_in,
)

SAMPLES = Path(__file__).parent / "samples"
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def exercises_of(lesson):
    return [position.replayed() for position in lesson.positions()]


def wrong_moves(exercise):
    return [move for move in exercise.state.legal_moves if not exercise.decision.is_right(move)]


def solved_in(release):
    """The keys that a player who finished every lesson of that release has stored."""
    return json.loads((SAMPLES / f"all-lessons-{release}.json").read_bytes())["solved"]


def test_the_lessons_are_the_habits_of_the_four_courses_in_order():
    assert list(COURSES) == [DRAW, FIVES, PARTNERS, TRAIN]
    for game, lessons in COURSES.items():
        assert tuple(lesson.habit for lesson in lessons) == course_of(game).habits
        assert all(lesson.background for lesson in lessons)
    stored = {path.stem for path in LESSONS["draw-counting"].path.parent.iterdir()}
    assert stored == {*LESSONS, "replaced"}
    keys = [position.key for lesson in LESSONS.values() for position in lesson.positions()]
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize("game", RULE_SETS.values(), ids=RULE_SETS)
def test_every_game_has_a_lesson_on_each_of_its_habits(game):
    lessons = lessons_for(game)
    assert tuple(lesson.habit for lesson in lessons) == course_of(game).habits
    assert [lesson_on(lesson.habit.topic, game) for lesson in lessons] == lessons


def test_the_lesson_to_study_is_the_habits_or_else_the_courses_next():
    done = [position.key for position in LESSONS["draw-counting"].positions()]
    assert topic_to_study(DRAW, Topic.NEXT_PLAY, done) is Topic.NEXT_PLAY
    for habit in (Topic.COUNTING, Topic.SPREAD, None):
        assert topic_to_study(DRAW, habit, done) is Topic.HEAVY_TILES
    assert topic_to_study(PARTNERS, Topic.COUNTING, done) is Topic.COUNTING


@each_lesson
def test_the_habits_and_the_search_agree_on_one_answer(lesson):
    exercises = exercises_of(lesson)
    assert is_varied(lesson, [(each.decision.view, each.decision.best) for each in exercises])
    for exercise, role in zip(exercises, plan_of(lesson), strict=True):
        decision, view = exercise.decision, exercise.decision.view
        question = question_in(view, lesson)
        assert role in question.roles and decision.played in question.lures
        assert decision.samples >= DEEP and decision.moves == view.legal_moves
        assert is_clear(decision, question.answer) and is_within(TIDY, view, lesson)
        right = {move for move in view.legal_moves if decision.is_right(move)}
        assert set(lesson.taught.picks(view)) == right
        assert set(course_of(view.public.rules).picks(view)) == right


@each_lesson
def test_it_starts_small_and_only_an_earlier_lesson_ever_overrules_it(lesson):
    earlier = [each.habit for each in COURSES[lesson.game][: lesson.number - 1]]
    for index, exercise in enumerate(exercises_of(lesson)):
        view, best = exercise.decision.view, exercise.decision.best
        favoured = lesson.habit.best_of(view, view.legal_moves)
        if index < 2:
            assert is_within(SMALL, view, lesson) and not {*favoured} & {*wrong_moves(exercise)}
        if best not in favoured:
            assert all(lesson.taught.decider(view, best, move) in earlier for move in favoured)


@each_lesson
def test_every_miss_has_one_sentence_and_no_play_out_that_speaks_for_it(lesson):
    for exercise in exercises_of(lesson):
        state, decision = exercise.state, exercise.decision
        for move in wrong_moves(exercise):
            reason = lesson.taught.advice(decision.view, decision.best, move)
            assert ". " not in str(reason.contrast)
            if (after := exercise.refutation(move)) is None:
                continue
            if after.outcome:
                assert after.outcome.winner != LEARNER
                continue
            turns = after.public.turns[len(state.public.turns) :]
            assert not any(t.seat % 2 and t.move in (Action.DRAW, Action.PASS) for t in turns)
            gained = sum(-t.points if t.seat % 2 else t.points for t in turns)
            assert gained < 0 or (gained == 0 and not after.view(LEARNER).plays)


def test_a_miss_is_played_out_where_the_hidden_tiles_punish_it_and_only_there():
    exercises = [each for lesson in LESSONS.values() for each in exercises_of(lesson)]
    misses = [(each, move) for each in exercises for move in wrong_moves(each)]
    assert {each.refutation(move) is None for each, move in misses} == {True, False}
    assert not any(each.refutation(each.decision.best) for each in exercises)


@pytest.mark.parametrize(
    ("release", "more", "retired"),
    [("1.0", [], 3), ("2.0", ["partners-closing"], 5)],
)
def test_whoever_finished_a_released_lesson_keeps_the_credit(release, more, retired):
    solved = solved_in(release)
    finished = {name for name, lesson in LESSONS.items() if all(lesson.marks(solved))}
    assert finished == {
        *("draw-counting", "draw-heavy-tiles", "draw-reading-draws", "fives-fives-count"),
        *("fives-free-draws", "partners-which-end", "partners-doubles", *more),
    }
    assert len(retired_and_finished(solved)) == retired
    assert retired_and_finished(solved[::2]) == []


def test_each_position_solved_in_a_release_keeps_its_mark():
    lesson = LESSONS["draw-heavy-tiles"]
    some = [solved_in("1.0")[0], solved_in("2.0")[1], lesson.positions()[3].key]
    assert lesson.marks(some) == (True, True, False, True, False, False)
    assert not any(LESSONS["draw-counting"].marks(some))


def test_one_command_checks_a_lesson_and_renews_what_it_lacks(monkeypatch, tmp_path):
    lesson, path = LESSONS["fives-fives-count"], tmp_path / "lesson.json"
    kept = lesson.positions()[:4]
    path.write_text(f"[{','.join(each.model_dump_json() for each in kept)}]")
    monkeypatch.setattr(type(lesson), "path", path)
    monkeypatch.setattr(find_lessons, "LESSONS", {lesson.name: lesson})
    monkeypatch.setattr(find_lessons, "DEEP", 120)
    for arguments, status, count in ((["--check"], 1, 4), ([], 0, 6)):
        monkeypatch.setattr("sys.argv", ["find_lessons", *arguments])
        assert (find_lessons.main(), len(lesson.positions())) == (status, count)
    assert kept[0].key in {each.key for each in lesson.positions()}


def test_a_move_within_the_noise_is_right_but_is_not_said_to_beat_a_better_one():
    exercise = next(e for e in exercises_of(LESSONS["draw-counting"]) if e.decision.options[2:])
    best, second, third = exercise.decision.options[:3]
    ratings = (best, second, replace(third, error=1))
    exercise = exercise.avoiding(second.move)
    noisy = replace(exercise, decision=replace(exercise.decision, ratings=ratings))
    assert noisy.decision.is_right(third.move)
    assert noisy.contrast(third.move) == (best.move, second.move)
    assert exercise.contrast(third.move) == (best.move, third.move)


@each_lesson
def test_each_earlier_habit_comes_before_or_after_the_lessons_own(lesson):
    assert (*lesson.overruled_by, lesson.habit, *lesson.overrules) == lesson.taught.precedence
