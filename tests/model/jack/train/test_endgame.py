"""Near a round's end, Mexican Train's chances are those of the result and not an estimate."""

import itertools
from dataclasses import replace

import pytest

from dominoes.model.coach.grading import judge
from dominoes.model.coach.review import review_steps, steps_of
from dominoes.model.coach.solved import why_solved
from dominoes.model.jack import choose_move
from dominoes.model.jack.analysis import rate_moves, seen_chance, true_chance
from dominoes.model.jack.effort import Budget, Effort
from dominoes.model.jack.train.endgame import certain_move, rate_endgame
from dominoes.model.jack.train.search import line_after, line_rollouts, open_round
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.rules import TRAIN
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
    view = next(mover_view(s) for s in by_mediums({}, 156) if len(s.public.turns) == 178)
    assert not any(rating.exact for rating in rate_moves(view, samples=1))
    assert all(rating.error == 1 for rating in rate_moves(view, samples=1))


def test_the_last_draws_of_a_lost_round_are_played_out():
    state = last_steps("train-blocked-for-two", 13)[0].state
    assert len(state.boneyard) == 1
    assert seen_chance(state.view(0), samples=4, seed=0) == 0 and true_chance(state, 0) < 0.15


def test_a_block_that_is_coming_is_seen_long_before_the_boneyard_runs_out():
    late = [s.state for s in last_steps("train-turns-on-a-guess", 70) if len(s.state.boneyard) < 16]
    assert len(late[0].boneyard) == 15 and all(true_chance(each, 0) < 0.15 for each in late)


def one_to_draw():
    return [s.state for s in last_steps("train-one-tile-to-draw", 60) if len(s.state.boneyard) == 1]


def test_an_ending_with_one_tile_to_draw_is_solved_for_each_tile_that_it_may_be():
    for state in one_to_draw():
        assert lead_with_best_play(state, 0) < 0 and true_chance(state, 0) == 0
        assert seen_chance(state.view(0), samples=4, seed=0) == 0
        assert state.to_move or all(each.chance == 0 for each in judge(state.view(0)).ratings)


def by_mediums(house, seed):
    """Each position of a one-round match."""
    state = Match.start(TRAIN.with_house({"players": 2, **house}), 1, Dealer(f"late-{seed}")).round
    while state.to_move is not None:
        yield state
        state = state.play(choose_move(Level.MEDIUM, mover_view(state)))
    yield state


def late_choices(house, most_to_draw):
    """Each match's first choice with so few tiles to draw."""
    for seed in itertools.count():
        late = (each for each in by_mediums(house, seed) if len(each.boneyard) <= most_to_draw)
        yield from itertools.islice((each for each in late if each.legal_moves[1:]), 1)


def small_endings(house, most_to_draw):
    small = (each for each in late_choices(house, most_to_draw) if sum(each.public.hand_sizes) < 14)
    return itertools.islice(small, 6)


@pytest.mark.parametrize("house", [{}, {"chain": True, "set": 9}, {"blank": 50, "set": 9}])
def test_the_solver_agrees_with_trying_every_line_by_the_rules(house):
    for state in small_endings(house, 1):
        if lead := lead_with_best_play(state, 0):
            assert true_chance(state, 0) == (lead > 0)
        if not state.boneyard:
            view, seat = mover_view(state), state.to_move
            kernel = line_rollouts(view, [(move,) for move in view.legal_moves], 0)
            found = [round(kernel.solve(line)[0] / 256) for line in range(len(view.legal_moves))]
            assert found == [lead_with_best_play(state.play(m), seat) for m in view.legal_moves]


def test_the_line_that_is_shown_for_an_ending_is_best_play():
    for state in small_endings({}, 0):
        end, move = state, state.legal_moves[0]
        for each in line_after(mover_view(state), move, 0, 1):
            end = end.play(each)
        if not move.tile.is_double:  # Whose cover is chosen by its chance alone.
            assert lead_with_best_play(end, 0) == lead_with_best_play(state.play(move), 0)


def test_an_ending_for_three_is_not_given_up_because_of_one_way_to_play_it():
    state = read_record(FAULTS / "train-won-from-no-chance.json").match.round.rewound(160)
    assert not state.boneyard and judge(state.view(0)).ratings[0].chance > 0.1


@pytest.mark.parametrize(("rounds", "chances"), [(1, [0, 1]), (2, [0, 1]), (3, [0.5, 0.5])])
def test_a_tie_goes_to_fewer_tiles_unless_an_earlier_round_may_decide_it(rounds, chances):
    *_, end = by_mediums({"set": 9}, 183)
    assert end.points[0] == end.points[1] and end.public.hand_sizes == (5, 4)
    public = replace(end.public, number=rounds, target=rounds)
    assert open_round(public, end.deal.hands, end.deal.boneyard).chances() == chances
