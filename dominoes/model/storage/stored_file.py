"""One value in one file, which a sync program or a later release may change at any time."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from dominoes.model.errors import excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.errors import NewerVersionError, RecordError, shown_path
from dominoes.model.storage.files import Stamp, read_json, stamp_of, write_atomically
from dominoes.model.storage.schema import folded
from dominoes.model.storage.unusable import UnusableFiles, is_newer

_Value = TypeVar("_Value", bound=BaseModel)
Fields = dict[str, Any]
_MOST_NAMED = 5


class StoredFile(ABC, Generic[_Value]):
    """Loads and saves the value, merging in the file before each write. Bad entries are dropped."""

    FORMAT: ClassVar[str]
    VERSION: ClassVar[int]
    INDENT: ClassVar[int | None] = None

    def __init__(self, path: Path, empty: _Value) -> None:
        self.path = path
        self.value = self._empty = self._stored = empty
        self._stamp: Stamp | None = None  # The file's, when `_stored` was read or written.
        self._unknown: Fields = {}  # Another release's fields, written back as found.
        self._fault: RecordError | None = None
        self._unusable = UnusableFiles(path.parent)

    @abstractmethod
    def _merged(self, theirs: _Value) -> _Value:
        """Merge `value` with what the file holds now. The file held `_stored` before."""

    @property
    def unsaved_fields(self) -> set[str]:
        saved = self._stored if self._stamp else self._empty
        return {name for name, value in self.value if value != getattr(saved, name)}

    @property
    def fields(self) -> Fields:
        header = {"format": self.FORMAT, "version": self.VERSION}
        return header | self._unknown | header | self.value.model_dump()

    def load(self) -> _Value:
        """Read the file. This never raises: what cannot be used gets a notice."""
        self._merge_file()
        if self._fault:
            self._unusable.reject(self.path, self._fault)
        return self.value

    def change(self, change: Callable[[_Value], _Value]) -> None:
        """Change the value and save it. After a StorageError, the next `flush` tries again."""
        self._merge_file()
        self.value = change(self.value)
        self.flush()

    def flush(self) -> None:
        self._merge_file()
        if not self.unsaved_fields:
            self.load()
            return
        if self._fault:
            self._unusable.clear_away(self.path, self._fault)
        text = json.dumps(self.fields, indent=self.INDENT, default=str)
        write_atomically(self.path, f"{text}\n".encode(), make_folder=True)
        self._stored, self._stamp, self._fault = self.value, stamp_of(self.path), None

    def take_notices(self) -> list[Phrase]:
        return self._unusable.take_notices()

    def _merge_file(self) -> None:
        """Merge the file into `value` if it has changed. Without a sound file, `value` stands."""
        stamp = stamp_of(self.path)
        if stamp and stamp == self._stamp:
            return
        self._stamp = self._fault = None
        if not os.path.lexists(self.path):
            return
        try:
            fields = self._read(self.path)
        except RecordError as error:
            self._fault = error
            return
        if is_newer(fields, self.VERSION):
            cause = translate("Files", "it is from a newer version of Dominoes")
            self._fault = NewerVersionError(self.path, cause)
        theirs = self._valid_part(self.path, fields)
        self._unknown = {k: v for k, v in fields.items() if k not in type(theirs).model_fields}
        self.value = self._merged(theirs)
        self._stored, self._stamp = theirs, stamp

    def _read(self, path: Path) -> Fields:
        fields = read_json(path, unique_keys=False)
        if isinstance(fields, dict) and (
            folded(fields.get("format", self.FORMAT)) == self.FORMAT
            or is_newer(fields, self.VERSION)
        ):
            return fields
        cause = translate("Files", "its 'format' is not '{format}'")
        raise RecordError(path, cause.fill(format=self.FORMAT))

    def _valid_part(self, path: Path, fields: Fields) -> _Value:
        model = type(self._empty)
        bad: list[str] = []

        def accepts(name: str, value: object, place: str = "") -> bool:
            try:
                model.model_validate({name: value})
            except ValidationError:
                bad.extend(filter(None, [place]))
                return False
            return True

        good = {}
        for name, usual in self._empty:
            value = fields.get(name, usual)
            if accepts(name, value):
                good[name] = value
            elif isinstance(usual, dict) and isinstance(value, dict):
                good[name] = {
                    key: entry
                    for key, entry in value.items()
                    if accepts(name, {key: entry}, f"{name}.{excerpt(key)}")
                }
            elif isinstance(usual, tuple) and isinstance(value, list):
                good[name] = [entry for entry in value if accepts(name, [entry], name)]
            else:
                bad.append(name)
        if bad and not is_newer(fields, self.VERSION):
            notice = translate("Files", "{file}: what is not valid in {names} is left out.")
            names = ", ".join(f"'{name}'" for name in list(dict.fromkeys(bad))[:_MOST_NAMED])
            self._unusable.tell_once((path, names), notice.fill(file=shown_path(path), names=names))
        return model.model_validate(good)


class GrowingFile(StoredFile[_Value]):
    """Stores a value that only grows, so the file and its conflict copies are added to it."""

    @abstractmethod
    def _union(self, first: _Value, second: _Value) -> _Value:
        """All that either value holds."""

    def add(self, fields: Fields) -> None:
        """Take in what a rescue file holds of this one, and save it as `change` does."""
        self.change(lambda value: self._union(value, self._valid_part(self.path, fields)))

    def _merged(self, theirs: _Value) -> _Value:
        return self._union(theirs, self.value)

    def _merge_file(self) -> None:
        super()._merge_file()
        # Each sync program has its own way to name a conflict's loser.
        pattern = f"{self.path.stem}*{self.path.suffix}*"
        with suppress(OSError):
            for copy in sorted({*self.path.parent.glob(pattern)} - {self.path}):
                try:
                    self.value = self._union(self.value, self._valid_part(copy, self._read(copy)))
                except RecordError as error:
                    self._unusable.leave(copy, error)
