"""The system's usual per-user folders. They may not exist yet."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "Dominoes"


def data_folder() -> Path:
    return _chosen_folder() or platformdirs.user_data_path(APP_NAME, appauthor=False)


def settings_folder() -> Path:
    return _chosen_folder() or platformdirs.user_config_path(APP_NAME, appauthor=False)


def _chosen_folder() -> Path | None:
    chosen = os.environ.get("DOMINOES_DATA_DIR")
    # Path.expanduser raises for an unknown user; a folder may well be called "~x".
    return Path(os.path.expanduser(chosen)).absolute() if chosen else None  # noqa: PTH111
