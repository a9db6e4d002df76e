"""Reads the two settings that the first paint needs, without loading pydantic to check them."""

from contextlib import suppress
from pathlib import Path

from dominoes.model.errors import DominoesError
from dominoes.model.preferences import ThemeName
from dominoes.model.storage.files import read_json

FILE_NAME = "settings.json"


def read_theme_and_geometry(folder: Path) -> tuple[ThemeName, str]:
    """The stored values, or the defaults if anything is wrong. They serve for only one paint."""
    with suppress(DominoesError, LookupError, TypeError, ValueError):
        fields = read_json(folder / FILE_NAME)
        if isinstance(fields, dict):
            return ThemeName(fields["theme"]), ascii(fields["window_geometry"]).strip("'")
    return ThemeName.SYSTEM, ""
