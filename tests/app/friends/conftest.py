import pytest

from dominoes.controller.remote import status
from dominoes.model.remote import link, rendezvous
from tests.app.friends.computers import Computers


@pytest.fixture
def both(qtbot, monkeypatch, tmp_path, servers):
    monkeypatch.setattr(status, "_GRACE_MS", 50)
    monkeypatch.setattr(link, "_SHORTEST_MEETING", 0.05)
    monkeypatch.setattr(rendezvous, "_FIRST_RETRY", 0.05)
    computers = Computers(qtbot, monkeypatch, tmp_path)
    yield computers
    for name in list(computers.running):
        computers.quit(name)
