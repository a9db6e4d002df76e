"""Opening a saved or a long match at the real window, and how it then counts."""

import threading
from dataclasses import replace

import pytest

from dominoes.controller.match import loader, resume_list
from dominoes.model.play.seated_match import daily_game, daily_name
from dominoes.model.rules import DRAW
from dominoes.model.storage import record_folder
from dominoes.model.storage.records import write_record
from dominoes.model.storage.store import MatchStore
from tests.app.stored import EARLY, FILED, LATE, WHOLE
from tests.support import FAULTS, random_match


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
