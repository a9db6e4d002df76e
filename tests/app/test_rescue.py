"""A disk that fails: the warnings, Quit's question and the rescue file."""

import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes.app.language import use_language
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.match.quit_rescue import QuitRescue
from dominoes.model.learn.progress import ProgressFile
from dominoes.model.play.seated_match import Origin, daily_game
from dominoes.model.preferences import ThemeName
from dominoes.model.storage.records import read_record
from dominoes.model.storage.rescue import Rescue, read_rescue, write_rescue
from dominoes.model.storage.store import MatchStore
from dominoes.view.window import MainWindow
from tests.app.stored import EARLY, FILED, LATE, LATE_NAME, OTHER_WAY, WHOLE, told
from tests.disk import full_disk
from tests.model.learn.test_progress import broken


def test_a_file_that_brings_back_a_discarded_match_says_so(player, file):
    write_rescue(file, Rescue([FILED], {}))
    player.app.store.discard(FILED)
    player.app.opener.open(file)
    assert "This file brings back a match that you had discarded." in told(player)
    player.app.opener.open(file)  # Of this opening it is untrue.
    assert "brings back" not in told(player)


@pytest.mark.parametrize("has_another", [False, True])
def test_a_rescue_tells_once_of_a_discard_that_the_disk_refused(start, file, has_another):
    player = start()
    with full_disk():
        for match in [LATE] * has_another + [EARLY]:
            player.sit_at(match)
        player.commands.discard.trigger()
    player.app.findChild(QuitRescue).save(file)
    with full_disk():
        player = start()
    for is_news in (True, False):
        player.app.opener.open(file)
        assert player.seated.match == (LATE if has_another else EARLY)
        assert ("that you had discarded" in player.notice) == is_news
        player.dismiss_notice()


def test_quit_lists_only_what_the_player_would_miss(player, file):
    rescue = player.app.findChild(QuitRescue)
    with full_disk():
        player.app.preferences.change("record_folder", "elsewhere")
        player.app.preferences.change("window_geometry", "moved")
        assert not told(player)
        player.flow.open(replace(FILED, match=LATE))
        assert rescue.unsaved() == ([f"{LATE_NAME} · round 6, move 39, last tile 2-2"], [])
    player.app.switcher.save_as(file)
    with full_disk():
        assert rescue.unsaved() == ([], [])
        player.flow.open(replace(FILED, match=WHOLE))
        assert rescue.unsaved()[0]


@pytest.mark.parametrize("answer", ["with_solved", "with_miss", "with_mastered"])
def test_lessons_are_said_to_be_unsaved_only_once_one_is_answered(player, file, answer):
    tracker, rescue = player.app.learn.tracker, player.app.findChild(QuitRescue)
    with full_disk():
        tracker.take_review(replace(FILED, match=WHOLE), 0, broken(WHOLE))
        assert not told(player) and rescue.unsaved() == ([], [])
    rescue.save(file)
    key = next(iter(read_rescue(file).files["learning"]["drills"]))
    values = (key, player.app.clock.today()) if answer == "with_miss" else (key,)
    with full_disk():
        tracker.change(lambda progress: getattr(progress, answer)(*values))
        assert "lessons and drills are not being saved" in player.notice
        assert rescue.unsaved() == ([tracker.name], [])


@pytest.mark.parametrize("begun", [EARLY, OTHER_WAY], ids=["earlier", "different"])
@pytest.mark.parametrize("hinted", [frozenset(), frozenset({(1, 1)})], ids=["seen", "hinted"])
def test_a_rescued_finish_is_helped_only_by_the_other_copys_hints(player, file, begun, hinted):
    store, clock = player.app.store, player.app.clock
    daily = daily_game(clock.today(), clock.now())
    store.keep(replace(daily, match=begun, helped=True, hinted=hinted))
    write_rescue(file, Rescue([replace(daily, match=WHOLE)], {}))
    player.app.opener.open(file)
    assert store.load(daily.slot).helped == bool(hinted)


def test_progress_rescued_onto_a_disk_that_still_fails_is_held_until_it_works(player, file):
    write_rescue(file, Rescue([], {"learning": {"solved": ["a"]}}))
    tracker = player.app.learn.tracker
    with full_disk():
        player.app.opener.open(file)
        assert tracker.progress.solved == ("a",) and tracker.has_unsaved
    tracker.retry()
    assert ProgressFile(player.app.store.folder).load().solved == ("a",)


