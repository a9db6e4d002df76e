"""What Open does, for each relation between a file and the stored match."""

from dataclasses import replace

import pytest

from dominoes.controller.notices import NoticeBoard
from dominoes.controller.words.wording import translated
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_game
from dominoes.model.rules import DRAW
from dominoes.model.storage.records import write_record
from dominoes.model.storage.slots import continues
from tests.controller.test_no_line_is_lost import NOW, Program
from tests.support import random_match

WHOLE = random_match(DRAW, 1, 60)
FORK, *_, MIDDLE, LATE = (
    m for m in WHOLE.positions() if m.has_decided(0) and len(m.round.legal_moves) > 1
)
OTHER_WAY = next(m for m in map(FORK.play, FORK.round.legal_moves) if not continues(WHOLE, m))
GOING = "on the table", "waiting", "discarded"
DAILY, ORDINARY, BOTH = (True,), (False,), (True, False)
# Where the stored match is, whether it is daily, the file's moves; what opens, and what is said.
TABLE = [
    (GOING, BOTH, "same", MIDDLE, "stored", None),
    (GOING, BOTH, "shorter", FORK, "stored", "this is your copy"),
    (GOING, BOTH, "longer", LATE, "longer", "more moves of your match"),
    (GOING, BOTH, "finish", WHOLE, "longer", "played to the end"),
    (GOING, BOTH, "diverged", OTHER_WAY, "beside", "playing on counts as helped"),
    (["finished"], BOTH, "same", WHOLE, "stored", None),
    (["finished"], DAILY, "shorter", FORK, "stored", "Your result stays as it is"),
    (["finished"], DAILY, "diverged", OTHER_WAY, "beside", "playing on counts as helped"),
    (["finished"], ORDINARY, "shorter", FORK, "imported", "counts as imported"),
    (["finished"], ORDINARY, "diverged", OTHER_WAY, "imported", "counts as imported"),
    (["absent"], BOTH, "begun", MIDDLE, "imported", "counts as imported"),
    (["absent"], BOTH, "finish", WHOLE, "imported", "counts as imported"),
]


@pytest.fixture
def program(qapp, tmp_path):
    program = Program(tmp_path / "data")
    program.told = []
    NoticeBoard(program).posted.connect(lambda notice: program.told.append(translated(notice.text)))
    program.switcher.begin()
    return program


def open_file(program, seated):
    write_record(path := program.store.folder.with_name("file.json"), seated)
    program.told.clear()
    program.opener.open(str(path))
    program.settle()
    return program.flow.seated, " ".join(program.told)


def own_match(is_daily, match=MIDDLE):
    ordinary = SeatedMatch(match, against(Level.EASY), started=NOW)
    return replace(daily_game(NOW.date(), NOW), match=match) if is_daily else ordinary


@pytest.mark.parametrize(
    "place, is_daily, moves, opens, said",
    [
        pytest.param(place, is_daily, moves, opens, said, id=f"{place}-{is_daily}-{relation}")
        for places, kinds, relation, moves, opens, said in TABLE
        for place in places
        for is_daily in kinds
    ],
)
def test_a_file_and_the_stored_match(program, place, is_daily, moves, opens, said):
    store, switcher = program.store, program.switcher
    own = own_match(is_daily, WHOLE if place == "finished" else MIDDLE)
    if place != "absent":
        switcher.open(own)
    if place == "discarded":
        switcher.discard(own.slot)
    elif place != "on the table":
        switcher.new_match()
    opened, told = open_file(program, replace(own, match=moves))
    assert said is None or said in told
    assert ("had discarded" in told) == (place == "discarded" and opens != "imported")
    assert ("counts as imported" in told) == (opens == "imported")
    if opens in ("stored", "longer"):
        assert replace(opened, discards=0) == (
            own if opens == "stored" else replace(own, match=moves)
        )
        assert not switcher.resumable() and not switcher.resume_list.discarded()
        assert len(store.results()) == opened.is_finished
    else:
        origin = Origin.REPLAYED if opens == "beside" else Origin.IMPORTED
        assert (opened.match, opened.origin, opened.daily) == (moves, origin, None)
        assert place == "absent" or store.load(own.slot).match == own.match
    assert not opened.helped or "counts as helped" in told


@pytest.mark.parametrize("moves", [FORK, MIDDLE, LATE], ids=["shorter", "same", "longer"])
@pytest.mark.parametrize("in_file", [True, False])
def test_help_in_either_copy_counts(program, moves, in_file):
    own = own_match(False)
    program.switcher.open(replace(own, helped=not in_file))
    opened, told = open_file(program, replace(own, match=moves, helped=in_file))
    assert opened.slot == own.slot and opened.helped
    assert ("had help when the file was saved" in told) == in_file


def test_a_friends_record_of_todays_game_is_not_the_players_result(program):
    program.switcher.open(own := own_match(True))
    opened, told = open_file(program, replace(own, match=WHOLE, started=NOW.replace(hour=9)))
    assert opened.origin is Origin.IMPORTED and "your own game counts as helped" in told
    assert program.store.load(own.slot) == replace(own, helped=True)
