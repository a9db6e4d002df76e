"""Where the frozen app starts."""

import multiprocessing
import os
import sys
from pathlib import Path

from dominoes.cli.main import COMMANDS, main


def restore_library_path() -> None:
    """A file manager or browser that the window starts must not load the bundle's Qt."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    # Without a console, Windows provides no streams at all.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()
    if sys.platform == "linux" and not set(sys.argv[1:2]) & set(COMMANDS):
        restore_library_path()
    sys.exit(main())
