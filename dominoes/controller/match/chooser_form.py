"""A match that is being chosen, as the chooser's fields. The rules bring their own words."""

from collections.abc import Iterator
from enum import Enum, auto

from PySide6.QtCore import QObject

from dominoes.controller.families import controller_family
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import joined, translated
from dominoes.model.levels import Level
from dominoes.model.play.players import LONGEST_NAME, Computer, Person, Player
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import (
    HOUSE_RULES,
    RULE_SETS,
    STYLES,
    Award,
    Prominence,
    RuleSet,
    card_mates,
    card_of,
    recommended_target,
    style_of,
    styles_in,
)
from dominoes.model.storage.settings import Settings
from dominoes.viewdata.chooser import (
    Choice,
    ChooserForm,
    Field,
    Folded,
    GameCard,
    Name,
    Number,
    Option,
)

STYLE_CARDS = {style.card.name: style for style in reversed(STYLES) if style.card}


class Occupant(Enum):
    """Who plays a seat."""

    COMPUTER = auto()
    PERSON = auto()
    FRIEND = auto()


def usual_rules(rules: RuleSet) -> RuleSet:
    """What "Usual rules" restores. The basic house rules, such as how many play, stay."""
    if (style := style_of(rules)) and style.card:
        return style.rules
    basics = {rule: value for rule, value in rules.house.items() if _is(rule, Prominence.BASIC)}
    return rules.usual.with_house(basics)


