"""From a checkout to a program: run.py, the lock and the choice of a compiler."""

import re
import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename
from setuptools import Distribution, Extension

import run
import setup

ROOT = Path(__file__).resolve().parents[2]


def manylinux(machine):
    minors = range(run.OLDEST_GLIBC[machine][1] + 1)
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{minor}_{machine}" for minor in minors)]


OLDEST_SYSTEMS = {
    ("win32", "Windows", "AMD64"): ["win_amd64"],
    ("win32", "Windows", "ARM64"): ["win_arm64"],
    ("darwin", "Darwin", "x86_64"): list(mac_platforms((14, 4), "x86_64")),
    ("darwin", "Darwin", "arm64"): list(mac_platforms((14, 4), "arm64")),
    ("linux", "Linux", "x86_64"): manylinux("x86_64"),
    ("linux", "Linux", "aarch64"): manylinux("aarch64"),
}


@pytest.fixture(scope="module")
def locked():
    return tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]


def wheel_tags(package):
    names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ()))
    return {tag for name in names for tag in parse_wheel_filename(name)[-1]}


def libraries_needed(locked, system):
    """The releases that the lock installs on that system, with every group."""
    [project] = (package for package in locked if package["name"] == "jack-dominoes")
    waiting = list(chain(project["dependencies"], *project["dev-dependencies"].values()))
    found = {}
    while waiting:
        need = waiting.pop()
        if "marker" in need and not Marker(need["marker"]).evaluate(system):
            continue
        named = (package for package in locked if package["name"] == need["name"])
        [package] = (one for one in named if need.get("version") in (None, one["version"]))
        for extra in need.get("extra", ()):
            waiting += package["optional-dependencies"][extra]
        if package["name"] not in found:
            found[package["name"]] = package
            waiting += package.get("dependencies", ())
    return found


@pytest.mark.parametrize("python", [(3, 11), (3, 12), (3, 13), (3, 14)], ids=str)
@pytest.mark.parametrize("system", OLDEST_SYSTEMS, ids="-".join)
def test_no_locked_library_needs_a_compiler(locked, system, python):
    platforms, abi = OLDEST_SYSTEMS[system], "cp{}{}".format(*python)
    fitting = {*cpython_tags(python, [abi], platforms), *compatible_tags(python, abi, platforms)}
    facts = dict(zip(("sys_platform", "platform_system", "platform_machine"), system, strict=True))
    needed = libraries_needed(locked, facts | {"python_full_version": "{}.{}.0".format(*python)})
    assert {"pyside6-essentials", "cryptography"} < set(needed)
    assert [name for name, package in needed.items() if not wheel_tags(package) & fitting] == []


def test_the_stated_oldest_systems_are_those_of_the_locked_qt(locked):
    [qt] = (package for package in locked if package["name"] == "pyside6-essentials")
    platforms = {tag.platform for tag in wheel_tags(qt)}
    assert {manylinux(machine)[-1] for machine in run.OLDEST_GLIBC} < platforms
    macos = re.search(r'OLDEST_MACOS = "(.*?)"', (ROOT / "packaging/for_macos.py").read_text())[1]
    major, minor = run.numbers(macos)
    assert f"macosx_{major}_0_universal2" in platforms
    assert (major + 9, minor) == run.OLDEST_DARWIN
    assert macos == setup.OLDEST_MACOS
    assert f"macOS {macos}" in (ROOT / "docs/installing.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("system", "machine", "version", "need"),
    [
        ("darwin", "arm64", "22.6.0", "macOS 14.4 or later"),
        ("darwin", "x86_64", "23.3.0", "macOS 14.4 or later"),
        ("darwin", "arm64", "23.4.0", ""),
        ("linux", "aarch64", "2.36", "a Linux with glibc 2.39 or later, and this one has 2.36"),
        ("linux", "x86_64", "2.36", ""),
        ("linux", "x86_64", "", "a Linux with glibc 2.34 or later, and this one has none"),
        ("linux", "s390x", "2.41", "an x86-64 or 64-bit Arm processor, and this one is s390x"),
        ("win32", "AMD64", "10", ""),
    ],
)
def test_run_py_names_what_a_system_lacks(monkeypatch, as_on, system, machine, version, need):
    as_on(run, system)
    facts = SimpleNamespace(
        machine=lambda: machine,
        release=lambda: version,
        libc_ver=lambda: ("glibc" if version else "", version),
    )
    monkeypatch.setattr(run, "platform", facts)
    assert run.unmet_need() == need
    run.sys.maxsize = 2**31 - 1
    with pytest.raises(SystemExit, match="Dominoes needs a 64-bit Python, and this one is 32-bit"):
        run.main()


@pytest.mark.parametrize("start", [run.main, setup.require_headers])
def test_missing_headers_are_named(monkeypatch, tmp_path, start):
    monkeypatch.setattr("sysconfig.get_path", lambda _name: str(tmp_path))
    with pytest.raises(SystemExit, match="install python3-dev"):
        start()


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


@pytest.fixture
def no_compiler(monkeypatch, as_on):
    """A Mac without Apple's tools, where every command fails. Gives the commands that were run."""
    commands = []

    def fail(command, check, **_):
        commands.append(command)
        if check:
            raise subprocess.CalledProcessError(1, command)
        return SimpleNamespace(returncode=1)

    as_on(setup, "darwin")
    monkeypatch.setattr(setup, "has_compiler", setup.has_compiler.__wrapped__)
    monkeypatch.setattr(setup, "announce", print)
    monkeypatch.setattr(setup.subprocess, "run", fail)
    return commands


def test_without_a_compiler_zig_is_tried_and_its_failure_says_what_to_install(no_compiler):
    build = setup.BuildKernel(Distribution())
    build.ensure_finalized()
    with pytest.raises(SystemExit, match=r"install Apple's command line tools \(xcode-select"):
        build.build_extension(Extension("kernel", ["kernel.c"]))
    asked, zig = no_compiler
    assert asked == ["xcode-select", "-p"]
    assert {"ziglang", "kernel.c", "-ffp-contract=off"} < set(zig)


@pytest.mark.skipif(sys.platform == "win32", reason="setuptools ignores CC there")
def test_a_compiler_that_fails_counts_as_none(monkeypatch):
    monkeypatch.setenv("CC", "false")
    assert not setup.has_compiler.__wrapped__()


@pytest.mark.parametrize(
    ("system", "machine", "python", "target"),
    [
        ("win32", "ARM64", "win-amd64", "x86_64-windows-gnu"),
        ("win32", "ARM64", "win-arm64", "aarch64-windows-gnu"),
        ("darwin", "arm64", "macosx-10.9-universal2", "aarch64-macos.14.4"),
        ("linux", "x86_64", "linux-x86_64", "x86_64-linux-gnu"),
    ],
)
def test_zig_compiles_for_the_running_python(monkeypatch, as_on, system, machine, python, target):
    as_on(setup, system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("sysconfig.get_platform", lambda: python)
    assert setup.zig_options()[:2] == ["-target", target]
