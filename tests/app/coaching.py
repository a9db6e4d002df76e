"""For tests of the coach at the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Person
from dominoes.view.coach.pages import ReviewPage, ThinkingPage
from tests.player import wait_until

Key = Qt.Key
PEOPLE = (Person("Ana <b>{x}"), Person("Bo & Co"))


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(ReviewCache, "samples", 40)


def coach_of(player):
    return player.app.coach.commands


def page_of(player):
    return player.window.pages.page


def analysed(player):
    coach = coach_of(player)
    wait_until(lambda: coach.review_controller and not coach.review_controller.worker.running)
    assert coach.review_controller.review.complete and isinstance(page_of(player), ReviewPage)
    return page_of(player)


def thought(player):
    controller = coach_of(player).thinking_controller
    wait_until(lambda: not controller.worker.running and not controller.lookups.busy)
    assert controller.review.complete and isinstance(page_of(player), ThinkingPage)
    return page_of(player)


def reviewing(player, match):
    player.sit_at(match)
    player.commands.review.trigger()
    return analysed(player)


def press(page, key, modifiers=Qt.KeyboardModifier.NoModifier):
    page.window().double_presses.last = None  # As if a second had passed.
    QTest.keyClick(page.window().windowHandle(), key, modifiers)


def first_round(rules, level, seed="thinking"):
    match = Match.start(rules, 1000, Dealer(seed))
    while (mover := match.round.to_move) is not None:
        match = match.play(choose_move(level if mover else Level.EASY, match.round.view(mover)))
    return match


def words(page):
    rows = (row.text for row in page.moves.shown.rows)
    labels = (label.text() for label in page.findChildren(QLabel) if not label.isHidden())
    return " ".join([*rows, *labels, page.table.snapshot.news, page.table.snapshot.prompt])


def button_for(page, move):
    moves = [option.move for option in page.detail.shown.options]
    return page.detail.options.shown[moves.index(move)]


def faults_of(player):
    reviewed_steps = coach_of(player).review_controller.review.reviewed_steps
    return [each for each in reviewed_steps if each.decision and each.decision.grade.is_fault]
