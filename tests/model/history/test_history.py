from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.history.summary import MatchKind, summary_of
from dominoes.model.history.tallies import (
    Tally,
    TimeSpan,
    level_to_try,
    longest_run,
    oldest_first,
    periods,
    repeats,
    streaks,
    tally,
)
from dominoes.model.levels import Level
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_game
from dominoes.model.rules import DRAW, PARTNERS
from dominoes.model.storage.records import read_record
from tests.support import CASES, case, random_match

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
TODAY = NOW.date()
GAME = SeatedMatch(random_match(DRAW, "secret"), against(Level.HARD))
BASE = summary_of(GAME, NOW)


def result(days_ago, won=True, **fields):
    name = f"match-{days_ago}"
    plain = BASE._replace(slot=name, id=name, played=NOW - timedelta(days=days_ago))
    return plain._replace(winner=0 if won else 1, **fields)


def runs(days):
    """A letter a day, today last: Won, Lost, Unfinished or none; small if begun on a later day."""
    games = []
    for ago, letter in enumerate(reversed(days)):
        seated = result(ago, letter in "Ww", daily=TODAY - timedelta(ago), on_time=letter.isupper())
        if letter != ".":
            games.append(seated._replace(winner=None) if letter in "Uu" else seated)
    return streaks(games, TODAY)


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
    assert runs(days) == expected


def test_travelling_west_keeps_the_streak():
    days = [result(n, daily=TODAY + timedelta(days=n), on_time=True) for n in (0, 1)]
    assert streaks(days, TODAY).current == 2


def test_a_daily_is_on_time_by_the_calendar_of_where_it_began():
    late_evening = datetime(2026, 3, 1, 23, 59, tzinfo=timezone(timedelta(hours=-8)))
    seated = replace(daily_game(TODAY, late_evening), finished=NOW + timedelta(days=1))
    assert summary_of(seated, NOW).on_time
    assert not summary_of(daily_game(date(2026, 2, 28), NOW), NOW).on_time


@pytest.mark.parametrize(
    ("origin", "helped", "kind"),
    [
        (Origin.DEALT, False, MatchKind.UNAIDED),
        (Origin.DEALT, True, MatchKind.HELPED),
        (Origin.IMPORTED, True, MatchKind.IMPORTED),
        (Origin.REPLAYED, False, MatchKind.REPLAYED),
    ],
)
def test_kinds(origin, helped, kind):
    assert summary_of(replace(GAME, origin=origin, helped=helped), NOW).kind is kind


def test_people_are_a_kind_of_their_own():
    shared = replace(GAME, players=(Person("Ana"), Person()), origin=Origin.IMPORTED)
    summary = summary_of(shared, NOW)
    assert (summary.kind, summary.level) == (MatchKind.SHARED, None)
    assert summary.players == shared.players


@pytest.mark.parametrize("name", ["train/whole-match", "target-in-mid-round"])
def test_the_result_is_the_owners_whichever_way_the_game_is_won(name):
    match = case(name)
    seats = range(match.rules.seats)
    for owner in seats:
        players = tuple(Person() if seat == owner else Computer(Level.EASY) for seat in seats)
        summary = summary_of(SeatedMatch(match, players, owner=owner), NOW)
        assert summary.is_finished and summary.won == (owner == match.winner)
    assert not summary_of(SeatedMatch(match.rewound(1, 9), players), NOW).is_finished


@pytest.mark.parametrize(
    ("changes", "is_clear"),
    [
        ({"scores": (100, 50)}, True),
        ({"scores": (100, 50), "kind": MatchKind.HELPED}, True),
        ({"scores": (100, 51)}, False),
        ({"scores": (20, 0), "target": 10}, False),
        ({"scores": (100, 0), "daily": date(2026, 1, 1)}, False),
        ({"scores": (0, 100), "winner": 1}, False),
        ({"scores": (40, 80, 90, 99), "game": "train", "target": 4}, True),
        ({"scores": (40, 80, 60, 99), "game": "train", "target": 4}, False),
    ],
)
def test_one_clear_win_suggests_the_level_above(changes, is_clear):
    assert level_to_try([result(0)._replace(**changes)]) is (Level.EXPERT if is_clear else None)


