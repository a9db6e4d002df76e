"""A draft of the next match, edited in the chooser. Nothing changes until it is played."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.chooser_form import (
    STYLE_CARDS,
    FormBuilder,
    Occupant,
    usual_rules,
)
from dominoes.controller.preferences import Preferences
from dominoes.model.play.players import Computer, Person, plain_name
from dominoes.model.play.public import with_item
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import (
    HOUSE_RULES,
    RuleSet,
    Style,
    card_of,
    recommended_target,
    with_rule_chosen,
)
from dominoes.model.storage.settings import Settings
from dominoes.viewdata.chooser import ChooserForm, Pick

_DRAFTED = ("rules", "level", "partner_level", "targets", "house", "people")


def _names_in(draft: Settings) -> list[str | None]:
    """By seat, the person's name, or None for the computer."""
    return [each.name if isinstance(each, Person) else None for each in draft.setup().players]


class MatchDraft(QObject):
    """Applies each pick to a copy of the settings, and signals the form that results.

    A match with friends stays out of the settings, so that New still deals the player's own game.
    """

    changed = Signal(ChooserForm)

    def __init__(
        self, preferences: Preferences, parent: QObject | None = None, invited: Sequence[str] = ()
    ) -> None:
        """Each table starts with a friend's seat for each name in `invited`, which may be blank."""
        super().__init__(parent)
        self._preferences = preferences
        self._draft = preferences.settings
        self._friends: dict[tuple[int, bool], set[int]] = {}  # By kind of table.
        self._invited = invited
        self._replaced: tuple[RuleSet, int] | None = None  # By the style whose card is chosen.
        self._resized_from: Settings | None = None  # The draft whose people follow its size.
        self._builder = FormBuilder(self)

    def form(self) -> ChooserForm:
        return self._builder.form(self._setup(), self._draft)

    def choose(self, pick: Pick) -> None:
        rules, target, _ = self._draft.setup()
        resized_from, self._resized_from = self._resized_from, None
        match pick.key.split(), pick.value:
            case ["game"], str(card):
                self._choose_card(card)
            case ["style"], Style() as style:
                self._use(style.rules, style.target)
            case ["target"], int(target):
                self._use(rules, target)
            case ["seat", seat], Occupant() as occupant:
                self._seat(int(seat), occupant)
            case ["name", seat], str(name):
                self._seat(int(seat), Occupant.PERSON, plain_name(name))
            case [rule], value if rule in HOUSE_RULES:
                changed = with_rule_chosen(rules, rule, value)
                alike = changed.targets[0] == rules.targets[0]  # Both count points, or both rounds.
                keeps = alike and target in changed.targets
                before, friends = resized_from or self._draft, self._seats_of_friends()
                self._use(changed, target if keeps else recommended_target(changed))
                if changed.seats != rules.seats:
                    self._keep_people(before, friends)
            case [setting], value if setting in _DRAFTED:
                self._draft = self._draft.model_copy(update={setting: value})
        self.changed.emit(self.form())

    def restore_usual(self) -> None:
        usual = usual_rules(self._draft.setup().rules)
        self._use(usual, recommended_target(usual))
        self.changed.emit(self.form())

    def confirm(self) -> MatchSetup:
        """Return the match to play. Unless friends play it, keep the choices in the settings."""
        setup = self._setup()
        if not setup.has_friends:
            drafted = {name: getattr(self._draft, name) for name in _DRAFTED}
            self._preferences.adopt(self._preferences.settings.model_copy(update=drafted))
        return setup

    def start_from(self, earlier: "MatchDraft") -> None:
        """Take up the game and seating of an earlier draft, if it was for the same friends."""
        if {*self._invited, ""} == {*earlier._invited, ""}:
            self._draft, self._replaced = earlier._draft, earlier._replaced
            rules = self._draft.setup().rules
            self._friends = {(rules.seats, rules.teams): set(earlier._seats_of_friends())}

    def _setup(self) -> MatchSetup:
        rules, target, players = self._draft.setup()
        names = iter(self._invited)
        for seat in sorted(self._seats_of_friends()):
            players = with_item(players, seat, Person(next(names, ""), elsewhere=True))
        setup = MatchSetup(rules, target, players)
        if setup.pits_friends_with_computers:  # Neither gets the stronger partner.
            level = Computer(self._draft.level)
            players = tuple(level if isinstance(each, Computer) else each for each in players)
            setup = setup._replace(players=players)
        if setup.has_friends and (name := self._preferences.settings.name_for_friends):
            return setup._replace(players=with_item(players, setup.owner, Person(name)))
        return setup

    def _seats_of_friends(self) -> set[int]:
        setup = self._draft.setup()
        rules, first = setup.rules, setup.rules.others(setup.owner)[: len(self._invited)]
        return self._friends.setdefault((rules.seats, rules.teams), set(first))

    def _choose_card(self, card: str) -> None:
        """Choose a game or a style. Leaving a style restores the game's rules that it replaced."""
        if card == card_of(self._draft.setup().rules):
            return
        if self._replaced:
            self._use(*self._replaced)
        style = STYLE_CARDS.get(card)
        self._draft = self._draft.model_copy(update={"rules": style.rules.name if style else card})
        rules, target, _ = self._draft.setup()
        self._replaced = (rules, target) if style else None
        if card_of(rules) != card:
            wanted = style.rules if style else rules.usual
            self._use(wanted, style.target if style else recommended_target(wanted))

    def _keep_people(self, before: Settings, friends: set[int]) -> None:
        """Seat that draft's people at the new size of table. The last computers leave first."""
        rules, names = self._draft.setup().rules, _names_in(before)
        if sum(name is not None for name in names) > 1:
            while len(names) > rules.seats and None in names:
                del names[-1 - names[::-1].index(None)]
            seating = tuple([*names, *[None] * rules.seats][: rules.seats])
            people = before.with_people(rules, seating).people  # Sizes passed through keep theirs.
            self._draft = self._draft.model_copy(update={"people": people})
            self._resized_from = before
        if not self._invited:
            free = {seat for seat, name in enumerate(_names_in(self._draft)) if name is None}
            self._friends[rules.seats, rules.teams] = friends & free

    def _seat(self, seat: int, occupant: Occupant, name: str = "") -> None:
        rules, names = self._draft.setup().rules, _names_in(self._draft)
        friends = self._seats_of_friends()
        names[seat] = name if occupant is Occupant.PERSON else None
        self._draft = self._draft.with_people(rules, tuple(names))
        (friends.add if occupant is Occupant.FRIEND else friends.discard)(seat)

    def _use(self, rules: RuleSet, target: int) -> None:
        house = self._draft.house | {rules.name: rules.house}
        targets = self._draft.targets | {rules.name: target}
        self._draft = self._draft.model_copy(update={"house": house, "targets": targets})
