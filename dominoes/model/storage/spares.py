"""A spare copy of each unfinished match and daily game, as it was last saved here.

An open window holds its moves in memory. A spare holds them while it is closed, in case another
program overwrites, damages or deletes the record.
"""

import filecmp
import shutil
from pathlib import Path

from dominoes.model.play.seated_match import DAILY_PREFIX
from dominoes.model.storage.folders import make_private_folder
from dominoes.model.storage.record_folder import RecordFolder
from dominoes.model.storage.unusable import UnusableFiles


class Spares(RecordFolder):
    def __init__(self, finished: RecordFolder, unfinished: RecordFolder) -> None:
        # Nobody takes these notices: a spare that is damaged costs the player nothing.
        super().__init__(finished.folder.with_name("spare"), UnusableFiles(finished.folder.parent))
        self._finished, self._unfinished = finished, unfinished

    def renew(self, slot: str) -> None:
        """Copy the slot's record. It is not flushed to the disk, which would slow each move."""
        try:
            if self.differs(slot) or not self.has(slot):  # By a draft, so no sync sees half of it.
                make_private_folder(self.folder)
                shutil.copy2(self._record(slot), draft := self.folder / ".draft")
                draft.replace(self.path(slot))
        except OSError:  # The match is finished or discarded, or the disk is failing.
            self.remove(slot)

    def differs(self, slot: str) -> bool:
        """Whether the slot has a spare, and its record is gone or is not the same."""
        try:
            return self.has(slot) and not filecmp.cmp(self._record(slot), self.path(slot))
        except OSError:
            return True

    def _record(self, slot: str) -> Path:
        is_result = slot.startswith(DAILY_PREFIX) and self._finished.has(slot)
        return (self._finished if is_result else self._unfinished).path(slot)
