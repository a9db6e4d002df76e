"""No text of the chooser or of the history page is clipped, whatever it shows at whatever size."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractScrollArea

from dominoes.model.levels import Level
from dominoes.model.play.players import LONGEST_NAME, Person, against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.rules import DRAW, RULE_SETS
from dominoes.model.storage.settings import Settings
from dominoes.view.chooser.rows import Row
from dominoes.view.history.history_page import Tab
from dominoes.viewdata.chooser import Choice, Name, Pick
from tests.languages.proofreader import Proofreader
from tests.languages.test_windows import settle
from tests.player import wait_until
from tests.support import random_match
from tools.update_translations import translated_languages

CORNERS = QSize(640, 360), QSize(360, 560), QSize(1920, 1080)
LONG_NAME = "Wilhelmina Maximiliana Wolkenstein"[:LONGEST_NAME]


@pytest.fixture(params=["en", *translated_languages()])
def player(request, qapp, start):
    """The tours see the translations in the usual font, so here they get a large one."""
    usual = qapp.font()
    qapp.setFont(usual if request.param == "en" else QFont(usual.family(), 16))
    yield start(settings=Settings(language=request.param))
    qapp.setFont(usual)


def any_size(chance):
    """Most are small, where text is most likely to be clipped."""
    least = chance.choice(CORNERS[:2])
    return least + (CORNERS[2] - least) * chance.random() ** 2


def faults(proofreader, window, sizes):
    for size in sizes:
        proofreader.place = f"{size.width()} by {size.height()}"
        window.resize(size)
        settle()
        proofreader.measure(window, size)
    panes = window.pages.page.findChildren(QAbstractScrollArea)
    assert len([pane for pane in panes if pane.isVisible()]) == 1
    return proofreader.clipped


def test_the_chooser_fits(player, monkeypatch):
    proofreader, chance = Proofreader(monkeypatch), random.Random(1)
    player.commands.choose.trigger()
    page = player.window.pages.page
    page.seats.button.click()
    page.house.button.click()
    for card in page.cards.values():
        card.click()
        for _ in range(8):
            fields = [row.field for row in page.findChildren(Row) if not row.isHidden()]
            field = chance.choice([each for each in fields if isinstance(each, Choice | Name)])
            value = LONG_NAME if isinstance(field, Name) else chance.choice(field.options).value
            page.picked.emit(Pick(field.key, value))
            settle()
        assert not faults(proofreader, player.window, [*CORNERS[:2], any_size(chance)])
    assert not faults(proofreader, player.window, CORNERS[2:])


def test_the_history_page_fits(player, monkeypatch):
    proofreader, chance = Proofreader(monkeypatch), random.Random(2)
    store, now, history = player.app.store, player.app.clock.now(), player.app.history
    for game in RULE_SETS.values():
        players = game.house_choices.get("players")
        rules = game.changed("players", chance.choice(players).value) if players else game
        match = random_match(rules, "fit", rules.targets[0])
        seats = against(chance.choice(list(Level)), rules.seats)
        store.save(SeatedMatch(match, seats, finished=now, helped=True))
    match, before = random_match(DRAW, "fit", 10), now - timedelta(days=1)
    store.save(SeatedMatch(match, (Person(LONG_NAME), Person("")), finished=now))
    store.save(replace(daily_game(before.date(), now), match=match, finished=now, helped=True))
    history.show_calendar()
    history.page.calendar.grid.select(before.date())
    for tab in Tab:
        history.page.show_tab(tab)
        wait_until(lambda: not history.controller.busy)
        sizes = [*CORNERS, any_size(chance), any_size(chance)]
        assert not faults(proofreader, player.window, sizes)
