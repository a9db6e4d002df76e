"""The values of the house rules, and how they are written."""

from collections.abc import Iterable
from enum import StrEnum

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import translate

HouseValue = bool | int | str  # As JSON has it.
ANY = "any"


class Lead(StrEnum):
    """Who opens after the first round."""

    FORCED = "forced"
    WINNER = "winner"
    ROTATE = "rotate"


class Award(StrEnum):
    """What a round's winner scores."""

    DIFFERENCE = "difference"
    OPPONENTS = "opponents"
    ALL = "all"
    ONE = "one"


class Block(StrEnum):
    """Whose dots decide a blocked round."""

    SIDE = "side"
    HAND = "hand"


def written(value: object) -> str:
    """A value as JSON and the command line spell it."""
    return str(value).lower()


def parse_house_rules(texts: Iterable[str]) -> dict[str, object]:
    """The command line's `RULE=VALUE` words, for `RuleSet.with_house` to judge."""
    house: dict[str, object] = {}
    for text in texts:
        rule, equals, word = (part.strip().lower() for part in text.partition("="))
        if not equals:
            reason = translate("Rules", "'{text}' is not a house rule: write it as hand=9")
            raise NotationError(reason.fill(text=excerpt(text)))
        if rule in house:
            reason = translate("Rules", "the house rule '{rule}' is given twice")
            raise NotationError(reason.fill(rule=excerpt(rule)))
        known: dict[str, object] = {written(value): value for value in (*range(10), False, True)}
        house[rule] = known.get(word, word)
    return house
