import importlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_the_packaging_folder_does_not_hide_the_library_of_that_name():
    assert subprocess.call([sys.executable, "-c", "import packaging.version"], cwd=ROOT) == 0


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


def test_the_mac_app_says_why_it_uses_the_local_network(script):
    assert "friends" in script("for_macos").INFO_PLIST["NSLocalNetworkUsageDescription"]


def test_a_busy_hdiutil_is_tried_again(script, monkeypatch, tmp_path):
    statuses = [1, 1, 0]
    monkeypatch.setattr("subprocess.call", lambda _command: statuses.pop(0))
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    script("for_macos").make_image(tmp_path, tmp_path / "a.dmg")
    assert statuses == []


def test_an_arenas_program_gets_the_users_library_path(script, monkeypatch, as_on):
    environment = {
        "LD_LIBRARY_PATH": "/bundle:/mine",
        "LD_LIBRARY_PATH_ORIG": "/mine",
        "QT_PLUGIN_PATH": "/bundle/plugins",
    }
    frozen_main = script("frozen_main")
    as_on(frozen_main, "linux")
    monkeypatch.setattr(frozen_main, "os", SimpleNamespace(environ=environment))
    frozen_main.shield_outside_programs(is_worker=True)
    assert environment == {"LD_LIBRARY_PATH": "/mine", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
