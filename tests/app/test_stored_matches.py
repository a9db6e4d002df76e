"""The window and its folder: records that change, copies, seen deals, and long or many records."""

import json
import threading
from dataclasses import replace
from datetime import datetime

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes.controller.learn.progress_keeper import ProgressKeeper
from dominoes.controller.match import loader, resume_list
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.model.learn.progress_file import ProgressFile
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_name
from dominoes.model.preferences import ThemeName
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage import record_folder
from dominoes.model.storage.records import read_record, write_record
from dominoes.model.storage.store import MatchStore
from tests.disk import full_disk
from tests.support import random_match

WHOLE = random_match(DRAW, 1, 60)
EARLY, *_, LATE = (m for m in WHOLE.positions() if m.round.view(0).plays and m.has_decided(0))
FILED = SeatedMatch(EARLY, against(Level.EASY))


@pytest.fixture
def file(tmp_path):
    write_record(tmp_path / "match.json", FILED)
    return str(tmp_path / "match.json")


def test_a_later_state_copied_into_the_folder_survives_quitting(start):
    player = start()
    player.sit_at(EARLY)
    path = player.app.store.unfinished.path(player.seated.slot)
    write_record(path, replace(player.seated, match=LATE))
    assert start().seated.match == read_record(path).match == LATE


def test_the_table_takes_up_a_later_state_and_says_so(player, qtbot):
    player.sit_at(EARLY)
    path = player.app.store.unfinished.path(player.seated.slot)
    write_record(path, replace(player.seated, match=LATE))
    player.app.autosave.retry()
    qtbot.waitUntil(lambda: player.seated.match == LATE)
    assert "played further elsewhere" in player.notice


def test_a_move_is_on_the_disk_before_anyone_hears_of_it(qapp, data_dir):
    store, heard = MatchStore(data_dir), []
    flow = MatchFlow(datetime.now, save=Autosave(store).save)
    flow.changed.connect(lambda seated: heard.append(MatchStore(data_dir).current() == seated))
    flow.open(FILED)
    flow.play(EARLY.round.legal_moves[0])
    flow.undo()
    flow.mark_hinted()
    assert heard == [True] * 4


def test_moves_are_unsaved_only_until_the_disk_recovers(player):
    autosave = player.app.autosave
    with full_disk():
        autosave.retry()
        assert not autosave.unsaved
        player.sit_at(EARLY)
        assert autosave.unsaved
    autosave.retry()
    assert not autosave.unsaved and player.notice == ""


def test_quit_rescues_everything_unsaved_in_one_file_that_brings_it_back(start, data_dir, tmp_path):
    player, rescue = start(), tmp_path / "rescue.json"
    with full_disk():
        player.commands.today.trigger()
        daily = replace(player.seated, match=WHOLE)
        player.flow.open(daily)
        player.sit_at(EARLY)
        player.commands.new.trigger()
        player.app.preferences.change("theme", ThemeName.LINEN)
        ProgressKeeper(data_dir, player.app.clock, player.app).change(lambda p: p.with_solved("a"))
        assert not player.window.close()
        box = player.window.findChild(QMessageBox)
        saved, lost = box.text().split("will be lost")
        assert "Daily game" in saved and "lessons" in saved and "settings" in lost
        box.defaultButton().click()
    QApplication.activeModalWidget().fileSelected.emit(str(rescue))
    assert not player.window.isVisible() and read_record(rescue).match == EARLY
    player = start(file=str(rescue))
    assert player.seated.match == EARLY and player.seated.origin is Origin.DEALT
    assert MatchStore(data_dir).load(daily.slot) == daily
    assert ProgressFile(data_dir).load().solved == ("a",)


def test_settings_that_change_on_disk_reach_the_window_unchanged(player, qtbot):
    preferences = player.app.preferences
    preferences.file.path.write_text(json.dumps({"theme": "linen"}))
    with qtbot.waitSignal(preferences.changed) as changed:
        player.commands.mute.trigger()
    assert changed.args[0] == preferences.settings
    assert player.scene.look.theme_name is ThemeName.LINEN


@pytest.fixture
def all_records_are_long(monkeypatch):
    """And none may be played through on the interface thread."""
    for module in (loader, record_folder):
        monkeypatch.setattr(module, "SHORT_RECORD", 0)
    read = record_folder.read_record

    def on_a_worker(*arguments, **options):
        assert threading.current_thread() is not threading.main_thread()
        return read(*arguments, **options)

    monkeypatch.setattr(record_folder, "read_record", on_a_worker)


def test_a_long_match_is_read_on_a_worker_at_the_start_and_when_it_changes(
    start, qtbot, data_dir, all_records_are_long
):
    MatchStore(data_dir).save(FILED)
    player = start()
    qtbot.waitUntil(lambda: player.seated == FILED)
    write_record(player.app.store.unfinished.path(FILED.slot), replace(FILED, match=LATE))
    with qtbot.waitSignal(player.app.autosave.superseded) as taken:
        player.app.autosave.retry()
    assert taken.args[0] is player.seated and player.seated.match == LATE


def test_a_file_opened_again_resumes_its_copy_until_that_is_over(player, file):
    switcher = player.app.switcher
    switcher.open_file(file)
    copy = replace(player.seated, match=LATE)
    player.flow.open(copy)
    switcher.new_match()
    switcher.open_file(file)
    assert player.seated == copy and not copy.helped and "as you left it" in player.notice
    player.flow.open(replace(copy, match=WHOLE))
    switcher.open_file(file)
    assert player.seated.match == EARLY and player.seated.helped


@pytest.mark.parametrize("begun_first", [False, True])
def test_todays_seed_typed_in_helps_todays_game(start, begun_first):
    player = start()
    if begun_first:
        player.commands.today.trigger()
        assert not player.seated.helped
    player.app.switcher.new_match(daily_name(player.app.clock.today()))
    player = start()
    player.commands.today.trigger()
    assert player.seated.helped and "counts as helped" in player.notice


def test_opening_what_was_just_saved_changes_nothing(player, file):
    player.sit_at(EARLY)
    seated = player.seated
    player.app.switcher.save_as(file)
    player.app.switcher.open_file(file)
    assert player.seated is seated and not player.app.store.load(seated.slot).helped


def test_a_long_record_opens_later_unless_something_else_is_chosen(
    player, qtbot, file, monkeypatch
):
    monkeypatch.setattr(loader, "SHORT_RECORD", 0)
    switcher = player.app.switcher
    switcher.open_file(file)
    assert player.seated.id != FILED.id and "Opening" in player.notice
    switcher.new_match()
    qtbot.wait(20)
    assert player.seated.id != FILED.id
    switcher.open_file(file)
    qtbot.waitUntil(lambda: player.seated.id == FILED.id)
    assert player.notice == ""


def test_resume_lists_at_once_what_it_has_not_read_yet(player, qtbot, monkeypatch):
    monkeypatch.setattr(resume_list, "_READING_SECONDS", -1)
    limited = random_match(FIVES.with_house({"free_draws": 3}), 1).rewound(1, 3)
    write_record(player.app.store.unfinished.path("synced"), replace(FILED, match=limited))
    switcher = player.app.switcher
    with qtbot.waitSignal(switcher.resumable_changed):
        assert dict(switcher.resumable())["synced"].startswith("Unfinished match · ")
    assert dict(switcher.resumable())["synced"].startswith("Fives to 200 (3 free draws) · Easy · ")
