from itertools import pairwise

import pytest

from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.view.sounds import Sound
from dominoes.view.table.sound_cues import cues
from tests.support import case


def snapshot(match, slot="one", viewer=0):
    seated = SeatedMatch(match, against(Level.EASY, match.rules.seats), slot=slot)
    return Snapshots().of(SeatedView.of(seated, viewer))


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("no-double-dealt", [Sound.PLACE]),
        ("twenty-one-in-hand", [Sound.DRAW]),
        ("opening-five-five-scores", [Sound.PLACE, Sound.SCORE]),
        ("target-in-mid-round", [Sound.PLACE, Sound.WIN]),
    ],
)
def test_the_last_move_has_its_sound_and_undoing_it_has_none(name, sounds):
    *_, before, after = map(snapshot, case(name).positions())
    assert cues(before, after) == sounds
    assert cues(after, before) == []


def test_a_round_that_ends_on_a_stop_is_heard_to_score():
    *_, before, after = map(snapshot, case("customs/round-ends-after-the-first-turns").positions())
    assert after.last_turn.move is Action.STOP and cues(before, after) == [Sound.SCORE]


def test_another_game_is_a_shuffle():
    match = case("full-cross")
    assert cues(snapshot(match), snapshot(match, "other")) == [Sound.SHUFFLE]


def test_every_seat_of_four_is_heard_to_pass():
    steps = pairwise(case("larger/pass-bonus-all-round").positions())
    passes = [step for step in steps if step[1].round.public.moves[-1] is Action.PASS]
    assert [cues(*map(snapshot, step)) for step in passes[-3:]] == [[Sound.PASS]] * 3


@pytest.mark.parametrize("viewer", range(4))
def test_a_match_is_won_by_the_viewers_side(viewer):
    *_, before, after = case("house/partners-first-to-six").positions()
    heard = cues(snapshot(before, viewer=viewer), snapshot(after, viewer=viewer))
    assert heard[-1] == (Sound.WIN if viewer % 2 == after.winner else Sound.LOSE)


def test_turning_the_table_scores_nothing():
    steps = pairwise(case("thirty-five").positions())
    before, after = next((a, b) for a, b in steps if a.scores == b.scores != b.scores[::-1])
    assert Sound.SCORE not in cues(snapshot(before), snapshot(after, viewer=1))
