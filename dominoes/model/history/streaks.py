"""The calendar of daily games, and runs of days in it."""

from collections.abc import Iterable, Mapping
from datetime import date

from dominoes.model.history.values import Calendar, DailyGame, DayState, Result


def calendar(
    results: Iterable[Result], unfinished: Mapping[date, DailyGame], today: date
) -> Calendar:
    games = dict(unfinished)
    for result in results:
        if result.daily is not None:
            state = DayState.WON if result.won else DayState.LOST
            games[result.daily] = DailyGame(state, result.scores, result.helped, result.on_time)
    runs = _runs(games)
    return Calendar(today, games, _current(runs, games, today), max(runs.values(), default=0))


def _runs(games: Mapping[date, DailyGame]) -> dict[int, int]:
    """For the ordinal of each day that counts, the length of the streak up to it."""
    runs: dict[int, int] = {}
    for day, game in sorted(games.items()):
        if game.on_time and game.state is not DayState.UNFINISHED:
            runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    return runs


def _current(runs: Mapping[int, int], games: Mapping[date, DailyGame], today: date) -> int:
    day = today.toordinal()
    if day + 1 in runs:  # Travelling west has turned the date back.
        return runs[day + 1]
    if streak := runs.get(day) or runs.get(day - 1):
        return streak
    # Midnight in the middle of a game does not end the streak.
    yesterday = games.get(date.fromordinal(day - 1))
    return runs.get(day - 2, 0) if yesterday and yesterday.on_time else 0
