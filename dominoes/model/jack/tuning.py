"""Which weights serve which rules, and the search's settings that were tuned with them."""

from typing import NamedTuple

from dominoes.model.jack.codes import is_duel, limits_free_draws
from dominoes.model.rules import FIVES, LINE_GAMES, RuleSet


class Tuning(NamedTuple):
    rollout_depth: int  # The choices that are first played out before the value network judges.
    # For a careful and a casual seat, how much worse a move looks that is made e times less often.
    temperatures: tuple[float, float]
    # How likely a seat is, before it has moved, to be careful, casual, greedy or unpredictable.
    style_priors: tuple[float, float, float, float] = (0.55, 0.25, 0.17, 0.03)
    turns_weighed: int | None = None  # The other seats' latest. Large hands are slow to weigh.
    prior_weight: int = 20  # The policy's own opinion counts for as much as this many hands.
    # In a duel, a point's worth in log-odds times the root of the points still needed. The
    # networks were trained with it.
    point_worth: float = 0.0
    unhurried_depth: int = 0  # The least `rollout_depth` when there is time for thousands of hands.


_IN_A_DUEL = (0.85, 0.12, 0.0, 0.03)
TUNINGS = {
    "draw": Tuning(2, (1.5, 6), _IN_A_DUEL, prior_weight=35, point_worth=0.35, unhurried_depth=7),
    "fives": Tuning(2, (4, 16), _IN_A_DUEL, turns_weighed=4, point_worth=0.2),
    "fives-limited": Tuning(3, (3, 12), _IN_A_DUEL, point_worth=0.45),
    "fives-club": Tuning(5, (3, 12), _IN_A_DUEL, point_worth=0.35),
    "block": Tuning(10, (1, 4), _IN_A_DUEL, point_worth=0.35),
    "partners": Tuning(3, (0.85, 2.2), prior_weight=35),
    "partners-nine": Tuning(3, (0.85, 2.2), prior_weight=70),
    "draw-table": Tuning(5, (0.85, 2.2)),
    "draw-teams": Tuning(5, (0.85, 2.2)),
    "block-table": Tuning(5, (0.85, 2.2)),
    "fives-table": Tuning(4, (1.2, 3.5), turns_weighed=12),
    "fives-teams": Tuning(4, (1.2, 3.5), turns_weighed=12),
}


def weights_name(rules: RuleSet) -> str:
    """The name of the weights for these rules. Most house rules share their game's."""
    if rules.name not in LINE_GAMES:
        raise ValueError(f"{rules.name} is not a line game")
    if is_duel(rules):
        return f"{rules.name}-limited" if limits_free_draws(rules) else rules.name
    if rules.usual.teams:
        return rules.name if rules.highest == rules.usual.highest else f"{rules.name}-nine"
    game = FIVES.name if rules.scores_in_play else rules.name
    return f"{game}-teams" if rules.teams else f"{game}-table"


def tuning_for(rules: RuleSet) -> Tuning:
    return TUNINGS[weights_name(rules)]
