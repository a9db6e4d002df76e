"""The theme and the speed follow the system until the player chooses."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints

from dominoes.controller.preferences import Preferences
from dominoes.controller.system_hints import hints
from dominoes.model.preferences import Speed, ThemeName
from dominoes.model.storage.settings import SettingsFile

HIGH, REDUCED = Qt.ContrastPreference.HighContrast, Qt.MotionPreference.ReducedMotion


@pytest.fixture
def turn_on(qapp, monkeypatch):
    """Qt has no way to set these hints, so their getters stand in for the system."""

    def both():
        monkeypatch.setattr(QAccessibilityHints, "contrastPreference", lambda _: HIGH)
        monkeypatch.setattr(QAccessibilityHints, "motionPreference", lambda _: REDUCED)
        hints().contrastPreferenceChanged.emit(HIGH)

    return both


def in_use(folder):
    settings = Preferences(SettingsFile(folder)).settings
    return settings.theme, settings.speed


def test_the_system_is_followed_until_the_player_chooses(turn_on, tmp_path):
    preferences, told = Preferences(SettingsFile(tmp_path)), []
    preferences.adopt(preferences.settings.model_copy(update={"muted": True}))
    preferences.change("speed", Speed.NORMAL)
    assert in_use(tmp_path) == (ThemeName.GREEN, Speed.NORMAL)
    preferences.changed.connect(told.append)
    turn_on()
    assert [settings.theme for settings in told] == [ThemeName.HIGH_CONTRAST]
    assert in_use(tmp_path) == (ThemeName.HIGH_CONTRAST, Speed.NORMAL)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"theme": "green", "speed": "normal"}, (ThemeName.GREEN, Speed.NORMAL)),
        ({"muted": True}, (ThemeName.HIGH_CONTRAST, Speed.NONE)),
    ],
)
def test_a_released_file_keeps_what_it_names(turn_on, tmp_path, fields, expected):
    (tmp_path / "settings.json").write_text(json.dumps(fields))
    turn_on()
    assert in_use(tmp_path) == expected
