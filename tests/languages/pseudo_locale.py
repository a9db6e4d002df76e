"""A made-up language: English with accents on every letter, and 40% longer.

It poses as Russian, so that dates and Qt's own texts come in Cyrillic. A plain Latin word on the
screen has then bypassed translation.
"""

import re
import shutil
from itertools import cycle, islice
from math import ceil
from string import ascii_letters
from xml.etree import ElementTree

from dominoes.assets import resource_path
from dominoes.model.phrases import PLURAL_ENDING
from tools import update_translations as tool

CODE = "ru"
_GROWTH = 0.4
_LETTERS = "áḃçďéḟĝĥíĵķĺṁñóþǫŕšţúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(\{\w+\}|%n|\(\*[.\w]*\))")  # Blanks, and a file dialog's patterns.


def pseudo(source):
    parts = _KEPT.split(PLURAL_ENDING.sub(r"\1", source))
    words = re.findall("[A-Za-z]+", " ".join(parts[::2]))
    parts[::2] = (part.translate(_ACCENTS) for part in parts[::2])
    extra = ceil(_GROWTH * len("".join(parts[::2]))) if words else 0
    if len(words) == 1:  # It grows, as it would in German. A sentence gains words instead.
        word = words[0].translate(_ACCENTS)
        return "".join(parts).replace(word, word + _repeated(words[0].lower(), extra), 1)
    return "".join(parts) + re.sub(" $", "é", _repeated(" " + " ".join(words), extra))


def _repeated(text, length):
    return "".join(islice(cycle(text), length)).translate(_ACCENTS)


def write_catalogues(folder):
    """From what lupdate finds, so a text that it misses, or files wrongly, stays in English."""
    catalogue = folder / f"dominoes_{CODE}.ts"
    tool.extract(catalogue, "-target-language", CODE)
    tree = ElementTree.parse(catalogue)
    for message, translation in tool.messages(tree.getroot()).items():
        translation.attrib.clear()
        for form in list(translation) or [translation]:
            form.text = pseudo(message.source)
    tree.write(catalogue, encoding="utf-8")
    tool.run_qt_tool("lrelease", catalogue)
    shutil.copy(tool.FOLDER / "dominoes_en.qm", folder)


def write_help_titles(folder):
    """Help pages with only their titles, from which Help makes its list of topics."""
    (folder / CODE).mkdir(parents=True)
    for page in resource_path("help", "en").glob("*.md"):
        title = page.read_text(encoding="utf-8").partition("\n")[0]
        (folder / CODE / page.name).write_text(pseudo(title), encoding="utf-8")
