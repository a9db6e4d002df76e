"""Keeps the settings in settings.json."""

from pathlib import Path
from typing import Any

from dominoes.model.storage.early_settings import FILE_NAME
from dominoes.model.storage.settings import Settings
from dominoes.model.storage.stored_file import StoredFile


class SettingsFile(StoredFile[Settings]):
    FORMAT, VERSION, INDENT = "dominoes-settings", 1, 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, Settings())

    def _merged(self, theirs: Settings) -> Settings:
        merged = _with_changes(dict(theirs), dict(self._stored), dict(self.value))
        return theirs.model_copy(update=merged)


def _with_changes(theirs: Any, before: Any, ours: Any, *, depth: int = 2) -> Any:
    """Theirs, but for what has been changed here and is not saved yet.

    It tells apart each setting, and each game's entry in one. A game's house rules go together.
    """
    if not depth or not all(isinstance(each, dict) for each in (theirs, before, ours)):
        return theirs if ours == before else ours
    missing = object()
    merged = {
        key: _with_changes(
            *(each.get(key, missing) for each in (theirs, before, ours)), depth=depth - 1
        )
        for key in theirs | ours
    }
    return {key: value for key, value in merged.items() if value is not missing}
