"""The licence notices of everything that a bundle contains."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from product import HERE, NAME, PACKAGE, VERSION

QT = """\
This program uses Qt {version} and Qt for Python (PySide6 and Shiboken6) {version}, unchanged,
under the GNU Lesser General Public License, version 3. That licence, and the GNU General Public
License that it builds on, are in the last section of this file.

Copyright (C) The Qt Company Ltd. and other contributors.

Their source is at https://download.qt.io/official_releases/ (qt/ and QtForPython/).
They are linked dynamically: you may replace the libraries in this program's PySide6 and shiboken6
folders with your own builds, and may reverse engineer the program to debug such changes.
"""
COVERED_ELSEWHERE = {PACKAGE, "pyside6_essentials", "pyside6_addons", "pyside6", "shiboken6"}
# Each of these adds a file to Twisted's folder.
NOT_SHIPPED = {"magic-wormhole-mailbox-server", "magic-wormhole-transit-relay", "txtorcon"}


def notices(modules: Iterable[str], system_libraries: Iterable[Path]) -> str:
    """The notices for a bundle of these Python modules and these libraries of the build system."""
    sections = {
        "Qt and Qt for Python": QT.format(version=metadata.version("PySide6_Essentials")),
        "Inside Qt": _kept("inside-qt.txt"),
        f"Python {sys.version.split()[0]}": _python_licence(),
        "Native libraries": _kept("native.txt"),
    }
    for distribution in _distributions(modules):
        sections[f"{distribution.name} {distribution.version}"] = _licence_of(distribution)
    for library in sorted(system_libraries):
        if text := _debian_copyright(library):
            sections[library.name] = text
    sections["Licence texts"] = _kept("texts.txt")
    rule = "=" * 100
    return f"{NAME} {VERSION} includes the following work of others.\n" + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _kept(name: str) -> str:
    return (HERE / "licences" / name).read_text(encoding="utf-8")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return path.read_text(encoding="utf-8")
    raise SystemExit(f"Python's licence was not found under {sys.base_prefix}.")


def _distributions(modules: Iterable[str]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    names.add("pyinstaller")  # Its boot loader is the executable.
    wanted = sorted({name.lower() for name in names} - COVERED_ELSEWHERE - NOT_SHIPPED)
    return [metadata.distribution(name) for name in wanted]


def _licence_of(distribution: metadata.Distribution) -> str:
    facts = distribution.metadata.json
    stated = facts.get("license_expression") or facts.get("license")
    parts = [f"Licence: {stated}"] if stated else []
    for file in distribution.files or ():
        if not file.parts[0].endswith(".dist-info"):
            continue
        if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
            parts.append(file.read_text(encoding="utf-8"))
        elif file.parent.name == "sboms":
            parts.append("\n".join(_compiled_in(file.read_text(encoding="utf-8"))))
    if not parts:
        raise SystemExit(f"{distribution.name} is in the bundle but states no licence.")
    return "\n\n".join(parts)


def _compiled_in(bill_of_materials: str) -> Iterator[str]:
    yield "Built with:"
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
        authors = f", by {part['author']}" if part.get("author") else ""
        yield f"    {part['name']} {part['version']}: {terms}{authors}"


def _debian_copyright(library: Path) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    owner = subprocess.run(
        ["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True
    ).stdout.partition(":")[0]
    path = Path("/usr/share/doc", owner, "copyright")
    return path.read_text(encoding="utf-8") if owner and path.is_file() else None
