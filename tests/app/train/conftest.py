import pytest

from tests.support import case


@pytest.fixture
def player(start):
    player = start(size=(640, 360))
    player.app.preferences.change("guides", {"train": False})
    player.sit_at(case("train/first-move"))
    return player
