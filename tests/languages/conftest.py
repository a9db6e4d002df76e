import pytest

from dominoes.app.language import use_language
from tests.languages import pseudo_locale


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    use_language("en")


@pytest.fixture(scope="session")
def pseudo_resources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("resources")
    (folder / "translations").mkdir()
    pseudo_locale.write_catalogues(folder / "translations")
    pseudo_locale.write_help_titles(folder / "help")
    return folder
