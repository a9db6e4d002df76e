import importlib
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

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
        (["test", "-k", "rules"], ["pytest", "-n", "auto", "--maxprocesses", "4", "-k", "rules"]),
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


def test_every_folder_of_code_is_a_package_that_the_wheel_and_the_bundle_will_find():
    folders = {path.parent for path in (ROOT / "dominoes").rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("https://me:secret@example.org/a/b.git\n", "https://example.org/a/b"),
        ("git@example.org:a/b.git", "https://example.org/a/b"),
        ("ssh://git@example.org:2222/a/b", "https://example.org/a/b"),
        ("git@alias:a/b.git", None),
        ("/srv/git/b.git", None),
        ("", None),
    ],
)
def test_the_homepage_is_the_repositorys_or_none(script, remote, address):
    assert script("metainfo").web_address(remote) == address


@pytest.mark.parametrize("address", [None, "https://example.org/a&b"])
def test_the_metainfo_is_valid_with_or_without_a_homepage(script, monkeypatch, tmp_path, address):
    metainfo = script("metainfo")
    monkeypatch.setattr(metainfo, "homepage", lambda: address)
    path = tmp_path / f"{metainfo.APP_ID}.metainfo.xml"
    metainfo.write_metainfo(path)
    assert ElementTree.parse(path).findtext("url") == address


def test_a_busy_hdiutil_is_tried_again(script, monkeypatch, tmp_path):
    statuses = [1, 1, 0]
    monkeypatch.setattr("subprocess.call", lambda _command: statuses.pop(0))
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    script("for_macos").make_image(tmp_path, tmp_path / "a.dmg")
    assert statuses == []


@pytest.mark.skipif(sys.platform != "linux", reason="LD_LIBRARY_PATH")
def test_an_arenas_program_gets_the_users_library_path(script, monkeypatch):
    environment = {
        "LD_LIBRARY_PATH": "/bundle:/mine",
        "LD_LIBRARY_PATH_ORIG": "/mine",
        "QT_PLUGIN_PATH": "/bundle/plugins",
    }
    frozen_main = script("frozen_main")
    monkeypatch.setattr(frozen_main, "os", SimpleNamespace(environ=environment))
    frozen_main.shield_outside_programs(is_worker=True)
    assert environment == {"LD_LIBRARY_PATH": "/mine", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
