import itertools
import os
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level
from dominoes.model.play.players import Person, against
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_game
from dominoes.model.rules import DRAW
from dominoes.model.storage import unusable
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import read_json
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.records import write_record
from dominoes.model.storage.store import MatchStore
from tests.disk import full_disk, resumable
from tests.support import random_match

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
FINISHED, OTHER_FINISH = random_match(DRAW, 1, 10), random_match(DRAW, 2, 10)
BEGUN, FURTHER = FINISHED.rewound(1, 3), FINISHED.rewound(1, 4)
CARD = Scorecard(9, 0.25, {Level.EASY: 0.5}, {Topic.DOUBLES: 0.125})
DAILY = daily_game(date(2026, 3, 1), NOW)


@pytest.fixture
def store(data_dir):
    return MatchStore(data_dir)


def restarted(store):
    return MatchStore(store.folder)


def saved(store, match, **fields):
    seated = SeatedMatch(match, against(Level.EASY), **fields)
    store.save(seated)
    return seated


def slots(store):
    return [summary.slot for summary in resumable(store)]


def test_an_empty_store_makes_nothing(store):
    assert (store.current(), store.load("x"), resumable(store)) == (None, None, [])
    store.flush()
    assert not store.take_notices() and not store.folder.exists()


def test_a_displaced_match_stays_resumable(store):
    first, second = saved(store, BEGUN), saved(store, FURTHER)
    store.save(DAILY)
    for age, seated in enumerate((second, first), 1):
        os.utime(store.unfinished.path(seated.slot), (1e9 - age, 1e9 - age))
    store = restarted(store)
    assert (store.current(), store.load(first.slot)) == (DAILY, first)
    assert slots(store) == [DAILY.slot, second.slot, first.slot]
    summary = resumable(store)[0]
    assert (summary.daily, summary.on_time, summary.target) == (DAILY.daily, True, 100)


def test_the_sample_folder_of_version_1_opens(store):
    samples = Path(__file__).parent / "samples"
    store.unfinished.folder.mkdir(parents=True)
    shutil.copy(samples / "match-1.json", store.unfinished.path("sample"))
    saved(restarted(store), BEGUN)
    shutil.copy(samples / "current-1.json", store.folder / "current.json")
    assert store.current().id == "sample"


def test_the_sample_of_a_finished_daily_opens(store):
    store.finished.folder.mkdir(parents=True)
    sample = Path(__file__).parent / "samples" / "finished-1.json"
    shutil.copy(sample, store.finished.path(DAILY.slot))
    (found,) = store.results()
    assert (found.daily, found.is_finished, found.is_own) == (DAILY.daily, True, True)
    store.note_review(store.load(DAILY.slot), CARD)
    assert read_json(store.finished.path(DAILY.slot))["version"] == 2


def test_a_deal_that_nobody_moved_in_goes_when_it_leaves_the_table(store):
    dealt = FINISHED.rewound(1, 1)
    waiting = SeatedMatch(dealt, (Person(), Person("Bo", elsewhere=True)))
    store.save(DAILY)
    store.save(waiting)
    saved(store, dealt)
    latest = saved(store, dealt)
    assert set(store.unfinished.stamps()) == {DAILY.slot, waiting.slot, latest.slot}
    write_record(store.unfinished.path(latest.slot), replace(latest, match=FURTHER))
    store.save(DAILY)
    assert store.load(latest.slot).match == FURTHER


def test_a_match_is_kept_without_becoming_the_current_one(store):
    seated, friends = saved(store, BEGUN), SeatedMatch(FINISHED, against(Level.EASY))
    store.keep(friends)
    assert (restarted(store).current(), store.results()[0].slot) == (seated, friends.slot)


def test_a_newer_pointer_is_never_written(store):
    seated = saved(store, BEGUN)
    (store.folder / "current.json").write_text('{"version": 2}')
    store.save(seated)
    assert (store.folder / "current.json").read_text() == '{"version": 2}'


