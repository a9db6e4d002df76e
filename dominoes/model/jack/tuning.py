"""Which weights serve which rules, and the search's settings that were tuned with them."""

from typing import NamedTuple

from dominoes.model.jack.codes import limits_free_draws
from dominoes.model.rules import RuleSet


class Tuning(NamedTuple):
    # A point's worth in log-odds, times the root of the points still needed. The networks were
    # trained with it.
    point_worth: float
    temperature: float  # How many points worse a move looks that is made e times less often.
    choices_played_out: int
    turns_weighed: int | None = None  # The other seat's latest. Large hands are slow to weigh.


TUNINGS = {
    "draw": Tuning(0.35, 1.5, 7),
    "fives": Tuning(0.2, 4.0, 2, turns_weighed=4),
    "fives-limited": Tuning(0.45, 3.0, 3),
    "fives-club": Tuning(0.35, 3.0, 5),
    "block": Tuning(0.35, 1.0, 10),
}


def weights_name(rules: RuleSet) -> str:
    """A limit on free draws makes another game of Fives. Other house rules share their game's."""
    return f"{rules.name}-limited" if limits_free_draws(rules) else rules.name


def tuning_for(rules: RuleSet) -> Tuning:
    return TUNINGS[weights_name(rules)]
