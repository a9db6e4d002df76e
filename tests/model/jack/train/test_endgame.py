"""Near a round's end, Mexican Train's chances are those of the result and not an estimate."""

import pytest

from dominoes.model.coach.grading import judge
from dominoes.model.coach.review import review_steps, steps_of
from dominoes.model.coach.solved import why_solved
from dominoes.model.jack.analysis import rate_moves, seen_chance, true_chance
from dominoes.model.jack.effort import Budget, Effort
from dominoes.model.jack.train.endgame import certain_move, rate_endgame
from dominoes.model.storage.records import read_record
from tests.model.jack.positions import mover_view
from tests.support import FAULTS


def last_steps(name, count):
    return steps_of(read_record(FAULTS / f"{name}.json").match)[-count:]


def lead_with_best_play(state, seat):
    if state.outcome:
        return state.points[1 - seat] - state.points[seat]
    choose = max if state.to_move == seat else min
    return choose(lead_with_best_play(state.play(move), seat) for move in state.legal_moves)


@pytest.mark.parametrize("name", ["train-lost-by-two", "train-blocked-for-two"])
def test_a_lost_ending_has_no_chance_and_no_fault_in_it(name):
    for each in review_steps(last_steps(name, 12), 0):
        assert each.chance == each.open_chance == 0
        assert not (each.decision and each.decision.grade.is_fault)


@pytest.mark.parametrize("name", ["train-lost-by-two", "train-blocked-for-two"])
def test_expert_plays_an_ending_for_two_as_well_as_can_be(name):
    states = [step.state for step in last_steps(name, 12) if step.decider is not None]
    assert states
    for state in states:
        view, seat = mover_view(state), state.to_move
        move = certain_move(view, view.legal_moves, Budget(Effort(samples=500), None))
        assert lead_with_best_play(state.play(move), seat) == lead_with_best_play(state, seat)


def test_a_solved_ending_is_explained_by_its_scores():
    view = next(mover_view(s.state) for s in last_steps("train-lost-by-two", 9) if s.decider == 0)
    best, *_, worst = rate_endgame(view, view.legal_moves, Budget(Effort(samples=500), None))
    assert str(why_solved(view, best, worst).cause).startswith("Played out to the end, you score")
    assert why_solved(view, worst, best) is None
    assert all(rating.exact for rating in judge(view).ratings)


def test_an_ending_that_is_too_large_is_left_to_the_search():
    view = next(mover_view(s.state) for s in last_steps("train-lost-by-two", 12) if s.decider == 0)
    assert not any(rating.exact for rating in rate_moves(view, samples=1))
    assert all(rating.error == 1 for rating in rate_moves(view, samples=1))


def test_the_last_draws_of_a_lost_round_are_played_out():
    state = last_steps("train-blocked-for-two", 13)[0].state
    assert len(state.boneyard) == 1
    assert seen_chance(state.view(0), samples=4, seed=0) == 0 and true_chance(state, 0) < 0.15


def test_a_block_that_is_coming_is_seen_long_before_the_boneyard_runs_out():
    late = [s.state for s in last_steps("train-turns-on-a-guess", 70) if len(s.state.boneyard) < 16]
    assert len(late[0].boneyard) == 15 and all(true_chance(each, 0) < 0.15 for each in late)


def test_no_fault_is_charged_on_play_outs_with_one_tile_left_to_draw():
    steps = last_steps("train-one-tile-to-draw", 60)
    made = [each for each in steps if each.decider == 0 and len(each.state.boneyard) == 1]
    assert made and not any(judge(each.state.view(0), each.move).cost for each in made)
