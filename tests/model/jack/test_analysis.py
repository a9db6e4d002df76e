from statistics import mean, stdev

import pytest

from dominoes.assets import resource_path
from dominoes.model.jack import Effort, choose_move, kernel
from dominoes.model.jack.analysis import (
    rate_moves,
    true_chance,
    true_chances,
)
from dominoes.model.jack.line import seen_chances
from dominoes.model.jack.tuning import TUNINGS
from dominoes.model.jack.weights import WeightsError, read_weights, write_weights
from dominoes.model.levels import Level
from dominoes.model.rules import DRAW, FIVES, FIVES_CLUB, TRAIN
from tests.model.jack.positions import chance_between_rounds, decisions, every_table, mover_view
from tests.support import random_positions


def brute_force(state, seat):
    public, outcome = state.public, state.outcome
    if outcome:
        return chance_between_rounds(
            public.rules, public.target, state.scores, outcome.winner, seat
        )
    pick = max if public.mover == seat else min
    return pick(brute_force(state.play(move), seat) for move in state.legal_moves)


@pytest.mark.parametrize(("rules", "tiles"), [(DRAW, 10), (FIVES, 6), (FIVES_CLUB, 7)])
def test_endgames_are_solved_as_brute_force_solves_them(rules, tiles):
    def is_small(state):
        return not state.boneyard and tiles - 1 <= sum(state.public.hand_sizes) <= tiles

    for state in decisions(rules, 6, is_small):
        view = mover_view(state)
        truth = {move: brute_force(state.play(move), view.seat) for move in view.legal_moves}
        ratings = rate_moves(view, samples=5000)
        assert all(rating.exact and rating.error == 0 for rating in ratings)
        assert {rating.move: rating.chance for rating in ratings} == pytest.approx(truth)
        chosen = choose_move(Level.EXPERT, view, effort=Effort(samples=5000))
        assert truth[chosen] == pytest.approx(max(truth.values()))


@every_table
def test_every_legal_move_is_rated_best_first_and_repeatably(rules):
    for state in decisions(rules, 5, step=7):
        view = mover_view(state)
        ratings = rate_moves(view, samples=8, seed=3)
        assert ratings == rate_moves(view, samples=8, seed=3)
        assert {rating.move for rating in ratings} == set(view.legal_moves)
        chances = [rating.chance for rating in ratings]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1


def test_a_caller_can_stop_the_rating_early():
    view, asked = mover_view(decisions(DRAW, 1)[0]), []

    def enough(ratings, hands):
        asked.append(hands)
        return hands > 50

    assert rate_moves(view, samples=500, enough=enough) == rate_moves(view, samples=72)
    assert asked == [48, 72]


def test_the_stated_error_is_the_scatter_from_seed_to_seed():
    ratios = []
    for state in decisions(DRAW, 6, lambda s: s.boneyard and len(s.legal_moves) == 2, step=3):
        runs = [rate_moves(mover_view(state), samples=100, seed=seed) for seed in range(25)]
        first = state.legal_moves[0]
        gaps = [(a.chance - b.chance) * (1 if a.move == first else -1) for a, b in runs]
        if stdev(gaps):
            ratios.append(mean(run[1].error for run in runs) / stdev(gaps))
    assert 0.75 < mean(ratios) < 1.3


@every_table
@pytest.mark.parametrize("target", [10, 100, 333, 1000])
def test_between_rounds_points_help_and_the_sides_add_up(rules, target):
    sides, half = rules.sides, (target // 2,) * (len(rules.sides) - 1)
    level = chance_between_rounds(rules, target, (0,) * len(sides), None, 0)
    assert level == pytest.approx(1 / len(sides), abs=0.001)
    for opener in (None, 0, 1):
        chances = [
            [chance_between_rounds(rules, target, (points, *half), opener, seat) for seat in sides]
            for points in range(0, target, max(target // 10, 5))
        ]
        mine = [each[0] for each in chances]
        assert mine == sorted(set(mine))
        assert list(map(sum, chances)) == pytest.approx([1] * len(chances), abs=0.001)


@every_table
def test_chances_add_up_and_a_finished_match_is_certain(rules):
    *positions, match = random_positions(rules, 1, 40)
    assert true_chances(match.round) == [side == match.winner for side in rules.sides]
    for state in (each.round for each in positions[::7]):
        seen = seen_chances(state.view(rules.seats - 1), samples=4, seed=0)
        for chances in (true_chances(state), seen):
            assert min(chances) >= 0 and sum(chances) == pytest.approx(1)
        assert true_chance(state, rules.seats - 1) == true_chances(state)[-1]


def test_the_weights_are_small_and_read_back_as_written(tmp_path):
    files = list(resource_path("weights").glob("*.weights"))
    assert {file.stem for file in files} == {*TUNINGS, TRAIN.name}
    assert sum(file.stat().st_size for file in files) < 7_000_000
    arrays = read_weights(min(files))
    write_weights(tmp_path / "copy", arrays)
    assert read_weights(tmp_path / "copy") == arrays


@pytest.mark.parametrize("name", TUNINGS)
def test_the_weights_have_a_row_for_every_input(name):
    """The kernel does not check its indexes."""
    arrays = read_weights(resource_path("weights", f"{name}.weights"))
    inputs = kernel.TABLE_VALUE_INPUTS, kernel.TABLE_POLICY_INPUTS
    if "table" in arrays:
        inputs = kernel.DUEL_INPUTS, kernel.DUEL_INPUTS
    for network, rows in zip(("value", "policy"), inputs, strict=True):
        width = len(arrays[f"{network}.second"]) // kernel.SECOND_WIDTH
        assert len(arrays[f"{network}.first"]) == rows * width


@pytest.mark.parametrize("length", [0, 30, 5000])
def test_damaged_weights_are_named(tmp_path, length):
    path = tmp_path / "draw.weights"
    path.write_bytes(resource_path("weights", "draw.weights").read_bytes()[:length])
    with pytest.raises(WeightsError, match=r"draw\.weights is missing or damaged"):
        read_weights(path)


def test_a_long_lead_between_rounds_of_fives_is_far_from_safe():
    """The next round alone can bring 200. Between Experts, such leads win about 60%."""
    chance = chance_between_rounds(FIVES, 200, (175, 20), None, 0)
    assert chance == pytest.approx(0.6, abs=0.05)
