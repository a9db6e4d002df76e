"""A glance at the settings, for a window that opens before pydantic has loaded to check them."""

from contextlib import suppress
from pathlib import Path

from dominoes.model.errors import DominoesError
from dominoes.model.preferences import ThemeName
from dominoes.model.storage.files import read_json

FILE_NAME = "settings.json"


def first_look(folder: Path) -> tuple[ThemeName, str]:
    """The theme and the window's place. They serve for one paint, so a doubt means the default."""
    with suppress(DominoesError, LookupError, TypeError, ValueError):
        fields = read_json(folder / FILE_NAME)
        if isinstance(fields, dict):
            return ThemeName(fields["theme"]), ascii(fields["window_geometry"]).strip("'")
    return ThemeName.SYSTEM, ""
