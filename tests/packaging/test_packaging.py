import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import run

ROOT = Path(__file__).resolve().parents[2]


def test_the_stated_oldest_macos_is_that_of_the_locked_qt():
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    qt = next(package for package in lock["package"] if package["name"] == "pyside6-essentials")
    major, minor = re.search(r"macosx_(\d+)_(\d+)", str(qt["wheels"])).groups()
    assert f'OLDEST_MACOS = "{major}.{minor}"' in (ROOT / "packaging/for_macos.py").read_text()
    assert f"macOS {major}" in (ROOT / "docs/installing.md").read_text(encoding="utf-8")


def test_the_packaging_folder_does_not_hide_the_library_of_that_name():
    assert subprocess.call([sys.executable, "-c", "import packaging.version"], cwd=ROOT) == 0


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ([], ["dominoes"]),
        (["my match.json"], ["dominoes", "my match.json"]),
        (["deal", "--seed", "test"], ["dominoes", "deal", "--seed", "test"]),
        (["test", "-k", "rules"], ["pytest", "-k", "rules"]),
        (["installer"], ["python", str(ROOT / "packaging" / "make_installer.py")]),
    ],
)
def test_run_py_hands_its_words_to_uv(monkeypatch, words, ending):
    commands = []
    monkeypatch.setattr(sys, "argv", ["run.py", *words])
    monkeypatch.setattr(run, "find_uv", lambda: "uv")
    monkeypatch.setattr(run.os, "execv", lambda _, command: commands.append(command))
    monkeypatch.setattr(run.subprocess, "call", commands.append)
    run.main()
    command = commands[0]
    assert command[:3] == ["uv", "run", "--frozen"]
    assert command[-len(ending) :] == ending
