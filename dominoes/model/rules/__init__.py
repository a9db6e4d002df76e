"""A match's rules as one value: the games, their house rules and their scoring."""

from dominoes.model.rules.descriptor import HouseOption, HouseRule, Prominence, parse_house_rules
from dominoes.model.rules.games import (
    BLOCK,
    DRAW,
    FIVES,
    FIVES_CLUB,
    LINE_GAMES,
    PARTNERS,
    RULE_SETS,
    STYLES,
    TRAIN,
    Style,
    parse_rules,
    recommended,
    recommended_target,
    style_of,
    styles_in,
)
from dominoes.model.rules.house import HOUSE_RULES
from dominoes.model.rules.rule_set import SCORING_STEP, RuleSet
from dominoes.model.rules.values import (
    ANY,
    Award,
    Block,
    HouseValue,
    Lead,
    Rounding,
    Spinner,
)

__all__ = [
    "ANY",
    "BLOCK",
    "DRAW",
    "FIVES",
    "FIVES_CLUB",
    "HOUSE_RULES",
    "LINE_GAMES",
    "PARTNERS",
    "RULE_SETS",
    "SCORING_STEP",
    "STYLES",
    "TRAIN",
    "Award",
    "Block",
    "HouseOption",
    "HouseRule",
    "HouseValue",
    "Lead",
    "Prominence",
    "Rounding",
    "RuleSet",
    "Spinner",
    "Style",
    "parse_house_rules",
    "parse_rules",
    "recommended",
    "recommended_target",
    "style_of",
    "styles_in",
]
