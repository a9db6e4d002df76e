"""The table with no match on it, as while a long record is read at the start."""

import threading

import pytest
from PySide6.QtCore import QPointF, Qt

from dominoes.controller.match import loader
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage.records import write_record
from dominoes.model.storage.rescue import Rescue, read_rescue, write_rescue
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Abilities
from tests.support import random_match

Key = Qt.Key
WHOLE = random_match(DRAW, 1, 60)
*_, POSITION = (m for m in WHOLE.positions() if m.round.view(0).plays)
LONG = SeatedMatch(POSITION, against(Level.EASY))


@pytest.fixture
def reading(data_dir, monkeypatch):
    """The current match is long, and is read only once this event is set."""
    MatchStore(data_dir).save(LONG)
    may_finish, load = threading.Event(), MatchStore.load

    def slowly(store, *arguments):
        if threading.current_thread() is not threading.main_thread():
            may_finish.wait(10)
        return load(store, *arguments)

    monkeypatch.setattr(loader, "SHORT_RECORD", 0)
    monkeypatch.setattr(MatchStore, "load", slowly)
    yield may_finish
    may_finish.set()


def test_early_input_leaves_no_stray_match_and_the_notice_goes(start, reading, qtbot, data_dir):
    player = start()
    assert player.table.snapshot.is_empty and player.notice == "Opening a long match…"
    for key in (Key.Key_Return, Key.Key_Space, Key.Key_D, Key.Key_O, Key.Key_T, Key.Key_Escape):
        player.press(key)
    player.click(QPointF(player.table.rect().center()))
    assert player.seated is None
    qtbot.waitUntil(lambda: player.table.looks_empty)
    with qtbot.waitSignal(player.flow.changed):
        reading.set()
    player.press(Key.Key_Return)  # It was waiting in the queue.
    assert player.seated == LONG
    player.check_scene()
    assert not player.notice and not player.app.switcher.resumable()
    assert [path.stem for path in (data_dir / "matches").glob("*.json")] == [LONG.slot]
    qtbot.waitUntil(lambda: not player.table.looks_empty)
    player.play_to_the_end()


def test_no_command_for_a_match_is_offered_and_the_rest_work(start, reading, qtbot):
    player = start()
    commands = player.commands
    for_a_match = commands.undo, commands.sort, commands.hint, commands.discard, commands.save_as
    assert player.flow.abilities == Abilities()
    assert not any(each.isEnabled() for each in (*for_a_match, commands.review, commands.read_hand))
    names = [label.accessibleName() for label in player.window.accessible_proxies.labels]
    assert names == ["No match is on the table."] and not player.window.accessible_proxies.buttons
    commands.panel.trigger()
    qtbot.wait(1)  # The notes are filled once they have their size.
    assert not player.window.area.notes.sheet.isVisible()
    commands.levels[Level.HARD].trigger()
    player.window.grab()
    commands.new.trigger()
    assert player.seated.level is Level.HARD and commands.discard.isEnabled()
    assert "Opening" not in player.notice
    reading.set()


def test_the_coach_and_the_pages_need_no_match_on_the_table(player, tmp_path):
    app, commands = player.app, player.commands
    write_record(tmp_path / "other.dominoes", SeatedMatch(WHOLE.rewound(1, 3), against(Level.EASY)))
    background = app.coach.background
    app.switcher.clear()
    app.coach.commands.review_file(str(tmp_path / "other.dominoes"))
    assert player.window.shows_page
    for command in (commands.learn, commands.statistics, commands.calendar, commands.choose):
        command.trigger()
    player.press(Key.Key_Escape)
    assert not player.window.shows_page and player.table.snapshot.is_empty
    background.stop()


def test_quit_while_it_is_read_keeps_it_the_current_match(start, reading, data_dir):
    player = start()
    threading.Timer(0.05, reading.set).start()
    assert player.window.close()
    assert MatchStore(data_dir).current() == LONG


def test_a_file_named_at_the_start_opens_after_it(start, reading, qtbot, tmp_path):
    named = SeatedMatch(random_match(FIVES, 1, 60), against(Level.EASY))
    write_record(tmp_path / "named.dominoes", named)
    player = start(file=str(tmp_path / "named.dominoes"))
    reading.set()
    qtbot.waitUntil(lambda: player.seated is not None and player.seated.id == named.id)
    assert player.notice.endswith("so it counts as imported.")


def test_a_rescue_file_needs_no_match(tmp_path):
    path, rescue = str(tmp_path / "rescue.dominoes"), Rescue([], {"learning": {"solved": ["a"]}})
    write_rescue(path, rescue)
    assert read_rescue(path) == rescue
