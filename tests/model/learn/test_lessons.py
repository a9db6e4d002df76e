from collections import Counter
from dataclasses import replace

import pytest

from dominoes.model.coach.topics import Topic
from dominoes.model.learn.lessons import FIRST_EXCEPTION, LESSONS
from dominoes.model.rules import DRAW
from tools.find_lessons import CLEAR_LEAD, DEEP, EXCEPTIONS, USUAL
from tools.lesson_recipes import RECIPES, habits_that_find


def test_every_topic_has_a_lesson_and_the_first_are_in_draw():
    assert set([*Topic][:10]) <= set(LESSONS) == set(RECIPES)
    assert {p.rules for name in [*LESSONS][:7] for p in LESSONS[name].positions()} == {DRAW.name}


def test_what_was_solved_in_the_first_release_still_counts():
    lesson = LESSONS["heavy-tiles"]
    released = ["49dadee7ddf2", "7910132c0e57", "61ad33d7b375", "e7e4945196aa", "7dca752877ee"]
    assert lesson.marks(released) == (True,) * 6
    some = [*released[:2], lesson.positions()[3].key]
    assert lesson.marks(some) == (True, True, False, True, False, False)
    assert not any(LESSONS["spread"].marks(released) + LESSONS["closing"].marks(released))


@pytest.mark.parametrize("name", LESSONS)
def test_each_position_has_one_clear_answer_which_no_habit_always_finds(name):
    positions, habits = LESSONS[name].positions(), Counter()
    assert len({position.key for position in positions}) == USUAL + EXCEPTIONS
    assert not any(position.is_exception for position in positions[:FIRST_EXCEPTION])
    for position in positions:
        exercise = position.replayed()
        decision = exercise.decision
        assert position.samples >= DEEP and decision.moves == exercise.state.legal_moves
        assert all(decision.cost_of(o.move) > CLEAR_LEAD - 1e-4 for o in decision.options[1:])
        maxims = RECIPES[name].maxims_move(decision.view)
        assert decision.is_right(maxims) != position.is_exception
        habits.update(habits_that_find(decision.view, decision.best))
        habits["the maxim"] += decision.is_right(maxims)
    assert max(habits.values()) == habits["the maxim"] == USUAL


@pytest.mark.parametrize("name", LESSONS)
def test_the_coach_gives_the_lessons_own_reason(name):
    """Reasons rest on the weights, so one may stray. If more do, run tools/find_lessons.py."""
    usual = [each.replayed() for each in LESSONS[name].positions() if not each.is_exception]
    reasons = [exercise.reason(exercise.decision.best) for exercise in usual]
    assert sum(reason.kind in RECIPES[name].kinds for reason in reasons) >= USUAL - 1


def test_no_play_is_faulted_for_giving_up_a_number_when_the_answer_does_too():
    for position in LESSONS[Topic.SPREAD].positions():
        decision = position.replayed().decision
        kept = {n for tile in decision.view.hand if tile != decision.best.tile for n in tile}
        still_out = {n for tile in decision.view.unseen for n in tile}
        assert position.is_exception or set(decision.best.tile) & still_out <= kept


def test_a_move_within_the_noise_is_right_but_is_not_said_to_beat_a_better_one():
    exercise = next(
        each.replayed() for each in LESSONS[Topic.FIVES_COUNT].positions() if len(each.ratings) > 4
    )
    best, second, third = exercise.decision.options[:3]
    ratings = (best, second, replace(third, error=1))
    noisy = replace(exercise, decision=replace(exercise.decision, ratings=ratings))
    assert noisy.decision.is_right(third.move)
    assert noisy.contrast(third.move) == (best.move, second.move)
    assert exercise.contrast(third.move) == (best.move, third.move)
