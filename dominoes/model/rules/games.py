"""The games, by name, and the styles of Partners."""

from typing import NamedTuple

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules.house import Award, Block, Lead
from dominoes.model.rules.rule_set import Rounding, RuleSet, Spinner

DRAW = RuleSet("draw", translate("Rules", "Draw", "the name of a game"), 100)
FIVES = RuleSet(
    "fives",
    translate("Rules", "Fives", "the name of a game"),
    200,
    spinner=Spinner.OPEN_AT_ONCE,
    rounding=Rounding.DOWN,
    free_draws="any",
    lead=Lead.FORCED,
)
FIVES_CLUB = RuleSet(
    "fives-club",
    translate("Rules", "All Fives (club rules)", "the name of a game"),
    250,
    spinner=Spinner.OPEN_AFTER_LONG_SIDES,
    rounding=Rounding.NEAREST,
    award=Award.OPPONENTS,
)
BLOCK = RuleSet("block", translate("Rules", "Block", "the name of a game"), 100, draws=False)
PARTNERS = RuleSet(
    "partners",
    translate("Rules", "Partners", "the name of a game"),
    100,
    seats=4,
    draws=False,
    lead=Lead.ROTATE,
    award=Award.OPPONENTS,
)
RULE_SETS = {rules.name: rules for rules in (DRAW, FIVES, FIVES_CLUB, BLOCK, PARTNERS)}


class Style(NamedTuple):
    label: Phrase
    rules: RuleSet
    target: int


PARTNER_STYLES = (
    Style(translate("Rules", "Latin American", "a style of Partners"), PARTNERS, 100),
    Style(
        translate("Rules", "Puerto Rican, without bonuses", "a style of Partners"),
        PARTNERS.with_house({"award": Award.ALL, "lead": Lead.WINNER}),
        200,
    ),
    Style(
        translate("Rules", "Jamaican, first to six", "a style of Partners"),
        PARTNERS.with_house({"award": Award.ONE, "lead": Lead.WINNER, "block": Block.HAND}),
        6,
    ),
)


def recommended(game: RuleSet) -> RuleSet:
    """What a new match in the window starts with. Unlimited free draws make Fives a shut-out."""
    return game.with_house({"free_draws": 3}) if game.draws_by_choice else game


def style_of(rules: RuleSet) -> Style | None:
    return next((style for style in PARTNER_STYLES if style.rules == rules), None)


def parse_rules(name: str) -> RuleSet:
    if rules := RULE_SETS.get(name.strip().lower()):
        return rules
    reason = translate("Rules", "'{name}' is not a rule set: use one of {known}")
    raise NotationError(reason.fill(name=excerpt(name), known=", ".join(RULE_SETS)))
