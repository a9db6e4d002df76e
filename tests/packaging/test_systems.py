"""Branches that only one system takes. They are taken here on every system."""

import ast
import gc
import re
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QWidget
from shiboken6.Shiboken import VoidPtr

from dominoes.app import application
from dominoes.cli import arena, linux_check, players
from dominoes.controller import garbage, single_instance
from dominoes.model.storage import files
from dominoes.view.window import MainWindow

ROOT = Path(__file__).resolve().parents[2]


def texts(folder):
    return {path: path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py")}


def test_every_module_that_branches_by_system_is_tested_as_on_another():
    branching = {
        path.stem
        for path, text in texts("dominoes").items()
        if re.search(r"sys\.platform|os\.name", text)
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef)
        and re.search(r"sys\.platform (==|!=|in)|os\.name", ast.unparse(function))
    }
    tested = set(re.findall(r"as_on\((\w+),", "".join(texts("tests").values())))
    assert branching and branching - tested == set()


@pytest.fixture
def mac(qapp, as_on):
    as_on(application, "darwin")
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    qapp.suit_the_system()
    yield qapp
    qapp.removeNativeEventFilter(qapp.repeats)


def test_a_repeated_key_is_kept_from_the_menus_of_macos_whichever_window_has_gone(
    mac, qtbot, monkeypatch
):
    def is_dropped(event, kind=b"mac_generic_NSEvent"):
        return mac.eventDispatcher().filterNativeEvent(QByteArray(kind), VoidPtr(event), 0)

    monkeypatch.setattr(application, "is_repeated_key", lambda event: event == 2)
    for window in (MainWindow(), QWidget(), MainWindow()):
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        assert is_dropped(2) == isinstance(window, MainWindow)
        assert not is_dropped(1) and not is_dropped(2, b"NSEvent")
        with qtbot.waitSignal(window.destroyed):
            window.deleteLater()
        assert not is_dropped(2)


def test_tab_reaches_a_control_that_takes_no_clicks_on_macos(mac, qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    first, second = QWidget(window), QWidget(window)
    first.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    second.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    window.show()
    first.setFocus()
    qtbot.keyClick(first, Qt.Key.Key_Tab)
    assert window.focusWidget() is second


def test_a_file_from_the_finder_is_opened_once_even_during_the_start(mac):
    opened = []
    application.sys.orig_argv = ["dominoes", "argument.json"]
    for name in ("argument.json", "early.json"):
        mac.sendEvent(mac, QFileOpenEvent(name))
    mac.open_files_with(opened.append)
    mac.sendEvent(mac, QFileOpenEvent("late.json"))
    assert opened == ["early.json", "late.json"]


def test_a_save_on_macos_is_flushed_twice_and_survives_a_refusal(as_on, monkeypatch, tmp_path):
    as_on(files, "darwin")
    fcntl, fsync = Mock(**{"fcntl.side_effect": OSError}), Mock()
    monkeypatch.setattr(files, "fcntl", fcntl, raising=False)
    monkeypatch.setattr("os.fsync", fsync)
    files.write_atomically(tmp_path / "a.json", b"{}")
    fcntl.fcntl.assert_called_once_with(*fsync.call_args.args, fcntl.F_FULLFSYNC)
    assert (tmp_path / "a.json").read_bytes() == b"{}"


def test_windows_splits_a_players_command_itself(as_on):
    as_on(players, "win32")
    players.check_name("cmd:C:\\Ana's\\bot.exe")
    as_on(players, "linux")
    with pytest.raises(players.PlayerError, match=r"'two\?lines' is not a command"):
        players.check_name("cmd:'two\nlines")


def test_a_player_is_ended_on_windows(as_on):
    player = players.ProgramPlayer(f'cmd:"{sys.executable}" -c "import time; time.sleep(60)"', 1)
    as_on(players, "win32")
    player.kill()
    assert player._process.wait(10) != 0


def test_the_arena_asks_windows_for_no_more_workers_than_it_can_wait_on(as_on, monkeypatch):
    as_on(arena, "win32")
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    assert arena._cores() == 60


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_only_linux_needs_a_display_variable(as_on, system):
    as_on(linux_check, system)
    assert linux_check.obstacle({}) is None


@pytest.mark.skipif(sys.platform == "win32", reason="A real pipe needs two processes")
def test_a_second_launch_on_windows_lets_the_first_come_forward(qtbot, as_on, monkeypatch):
    as_on(single_instance, "win32")
    user32 = Mock()
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(user32=user32), raising=False)
    first = single_instance.SingleInstance()
    assert first.claim(None)
    first.listen()
    with qtbot.waitSignal(first.requested):
        assert not single_instance.SingleInstance().claim(None)
    first.release()
    user32.AllowSetForegroundWindow.assert_called_once()


def test_full_collections_come_though_python_3_14_counts_none_due(monkeypatch):
    collect = Mock()
    with monkeypatch.context() as patch:
        patch.setattr(gc, "get_count", lambda: (2001, 1, 0))
        patch.setattr(gc, "get_threshold", lambda: (2000, 10, 0))
        patch.setattr(gc, "collect", collect)
        for _ in range(100):
            garbage._collect_if_due()
    generations = [call.args[0] for call in collect.call_args_list]
    assert [generations.count(each) for each in range(3)] == [90, 9, 1]
