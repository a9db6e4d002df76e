import gc
import os
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from dominoes.cli.linux_check import obstacle
from tests.servers import Servers

os.environ["DOMINOES_RELAY"] = "ws://127.0.0.1:9/v1"  # No test may reach a public server.
os.environ["DOMINOES_TRANSIT"] = "tcp:127.0.0.1:9"
os.environ["DOMINOES_BACKGROUND_REVIEWS"] = "off"  # The tests of them turn it on.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
if problem := obstacle():
    raise pytest.UsageError(problem)

os.fsync = lambda _descriptor: None  # No test outlives a power cut, and a busy disk is slow.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Free the last test's objects, so that they cannot disturb the next."""
    gc.collect()
    gc.freeze()  # So that the next collection is quick.


@pytest.fixture(scope="session")
def qapp_cls():
    from dominoes.app.application import Application  # Only once Qt is known to load.

    return Application


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test may touch the real saves."""
    folder = tmp_path / "data"
    monkeypatch.setenv("DOMINOES_DATA_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def running_servers(tmp_path_factory):
    with Servers(tmp_path_factory.mktemp("servers")) as started:
        yield started


@pytest.fixture
def servers(running_servers, monkeypatch):
    """Point the program at a mailbox server and a transit relay on loopback."""
    for variable, address in running_servers.environment.items():
        monkeypatch.setenv(variable, address)
    return running_servers


@pytest.fixture
def as_on(monkeypatch):
    """`as_on(module, "darwin")` makes that module alone take the branches of another system."""

    def pretend(module, system):
        monkeypatch.setattr(module, "sys", SimpleNamespace(**vars(sys) | {"platform": system}))

    return pretend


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
