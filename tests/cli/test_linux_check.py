import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from dominoes.cli import linux_check
from dominoes.cli.linux_check import COMMON, EVERY_LIBRARY, FOR_PLATFORM, obstacle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")

X11 = {"DISPLAY": ":0"}
BOTH = {"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}


@pytest.fixture
def system(monkeypatch):
    def pretend(lacks=(), answers=("xcb", "wayland"), distribution=("debian",), user=1000):
        monkeypatch.setattr(linux_check, "loads", lambda soname: soname not in lacks)
        monkeypatch.setattr(linux_check, "display_answers", lambda name: name in answers)
        monkeypatch.setattr(linux_check, "distribution_names", lambda: set(distribution))
        monkeypatch.setattr(os, "geteuid", lambda: user)

    return pretend


@pytest.mark.parametrize(
    ("distribution", "command"),
    [
        (["linuxmint", "ubuntu"], "sudo apt-get install libegl1 libxcb-cursor0"),
        (["fedora"], "sudo dnf install 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        (["suse"], "sudo zypper install 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        (["manjaro", "arch"], "sudo pacman -S --needed libglvnd xcb-util-cursor"),
        (["nixos"], "Install the packages that hold them, then try again."),
    ],
)
def test_one_command_installs_all_that_is_missing(system, distribution, command):
    system(lacks=["libEGL.so.1", "libxcb-cursor.so.0"], distribution=distribution)
    assert "libEGL.so.1, libxcb-cursor.so.0" in obstacle(X11)
    assert obstacle(X11).endswith(command)


def test_root_is_not_told_to_use_sudo(system):
    system(lacks=["libGL.so.1"], user=0)
    assert obstacle(X11).endswith("    apt-get update && apt-get install libgl1")


@pytest.mark.parametrize(
    "environment", [BOTH, {"QT_QPA_PLATFORM": "offscreen"}, {"QT_QPA_PLATFORM": "xcb;wayland-egl"}]
)
def test_a_library_of_a_platform_that_is_not_needed_may_be_missing(system, environment):
    system(lacks=["libxcb-cursor.so.0"])
    assert obstacle(environment) is None


def test_a_dead_compositor_falls_back_to_x11(system):
    system(answers=["xcb"])
    assert obstacle(BOTH) is None
    system(answers=["xcb"], lacks=["libxcb-icccm.so.4"])
    assert obstacle(BOTH).endswith("libxcb-icccm4")


def test_a_dead_display_is_named(system):
    system(answers=[])
    assert "no display answers at DISPLAY=:0" in obstacle(X11)


def test_the_command_explains_a_missing_display_instead_of_aborting():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    result = subprocess.run(
        [sys.executable, "-m", "dominoes"],
        env={name: value for name, value in os.environ.items() if name not in unset},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "neither DISPLAY nor WAYLAND_DISPLAY is set" in result.stderr


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
@pytest.mark.parametrize(
    ("platform", "files"),
    [
        (None, ["lib/libQt6Core.so.6", "lib/libQt6Gui.so.6", "lib/libQt6Network.so.6"]),
        (None, ["lib/libQt6DBus.so.6", "../QtGui.abi3.so", "../QtWidgets.abi3.so"]),
        ("xcb", ["plugins/platforms/libqxcb.so", "lib/libQt6XcbQpa.so.6"]),
        ("wayland", ["plugins/platforms/libqwayland.so", "lib/libQt6WaylandClient.so.6"]),
    ],
)
def test_the_list_covers_what_the_installed_qt_links_to(platform, files):
    qt = Path(PySide6.__file__).parent / "Qt"
    listing = subprocess.check_output(["readelf", "-d", *files], cwd=qt, text=True)
    needed = set(re.findall(r"\(NEEDED\).*\[(.+)\]", listing))
    always_there = r"libQt6|libicu|libpyside|libshiboken|ld-|lib(c|m|dl|pthread|resolv|gcc_s)\.so"
    listed = {library.soname for library in COMMON + FOR_PLATFORM.get(platform, ())}
    assert needed
    assert {name for name in needed if not re.match(always_there, name)} <= listed


def test_loading_tells_a_real_library_from_an_absent_one():
    assert linux_check.loads(EVERY_LIBRARY[0].soname)
    assert not linux_check.loads("libno-such-thing.so.0")
