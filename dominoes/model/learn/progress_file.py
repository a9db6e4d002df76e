"""Keeps the progress in learning.json."""

from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from dominoes.model.learn.progress import VERSION, Progress
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.errors import (
    NewerVersionError,
    RecordError,
    UnreadableError,
    shown_path,
)
from dominoes.model.storage.files import is_present, read_json, set_aside, write_atomically

FILE_NAME = "learning.json"
Change = Callable[[Progress], Progress]


class ProgressFile:
    """Each change is made to the file as it is by then, so what a sync program brought stays."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._stored = Progress.fresh()
        self._unsaved: list[Change] = []
        self._left_alone = False
        self._notices: list[Phrase] = []
        self.progress = self._stored

    def refresh(self) -> None:
        """Never raises: a file that cannot be used gets a notice."""
        self._read()
        self.progress = self._stored
        for change in self._unsaved:
            self.progress = change(self.progress)

    def change(self, change: Change) -> None:
        """After a StorageError the change still holds, and the next `flush` tries again."""
        self._unsaved.append(change)
        self.flush()

    def flush(self) -> None:
        self.refresh()
        if self._unsaved and not self._left_alone:
            text = f"{self.progress.model_dump_json()}\n"
            write_atomically(self._path, text.encode(), make_folder=True)
            self._stored, self._unsaved = self.progress, []

    def discard(self, key: str, cause: Phrase) -> None:
        """A drill cannot be played. The file is set aside as it is, and the rest of it goes on."""
        self.refresh()
        if is_present(self._path) and not self._left_alone:
            self._set_aside(RecordError(self._path, cause))
        self.change(lambda progress: progress.without(key))

    def take_notices(self) -> list[Phrase]:
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> None:
        """Where there is no sound file, what was last read or written stands."""
        try:
            if is_present(self._path):
                self._stored = self._checked(read_json(self._path))
            self._left_alone = False
        except (UnreadableError, NewerVersionError) as error:
            self._leave_alone(error)
        except RecordError as error:
            self._set_aside(error)

    def _checked(self, fields: object) -> Progress:
        version = fields.get("version") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > VERSION:
            cause = translate("Learning", "it is from a newer version of Dominoes")
            raise NewerVersionError(self._path, cause)
        try:
            return Progress.model_validate(fields)
        except ValidationError:
            cause = translate("Learning", "it does not hold lessons and drills as it should")
            raise RecordError(self._path, cause) from None

    def _set_aside(self, error: RecordError) -> None:
        if kept := set_aside(self._path, self._path.parent):
            self._left_alone = False
            notice = translate(
                "Learning", "The file of your progress was damaged ({cause}) and is kept as {file}."
            )
            self._notices.append(notice.fill(cause=error.cause, file=shown_path(kept)))
        else:
            self._leave_alone(error)

    def _leave_alone(self, error: RecordError) -> None:
        if not self._left_alone:
            notice = translate("Learning", "{reason}. What you solve now lasts until you quit.")
            self._notices.append(notice.fill(reason=error.reason))
        self._left_alone = True
