"""Which matches can be reviewed, for whom, and how the review runs."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dominoes.controller.coach import moments, workers
from dominoes.model.coach import review_cache
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW
from dominoes.model.storage.records import write_record
from tests.app.coaching import (
    PEOPLE,
    Key,
    analysed,
    coach_of,
    few_samples,
    page_of,
    press,
    reviewing,
)
from tests.player import wait_until
from tests.support import random_match, random_positions

pytestmark = pytest.mark.usefixtures(few_samples.__name__)


def test_the_analysis_stops_goes_on_and_is_there_at_once_the_next_time(player):
    player.sit_at(random_match(DRAW, 1, 40))
    player.commands.review.trigger()
    coach, page = coach_of(player), page_of(player)
    page.progress.button.click()
    done = len(coach.review_controller.review.reviewed_steps)
    QTest.qWait(150)
    assert len(coach.review_controller.review.reviewed_steps) == done
    assert player.app.store.load(player.seated.slot).scorecard is None
    page.progress.button.click()
    page = analysed(player)
    summary = page.summary.shown
    assert not page.progress.isVisible()
    press(page, Key.Key_Escape)
    assert page_of(player) is None and coach.review_controller is None
    player.commands.review.trigger()
    assert page_of(player).summary.shown == summary and not coach.review_controller.worker.running


def test_the_interface_plays_through_only_the_round_that_it_shows(player, monkeypatch):
    walked, steps_in_round = [], moments.steps_in_round
    monkeypatch.setattr(workers.ReviewWorker, "start", lambda self: self.advanced.emit())
    monkeypatch.setattr(
        moments, "steps_in_round", lambda m, n: walked.append(n) or steps_in_round(m, n)
    )
    match = random_match(DRAW, 1, 400)
    coach_of(player).review(SeatedMatch(match, against(Level.EASY)))
    coach_of(player).review_controller.jump(1)
    charted = {point.place.round_number for point in page_of(player).chart.points}
    assert walked == [1, len(match.rounds)] and 1 not in charted


@pytest.mark.parametrize("command", ["review", "explain"])
def test_a_closed_page_leaves_no_widget_behind(player, command):
    def widgets():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(QApplication.allWidgets())

    player.sit_at(random_match(DRAW, 1, 10))
    coach_of(player)
    before = widgets()
    getattr(player.commands, command).trigger()
    player.press(Key.Key_Escape)
    assert widgets() <= before


def test_a_failed_analysis_says_so(player, monkeypatch):
    monkeypatch.setattr(review_cache, "review_steps", lambda *_, **__: 1 / 0)
    player.sit_at(random_match(DRAW, 1, 10))
    player.commands.review.trigger()
    wait_until(lambda: player.notice)
    assert "ZeroDivisionError" in player.notice


@pytest.mark.parametrize("on_the_table", [True, False])
def test_reviewing_a_copy_marks_the_unfinished_match(player, tmp_path, on_the_table):
    player.sit_at(next(m for m in random_positions(DRAW, 2) if m.has_decided(0)))
    original = player.seated
    write_record(tmp_path / "copy.json", replace(original, id="other"))
    if not on_the_table:
        player.commands.new.trigger()
    coach_of(player).review_file(str(tmp_path / "copy.json"))
    wait_until(lambda: coach_of(player).review_controller)
    assert player.app.store.load(original.slot).helped
    assert player.seated.helped == on_the_table


def test_a_bad_file_or_a_missing_match_gets_a_message(player, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    coach_of(player).review_file(str(tmp_path / "bad.json"))
    wait_until(lambda: "bad.json" in player.notice.replace("\u200b", ""))
    player.app.history.review_wanted.emit("0" * 32)
    wait_until(lambda: "could not be opened" in player.notice)
    assert page_of(player) is None


def test_a_match_between_people_is_reviewed_from_each_seat(player):
    match = random_match(DRAW, 1, 10)
    coach_of(player).review(SeatedMatch(match, PEOPLE))
    for seat, other in ((0, 1), (1, 0)):
        page_of(player).summary.seats.setCurrentIndex(seat)
        page_of(player).summary.seats.activated.emit(seat)
        page = analysed(player)
        headline = page.summary.shown.headline
        assert PEOPLE[other].name in headline and ("beat" in headline) == (match.winner == seat)
        assert f"{match.scores[seat]}–{match.scores[other]}" in headline
        press(page, Key.Key_Home)
        assert set(page.table.snapshot.hand) == set(match.rounds[0].deal.hands[seat])
        assert not any(page.table.snapshot.seats[1].tiles)


def test_a_round_that_people_are_still_playing_is_left_out(player):
    coach, positions = coach_of(player), list(random_positions(DRAW, 1))
    coach.review(SeatedMatch(positions[3], PEOPLE))
    assert coach.review_controller is None and "after a round" in player.notice
    coach.review(SeatedMatch(next(m for m in positions if len(m.rounds) == 2), PEOPLE))
    assert len(coach.review_controller.seated.match.rounds) == 1


def test_between_people_the_review_is_offered_once_a_round_is_over_and_is_no_help(player):
    positions = list(random_positions(DRAW, 1))
    player.flow.open(SeatedMatch(positions[3], PEOPLE))
    player.commands.review.trigger()
    assert "after a round" in player.notice and not player.window.shows_page
    player.flow.open(replace(player.seated, match=next(m for m in positions if m.round.outcome)))
    assert player.commands.review.isEnabled()
    player.commands.review.trigger()
    assert analysed(player).moves.rows.count() and not player.seated.helped


def test_a_match_with_a_friend_elsewhere_gets_no_help_until_it_is_over(player):
    players = Person("Ana", elsewhere=True), Computer(Level.EASY), Person("Bo")
    positions = list(random_positions(DRAW.with_house({"players": 3}), 1, 40))
    first_round_over = next(match for match in positions if match.round.outcome)
    seated, coach = SeatedMatch(first_round_over, players, owner=2), coach_of(player)
    player.flow.open(seated)
    assert not seated.is_finished and not player.flow.abilities.review
    coach.explain()
    coach.review(seated)
    assert (
        coach.thinking_controller is None
        and coach.review_controller is None
        and "once it is over" in player.notice
    )
    coach.review(replace(seated, match=positions[-1]))
    assert coach.review_controller.review.subject == 2 and analysed(player).summary.seats.isHidden()


def test_an_unplayed_record_has_nothing_to_grade(player):
    coach_of(player).review(SeatedMatch(Match.start(DRAW, 100, Dealer("new")), against(Level.EASY)))
    page = analysed(player)
    assert page.moves.rows.count() == 1 and not page.grab().isNull()
    assert page.main_button.text() == "Close"
    player.press(Key.Key_Return)
    assert page_of(player) is None


def test_a_review_asked_for_in_mid_match_says_when_it_can_be_had(player):
    player.commands.review.trigger()
    assert "once it is over" in player.notice and not player.window.shows_page


def test_back_returns_to_a_review_from_the_toolbars_pages(player):
    reviewing(player, random_match(DRAW, 1, 20))
    review = page_of(player)
    player.commands.choose.trigger()
    player.commands.statistics.trigger()
    player.commands.back.trigger()
    assert player.window.pages.trail == [review]
