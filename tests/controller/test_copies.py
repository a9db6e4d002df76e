"""Two copies of a match meet: which one counts, and what the player is told."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from dominoes.controller.match.repeat_watch import RepeatWatch
from dominoes.controller.notices import NoticeBoard
from dominoes.controller.words.wording import translated
from dominoes.model.history.tallies import repeats
from dominoes.model.play.seated_match import Origin, daily_game
from dominoes.model.storage.records import write_record
from dominoes.model.storage.rescue import Rescue, write_rescue
from dominoes.model.storage.slots import in_next_slot
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Stake
from tests.controller.test_no_line_is_lost import NOW, Program
from tests.controller.test_opening_files import FORK, LATE, MIDDLE, OTHER_WAY, WHOLE, own_match
from tests.disk import full_disk
from tests.support import random_match

OTHER_FINISH = random_match(WHOLE.rules, 2, 60)
LATER = NOW + timedelta(hours=1)
HINTED = {"helped": True, "hinted": frozenset({(1, 1)})}


@pytest.fixture
def run(qapp, data_dir):
    def start():
        program = Program(data_dir)
        program.shown = shown = {}
        board = NoticeBoard(program)
        board.posted.connect(lambda notice: shown.update({notice.topic: translated(notice.text)}))
        board.posted.connect(lambda notice: setattr(program, "last", notice))
        board.withdrawn.connect(lambda topic: shown.pop(topic, None))
        program.switcher.begin()
        return program

    return start


def told(program):
    return " ".join(program.shown.values())


@pytest.mark.parametrize("is_daily", [True, False])
@pytest.mark.parametrize("second", [OTHER_FINISH, WHOLE], ids=["different", "same"])
@pytest.mark.parametrize("first_is_stored", [True, False])
def test_the_earlier_finish_counts_and_stays_unaided(
    run, tmp_path, is_daily, second, first_is_stored
):
    first = replace(own_match(is_daily, WHOLE), finished=NOW)
    later = replace(first, match=second, finished=LATER, **HINTED)
    stored, rescued = (first, later) if first_is_stored else (later, first)
    program, file = run(), str(tmp_path / "rescue.json")
    program.switcher.open(stored)
    write_rescue(file, Rescue([rescued], {}))
    program.opener.open(file)
    results = program.store.results()
    assert MatchStore(program.store.folder).load(first.slot) == first
    assert len(results) == 1 + (second is OTHER_FINISH) == 1 + len(repeats(results[::-1]))
    assert ("result counts" in told(program)) == (second is OTHER_FINISH)
    assert "playing on" not in told(program)


@pytest.mark.parametrize("begun", [FORK, OTHER_WAY], ids=["earlier", "different"])
def test_a_finish_takes_no_hints_from_a_game_begun_after_it(data_dir, begun):
    store, first = MatchStore(data_dir), replace(own_match(True, WHOLE), finished=NOW)
    store.save(replace(own_match(True, begun), started=LATER, **HINTED))
    assert store.keep(first) == first


@pytest.mark.parametrize("is_daily", [True, False])
@pytest.mark.parametrize("is_open", [True, False], ids=["open", "closed"])
@pytest.mark.parametrize(
    ("name", "moves", "reached"),
    [
        ("{} (Ana's conflicted copy 2026-03-01)", LATE, LATE),
        ("{}.sync-conflict-20260301-120000-ABCDEFG", FORK, MIDDLE),
        ("Copy of {}", WHOLE, WHOLE),
    ],
)
def test_a_conflict_copy_is_merged_with_its_match(run, is_daily, is_open, name, moves, reached):
    program, own = run(), own_match(is_daily)
    program.switcher.open(own)
    path = program.store.unfinished.path(name.format(own.slot))
    write_record(path, replace(own, match=moves))
    program = program if is_open else run()
    assert not program.switcher.resumable() and not path.exists()
    assert program.flow.seated == replace(own, match=reached)
    assert len(program.shown) == (is_open and reached != MIDDLE)  # Only if the table moves on.
    assert not program.shown or ("to the end" if moves is WHOLE else "further") in told(program)


def test_a_third_copy_is_named_beside_the_match_itself_until_either_moves(run):
    program, own = run(), own_match(False)
    program.switcher.open(own)
    for match in (OTHER_WAY, OTHER_FINISH.rewound(2, 3)):
        write_record(program.store.unfinished.path(f"{own.slot} 2"), replace(own, match=match))
        rows = program.switcher.resumable()
    assert len(rows) == 2 and all(" · practice · " in text for _, text in rows)
    (text,) = program.shown.values()
    assert "the one on the table" in text and "round 2, move 3" in text
    program.switcher.resume(rows[0][0])
    assert not told(program)


def test_a_finish_after_undo_is_a_repeat(run):
    program = run()
    program.switcher.open(own := replace(own_match(False, WHOLE), finished=NOW - timedelta(1)))
    program.flow.undo()
    for move in WHOLE.round.public.moves[len(program.flow.seated.match.round.public.moves) :]:
        if (match := program.flow.seated.match).winner is None:
            program.flow.enter_move(move, match.round.to_move)
    again, first = program.store.results()
    assert first.slot == own.slot and repeats([first, again]) == {again.slot}


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_rescue_holds_an_undo_unless_the_match_was_played_on(run, tmp_path, plays_on):
    program, file = run(), str(tmp_path / "rescue.json")
    program.switcher.open(own := own_match(False))
    with full_disk():
        program.flow.undo()
    undone = program.flow.seated
    program.rescue.save(file)
    program = run()
    if plays_on:
        program.flow.open(replace(own, match=LATE))
    program.opener.open(file)
    assert program.flow.seated.match == (LATE if plays_on else undone.match)
    assert not program.switcher.resumable()


def test_quit_tells_apart_matches_with_the_same_score(run):
    program = run()
    with full_disk():
        for match in (FORK, FORK, OTHER_WAY):
            program.switcher.open(own_match(False, match))
        names, _ = program.rescue.unsaved()
    assert len(set(names)) == 3 and sum(name.endswith("(2)") for name in names) == 1


@pytest.mark.parametrize("moves", [LATE, WHOLE], ids=["played on", "finished"])
def test_a_save_of_a_daily_game_that_lost_its_place_is_still_ones_own(run, tmp_path, moves):
    program, file = run(), str(tmp_path / "own.json")
    program.switcher.open(own_match(True, OTHER_WAY))
    write_record(file, own := replace(own_match(True), started=LATER))
    copy = program.store.keep(replace(program.store.keep(own), match=moves))
    program.opener.open(file)
    assert program.flow.seated.match == copy.match and "imported" not in told(program)


@pytest.mark.parametrize("is_daily", [False, True])
@pytest.mark.parametrize("is_on_table", [False, True], ids=["resumed", "on the table"])
def test_a_copy_is_said_not_to_count_once_another_has_ended(run, qtbot, is_daily, is_on_table):
    program, own = run(), own_match(is_daily)
    watch = RepeatWatch(program.flow, program.autosave, program.switcher, program.clock)

    def is_said():
        program.autosave.retry()
        qtbot.waitUntil(lambda: not watch.busy)
        return "will not count" in told(program)

    program.switcher.open(own)
    copy = program.store.keep(replace(own, match=OTHER_WAY))
    program.switcher.resume(copy.slot) if is_on_table else program.switcher.new_match()
    assert not is_said()
    program.store.keep(replace(own, match=WHOLE))
    if not is_on_table:
        program.switcher.resume(copy.slot)
    assert is_said()
    program.switcher.new_match()
    assert not is_said()


@pytest.mark.parametrize(("days_ago", "label"), [(0, "Today’s Game"), (1, "That Day’s Game")])
def test_a_daily_games_copy_points_to_the_game_itself_in_play_and_at_its_end(run, days_ago, label):
    program = run()
    RepeatWatch(program.flow, program.autosave, program.switcher, program.clock)
    own = replace(daily_game(NOW.date() - timedelta(days_ago), NOW), match=OTHER_WAY)
    program.switcher.open(own)
    copy = program.store.keep(replace(own, match=MIDDLE))
    for match in (MIDDLE, WHOLE):
        program.switcher.open(replace(copy, match=match))
        program.autosave.retry()
        assert "The copy on the table does not count for your streak" in told(program)
        offer = program.last.remedy
        program.shown.clear()  # Dismissed, it stays away until the end.
        program.autosave.retry()
        assert not told(program) and translated(offer[0]) == label
    offer[1]()
    assert program.flow.seated.slot == own.slot


@pytest.mark.parametrize("days_ago", [0, 1])
def test_a_daily_game_from_another_computers_file_says_it_does_not_count(run, tmp_path, days_ago):
    program, day = run(), NOW.date() - timedelta(days_ago)
    RepeatWatch(program.flow, program.autosave, program.switcher, program.clock)
    write_record(tmp_path / "carried.json", replace(daily_game(day, NOW), match=MIDDLE))
    program.opener.open(str(tmp_path / "carried.json"))
    program.autosave.retry()
    assert program.flow.seated.origin is Origin.IMPORTED
    assert "The copy on the table does not count for your streak" in told(program)
    assert ("was not played on this computer" in told(program)) == bool(days_ago)


@pytest.mark.parametrize("is_daily", [True, False])
def test_the_reason_for_a_result_is_true_when_the_copy_ended_first(run, is_daily):
    program, own = run(), own_match(is_daily)
    copy = replace(in_next_slot(own), match=OTHER_FINISH, finished=NOW)
    program.store.keep(copy)
    program.switcher.open(replace(own, match=WHOLE, finished=LATER))
    program.store.keep(replace(own, match=OTHER_FINISH, finished=LATER + timedelta(1)))
    program.autosave.retry()
    text = told(program)
    assert ("own result counts" if is_daily else "The first of them ended earlier") in text
    assert (text.index("on the table") < text.index("in the history")) == is_daily


def test_discard_names_its_match(run):
    program = run()
    program.switcher.open(own := own_match(True))
    program.switcher.new_match()
    program.switcher.discard(own.slot)
    assert re.fullmatch("“Daily game.*” was discarded.", told(program))


def test_news_of_copies_off_the_table_ranks_high_until_a_move_in_the_next_match(run):
    program, own = run(), own_match(False)
    for match in (MIDDLE, OTHER_WAY):
        program.store.keep(replace(own, match=match))
    program.autosave.retry()
    assert program.last.rank is Stake.COPY
    program.switcher.open(following := own_match(False, FORK))
    assert "Two copies" in told(program)
    program.flow.open(replace(following, match=MIDDLE))
    assert "Two copies" not in told(program)


def test_a_read_only_record_is_told_of_by_its_folder(run, monkeypatch):
    program = run()
    program.switcher.open(own := own_match(False))
    monkeypatch.setattr("os.access", lambda *_: False)
    program.flow.undo()
    assert str(program.store.unfinished.folder) in told(program)
    assert "read-only" in told(program) and own.slot not in told(program)


def test_a_long_spare_is_not_read_on_the_interface_thread(run, qtbot, monkeypatch):
    program = run()
    program.switcher.open(own := own_match(False))
    program.switcher.new_match()
    program = run()
    program.store.unfinished.remove(own.slot)
    monkeypatch.setattr("dominoes.controller.match.loader.SHORT_RECORD", 100)
    program.switcher.resume(own.slot)
    assert program.switcher.loader.busy
    qtbot.waitUntil(lambda: program.flow.seated == own)
