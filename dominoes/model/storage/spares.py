"""A spare copy of each unfinished match as it was last saved here.

An open window holds its moves in memory. A spare holds them while it is closed, in case another
program overwrites, damages or deletes the record.
"""

import filecmp
import shutil

from dominoes.model.storage.folders import make_private_folder
from dominoes.model.storage.record_folder import RecordFolder
from dominoes.model.storage.unusable import UnusableFiles


class Spares(RecordFolder):
    def __init__(self, records: RecordFolder) -> None:
        # Nobody takes these notices: a spare that is damaged costs the player nothing.
        super().__init__(records.folder.with_name("spare"), UnusableFiles(records.folder.parent))
        self._records = records

    def renew(self, slot: str) -> None:
        """Copy the slot's record. It is not flushed to the disk, which would slow each move."""
        try:
            make_private_folder(self.folder)
            shutil.copy2(self._records.path(slot), self.folder)
        except OSError:  # The match is finished or discarded, or the disk is failing.
            self.remove(slot)

    def differs(self, slot: str) -> bool:
        """Whether the slot has a spare, and its record is gone or is not the same."""
        try:
            return self.has(slot) and not filecmp.cmp(self._records.path(slot), self.path(slot))
        except OSError:
            return True
