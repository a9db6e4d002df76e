"""Where the files of resources/ are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource_path(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
