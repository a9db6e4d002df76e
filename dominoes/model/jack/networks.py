"""What Expert has learned about each rule set, loaded on first use and never changed."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from math import isqrt

from dominoes.assets import resource_path
from dominoes.model.jack.kernel import Evaluator, MatchTable, Network
from dominoes.model.jack.tuning import tuning_for, weights_name
from dominoes.model.jack.weights import read_weights
from dominoes.model.rules import SCORING_STEP, Rounding, RuleSet


@dataclass(frozen=True)
class Networks:
    value: Network
    policy: Network
    table: MatchTable
    point_worth: float

    @classmethod
    def of(cls, rules: RuleSet, arrays: Mapping[str, "array[int]"]) -> "Networks":
        value, policy = (
            Network(arrays[f"{name}.first"], arrays[f"{name}.second"], arrays[f"{name}.rest"])
            for name in ("value", "policy")
        )
        table = MatchTable(arrays["table"], isqrt(len(arrays["table"]) // 2), table_unit(rules))
        return cls(value, policy, table, tuning_for(rules).point_worth)

    def evaluator(self) -> Evaluator:
        """An evaluator of its own for one search."""
        return Evaluator(self.value, self.policy, self.table, self.point_worth)


def table_unit(rules: RuleSet) -> int:
    """The points from one cell of the match table to the next."""
    return 1 if rules.rounding is Rounding.NONE else SCORING_STEP


_LOADED: dict[str, Networks] = {}


def networks_for(rules: RuleSet) -> Networks:
    name = weights_name(rules)
    if name not in _LOADED:
        _LOADED[name] = Networks.of(
            rules, read_weights(resource_path("weights", f"{name}.weights"))
        )
    return _LOADED[name]
