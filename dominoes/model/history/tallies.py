"""What finished matches add up to: wins, runs, streaks and periods."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history.summary import MatchKind, MatchSummary
from dominoes.model.levels import Level
from dominoes.model.rules import recommended_target

RECENT_REVIEWS = 20  # Enough to name a level, and few enough for progress to show.
_WINS_TO_MOVE_UP = 3
_FEWEST_PERIODS, _MOST_PERIODS = 7, 31


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    level: Level | None = None  # How well the reviewed ones were played, if that can be told.

    @property
    def played(self) -> int:
        return self.won + self.lost


def oldest_first(results: Iterable[MatchSummary]) -> list[MatchSummary]:
    # An exported copy has the original's id and time, and must not take its place.
    return sorted(results, key=lambda r: (r.played.timestamp(), r.kind is MatchKind.IMPORTED))


def repeats(results: Sequence[MatchSummary]) -> frozenset[str]:
    """Of results given oldest first, the slots that do not count: their id had finished before.

    A date's own record always counts, even if a friend's copy of that daily finished first.
    """
    counting = {result.id: result.slot for result in results if result.daily}
    return frozenset(r.slot for r in results if counting.setdefault(r.id, r.slot) != r.slot)


def tally(results: Sequence[MatchSummary]) -> Tally:
    won = sum(result.won for result in results)
    return Tally(won, len(results) - won, playing_level(scorecards(results)))


def playing_level(cards: Sequence[Scorecard]) -> Level | None:
    """The level of several matches as one, but never outside the levels that each was given."""
    level, ladder = Scorecard.total(cards).level, list(Level)
    given = [ladder.index(each) for card in cards if (each := card.level)]
    if level is None or not given:
        return level
    return ladder[min(max(ladder.index(level), min(given)), max(given))]


def scorecards(results: Sequence[MatchSummary]) -> list[Scorecard]:
    return [card for result in results if (card := result.current_scorecard)]


def longest_run(results: Sequence[MatchSummary]) -> int:
    """The most wins in a row, of results given in order."""
    runs = (len(list(run)) for won, run in groupby(result.won for result in results) if won)
    return max(runs, default=0)


def level_to_try(results: Iterable[MatchSummary]) -> Level | None:
    """The level above, if the latest match on fresh deals is a clear win or a third in a row.

    Other games and levels in between break no run. The results may come in any order.
    """
    fresh = (MatchKind.UNAIDED, MatchKind.HELPED)
    played = oldest_first(result for result in results if result.kind in fresh)
    if not played or (level := played[-1].level) is None:
        return None
    alike = [each for each in played if (each.game, each.level) == (played[-1].game, level)]
    is_run = sum(each.won for each in alike[-_WINS_TO_MOVE_UP:]) == _WINS_TO_MOVE_UP
    return dict(pairwise(Level)).get(level) if is_run or is_clear_win(played[-1]) else None


def is_clear_win(result: MatchSummary) -> bool:
    """Whether it was won by two to one, at a level that was chosen, and not in a round or two."""
    if not result.won or result.daily or 2 * result.target < recommended_target(result.rules):
        return False
    own = result.scores[result.side]
    others = (score for side, score in enumerate(result.scores) if side != result.side)
    # In Mexican Train the winner's is the lower score.
    return all(max(own, score) >= 2 * min(own, score) and own != score for score in others)


class Streaks(NamedTuple):
    current: int = 0
    best: int = 0


def streaks(games: Iterable[MatchSummary], today: date) -> Streaks:
    """The current and the best streak, from the finished and the unfinished daily games."""
    return streaks_of_days({g.daily: g.is_finished for g in games if g.daily and g.on_time}, today)


def streaks_of_days(finished: Mapping[date, bool], today: date) -> Streaks:
    """The streaks, given whether each day that was begun on time has been finished."""
    on_time = {day.toordinal(): is_finished for day, is_finished in finished.items()}
    runs: dict[int, int] = {}  # For each day that counts, the length of the streak up to it.
    for day in sorted(filter(on_time.__getitem__, on_time)):
        runs[day] = runs.get(day - 1, 0) + 1
    day = today.toordinal()
    # Travelling west turns the date back, and midnight in mid-game does not end the streak.
    last_days = (day + 1, day, day - 1, *([day - 2] if day - 1 in on_time else []))
    current = next((runs[last] for last in last_days if last in runs), 0)
    return Streaks(current, max(runs.values(), default=0))


class TimeSpan(Enum):
    DAY = auto()
    WEEK = auto()
    MONTH = auto()
    YEAR = auto()


class Period(NamedTuple):
    first_day: date
    span: TimeSpan
    tally: Tally


def periods(results: Sequence[MatchSummary], today: date) -> tuple[Period, ...]:
    """Group the results up to today, by the shortest span that needs few enough periods.

    Travelling west can date a finish tomorrow. Any later date is wrong, and is left out.
    """
    dated = [result for result in results if (result.played.date() - today).days <= 1]
    days = [today, *(result.played.date() for result in dated)]
    first, last = min(days), max(days)
    for span in TimeSpan:
        starts = list(islice(_starts_backwards(last, span), _MOST_PERIODS))
        if starts[-1] <= first:
            break
    needed = sum(start > first for start in starts) + 1
    groups: dict[date, list[MatchSummary]] = defaultdict(list)
    for result in dated:
        groups[_start(result.played.date(), span)].append(result)
    shown = reversed(starts[: max(needed, _FEWEST_PERIODS)])
    return tuple(Period(start, span, tally(groups[start])) for start in shown)


def _starts_backwards(day: date, span: TimeSpan) -> Iterator[date]:
    while True:
        day = _start(day, span)
        yield day
        day -= timedelta(days=1)


def _start(day: date, span: TimeSpan) -> date:
    if span is TimeSpan.DAY:
        return day
    if span is TimeSpan.WEEK:
        return day - timedelta(days=day.weekday())
    return date(day.year, day.month if span is TimeSpan.MONTH else 1, 1)
