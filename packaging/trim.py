"""What a bundle keeps. hooks/ applies the choice of Qt's plugins; the spec applies the rest."""

import sys
import sysconfig
from fnmatch import fnmatch
from pathlib import Path

from product import LANGUAGES
from PyInstaller.depend.bindepend import get_imports

from dominoes.cli.linux_check import EVERY_LIBRARY

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, the kind.

UNUSED_MODULES = [
    *("Cython", "cython", "setuptools", "pkg_resources"),
    *("PIL", "numpy", "hypothesis", "mypy", "pydantic.mypy", "pydantic.v1", "pygments", "pytest"),
    *("_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "sqlite3", "_uuid"),
    *("curses", "readline", "tkinter", "unittest", "pydoc", "xmlrpc"),
    *("autobahn.xbr", "qrcode", "txtorcon"),  # magic-wormhole's, for other uses.
]
GUI_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
    "platforms": ("qwindows", "qcocoa", "qxcb", "qwayland", "qoffscreen"),
    "platforminputcontexts": ("compose", "ibus"),
    "platformthemes": ("qgtk3", "qxdgdesktopportal"),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
# Software OpenGL, the C runtime that Windows 10 has, and Qt's own texts except in our languages.
UNUSED_FILES = ("*opengl32sw.dll", "*api-ms-win-*", "*ucrtbase.dll", "PySide6/*translations/*")
QT_TEXTS = {f"qtbase_{language}.qm" for language in LANGUAGES}
# Small, and absent from many desktops: carrying them lets the tarball start as it is.
CARRIED = {library.soname for library in EVERY_LIBRARY if library.arch.startswith("xcb-util")}
# An old copy of these would break the system's newer drivers and themes.
FROM_SYSTEM = {library.soname for library in EVERY_LIBRARY} - CARRIED | {"libgcc_s.so.1"}


def is_wanted_plugin(source: str) -> bool:
    path = Path(source)
    return path.name.removeprefix("lib").startswith(GUI_PLUGINS.get(path.parent.name, ()))


def without_unused(entries: list[Entry]) -> list[Entry]:
    return [
        entry
        for entry in entries
        if Path(entry[0]).name in QT_TEXTS
        or not any(fnmatch(Path(entry[0]).as_posix(), pattern) for pattern in UNUSED_FILES)
    ]


def is_system_library(entry: Entry) -> bool:
    """Whether it came from the Linux that builds the bundle, rather than from a wheel."""
    _, source, kind = entry
    in_wheel = Path(source).resolve().is_relative_to(Path(sysconfig.get_path("platlib")).resolve())
    return sys.platform == "linux" and kind == "BINARY" and not in_wheel


def without_desktop_libraries(binaries: list[Entry]) -> list[Entry]:
    """Of the system's libraries keep what Python needs, and leave Qt's needs to the desktop."""
    if sys.platform != "linux":
        return binaries
    wanted = set(CARRIED)
    for place, source, _ in binaries:
        if "lib-dynload" in place or place.startswith("libpython"):
            wanted |= {place, *(name for name, _ in get_imports(source))}
    wanted -= FROM_SYSTEM
    return [entry for entry in binaries if not is_system_library(entry) or entry[0] in wanted]
