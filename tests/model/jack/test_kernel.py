import random
from array import array
from collections import Counter

import pytest

from dominoes.model.jack.analysis import open_round
from dominoes.model.jack.codes import NO_SEAT, YIELD_CODE, move_code, rules_code, tile_bits
from dominoes.model.jack.effort import APP_EFFORT, Budget, Effort
from dominoes.model.jack.kernel import Network
from dominoes.model.jack.search import HandSearch
from dominoes.model.jack.tuning import weights_name
from dominoes.model.play.moves import Action
from dominoes.model.rules import DRAW, LINE_GAMES, TRAIN
from setup import join_modules
from tests.model.jack.positions import decisions, every_game, every_table, mover_view, short_target
from tests.support import LINE_CASES, any_rules, case, random_positions


def assert_kernel_agrees(match):
    state, kernel = match.round, open_round(match.round)
    needs, winner, opener = kernel.standing()
    assert needs == [match.target - score for score in state.scores]
    assert kernel.hands() == list(map(tile_bits, state.hands))
    if state.outcome:
        assert winner == (NO_SEAT if state.outcome.seat is None else state.outcome.seat)
        if match.winner is None:
            assert opener == (NO_SEAT if state.next_opener is None else state.next_opener)
        return
    # The kernel leaves out a play only if another comes to the same thing.
    alike = {move_code(move): first for move, first in mover_view(state).distinct_moves.items()}
    alike.pop(YIELD_CODE, None)  # It is played when asked for, but never listed.
    assert set(kernel.moves()) <= set(alike)
    assert {code >> 2 for code in kernel.moves()} == {code >> 2 for code in alike}
    if len(alike) > len(kernel.moves()):
        listed = {results(state, alike[code]) for code in kernel.moves()}
        assert listed == {results(state, move) for move in alike.values()}


def results(state, move):
    after = state.play(move)
    table = after.public.table
    return after.hands, after.scores, tuple(sorted(table.open_ends.values()))


@every_game
def test_the_kernel_plays_by_the_rules_of_the_model(game):
    for seed in range(20):
        rules = any_rules(game, seed)
        for match in random_positions(rules, seed, short_target(rules)):
            assert_kernel_agrees(match)


@pytest.mark.parametrize("name", LINE_CASES)
def test_the_kernel_follows_the_recorded_cases(name):
    for match in case(name).positions():
        assert_kernel_agrees(match)


def test_no_house_rule_is_lost_on_the_way_to_the_kernel():
    mixes = {any_rules(game, seed) for game in LINE_GAMES.values() for seed in range(8)}
    for rules in mixes:
        for rule, options in rules.house_choices.items():
            varied = {rules.changed(rule, option.value) for option in options[:2]}
            assert len({str(rules_code(each, 10)) for each in varied}) == len(varied)


def test_a_game_that_is_not_played_on_a_line_never_reaches_the_kernel():
    with pytest.raises(ValueError, match="not a line game"):
        weights_name(TRAIN)


@pytest.mark.parametrize(
    "second",
    ["def size(): pass", "size = 2", "size: int = 2", "a, size = 1, 2", "from os import size"],
)
def test_the_build_refuses_a_name_that_two_modules_define(tmp_path, second):
    modules = {"one": "import cython\nsize = 1", "two": f"import cython\n{second}"}
    for name, source in modules.items():
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
    with pytest.raises(ValueError, match=r"defines size in both one\.py and two\.py"):
        join_modules(sorted(tmp_path.glob("*.py")), tmp_path / "joined")


@pytest.mark.parametrize("width", [64, 128, 192, 256])
def test_every_width_of_vector_gives_a_network_the_same_output(width):
    chance = random.Random(width)
    layers = [
        array("h", chance.choices(range(-500, 500), k=n)) for n in (99 * width, 32 * width, 65)
    ]
    networks = [Network(*layers, vector_bits) for vector_bits in (0, 256, 512)]
    inputs = [chance.sample(range(99), count) for count in range(0, 99, 7)]
    plain, *others = ([network.first_output(on) for on in inputs] for network in networks)
    assert others == [plain, plain]
    assert len(set(plain)) == len(inputs)


@every_table
def test_the_policy_is_blind_to_the_imagined_hands(rules):
    for state in decisions(rules, 8, step=5) + decisions(any_rules(rules.usual, 1), 8, step=5):
        view = mover_view(state)
        first, *others = (
            HandSearch(view, view.legal_moves, seed).rollouts.policy_scores() for seed in range(3)
        )
        assert others == [first, first]


def test_a_play_out_is_as_likely_to_draw_one_tile_as_another():
    rounds = (match.round for seed in range(9) for match in random_positions(DRAW, seed))
    state = next(each for each in rounds if each.legal_moves == (Action.DRAW,))
    opened, draw = open_round(state), move_code(Action.DRAW)
    courses = (opened.course(draw, shuffle)[0] for shuffle in range(1000))
    found = Counter(next(code >> 2 for code in course if code != draw) for course in courses)
    assert len(found) > 2
    assert list(found.values()) == pytest.approx([1000 / len(found)] * len(found), abs=50)


def test_play_outs_in_draw_start_longer_when_there_is_time():
    view = mover_view(decisions(DRAW, 1)[0])
    depths = []
    for effort in (Effort(think_ms=3), APP_EFFORT):
        search = HandSearch(view, view.legal_moves, 0)
        search.extend([0], 1, Budget(effort, None))
        depths.append(search.rollouts.choices)
    assert depths == [2, 7]
