"""A match's rules as one value: the games, their house rules and their scoring."""

from dominoes.model.rules.games import (
    BLOCK,
    DRAW,
    FIVES,
    FIVES_CLUB,
    PARTNER_STYLES,
    PARTNERS,
    RULE_SETS,
    Style,
    parse_rules,
    recommended,
    style_of,
)
from dominoes.model.rules.house import ANY, Award, Block, HouseValue, Lead, parse_house_rules
from dominoes.model.rules.rule_set import (
    SCORING_STEP,
    SIDES,
    Rounding,
    RuleSet,
    Spinner,
    other_side,
)

__all__ = [
    "ANY",
    "BLOCK",
    "DRAW",
    "FIVES",
    "FIVES_CLUB",
    "PARTNERS",
    "PARTNER_STYLES",
    "RULE_SETS",
    "SCORING_STEP",
    "SIDES",
    "Award",
    "Block",
    "HouseValue",
    "Lead",
    "Rounding",
    "RuleSet",
    "Spinner",
    "Style",
    "other_side",
    "parse_house_rules",
    "parse_rules",
    "recommended",
    "style_of",
]
