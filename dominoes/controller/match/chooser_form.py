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
    Award,
    RuleSet,
    Style,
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
    Tick,
)

_BASICS = ("players", "teams", "free_draws")  # "Usual rules" leaves these as they are.
_TICKS = ("teams", "love")
_IN_SIGHT = {*_BASICS, *_TICKS}


class Sitter(Enum):
    COMPUTER = auto()
    PERSON = auto()
    FRIEND = auto()


def usual_beside_basics(rules: RuleSet) -> RuleSet:
    return rules.usual.with_house({r: value for r, value in rules.house.items() if r in _BASICS})


class FormBuilder(QObject):
    def form(self, setup: MatchSetup, levels: Settings) -> ChooserForm:
        rules, usual = setup.rules, usual_beside_basics(setup.rules)
        in_sight = (_rule(rule, rules) for rule in rules.house_choices if rule in _IN_SIGHT)
        folded = (_rule(rule, rules) for rule in rules.house_choices if rule not in _IN_SIGHT)
        return ChooserForm(
            games=self._games(),
            game=rules.name,
            basics=(*self._style(rules), *in_sight, *self._levels(setup, levels)),
            seats=Folded(self._who_plays(setup), tuple(self._seats(setup))),
            house=Folded(self._house_summary(setup), (self._target(setup), *folded)),
            is_usual=(rules, setup.target) == (usual, recommended_target(usual)),
            invites=setup.has_friends,
        )

    def _games(self) -> tuple[GameCard, ...]:
        return tuple(
            GameCard(name, translated(rules.label), translated(rules.blurb), rules.picture)
            for name, rules in RULE_SETS.items()
        )

    def _style(self, rules: RuleSet) -> Iterator[Choice]:
        if not (styles := styles_in(rules)):
            return
        options = [Option(style, translated(style.label)) for style in styles]
        current, game = style_of(rules), rules.usual
        if not style_of(game):
            plain = Style(game.label, game, game.usual_target)
            options.insert(0, Option(plain, self.tr("Standard", "a game in no special style")))
            current = current or plain
        elif not current:
            options.append(Option(None, self.tr("Your own rules")))
        yield _choice("style", self.tr("Style"), options, current)

    def _levels(self, setup: MatchSetup, levels: Settings) -> Iterator[Choice]:
        rules, notes = setup.rules, self._level_notes(setup.rules)
        computers = {seat for seat, who in enumerate(setup.players) if isinstance(who, Computer)}
        if opponents := computers.intersection(rules.opponents(setup.owner)):
            label = self.tr("Opponents’ level")
            if len(opponents) == 1:
                label = self.tr("{name}’s level").format(name=self._name(setup, *opponents))
            options = [Option(level, translated(level.label), notes[level]) for level in Level]
            yield _choice("level", label, options, levels.level)
        if rules.partner_of(setup.owner) in computers:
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

    def _house_summary(self, setup: MatchSetup) -> str:
        rules, target, _ = setup
        apart = [
            translated(HOUSE_RULES[rule].option(value, rules).briefly)
            for rule, value in rules.house.items()
            if rule not in _IN_SIGHT
        ]
        if rules.target_in_rounds:
            length = self.tr("%n round(s)", "", target)
        else:
            length = self.tr("First to {target}").format(target=target)
        return ", ".join([length, *(apart or [self.tr("usual rules")])])

    def _seats(self, setup: MatchSetup) -> Iterator[Field]:
        sitters = [*map(_sitter, setup.players)]
        is_shared = len(sitters) - sitters.count(Sitter.COMPUTER) > 1
        for seat, (player, sitter) in enumerate(zip(setup.players, sitters, strict=True)):
            label = self.tr("Seat {number}").format(number=seat + 1)
            if seat == setup.rules.partner_of(setup.owner):
                label = self.tr("Seat {number} (partner)").format(number=seat + 1)
            options = [
                Option(Sitter.COMPUTER, self.tr("The computer")),
                Option(Sitter.PERSON, self.tr("A person here")),
                Option(Sitter.FRIEND, self.tr("A friend, on their own computer")),
            ]
            if sitter is Sitter.PERSON and sitters.count(sitter) == 1:  # Someone has to stay.
                options = [Option(sitter, self.tr("You"))]
            yield _choice(f"seat {seat}", label, options, sitter)
            if is_shared and isinstance(player, Person) and not player.elsewhere:
                unnamed = seat_names((Person(),) * len(sitters))[seat]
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
        sitters = [*map(_sitter, setup.players)]
        if sitters[seat] is Sitter.FRIEND:
            return self.tr("a friend", "in a list of players")
        if sitters[seat] is Sitter.PERSON and sitters.count(Sitter.PERSON) == 1:
            return self.tr("You")
        return seat_names(setup.players)[seat]


def _sitter(player: Player) -> Sitter:
    if isinstance(player, Computer):
        return Sitter.COMPUTER
    return Sitter.FRIEND if player.elsewhere else Sitter.PERSON


def _rule(rule: str, rules: RuleSet) -> Field:
    label, value = translated(HOUSE_RULES[rule].label), rules.value_of(rule)
    options = [
        Option(each.value, translated(each.label), translated(each.note) if each.note else "")
        for each in rules.house_choices[rule]
    ]
    if rule in _TICKS:
        return Tick(rule, label, bool(value), options[-1].note)
    return _choice(rule, label, options, value)


def _choice(key: str, label: str, options: list[Option], current: object) -> Choice:
    return Choice(key, label, tuple(options), [option.value for option in options].index(current))
