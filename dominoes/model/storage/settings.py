"""The player's settings. One bad setting falls back alone."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from dominoes.model.errors import excerpt
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.rules import DRAW, RULE_SETS, RuleSet
from dominoes.model.storage.errors import RecordError, UnreadableError, shown_path
from dominoes.model.storage.files import is_present, read_json, set_aside, write_atomically
from dominoes.model.storage.schema import WholeNumber, folded

FORMAT = "dominoes-settings"
VERSION = 1
FILE_NAME = "settings.json"


def _known_rules(name: str) -> str:
    if name not in RULE_SETS:
        raise ValueError("no such rule set")
    return name


_AnyCase = BeforeValidator(folded)
_RulesName = Annotated[str, _AnyCase, AfterValidator(_known_rules)]
_Target = Annotated[WholeNumber, Field(ge=DRAW.targets[0], le=DRAW.targets[-1])]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    level: Annotated[Level, _AnyCase] = Level.MEDIUM
    rules: _RulesName = DRAW.name
    targets: dict[_RulesName, _Target] = Field(default_factory=dict)
    theme: Annotated[ThemeName, _AnyCase] = ThemeName.GREEN
    faces: Annotated[Faces, _AnyCase] = Faces.PIPS
    speed: Annotated[Speed, _AnyCase] = Speed.NORMAL
    muted: bool = False
    panel_shown: bool = False
    keep_hand_sorted: bool = False
    window_geometry: Annotated[str, Field(pattern=r"^[ -~]*$")] = ""

    def target_for(self, rules: RuleSet) -> int:
        return self.targets.get(rules.name, rules.usual_target)


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._path = Path(folder) / FILE_NAME
        self._notices: list[Phrase] = []
        self._unknown: dict[str, Any] = {}  # Another release's settings, written back as found.
        self._left_alone = False

    def load(self) -> Settings:
        """Never raises: what cannot be used falls back, with a notice."""
        self._left_alone = False
        fields = self._read()
        version = fields.get("version")
        if type(version) is int and version > VERSION:
            cause = translate("Settings", "it is from a newer version of Dominoes")
            self._leave_alone(RecordError(self._path, cause))
        self._unknown = {k: v for k, v in fields.items() if k not in Settings.model_fields}
        try:
            return Settings.model_validate(fields)
        except ValidationError:
            return self._good_part(fields)

    def save(self, settings: Settings) -> None:
        if self._left_alone:
            return
        header = {"format": FORMAT, "version": VERSION}
        fields = header | self._unknown | header | dict(settings)
        write_atomically(self._path, f"{json.dumps(fields, indent=1)}\n".encode(), make_folder=True)

    def take_notices(self) -> list[Phrase]:
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> dict[str, Any]:
        if not is_present(self._path):
            return {}
        try:
            fields = read_json(self._path, unique_keys=False)
            if isinstance(fields, dict):
                return fields
            raise RecordError(self._path, translate("Settings", "it holds no settings"))
        except UnreadableError as error:
            self._leave_alone(error)
        except RecordError as error:
            self._set_aside(error)
        return {}

    def _good_part(self, fields: dict[str, Any]) -> Settings:
        good = {}
        for name in filter(fields.__contains__, Settings.model_fields):
            value = fields[name]
            if name == "targets" and isinstance(value, dict):
                value = {
                    rules: target
                    for rules, target in value.items()
                    if self._accepts({name: {rules: target}}, f"{name}.{excerpt(rules)}")
                }
            if self._accepts({name: value}, name):
                good[name] = value
        return Settings.model_validate(good)

    def _accepts(self, setting: dict[str, Any], name: str) -> bool:
        try:
            Settings.model_validate(setting)
        except ValidationError:
            notice = translate("Settings", "{file}: '{name}' is not valid, so its default is used.")
            self._notices.append(notice.fill(file=shown_path(self._path), name=name))
            return False
        return True

    def _set_aside(self, error: RecordError) -> None:
        if kept := set_aside(self._path, self._path.parent):
            notice = translate(
                "Settings", "The settings file was damaged ({cause}) and is kept as {file}."
            )
            self._notices.append(notice.fill(cause=error.cause, file=shown_path(kept)))
        else:
            self._leave_alone(error)

    def _leave_alone(self, error: RecordError) -> None:
        self._left_alone = True
        notice = translate("Settings", "{reason}. Changes to the settings last until you quit.")
        self._notices.append(notice.fill(reason=error.reason))
