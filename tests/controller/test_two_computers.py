"""Two open windows share a synced folder. What is done in one holds, and the other stays idle."""

import random
from dataclasses import replace
from unittest.mock import patch

import pytest
from PySide6.QtCore import QTimer

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.history.page_controller import HistoryController
from dominoes.controller.notices import NoticeBoard
from dominoes.controller.words.wording import translated
from dominoes.model.storage.records import write_record
from dominoes.model.storage.slots import continues, slot_from
from tests.controller.test_no_line_is_lost import NOW, Program, carry, files_in, played_on
from tests.controller.test_opening_files import FORK, LATE, MIDDLE, OTHER_WAY, WHOLE, own_match


class Computers:
    def __init__(self, home):
        self.desk, self.laptop = Program(home / "desk"), Program(home / "laptop")
        self.own, self.shown, self.carried = own_match(False), {}, {}
        board = NoticeBoard(self.desk)
        board.posted.connect(lambda it: self.shown.update({it.topic: it}))
        board.withdrawn.connect(lambda topic: self.shown.pop(topic, None))
        self.desk.switcher.open(self.own)
        self.sync(self.desk, self.laptop)
        self.laptop.switcher.begin()

    @property
    def told(self):
        return " ".join(translated(notice.text) for notice in self.shown.values())

    def press(self, label):
        remedies = (notice.remedy for notice in self.shown.values() if notice.remedy)
        (action,) = (action for text, action in remedies if translated(text) == label)
        action()

    def sync(self, source, target):
        """Carry the changes over, and check that the window there writes nothing back."""
        files = files_in(source.store.folder)
        carry(self.carried, files, target.store.folder)
        self.carried = files
        for _ in range(2):
            target.autosave.retry()
            target.switcher.resumable()
        assert files_in(target.store.folder) == files

    def to_desk(self):
        self.sync(self.laptop, self.desk)


@pytest.fixture
def two(qapp, tmp_path):
    return Computers(tmp_path)


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_an_undo_and_a_redo_hold(two, has_moved_on):
    if has_moved_on:
        two.desk.switcher.new_match()
        two.sync(two.desk, two.laptop)
    for act in (two.laptop.flow.undo, two.laptop.flow.redo, two.laptop.flow.undo):
        act()
        two.to_desk()
        assert two.desk.store.load(two.own.slot) == two.laptop.flow.seated
    assert ("were undone" in two.told) != has_moved_on


@pytest.mark.parametrize("is_replayed", [False, True], ids=["played on", "played again"])
def test_an_undo_takes_back_no_moves_made_since(two, is_replayed):
    two.laptop.flow.undo()
    if is_replayed:
        two.desk.flow.undo()
        two.desk.flow.redo()
    else:
        two.desk.flow.open(replace(two.own, match=LATE))
    write_record(two.desk.store.unfinished.path(two.own.slot), two.laptop.flow.seated)
    two.desk.autosave.retry()
    assert two.desk.flow.seated.match == (MIDDLE if is_replayed else LATE)


@pytest.mark.parametrize("way_back", ["laptop", "desk", "move"])
def test_a_discard_holds_until_the_match_is_brought_back(two, way_back):
    for _ in range(2):
        two.laptop.switcher.discard(two.own.slot)
        two.to_desk()
        assert two.desk.store.is_discarded(two.own.slot) and "discarded elsewhere" in two.told
        if way_back == "move":
            state = two.desk.flow.seated.match.round
            two.desk.flow.enter_move(state.legal_moves[0], state.to_move)
        else:
            getattr(two, way_back).switcher.resume(two.own.slot)
        two.to_desk() if way_back == "laptop" else two.sync(two.desk, two.laptop)
        two.desk.settle()
        assert not two.laptop.store.is_discarded(two.own.slot) and "discarded" not in two.told


@pytest.mark.parametrize("is_played_on", [False, True])
def test_bring_it_back_goes_once_the_other_computer_has_done_so(two, is_played_on):
    two.desk.switcher.discard(two.own.slot)
    two.sync(two.desk, two.laptop)
    two.desk.autosave.retry()
    assert "was discarded" in two.told
    if is_played_on:
        state = two.laptop.flow.seated.match.round
        two.laptop.flow.enter_move(state.legal_moves[0], state.to_move)
    else:
        two.laptop.switcher.resume(two.own.slot)
    two.to_desk()
    assert not two.told


def test_an_idle_window_writes_nothing(two):
    flow, switcher = two.laptop.flow, two.laptop.switcher
    for act in (
        flow.mark_hinted,
        lambda: flow.open(replace(flow.seated, hand_order=tuple(WHOLE.rules.tiles)[:3])),
        lambda: flow.open(replace(flow.seated, match=WHOLE)),
        switcher.new_match,
        switcher.play_today,
    ):
        act()
        two.to_desk()
    assert two.told == "Another copy of this match had been played to the end."


