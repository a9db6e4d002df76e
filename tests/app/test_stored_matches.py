"""The window and its folder: records that change, copies, seen deals, and long or many records."""

import json
import re
import threading
from dataclasses import replace
from datetime import datetime

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes.app.language import use_language
from dominoes.controller.history.readers import CalendarReader
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.controller.match import autosave, loader, resume_list
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.quit_rescue import QuitRescue
from dominoes.model.learn.progress import ProgressFile
from dominoes.model.levels import Level
from dominoes.model.play.moves import Play
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_game, daily_name
from dominoes.model.preferences import ThemeName
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage import record_folder, unusable
from dominoes.model.storage.records import read_record, write_record
from dominoes.model.storage.rescue import Rescue, read_rescue, write_rescue
from dominoes.model.storage.slots import continues
from dominoes.model.storage.store import MatchStore
from dominoes.view.window import MainWindow
from dominoes.viewdata.history import MatchState
from tests.disk import full_disk
from tests.model.learn.test_progress import broken
from tests.support import FAULTS, random_match

WHOLE = random_match(DRAW, 1, 60)
EARLY, *_, LATE = (m for m in WHOLE.positions() if m.round.view(0).plays and m.has_decided(0))
FILED = SeatedMatch(EARLY, against(Level.EASY))
FORK = next(m for m in WHOLE.positions() if m.has_decided(0) and len(m.round.legal_moves) > 1)
WAYS = [FORK.play(move) for move in FORK.round.legal_moves]
OTHER_WAY = next(way for way in WAYS if not continues(WHOLE, way))
LATE_NAME = "Draw to 60 · Easy · {}–{}".format(*LATE.scores)


def told(player):
    return [row.text for row in player.window.notices.rows]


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
    assert "had been played further" in player.notice


def test_an_idle_window_writes_its_moves_over_an_older_copy(start, qtbot, monkeypatch):
    monkeypatch.setattr(autosave, "WATCH_MS", 10)
    player = start()
    player.sit_at(LATE)
    path = player.app.store.unfinished.path(player.seated.slot)
    write_record(path, replace(player.seated, match=EARLY))
    qtbot.waitUntil(lambda: read_record(path).match == LATE)


@pytest.mark.parametrize("is_current", [True, False])
@pytest.mark.parametrize("arriving", [FORK, OTHER_WAY], ids=["older", "different"])
def test_a_copy_that_arrives_while_the_window_is_closed_costs_no_move(
    start, data_dir, arriving, is_current
):
    store, ours = MatchStore(data_dir), replace(FILED, match=LATE)
    store.save(ours)
    if not is_current:
        store.save(SeatedMatch(EARLY, against(Level.HARD)))
    write_record(store.unfinished.path(ours.slot), replace(ours, match=arriving))
    player = start()
    player.flow.set_paused(True)
    resumable = [store.load(slot).match for slot, _ in player.app.switcher.resumable()]
    kept = (player.seated.match, *resumable)
    assert LATE in kept and any(continues(each, arriving) for each in kept)


@pytest.mark.parametrize("is_current", [True, False])
@pytest.mark.parametrize("left", [b"", b'{"format": "dominoes-match", "vers', b"[]", None])
def test_a_record_damaged_or_deleted_while_closed_comes_back(
    start, data_dir, monkeypatch, left, is_current
):
    monkeypatch.setattr(unusable, "COPYING_SECONDS_AT_A_SAVE", 0)
    store, ours = MatchStore(data_dir), replace(FILED, match=LATE)
    store.save(ours)
    if not is_current:
        store.save(SeatedMatch(EARLY, against(Level.HARD)))
    path = store.unfinished.path(ours.slot)
    path.unlink() if left is None else path.write_bytes(left)
    player = start()
    listed = dict(player.app.switcher.resumable())
    assert player.seated.slot == ours.slot if is_current else ours.slot in listed
    assert read_record(path).match == LATE
    (text,) = told(player)
    assert f"The file of “{LATE_NAME} · round {len(LATE.rounds)}, " in text


