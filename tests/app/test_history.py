from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit, QProgressBar, QWidget

from dominoes.app.history import HistoryPages
from dominoes.controller import history
from dominoes.controller.day_clock import DayClock
from dominoes.model.levels import Level
from dominoes.model.play.game import Game, daily_game
from dominoes.model.play.players import against
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.store import MatchStore
from dominoes.view.history.month_grid import DayCell
from tests.support import random_match

NOW = datetime(2026, 3, 3, 12, tzinfo=UTC)
MATCH = random_match(DRAW, "friend", 10)
Key = Qt.Key


@pytest.fixture
def store(data_dir):
    store = MatchStore(data_dir)
    for ago in (1, 2):
        then = NOW - timedelta(days=ago)
        store.save(replace(daily_game(then.date(), then), match=MATCH, finished=then))
    store.save(daily_game(date(2026, 2, 27), NOW))
    fives = random_match(FIVES, "newest", 10)
    store.save(Game(fives, against(Level.HARD), slot="fives", finished=NOW, accuracy=0.8))
    store.save(Game(MATCH, against(Level.EASY), finished=NOW - timedelta(days=9), helped=True))
    return store


@pytest.fixture
def moment():
    return [NOW]


@pytest.fixture
def clock(qapp, moment):
    return DayClock(lambda: moment[0])


@pytest.fixture
def pages(qtbot, store, clock):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(360, 560)
    pages = HistoryPages(store, clock, window)
    yield pages
    if pages.page:
        pages.page.close()


def press(qtbot, page, *keys):
    for key in keys:
        qtbot.keyClick(page.focusWidget(), key)


def names(page):
    return [widget.accessibleName() for widget in page.findChildren(QWidget)]


def cell(page, day):
    return next(cell for cell in page.findChildren(DayCell) if cell.day == day)


def test_the_calendar_by_keyboard(qtbot, pages):
    pages.show_calendar()
    page = pages.page
    assert {"Current streak: 2", "Best streak: 2"} <= set(names(page))
    press(qtbot, page, Key.Key_Right, Key.Key_Down, Key.Key_PageDown)
    assert page.focusWidget().accessibleName().endswith("Not played yet")
    press(qtbot, page, *[Key.Key_Left] * 4)
    assert page.focusWidget().accessibleName().endswith("Unfinished at 0–0")
    press(qtbot, page, Key.Key_Home, Key.Key_PageUp, Key.Key_Up)
    with qtbot.waitSignal(pages.play_day) as intent:
        press(qtbot, page, Key.Key_Return)
    assert (intent.args, pages.page) == ([date(2026, 1, 27)], None)


def test_copying_a_days_result(qtbot, pages):
    pages.show_calendar()
    page = pages.page
    assert not page.copy_button.isEnabled()
    qtbot.mouseClick(cell(page, date(2026, 3, 1)), Qt.MouseButton.LeftButton)
    with qtbot.assertNotEmitted(pages.play_day):
        press(qtbot, page, Key.Key_Tab, Key.Key_Tab, Key.Key_Return)
    assert QGuiApplication.clipboard().text().startswith("Daily Dominoes 2026-03-01\n")


def test_midnight_opens_the_next_day(pages, clock, moment):
    pages.show_calendar()
    tomorrow = cell(pages.page, date(2026, 3, 4))
    assert not tomorrow.isEnabled()
    moment[0] += timedelta(days=1)
    clock.check()
    assert tomorrow.isEnabled() and "Current streak: 0" in names(pages.page)


def test_the_statistics_follow_the_filters(qtbot, pages):
    pages.show_statistics()
    page = pages.page
    assert {"Played: 3", "Accuracy: 80%"} <= set(names(page))
    qtbot.keyClick(page.overview.accuracy_chart, Key.Key_Left)
    assert page.overview.accuracy_chart.caption.endswith("2026: 80%")
    qtbot.keyClick(page.rules, Key.Key_Down)
    assert "Played: 2" in names(page)
    qtbot.keyClick(page.overview.kind, Key.Key_Down)
    assert "Played: 1" in names(page) and page.matches.model().rowCount() == 3
    qtbot.keyClick(page.level, Key.Key_End)
    assert "Played: 0" in names(page) and not page.review_button.isEnabled()


@pytest.mark.parametrize(
    ("button", "signal"),
    [("review", "review_match"), ("open", "open_match"), ("other_seat", "other_seat")],
)
def test_the_history_offers_each_match(qtbot, pages, button, signal):
    pages.show_statistics()
    page = pages.page
    page.tabs.setCurrentIndex(1)
    page.seed_button.click()
    assert QGuiApplication.clipboard().text() == "newest"
    qtbot.keyClick(page.matches, Key.Key_Down)
    with qtbot.waitSignal(getattr(pages, signal)) as intent:
        getattr(page, f"{button}_button").click()
    assert intent.args == ["daily-2026-03-02"]


@pytest.mark.parametrize("show", [HistoryPages.show_calendar, HistoryPages.show_statistics])
def test_a_page_fits_the_smallest_window_and_names_every_stop(pages, store, show):
    store.finished.path("daily-2026-01-01").write_text("<b>")
    show(pages)
    page = pages.page
    assert page.grab().deviceIndependentSize().toSize().toTuple() == (360, 560)
    assert "daily-2026-01-01.json" in page.findChild(QPlainTextEdit).toPlainText()
    stops = []
    while page.focusNextChild() and page.focusWidget() not in stops:
        stops.append(page.focusWidget())
    assert len(stops) >= 7
    for stop in stops:
        has_text = isinstance(stop, QAbstractButton) and stop.text()
        assert has_text or stop.accessibleName() or stop.parent().accessibleName(), stop


def test_a_lost_index_is_rebuilt_behind_the_open_page(qtbot, pages, store, monkeypatch):
    monkeypatch.setattr(history, "_FIRST_SLICE", 0)
    next(store.folder.glob("*.jsonl")).unlink()
    pages.show_statistics()
    progress = pages.page.findChild(QProgressBar)
    assert progress.isVisible() and "Played: 0" in names(pages.page)
    qtbot.waitUntil(progress.isHidden)
    assert "Played: 3" in names(pages.page)


def test_a_finish_that_the_disk_refused_still_counts(pages, store):
    (store.finished.folder / ".held.json.draft").mkdir()
    with pytest.raises(StorageError):
        store.save(Game(MATCH, against(Level.EASY), slot="held"))
    pages.show_statistics()
    assert "Played: 4" in names(pages.page)
