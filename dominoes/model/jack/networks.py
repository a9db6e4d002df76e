"""What Expert has learned about each rule set, loaded on first use and never changed."""

from dataclasses import dataclass
from functools import cache
from math import isqrt
from pathlib import Path

from dominoes.assets import resource_path
from dominoes.model.jack.kernel import Evaluator, MatchTable, Network
from dominoes.model.jack.weights import read_weights
from dominoes.model.rules import SCORING_STEP, RuleSet


@dataclass(frozen=True)
class Networks:
    value: Network
    policy: Network
    table: MatchTable

    @classmethod
    def read(cls, rules: RuleSet, path: Path) -> "Networks":
        arrays = read_weights(path)
        value, policy = (
            Network(arrays[f"{name}.first"], arrays[f"{name}.second"], arrays[f"{name}.rest"])
            for name in ("value", "policy")
        )
        unit = SCORING_STEP if rules.scores_in_play else 1
        return cls(
            value, policy, MatchTable(arrays["table"], isqrt(len(arrays["table"]) // 2), unit)
        )

    def evaluator(self) -> Evaluator:
        """An evaluator of its own for one search."""
        return Evaluator(self.value, self.policy, self.table)


@cache
def networks_for(rules: RuleSet) -> Networks:
    return Networks.read(rules, resource_path("weights", f"{rules.name}.weights"))
