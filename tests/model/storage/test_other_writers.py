"""A sync program, or another window, changes a record while its match is open."""

import shutil
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from dominoes.model.play.seated_match import Origin, daily_game
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.records import read_record, write_record
from dominoes.model.storage.slots import share_slot
from dominoes.model.storage.store import MatchStore
from tests.disk import resumable
from tests.support import random_match

DAILY = daily_game(date(2026, 3, 1), datetime(2026, 3, 1, 12, tzinfo=UTC))
WHOLE = random_match(DRAW, 1, 60)
EARLY, LATE = WHOLE.rewound(1, 5), WHOLE.rewound(2, 4)
FORK = WHOLE.before_last_decision(0)
ONE_WAY, OTHER_WAY = map(FORK.play, FORK.round.legal_moves[:2])


def at(match, **fields):
    return replace(DAILY, match=match, **fields)


@pytest.fixture
def store(data_dir):
    store = MatchStore(data_dir)
    store.save(at(EARLY))
    return store


def arrive(folder, seated):
    folder.folder.mkdir(exist_ok=True)
    write_record(folder.path(seated.slot), seated)


def on_disk(store):
    return {read_record(path).match for path in store.folder.glob("*/*.json")}


def notices(store):
    return " ".join(map(str, store.take_notices()))


@pytest.mark.parametrize("ours", [EARLY, WHOLE.rewound(1, 6)], ids=["quit", "same move"])
@pytest.mark.parametrize(
    ("theirs", "folder"), [(LATE, "unfinished"), (WHOLE, "unfinished"), (WHOLE, "finished")]
)
def test_a_later_state_is_taken_up(store, ours, theirs, folder):
    arrive(getattr(store, folder), at(theirs))
    for _ in range(2):  # The window may save again before it has taken the later state up.
        assert store.save(at(ours)) == at(theirs)
    assert on_disk(store) == {theirs} and MatchStore(store.folder).current() == at(theirs)


def test_an_earlier_state_gives_way_but_its_help_counts(store):
    store.save(at(LATE))
    arrive(store.unfinished, at(EARLY, helped=True))
    assert store.save(at(LATE)) == at(LATE, helped=True)
    assert on_disk(store) == {LATE} and not notices(store)


def test_an_undo_replaces_our_own_later_state(store):
    store.save(at(LATE))
    undone = at(EARLY, helped=True)
    assert store.save(undone).match == LATE, "only an Undo goes back"
    undone = at(LATE).continued(EARLY, DAILY.started)
    assert store.save(undone) is undone and on_disk(store) == {EARLY}


def test_where_they_part_both_are_kept(store):
    arrive(store.unfinished, at(OTHER_WAY))
    moved = store.save(at(ONE_WAY))
    assert store.save(at(ONE_WAY)).slot == moved.slot != DAILY.slot
    assert (moved.match, moved.daily, moved.origin) == (ONE_WAY, None, Origin.REPLAYED)
    assert "Both are kept" in notices(store) and on_disk(store) == {ONE_WAY, OTHER_WAY}
    assert MatchStore(store.folder).current().match == ONE_WAY


def test_a_first_finish_that_arrives_is_not_replaced_by_a_later_one(store):
    later = random_match(DRAW, 2, 60)
    arrive(store.finished, at(WHOLE))
    store.save(at(later))
    assert store.load(DAILY.slot) == at(WHOLE) and on_disk(store) == {WHOLE, later}
    assert [result.daily for result in store.results()].count(DAILY.daily) == 1


def test_a_match_that_is_not_open_survives_a_different_finish(store):
    arrive(store.finished, at(random_match(DRAW, 2, 60)))
    store.tidy()
    (summary,) = resumable(store)
    assert store.load(summary.slot).match == EARLY and "Both are kept" in notices(store)


def test_another_spelling_is_the_same_record(store):
    path = store.unfinished.path(DAILY.slot)
    path.write_text(path.read_text().replace("6-5", "5|6").replace(' L"', ' l"'))
    seated = at(LATE)
    assert store.save(seated) is seated and not notices(store)


def test_lifting_the_limit_on_free_draws_continues_the_record(data_dir):
    store, limited = MatchStore(data_dir), FIVES.with_house({"free_draws": 3})
    match = random_match(limited, 1).rewound(1, 6)
    store.save(at(match))
    lifted = at(match.with_unlimited_draws(), helped=True)
    assert MatchStore(data_dir).save(lifted) is lifted
    assert store.save(at(match)) == lifted and on_disk(store) == {lifted.match}


def test_a_record_that_cannot_be_read_for_a_moment_is_waited_for(store):
    path = store.unfinished.path(DAILY.slot)
    path.rename(store.folder / "away")
    path.mkdir()
    with pytest.raises(StorageError, match="cannot be read"):
        store.save(at(LATE))
    path.rmdir()
    (store.folder / "away").rename(path)
    store.flush()
    assert MatchStore(store.folder).current() == at(LATE)


def test_a_deleted_folder_comes_back_with_its_pointer(store):
    shutil.rmtree(store.folder)
    store.save(at(EARLY))
    assert on_disk(store) == {EARLY} and (store.folder / "current.json").exists()


@pytest.mark.parametrize("ours", [False, True])
@pytest.mark.parametrize("theirs", [False, True])
def test_a_finish_takes_the_slot_from_another_line_with_its_hints(ours, theirs):
    fork = WHOLE.rewound(2, 0).before_last_decision(0)
    played = WHOLE.rounds[0].public.moves[len(fork.round.public.turns)]
    stored = at(fork.play(next(m for m in fork.round.legal_moves if m != played)), helped=ours)
    stored = replace(stored, hinted=frozenset({(1, 1)} if ours else ()))
    found = share_slot(stored, at(WHOLE, helped=theirs))
    assert found == (at(WHOLE, helped=ours or theirs), [stored])


@pytest.mark.parametrize("late_is_here", [False, True])
@pytest.mark.parametrize(
    ("on_time", "late"), [(ONE_WAY, OTHER_WAY), (EARLY, LATE), (LATE, EARLY), (EARLY, WHOLE)]
)
def test_a_daily_game_stays_on_time_when_it_meets_a_later_copy(
    data_dir, on_time, late, late_is_here
):
    copies = [at(on_time), at(late, started=datetime(2026, 3, 2, 9, tzinfo=UTC))]
    store = MatchStore(data_dir)
    store.save(copies.pop(late_is_here))
    store.keep(copies.pop())
    assert MatchStore(data_dir).load(DAILY.slot).is_on_time
