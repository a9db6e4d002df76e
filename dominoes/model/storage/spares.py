"""A spare copy of each unfinished match as it was last saved here.

An open window holds its moves in memory. A spare holds them while it is closed, in case another
program puts an older or a different copy in the record's place.
"""

import filecmp
import shutil
from contextlib import suppress
from pathlib import Path

from dominoes.model.storage.folders import make_private_folder
from dominoes.model.storage.record_folder import RecordFolder
from dominoes.model.storage.unusable import UnusableFiles


class Spares(RecordFolder):
    def __init__(self, data_folder: Path) -> None:
        # Nobody takes these notices: a spare that is damaged costs the player nothing.
        super().__init__(data_folder / "spare", UnusableFiles(data_folder))

    def copy(self, record: Path) -> None:
        """Renew the record's spare. It is not flushed to the disk, which would slow each move."""
        try:
            make_private_folder(self.folder)
            shutil.copy2(record, self.folder)
        except OSError:
            self.remove(record.stem)  # A stale one could bring back moves that were undone.

    def differs_from(self, record: Path) -> bool:
        """Whether both exist, and are not the same."""
        with suppress(OSError):
            return not filecmp.cmp(record, self.folder / record.name)
        return False