def test_three_wins_in_a_row_suggest_the_level_above():
    wins = [result(0), result(2, kind=MatchKind.HELPED), result(4)]
    assert level_to_try([*wins, result(1, False, level=Level.EASY)]) is Level.EXPERT
    assert level_to_try([*wins, result(3, False)]) is level_to_try(wins[1:]) is None
    assert level_to_try([*wins[1:], result(0, kind=MatchKind.REPLAYED)]) is None
    assert level_to_try([each._replace(level=Level.EXPERT) for each in wins]) is None


def test_an_id_counts_once_at_its_first_finish():
    first = result(2, won=False)
    copy, again = first._replace(slot="copy", kind=MatchKind.IMPORTED), result(1, id=first.id)
    assert repeats(oldest_first([copy, again, first])) == {"copy", again.slot}


def test_a_friends_daily_does_not_displace_yours():
    friends = result(1, id="daily", kind=MatchKind.IMPORTED)
    assert repeats([friends, result(0, id="daily", daily=TODAY)]) == {friends.slot}


@pytest.mark.parametrize(
    ("oldest", "span"),
    [
        (1, TimeSpan.DAY),
        (30, TimeSpan.DAY),
        (31, TimeSpan.WEEK),
        (400, TimeSpan.MONTH),
        (4000, TimeSpan.YEAR),
    ],
)
def test_the_chart_holds_every_match(oldest, span):
    found = periods([result(oldest), result(0, won=False)], TODAY)
    assert 7 <= len(found) <= 31 and {period.span for period in found} == {span}
    assert sum(period.tally.won for period in found) == found[-1].tally.lost == 1


def test_a_finish_in_the_future_leaves_the_chart_as_it_was():
    future = summary_of(read_record(CASES.parent / "faults" / "future-finish.json"), NOW)
    real = [result(3), result(0)]
    assert future.played.year == 2999 and periods([*real, future], TODAY) == periods(real, TODAY)
    assert periods([result(-1)], TODAY)[-1].tally.won == 1


@pytest.mark.parametrize(
    ("oldest", "how_many", "first", "last"),
    [
        (0, 7, date(2026, 2, 23), TODAY),
        (9, 10, date(2026, 2, 20), TODAY),
        (30, 31, date(2026, 1, 30), TODAY),
        (62, 9, date(2025, 12, 29), date(2026, 2, 23)),
        (400, 15, date(2025, 1, 1), TODAY),
        (4000, 12, date(2015, 1, 1), date(2026, 1, 1)),
    ],
)
def test_the_chart_begins_with_the_oldest_matchs_period(oldest, how_many, first, last):
    found = periods([result(oldest), result(-2)], TODAY)
    assert (len(found), found[0].first_day, found[-1].first_day) == (how_many, first, last)


def test_wins_losses_and_the_longest_run():
    results = [result(ago, letter == "W") for ago, letter in enumerate("WWLLLLWWWLL")]
    assert (tally(results), tally(results).played, longest_run(results)) == ((5, 6, None), 11, 3)
    assert (tally([]), longest_run([])) == (Tally(), 0)


def test_only_todays_method_and_a_lone_players_scorecard_count():
    card = Scorecard(9, method=METHOD)
    two_here = (("Ana", None, False), ("Bo", None, False))
    with_friend = (("Ana", None, False), ("Bo", None, True))
    results = [result(0, scorecard=replace(card, method=METHOD + step)) for step in (-1, 0, 1)]
    results += [result(0, scorecard=card, seats=seats) for seats in (two_here, with_friend)]
    assert [each.current_scorecard for each in results] == [None, card, None, None, card]


def test_a_summary_tells_where_the_match_stands_and_who_the_partner_is():
    match = random_match(PARTNERS, 1).rewound(2, 4)
    players = (Person(), Computer(Level.EASY), Computer(Level.HARD), Computer(Level.EASY))
    summary = summary_of(SeatedMatch(match, players), NOW)
    assert summary.place == (2, 4, str(match.round.public.table.laid[-1].tile))
    assert (summary.partner_level, BASE.partner_level) == (Level.HARD, None)
