"""What an installed copy must contain. `--self-test` fails if any of it is missing."""

import sys

from dominoes.assets import resource_path
from dominoes.model.jack import kernel_is_compiled
from dominoes.model.jack.weights import WeightsError, read_weights
from dominoes.model.rules import RULE_SETS

# The list of resources, which setup.py and the PyInstaller spec write. A checkout has none.
MANIFEST = "manifest.txt"
NOTICES = "THIRD-PARTY-NOTICES.txt"


def missing_parts() -> list[str]:
    missing = [] if kernel_is_compiled() else ["the compiled search"]
    for name in RULE_SETS:
        try:
            read_weights(resource_path("weights", f"{name}.weights"))
        except WeightsError:
            missing.append(f"Jack's weights for {name}")
    for name in _expected_resources():
        path = resource_path(name)
        if not path.is_file() or path.stat().st_size == 0:
            missing.append(f"resources/{name}")
    return missing


def _expected_resources() -> list[str]:
    names = [MANIFEST, NOTICES] if getattr(sys, "frozen", False) else []
    if (manifest := resource_path(MANIFEST)).is_file():
        names += manifest.read_text(encoding="utf-8").splitlines()
    return names
