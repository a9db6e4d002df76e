import pytest

from dominoes.controller.remote import status
from tests.app.friends.computers import Computers


@pytest.fixture
def both(qtbot, monkeypatch, tmp_path, servers):
    monkeypatch.setattr(status, "_GRACE_MS", 50)
    computers = Computers(qtbot, monkeypatch, tmp_path)
    yield computers
    for name in list(computers.running):
        computers.quit(name)
