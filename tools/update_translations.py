"""Bring resources/translations up to date with the source.

python tools/update_translations.py        English plural forms, and every language present
python tools/update_translations.py de     also start a German file, to fill in with Qt Linguist
"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

from dominoes.model.phrases import PLURAL_ENDING

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    tool = shutil.which(f"pyside6-{name}", path=sysconfig.get_path("scripts"))
    if tool is None:
        sys.exit(f"pyside6-{name} is missing: run this in the project's environment")
    subprocess.run([tool, "-silent", *arguments], check=True)


def extract(catalogue: Path, *options: str) -> None:
    sources = sorted((ROOT / "dominoes").rglob("*.py"))
    run_qt_tool(
        "lupdate", *sources, "-no-obsolete", "-locations", "none", *options, "-ts", catalogue
    )


def write_english_plurals(catalogue: Path) -> None:
    """The source says 'tile(s)'; the catalogue says 'tile' and 'tiles'."""
    catalogue.unlink(missing_ok=True)
    extract(catalogue, "-pluralonly", "-target-language", "en")
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            translation.attrib.clear()
            one, many = translation
            one.text, many.text = PLURAL_ENDING.sub("", source), PLURAL_ENDING.sub(r"\1", source)
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)


def main(new_languages: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    english = FOLDER / "dominoes_en.ts"
    others = {*FOLDER.glob("*.ts"), *(FOLDER / f"dominoes_{code}.ts" for code in new_languages)}
    write_english_plurals(english)
    for catalogue in others - {english}:
        extract(catalogue)
    run_qt_tool("lrelease", *sorted(FOLDER.glob("*.ts")))


if __name__ == "__main__":
    main(sys.argv[1:])
