"""The window and its folder: records that change or are damaged, copies, and Resume."""

import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from dominoes.controller.history.readers import CalendarReader
from dominoes.controller.match import autosave, resume_list
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.model.levels import Level
from dominoes.model.play.moves import Play
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch, daily_game, daily_name
from dominoes.model.preferences import ThemeName
from dominoes.model.rules import FIVES
from dominoes.model.storage import unusable
from dominoes.model.storage.record_folder import SHORT_RECORD
from dominoes.model.storage.records import read_record, write_record
from dominoes.model.storage.slots import continues
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.history import MatchState
from tests.app.stored import EARLY, FILED, FORK, LATE, LATE_NAME, OTHER_WAY, WAYS, WHOLE, told
from tests.support import random_match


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


def test_a_days_result_cut_short_while_closed_comes_back(start, data_dir, monkeypatch):
    monkeypatch.setattr(unusable, "COPYING_SECONDS_AT_A_SAVE", 0)
    store, now = MatchStore(data_dir), datetime.now().astimezone()
    daily = store.save(replace(daily_game(now.date(), now), match=WHOLE))
    store.save(FILED)
    store.finished.path(daily.slot).write_text("{")
    start().app.switcher.play_day(daily.daily)
    assert store.finished.read(daily.slot) == daily


def test_long_or_arriving_files_keep_no_daily_game_out_of_the_calendar(qapp, qtbot, data_dir):
    store, now = MatchStore(data_dir), datetime.now().astimezone()
    days = [now.date() - timedelta(days=ago) for ago in range(7)]
    for day in days:
        slot = store.keep(replace(daily_game(day, now), match=WHOLE)).slot
        store.finished.remove(slot)
        if day != now.date():
            spare = data_dir / "spare" / f"{slot}.json"
            spare.write_bytes(spare.read_bytes().ljust(2 * SHORT_RECORD))
    (arriving := store.finished.path(f"{FILED.slot} (conflicted copy)")).write_text("{")
    reader = CalendarReader(MatchStore(data_dir), qapp)
    with qtbot.waitSignal(reader.ready, check_params_cb=lambda _: not reader.busy) as ready:
        reader.read_up_to(now.date())
        assert store.finished.has(daily_name(now.date()))
    assert set(ready.args[0].games) == set(days) and arriving.read_text() == "{"


def test_a_move_is_on_the_disk_before_anyone_hears_of_it(qapp, data_dir):
    store, heard = MatchStore(data_dir), []
    flow = MatchFlow(datetime.now, save=Autosave(store).save)
    flow.changed.connect(lambda seated: heard.append(MatchStore(data_dir).current() == seated))
    flow.open(FILED)
    flow.play(EARLY.round.legal_moves[0])
    flow.undo()
    flow.mark_hinted()
    assert heard == [True] * 4


def test_a_discarded_daily_game_is_unfinished_in_the_calendar(player, qtbot):
    store, clock = player.app.store, player.app.clock
    store.discard(replace(daily_game(clock.today(), clock.now()), match=EARLY))
    reader = CalendarReader(store, player.app)
    with qtbot.waitSignal(reader.ready) as ready:
        reader.read_up_to(clock.today())
    assert ready.args[0].games[clock.today()].state is MatchState.UNFINISHED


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


def test_resume_lists_at_once_what_it_has_not_read_yet(player, qtbot, monkeypatch):
    monkeypatch.setattr(resume_list, "_READING_SECONDS", -1)
    limited = random_match(FIVES.with_house({"free_draws": 3}), 1).rewound(1, 3)
    write_record(player.app.store.unfinished.path("synced"), replace(FILED, match=limited))
    switcher = player.app.switcher
    with qtbot.waitSignal(switcher.resume_list.changed):
        assert dict(switcher.resumable())["synced"].startswith("Unfinished match · ")
    assert dict(switcher.resumable())["synced"].startswith("Fives to 200 (3 free draws) · Easy · ")
