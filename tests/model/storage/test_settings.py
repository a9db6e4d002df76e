import json
import shutil
from pathlib import Path

import pytest

from dominoes.model.levels import Level
from dominoes.model.play.players import MOST_SEATS, Computer, Person
from dominoes.model.rules import DRAW, FIVES, PARTNERS
from dominoes.model.storage.early_settings import read_theme_and_geometry
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.folders import data_folder, settings_folder
from dominoes.model.storage.settings import Settings, SettingsFile
from tests.disk import full_disk
from tests.support import FAULTS

SAMPLE = Path(__file__).parent / "samples" / "settings-1.json"
CHOSEN = {
    "level": "expert",
    "rules": "fives",
    "targets": {"fives": 150},
    "theme": "linen",
    "faces": "numerals",
    "speed": "none",
    "muted": True,
    "panel_shown": True,
    "keep_hand_sorted": True,
    "window_geometry": "AdnQywAD",
}


def loaded(folder, fields, encoding="utf-8"):
    (folder / "settings.json").write_bytes(json.dumps(fields).encode(encoding))
    file = SettingsFile(folder)
    return file.load(), [str(notice) for notice in file.take_notices()]


def choose(file, **changes):
    file.change(lambda settings: settings.model_copy(update=changes))


@pytest.mark.parametrize("seats", range(2, MOST_SEATS + 1))
def test_the_people_at_a_table_of_any_size_are_remembered(tmp_path, seats):
    names = ("Ana", "Ben", *[None] * (seats - 2))
    settings, notices = loaded(tmp_path, {"people": {str(seats): names}})
    assert (settings.people, notices) == ({str(seats): names}, [])


def test_the_folders(data_dir, monkeypatch):
    assert data_folder() == settings_folder() == data_dir
    monkeypatch.setenv("DOMINOES_DATA_DIR", "")
    assert data_folder().name == settings_folder().name == "Dominoes"


def test_a_first_start_and_a_round_trip(data_dir):
    file = SettingsFile(data_dir / "deeper")
    assert (file.load(), file.take_notices()) == (Settings(), [])
    choose(file, **Settings(**CHOSEN).model_dump())
    settings = SettingsFile(data_dir / "deeper").load()
    assert settings == Settings(**CHOSEN)
    assert settings.targets == {"fives": 150}


