"""The system's usual per-user folders. They may not exist yet, and are made private."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

import platformdirs

APP_NAME = "Dominoes"
SLOT_NAME = re.compile(r"[0-9a-f]{32}|daily-\d{4}-\d\d-\d\d")  # What a stored record is called.


def data_folder() -> Path:
    return _chosen_folder() or platformdirs.user_data_path(APP_NAME, appauthor=False)


def settings_folder() -> Path:
    return _chosen_folder() or platformdirs.user_config_path(APP_NAME, appauthor=False)


def make_private_folder(folder: Path) -> None:
    """Create what is missing of a folder's path, closed to the computer's other users."""
    if not folder.parent.exists() and folder.parent != folder:
        make_private_folder(folder.parent)
    folder.mkdir(stat.S_IRWXU, exist_ok=True)


def close_to_others(folder: Path) -> None:
    """Make a folder its owner's alone: the seed of a match with friends gives away every hand."""
    with suppress(OSError):  # Some file systems keep no modes, and a failed save is reported.
        make_private_folder(folder)
        mode = folder.stat().st_mode
        if not mode & stat.S_ISVTX:  # A folder such as /tmp is everybody's by design.
            folder.chmod(mode & stat.S_IRWXU)


def _chosen_folder() -> Path | None:
    chosen = os.environ.get("DOMINOES_DATA_DIR")
    # Path.expanduser raises for an unknown user; a folder may well be called "~x".
    return Path(os.path.expanduser(chosen)).absolute() if chosen else None  # noqa: PTH111
