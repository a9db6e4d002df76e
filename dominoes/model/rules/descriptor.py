"""The description of a house rule: its values, where each applies, and its words."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from dominoes.model.errors import NotationError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules.values import HouseValue, written

if TYPE_CHECKING:
    from dominoes.model.rules.rule_set import RuleSet


class Need(NamedTuple):
    """A condition on the other rules, and the message when it fails, with a `{rule}` in it."""

    is_met: Callable[["RuleSet"], bool]
    refusal: Phrase


@dataclass(frozen=True)
class HouseOption:
    value: HouseValue
    label: Phrase  # In the chooser.
    briefly: Phrase  # In titles and lists.
    note: Phrase | None = None
    games: Collection[str] | None = None  # None for every game that has the rule.
    need: Need | None = None


class Prominence(Enum):
    """Where the chooser shows a house rule."""

    FOLDED = auto()  # Under "House rules".
    IN_SIGHT = auto()
    BASIC = auto()  # In sight, and "Usual rules" leaves it as it is.


@dataclass(frozen=True)
class HouseRule:
    name: str  # In records and on the command line.
    label: Phrase
    games: Collection[str]
    options: tuple[HouseOption, ...]
    stored_as: str = ""  # The field of `RuleSet`, where that has another name.
    prominence: Prominence = Prominence.FOLDED

    @property
    def field(self) -> str:
        return self.stored_as or self.name

    def options_in(self, game: str) -> tuple[HouseOption, ...]:
        options = self.options if game in self.games else ()
        return tuple(each for each in options if each.games is None or game in each.games)

    def option(self, given: object, game: "RuleSet") -> HouseOption:
        """The option with that value. Raises, naming the rule, if the game has no such option."""
        options = self.options_in(game.name)
        value = given.strip().lower() if isinstance(given, str) else given
        for option in options:
            if option.value == value and isinstance(option.value, bool) == isinstance(value, bool):
                return option
        if options:
            reason = translate(
                "Rules", "the house rule '{rule}' must be one of {values}, not {value}"
            )
        else:
            reason = translate("Rules", "the house rule '{rule}' does not apply to {game}")
        raise NotationError(
            reason.fill(
                rule=self.name,
                game=game.label,
                values=", ".join(written(option.value) for option in options),
                value=f"'{excerpt(given)}'" if isinstance(given, str) else excerpt(written(given)),
            )
        )


def parse_house_rules(texts: Iterable[str]) -> dict[str, object]:
    """Read the command line's `RULE=VALUE` words. `RuleSet.with_house` checks the values."""
    house: dict[str, object] = {}
    known: dict[str, object] = {written(value): value for value in (*range(1000), False, True)}
    for text in texts:
        rule, equals, word = (part.strip().lower() for part in text.partition("="))
        if not equals:
            reason = translate("Rules", "'{text}' is not a house rule: write it as hand=9")
            raise NotationError(reason.fill(text=excerpt(text)))
        if rule in house:
            reason = translate("Rules", "the house rule '{rule}' is given twice")
            raise NotationError(reason.fill(rule=excerpt(rule)))
        house[rule] = known.get(word, word)
    return house
