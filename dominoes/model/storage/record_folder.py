"""A folder of records, each named by its slot."""

import os
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import SeatedMatch, daily_name
from dominoes.model.storage.errors import CutShortError, RecordError, StorageError
from dominoes.model.storage.files import Stamp, read_bytes, read_json, stamp_of, write_atomically
from dominoes.model.storage.records import Checkpoint, encoded, read_record, record_of
from dominoes.model.storage.slots import slot_named_in
from dominoes.model.storage.unusable import UnusableFiles

SHORT_RECORD = 16_000  # Bytes: about 35 rounds, which are played through in a frame or two.
_MOST_KNOWN = 4
_SUFFIX = ".json"
_FILE_STEM = re.compile(r'(?!\.)[^\x00-\x1f\ud800-\udfff<>:"/\\|?*]{1,200}')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def is_slot(name: str) -> bool:
    """Whether the name is that of one plain file, on every system."""
    return bool(_FILE_STEM.fullmatch(name)) and not _WINDOWS_DEVICE.fullmatch(name)


def local_time(nanoseconds: int) -> datetime:
    try:
        return datetime.fromtimestamp(nanoseconds / 1e9, UTC).astimezone()
    except (OSError, OverflowError, ValueError):  # A file's time may be anything.
        return datetime.fromtimestamp(0, UTC)


class LongRecordError(StorageError):
    """A save must wait until a long record has been played through, as `prepare` does."""

    def __init__(self, path: Path, prepare: Callable[[Checkpoint | None], object]) -> None:
        super().__init__(path, translate("Store", "the file that is there has not been read yet"))
        self.prepare = prepare


class RecordFolder:
    """Reads and writes the records of one folder. Any thread may read."""

    def __init__(self, folder: Path, unusable: UnusableFiles) -> None:
        self.folder = folder
        self.skipped: dict[str, Stamp | None] = {}  # Unusable or merged, as they stood then.
        self._unusable = unusable
        self._known: dict[str, tuple[int, SeatedMatch]] = {}  # With each one's checksum.

    def path(self, slot: str) -> Path:
        return self.folder / f"{slot}{_SUFFIX}"

    def has(self, slot: str) -> bool:
        return is_slot(slot) and os.path.lexists(self.path(slot))

    def stamp(self, slot: str) -> Stamp | None:
        return stamp_of(self.path(slot)) if is_slot(slot) else None

    def stamps(self, *, of_copies: bool = False) -> dict[str, Stamp]:
        """Those of the slots, or else of a sync program's conflict copies, which are no slots."""
        stamps = {}
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                slot = file.name.removesuffix(_SUFFIX)
                is_copy = slot != slot_named_in(slot)
                if slot != file.name and is_slot(slot) and is_copy == of_copies:
                    with suppress(OSError):
                        status = file.stat()
                        stamps[slot] = status.st_mtime_ns, status.st_size
        return stamps

    def checksum(self, slot: str) -> int | None:
        """The file's CRC, or None if it is absent or cannot be read."""
        try:
            return zlib.crc32(read_bytes(self.path(slot)))
        except RecordError:
            return None

    def read(self, slot: str, checkpoint: Checkpoint | None = None) -> SeatedMatch | None:
        """The slot's match. A copy of a daily game under another name is not that date's record."""
        if not self.has(slot):
            return None
        stamp = self.stamp(slot)
        checksum = self.checksum(slot) if stamp and stamp[1] > SHORT_RECORD else None
        try:
            seated = read_record(self.path(slot), checkpoint=checkpoint)
        except RecordError as error:
            if stamp == self.stamp(slot):  # Or else it has been replaced, or has moved.
                self.skipped[slot] = stamp
                self._unusable.reject(self.path(slot), error)
            return None
        is_daily = seated.daily is not None and slot == daily_name(seated.daily)
        seated = replace(seated, slot=slot, daily=seated.daily if is_daily else None)
        if checksum is not None:
            self._remember(seated, checksum)
        return seated

    def read_at_once(self, slot: str) -> SeatedMatch | None:
        """Read on the thread that saves. Raises StorageError for a file that must be waited for."""
        if (stamp := self.stamp(slot)) is None:
            return None
        if (known := self._known.get(slot)) and known[0] == self.checksum(slot):
            return known[1]
        is_long = stamp[1] > SHORT_RECORD
        if is_long and self.skipped.get(slot) != stamp:
            raise LongRecordError(self.path(slot), partial(self.read, slot))
        with suppress(RecordError):  # Any other fault is for `read` to report.
            try:
                read_json(self.path(slot))
            except CutShortError as error:
                self._unusable.clear_away(self.path(slot), error)
        return None if is_long else self.read(slot)

    def write(self, seated: SeatedMatch) -> None:
        path = self.path(seated.slot)
        data = encoded(path, record_of(path, seated))
        write_atomically(path, data, make_folder=True)
        self._remember(seated, zlib.crc32(data))

    def remove(self, slot: str) -> None:
        with suppress(OSError):
            self.path(slot).unlink()

    def _remember(self, seated: SeatedMatch, checksum: int) -> None:
        """Spare the next save from playing the record through again."""
        self._known.pop(seated.slot, None)
        self._known[seated.slot] = checksum, seated
        for slot in list(self._known)[:-_MOST_KNOWN]:
            self._known.pop(slot, None)
