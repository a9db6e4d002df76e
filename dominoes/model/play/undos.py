"""The positions that Undo has taken back, so that every copy of a match can honour it.

Each is a fingerprint of the moves that led there, with a number: 1 for the first time that it was
taken back, and so on. A position that is played again is thus told from an old copy of it.
"""

import hashlib
from collections import Counter

from dominoes.model.play.match import Match

Undos = frozenset[tuple[str, int]]


def with_undo(undos: Undos, later: Match, earlier: Match) -> Undos:
    """Add every position after `earlier`, up to `later`."""
    steps, times = _steps(later), Counter(position for position, _ in undos)
    lengths = range(len(_steps(earlier)) + 1, len(steps) + 1)
    positions = (_fingerprint(steps[:length]) for length in lengths)
    return undos | {(position, times[position] + 1) for position in positions}


def takes_back(undos: Undos, match: Match) -> bool:
    """Whether one of them takes back the position at which the match stands."""
    return bool(undos) and _fingerprint(_steps(match)) in dict(undos)


def _steps(match: Match) -> list[str]:
    return [str(step) for each in match.rounds for step in ("deal", *each.public.moves)]


def _fingerprint(steps: list[str]) -> str:
    return hashlib.sha256(",".join(steps).encode()).hexdigest()[:12]
