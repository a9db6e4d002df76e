from collections import Counter
from dataclasses import replace

import pytest

from dominoes.model.coach.topics import Topic
from dominoes.model.jack import choose_move
from dominoes.model.learn import guided_fives
from dominoes.model.learn.guided_round import Teaching, guided_match, teaching_at
from dominoes.model.learn.lessons import FIRST_EXCEPTION, LESSONS
from dominoes.model.levels import Level
from dominoes.model.play.points import Ending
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


def lines(state, taught):
    """Every way to play the guided round, with what was taught on the way."""
    if state.public.is_over:
        yield state, taught
        return
    teaching, move = teaching_at(state)
    assert move is None or move in state.view(0).legal_moves
    moves = state.legal_moves if state.to_move == 0 else [choose_move(Level.MEDIUM, state.view(1))]
    for move in moves:
        yield from lines(state.play(move), [*taught, teaching])


def test_however_a_beginner_plays_they_meet_every_rule_and_go_out():
    rules = {Teaching.MATCHING, Teaching.CHOOSING_AN_END, Teaching.DRAWING, Teaching.GOING_OUT}
    found = list(lines(guided_match().round, []))
    assert len(found) > 1
    for end, taught in found:
        assert (end.outcome.ending, end.outcome.winner) == (Ending.WENT_OUT, 0)
        assert end.outcome.award > 0 and rules <= set(taught)


def fives_lines(state, moves_at):
    if state.public.is_over:
        yield state, []
    elif state.to_move or not state.public.turns:
        yield from fives_lines(
            state.play(choose_move(Level.MEDIUM, state.view(state.to_move))), moves_at
        )
    else:
        teaching, pointed = guided_fives.teaching_at(state)
        assert pointed is None or pointed in state.legal_moves
        for move in moves_at(state, pointed):
            for end, taught in fives_lines(state.play(move), moves_at):
                yield end, [(teaching, state.play(move).public.turns[-1].points), *taught]


def test_whoever_follows_the_guide_to_fives_meets_every_rule_and_scores_with_it():
    def obeying(state, pointed):
        after = state.public.table.with_play
        return [pointed or max(state.view(0).plays, key=lambda play: after(play).points)]

    ((end, taught),) = fives_lines(guided_fives.guided_match().round, obeying)
    assert [(teaching.name, points) for teaching, points in taught] == [
        ("COUNT", 15),
        ("PREVIEW", 5),
        ("SPINNER", 10),
        ("DOUBLE", 10),
        ("FREE_DRAW", 0),
        ("SCORING_THE_DRAWN", 10),
        ("FIND_THE_SCORE", 15),
        ("GOING_OUT", 0),
    ]
    assert end.outcome.winner == 0


def test_the_guide_to_fives_goes_on_when_it_is_not_followed():
    def straying(state, _pointed):
        moves = state.legal_moves
        return {moves[0], moves[-1]} if len(state.public.turns) < 7 else moves[:1]

    assert len(list(fives_lines(guided_fives.guided_match().round, straying))) > 2