def test_the_sample_of_version_1_opens(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.json")
    assert SettingsFile(tmp_path).load() == Settings(**CHOSEN)


@pytest.mark.parametrize("bad", [None, [1], "é\ud800"], ids=ascii)
@pytest.mark.parametrize("name", CHOSEN)
def test_one_bad_setting_falls_back_alone(tmp_path, name, bad):
    settings, notices = loaded(tmp_path, CHOSEN | {name: bad})
    assert settings == Settings(**{key: CHOSEN[key] for key in CHOSEN if key != name})
    assert len(notices) == 1 and f"'{name}'" in notices[0]


def test_one_bad_target_falls_back_alone(tmp_path):
    settings, notices = loaded(tmp_path, {"targets": {"draw": 5, "Fives": 150, "chess": 50}})
    assert settings.targets == {"fives": 150} and "'targets.draw', 'targets.chess'" in notices[0]


def test_spellings(tmp_path):
    assert loaded(tmp_path, {"level": " Hard"}, "utf-16") == (Settings(level=Level.HARD), [])


def test_a_damaged_file_is_set_aside(tmp_path):
    settings, notices = loaded(tmp_path, "nonsense")
    assert (settings, len(notices)) == (Settings(), 1)
    assert (tmp_path / "damaged" / "settings.json").read_text() == '"nonsense"'


def test_what_changes_on_disk_is_kept_beside_what_changes_here(tmp_path):
    path, file = tmp_path / "settings.json", SettingsFile(tmp_path)
    choose(file, level=Level.HARD, targets={"draw": 50, "block": 50})
    theirs = {"theme": "linen", "level": "easy", "targets": {"fives": 150}, "music": "jazz"}
    path.write_text(json.dumps(theirs))
    choose(file, muted=True)
    assert json.loads(path.read_text()).items() >= (theirs | {"muted": True}).items()
    assert file.value == SettingsFile(tmp_path).load()


def test_a_newer_file_that_arrives_is_understood_and_never_written(tmp_path):
    path, file = tmp_path / "settings.json", SettingsFile(tmp_path)
    choose(file, level=Level.HARD)
    shutil.copy(FAULTS / "settings-v2.json", path)
    with pytest.raises(StorageError, match="newer version"):
        choose(file, muted=False)
    assert (file.value.theme, file.value.muted) == ("linen", False)
    assert path.read_bytes() == (FAULTS / "settings-v2.json").read_bytes()


def test_a_change_that_the_disk_refused_is_merged_later(tmp_path):
    file = SettingsFile(tmp_path)
    with full_disk(), pytest.raises(StorageError):
        choose(file, targets={"draw": 50})
    file.path.write_text('{"targets": {"fives": 150}}')
    file.flush()
    assert SettingsFile(tmp_path).load().targets == {"draw": 50, "fives": 150}


def test_a_folder_that_cannot_be_made(data_dir):
    data_dir.touch()
    file = SettingsFile(data_dir)
    assert file.load() == Settings()
    with pytest.raises(StorageError, match="could not be saved"):
        choose(file, muted=True)


@pytest.mark.parametrize(
    ("rules", "people", "tables"),
    [
        ("draw", ["Ana", "Bo", None, None], {"2": ("Ana", "Bo")}),
        (
            "train",
            ["Ana", None, "Cy", None],
            {"2": ("Ana", None), "teams": ("Ana", None, "Cy", None)},
        ),
        ("partners", ["Ana", "Bo", None, None], {"teams": ("Ana", "Bo", None, None)}),
    ],
)
def test_the_first_releases_list_of_people_is_shared_out(tmp_path, rules, people, tables):
    settings, notices = loaded(tmp_path, {"rules": rules, "people": people})
    assert (settings.people, notices) == (tables, [])


@pytest.mark.parametrize(
    "bad",
    [
        *({"people": people} for people in (7, "Anna", ["Ana"] * 3, ["Ana"] * 5)),
        *({"people": {str(seats): ["Ana"] * seats}} for seats in (1, MOST_SEATS + 1)),
        *({"people": {"3": names}} for names in (["Ana"] * 2, ["Ana"] * 4, [None] * 3)),
        {"house": {"draw": {"hand": 99}}},
    ],
    ids=ascii,
)
def test_an_impossible_table_falls_back(tmp_path, bad):
    settings, notices = loaded(tmp_path, bad)
    assert (settings, len(notices)) == (Settings(), 1)


def test_the_first_match_is_draw_against_medium_and_only_the_aids_are_on():
    assert Settings().setup() == (DRAW, 100, (Person(), Computer(Level.MEDIUM)))
    assert {name for name, value in Settings() if value is True} == {"preview_count", "show_passes"}


def test_the_next_match_has_the_tables_people_or_else_the_players_own_name():
    settings = Settings(rules="partners", level="easy", targets={"partners": 200})
    easy, hard = Computer(Level.EASY), Computer(Level.HARD)
    settings = settings.with_people(DRAW, ("Ana", "Bo"))
    assert settings.setup() == (PARTNERS, 200, (Person("Ana"), easy, hard, easy))
    settings = settings.with_people(PARTNERS, (None, "Cy", None, None))
    assert settings.setup().players == (easy, Person("Cy"), easy, hard)
    assert settings.people["2"] == ("Ana", "Bo")
    alone = Settings(rules="partners", people={"3": (None, None, "Cy"), "2": ("Ana", None)})
    assert alone.setup().players[0] == Person("Ana")


def test_a_first_fives_limits_free_draws_and_a_first_train_has_four_rounds():
    assert Settings(rules="fives").setup().rules.free_draws == 3
    assert Settings(rules="fives", house={"fives": {}}).setup().rules == FIVES
    assert Settings(rules="train").setup().target == 4


def test_the_first_paint_reads_the_theme_and_the_geometry_or_does_without(tmp_path):
    assert read_theme_and_geometry(tmp_path) == ("system", "")
    loaded(tmp_path, CHOSEN)
    assert read_theme_and_geometry(tmp_path) == ("linen", "AdnQywAD")
