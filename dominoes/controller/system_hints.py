"""Resolve "As the system" from the system's high-contrast and reduced-motion settings."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QGuiApplication, QStyleHints

from dominoes.model.preferences import Speed, ThemeName


@cache
def _style_hints() -> QStyleHints:
    """Qt's style hints. PySide invalidates the accessibility hints if this wrapper is freed."""
    return QGuiApplication.styleHints()


def hints() -> QAccessibilityHints:
    return _style_hints().accessibility()


def theme_in_use(chosen: ThemeName) -> ThemeName:
    if chosen is not ThemeName.SYSTEM:
        return chosen
    high = hints().contrastPreference() is Qt.ContrastPreference.HighContrast
    return ThemeName.HIGH_CONTRAST if high else ThemeName.GREEN


def speed_in_use(chosen: Speed) -> Speed:
    if chosen is not Speed.SYSTEM:
        return chosen
    reduced = hints().motionPreference() is Qt.MotionPreference.ReducedMotion
    return Speed.NONE if reduced else Speed.NORMAL