def test_a_record_cut_under_the_open_window_is_named_and_written_again(player, monkeypatch):
    player.flow.open(replace(FILED, match=LATE))
    player.app.store.unfinished.path(FILED.slot).write_text("{")
    for seconds in (10, 0):  # While it is waited for, and once it is written again.
        monkeypatch.setattr(unusable, "COPYING_SECONDS_AT_A_SAVE", seconds)
        player.app.autosave.retry()
        (text,) = told(player)
        assert LATE_NAME in text and FILED.slot not in text
    assert player.app.store.unfinished.read(FILED.slot).match == LATE


def test_a_damaged_record_without_a_spare_is_named_and_said_to_be_missing(start, data_dir):
    store = MatchStore(data_dir)
    store.discard(replace(FILED, match=LATE))
    assert start().app.switcher.resume_list.discarded()
    store.discarded.path(FILED.slot).write_text("[]")
    player = start()
    assert not player.app.switcher.resume_list.discarded()
    assert player.notice.startswith(f"“{LATE_NAME}” has no spare copy, and is missing")


@pytest.mark.parametrize("is_open", [True, False], ids=["open", "closed"])
@pytest.mark.parametrize(
    "was_discarded, ours, arriving, is_discarded",
    [
        (True, LATE, FORK, True),
        (True, LATE, LATE, True),  # The copy is from before the Discard.
        (True, FORK, LATE, False),
        (False, LATE, FORK, False),
        (False, LATE, LATE, False),
        (False, LATE, OTHER_WAY, False),
        (False, FORK, LATE, True),
    ],
)
def test_the_copy_that_has_gone_further_says_whether_a_match_is_discarded(
    start, data_dir, is_open, was_discarded, ours, arriving, is_discarded
):
    player = start() if is_open else None
    store = player.app.store if player else MatchStore(data_dir)
    own = replace(FILED, match=ours)
    (store.discard if was_discarded else store.keep if is_open else store.save)(own)
    folder = store.unfinished if was_discarded else store.discarded
    folder.folder.mkdir(exist_ok=True)
    write_record(folder.path(own.slot), replace(own, match=arriving))
    player = player or start()
    listed = dict(player.app.switcher.resumable())
    assert (own.slot in dict(player.app.switcher.resume_list.discarded())) == is_discarded
    assert (own.slot in listed or own.slot == player.seated.slot) != is_discarded
    assert player.app.store.load(own.slot).match == LATE


def test_of_two_copies_that_cannot_be_merged_yet_the_further_is_loaded(data_dir):
    store = MatchStore(data_dir)
    store.unfinished.write(FILED)
    store.discarded.write(replace(FILED, match=LATE))
    assert store.load(FILED.slot).match == LATE


def test_undo_and_redo_of_a_finish_leave_nothing_in_resume(player):
    player.flow.open(finished := replace(FILED, match=WHOLE))
    for step in (player.flow.undo, player.flow.undo, player.flow.redo, player.flow.redo):
        step()
    assert player.seated.slot == finished.slot and not player.app.switcher.resumable()
    assert player.app.store.load(finished.slot).match == WHOLE


def test_a_file_that_brings_back_a_discarded_match_says_so(player, file):
    write_rescue(file, Rescue([FILED], {}))
    player.app.store.discard(FILED)
    player.app.opener.open(file)
    assert "This file brings back a match that you had discarded." in told(player)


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


def test_a_record_that_may_still_be_arriving_is_listed_from_its_spare(start, data_dir):
    store, ours = MatchStore(data_dir), replace(FILED, match=LATE)
    store.save(ours)
    store.save(SeatedMatch(EARLY, against(Level.HARD)))
    store.unfinished.path(ours.slot).write_text("{")
    player = start()
    assert ours.slot in dict(player.app.switcher.resumable())
    player.app.autosave.retry()
    (text,) = told(player)
    assert LATE_NAME in text and ours.slot not in text
    assert store.unfinished.path(ours.slot).read_text() == "{"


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


