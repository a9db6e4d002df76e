"""For tests of what is stored."""

import errno
from unittest.mock import patch

from dominoes.model.storage.index import RecordIndex


def full_disk():
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "full"))


def resumable(store):
    return store.with_unsaved(store.unfinished, RecordIndex(store.unfinished).read_all())
