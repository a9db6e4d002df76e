from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QProgressBar, QWidget

from dominoes.controller.history import readers
from dominoes.controller.history.day_clock import DayClock
from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level
from dominoes.model.play.players import Person, against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.records import write_record
from dominoes.model.storage.store import MatchStore
from dominoes.view.history.history_page import Tab
from dominoes.view.history.month_grid import DayCell
from dominoes.view.pages import Page, Section
from tests.support import random_match

NOW = datetime(2026, 3, 3, 12, tzinfo=UTC)
MATCH = random_match(DRAW, "friend", 10)
Key = Qt.Key
LIKE_HARD = Scorecard(
    20, 0.3, dict(zip(Level, (1, 0.6, 0.3, 0), strict=True)), {Topic.DOUBLES: 1}, METHOD
)


@pytest.fixture
def store(data_dir):
    store = MatchStore(data_dir)
    for ago in (1, 2):
        then = NOW - timedelta(days=ago)
        store.save(replace(daily_game(then.date(), then), match=MATCH, finished=then))
    store.save(daily_game(date(2026, 2, 27), NOW))
    fives = random_match(FIVES, "newest", 10)
    store.save(
        SeatedMatch(fives, against(Level.HARD), slot="fives", finished=NOW, scorecard=LIKE_HARD)
    )
    store.save(
        SeatedMatch(MATCH, against(Level.EASY), finished=NOW - timedelta(days=9), helped=True)
    )
    return store


@pytest.fixture
def moment():
    return [NOW]


@pytest.fixture
def clock(qapp, moment):
    return DayClock(lambda: moment[0])


@pytest.fixture
def player(start, store, clock):
    return start(clock=clock, size=(360, 560))


@pytest.fixture
def history(player):
    return player.app.history


def settled(qtbot, history):
    qtbot.waitUntil(lambda: not history.controller.busy)
    return history.page


@pytest.fixture
def calendar(qtbot, history):
    history.show_calendar()
    return settled(qtbot, history)


@pytest.fixture
def statistics(qtbot, history):
    history.show_statistics()
    return settled(qtbot, history)


@pytest.fixture
def matches(qtbot, history, statistics):
    press(qtbot, statistics, Key.Key_Right)
    return settled(qtbot, history).matches


def press(qtbot, page, *keys):
    for key in keys:
        qtbot.keyClick(page.focusWidget(), key)


def names(page):
    return [widget.accessibleName() for widget in page.findChildren(QWidget)]


def cell(page, day):
    return next(cell for cell in page.findChildren(DayCell) if cell.day == day)


@pytest.mark.parametrize("harm", ["deleted", "cut short", "overwritten"])
def test_daily_games_that_only_their_spares_hold_count_at_once(
    qtbot, monkeypatch, start, store, clock, harm
):
    monkeypatch.setattr("dominoes.model.storage.unusable.COPYING_SECONDS_AT_A_SAVE", 0)
    store.save(replace(daily_game(NOW.date(), NOW), match=MATCH, finished=NOW))
    store.save(SeatedMatch(MATCH, against(Level.EASY), finished=NOW))
    for then in (NOW, NOW - timedelta(days=1)):
        begun = replace(daily_game(then.date(), then), match=MATCH.rewound(1, 2))
        path = store.finished.path(begun.slot)
        if harm == "overwritten":
            write_record(path, begun)
        elif harm == "cut short":
            path.write_bytes(path.read_bytes()[:200])
        else:
            path.unlink()
    app = start(clock=clock).app
    assert app.store.finished.read(f"daily-{NOW.date()}").is_finished
    app.history.show_calendar()
    assert "Current streak: 3" in names(settled(qtbot, app.history))


def test_the_calendar_by_keyboard(qtbot, player, history, calendar):
    page = calendar
    assert {"Current streak: 2", "Best streak: 2"} <= set(names(page))
    press(qtbot, page, Key.Key_Right, Key.Key_Down, Key.Key_PageDown)
    assert page.focusWidget().accessibleName().endswith("Daily game not played yet")
    press(qtbot, page, *[Key.Key_Left] * 4)
    assert page.focusWidget().accessibleName().endswith("Unfinished at 0–0")
    press(qtbot, page, Key.Key_Home, Key.Key_PageUp, Key.Key_Up)
    press(qtbot, page, Key.Key_Return)
    assert (player.seated.daily, history.page) == (date(2026, 1, 27), None)


def test_copying_a_days_result(qtbot, history, calendar):
    page = calendar
    assert not page.calendar.copy_button.isEnabled()
    qtbot.mouseClick(cell(page, date(2026, 3, 1)), Qt.MouseButton.LeftButton)
    press(qtbot, page, *[Key.Key_Tab] * 7, Key.Key_Return)
    assert history.page is page
    assert QGuiApplication.clipboard().text().startswith("Daily Dominoes 2026-03-01\n")


def test_midnight_opens_the_next_day(qtbot, history, calendar, clock, moment):
    tomorrow = cell(history.page, date(2026, 3, 4))
    assert not tomorrow.isEnabled()
    moment[0] += timedelta(days=1)
    clock.check()
    settled(qtbot, history)
    assert tomorrow.isEnabled() and "Current streak: 0" in names(history.page)


