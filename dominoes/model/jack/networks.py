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


@cache
def networks(name: str) -> tuple[Network, ...]:
    """The value network and the policy network in the file of weights with that name."""
    return tuple(
        Network(*(_arrays(name)[f"{network}.{part}"] for part in ("first", "second", "rest")))
        for network in ("value", "policy")
    )


@lru_cache(maxsize=16)
def _match_chances(rules: RuleSet, target: int) -> MatchTable | Race:
    code = rules_code(rules, target)
    if not is_duel(rules):
        return Race(code)
    table = _arrays(weights_name(rules))["table"]
    return MatchTable(table, isqrt(len(table) // 2), code["step"])


def evaluator_for(rules: RuleSet, target: int, round_number: int = 1) -> Evaluator:
    """An evaluator of its own for one search of a line game."""
    code, chances = rules_code(rules, target, round_number), _match_chances(rules, target)
    return Evaluator(code, *networks(weights_name(rules)), chances, tuning_for(rules).point_worth)
