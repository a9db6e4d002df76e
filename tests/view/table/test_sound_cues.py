import pytest

from dominoes.controller.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.game import Game
from dominoes.model.play.players import against
from dominoes.view.sounds import Sound
from dominoes.view.table.sound_cues import cues
from tests.support import case


def snapshot(match, slot="one"):
    return Snapshots().of(Game(match, against(Level.EASY), slot=slot))


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("no-double-dealt", [Sound.PLACE]),
        ("twenty-one-in-hand", [Sound.DRAW]),
        ("blocked-tie", [Sound.PASS]),
        ("opening-five-five-scores", [Sound.PLACE, Sound.SCORE]),
        ("target-in-mid-round", [Sound.PLACE, Sound.WIN]),
    ],
)
def test_the_last_move_has_its_sound_and_undoing_it_has_none(name, sounds):
    *_, before, after = map(snapshot, case(name).positions())
    assert cues(before, after) == sounds
    assert cues(after, before) == []


def test_another_game_is_a_shuffle():
    match = case("full-cross")
    assert cues(snapshot(match), snapshot(match, "other")) == [Sound.SHUFFLE]
