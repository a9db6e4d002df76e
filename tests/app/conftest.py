import pytest

from dominoes.model.storage.records import write_record
from tests.app.stored import FILED


@pytest.fixture
def file(tmp_path):
    """The path of a saved match."""
    write_record(tmp_path / "match.json", FILED)
    return str(tmp_path / "match.json")