class FormBuilder(QObject):
    def form(self, setup: MatchSetup, levels: Settings) -> ChooserForm:
        rules, usual = setup.rules, usual_rules(setup.rules)
        choices = [_house_rule(rule, rules) for rule in rules.house_choices]
        folded = tuple(choice for choice in choices if _is(choice.key, Prominence.FOLDED))
        in_sight = (choice for choice in choices if choice not in folded)
        basics = *self._style(rules), *self._levels(setup, levels), *in_sight, self._target(setup)
        return ChooserForm(
            games=tuple(game_cards()),
            game=card_of(rules),
            help_page=card_of(rules),
            basics=basics,
            seats=Folded(self._who_plays(setup), tuple(self._seats(setup, levels))),
            house=Folded(self._house_summary(rules), folded),
            is_usual=(rules, setup.target) == (usual, recommended_target(usual)),
            invites=setup.has_friends,
        )

    def _style(self, rules: RuleSet) -> Iterator[Choice]:
        styles = [style for style in styles_in(rules) if not style.card]
        if not styles:
            return
        options = [Option(style, translated(style.label)) for style in styles]
        if (current := style_of(rules)) is None:
            options.append(Option(None, self.tr("Your own rules")))
        yield _choice("style", self.tr("Style"), options, current)

    def _levels(self, setup: MatchSetup, levels: Settings) -> Iterator[Choice]:
        rules, notes = setup.rules, self._level_notes(setup.rules)
        computers = {seat for seat, who in enumerate(setup.players) if isinstance(who, Computer)}
        if opponents := computers.intersection(rules.opponents(setup.owner)):
            label = self.tr("Opponents’ level")
            if setup.pits_friends_with_computers:
                label = self.tr("Partners’ level")
            elif len(opponents) == 1:
                label = self.tr("{name}’s level").format(name=self._name(setup, *opponents))
            options = [Option(level, translated(level.label), notes[level]) for level in Level]
            yield _choice("level", label, options, levels.level)
        if rules.partner_of(setup.owner) in computers and not setup.pits_friends_with_computers:
            options = [Option(level, translated(level.label)) for level in Level]
            yield _choice(
                "partner_level", self.tr("Partner’s level"), options, levels.partner_level
            )

    def _level_notes(self, rules: RuleSet) -> dict[Level, str]:
        notes = {
            Level.EASY: self.tr("Plays any tile that fits."),
            Level.MEDIUM: self.tr("Plays heavy tiles first."),
            Level.HARD: translated(controller_family(rules).hard_note),
            Level.EXPERT: self.tr("Imagines the hidden hands and looks far ahead."),
        }
        if rules.scores_in_play:
            notes[Level.MEDIUM] = self.tr("Plays heavy tiles first, and takes any points on offer.")
        return notes

    def _target(self, setup: MatchSetup) -> Number:
        if setup.rules.target_in_rounds:
            label = self.tr("Rounds to play")
        elif setup.rules.award is Award.ONE:
            label = self.tr("Rounds to win")
        else:
            label = self.tr("Points to win")
        return Number("target", label, setup.target, setup.rules.targets)

    def _house_summary(self, rules: RuleSet) -> str:
        unusual = [
            translated(HOUSE_RULES[rule].option(value, rules).briefly)
            for rule, value in rules.house.items()
            if _is(rule, Prominence.FOLDED)
        ]
        return ", ".join(unusual) or self.tr("None changed", "house rules")

    def _seats(self, setup: MatchSetup, settings: Settings) -> Iterator[Field]:
        occupants = [*map(_occupant, setup.players)]
        is_shared = len(occupants) - occupants.count(Occupant.COMPUTER) > 1
        for seat, (player, occupant) in enumerate(zip(setup.players, occupants, strict=True)):
            label = self.tr("Seat {number}").format(number=seat + 1)
            if seat == setup.rules.partner_of(setup.owner):
                label = self.tr("Seat {number} (partner)").format(number=seat + 1)
            options = [
                Option(Occupant.COMPUTER, self.tr("The computer")),
                Option(Occupant.PERSON, self.tr("A person here")),
                Option(Occupant.FRIEND, self.tr("A friend, on their own computer")),
            ]
            # The last person here has to stay.
            if occupant is Occupant.PERSON and occupants.count(occupant) == 1:
                options = [Option(occupant, self.tr("You"))]
            yield _choice(f"seat {seat}", label, options, occupant)
            is_known = seat == setup.owner and setup.has_friends and settings.name_for_friends
            if is_shared and isinstance(player, Person) and not (player.elsewhere or is_known):
                unnamed = seat_names((Person(),) * len(occupants))[seat]
                yield Name(f"name {seat}", self.tr("Name"), player.name, unnamed, LONGEST_NAME)

    def _who_plays(self, setup: MatchSetup) -> str:
        rules = setup.rules
        own, *others = (
            [self._name(setup, seat) for seat in rules.seats_of(side)]
            for side in sorted(rules.sides, key=lambda side: side != rules.side_of(setup.owner))
        )
        against = [name for side in others for name in side]
        if len(others) > 1:
            text = self.tr("{players}, each for themselves")
            return text.format(players=joined([*own, *against]))
        text = self.tr("{one} against {other}", "two sides")
        return text.format(one=joined(own), other=joined(against))

    def _name(self, setup: MatchSetup, seat: int) -> str:
        occupants = [*map(_occupant, setup.players)]
        if setup.players[seat] == Person(elsewhere=True):
            return self.tr("a friend", "in a list of players")
        if occupants[seat] is Occupant.PERSON and occupants.count(Occupant.PERSON) == 1:
            return self.tr("You")
        return seat_names(setup.players)[seat]


def _occupant(player: Player) -> Occupant:
    if isinstance(player, Computer):
        return Occupant.COMPUTER
    return Occupant.FRIEND if player.elsewhere else Occupant.PERSON


def game_cards() -> Iterator[GameCard]:
    """Each game, followed by those of its styles that have a card."""
    for name, rules in RULE_SETS.items():
        label, blurb = translated(rules.label), translated(rules.blurb)
        yield GameCard(name, label, blurb, rules.picture, rules.is_main)
        for style in styles_in(rules):
            if (card := style.card) and STYLE_CARDS[card.name] is style:
                yield GameCard(
                    card.name, translated(style.label), translated(card.blurb), card.picture
                )


def _is(rule: str, prominence: Prominence) -> bool:
    return HOUSE_RULES[rule].prominence is prominence


def _house_rule(rule: str, rules: RuleSet) -> Choice:
    label, value = translated(HOUSE_RULES[rule].label), rules.value_of(rule)
    options = [
        Option(each.value, translated(each.label), translated(each.note) if each.note else "")
        for each in rules.house_choices[rule]
    ]
    if rule == "players" and (mates := card_mates(rules)):  # Any other number is another game.
        options = [option for option in options if option.value in mates]
    return _choice(rule, label, options, value)


def _choice(key: str, label: str, options: list[Option], current: object) -> Choice:
    return Choice(key, label, tuple(options), [option.value for option in options].index(current))