def test_a_damaged_pointer_falls_back_on_the_newest_match(store):
    seated = saved(store, BEGUN)
    (store.folder / "current.json").write_text("[")
    assert restarted(store).current() == seated


def test_a_finish_moves_to_the_history_and_stays_current(store):
    seated = replace(saved(store, BEGUN), match=FINISHED)
    store.save(seated)
    store.save(seated)
    assert (restarted(store).current(), slots(store)) == (seated, [])
    assert [path.parent.name for path in store.folder.glob("*/*.json")] == ["history"]


def test_a_first_finish_stands_and_later_play_is_kept_too(store):
    first = replace(DAILY, match=FINISHED)
    store.save(first)
    for match in (OTHER_FINISH.rewound(1, 2), OTHER_FINISH.rewound(1, 3)):
        store.save(replace(first, match=match, helped=True))
    practice = restarted(store).current()
    assert (practice.match, practice.origin, practice.daily) == (match, Origin.REPLAYED, None)
    assert slots(store) == [practice.slot]
    store.save(replace(first, match=OTHER_FINISH))
    assert restarted(store).load(first.slot) == first


@pytest.mark.parametrize("fatal_call", range(4))
def test_a_kill_between_any_two_steps_loses_at_most_that_move(store, monkeypatch, fatal_call):
    before = saved(store, BEGUN)
    after, calls = replace(before, match=FINISHED), itertools.count()

    def dying(real):
        def call(*arguments, **options):
            if next(calls) == fatal_call:
                raise SystemExit
            return real(*arguments, **options)

        return call

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "unlink")):
            patch.setattr(owner, name, dying(getattr(owner, name)))
        store.save(after)
    store = restarted(store)
    found = store.current()
    assert found in (before, after)
    assert slots(store) == ([] if found.is_finished else [found.slot])


def test_a_full_disk_keeps_everything_in_memory(store):
    first, second = saved(store, BEGUN), SeatedMatch(FURTHER, against(Level.HARD))
    finish = replace(first, match=FINISHED)
    with full_disk():
        for seated in (finish, second):
            with pytest.raises(StorageError, match="the disk is full"):
                store.save(seated)
        store.note_review(finish, CARD)
    finish = replace(finish, scorecard=CARD)
    assert (store.current(), store.load(first.slot)) == (second, finish)
    assert slots(store) == [second.slot]
    assert restarted(store).current() == first and not list(store.folder.rglob("*.draft"))
    store.flush()
    assert (restarted(store).current(), restarted(store).load(first.slot)) == (second, finish)


def test_a_folder_that_cannot_be_made(store):
    store.folder.touch()
    assert (store.current(), resumable(store), store.results()) == (None, [], [])
    with pytest.raises(StorageError):
        store.save(DAILY)
    assert store.current() == DAILY


@pytest.mark.parametrize("touch", [MatchStore.current, resumable, lambda s: s.save(DAILY)])
def test_a_damaged_autosave_is_set_aside_each_time(store, touch, monkeypatch):
    monkeypatch.setattr(unusable, "COPYING_SECONDS", 0)
    monkeypatch.setattr(unusable, "COPYING_SECONDS_AT_A_SAVE", 0)
    for content in ("{", "{{"):
        store.save(DAILY)
        store.unfinished.path(DAILY.slot).write_text(content)
        store = restarted(store)
        touch(store)
        notice, *_restored = store.take_notices()
        assert DAILY.slot in str(notice)
    assert sorted(path.read_text() for path in store.folder.glob("damaged/*")) == ["{", "{{"]


def test_a_record_that_is_still_being_copied_is_waited_for(store):
    finish, path = replace(DAILY, match=FINISHED), store.finished.path(DAILY.slot)
    store.save(finish)
    whole, store = path.read_bytes(), restarted(store)
    with path.open("wb", buffering=0) as copying:
        copying.write(whole[:200])
        assert store.results() == [] and "still being copied" in str(*store.take_notices())
        with pytest.raises(StorageError, match="still being copied"):
            store.save(replace(DAILY, match=BEGUN))
        copying.write(whole[200:])
    store.flush()
    assert store.load(DAILY.slot) == finish and not (store.folder / "damaged").exists()