@pytest.mark.parametrize("reached", [EARLY, LATE], ids=["same", "played on"])
def test_a_save_of_todays_game_opens_todays_game_and_leaves_it_unaided(player, file, reached):
    switcher, clock = player.app.switcher, player.app.clock
    daily = replace(daily_game(clock.today(), clock.now()), match=EARLY)
    switcher.open(daily)
    switcher.save_as(file)
    player.flow.open(replace(daily, match=reached))
    switcher.new_match()
    player.app.opener.open(file)
    assert player.seated == replace(daily, match=reached)
    assert ("this is your copy" in player.notice) == (reached is LATE)


@pytest.mark.parametrize("reached", [EARLY, LATE], ids=["same", "played on"])
def test_a_save_of_a_match_in_resume_opens_that_match_and_leaves_it_unaided(player, file, reached):
    switcher = player.app.switcher
    switcher.open(FILED)
    switcher.save_as(file)
    player.flow.open(own := replace(FILED, match=reached))
    switcher.new_match()
    player.app.opener.open(file)
    assert player.seated == own and not switcher.resumable()
    assert ("this is your copy" in player.notice) == (reached is LATE)


def test_a_days_result_cut_short_while_closed_comes_back(start, data_dir, monkeypatch):
    monkeypatch.setattr(unusable, "COPYING_SECONDS_AT_A_SAVE", 0)
    store, now = MatchStore(data_dir), datetime.now().astimezone()
    daily = store.save(replace(daily_game(now.date(), now), match=WHOLE))
    store.save(FILED)
    store.finished.path(daily.slot).write_text("{")
    start().app.switcher.play_day(daily.daily)
    assert store.finished.read(daily.slot) == daily


def test_save_as_on_a_failing_disk_rescues_todays_result(player, file):
    clock = player.app.clock
    daily = replace(daily_game(clock.today(), clock.now()), match=WHOLE)
    with full_disk():
        player.flow.open(daily)
    player.app.switcher.save_as(file)
    assert read_rescue(file).matches[0].slot == daily.slot
    assert read_record(file).match == WHOLE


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


def test_a_discarded_daily_game_is_unfinished_in_the_calendar(player, qtbot):
    store, clock = player.app.store, player.app.clock
    store.discard(replace(daily_game(clock.today(), clock.now()), match=EARLY))
    reader = CalendarReader(store, player.app)
    with qtbot.waitSignal(reader.ready) as ready:
        reader.read_up_to(clock.today())
    assert ready.args[0].games[clock.today()].state is MatchState.UNFINISHED


def test_a_folder_that_refused_a_rescue_is_not_offered_again(player, tmp_path):
    files = player.window.files
    files.folder = str(tmp_path)
    for is_offered in (True, False):
        files.ask_to_rescue(lambda _path: None)
        dialog = QApplication.activeModalWidget()
        assert (dialog.directory().path() == str(tmp_path)) == is_offered
        dialog.accept()


def test_each_discarded_copy_of_a_file_can_be_brought_back(player):
    switcher, discarded = player.app.switcher, []
    player.flow.set_paused(True)
    for moves in (2, 1):
        player.app.opener.open(str(FAULTS / "discarded-twice.json"))
        for _ in range(moves):
            player.flow.enter_move(player.round.legal_moves[0], player.round.to_move)
        assert len(switcher.resume_list.discarded()) == len(discarded)
        discarded.append(player.seated)
        player.commands.discard.trigger()
    for seated in discarded:
        assert seated.slot in dict(switcher.resume_list.discarded())
        switcher.resume(seated.slot)
        assert player.seated.match == seated.match


def test_a_match_discarded_on_a_failing_disk_is_still_within_reach(player):
    with full_disk():
        player.flow.open(FILED)
        player.commands.discard.trigger()
        assert FILED.slot in dict(player.app.switcher.resume_list.discarded())
        assert replace(FILED, discards=1) in player.app.autosave.unsaved
    player.app.autosave.retry()
    assert player.app.store.discarded.read(FILED.slot) == replace(FILED, discards=1)


@pytest.mark.parametrize("has_left_the_table", [False, True])
def test_an_older_copy_put_back_costs_no_moves(start, has_left_the_table):
    player = start()
    player.flow.open(replace(FILED, match=LATE))
    if has_left_the_table:
        player.commands.new.trigger()
    write_record(player.app.store.unfinished.path(FILED.slot), FILED)
    player.commands.new.trigger()
    assert start().app.store.load(FILED.slot).match == LATE


