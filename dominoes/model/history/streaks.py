"""Runs of days whose daily game was begun on its day and finished."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from dominoes.model.history.summary import MatchSummary


class Streaks(NamedTuple):
    current: int = 0
    best: int = 0


def streaks(games: Iterable[MatchSummary], today: date) -> Streaks:
    """The current and the best streak, from the finished and the unfinished daily games."""
    on_time = {g.daily.toordinal(): g.is_finished for g in games if g.daily and g.on_time}
    runs: dict[int, int] = {}  # For each day that counts, the length of the streak up to it.
    for day in sorted(filter(on_time.__getitem__, on_time)):
        runs[day] = runs.get(day - 1, 0) + 1
    day = today.toordinal()
    # Travelling west turns the date back, and midnight in mid-game does not end the streak.
    last_days = (day + 1, day, day - 1, *([day - 2] if day - 1 in on_time else []))
    current = next((runs[last] for last in last_days if last in runs), 0)
    return Streaks(current, max(runs.values(), default=0))
