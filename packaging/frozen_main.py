"""Where the frozen app starts."""

import ctypes
import multiprocessing
import os
import sys
from pathlib import Path

from dominoes.cli.main import main


def shield_outside_programs(is_worker: bool) -> None:
    """A browser that the window opens, or an arena's player, must not load the bundle's libraries.

    The arena's own process is left as it is: its workers are this program again.
    """
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A player may be a frozen program too.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    if is_worker:  # The window still needs these to find Qt.
        for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            os.environ.pop(name, None)
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetDllDirectoryW(None)
            bundle = f"{vars(sys)['_MEIPASS']}{os.pathsep}"
            os.environ["PATH"] = os.getenv("PATH", "").replace(bundle, "")


if __name__ == "__main__":
    if sys.platform == "win32":  # Without a console it provides no streams at all.
        for stream in ("stdout", "stderr"):
            if getattr(sys, stream) is None:
                setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if sys.argv[1:2] != ["arena"]:
        shield_outside_programs(is_worker="--multiprocessing-fork" in sys.argv)
    multiprocessing.freeze_support()
    sys.exit(main())