def test_resume_says_whose_turn_it_is_and_tells_copies_apart(player):
    store = player.app.store
    ours = store.keep(SeatedMatch(EARLY, against(Level.EASY)))
    copies = [store.keep(replace(FILED, match=match)) for match in WAYS]
    rows = dict(player.app.switcher.resumable())
    assert " · your turn · " in rows[ours.slot] and "last tile" not in rows[ours.slot]
    for copy in copies:
        assert f"last tile {copy.match.round.public.moves[-1].tile}" in rows[copy.slot]
    jacks = next(m for m in WHOLE.positions() if m.has_decided(0) and m.round.to_move == 1)
    slot = store.keep(SeatedMatch(jacks, against(Level.EASY))).slot
    assert " · Jack’s turn · " in dict(player.app.switcher.resumable())[slot]


def test_resume_tells_apart_copies_that_played_one_tile_at_different_ends(player):
    fork = next(m for m in WHOLE.positions() if m.has_decided(0) and _either_end(m))
    plays = _either_end(fork)
    copies = [player.app.store.keep(replace(FILED, match=fork.play(play))) for play in plays]
    rows, public = dict(player.app.switcher.resumable()), fork.round.public
    for copy, play in zip(copies, plays, strict=True):
        place = f"round {len(fork.rounds)}, move {len(public.moves) + 1}"
        name = f"{play.tile} on the {public.table.open_ends[play.end]}"
        assert f" · differs in {place}: {name} · " in rows[copy.slot]


def _either_end(match):
    """The two plays of the tile that shows both open numbers, if the mover has it."""
    ends = set(match.round.public.table.open_ends.values())
    plays = (move for move in match.round.legal_moves if isinstance(move, Play))
    return [play for play in plays if len(ends) == 2 and set(play.tile) == ends]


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
    for module in (loader, record_folder, resume_list):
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


def test_a_long_match_beside_another_finish_reaches_resume(player, qtbot, all_records_are_long):
    store, switcher = player.app.store, player.app.switcher
    store.finished.folder.mkdir()
    write_record(store.finished.path("both"), replace(FILED, match=random_match(DRAW, 2, 60)))
    write_record(store.unfinished.path("both"), FILED)
    qtbot.waitUntil(lambda: any("your turn" in text for _, text in switcher.resumable()))


def test_a_file_opened_again_resumes_its_copy_until_that_is_over(player, file):
    switcher = player.app.switcher
    player.app.opener.open(file)
    copy = replace(player.seated, match=LATE)
    player.flow.open(copy)
    switcher.new_match()
    player.app.opener.open(file)
    assert player.seated == copy and not copy.helped and "this is your copy" in player.notice
    player.flow.open(replace(copy, match=WHOLE))
    player.app.opener.open(file)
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
    player.app.opener.open(file)
    assert player.seated is seated and not player.app.store.load(seated.slot).helped


def test_a_long_record_opens_later_unless_something_else_is_chosen(
    player, qtbot, file, monkeypatch
):
    monkeypatch.setattr(loader, "SHORT_RECORD", 0)
    switcher = player.app.switcher
    player.app.opener.open(file)
    assert player.seated.id != FILED.id and "Opening" in player.notice
    switcher.new_match()
    qtbot.wait(20)
    assert player.seated.id != FILED.id
    player.app.opener.open(file)
    qtbot.waitUntil(lambda: player.seated.id == FILED.id)
    assert "Opening" not in player.notice


def test_resume_lists_at_once_what_it_has_not_read_yet(player, qtbot, monkeypatch):
    monkeypatch.setattr(resume_list, "_READING_SECONDS", -1)
    limited = random_match(FIVES.with_house({"free_draws": 3}), 1).rewound(1, 3)
    write_record(player.app.store.unfinished.path("synced"), replace(FILED, match=limited))
    switcher = player.app.switcher
    with qtbot.waitSignal(switcher.resume_list.changed):
        assert dict(switcher.resumable())["synced"].startswith("Unfinished match · ")
    assert dict(switcher.resumable())["synced"].startswith("Fives to 200 (3 free draws) · Easy · ")
