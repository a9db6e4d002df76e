"""One file with all that the data folder has refused. It is also an ordinary record.

Its field `rescued` has that match's `slot`, the other `matches` by slot, and other `files` by name.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import RecordError
from dominoes.model.storage.files import read_json, write_atomically
from dominoes.model.storage.records import Checkpoint, match_from, record_of, within_limit
from dominoes.model.storage.schema import checked_record
from dominoes.model.storage.stored_file import Fields


class Rescue(NamedTuple):
    matches: Sequence[SeatedMatch]  # The first, if there is any, is the file's own record.
    files: Mapping[str, Fields]
    discarded: Sequence[str] = ()  # The slots of those matches that had been discarded.


class _Rescued(BaseModel):
    model_config = ConfigDict(defer_build=True)

    slot: str
    matches: dict[str, object]
    files: dict[Annotated[str, Field(pattern="^[a-z]{1,20}$")], Fields]
    discarded: tuple[str, ...] = ()


def write_rescue(path: str, rescue: Rescue) -> None:
    records = {
        seated.slot: record_of(path, seated).model_dump(mode="json", exclude_none=True)
        for seated in rescue.matches
    }
    slot = next(iter(records), "")
    first = records.pop(slot, {})
    rescued = rescue._asdict() | {"slot": slot, "matches": records}
    text = json.dumps(first | {"rescued": rescued}, separators=(",", ":"), default=str)
    write_atomically(path, within_limit(path, text))


def is_rescue(path: str) -> bool:
    with suppress(RecordError):
        return isinstance(fields := read_json(path), dict) and "rescued" in fields
    return False


def read_rescue(path: str, checkpoint: Checkpoint | None = None) -> Rescue:
    def match_in(slot: str, fields: object) -> SeatedMatch:
        seated = match_from(path, checked_record(path, fields), Level.MEDIUM, checkpoint)
        return replace(seated, slot=slot)

    fields = read_json(path)
    try:
        rescued = _Rescued.model_validate(isinstance(fields, dict) and fields.get("rescued"))
    except ValidationError:
        raise RecordError(path, translate("Records", "the field 'rescued' is damaged")) from None
    others = (match_in(slot, record) for slot, record in rescued.matches.items())
    own = [match_in(rescued.slot, fields)] if rescued.slot else []
    return Rescue([*own, *others], rescued.files, rescued.discarded)
