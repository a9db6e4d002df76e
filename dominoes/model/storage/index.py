"""The results of the finished matches, kept so that no record is played through twice.

The records are the truth. The index is a file of JSON lines, the last for a slot winning, and a
line is believed only while its record is unchanged. Losing any of it costs time and nothing else.
"""

import json
import zlib
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from dominoes.model.history.results import result_of
from dominoes.model.history.values import Result
from dominoes.model.play.game import DAILY_PREFIX, Game
from dominoes.model.rules import RULE_SETS
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import read_bytes, write_atomically
from dominoes.model.storage.record_folder import RecordFolder, Stamp, local_time

_FILE_NAME = "history-index-1.jsonl"  # A change of its layout takes a new number.
_SPARE_LINES = 200


class _Entry(NamedTuple):
    stamp: Stamp
    checksum: int  # Copying a folder changes every stamp and no content.
    result: Result


def note_finish(shelf: RecordFolder, game: Game) -> None:
    """Index a record that has just been written."""
    if entry := _entry(shelf, game):
        _append(shelf, [entry])


class ResultIndex:
    """The shelf as it stands now. What the file lacks is read a record at a time, by `read_one`."""

    def __init__(self, shelf: RecordFolder) -> None:
        self._shelf = shelf
        self._stamps = {
            s: stamp for s, stamp in shelf.stamps().items() if s not in shelf.left_alone
        }
        self._lines, self._stored = _load(_path(shelf))
        self._entries = {s: e for s, e in self._stored.items() if self._stamps.get(s) == e.stamp}
        self._unwritten: list[_Entry] = []
        # Taken from the end: the calendar's first, then the newest.
        self._unread = sorted(
            self._stamps.keys() - self._entries.keys(),
            key=lambda slot: (slot.startswith(DAILY_PREFIX), self._stamps[slot]),
        )

    @property
    def results(self) -> list[Result]:
        return [entry.result for entry in self._entries.values()]

    @property
    def unread(self) -> int:
        return len(self._unread)

    @property
    def has_unread_dailies(self) -> bool:
        return bool(self._unread) and self._unread[-1].startswith(DAILY_PREFIX)

    def read_one(self) -> None:
        slot = self._unread.pop()
        entry = self._stored.get(slot)
        if entry and entry.checksum == _checksum(self._shelf.path(slot)):
            entry = entry._replace(stamp=self._stamps[slot])
        else:
            game = self._shelf.read(slot)
            entry = _entry(self._shelf, game) if game and game.is_finished else None
        if entry:
            self._entries[slot] = entry
            self._unwritten.append(entry)

    def write(self) -> None:
        """Keep what has been read, if the disk allows."""
        self._lines += len(self._unwritten)
        if not self._unread and self._lines > len(self._entries) + _SPARE_LINES:
            self._lines = len(self._entries)
            with suppress(StorageError):
                write_atomically(_path(self._shelf), _encoded(list(self._entries.values())))
        elif self._unwritten:
            _append(self._shelf, self._unwritten)
        self._unwritten = []


def _path(shelf: RecordFolder) -> Path:
    return shelf.folder.parent / _FILE_NAME


def _checksum(path: Path) -> int | None:
    try:
        return zlib.crc32(read_bytes(path))
    except RecordError:
        return None


def _entry(shelf: RecordFolder, game: Game) -> _Entry | None:
    stamp, checksum = shelf.stamp(game.slot), _checksum(shelf.path(game.slot))
    if stamp is None or checksum is None:
        return None
    return _Entry(stamp, checksum, result_of(game, local_time(stamp[0])))


def _load(path: Path) -> tuple[int, dict[str, _Entry]]:
    try:
        lines = list(filter(None, path.read_bytes().splitlines())) if path.is_file() else []
    except OSError:
        lines = []
    adapter = TypeAdapter(_Entry)
    entries = {}
    for line in lines:
        try:
            entry = adapter.validate_json(line)
        except ValidationError:
            continue
        if entry.result.rules in RULE_SETS:
            entries[entry.result.slot] = entry
    return len(lines), entries


def _encoded(entries: list[_Entry]) -> bytes:
    def iso(moment: date | datetime) -> str:
        return moment.isoformat()

    # The line break comes first, so that a line torn by a kill does not spoil the next.
    return "".join(f"\n{json.dumps(entry, default=iso)}" for entry in entries).encode()


def _append(shelf: RecordFolder, entries: list[_Entry]) -> None:
    with suppress(OSError), _path(shelf).open("ab") as file:
        file.write(_encoded(entries))
