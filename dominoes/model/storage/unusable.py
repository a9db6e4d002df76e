"""What becomes of a stored file that cannot be used, whether record, settings or progress."""

import itertools
import os
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.errors import (
    CutShortError,
    RecordError,
    StorageError,
    UnreadableError,
    shown_path,
)
from dominoes.model.storage.folders import make_private_folder

# For how many seconds after its last change a file that is cut short may still be arriving.
COPYING_SECONDS = 3600
COPYING_SECONDS_AT_A_SAVE = 10
_ARRIVING = translate("Files", "the file that is there is damaged, or is still being copied")


def is_newer(fields: object, version: int) -> bool:
    with suppress(TypeError, ValueError):
        return isinstance(fields, dict) and float(fields.get("version", 0)) > version
    return False


class UnusableFiles:
    """Moves a damaged file to damaged/, leaves one that may be sound, and words a notice."""

    def __init__(self, folder: Path) -> None:
        self._damaged = folder / "damaged"
        self._reported: set[object] = set()
        self._notices: deque[Phrase] = deque()  # Any thread may add one.

    def reject(self, path: Path, error: RecordError) -> None:
        """Set aside a file that could not be read, or else say why it stays."""
        if not self._set_aside(path, error, COPYING_SECONDS):
            self.leave(path, error)

    def leave(self, path: Path, error: RecordError) -> None:
        if isinstance(error, CutShortError):
            notice = translate(
                "Files",
                "{name} is damaged, or is still being copied ({detail}). It is in {folder}.",
            )
        else:
            notice = translate(
                "Files", "{name} could not be used ({detail}). It is left as it is, in {folder}."
            )
        self.tell_once((path, type(error)), _about(notice, error, path.parent))

    def clear_away(self, path: Path, error: RecordError) -> None:
        """Set the file aside before it is written anew. Raises StorageError if it must stay."""
        if not self._set_aside(path, error, COPYING_SECONDS_AT_A_SAVE):
            cause = _ARRIVING if isinstance(error, CutShortError) else error.cause
            raise StorageError(path, cause) from error

    def tell(self, notice: Phrase) -> None:
        self._notices.append(notice)

    def tell_once(self, subject: object, notice: Phrase) -> None:
        if subject not in self._reported:
            self._reported.add(subject)
            self.tell(notice)

    def take_notices(self) -> list[Phrase]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def _set_aside(self, path: Path, error: RecordError, seconds: float) -> bool:
        if isinstance(error, UnreadableError):
            return False
        numbered = (self._damaged / f"{path.stem}.{n}{path.suffix}" for n in itertools.count(2))
        names = itertools.chain([self._damaged / path.name], numbered)
        kept = next(name for name in names if not os.path.lexists(name))
        try:
            # Copying programs set the time of change to the original's, but not the other time.
            status, now = path.stat(), time.time()
            age = min(abs(now - status.st_mtime), abs(now - status.st_ctime))
            if isinstance(error, CutShortError) and age < seconds:
                return False
            make_private_folder(self._damaged)
            path.replace(kept)
        except OSError:
            return False
        notice = translate("Files", "{name} is damaged ({detail}). It was set aside in {folder}.")
        self.tell(_about(notice, error, self._damaged))
        return True


def _about(notice: Phrase, error: RecordError, folder: Path) -> Phrase:
    return notice.fill(name=error.name, detail=error.detail, folder=shown_path(folder))
