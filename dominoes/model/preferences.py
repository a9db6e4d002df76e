"""The choices that the settings offer, by name only."""

from enum import StrEnum


class ThemeName(StrEnum):
    GREEN = "green"
    MIDNIGHT = "midnight"
    LINEN = "linen"
    HIGH_CONTRAST = "high-contrast"
    SYSTEM = "system"  # High contrast if the system asks for it, and otherwise green.


class Faces(StrEnum):
    PIPS = "pips"
    COLOURED_PIPS = "coloured-pips"
    NUMERALS = "numerals"


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    NONE = "none"
    SYSTEM = "system"  # None if the system asks for reduced motion, and otherwise normal.
