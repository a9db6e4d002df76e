"""The shape of a match record, and what to say when a file has another."""

import unicodedata
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
    model_validator,
)

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.errors import excerpt
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.match import MAX_ROUNDS
from dominoes.model.play.players import LONGEST_NAME
from dominoes.model.play.seated_match import Origin
from dominoes.model.storage.errors import NewerVersionError, RecordError

FORMAT = "dominoes-match"
VERSION = 2
_YEARS = range(1971, 3000)  # What every system can turn into local time.
_NOT_IN_A_NAME = ("Cc", "Cs", "Zl", "Zp")  # Controls, half characters and line breaks.
_LARGEST_SUM = 1e6  # Far over any match's, and small enough to add up.
_T = TypeVar("_T")


def folded(value: object) -> object:
    """Lower-case and trim a text, so that names mean the same however they are typed."""
    return value.strip().lower() if isinstance(value, str) else value


def _whole(value: object) -> object:
    """Take 100.0 for 100, since JSON has one kind of number and some programs write it so."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _as_text(value: object) -> object:
    return str(value) if type(value) is int else value


def _or_absent(value: object, check: ValidatorFunctionWrapHandler) -> object:
    try:
        return check(value)
    except ValidationError:
        return None


def _encodable(text: str) -> str:
    return text.encode().decode()  # Half a character raises a ValueError.


def _named(player: object) -> object:
    """Take a bare text for a person's name, unless it could as well be a level."""
    is_name = isinstance(player, str) and folded(player) not in list(Level)
    return {"name": player} if is_name else player


def _plain_name(name: object) -> object:
    if not isinstance(name, str):
        return _as_text(name)
    kept = (" " if unicodedata.category(char) in _NOT_IN_A_NAME else char for char in name)
    return "".join(kept).strip()[:LONGEST_NAME].strip()


def _possible(card: Scorecard) -> Scorecard:
    sums = (card.decisions, card.loss, *card.level_losses.values(), *card.topic_losses.values())
    counts_fit = 0 <= card.best_choices <= card.choices <= _LARGEST_SUM
    if not (counts_fit and all(0 <= each <= _LARGEST_SUM for each in sums)):
        raise ValueError("no review has these figures")
    return card


WholeNumber = Annotated[int, Field(strict=True), BeforeValidator(_whole)]
# A field that is dropped if it is invalid, since the match can be played and counted without it.
_Extra = Annotated[_T | None, WrapValidator(_or_absent)]
_Text = Annotated[str, BeforeValidator(_as_text), AfterValidator(_encodable)]
_Count = Annotated[WholeNumber, Field(ge=0, le=9999)]
_Level = Annotated[Level, BeforeValidator(folded)]
# To list every fault of a long file would take hundreds of megabytes.
_List = Annotated[list[_T], Field(fail_fast=True)]


class DealSchema(BaseModel):
    model_config = ConfigDict(defer_build=True)

    hands: _List[_List[str]]
    boneyard: Annotated[_List[str], BeforeValidator(lambda it: [] if it is None else it)] = []


class RoundSchema(DealSchema):
    moves: _List[str]


class PlayerSchema(BaseModel):
    """A person has a name, which may be empty, and the computer has a level."""

    model_config = ConfigDict(defer_build=True)

    name: Annotated[str | None, BeforeValidator(_plain_name)] = None
    level: _Level | None = None
    elsewhere: bool | None = None

    @model_validator(mode="after")
    def _is_one_of_them(self) -> Self:
        if (self.name is None) == (self.level is None) or (self.level and self.elsewhere):
            raise ValueError("neither a person nor the computer")
        return self


class RecordSchema(BaseModel):
    """A record's fields, in the order in which they are written."""

    model_config = ConfigDict(defer_build=True)

    format: str = FORMAT
    version: WholeNumber
    rules: str
    house: dict[str, object] | None = None
    target: WholeNumber | None = None

    id: _Extra[_Text] = None
    seed: _Text | None = None
    swapped: bool | None = None
    level: _Level | None = None
    players: _List[Annotated[PlayerSchema, BeforeValidator(_named)]] | None = None
    owner: WholeNumber | None = None
    origin: Annotated[Origin, BeforeValidator(folded)] | None = None
    daily: date | None = None
    started: _Extra[datetime] = None
    finished: _Extra[datetime] = None
    helped: bool | None = None
    hinted: _Extra[_List[tuple[_Count, _Count]]] = None
    stood_in: _Extra[_List[tuple[_Count, _Count]]] = None
    undone: _Extra[_List[tuple[_Text, WholeNumber]]] = None
    discards: _Extra[WholeNumber] = None
    hand_order: _Extra[_List[str]] = None
    chains: _Extra[_List[str]] = None
    accuracy: _Extra[Annotated[float, Field(strict=True, ge=0, le=1)]] = None
    mirrors: _Extra[tuple[_Count, ...]] = None
    scorecard: _Extra[Annotated[Scorecard, AfterValidator(_possible)]] = None

    rounds: Annotated[_List[RoundSchema], Field(min_length=1, max_length=MAX_ROUNDS)]
    later_deals: _List[DealSchema] | None = None

    @field_validator("started", "finished")
    @classmethod
    def _with_offset(cls, moment: datetime | None) -> datetime | None:
        if moment is None or moment.year not in _YEARS:
            return None
        return moment if moment.tzinfo else moment.astimezone()


SHAPES = {
    "rules": translate("Records", "'rules' must be the name of a rule set"),
    "house": translate("Records", "'house' must give each house rule its value"),
    "target": translate("Records", "'target' must be a whole number"),
    "seed": translate("Records", "'seed' must be a text"),
    "swapped": translate("Records", "'swapped' must be true or false"),
    "level": translate("Records", "'level' must be easy, medium, hard or expert"),
    "players": translate(
        "Records",
        "'players' must give each seat either a 'name' or a 'level' (easy, medium, hard or expert)",
    ),
    "owner": translate("Records", "'owner' must be the seat of a person at this computer, from 0"),
    "origin": translate("Records", "'origin' must be dealt, imported or replayed"),
    "daily": translate("Records", "'daily' must be a date, written as 2026-03-01"),
    "helped": translate("Records", "'helped' must be true or false"),
    "later_deals": translate("Records", "'later_deals' must hold deals that these rules can make"),
    "rounds": translate("Records", "'rounds' must be a list of 1 to 1,000 rounds"),
    "hands": translate("Records", "'hands' must be lists of tiles, each written as \"6-4\""),
    "boneyard": translate("Records", "'boneyard' must be a list of tiles, each written as \"6-4\""),
    "moves": translate("Records", "'moves' must be a list of moves, each written as \"6-4 L\""),
}
_MISSING = translate("Records", "the field '{field}' is missing")


def checked_record(path: Path | str, value: object) -> RecordSchema:
    """Check a record's shape. Its version comes first, since a newer one may have any shape."""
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
    if version == 1:  # It had no house rules, so the field is ignored.
        value = value | {"house": None}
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
    if not place or place[0] not in SHAPES:
        cause = translate("Records", "a round must have 'hands' and 'moves'")
    elif first["type"] == "missing" and len(place) == 1:
        cause = _MISSING.fill(field=place[0])
    else:
        cause = SHAPES[str(place[0])]
    return RecordError(path, cause, round_number, move_number)
