"""The player's settings, the next match that they describe, and the file that stores them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from dominoes.model.errors import DominoesError
from dominoes.model.levels import Level
from dominoes.model.play.players import (
    LONGEST_NAME,
    MOST_SEATS,
    Computer,
    Person,
    Players,
    seats_of_people_here,
)
from dominoes.model.play.setup import MatchSetup
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.rules import (
    DRAW,
    PARTNERS,
    RULE_SETS,
    STYLES,
    RuleSet,
    recommended,
    recommended_target,
)
from dominoes.model.storage.early_settings import FILE_NAME
from dominoes.model.storage.schema import WholeNumber, folded
from dominoes.model.storage.stored_file import StoredFile

_Name = Annotated[str, Field(max_length=LONGEST_NAME)]
# By seat: the name of a person at this computer, or None.
Seating = tuple[_Name | None, ...]
RELAY_PATTERN = r"^(wss?://[A-Za-z0-9\[][!-~]*)?$"
_SEATS_AT = {str(seats): seats for seats in range(2, MOST_SEATS + 1)} | {"teams": 4}


def _possible_targets(targets: dict[str, int]) -> dict[str, int]:
    for name, target in targets.items():
        games = (RULE_SETS[name], *(style.rules for style in STYLES))
        if not any(rules.name == name and target in rules.targets for rules in games):
            raise ValueError("no such target")
    return targets


def _possible_house(house: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    try:
        return {name: RULE_SETS[name].with_house(rules).house for name, rules in house.items()}
    except DominoesError as error:
        raise ValueError(error.reason) from None


def _table_of(rules: RuleSet) -> str:
    """The key of `people` for these rules. Games at the same kind of table share their people."""
    return "teams" if rules.teams else str(rules.seats)


def _by_table(people: object, info: ValidationInfo) -> object:
    """Convert the first release's one list, which served Partners and the games for two."""
    if not isinstance(people, list | tuple) or len(people) != _SEATS_AT["teams"]:
        return people
    in_partners = info.data.get("rules") == PARTNERS.name
    tables = {} if in_partners else {"2": people[:2]}
    if in_partners or any(name is not None for name in people[2:]):
        tables["teams"] = people
    return tables


def _possible_people(people: dict[str, Seating]) -> dict[str, Seating]:
    for table, names in people.items():
        if len(names) != _SEATS_AT.get(table) or all(name is None for name in names):
            raise ValueError("no such table")
    return people


_AnyCase = BeforeValidator(folded)
_Trimmed = BeforeValidator(lambda text: text.strip() if isinstance(text, str) else text)
_RulesName = Annotated[str, _AnyCase, Field(pattern=f"^({'|'.join(RULE_SETS)})$")]
_People = Annotated[
    dict[str, Seating], BeforeValidator(_by_table), AfterValidator(_possible_people)
]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    level: Annotated[Level, _AnyCase] = Level.MEDIUM
    partner_level: Annotated[Level, _AnyCase] = Level.HARD
    rules: _RulesName = DRAW.name
    targets: Annotated[dict[_RulesName, WholeNumber], AfterValidator(_possible_targets)] = {}
    house: Annotated[dict[_RulesName, dict[str, Any]], AfterValidator(_possible_house)] = {}
    people: _People = {}
    theme: Annotated[ThemeName, _AnyCase] = ThemeName.SYSTEM
    faces: Annotated[Faces, _AnyCase] = Faces.PIPS
    speed: Annotated[Speed, _AnyCase] = Speed.SYSTEM
    language: Annotated[str, _AnyCase, Field(pattern=r"^[a-z_]*$")] = ""  # Empty: the system's.
    muted: bool = False
    panel_shown: bool = False
    keep_hand_sorted: bool = False
    preview_count: bool = True
    show_passes: bool = True
    count_unseen: bool = False
    make_forced_moves: bool = False
    relay: Annotated[str, _Trimmed, Field(pattern=RELAY_PATTERN)] = ""  # Empty: the default.
    guides: dict[str, bool] = {}  # Each game whose guided round was met, and if it was finished.
    name_for_friends: _Name = ""
    phrases_muted: bool = False  # Those that friends send.
    record_folder: str = ""
    window_geometry: Annotated[str, Field(pattern=r"^[ -~]*$")] = ""

    def setup(self) -> MatchSetup:
        """The next match."""
        game = RULE_SETS[self.rules]
        chosen = self.house.get(game.name)
        rules = recommended(game) if chosen is None else game.with_house(chosen)
        target = self.targets.get(game.name, 0)
        if target not in rules.targets:
            target = recommended_target(rules)
        names = self.people.get(_table_of(rules)) or (self._own_name, *[None] * (rules.seats - 1))
        people = [None if name is None else Person(name) for name in names]
        return MatchSetup(rules, target, self.fill_seats(rules, people))

    def fill_seats(self, rules: RuleSet, people: Sequence[Person | None]) -> Players:
        """The players: those people, and the computer wherever nobody sits."""
        partner = rules.partner_of(seats_of_people_here(people)[0])
        return tuple(
            person or Computer(self.partner_level if seat == partner else self.level)
            for seat, person in enumerate(people)
        )

    def with_people(self, rules: RuleSet, names: Seating) -> Self:
        return self.model_copy(update={"people": self.people | {_table_of(rules): names}})

    @property
    def _own_name(self) -> str:
        return next((names[0] for names in self.people.values() if names[0]), "")


class SettingsFile(StoredFile[Settings]):
    FORMAT, VERSION, INDENT = "dominoes-settings", 1, 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, Settings())

    def _merged(self, theirs: Settings) -> Settings:
        merged = _with_changes(dict(theirs), dict(self._stored), dict(self.value))
        return theirs.model_copy(update=merged)


def _with_changes(theirs: Any, before: Any, ours: Any, *, depth: int = 2) -> Any:
    """Merge three ways: the file's value, with the changes made here that are not saved yet.

    It tells apart each setting, and each game's entry in one. A game's house rules go together.
    """
    if not depth or not all(isinstance(each, dict) for each in (theirs, before, ours)):
        return theirs if ours == before else ours
    missing = object()
    merged = {
        key: _with_changes(
            *(each.get(key, missing) for each in (theirs, before, ours)), depth=depth - 1
        )
        for key in theirs | ours
    }
    return {key: value for key, value in merged.items() if value is not missing}
