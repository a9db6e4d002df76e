"""The main window's colours, keys and settings."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QApplication

from dominoes.model.preferences import ThemeName
from dominoes.view import key_filters
from dominoes.view.palette import palette_of
from dominoes.view.theme import THEMES

Role = QPalette.ColorRole


def contrast(*colours):
    def luminance(colour):
        parts = colour.getRgbF()[:3]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


@pytest.mark.parametrize("theme", THEMES)
def test_every_ink_can_be_read_on_its_ground(qapp, theme):
    colour = palette_of(theme).color
    inks = Role.Text, Role.PlaceholderText, Role.Link
    pairs = [(ink, ground) for ink in inks for ground in (Role.Window, Role.Base)]
    pairs += [(Role.ButtonText, Role.Button), (Role.HighlightedText, Role.Highlight)]
    assert [pair for pair in pairs if contrast(*map(colour, pair)) < 4.5] == []


def test_an_open_dialog_follows_the_theme(player):
    dialog = player.app.dialogs.show_settings()
    player.app.preferences.change("theme", ThemeName.LINEN)
    QApplication.processEvents()
    assert dialog.palette().highlight().color().name() == THEMES[ThemeName.LINEN].accent


@pytest.mark.parametrize(
    ("system", "code", "virtual"), [("linux", 58, 0x6D8), ("win32", 50, 77), ("darwin", 0, 46)]
)
def test_m_mutes_under_a_russian_layout(player, monkeypatch, system, code, virtual):
    none = Qt.KeyboardModifier.NoModifier
    press = QKeyEvent(QEvent.Type.KeyPress, ord("Ь"), none, code, virtual, 0, "ь")
    monkeypatch.setattr(key_filters, "sys", SimpleNamespace(platform=system, maxunicode=0x10FFFF))
    QApplication.sendEvent(player.window.windowHandle(), press)
    assert not player.app.preferences.settings.muted  # The tests start muted.


def test_a_relay_is_kept_only_if_it_is_a_websocket_address(player):
    dialog = player.app.dialogs.show_settings()
    assert not dialog.relay.isVisible()
    dialog.relay.setText("127.0.0.1:4000")
    dialog.reject()
    assert dialog.relay.isVisible() and player.app.preferences.settings.relay == ""
    dialog.relay.setText(" ws://127.0.0.1:4000/v1 ")
    dialog.reject()
    assert player.app.preferences.settings.relay == "ws://127.0.0.1:4000/v1"


def test_the_toolbar_says_when_todays_game_is_done(player):
    today = player.commands.today
    before = today.icon().pixmap(20).toImage()
    player.window.toolbar.show_today(True)
    assert "done" in today.toolTip() and today.icon().pixmap(20).toImage() != before
