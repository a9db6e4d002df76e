import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes.model.jack import kernel_is_compiled
from dominoes.model.jack.analysis import open_round
from dominoes.model.jack.codes import NO_SEAT, move_code, rules_code
from dominoes.model.jack.kernel import play_random_matches
from dominoes.model.jack.search import HandSearch
from dominoes.model.rules import DRAW, FIVES
from tests.model.jack.positions import decisions, every_rule_set, mover_view
from tests.support import CASES, case, random_positions

ROOT = Path(__file__).parents[3]


def assert_kernel_agrees(state):
    public, outcome = state.public, state.outcome
    kernel = open_round(state)
    standing = kernel.standing()
    assert standing["needs"] == tuple(public.target - score for score in state.scores)
    if public.rules.scores_in_play:
        assert standing["count"] == public.table.count
    if outcome:
        assert standing["winner"] == (NO_SEAT if outcome.winner is None else outcome.winner)
        return
    assert standing["mover"] == public.mover
    # The kernel leaves out a play only if another comes to the same thing.
    alike = {move_code(move): first for move, first in mover_view(state).distinct_moves.items()}
    assert set(kernel.moves()) <= set(alike)
    assert {code >> 2 for code in kernel.moves()} == {code >> 2 for code in alike}
    assert {results(state, alike[code]) for code in kernel.moves()} == {
        results(state, move) for move in state.legal_moves
    }


def results(state, move):
    after = state.play(move)
    table = after.public.table
    return after.hands, after.scores, tuple(sorted(table.open_ends.values()))


@every_rule_set
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), target=st.integers(10, 120))
def test_the_kernel_plays_by_the_rules_of_the_model(rules, seed, target):
    for match in random_positions(rules, seed, target):
        assert_kernel_agrees(match.round)


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("*.json")))
def test_the_kernel_follows_the_recorded_cases(name):
    for match in case(name).positions():
        assert_kernel_agrees(match.round)


@every_rule_set
def test_the_policy_is_blind_to_the_imagined_hand(rules):
    for state in decisions(rules, 12, lambda state: state.boneyard, step=5):
        view = mover_view(state)
        first, *others = (
            HandSearch(view, view.legal_moves, s).rollouts.policy_scores() for s in range(3)
        )
        assert others == [first, first]


def test_random_matches_favour_neither_seat():
    matches = 4000 if kernel_is_compiled() else 40
    won = play_random_matches(rules_code(DRAW), 100, matches, 1)
    assert abs(won - matches / 2) < 2 * matches**0.5


@pytest.mark.skipif(
    not os.environ.get("DOMINOES_REQUIRE_COMPILED"), reason="a compiler is optional"
)
def test_the_kernel_is_compiled_where_it_must_be():
    assert kernel_is_compiled()


def some_ratings():
    from dominoes.model.jack.analysis import rate_moves

    states = [*decisions(DRAW, 2, step=4), *decisions(FIVES, 1, lambda state: not state.boneyard)]
    ratings = [each for state in states for each in rate_moves(mover_view(state), samples=5)]
    return " ".join(f"{each.move} {each.chance:.9f}" for each in ratings)


def test_uncompiled_the_kernel_gives_the_same_answers():
    program = (
        "import tests.model.jack.test_kernel as t; print(t.kernel_is_compiled(), t.some_ratings())"
    )
    run = subprocess.run(
        [sys.executable, "-c", program],
        cwd=ROOT,
        env=os.environ | {"DOMINOES_UNCOMPILED": "1"},
        capture_output=True,
        text=True,
    )
    assert run.stdout.strip() == f"False {some_ratings()}", run.stderr