def test_a_newer_record_is_left_alone(store):
    store.save(DAILY)
    path, newer = store.unfinished.path(DAILY.slot), '{"format": "dominoes-match", "version": 99}'
    for each in (path, store.folder / "spare" / path.name):
        each.write_text(newer)
    store = restarted(store)
    assert (store.current(), resumable(store), len(store.take_notices())) == (None, [], 1)
    for match in (BEGUN, FINISHED):
        kept = store.save(replace(DAILY, match=match))
        assert store.load(kept.slot).match == restarted(store).current().match == match
    assert store.save(replace(DAILY, match=BEGUN)).match == FINISHED
    assert path.read_text() == newer


@pytest.mark.parametrize("name", ["../escape", "CON", "a/b", "..", "nul.x", "x" * 300])
def test_hostile_names_stay_inside_the_folder(store, tmp_path, name):
    assert store.load(name) is None
    saved(store, BEGUN, id=name, slot=name)
    assert restarted(store).current().id == name
    assert {path.parent for path in tmp_path.rglob("*.json")} == {
        store.folder,
        store.folder / "spare",
        store.unfinished.folder,
    }


def test_an_imported_daily_is_not_the_days_record(store, tmp_path):
    store.save(DAILY)
    file = tmp_path / "friend.json"
    write_record(file, replace(DAILY, match=FINISHED, started=NOW.replace(year=2025)))
    content = file.read_bytes()
    seated = store.import_file(file, Level.EASY)
    store.save(seated)
    assert (seated.origin, seated.daily, seated.level) == (Origin.IMPORTED, None, Level.MEDIUM)
    assert (store.load(DAILY.slot), file.read_bytes()) == (DAILY, content)
    with pytest.raises(RecordError):
        store.import_file(tmp_path, Level.EASY)
    assert store.current() == seated


def test_a_finish_is_indexed_once_and_again_with_its_review(store):
    seated = saved(store, FINISHED, finished=NOW)
    store.results()
    index = RecordIndex(store.finished)
    (result,) = index.summaries
    assert (index.unread, result.scores, result.played) == ({}, FINISHED.scores, NOW)
    assert result.scorecard is None
    store.note_review(replace(seated, match=OTHER_FINISH), Scorecard(1))
    assert store.results()[0].scorecard is None
    store.note_review(seated, CARD)
    assert store.results()[0].scorecard == CARD


@pytest.mark.parametrize("content", [b"", b"\xff[[[\n[1]\n", b"[" * 9999], ids=len)
def test_the_index_is_rebuilt_from_the_records(store, content):
    saved(store, FINISHED, finished=NOW)
    results = store.results()
    next(store.folder.glob("*.jsonl")).write_bytes(content)
    assert store.results() == results == RecordIndex(store.finished).summaries


def test_the_index_follows_the_records(store):
    kept, removed, damaged = (saved(store, FINISHED) for _ in range(3))
    store.finished.path(removed.slot).unlink()
    store.finished.path(damaged.slot).write_text("{")
    write_record(store.finished.path("copied in"), SeatedMatch(OTHER_FINISH, against(Level.HARD)))
    assert {result.slot for result in store.results()} == {kept.slot, "copied in"}
    assert len(store.take_notices()) == 1


def test_a_copied_folder_is_not_played_through_again(store, monkeypatch):
    seated = saved(store, FINISHED)
    store.results()
    os.utime(store.finished.path(seated.slot), (1e9, 1e9))
    monkeypatch.setattr(store.finished, "read", pytest.fail)
    assert [result.slot for result in store.results()] == [seated.slot]


def test_the_index_sheds_its_old_lines(store):
    saved(store, FINISHED)
    store.results()
    (path,) = store.folder.glob("*.jsonl")
    line = path.read_bytes()
    path.write_bytes(line * 500)
    store.results()
    assert path.read_bytes() == line