def test_save_as_on_a_failing_disk_rescues_todays_result(player, file):
    clock = player.app.clock
    daily = replace(daily_game(clock.today(), clock.now()), match=WHOLE)
    with full_disk():
        player.flow.open(daily)
    player.app.switcher.save_as(file)
    assert read_rescue(file).matches[0].slot == daily.slot
    assert read_record(file).match == WHOLE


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
        ProgressTracker(data_dir, player.app.clock, player.app).change(lambda p: p.with_solved("a"))
        assert not player.window.close()
        box = player.window.findChild(QMessageBox)
        saved, lost = box.text().split("will be lost")
        assert "Daily game" in saved and "lessons" in saved and "settings" in lost
        box.defaultButton().click()
    offered = QApplication.activeModalWidget().selectedFiles()[0]
    assert re.search(r"dominoes-rescue-\d{4}-\d\d-\d\d-\d{6}\.json$", offered)
    QApplication.activeModalWidget().fileSelected.emit(str(rescue))
    assert not player.window.isVisible() and read_record(rescue).match == EARLY
    player = start(file=str(rescue))
    assert player.seated.match == EARLY and player.seated.origin is Origin.DEALT
    assert player.notice == "All that this file rescued is back."
    assert MatchStore(data_dir).load(daily.slot) == daily
    assert ProgressFile(data_dir).load().solved == ("a",)


def test_quit_asks_again_when_the_rescue_fails(player, tmp_path):
    def save_all_to(path):
        QApplication.activeModalWidget().defaultButton().click()
        dialog = QApplication.activeModalWidget()
        dialog.selectFile(str(path))
        dialog.accept()

    with full_disk():
        player.sit_at(EARLY)
        player.window.close()
        save_all_to(tmp_path / "first.json")
        question = QApplication.activeModalWidget().text()
        assert "first.json could not be saved: the disk is full." in question
        assert "• Draw to 60" in question and player.window.isVisible()
    save_all_to(tmp_path / "second.json")
    assert not player.window.isVisible() and read_record(tmp_path / "second.json").match == EARLY


def test_a_notice_posted_at_the_start_outlasts_the_choice_of_language(start, file):
    write_rescue(file, Rescue([FILED], {}))
    window = MainWindow()
    window.show()  # As the launch does, before the language is known.
    use_language("es")
    player = start(file=file, window=window)
    QApplication.processEvents()
    assert player.notice == "All that this file rescued is back."


def test_a_rescue_file_opened_again_leaves_the_match_where_it_was_played_to(player, file):
    write_rescue(file, Rescue([FILED], {}))
    player.app.opener.open(file)
    player.flow.open(played_on := replace(player.seated, match=LATE, helped=True))
    player.app.opener.open(file)
    assert player.seated == played_on
    player.take_remedy()
    assert (player.seated.match, player.seated.origin) == (EARLY, Origin.REPLAYED)
    assert player.app.store.load(FILED.slot) == played_on


@pytest.mark.parametrize("is_over", [False, True])
def test_a_rescued_daily_and_one_begun_otherwise_are_both_kept(player, file, is_over):
    store, clock = player.app.store, player.app.clock
    daily = daily_game(clock.today(), clock.now())
    begun = store.keep(replace(daily, match=OTHER_WAY))
    rescued = replace(daily, match=WHOLE if is_over else LATE)
    write_rescue(file, Rescue([rescued], {}))
    player.app.opener.open(file)
    ((other, _),) = player.app.switcher.resumable()
    assert (player.seated.match, store.load(other).match) == (rescued.match, begun.match)
    (both,) = (text for text in told(player) if "Both are kept" in text)
    assert all(s in both for s in ("on the table", "(under Game ▸ Resume)", "counts as helped"))
    assert ("another copy" in player.window.windowTitle()) != is_over
    assert player.app.switcher.resumable()[0][1].startswith("Daily game, ")
    todays = store.load(daily.slot)
    assert (todays.match, todays.helped) == ((WHOLE, False) if is_over else (begun.match, True))


def test_a_folder_that_refused_a_rescue_is_not_offered_again(player, tmp_path):
    files = player.window.files
    files.folder = str(tmp_path)
    for is_offered in (True, False):
        files.ask_to_rescue(lambda _path: None)
        dialog = QApplication.activeModalWidget()
        assert (dialog.directory().path() == str(tmp_path)) == is_offered
        dialog.accept()


def test_a_match_discarded_on_a_failing_disk_is_still_within_reach(player):
    with full_disk():
        player.flow.open(FILED)
        player.commands.discard.trigger()
        assert FILED.slot in dict(player.app.switcher.resume_list.discarded())
        assert replace(FILED, discards=1) in player.app.autosave.unsaved
    player.app.autosave.retry()
    assert player.app.store.discarded.read(FILED.slot) == replace(FILED, discards=1)
