"""For tests of the coach at the real windows."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dominoes.model.coach.review_cache import ReviewCache
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Person

Key = Qt.Key
PEOPLE = (Person("Ana <b>{x}"), Person("Bo & Co"))


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(ReviewCache, "samples", 40)


def windows_of(player):
    return player.app.coaching.parts


def coach_of(player):
    return player.app.coaching.parts.coach


def wait_until(condition):
    for _ in range(30_000):
        if condition():
            return
        QApplication.processEvents()
        time.sleep(0.002)
    raise AssertionError("it never happened")


def analysed(player):
    coach = coach_of(player)
    wait_until(lambda: coach.reviewer and not coach.reviewer.worker.running)
    assert coach.reviewer.review.complete
    window = windows_of(player).review
    QTest.qWaitForWindowActive(window)
    return window


def thought(player):
    thinking = coach_of(player).thinking
    wait_until(lambda: not thinking.worker.running and not thinking.lookups.busy)
    assert thinking.review.complete
    window = windows_of(player).thinking
    QTest.qWaitForWindowActive(window)
    return window


def reviewing(player, match):
    player.sit_at(match)
    player.commands.review.trigger()
    return analysed(player)


def press(window, key, modifiers=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(window.windowHandle(), key, modifiers)


def first_round(rules, level, seed="thinking"):
    match = Match.start(rules, 1000, Dealer(seed))
    while (mover := match.round.to_move) is not None:
        match = match.play(choose_move(level if mover else Level.EASY, match.round.view(mover)))
    return match


def words(window):
    rows = (row.text for row in window.moves.shown.rows)
    labels = (label.text() for label in window.findChildren(QLabel) if not label.isHidden())
    return " ".join([*rows, *labels, window.table.snapshot.news, window.table.snapshot.prompt])


def button_for(window, move):
    moves = [option.move for option in window.detail.detail.options]
    return window.detail.options.shown[moves.index(move)]


def faults_of(player):
    assessments = coach_of(player).reviewer.review.assessments
    return [each for each in assessments if each.decision and each.decision.grade.is_fault]
