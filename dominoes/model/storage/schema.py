"""The shape of a match record, and what to say when a file has another."""

from datetime import date, datetime
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from dominoes.model.errors import excerpt
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.game import Origin
from dominoes.model.storage.errors import NewerVersionError, RecordError

FORMAT = "dominoes-match"
VERSION = 2
MAX_ROUNDS = 1000
_YEARS = range(1971, 3000)  # What every system can turn into local time.
_T = TypeVar("_T")


def folded(value: object) -> object:
    """Names mean the same in any letter case and with stray spaces."""
    return value.strip().lower() if isinstance(value, str) else value


def _whole(value: object) -> object:
    """JSON has one kind of number, and some programs write 100 as 100.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _as_text(value: object) -> object:
    return str(value) if type(value) is int else value


def _or_absent(value: object, check: ValidatorFunctionWrapHandler) -> object:
    try:
        return check(value)
    except ValidationError:
        return None


WholeNumber = Annotated[int, Field(strict=True), BeforeValidator(_whole)]
# A field that a record need not have is never a reason to refuse the match.
_Extra = Annotated[_T | None, WrapValidator(_or_absent)]
_Text = Annotated[str, BeforeValidator(_as_text)]


class DealSchema(BaseModel):
    model_config = ConfigDict(defer_build=True)

    hands: list[list[str]]
    boneyard: list[str]


class RoundSchema(DealSchema):
    moves: list[str]


class PlayerSchema(BaseModel):
    """A person has a name, which may be empty, and the computer has a level."""

    model_config = ConfigDict(defer_build=True)

    name: str | None = None
    level: Annotated[Level, BeforeValidator(folded)] | None = None


class RecordSchema(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: WholeNumber
    rules: str
    house: dict[str, object] | None = None
    target: WholeNumber | None = None
    rounds: Annotated[list[RoundSchema], Field(min_length=1, max_length=MAX_ROUNDS)]

    id: _Extra[_Text] = None
    seed: _Extra[_Text] = None
    swapped: _Extra[bool] = None
    level: _Extra[Annotated[Level, BeforeValidator(folded)]] = None
    players: _Extra[list[PlayerSchema]] = None
    origin: _Extra[Annotated[Origin, BeforeValidator(folded)]] = None
    daily: _Extra[date] = None
    started: _Extra[datetime] = None
    finished: _Extra[datetime] = None
    helped: _Extra[bool] = None
    hand_order: _Extra[list[str]] = None
    accuracy: _Extra[Annotated[float, Field(strict=True, ge=0, le=1)]] = None
    later_deals: _Extra[list[DealSchema]] = None

    @field_validator("id", "seed")
    @classmethod
    def _encodable(cls, text: str | None) -> str | None:
        return None if text is None or any("\ud800" <= c <= "\udfff" for c in text) else text

    @field_validator("started", "finished")
    @classmethod
    def _with_offset(cls, moment: datetime | None) -> datetime | None:
        if moment is None or moment.year not in _YEARS:
            return None
        return moment if moment.tzinfo else moment.astimezone()


_SHAPES = {
    "rules": translate("Records", "'rules' must be the name of a rule set"),
    "house": translate("Records", "'house' must give each house rule its value"),
    "target": translate("Records", "'target' must be a whole number"),
    "rounds": translate("Records", "'rounds' must be a list of 1 to 1,000 rounds"),
    "hands": translate("Records", "'hands' must be lists of tiles, each written as \"6-4\""),
    "boneyard": translate("Records", "'boneyard' must be a list of tiles, each written as \"6-4\""),
    "moves": translate("Records", "'moves' must be a list of moves, each written as \"6-4 L\""),
}
_MISSING = translate("Records", "the field '{field}' is missing")


def checked_record(path: Path | str, value: object) -> RecordSchema:
    """The version is judged first: a newer record may have any shape."""
    if not isinstance(value, dict) or folded(value.get("format")) != FORMAT:
        cause = translate("Records", "it is not a match record: 'format' must be '{format}'")
        raise RecordError(path, cause.fill(format=FORMAT))
    if "version" not in value:
        raise RecordError(path, _MISSING.fill(field="version"))
    version = _whole(value["version"])
    if type(version) is not int or version < 1:
        raise RecordError(path, translate("Records", "'version' must be a whole number from 1"))
    if version > VERSION:
        cause = translate(
            "Records",
            "it is from a newer version of Dominoes (record version {version}): update to open it",
        )
        raise NewerVersionError(path, cause.fill(version=excerpt(version)))
    if version == 1:  # To which these are unknown fields.
        value = value | {"house": None, "players": None}
    try:
        return RecordSchema.model_validate(value)
    except ValidationError as error:
        raise _refusal(path, error) from None


def _refusal(path: Path | str, error: ValidationError) -> RecordError:
    first = error.errors(include_url=False, include_input=False)[0]
    place = first["loc"]
    round_number = move_number = None
    if len(place) > 1 and place[0] == "rounds":
        round_number, place = int(place[1]) + 1, place[2:]
    if len(place) > 1 and place[0] == "moves":
        move_number = int(place[1]) + 1
    if not place or place[0] not in _SHAPES:
        cause = translate("Records", "a round must have 'hands', 'boneyard' and 'moves'")
    elif first["type"] == "missing" and len(place) == 1:
        cause = _MISSING.fill(field=place[0])
    else:
        cause = _SHAPES[str(place[0])]
    return RecordError(path, cause, round_number, move_number)
