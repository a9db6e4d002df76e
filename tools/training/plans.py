"""How each file of weights is trained."""

from collections.abc import Sequence
from dataclasses import dataclass

from dominoes.model.jack.tuning import weights_name
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, PARTNERS, TRAIN, RuleSet, styles_in


@dataclass(frozen=True)
class Plan:
    rules: Sequence[RuleSet]  # Played equally often. A duel's match table is that of the first.
    rounds: int
    temperature: float  # At the end, in points or payoff.
    start: str | None = None  # The weights that it goes on from.
    value_width: int = 128
    policy_width: int = 128
    mixes: float = 0.2  # The share of matches under random house rules that these weights serve.


def _seated(games: Sequence[RuleSet], teams: bool = False) -> list[RuleSet]:
    houses = [{"players": 4, "teams": True}] if teams else [{"players": 3}, {"players": 4}]
    return [game.with_house(house) for game in games for house in houses]


_LIMITED = FIVES.with_house({"free_draws": 3})
_ALL_FIVES = [_LIMITED, _LIMITED, FIVES, FIVES_CLUB]
_STYLES = [style.rules for style in styles_in(PARTNERS)]
_SIXES = [rules for rules in _STYLES if rules.highest == 6]
_CUT_THROAT = styles_in(BLOCK)[0].rules
PLANS = {
    weights_name(plan.rules[0]): plan
    for plan in (
        Plan([DRAW], 9_700_000, 0.4, value_width=192, policy_width=192, mixes=0),
        Plan([FIVES], 2_500_000, 0.8, value_width=192, mixes=0),
        Plan([_LIMITED], 2_650_000, 0.6, value_width=256, policy_width=192),
        Plan([FIVES_CLUB], 1_600_000, 0.5, mixes=0),
        Plan([BLOCK], 2_900_000, 0.3, mixes=0),
        Plan([PARTNERS, *_SIXES], 5_400_000, 0.25, value_width=192, policy_width=256),
        Plan([rules for rules in _STYLES if rules.highest == 9], 1_100_000, 0.25, "partners"),
        Plan(_seated([DRAW]), 1_750_000, 0.25, "partners"),
        Plan(_seated([DRAW], teams=True), 650_000, 0.25, "partners"),
        Plan(
            [*_seated([BLOCK]), _CUT_THROAT, BLOCK.with_house({"award": "one"})],
            950_000,
            0.25,
            "draw-table",
        ),
        Plan(_seated(_ALL_FIVES), 4_950_000, 0.35, "draw-table", policy_width=192),
        Plan(_seated(_ALL_FIVES, teams=True), 300_000, 0.35, "fives-table", policy_width=192),
    )
} | {TRAIN.name: Plan([TRAIN], 280_000, 0.3, value_width=64, policy_width=64, mixes=0.5)}
