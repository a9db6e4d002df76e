import gc
import os

import pytest
from hypothesis import settings

from dominoes.cli.linux_check import obstacle

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
if problem := obstacle():
    raise pytest.UsageError(problem)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Free the last test's objects, so that they cannot disturb the next."""
    gc.collect()
    gc.freeze()  # So that the next collection is quick.


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test may touch the real saves."""
    folder = tmp_path / "data"
    monkeypatch.setenv("DOMINOES_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def start(qtbot):
    """Start the program as often as the test likes. Each start quits the one before."""
    from tests.player import Player

    running = []

    def start_again(**options):
        if running:
            running.pop().leave()
        running.append(Player(**options))
        return running[0]

    yield start_again
    for player in running:
        player.leave()


@pytest.fixture
def player(start):
    return start()
