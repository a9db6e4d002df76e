"""The record files of a data folder: one shelf of unfinished matches and one of finished ones."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.game import Game, daily_name
from dominoes.model.storage.errors import (
    NewerVersionError,
    RecordError,
    UnreadableError,
    shown_path,
)
from dominoes.model.storage.files import is_present, set_aside, write_atomically
from dominoes.model.storage.records import read_record, record_bytes

Stamp = tuple[int, int]  # A file's time of change in nanoseconds, and its size.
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


class RecordFolder:
    """A folder of records named by slot. What it cannot read it never writes over."""

    def __init__(self, folder: Path, notices: list[Phrase]) -> None:
        self.folder = folder
        self.left_alone: set[str] = set()
        self._notices = notices

    def path(self, slot: str) -> Path:
        return self.folder / f"{slot}{_SUFFIX}"

    def has(self, slot: str) -> bool:
        return is_slot(slot) and is_present(self.path(slot))

    def stamp(self, slot: str) -> Stamp | None:
        try:
            status = self.path(slot).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def stamps(self) -> dict[str, Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                slot = file.name.removesuffix(_SUFFIX)
                if slot != file.name and is_slot(slot):
                    try:
                        status = file.stat()
                    except OSError:
                        continue
                    stamps[slot] = status.st_mtime_ns, status.st_size
        return stamps

    def read(self, slot: str) -> Game | None:
        if slot in self.left_alone or not self.has(slot):
            return None
        try:
            return read_stored(self.path(slot))
        except RecordError as error:
            self.reject(slot, error)
            return None

    def write(self, game: Game) -> None:
        write_atomically(self.path(game.slot), record_bytes(game), make_folder=True)

    def remove(self, slot: str) -> None:
        if slot not in self.left_alone:
            with suppress(OSError):
                self.path(slot).unlink()

    def reject(self, slot: str, error: RecordError) -> None:
        """Set a damaged record aside. One that may be sound stays where it is."""
        may_be_sound = isinstance(error, UnreadableError | NewerVersionError)
        kept = None if may_be_sound else set_aside(self.path(slot), self.folder.parent)
        if kept:
            notice = translate("Store", "A damaged match was set aside in {folder}. {reason}.")
            self._notices.append(notice.fill(folder=shown_path(kept.parent), reason=error.reason))
        elif slot not in self.left_alone:
            self.left_alone.add(slot)
            notice = translate("Store", "A stored match was skipped and left as it is. {reason}.")
            self._notices.append(notice.fill(reason=error.reason))


def read_stored(path: Path) -> Game:
    """A copy of a daily's record under another name is not that date's one record."""
    game = read_record(path)
    is_daily = game.daily is not None and path.stem == daily_name(game.daily)
    return replace(game, slot=path.stem, daily=game.daily if is_daily else None)
