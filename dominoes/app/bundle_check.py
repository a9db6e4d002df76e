"""What an installed copy must contain. `--self-test` fails if any of it is missing."""

import importlib
import pkgutil
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

import dominoes
from dominoes.assets import resource_path
from dominoes.model.jack.tuning import TUNINGS
from dominoes.model.jack.weights import WeightsError, read_weights
from dominoes.model.rules import RULE_SETS

# The list of resources, which setup.py and the PyInstaller spec write. A checkout has none.
MANIFEST = "manifest.txt"
NOTICES = "THIRD-PARTY-NOTICES.txt"
KERNEL_SOURCES = "dominoes.model.jack.kernel."  # Only Cython reads these.
# Importing these opens no connection: the reactor is neither installed nor run.
LATE_LIBRARIES = ("miniaudio", "wormhole", "twisted.internet.default", "twisted.internet.ssl")


def missing_parts() -> list[str]:
    missing = []
    for name in sorted(
        {*RULE_SETS, *TUNINGS, *(path.stem for path in resource_path("weights").glob("*"))}
    ):
        try:
            read_weights(resource_path("weights", f"{name}.weights"))
        except WeightsError:
            missing.append(f"Jack's weights for {name}")
    for name in _expected_resources():
        path = resource_path(name)
        if not path.is_file() or path.stat().st_size == 0:
            missing.append(f"resources/{name}")
    return missing + _missing_qt_texts() + _unloadable_modules()


def _missing_qt_texts() -> list[str]:
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    ours = resource_path("translations").glob("*.qm")
    names = (path.name.replace("dominoes", "qtbase") for path in ours)
    return [f"Qt's {name}" for name in names if not (folder / name).is_file()]


def _unloadable_modules() -> list[str]:
    """Import every module, since playing a match would not load the pages, sound or friends."""
    found = pkgutil.walk_packages(dominoes.__path__, "dominoes.", onerror=lambda _name: None)
    ours = [module.name for module in found if not module.name.startswith(KERNEL_SOURCES)]
    unloadable = []
    for name in (*LATE_LIBRARIES, *ours):
        try:
            importlib.import_module(name)
        except ImportError as error:
            unloadable.append(f"the module {error.name or name}")
    return list(dict.fromkeys(unloadable))


def _expected_resources() -> list[str]:
    names = [MANIFEST, NOTICES] if getattr(sys, "frozen", False) else []
    if (manifest := resource_path(MANIFEST)).is_file():
        names += manifest.read_text(encoding="utf-8").splitlines()
    return names
