"""The strip of notices, in the real window."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QToolButton

from dominoes.app.language import use_language
from dominoes.controller.notices import post
from dominoes.model.phrases import Phrase
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.rules import TRAIN
from dominoes.view.pages import Page
from dominoes.view.table_page import TablePage
from dominoes.viewdata.snapshot import Notice, Stake

PATH = "/home/someone/.local/share/dominoes/matches/" + "0123456789abcdef" * 2 + ".json"
UNSAVED = Notice(
    "saving",
    Phrase("Autosave", "You can play on, but a match could not be saved. {reason}").fill(
        reason=PATH
    ),
    serious=True,
    rank=Stake.MATCH,
)
FAILED = Notice(
    "computer",
    Phrase("ErrorNotices", "The computer could not move ({error}). The match is safe.").fill(
        error="MemoryError"
    ),
    serious=True,
    remedy=(Phrase("ErrorNotices", "Try again"), print),
)
PLAYED_ON = Notice(
    "file",
    Phrase(
        "MatchSwitcher",
        "You already have this match, with more moves than the file, so this is your copy. "
        "Starting from the file makes it count as helped.",
    ),
    remedy=(Phrase("MatchSwitcher", "Start from the file"), print),
)
DAILY = Notice(
    "daily",
    Phrase("MatchSwitcher", "A new daily game is ready."),
    remedy=(Phrase("MatchSwitcher", "Play it"), print),
)
COPIED = Notice("information", "Copied.")


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    use_language("en")


def speak(player, language, qtbot):
    with qtbot.waitSignal(player.window.retranslated):
        player.app.preferences.change("language", language)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def apart(widgets):
    return not any(place(one).intersects(place(other)) for one, other in combinations(widgets, 2))


@pytest.mark.parametrize("language", ["en", "es"])
def test_notices_cover_nothing_and_show_all_their_words_and_buttons(player, language, qtbot):
    window, strip, page = player.window, player.window.notices, Page()
    player.sit_at(Match.start(TRAIN, 1, Dealer("7")))
    speak(player, language, qtbot)

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(
        st.integers(360, 1600),
        st.just(360) | st.integers(360, 900),
        st.permutations([UNSAVED, FAILED, PLAYED_ON, DAILY, COPIED]),
        st.integers(1, 5),
        st.booleans(),
    )
    def check(width, height, notices, count, on_page):
        for notice in notices:
            strip.withdraw(notice.topic)
        window.pages.open(page) if on_page else window.pages.show_match()
        window.resize(width, height)
        for notice in notices[:count]:
            strip.post(notice)
        QApplication.processEvents()
        content = page if on_page else player.table
        parts = window.menuBar(), window.toolbar, strip, content
        assert window.size().toTuple() == (width, height)
        assert apart(parts) and all(window.rect().contains(place(part)) for part in parts)
        assert content.height() >= player.table.minimumHeight()
        shown = [row for row in strip.rows if row.isVisible()]
        assert len(strip.rows) == count and len(shown) in (1, count) and apart(shown)
        assert len(shown) == 1 or strip.height() <= 0.12 * height
        assert strip.verticalScrollBar().isVisible() == (strip.verticalScrollBar().maximum() > 0)
        for row in shown:
            label, metrics = row.label, row.fontMetrics()
            buttons = [one for one in row.findChildren(QToolButton) if one.isVisible()]
            assert len(buttons) == 1 + bool(row.notice.remedy) + (len(shown) < count)
            assert apart([label, *buttons])
            assert all(row.rect().contains(part.geometry()) for part in (label, *buttons))
            assert all(one.width() >= one.sizeHint().width() for one in buttons)
            assert row.geometry().right() < strip.viewport().width()
            assert label.height() >= label.heightForWidth(label.width())
            assert label.width() >= min(metrics.horizontalAdvance(row.text), 120)

    check()


@pytest.mark.parametrize("size", [(640, 360), (360, 560)])
def test_a_small_window_shows_one_notice_at_a_time(start, size):
    player = start(size=size)
    strip, seen = player.window.notices, []
    for notice in (FAILED, PLAYED_ON, DAILY):
        strip.post(notice)
    next(row for row in strip.rows if row.isVisible()).more_button.setFocus()
    for _ in range(3):
        (row,) = (row for row in strip.rows if row.isVisible())
        assert row.more_button.text() == "+2" and not strip.verticalScrollBar().isVisible()
        seen.append(row.notice.topic)
        player.press(Qt.Key.Key_Return)
    assert sorted(seen) == ["computer", "daily", "file"]


@pytest.mark.parametrize("size", [(360, 360), (480, 360), (640, 360)])
def test_a_panel_keeps_off_its_table_under_a_notice(start, size):
    player = start(size=size)
    page = TablePage(player.table.snapshot, None, "coach")
    player.window.pages.open(page)
    player.window.notices.post(FAILED)
    QApplication.processEvents()
    assert apart([page.table, page.panel]) and page.rect().contains(page.panel.geometry())


def test_an_earlier_warning_hides_no_button(start):
    strip = start(size=(360, 360)).window.notices
    for notice in (FAILED, DAILY, replace(FAILED, text="Another cause."), COPIED):
        strip.post(notice)
    QApplication.processEvents()
    assert [row.notice for row in strip.rows if row.isVisible()] == [DAILY]


def test_a_notice_that_fits_beside_the_toolbar_moves_no_tile(start):
    player = start(size=(1180, 780))
    plan = player.table.plan
    player.window.notices.post(DAILY)
    QApplication.processEvents()
    assert player.window.notices.isVisible() and player.table.plan is plan


def test_the_gravest_comes_first_and_a_topic_has_one_row(start):
    player = start(size=(1400, 1400))
    strip, newer = player.window.notices, replace(DAILY, text="Another day.")
    for notice in (UNSAVED, DAILY, FAILED, COPIED, newer):
        strip.post(notice)
    assert [row.notice for row in strip.rows] == [UNSAVED, FAILED, newer, COPIED]
    for row in strip.rows[:]:
        if row.expiry.isActive():
            row.expiry.timeout.emit()
    assert [row.notice for row in strip.rows] == [UNSAVED, FAILED]


def test_a_notice_is_spoken_once_also_on_a_page(player, monkeypatch):
    heard, page = [], Page()
    player.window.pages.open(page)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    for _ in range(2):
        post(page, Notice("warning", "6-4 is lost.", serious=True))
    assert heard == ["6 4 is lost."] and player.window.notices.isVisible()


def test_the_keyboard_takes_a_remedy_and_returns_to_the_table(player):
    taken = []
    player.window.pages.open(Page())
    player.window.notices.post(replace(DAILY, remedy=("Play it", lambda: taken.append(1))))
    player.press(Qt.Key.Key_Tab)
    player.press(Qt.Key.Key_Return)
    assert taken and not player.notice and player.table.isAncestorOf(QApplication.focusWidget())


def test_a_warning_follows_a_change_of_language(player, qtbot):
    player.flow.auto_player.failed.emit("MemoryError")
    player.window.notices.post(COPIED)
    speak(player, "es", qtbot)
    (row,) = player.window.notices.rows
    assert "MemoryError" in row.label.text() and "could not" not in row.label.text()
    assert row.remedy_button.text() not in ("", "Try again")


def test_a_passing_notice_hides_no_warning(start):
    strip = start(size=(640, 360)).window.notices
    for notice in (PLAYED_ON, UNSAVED, COPIED):
        strip.post(notice)
    assert [row.notice for row in strip.rows if row.isVisible()] == [UNSAVED]


def test_no_lesser_notice_covers_a_warning_about_what_is_stored(start):
    strip = start(size=(800, 500)).window.notices
    ranked = [replace(UNSAVED, topic=stake.name, rank=stake) for stake in sorted(Stake)[::-1]]
    for order in permutations([*ranked, PLAYED_ON]):
        for notice in (replace(FAILED, topic=ranked[0].topic), *order, FAILED, DAILY):
            strip.post(notice)
        for front in ranked:
            assert [row.notice for row in strip.rows if row.isVisible()] == [front]
            strip.withdraw(front.topic)
        for row in strip.rows[:]:
            strip.withdraw(row.notice.topic)


def test_a_failure_to_save_stays_in_front(start):
    strip = start(size=(640, 360)).window.notices
    for notice in (UNSAVED, FAILED, DAILY):
        strip.post(notice)
        assert [row.notice for row in strip.rows if row.isVisible()] == [UNSAVED]


def test_a_new_notice_comes_to_the_front_and_gives_the_place_back(start):
    strip = start(size=(640, 360)).window.notices
    older, newer = replace(DAILY, lasting=True, rank=1), replace(PLAYED_ON, lasting=True)
    for notice in (older, newer, COPIED):
        strip.post(notice)
        (front,) = (row for row in strip.rows if row.isVisible())
        assert front.notice == notice
    front.dismissed.emit()
    assert [row.notice for row in strip.rows if row.isVisible()] == [newer]


def test_a_friends_parting_words_stay_in_front_of_the_news_that_they_have_gone(start):
    strip = start(size=(640, 360)).window.notices
    said, gone = replace(COPIED, keeps_front=True), replace(DAILY, lasting=True)
    for notice, front in ((said, said), (gone, said), (FAILED, FAILED)):
        strip.post(notice)
        assert [row.notice for row in strip.rows if row.isVisible()] == [front]


def test_a_notice_does_not_rearrange_the_games(start):
    player = start(size=(795, 760))
    player.commands.choose.trigger()
    cards = player.window.pages.page.cards.values()
    before = [card.blurb.isHidden() for card in cards]
    for notice in (FAILED, DAILY):
        player.window.notices.post(notice)
    assert [card.blurb.isHidden() for card in cards] == before == [False] * len(cards)
