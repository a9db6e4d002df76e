"""The window as a desktop treats it: files, small screens, a full disk and macOS's menus."""

import errno
import json
import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes.model.play.tiles import Tile
from dominoes.model.preferences import ThemeName
from dominoes.model.storage.early_settings import read_theme_and_geometry
from dominoes.model.storage.records import read_record, write_record
from dominoes.view.resume_menu import ResumeMenu
from tests.player import LEFT, NO_KEYS
from tests.support import CASES, case


def choose_file(path):
    dialog = QApplication.activeModalWidget()
    dialog.fileSelected.emit(str(path))
    dialog.reject()


def press_button(words):
    box = QApplication.activeModalWidget()
    next(button for button in box.buttons() if words in button.text().replace("&", "")).click()


@pytest.fixture
def full_disk(monkeypatch, data_dir):
    """Once called, nothing can be written in the data folder until the patch is undone."""
    rename = os.replace

    def refuse(source, target):
        if str(target).startswith(str(data_dir)):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        rename(source, target)

    return lambda: monkeypatch.setattr(os, "replace", refuse)


@pytest.mark.parametrize("size", [(640, 360), (360, 560), (960, 500)])
def test_a_small_window_holds_the_table_whatever_else_is_shown(player, size):
    player.sit_at(case("house/twenty-three-in-hand"))
    player.window.resize(*size)
    player.commands.panel.trigger()
    player.window.notices.inform("A long notice. " * 9)
    player.press(Qt.Key.Key_Escape)
    QApplication.processEvents()
    assert player.window.size().toTuple() == size
    assert player.window.area.rect().contains(player.table.geometry())
    player.check_scene()


def test_a_record_dropped_on_the_table_opens(player):
    data, actions = QMimeData(), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    data.setUrls([QUrl.fromLocalFile(str(CASES / "full-cross.json"))])
    drop = QDropEvent(QPointF(300, 300), actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
    for event in (QDragEnterEvent(QPointF(300, 300), actions, data, LEFT, NO_KEYS), drop):
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.seated.match == case("full-cross")
    assert drop.dropAction() == Qt.DropAction.CopyAction


def test_save_as_adds_its_suffix_and_both_dialogs_remember_the_folder(start, tmp_path):
    player, record = start(), tmp_path / "Jack vs. me.json"
    player.commands.save_as.trigger()
    choose_file(tmp_path / "Jack vs. me")
    assert read_record(record).id == player.seated.id
    record.write_text("precious")
    player.commands.save_as.trigger()
    choose_file(tmp_path / "Jack vs. me")
    press_button("No")
    assert record.read_text() == "precious"
    start().commands.open.trigger()
    dialog = QApplication.activeModalWidget()
    assert dialog.directory().absolutePath() == tmp_path.as_posix()
    dialog.reject()


@pytest.mark.parametrize("answer", ["Cancel", "Quit Anyway", "Save All"])
def test_quitting_on_a_full_disk_asks_first(player, full_disk, tmp_path, answer):
    player.sit_at(case("no-double-dealt"))
    full_disk()
    player.click(Tile(5, 3))
    player.wait_for_jack()
    player.commands.quit.trigger()
    assert player.window.isVisible()
    assert isinstance(QApplication.activeModalWidget(), QMessageBox)
    press_button(answer)
    if answer == "Save All":
        choose_file(tmp_path / "rescued")
        assert read_record(tmp_path / "rescued.json").match == player.seated.match
    assert player.window.isVisible() == (answer == "Cancel")


def test_a_settings_warning_hides_none_about_moves_and_goes_with_its_cause(
    player, full_disk, monkeypatch, data_dir
):
    player.sit_at(case("no-double-dealt"))
    rename = os.replace
    full_disk()
    player.click(Tile(5, 3))
    player.wait_for_jack()
    player.app.preferences.change("theme", ThemeName.LINEN)
    assert "could not be saved" in player.notice
    monkeypatch.setattr(os, "replace", rename)
    player.commands.undo.trigger()
    player.app.preferences.retry()
    assert player.notice == "" and read_theme_and_geometry(data_dir)[0] is ThemeName.LINEN


@pytest.mark.parametrize("fields", [[], {}, {"theme": ["linen"], "window_geometry": 1}])
def test_odd_settings_give_the_first_paint_the_defaults(tmp_path, fields):
    (tmp_path / "settings.json").write_text(json.dumps(fields))
    assert read_theme_and_geometry(tmp_path) == (ThemeName.SYSTEM, "")


def test_the_resume_menu_makes_nothing_new_when_it_opens_again(player):
    menu, chosen = ResumeMenu(player.window), []
    menu.chosen.connect(chosen.append)
    counts = []
    for _ in range(3):
        menu.show_matches([(str(slot), f"Ana & Luis {slot}") for slot in range(300)])
        menu.older.aboutToShow.emit()
        counts.append(len(menu.findChildren(QAction)))
    assert counts[0] == counts[-1] < 100
    menu.older.actions()[0].trigger()
    assert chosen == ["15"] and menu.older.actions()[0].iconText() == "Ana & Luis 15"


def test_shared_menus_sleep_while_another_window_is_in_front(player, monkeypatch, qtbot):
    monkeypatch.setattr(player.window, "shares_its_menus", lambda: True)
    player.sit_at(case("full-cross"))
    commands = player.commands
    commands.help.trigger()
    qtbot.waitUntil(lambda: not commands.undo.isEnabled())
    player.app.presenter.present()
    assert not commands.undo.isEnabled() and not commands.new.isEnabled()
    assert commands.quit.isEnabled()
    player.window.activateWindow()
    qtbot.waitUntil(commands.undo.isEnabled)
    assert commands.new.isEnabled() and not commands.redo.isEnabled()


def test_the_notes_and_mute_are_switched_apart(player):
    assert player.commands.mute.isChecked()
    for shown in (True, False):
        player.commands.panel.trigger()
        assert player.app.preferences.settings.panel_shown is shown
        assert player.commands.panel.isChecked() is shown and player.commands.mute.isChecked()


def test_the_news_of_a_parted_match_leaves_the_table_with_it(player, data_dir, qtbot):
    player.sit_at(case("no-double-dealt"))
    seated = player.seated
    here, elsewhere, *_ = player.round.legal_moves
    write_record(
        data_dir / "matches" / f"{seated.slot}.json",
        replace(seated, match=seated.match.play(elsewhere)),
    )
    player.flow.play(here)
    qtbot.waitUntil(lambda: player.seated.slot != seated.slot)
    player.wait_for_jack()
    assert "Both are kept" in player.notice
    player.commands.new.trigger()
    assert player.notice == ""
