"""How Expert spends his effort. Scripted ratings stand in for the kernel's."""

import json
import zlib
from array import array
from types import SimpleNamespace

import pytest

from dominoes.model.jack import Effort, effort
from dominoes.model.jack.effort import Budget
from dominoes.model.jack.expert import _best_over_hands
from dominoes.model.jack.train.search import TurnRollouts
from dominoes.model.jack.weights import WeightsError, read_weights, write_weights


class ScriptedSearch:
    """Every difference has a standard error of 0.01, and each request is noted."""

    prior_weight, chance_per_point = 10, 0.01

    def __init__(self, chances, policy=None, in_time=True):
        self.rollouts, self.hands, self.asked, self.in_time = self, 0, [], in_time
        self.chance = chances.__getitem__
        self.policy_scores = lambda: policy or [0] * len(chances)

    def error(self, one, other):
        return 0.01 * (one != other)

    def extend(self, candidates, hands, _budget):
        self.asked.append((hands, len(candidates)))
        self.hands = hands * self.in_time
        return self.in_time

    def best(self, samples):
        return _best_over_hands(self, Budget(Effort(samples=samples), None))


def test_a_move_is_dropped_once_it_is_clearly_behind_and_early_results_must_be_clearer():
    search = ScriptedSearch([0.4, 0.43, 0.5, 0.444, 0.452, 0.47])
    assert search.best(200) == 2
    assert search.asked == [(24, 6), (36, 5), (54, 4), (81, 3), (121, 2), (181, 2), (200, 2)]


def test_the_search_ends_when_one_move_is_left():
    search = ScriptedSearch([0.1, 0.9])
    assert (search.best(1000), search.asked) == (1, [(24, 2)])


@pytest.mark.parametrize(("samples", "best"), [(9, 1), (11, 0)])
def test_the_policy_counts_for_as_many_hands_as_its_weight(samples, best):
    assert ScriptedSearch([0.52, 0.5], policy=[1, 3]).best(samples) == best


def test_with_no_time_for_one_hand_the_policy_chooses():
    assert ScriptedSearch([0.9, 0.1, 0.1], policy=[-1, 2, 1], in_time=False).best(100) == 1


@pytest.mark.parametrize(("hands", "kept"), [(23, [1, 0, 2, 3]), (40, [1, 0, 2])])
def test_a_turns_lines_are_dropped_as_moves_are(hands, kept):
    turns = SimpleNamespace(_kernel=ScriptedSearch([0.5, 0.515, 0.46, 0.45]), hands=hands)
    assert TurnRollouts._contenders(turns, [0, 1, 2, 3]) == kept


@pytest.mark.parametrize("amounts", [(None, None), (1, 1), (0, None), (None, 0), (-1, None)])
def test_an_effort_is_one_positive_amount(amounts):
    with pytest.raises(ValueError, match="one positive amount"):
        Effort(*amounts)


def test_only_a_budget_of_time_runs_out_and_it_counts_from_its_start(monkeypatch):
    clock = SimpleNamespace(thread_time=lambda: 8.0)
    monkeypatch.setattr(effort, "time", clock)
    timed, counted = Budget(Effort(think_ms=62), None), Budget(Effort(samples=1), None)
    for now, is_spent in [(8.0, False), (8.0619, False), (8.0625, True), (99.0, True)]:
        clock.thread_time = lambda now=now: now
        assert (timed.is_spent(), counted.is_spent()) == (is_spent, False)
    assert counted.hands == 1 and 10**6 < timed.hands < 2**31  # The kernel counts in an int.


@pytest.mark.parametrize(("slice_ms", "slices"), [(8, 36), (80, 3), (200, 1)])
def test_a_long_search_begins_no_slice_that_would_end_too_late(monkeypatch, slice_ms, slices):
    times = (number * slice_ms / 1000 for number in range(100))
    monkeypatch.setattr(effort, "time", SimpleNamespace(thread_time=lambda: next(times)))
    budget = Budget(effort.APP_EFFORT, None)
    assert [budget.is_spent() for _ in range(slices)] == [False] * (slices - 1) + [True]


def test_a_file_of_weights_has_the_low_bytes_and_then_the_high_ones(tmp_path):
    path, arrays = tmp_path / "a.weights", {"a": array("h", [0x0102, -2]), "b": array("h", [3])}
    write_weights(path, arrays)
    header, _, packed = path.read_bytes().partition(b"\n")
    assert json.loads(header) == {
        "format": "dominoes-weights",
        "version": 1,
        "arrays": {"a": 2, "b": 1},
    }
    assert zlib.decompress(packed) == bytes([2, 0xFE, 3, 1, 0xFF, 0])
    assert read_weights(path) == arrays
    for old, new in [(b": 2", b": 1"), (b": 2", b": 3"), (b'n": 1', b'n": 2'), (b"arrays", b"x")]:
        path.write_bytes(header.replace(old, new) + b"\n" + packed)
        with pytest.raises(WeightsError, match="install Dominoes again"):
            read_weights(path)


def test_only_a_long_search_gets_the_large_table():
    efforts = Effort(think_ms=100), Effort(think_ms=101), Effort(5000), Effort(5001)
    assert [Budget(each, None).is_long for each in efforts] == [False, True, False, True]
