"""Keeps the progress in learning.json."""

from contextlib import suppress
from pathlib import Path

from dominoes.model.learn.progress import Progress
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.errors import RecordError
from dominoes.model.storage.files import Stamp, stamp_of
from dominoes.model.storage.stored_file import StoredFile

FILE_NAME = "learning.json"
_COPIES = "learning*.json*"  # Each sync program has its own way to name a conflict's loser.


class ProgressFile(StoredFile[Progress]):
    """Progress only grows, so it is the sum of the memory, the file and its conflict copies."""

    FORMAT, VERSION = "dominoes-learning", 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, Progress())
        self._copies: dict[Path, Stamp | None] = {}
        self._unplayable: list[str] = []

    def discard(self, key: str, cause: Phrase) -> None:
        """For a drill that cannot be played."""
        notice = translate("Learning", "A damaged drill was left out: {cause}.")
        self._unusable.tell(notice.fill(cause=cause))
        self._unplayable.append(key)
        self.change(lambda progress: progress.without(key))

    def _merged(self, theirs: Progress) -> Progress:
        return theirs.merged(self.value).without(*self._unplayable)

    def _merge_file(self) -> None:
        super()._merge_file()
        with suppress(OSError):
            for copy in sorted({*self.path.parent.glob(_COPIES)} - {self.path}):
                self._merge_copy(copy)

    def _merge_copy(self, copy: Path) -> None:
        stamp = stamp_of(copy)
        if stamp == self._copies.get(copy):
            return
        try:
            theirs = self._valid_part(copy, self._read(copy))
        except RecordError as error:
            self._unusable.leave(copy, error)
        else:
            self.value = self.value.merged(theirs).without(*self._unplayable)
            self._copies[copy] = stamp
