"""Replaces PyInstaller's hook, which also collects all of pydantic 1 and the plugin for mypy."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules(
    "pydantic", lambda name: not name.startswith(("pydantic.v1", "pydantic.mypy"))
)
