"""Signatures: a fixed workload gives one digest, so that no result changes unnoticed.

A signature says that results are the same, not that they are right. Once a change is meant,
`DOMINOES_SIGN=1 pytest tests/model/signatures` writes the new ones beside their tests.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Play
from dominoes.model.play.tiles import Tile

FOLDER = Path(__file__).parent / "model" / "signatures"
RENEW = "DOMINOES_SIGN=1 pytest tests/model/signatures"


def signature(results):
    """A digest that is the same on every machine, however the sentences are worded."""
    templates = {}

    def plain(value):
        if value is None or isinstance(value, Enum):
            return getattr(value, "name", None)
        if isinstance(value, int | float):
            return round(value + 1e-9, 4)  # The nudge keeps an exact half from going either way.
        if isinstance(value, str | Tile | Play):
            return str(value)
        if isinstance(value, Phrase):
            shown = [each for name, each in value.values.items() if f"{{{name}" in value.template]
            return templates.setdefault(value.template, len(templates)), value.number, plain(shown)
        if is_dataclass(value):
            return [plain(getattr(value, field.name)) for field in fields(value)]
        if isinstance(value, Mapping):
            return plain(list(value.items()))
        assert isinstance(value, Iterable), value
        items = [plain(each) for each in value]
        return sorted(items, key=repr) if isinstance(value, Set) else items

    return hashlib.sha256(json.dumps(plain(results)).encode()).hexdigest()[:8]


def check_signature(name, results):
    """Compare the results' digest with the one in GROUP.json, for a name like GROUP/WHAT."""
    results, (group, key) = list(results), name.split("/", 1)
    assert results
    file = FOLDER / f"{group}.json"
    signed, found = json.loads(file.read_bytes()), signature(results)
    if os.environ.get("DOMINOES_SIGN"):
        signed[key] = found
        file.write_text(json.dumps(signed, indent=2, sort_keys=True) + "\n", newline="\n")
    assert found == signed.get(key), f"{name} has changed. If that is meant, run: {RENEW}"
