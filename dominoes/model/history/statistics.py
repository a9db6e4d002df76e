"""Totals and trends over finished matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby, islice

from dominoes.model.history.values import Kind, Period, Result, Selection, Span, Statistics, Tally
from dominoes.model.levels import Level

_FEWEST_PERIODS, _MOST_PERIODS = 7, 31


def statistics(results: Iterable[Result], selection: Selection, today: date) -> Statistics:
    # An exported copy has the original's id and time, and must not take its place.
    in_order = sorted(results, key=lambda r: (r.played.timestamp(), r.kind is Kind.IMPORTED))
    repeats = _repeats(in_order)
    matches = [
        result
        for result in in_order
        if selection.rules in (None, result.game) and selection.level in (None, result.level)
    ]
    counted = [result for result in matches if result.slot not in repeats]
    chosen = [result for result in counted if result.kind is selection.kind]
    by_game: dict[tuple[str, Level], list[Result]] = defaultdict(list)
    for result in in_order:
        if result.kind is selection.kind and result.slot not in repeats:
            by_game[result.game, result.level].append(result)
    runs = (len(list(run)) for won, run in groupby(result.won for result in chosen) if won)
    return Statistics(
        total=_tally(chosen),
        longest_run=max(runs, default=0),
        periods=_periods(chosen, today),
        by_game={game: _tally(group) for game, group in by_game.items()},
        kinds=Counter(result.kind for result in counted),
        matches=tuple(reversed(matches)),
        repeats=repeats,
    )


def _repeats(in_order: Sequence[Result]) -> frozenset[str]:
    """A date's own record always counts, even if a friend's copy of that daily finished first."""
    counting = {result.id: result.slot for result in in_order if result.daily}
    return frozenset(r.slot for r in in_order if counting.setdefault(r.id, r.slot) != r.slot)


def _tally(results: Sequence[Result]) -> Tally:
    won = sum(result.won for result in results)
    reviewed = [result.accuracy for result in results if result.accuracy is not None]
    return Tally(won, len(results) - won, sum(reviewed) / len(reviewed) if reviewed else None)


def _periods(results: Sequence[Result], today: date) -> tuple[Period, ...]:
    """Up to today, in the shortest span that shows everything in few enough steps."""
    days = [result.played.date() for result in results]
    first, last = min(days, default=today), max([today, *days])
    for span in Span:
        starts = list(islice(_starts_backwards(last, span), _MOST_PERIODS))
        if starts[-1] <= first:
            break
    needed = sum(start > first for start in starts) + 1
    groups: dict[date, list[Result]] = defaultdict(list)
    for day, result in zip(days, results, strict=True):
        groups[_start(day, span)].append(result)
    shown = reversed(starts[: max(needed, _FEWEST_PERIODS)])
    return tuple(Period(start, span, _tally(groups[start])) for start in shown)


def _starts_backwards(day: date, span: Span) -> Iterable[date]:
    while True:
        day = _start(day, span)
        yield day
        day -= timedelta(days=1)


def _start(day: date, span: Span) -> date:
    if span is Span.DAY:
        return day
    if span is Span.WEEK:
        return day - timedelta(days=day.weekday())
    return date(day.year, day.month if span is Span.MONTH else 1, 1)
