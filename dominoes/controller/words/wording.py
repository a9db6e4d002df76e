"""The model's phrases and values in the player's language."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from dominoes.model.phrases import Phrase
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import RuleSet
from dominoes.model.rules.games import STYLES, house_phrases, style_of
from dominoes.model.rules.house import HOUSE_RULES
from dominoes.model.tile_words import called, suit, suit_faced

_RIGHT_TO_LEFT = {"R", "AL", "AN"}  # Unicode's bidirectional classes.
_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def translated(phrase: Phrase | str) -> str:
    """The phrase in the player's language, with each tile named as `tile_name` does."""
    if isinstance(phrase, str):
        return phrase
    values = {name: _worded(value) for name, value in phrase.values.items()}
    return phrase.fill(**values).render(
        QCoreApplication.translate, lambda value: QLocale().toString(value, "f", 1)
    )


def _worded(value: object) -> object:
    value = called(value) if isinstance(value, Tile) else value
    return translated(value) if isinstance(value, Phrase) else value


def tile_name(tile: Tile) -> str:
    return str(_worded(tile))


def suit_name(number: int) -> str:
    return translated(suit(number))


def isolated(name: str) -> str:
    """A user's text, made unable to turn or reorder the words and figures around it."""
    plain = "".join(char for char in name if unicodedata.bidirectional(char) not in _CONTROLS)
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, plain)):
        return plain
    return f"\N{FIRST STRONG ISOLATE}{plain}\N{POP DIRECTIONAL ISOLATE}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(phrase: Phrase) -> str:
    """A clause of the model's as a sentence of its own."""
    return f"{capitalised(translated(phrase))}."


def joined(words: Iterable[str]) -> str:
    """Join words as "a, b and c". QLocale would use the system's language, not the text's."""
    *most, last = [*words] or [""]
    if not most:
        return last
    letters = unicodedata.normalize("NFD", last.lower()).replace("\N{COMBINING ACUTE ACCENT}", "")
    if re.match("h?i(?![aeou])", letters):
        text = QCoreApplication.translate("Wording", "{most} and {last}", "before the sound of i")
    else:
        text = QCoreApplication.translate("Wording", "{most} and {last}")
    return text.format(most=", ".join(most), last=last)


def listed(numbers: Iterable[int]) -> str:
    """List the numbers that a seat played or passed at."""
    return joined(translated(suit_faced(number)) for number in sorted(numbers))


def lacked(numbers: Iterable[int]) -> str:
    """List the numbers that a seat could not play at. Some languages join those by "nor"."""
    *most, last = [translated(suit_faced(number)) for number in sorted(numbers)] or [""]
    text = QCoreApplication.translate("Wording", "{most} and {final}", "numbers that a seat lacks")
    return text.format(most=", ".join(most), final=last) if most else last


def percent(share: float) -> str:
    text = QCoreApplication.translate("Wording", "{number}%", "a percentage")
    return text.format(number=QLocale().toString(100 * share, "f", 0))


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)


def house_name(rules: RuleSet) -> str:
    """The house rules or the style in a few words. Empty for a game as it usually is."""
    if _own_game(rules):  # The game's name says the rest.
        return translated(HOUSE_RULES["players"].option(rules.seats, rules).briefly)
    return ", ".join(map(translated, house_phrases(rules)))


def _own_game(rules: RuleSet) -> Phrase | None:
    """The name of a style that the chooser lists as a game of its own."""
    card = style.card if (style := style_of(rules)) else None
    return next((each.label for each in STYLES if card and each.card is card), None)


def game_name(
    rules: RuleSet,
    target: int,
    daily: date | None = None,
    *,
    house: bool = True,
    copy_of: date | None = None,
) -> str:
    if daily:
        text = QCoreApplication.translate("Wording", "Daily game, {day}")
        return text.format(day=day_name(daily))
    if copy_of:
        text = QCoreApplication.translate("Wording", "{game}, another copy", "of a daily game")
        return text.format(game=game_name(rules, target, copy_of))
    named = house_name(rules) if house else ""
    if rules.target_in_rounds:
        text = QCoreApplication.translate("Wording", "{rules}, %n round(s)", "", target)
    else:
        text = QCoreApplication.translate("Wording", "{rules} to {target}")
    name = text.format(rules=translated(_own_game(rules) or rules.label), target=target)
    return f"{name} ({named})" if named else name
