"""The games, by name, and their styles."""

from functools import lru_cache
from typing import NamedTuple

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.tiles import Placed, Tile
from dominoes.model.rules.families import Family
from dominoes.model.rules.house import HOUSE_RULES
from dominoes.model.rules.rule_set import RuleSet
from dominoes.model.rules.values import Award, Block, HouseValue, Lead, Rounding, Spinner

_RECOMMENDED_ROUNDS = 4


def _line_hand(seats: int, _highest: int) -> int:
    return 7 if seats == 2 else 5


def _partners_hand(_seats: int, highest: int) -> int:
    return highest + 1


def _train_hand(seats: int, highest: int) -> int:
    if highest == 9:
        return 10 if seats <= 4 else 7
    return 15 if seats <= 4 else 12 if seats <= 6 else 10


DRAW = RuleSet(
    name="draw",
    label=translate("Rules", "Draw", "the name of a game"),
    blurb=translate("Rules", "Go out first, and score the dots left. Draw when nothing fits."),
    picture=(
        *((Tile(6, 3), 0, -3, -1.7), (Tile(3, 1), 0, -1, -1.7), (Tile(1, 1), 90, 1, -2.2)),
        *((None, 90, left, 0.3) for left in (-0.4, 0.7, 1.8)),
    ),
    points_target=100,
    usual_hand=_line_hand,
    is_main=True,
)
FIVES = RuleSet(
    name="fives",
    label=translate("Rules", "Fives", "the name of a game"),
    blurb=translate(
        "Rules", "Score whenever the open ends add up to 5, 10, 15… The Fives to start with."
    ),
    picture=(
        *((Tile(5, 5), 90, -0.5, -0.2), (Tile(6, 5), 0, -2.5, 0.3), (Tile(5, 4), 0, 0.5, 0.3)),
        (Tile(5, 0), 270, -0.5, -2.2),
    ),
    points_target=200,
    usual_hand=_line_hand,
    is_main=True,
    spinner=Spinner.OPEN_AT_ONCE,
    rounding=Rounding.DOWN,
    free_draws="any",
    lead=Lead.FORCED,
)
FIVES_CLUB = RuleSet(
    name="fives-club",
    label=translate("Rules", "All Fives (club rules)", "the name of a game"),
    blurb=translate(
        "Rules", "Pick this Fives if you know it from a club: you draw only when nothing fits."
    ),
    picture=((Tile(6, 4), 0, -2.5, -0.5), (Tile(4, 4), 90, -0.5, -1), (Tile(4, 2), 0, 0.5, -0.5)),
    points_target=250,
    usual_hand=_line_hand,
    spinner=Spinner.OPEN_AFTER_LONG_SIDES,
    rounding=Rounding.NEAREST,
    award=Award.OPPONENTS,
)
BLOCK = RuleSet(
    name="block",
    label=translate("Rules", "Block", "the name of a game"),
    blurb=translate("Rules", "Go out first with no drawing, or block with the lighter hand."),
    picture=((Tile(6, 2), 0, -3, -0.5), (Tile(2, 0), 0, -1, -0.5), (Tile(6, 0), 180, 1, -0.5)),
    points_target=100,
    usual_hand=_line_hand,
    draws=False,
)
PARTNERS = RuleSet(
    name="partners",
    label=translate("Rules", "Partners", "the name of a game"),
    blurb=translate("Rules", "Two against two. Go out first, or help your partner to."),
    picture=(
        (Tile(6, 6), 90, -0.5, -1),
        *((None, 0, left, top) for left in (-2.05, 0.05) for top in (-2.4, 1.4)),
        *((None, 90, left, -1) for left in (-3.3, 2.3)),
    ),
    points_target=100,
    usual_hand=_partners_hand,
    seats=4,
    teams=True,
    draws=False,
    lead=Lead.ROTATE,
    award=Award.OPPONENTS,
)
TRAIN = RuleSet(
    name="train",
    label=translate("Rules", "Mexican Train", "the name of a game"),
    blurb=translate("Rules", "Build your own train and empty your hand. The lowest score wins."),
    picture=(
        *((Tile(6, 6), 90, -3.4, -1), (Tile(6, 1), 0, -2.2, -2), (Tile(6, 4), 0, -2.2, -0.5)),
        *((Tile(6, 2), 0, -2.2, 1), (Tile(5, 1), 180, -0.2, -2), (Tile(4, 3), 0, -0.2, -0.5)),
        (Tile(3, 0), 0, 1.8, -0.5),
    ),
    points_target=0,
    usual_hand=_train_hand,
    family=Family.TRAIN,
    seats=4,
    highest=12,
    hand=15,
    draw_one=True,
)
RULE_SETS = {rules.name: rules for rules in (DRAW, FIVES, FIVES_CLUB, BLOCK, PARTNERS, TRAIN)}
LINE_GAMES = {name: rules for name, rules in RULE_SETS.items() if rules.family is Family.LINE}


class StyleCard(NamedTuple):
    """What the chooser needs to list a style among the games.

    Styles that share a card differ in how many play, and the first of them stands for it.
    """

    name: str
    blurb: Phrase
    picture: tuple[Placed, ...]


