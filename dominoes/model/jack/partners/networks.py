"""What Expert has learned about Partners, loaded on first use and never changed."""

from array import array
from functools import cache

from dominoes.assets import resource_path
from dominoes.model.jack.codes import needs_at_start
from dominoes.model.jack.kernel import MatchTable, Network, PartnersEvaluator, PartnersStakes
from dominoes.model.jack.partners.tables import TABLE_SHAPES, table_name
from dominoes.model.jack.weights import read_weights
from dominoes.model.play.public import PublicRound
from dominoes.model.rules import RuleSet


@cache
def _weights() -> dict[str, "array[int]"]:
    return read_weights(resource_path("weights", "partners.weights"))


@cache
def _network(name: str) -> Network:
    return Network(*(_weights()[f"{name}.{part}"] for part in ("first", "second", "rest")))


def match_table(rules: RuleSet) -> MatchTable:
    return MatchTable(_weights()[table_name(rules)], *TABLE_SHAPES[rules.award])


def evaluator_for(public: PublicRound) -> PartnersEvaluator:
    """An evaluator of its own for one search, which knows what this round is worth."""
    rules = public.rules
    opener_side = rules.side_of(public.opener)
    stakes = PartnersStakes(rules, match_table(rules), needs_at_start(public), opener_side)
    return PartnersEvaluator(_network("value"), _network("policy"), stakes)
