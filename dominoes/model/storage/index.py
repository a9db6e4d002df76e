"""A summary of each record in a folder, kept so that no record is played through twice.

The records are the truth. The index is a file of JSON lines, the last for a slot winning, and a
line is believed only while its record is unchanged. Losing any of it costs time and nothing else.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from sys import maxsize
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter, ValidationError

from dominoes.model.errors import DominoesError
from dominoes.model.history.summary import MatchSummary, summary_of
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.files import Stamp, write_atomically
from dominoes.model.storage.record_folder import RecordFolder, local_time
from dominoes.model.storage.records import Checkpoint

_VERSION = 5  # A change of the layout, or of a summary's meaning, takes a new number.
_SPARE_LINES = 200


class _Entry(NamedTuple):
    stamp: Stamp
    checksum: int  # Copying a folder changes every stamp and no content.
    summary: MatchSummary


_ENTRY = TypeAdapter(_Entry, config=ConfigDict(defer_build=True))


class RecordIndex:
    """The summaries of a folder's records. Those that the file lacks are read one at a time."""

    def __init__(
        self, records: RecordFolder, prefix: str = "", checkpoint: Checkpoint | None = None
    ) -> None:
        """Index the slots that begin with `prefix`."""
        self._records, self._is_whole = records, not prefix
        stamps = {
            slot: stamp
            for slot, stamp in records.stamps().items()
            if slot.startswith(prefix) and records.skipped.get(slot) != stamp
        }
        self._path = records.folder.with_name(f"{records.folder.name}-index-{_VERSION}.jsonl")
        lines = _lines(self._path)
        self._lines = len(lines)
        self._stored = _entries(lines, prefix, checkpoint)
        self._entries = {s: e for s, e in self._stored.items() if stamps.get(s) == e.stamp}
        self._unwritten: list[_Entry] = []
        unread = sorted(stamps.keys() - self._entries.keys(), key=stamps.__getitem__)
        self.unread = {slot: stamps[slot] for slot in reversed(unread)}  # The newest first.

    @property
    def summaries(self) -> list[MatchSummary]:
        return [entry.summary for entry in self._entries.values()]

    def last_known(self, slot: str) -> MatchSummary | None:
        return self._stored[slot].summary if slot in self._stored else None

    def read(self, slot: str, checkpoint: Checkpoint | None = None) -> None:
        # Taken first, so that a record which changes meanwhile is read again the next time.
        stamp, checksum = self.unread[slot], self._records.checksum(slot)
        if (known := self._stored.get(slot)) and known.checksum == checksum:
            self._entries[slot] = known._replace(stamp=stamp)
        elif (seated := self._records.read(slot, checkpoint)) and checksum is not None:
            self._entries[slot] = _Entry(stamp, checksum, summary_of(seated, local_time(stamp[0])))
        del self.unread[slot]
        if slot in self._entries:
            self._unwritten.append(self._entries[slot])

    def read_all(self, stop: Checkpoint | None = None, most: int = maxsize) -> list[MatchSummary]:
        try:
            for slot in list(self.unread)[:most]:
                self.read(slot, stop)
        finally:
            self.write()
        return self.summaries

    def write(self) -> None:
        """Keep what has been read, if the disk allows."""
        self._lines += len(self._unwritten)
        if self._is_whole and not self.unread and self._lines > len(self._entries) + _SPARE_LINES:
            self._lines = len(self._entries)
            with suppress(StorageError):
                write_atomically(self._path, _encoded(self._entries.values()))
        elif self._unwritten:
            with suppress(OSError), self._path.open("ab") as file:
                file.write(_encoded(self._unwritten))
        self._unwritten = []


def _lines(path: Path) -> list[bytes]:
    with suppress(OSError):
        return list(filter(None, path.read_bytes().splitlines())) if path.is_file() else []
    return []


def _entries(lines: list[bytes], prefix: str, checkpoint: Checkpoint | None) -> dict[str, _Entry]:
    entries, wanted = {}, f'["{prefix}'.encode()
    for line in lines:
        if checkpoint:
            checkpoint()
        with suppress(ValidationError, DominoesError):
            if wanted in line:
                entry = _ENTRY.validate_json(line)
                if entry.summary.rules.seats == len(entry.summary.seats) > entry.summary.owner >= 0:
                    entries[entry.summary.slot] = entry
    return entries


def _encoded(entries: Iterable[_Entry]) -> bytes:
    # The line break comes first, so that a line torn by a kill does not spoil the next.
    return b"".join(b"\n" + _ENTRY.dump_json(entry) for entry in entries)