@pytest.mark.parametrize("way", ["button", "click", "resume"])
def test_jacks_reply_is_left_to_the_window_that_is_being_played(two, way):
    reply_due = next(m for m in WHOLE.positions() if continues(m, LATE) and m.round.to_move == 1)
    two.desk.flow.set_paused(False)
    two.laptop.flow.open(replace(two.own, match=reply_due))
    two.to_desk()
    assert two.desk.flow.seated.match == reply_due and not two.desk.flow.auto_player.busy
    assert not any(timer.isActive() for timer in two.desk.flow.findChildren(QTimer))
    {
        "button": lambda: two.press("Play on here"),
        "click": two.desk.flow.hurry,
        "resume": lambda: two.desk.switcher.resume(two.own.slot),
    }[way]()
    assert two.desk.flow.auto_player.busy or two.desk.flow.seated.match != reply_due
    two.desk.flow.set_paused(True)


def test_an_unplayed_deal_that_one_window_drops_stays_dropped(two):
    two.laptop.switcher.new_match()
    two.to_desk()
    two.desk.switcher.resume(two.laptop.flow.seated.slot)
    two.laptop.switcher.new_match()
    two.to_desk()
    assert not two.told


def test_the_offer_of_an_earlier_file_ends_when_play_goes_on(two, tmp_path):
    write_record(tmp_path / "earlier.json", replace(two.own, match=FORK))
    two.desk.opener.open(str(tmp_path / "earlier.json"))
    two.desk.flow.mark_hinted()
    assert "You already have" in two.told
    two.desk.flow.open(replace(two.own, match=WHOLE))
    assert not two.told


def conflict_copy(program, folder, seated):
    path = program.store.folder / folder / f"{seated.slot} (conflicted copy 3).json"
    write_record(path, seated)
    return path


@pytest.mark.parametrize("folder", ["matches", "spare"])
def test_a_copy_that_adds_nothing_is_merged_in_silence(two, folder):
    path = conflict_copy(two.desk, folder, replace(two.own, match=FORK))
    two.desk.autosave.retry()
    assert not path.exists() and not two.told


@pytest.mark.parametrize("is_daily", [False, True])
def test_a_fork_marks_the_match_that_stays_on_the_table(two, is_daily):
    two.desk.switcher.open(own := own_match(True) if is_daily else two.own)
    conflict_copy(two.desk, "matches", replace(own, match=OTHER_WAY))
    two.desk.autosave.retry()
    table = two.desk.flow.seated
    assert (table.slot, table.helped) == (own.slot, True)
    assert len(two.shown) == 1 and "counts as helped" in two.told
    assert ("for your streak" in two.told) == is_daily


@pytest.mark.parametrize("is_read_only", [False, True])
def test_a_spare_left_from_a_fork_changes_nothing_once_both_have_ended(two, is_read_only):
    store, other = two.desk.store, replace(two.own, match=OTHER_WAY)
    practice = replace(other, slot=slot_from(other.slot))
    store.keep(replace(practice, match=played_on(OTHER_WAY, 999, random.Random(0))))
    two.desk.flow.open(replace(two.own, match=WHOLE))
    before = files_in(store.finished.folder)
    for each in (other, practice):
        conflict_copy(two.desk, "spare", each)
    if is_read_only:
        with patch("pathlib.Path.unlink", side_effect=PermissionError):
            assert not two.desk.switcher.resumable()
    else:
        assert not two.desk.switcher.resumable()
    assert files_in(store.finished.folder) == before
    assert not (two.told or store.unsaved() or any(store.unfinished.folder.iterdir()))


@pytest.mark.parametrize("is_seen", [False, True])
def test_bring_it_back_opens_the_line_that_was_discarded(two, is_seen):
    two.desk.switcher.discard(two.own.slot)
    write_record(two.desk.store.unfinished.path(two.own.slot), replace(two.own, match=OTHER_WAY))
    if is_seen:
        two.desk.autosave.retry()  # The other line takes the slot, which puts this one in Resume.
        assert "Both are kept" in two.told and "discarded" not in two.told
        two.desk.switcher.resume(slot_from(two.own.slot))
    else:
        two.press("Bring it back")
    assert two.desk.flow.seated.match == MIDDLE
    assert len(two.desk.switcher.resumable()) == 1 and not two.desk.switcher.resume_list.discarded()


@pytest.mark.parametrize("act", ["move", "finish", "discard"])
def test_news_of_a_fork_goes_when_the_other_copy_changes_elsewhere(two, act):
    conflict_copy(two.desk, "matches", replace(two.own, match=OTHER_WAY))
    two.desk.autosave.retry()
    two.desk.flow.mark_hinted()
    two.sync(two.desk, two.laptop)
    two.laptop.switcher.resume(slot := slot_from(two.own.slot))
    two.laptop.flow.mark_hinted()
    two.to_desk()
    assert "Both are kept" in two.told
    if act == "discard":
        two.laptop.switcher.discard(slot)
    else:
        match = played_on(OTHER_WAY, 1 if act == "move" else 999, random.Random(0))
        two.laptop.flow.open(replace(two.laptop.flow.seated, match=match))
    two.to_desk()
    assert not two.told


def test_the_history_is_outdated_by_what_a_sync_brings(two, qtbot):
    history, outdated = HistoryController(two.desk.store, DayClock(lambda: NOW), two.desk), []
    history.outdated.connect(lambda: outdated.append(True))
    two.desk.autosave.checked.connect(history.look_for_changes)
    with qtbot.waitSignal(history.calendar_read):
        history.read_calendar()
    two.desk.autosave.retry()
    assert not outdated
    two.laptop.flow.open(replace(two.own, match=WHOLE))
    two.to_desk()
    assert outdated == [True]
