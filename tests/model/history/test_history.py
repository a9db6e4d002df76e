import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from dominoes.model.history.share import share_text
from dominoes.model.history.statistics import statistics
from dominoes.model.history.streaks import calendar
from dominoes.model.history.summary import summary_of
from dominoes.model.history.values import DailyGame, DayState, Kind, Selection, Span, Tally
from dominoes.model.levels import Level
from dominoes.model.play.game import Game, Origin, daily_game
from dominoes.model.play.players import against
from dominoes.model.rules import DRAW
from tests.support import case, random_match

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
TODAY = NOW.date()
GAME = Game(random_match(DRAW, "secret"), against(Level.HARD))
BASE = summary_of(GAME, NOW)


def result(days_ago, won=True, **fields):
    name = f"match-{days_ago}"
    plain = BASE._replace(slot=name, id=name, played=NOW - timedelta(days=days_ago))
    return plain._replace(scores=(100, 0) if won else (0, 100), **fields)


def streaks(days):
    """A letter a day, today last: Won, Lost, Unfinished or none; small if begun on a later day."""
    results, unfinished = [], {}
    for ago, letter in enumerate(reversed(days)):
        day, on_time = TODAY - timedelta(days=ago), letter.isupper()
        if letter in "WwLl":
            results.append(result(ago, letter in "Ww", daily=day, on_time=on_time))
        elif letter in "Uu":
            unfinished[day] = DailyGame(DayState.UNFINISHED, (0, 0), False, on_time)
    found = calendar(results, unfinished, TODAY)
    return found.current_streak, found.best_streak


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("", (0, 0)),
        ("WLW", (3, 3)),
        ("WW.", (2, 2)),
        ("WWU", (2, 2)),
        ("WW..", (0, 2)),
        ("WWU.", (2, 2)),
        ("WWu.", (0, 2)),
        ("WWU..", (0, 2)),
        ("WWWwW", (1, 3)),
        ("WWl.", (0, 2)),
    ],
)
def test_streaks(days, expected):
    assert streaks(days) == expected


def test_travelling_west_keeps_the_streak():
    days = [result(n, daily=TODAY + timedelta(days=n), on_time=True) for n in (0, 1)]
    assert calendar(days, {}, TODAY).current_streak == 2


def test_a_daily_is_on_time_by_the_calendar_of_where_it_began():
    late_evening = datetime(2026, 3, 1, 23, 59, tzinfo=timezone(timedelta(hours=-8)))
    game = replace(daily_game(TODAY, late_evening), finished=NOW + timedelta(days=1))
    assert summary_of(game, NOW).on_time
    assert not summary_of(daily_game(date(2026, 2, 28), NOW), NOW).on_time


@pytest.mark.parametrize(
    ("origin", "helped", "kind"),
    [
        (Origin.DEALT, False, Kind.UNAIDED),
        (Origin.DEALT, True, Kind.HELPED),
        (Origin.IMPORTED, True, Kind.IMPORTED),
        (Origin.REPLAYED, False, Kind.REPLAYED),
    ],
)
def test_kinds(origin, helped, kind):
    assert summary_of(replace(GAME, origin=origin, helped=helped), NOW).kind is kind


def test_totals_by_selection():
    results = [
        result(5, accuracy=0.5),
        result(4, accuracy=1.0),
        result(3, won=False),
        result(2, game="fives"),
        result(1, kind=Kind.HELPED),
        result(0, level=Level.EASY),
    ]
    found = statistics(results, Selection("draw", Level.HARD), TODAY)
    assert (found.total, found.longest_run) == (Tally(2, 1, 0.75), 2)
    assert found.kinds == {Kind.UNAIDED: 3, Kind.HELPED: 1}
    assert found.by_game["fives", Level.HARD] == Tally(1, 0)
    assert [match.slot[-1] for match in found.matches] == ["1", "3", "4", "5"]
    assert statistics(results, Selection(kind=Kind.HELPED), TODAY).total == Tally(1, 0)


def test_an_id_counts_once_at_its_first_finish():
    first = result(2, won=False)
    copy, again = first._replace(slot="copy", kind=Kind.IMPORTED), result(1, id=first.id)
    found = statistics([copy, again, first], Selection(), TODAY)
    assert (found.total, found.kinds) == (Tally(0, 1), {Kind.UNAIDED: 1})
    assert (found.repeats, len(found.matches)) == ({"copy", again.slot}, 3)


def test_a_friends_daily_does_not_displace_yours():
    results = [result(1, id="daily", kind=Kind.IMPORTED), result(0, id="daily", daily=TODAY)]
    assert statistics(results, Selection(), TODAY).total == Tally(1, 0)


@pytest.mark.parametrize(
    ("oldest", "span"),
    [(1, Span.DAY), (30, Span.DAY), (31, Span.WEEK), (400, Span.MONTH), (4000, Span.YEAR)],
)
def test_the_chart_holds_every_match(oldest, span):
    periods = statistics([result(oldest), result(0, won=False)], Selection(), TODAY).periods
    assert 7 <= len(periods) <= 31 and {period.span for period in periods} == {span}
    assert sum(period.tally.won for period in periods) == periods[-1].tally.lost == 1


def test_a_daily_result_gives_nothing_away():
    game = replace(daily_game(TODAY, NOW), match=GAME.match, helped=True)
    title, standing, *squares = share_text(game).splitlines()
    assert title == "Daily Dominoes 2026-03-01"
    assert re.fullmatch(r"(Beat|Lost to) Jack {}–{} \(with help\)".format(*BASE.scores), standing)
    assert re.fullmatch(f"[🟩⬛⬜]{{{len(GAME.match.rounds)}}}", "".join(squares))


def test_a_seed_is_shared_only_when_the_match_is_over_and_follows_it():
    assert share_text(GAME).endswith("\nSeed: secret")
    assert "secret" not in share_text(replace(GAME, match=GAME.match.rewound(2, 1)))
    assert "Seed" not in share_text(Game(case("target-in-mid-round"), against(Level.EASY)))