class Style(NamedTuple):
    """House rules and a target that go by a name."""

    label: Phrase
    rules: RuleSet
    target: int
    card: StyleCard | None = None
    # The values that other tables give some of its house rules, and still call it by this name.
    variations: tuple[tuple[str, HouseValue], ...] = ()

    def covers(self, rules: RuleSet) -> bool:
        """Whether those rules are this style, with or without its variations."""
        varied = {rule: value for rule, value in self.variations if rules.value_of(rule) == value}
        return rules.name == self.rules.name and rules == self.rules.with_house(varied)


_ALL_DOTS = PARTNERS.with_house({"award": Award.ALL, "lead": Lead.WINNER})
_LIGHTEST_HAND = PARTNERS.with_house({"lead": Lead.PAIR, "block": Block.HAND})
_WINS_ALONE = BLOCK.with_house({"award": Award.ONE, "love": True})
_CUT_THROAT = StyleCard(
    "cut-throat",
    translate("Rules", "Block with no partners. Win six rounds while someone has none."),
    (
        (Tile(6, 6), 0, -1, -0.5),
        *((None, 0, -1, top) for top in (-2.4, 1.4)),
        *((None, 90, left, -1) for left in (-3.3, 2.3)),
    ),
)
STYLES = (
    Style(translate("Rules", "Latin American", "a style of Partners"), PARTNERS, 100),
    Style(
        translate("Rules", "Dominican", "a style of Partners"),
        _ALL_DOTS.with_house({"block": Block.BLOCKER, "capicua": 25, "pass_bonus": 25}),
        200,
        variations=(("bonus_wins", False),),
    ),
    Style(
        translate("Rules", "Puerto Rican", "a style of Partners"),
        _ALL_DOTS.with_house({"capicua": 100, "chuchazo": 100, "early_rounds": True}),
        500,
    ),
    Style(
        translate("Rules", "Cuban", "a style of Partners"),
        _LIGHTEST_HAND.with_house({"set": 9}),
        100,
        variations=(("lead", Lead.WINNER),),
    ),
    Style(
        translate("Rules", "Jamaican", "a style of Partners"),
        _LIGHTEST_HAND.with_house({"award": Award.ONE, "love": True}),
        6,
        variations=(("lead", Lead.WINNER), ("love", False)),
    ),
    Style(
        translate("Rules", "Cut-throat", "a style of Block"),
        _WINS_ALONE.with_house({"players": 4, "hand": 7}),
        6,
        _CUT_THROAT,
        variations=(("love", False),),
    ),
    Style(
        translate("Rules", "Cut-throat for three", "a style of Block"),
        _WINS_ALONE.with_house({"players": 3, "hand": 9, "without_blank": True}),
        6,
        _CUT_THROAT,
        variations=(("love", False),),
    ),
)


def recommended(game: RuleSet) -> RuleSet:
    """The rules that the window offers first. Unlimited free draws make Fives a shut-out."""
    return game.with_house({"free_draws": 3}) if game.draws_by_choice else game


def recommended_target(rules: RuleSet) -> int:
    """The target that the window offers first. All thirteen rounds of a train take an evening."""
    return _RECOMMENDED_ROUNDS if rules.target_in_rounds else rules.usual_target


def styles_in(game: RuleSet) -> tuple[Style, ...]:
    return tuple(style for style in STYLES if style.rules.name == game.name)


def style_of(rules: RuleSet) -> Style | None:
    return next((style for style in STYLES if style.covers(rules)), None)


@lru_cache(maxsize=64)  # Every row of the history asks.
def card_of(rules: RuleSet) -> str:
    """The name of the card that stands for these rules: their style's, or else their game's."""
    style = style_of(rules)
    return style.card.name if style and style.card else rules.name


def card_mates(rules: RuleSet) -> dict[int, RuleSet]:
    """The rules of each style on these rules' card, with the same variations, by its seats."""
    style = style_of(rules)
    if not (style and style.card):
        return {}
    varied = {rule: rules.value_of(rule) for rule, _ in style.variations}
    return {s.rules.seats: s.rules.with_house(varied) for s in STYLES if s.card is style.card}


def with_rule_chosen(rules: RuleSet, rule: str, value: object) -> RuleSet:
    """As `RuleSet.changed`, but a card's style gives way to the one for that many players."""
    changed = rules.changed(rule, value)
    if changed.seats == rules.seats:
        return changed
    return card_mates(rules).get(changed.seats, changed)


@lru_cache(maxsize=64)  # Every snapshot and every row of the history asks.
def house_phrases(rules: RuleSet) -> tuple[Phrase, ...]:
    """The style and house rules in a few words each. Fives always says how it draws."""
    style = style_of(rules)
    drawing = {"free_draws": rules.free_draws} if rules.usual.draws_by_choice else {}
    told = style.variations if style else (rules.house | drawing).items()
    apart = (
        HOUSE_RULES[rule].option(value, rules).briefly
        for rule, value in told
        if rules.value_of(rule) == value
    )
    return (style.label, *apart) if style else tuple(apart)


def parse_rules(name: str) -> RuleSet:
    if rules := RULE_SETS.get(name.strip().lower()):
        return rules
    reason = translate("Rules", "'{name}' is not a rule set: use one of {known}")
    raise NotationError(reason.fill(name=excerpt(name), known=", ".join(RULE_SETS)))