def test_the_statistics_follow_the_filters(qtbot, history, statistics):
    def after(widget, key):
        qtbot.keyClick(widget, key)
        return names(settled(qtbot, history))

    tab = statistics.statistics
    assert {"Played: 4", "Playing level: Hard"} <= set(names(statistics))
    qtbot.keyClick(tab.level_chart, Key.Key_Left)
    assert tab.level_chart.caption.endswith(": you played like Hard")
    assert "Played: 3" in after(statistics.game, Key.Key_Down)
    assert "Played: 2" in after(tab.kind, Key.Key_Down)
    assert "Played: 1" in after(tab.kind, Key.Key_Down)
    statistics.show_tab(Tab.MATCHES)
    assert len(settled(qtbot, history).matches.cards) == 3
    assert "Played: 0" in after(statistics.level, Key.Key_End)
    assert not statistics.matches.review_button.isEnabled() and not tab.review_button.isEnabled()


def test_a_costly_mistake_leads_to_its_lesson_by_keyboard(qtbot, history, statistics):
    statistics.statistics.mistakes.setFocus()
    statistics.focusNextChild()
    assert statistics.focusWidget().accessibleName() == "Lesson: Doubles"
    with qtbot.waitSignal(history.lesson_wanted) as intent:
        press(qtbot, statistics, Key.Key_Return)
    assert intent.args[0] is Topic.DOUBLES


def test_people_see_their_own_wins_and_no_level(qtbot, history, store):
    store.save(SeatedMatch(MATCH, (Person("<b>Ana"), Person("{Bo}")), finished=NOW))
    history.show_statistics()
    tab = settled(qtbot, history).statistics
    qtbot.keyClick(tab.kind, Key.Key_End)
    settled(qtbot, history)
    wins = tab.wins.accessibleDescription()
    assert f"<b>Ana: {1 - MATCH.winner} of 1" in wins and f"{{Bo}}: {MATCH.winner} of 1" in wins
    assert not tab.level_chart.isVisible() and not tab.mistakes.isVisible()


def test_the_list_offers_each_match(qtbot, player, history, matches):
    matches.seed_action.trigger()
    assert QGuiApplication.clipboard().text() == "newest"
    matches.cards[0].setFocus()
    press(qtbot, matches, Key.Key_Down)
    with qtbot.waitSignal(matches.open_wanted) as intent:
        matches.open_button.click()
    assert intent.args == ["daily-2026-03-02"] == [player.seated.slot]
    assert history.page is None


def test_the_other_seat_starts_a_match_on_the_same_deals(player, matches):
    matches.other_seat_action.trigger()
    dealer = player.seated.match.dealer
    assert (dealer.seed, dealer.swapped, player.window.pages.page) == ("newest", True, None)


def test_enter_on_a_match_and_the_main_button_ask_for_a_review(qtbot, history, matches):
    history.review_wanted.disconnect()
    asked = []
    history.review_wanted.connect(asked.append)
    matches.cards[0].setFocus()
    press(qtbot, matches, Key.Key_Down, Key.Key_Return)
    history.page.statistics.review_button.click()
    assert asked == ["daily-2026-03-02", "fives"]


def test_the_list_grows_as_it_is_scrolled(qtbot, history, store):
    for _ in range(30):
        store.save(SeatedMatch(MATCH, against(Level.EASY), finished=NOW))
    history.show_statistics()
    history.page.show_tab(Tab.MATCHES)
    page = settled(qtbot, history)
    assert len(page.matches.cards) == 20
    bar = page.body.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > page.height())
    bar.setValue(bar.maximum())
    assert len(page.matches.cards) == 34


def test_the_figures_are_read_anew_on_coming_back(qtbot, player, history, statistics):
    player.window.pages.push(Page())
    player.app.store.save(SeatedMatch(MATCH, against(Level.EASY), finished=NOW))
    player.window.pages.back()
    assert "Played: 5" in names(settled(qtbot, history))


def test_the_toolbar_follows_the_tab(player, calendar):
    assert calendar.section is Section.CALENDAR
    player.commands.statistics.trigger()
    assert player.window.pages.trail == [calendar]
    assert (calendar.section, calendar.windowTitle()) == (Section.STATISTICS, "Statistics")


@pytest.mark.parametrize("tab", Tab)
def test_a_damaged_record_is_named_and_so_is_every_stop(qtbot, player, history, store, tab):
    store.finished.path("daily-2026-01-01").write_text("<b>")
    history.show_calendar()
    history.page.show_tab(tab)
    page = settled(qtbot, history)
    assert "daily-2026-01-01.json" in player.notice
    stops = []
    while page.focusNextChild() and player.window.focusWidget() not in stops:
        stops.append(player.window.focusWidget())
    stops = list(filter(page.isAncestorOf, stops))
    assert len(stops) >= 7
    for stop in stops:
        assert (isinstance(stop, QAbstractButton) and stop.text()) or stop.accessibleName(), stop


def test_a_missing_index_is_built_behind_the_open_page(qtbot, history, store, monkeypatch):
    monkeypatch.setattr(readers, "_FIRST_SLICE", 0)
    history.show_statistics()
    with qtbot.waitSignal(history.controller.progressed) as first:
        progress = history.page.findChild(QProgressBar)
    assert first.args == [1, 4]
    assert "Played: 4" in names(settled(qtbot, history)) and not progress.isVisible()


def test_a_finish_that_the_disk_refused_still_counts(qtbot, player, history):
    store = player.app.store
    (store.finished.folder / ".held.json.draft").mkdir()
    with pytest.raises(StorageError):
        store.save(SeatedMatch(MATCH, against(Level.EASY), slot="held"))
    history.show_statistics()
    assert "Played: 5" in names(settled(qtbot, history))
