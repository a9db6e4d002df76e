"""Imports go one way, and every text can be translated."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from dominoes.assets import resource_path
from tests.support import CASES

PACKAGE = Path(__file__).parent.parent / "dominoes"
FORBIDDEN = {
    "viewdata": ("PySide6", "dominoes.view", "dominoes.controller", "dominoes.app"),
    "model": (
        "PySide6",
        "dominoes.viewdata",
        "dominoes.view",
        "dominoes.controller",
        "dominoes.app",
        "dominoes.cli",
    ),
    "controller": ("dominoes.view", "dominoes.app", "dominoes.cli", "PySide6.QtWidgets"),
    "view": ("dominoes.controller", "dominoes.app", "dominoes.cli"),
    "cli": ("PySide6", "dominoes.view", "dominoes.controller"),
}
_STATE = ("play.round", "play.match", "play.game", "play.deals")
RULES = tuple(
    f"dominoes.model.{name}"
    for name in (*_STATE, "rules", "play.knowledge", "jack", "storage.store")
)
HIDDEN = tuple(f"dominoes.model.{name}" for name in (*_STATE, "storage"))
DECLARE_A_FAMILY = {
    "model/rules/games.py",
    "model/rules/rule_set.py",
    "controller/table/line_snapshots.py",
    "controller/train/snapshots.py",
    "viewdata/snapshot.py",
}


def nodes(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path, node


def offending_imports(folder, forbidden):
    found = []
    for path, node in nodes(folder):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            found += [(path.name, f"{prefix}{alias.name}.") for alias in node.names]
    assert found
    return [pair for pair in found if pair[1].startswith(tuple(f"{name}." for name in forbidden))]


def names_a_family(node):
    match node:
        case ast.alias(name="Family") | ast.Attribute(attr="family", value=ast.Name(id="rules")):
            return True
        case ast.Attribute(attr="family", value=ast.Attribute(attr="rules" | "usual")):
            return True
        case ast.Attribute(value=ast.Name(id="Layout")):
            return True
    return False


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_imports_go_one_way(layer):
    assert offending_imports(layer, FORBIDDEN[layer]) == []


def test_the_wiring_has_no_import_circle():
    """Late imports and those under TYPE_CHECKING count too."""
    imported = defaultdict(set)
    for path, node in nodes("app"):
        if isinstance(node, ast.ImportFrom):
            names = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
            imported[f"dominoes.app.{path.stem}"] |= names
    assert "dominoes.app.core" in imported["dominoes.app.assembly"]
    TopologicalSorter(imported).prepare()  # It raises an error that names the circle.


def test_the_view_knows_no_rules():
    assert offending_imports("view", RULES) == []


def test_jack_cannot_name_the_hidden_tiles():
    """analysis.py is the coach's, which measures luck from the true state. No strategy uses it."""
    found = offending_imports("model/jack", (*HIDDEN, "dominoes.model.jack.analysis"))
    assert {file for file, _ in found} <= {"analysis.py"}


def test_only_a_registry_asks_which_family_a_game_has():
    """Other code asks for the fact that it needs, such as `target_in_rounds`."""
    asking = {
        path.relative_to(PACKAGE).as_posix()
        for path, node in nodes("")
        if path.name != "families.py" and names_a_family(node)
    }
    assert asking - DECLARE_A_FAMILY == set()


def test_the_first_paint_waits_for_nothing_heavy():
    heavy = ("pydantic", "PySide6.QtNetwork", "dominoes.app.assembly", "dominoes.model.jack")
    program = f"import sys, dominoes.app.launch; sys.exit([*{{*{heavy}}} & {{*sys.modules}}] or 0)"
    done = subprocess.run([sys.executable, "-c", program], cwd=PACKAGE.parent, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_families_and_features_load_only_when_they_are_used():
    late = (
        "dominoes.model.jack.kernel",
        "dominoes.model.jack.train",
        "dominoes.model.coach.explain",
        "dominoes.controller.train.snapshots",
        "dominoes.view.train",
        *(f"dominoes.view.{name}" for name in ("chooser", "coach", "history", "learn", "remote")),
    )
    program = f"import sys, dominoes.app.assembly; sys.exit([*{{*{late}}} & {{*sys.modules}}] or 0)"
    done = subprocess.run([sys.executable, "-c", program], cwd=PACKAGE.parent, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_the_subcommands_load_no_qt():
    program = (
        "import sys; from dominoes.cli import main, deal, replay, engine, arena, review;"
        f"main.main(['replay', {str(CASES / 'full-cross.json')!r}]);"
        "sys.exit('PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=PACKAGE.parent, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_every_plural_has_its_english_forms(qapp):
    """If this fails, run tools/update_translations.py."""
    english = QTranslator()
    assert english.load(str(resource_path("translations", "dominoes_en.qm")))
    catalogue = resource_path("translations", "dominoes_en.ts").read_text(encoding="utf-8")
    texts = (node.value for _, node in nodes("") if isinstance(node, ast.Constant))
    plurals = [text for text in texts if isinstance(text, str) and re.fullmatch(".*%n .*", text)]
    assert plurals and [text for text in plurals if f"<source>{text}<" not in catalogue] == []
    assert english.translate("Seating", "You hold %n tile(s).", "", 1) == "You hold %n tile."
