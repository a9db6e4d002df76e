"""The limits of what is stored, each from both sides, and the paths that few saves take."""

import json
import os
from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.levels import Level
from dominoes.model.play.players import Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW
from dominoes.model.storage import unusable
from dominoes.model.storage.errors import CutShortError, RecordError, StorageError
from dominoes.model.storage.files import read_bytes, size_of
from dominoes.model.storage.record_folder import SHORT_RECORD, LongRecordError, is_slot, local_time
from dominoes.model.storage.records import read_record, write_record
from dominoes.model.storage.rescue import (
    Rescue,
    is_rescue,
    read_rescue,
    write_rescue,
)
from dominoes.model.storage.schema import checked_record
from dominoes.model.storage.store import MatchStore
from tests.support import random_match

FINISHED = random_match(DRAW, 1, 10)
BEGUN = FINISHED.rewound(1, 3)
BARE = {"format": "dominoes-match", "version": 2, "rules": "draw"}
ROUND = {"hands": [], "moves": []}


def seated(match=BEGUN, **fields):
    return SeatedMatch(match, against(Level.EASY), **fields)


@pytest.mark.parametrize(
    ("field", "kept", "dropped"),
    [
        ("started", "1971-01-01T00:00Z", "1970-12-31T00:00Z"),
        ("finished", "2999-12-31T00:00Z", "3000-01-01T00:00Z"),
        ("hinted", [[0, 9999]], [[0, 10000]]),
        ("stood_in", [[1, 0]], [[1, -1]]),
        ("accuracy", 1.0, 1.001),
        ("accuracy", 0.0, -0.001),
        ("accuracy", 0.5, "0.5"),
        ("scorecard", {"loss": 1e6}, {"loss": 1e6 + 1}),
        ("scorecard", {"loss": 0}, {"loss": -0.001}),
        ("id", 7, True),
    ],
)
def test_an_extra_field_is_kept_up_to_its_limit(field, kept, dropped):
    for value in (kept, dropped):
        record = checked_record("file", BARE | {"rounds": [ROUND], field: value})
        assert (getattr(record, field) is None) == (value is dropped)


@pytest.mark.parametrize(("version", "cause"), [(0, "whole number from 1"), (3, "newer version")])
def test_the_versions_next_to_the_known_ones_are_refused(version, cause):
    with pytest.raises(RecordError, match=cause):
        checked_record("file", BARE | {"version": version})


def test_a_fault_is_placed_by_its_round_and_move():
    rounds = [ROUND] * 3 + [ROUND | {"moves": ["pass"] * 5 + [3]}]
    with pytest.raises(RecordError, match="round 4, move 6"):
        checked_record("file", BARE | {"rounds": rounds})


def test_a_file_of_a_million_bytes_is_read(tmp_path):
    (tmp_path / "full").write_bytes(b" " * 1_000_000)
    assert len(read_bytes(tmp_path / "full")) == size_of(tmp_path / "full") == 1_000_000
    assert size_of(tmp_path / "absent") == 0


def test_a_slot_is_a_plain_name_on_every_system():
    assert all(map(is_slot, ["a" * 200, "console", "a.b"]))
    assert not any(map(is_slot, ["a" * 201, "", ".a", "a/b", "CON", "nul.txt"]))


def test_a_files_time_may_be_anything():
    assert local_time(86_400 * 10**9) == datetime(1970, 1, 2, tzinfo=UTC)
    assert local_time(10**30) == datetime(1970, 1, 1, tzinfo=UTC)


def test_a_save_waits_for_a_long_record_until_it_has_been_read_once(data_dir):
    match, folder = seated(), MatchStore(data_dir).unfinished
    MatchStore(data_dir).save(match)
    path = folder.path(match.slot)
    path.write_bytes(path.read_bytes().ljust(SHORT_RECORD))
    assert folder.read_at_once(match.slot) == match
    for size in (SHORT_RECORD + 1, 3 * SHORT_RECORD):
        path.write_bytes(path.read_bytes().ljust(size))
        with pytest.raises(LongRecordError) as waiting:
            folder.read_at_once(match.slot)
        waiting.value.prepare(None)
        assert folder.read_at_once(match.slot) == match


@pytest.mark.parametrize(("age", "stays"), [(-3601, False), (0, True), (3599, True), (3601, False)])
def test_a_file_that_is_cut_short_may_be_arriving_for_an_hour(tmp_path, age, stays):
    path, files = tmp_path / "a.json", unusable.UnusableFiles(tmp_path)
    path.touch()
    with patch.object(unusable.time, "time", return_value=path.stat().st_mtime + age):
        files.reject(path, CutShortError(path, "cut short"))
    assert (path.exists(), (tmp_path / "damaged" / "a.json").exists()) == (stays, not stays)


