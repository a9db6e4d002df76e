"""Reading JSON as people and other programs save it, and writing it so that nothing is lost."""

import errno
import json
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.phrases import Phrase, translate
from dominoes.model.storage.errors import CutShortError, RecordError, StorageError, UnreadableError
from dominoes.model.storage.folders import make_private_folder

if sys.platform == "darwin":
    import fcntl

Stamp = tuple[int, int]  # A file's time of change in nanoseconds, and its size.
MAX_BYTES = 1_000_000
_LONGEST_NUMBER = 100
# On Windows a virus scanner or an indexer holds a fresh file open for a moment.
_REPLACE_WAITS = (0.005, 0.02, 0.05, 0.1) if sys.platform == "win32" else ()
_NOT_A_FILE = translate("Files", "it is not an ordinary file")
_SYSTEM_CAUSES = {
    errno.ENOENT: translate("Files", "there is no such file or folder"),
    errno.EACCES: translate("Files", "permission is denied"),
    errno.EPERM: translate("Files", "permission is denied"),
    errno.EROFS: translate("Files", "the disk is read-only"),
    errno.ENOSPC: translate("Files", "the disk is full"),
    errno.EEXIST: translate("Files", "a file stands where its folder should be"),
    errno.ENOTDIR: translate("Files", "a file stands where its folder should be"),
}


def read_json(path: Path | str, *, unique_keys: bool = True) -> object:
    """The file's value, in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    data = read_bytes(path)
    if not data.strip():
        raise CutShortError(path, translate("Files", "the file is empty"))
    try:
        hook = _unique_keys if unique_keys else None
        return json.loads(data, object_pairs_hook=hook, parse_int=_whole_number)
    except DominoesError as error:
        raise RecordError(path, error.reason) from None
    except UnicodeDecodeError:
        cause = translate("Files", "it is cut short, or is not text in UTF-8 or UTF-16")
    except RecursionError:
        raise RecordError(path, translate("Files", "its JSON is nested too deeply")) from None
    except json.JSONDecodeError as error:
        cause = translate(
            "Files", "it is cut short, or is not valid JSON, at line {line}, column {column}"
        ).fill(line=error.lineno, column=error.colno)
    raise CutShortError(path, cause)


def write_atomically(path: Path | str, data: bytes, *, make_folder: bool = False) -> None:
    """Replace the file so that, even if the power fails, it holds all the old or all the new."""
    try:
        target = Path(os.path.realpath(path))  # Write through a link, not over it.
        if make_folder:
            make_private_folder(target.parent)
        mode = target.stat().st_mode if target.exists() else None
        if mode is not None and not stat.S_ISREG(mode):
            raise StorageError(path, _NOT_A_FILE)
        if mode is not None and not os.access(target, os.W_OK):
            raise StorageError(path, translate("Files", "the file is read-only"))
        _write_and_replace(target, data, mode)
    except (OSError, ValueError) as error:
        raise StorageError(path, _system_cause(error), of_folder=True) from error


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def size_of(path: Path | str) -> int:
    """The file's size in bytes, or 0 if it cannot be found."""
    return (stamp_of(Path(path)) or (0, 0))[1]


def read_bytes(path: Path | str) -> bytes:
    try:
        mode = Path(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise UnreadableError(path, translate("Files", "it is a folder, not a file"))
        if not stat.S_ISREG(mode):  # Opening a pipe could wait for ever.
            raise UnreadableError(path, _NOT_A_FILE)
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = translate("Files", "it cannot be read: {cause}")
        raise UnreadableError(path, cause.fill(cause=_system_cause(error))) from error
    if len(data) > MAX_BYTES:
        raise RecordError(path, translate("Files", "it is over the limit of 1,000,000 bytes"))
    return data


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            reason = translate("Files", "the field '{field}' is given twice")
            raise DominoesError(reason.fill(field=excerpt(key)))
        fields[key] = value
    return fields


def _whole_number(digits: str) -> int:
    """Parse an integer, cut to a hundred digits. Python refuses thousands; both are too large."""
    return int(digits[:_LONGEST_NUMBER])


def _system_cause(error: OSError | ValueError) -> Phrase | str:
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno or 0) or excerpt(error.strerror or error, 200)
    return translate("Files", "that is no valid name for a file")


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # Where fsync leaves the data in the drive's own cache.
        with suppress(OSError):  # Some file systems, such as network ones, refuse.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _write_and_replace(target: Path, data: bytes, mode: int | None) -> None:
    # One draft name per file, so that what a killed process leaves goes with the next save.
    draft = target.parent / f".{target.name[:50]}.draft"
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _flush_to_disk(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Some file systems keep no modes.
                draft.chmod(stat.S_IMODE(mode))
        for wait in _REPLACE_WAITS:
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(wait)
        draft.replace(target)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
