"""Loads each game's networks and match chances on first use. They are never changed."""

from array import array
from functools import cache, lru_cache
from math import isqrt

from dominoes.assets import resource_path
from dominoes.model.jack.codes import is_duel, rules_code
from dominoes.model.jack.kernel import Evaluator, MatchTable, Network, Race
from dominoes.model.jack.tuning import tuning_for, weights_name
from dominoes.model.jack.weights import read_weights
from dominoes.model.rules import RuleSet


@cache
def _arrays(name: str) -> dict[str, "array[int]"]:
    return read_weights(resource_path("weights", f"{name}.weights"))


@lru_cache(maxsize=16)
def _learned(rules: RuleSet, target: int) -> tuple[Network, Network, MatchTable | Race]:
    arrays, code = _arrays(weights_name(rules)), rules_code(rules, target)
    value, policy = (
        Network(*(arrays[f"{name}.{part}"] for part in ("first", "second", "rest")))
        for name in ("value", "policy")
    )
    if not is_duel(rules):
        return value, policy, Race(code)
    table = arrays["table"]
    return value, policy, MatchTable(table, isqrt(len(table) // 2), code["step"])


def evaluator_for(rules: RuleSet, target: int, round_number: int = 1) -> Evaluator:
    """An evaluator of its own for one search."""
    code = rules_code(rules, target, round_number)
    return Evaluator(code, *_learned(rules, target), tuning_for(rules).point_worth)
