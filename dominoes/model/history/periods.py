"""Finished matches by day, week, month or year."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from dominoes.model.history.summary import MatchSummary
from dominoes.model.history.tallies import Tally, tally

_FEWEST_PERIODS, _MOST_PERIODS = 7, 31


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
