"""The one palette of every window and dialog, made from the table's theme."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from dominoes.model.preferences import ThemeName
from dominoes.view.theme import THEMES
from dominoes.view.widgets.style import style_controls

_Role = QPalette.ColorRole


def use_theme(name: ThemeName) -> None:
    palette = palette_of(name)
    if palette != QApplication.palette():
        scheme = Qt.ColorScheme.Dark if is_dark(palette) else Qt.ColorScheme.Light
        QApplication.styleHints().setColorScheme(scheme)  # For title bars and native menus.
        QApplication.setPalette(palette)
        style_controls(name)


@cache
def palette_of(name: ThemeName) -> QPalette:
    """Pages have the colour of the felt's rim, or of its middle where the felt is light."""
    theme = THEMES[name]
    ink, soft, accent = QColor(theme.ink), QColor(theme.soft_ink), QColor(theme.accent)
    middle, rim = map(QColor, theme.felt)
    if ink.lightness() > rim.lightness():
        window, base, button = rim, rim.darker(135), mixed(rim, middle, 0.4)
    else:
        window, base = middle, mixed(middle, QColor("white"), 0.65)
        button = mixed(middle, base, 0.5)
    if theme.flat:  # Controls would otherwise be black on black.
        base, button = mixed(window, ink, 0.14), mixed(window, ink, 0.25)
    palette = QPalette(button, window)
    colours = {
        (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText, _Role.BrightText): ink,
        (_Role.Base, _Role.ToolTipBase): base,
        (_Role.AlternateBase,): mixed(base, ink, 0.05),
        (_Role.Mid,): mixed(window, ink, 0.6 if theme.flat else 0.25),
        (_Role.PlaceholderText,): soft,
        (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited): accent,
        (_Role.HighlightedText,): QColor(theme.on_accent),
    }
    for roles, colour in colours.items():
        for role in roles:
            palette.setColor(role, colour)
    for role, ground in (
        (_Role.WindowText, window),
        (_Role.Text, base),
        (_Role.ButtonText, button),
    ):
        palette.setColor(QPalette.ColorGroup.Disabled, role, mixed(ground, ink, 0.5))
    palette.setColor(QPalette.ColorGroup.Disabled, _Role.Button, window)
    palette.setColor(QPalette.ColorGroup.Disabled, _Role.Light, window)  # Or such text is etched.
    return palette


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightnessF() < 0.5


def tinted(colour: str, alpha: int) -> QColor:
    tint = QColor(colour)
    tint.setAlpha(alpha)
    return tint


def mixed(ground: QColor, ink: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        ground.redF() + (ink.redF() - ground.redF()) * share,
        ground.greenF() + (ink.greenF() - ground.greenF()) * share,
        ground.blueF() + (ink.blueF() - ground.blueF()) * share,
    )