def test_a_copy_that_bears_its_originals_date_may_still_be_arriving(tmp_path):
    path = tmp_path / "a.json"
    path.touch()
    os.utime(path, (1e9, 1e9))
    unusable.UnusableFiles(tmp_path).reject(path, CutShortError(path, "cut short"))
    assert path.exists()


def test_the_last_ten_matches_are_written_again_if_another_program_sets_them_back(data_dir):
    store, matches = MatchStore(data_dir), [seated(FINISHED.rewound(1, 4)) for _ in range(12)]
    for match in matches:
        store.save(match)
    paths = [store.unfinished.path(match.slot) for match in matches]
    for match, path in zip(matches, paths, strict=True):
        write_record(path, replace(match, match=BEGUN))
    store.flush()
    assert [read_record(path).match == BEGUN for path in paths] == [True] * 2 + [False] * 10


def test_a_review_is_stored_only_with_its_own_match_and_only_once(data_dir):
    store, match = MatchStore(data_dir), seated(FINISHED)
    store.save(match)
    store.note_review(match, Scorecard(9))
    path = store.finished.path(match.slot)
    os.utime(path, (1e9, 1e9))
    store.note_review(match, Scorecard(9))
    store.note_review(replace(match, match=BEGUN), Scorecard(5))
    assert (path.stat().st_mtime, read_record(path).scorecard) == (1e9, Scorecard(9))


def test_a_file_is_refused_only_if_it_shows_the_tiles_of_friends_who_still_play(data_dir, tmp_path):
    store, players = MatchStore(data_dir), (Person("Ana"), Person("Bo", elsewhere=True))
    store.save(SeatedMatch(BEGUN, players, id="b"))
    store.save(seated(id="c"))
    for name in "abc":
        write_record(tmp_path / name, SeatedMatch(BEGUN, players, id=name))
    for name in "ac":
        assert not store.import_file(tmp_path / name, Level.EASY).has_friends
    with pytest.raises(RecordError, match="friends’ tiles"):
        store.import_file(tmp_path / "b", Level.EASY)


@pytest.mark.parametrize("how_many", [0, 1, 3])
def test_a_rescue_gives_back_every_match_and_file(tmp_path, how_many):
    path = str(tmp_path / "rescue.json")
    rescue = Rescue([seated() for _ in range(how_many)], {"settings": {"muted": True}})
    write_rescue(path, rescue)
    assert is_rescue(path) and read_rescue(path) == rescue


@pytest.mark.parametrize(("rules", "is_named"), [("block", True), ("partners", False)])
def test_a_record_with_other_hands_names_the_house_rule_that_allows_them(tmp_path, rules, is_named):
    rounds = [{"hands": [["6-6"]] * (4 if is_named else 3), "moves": []}]
    fields = {"format": "dominoes-match", "version": 2, "rules": rules, "rounds": rounds}
    (tmp_path / "typed").write_text(json.dumps(fields))
    with pytest.raises(RecordError, match="lists of tiles") as refusal:
        read_record(tmp_path / "typed")
    assert ("'house' sets 'players' to" in str(refusal.value)) == is_named


def test_a_plain_record_is_no_rescue(tmp_path):
    path = str(tmp_path / "match.json")
    assert not is_rescue(path)
    write_record(path, seated())
    assert not is_rescue(path)
    with pytest.raises(RecordError, match="'rescued' is damaged"):
        read_rescue(path)


def test_a_notice_names_the_round_only_if_the_fault_has_one():
    assert str(RecordError("a.json", "why").detail) == "why"
    assert str(RecordError("a.json", "why", 2).detail) == "round 2: why"


def test_a_failure_to_save_names_a_record_by_its_folder_and_another_file_by_itself():
    for slot in (seated().slot, "daily-2026-03-01"):
        assert (
            str(StorageError(f"matches/{slot}.json", "why").detail) == "In the folder matches, why."
        )
    assert str(StorageError("settings.json", "why").detail) == "settings.json: why."


def test_discarding_clears_the_table_only_of_its_own_match(data_dir):
    store, other, own = MatchStore(data_dir), seated(), seated()
    store.save(other)
    store.save(own)
    store.discard(other)
    store.unfinished.remove(own.slot)
    store.flush()
    assert store.unfinished.has(own.slot)
    store.discard(own)
    store.discarded.remove(own.slot)
    store.flush()
    assert not store.unfinished.has(own.slot)


def test_tidying_reads_no_record_that_is_in_one_folder(data_dir):
    path = MatchStore(data_dir).unfinished.path("long")
    path.parent.mkdir(parents=True)
    write_record(path, seated())
    path.write_bytes(data := path.read_bytes().ljust(2 * SHORT_RECORD))
    MatchStore(data_dir).tidy()  # To read it would raise LongRecordError.
    assert path.read_bytes() == data
