"""Hints at the real window."""

from dataclasses import replace
from datetime import date, datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dominoes.model.coach.hints import hint, offers_choice
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.rules import DRAW, FIVES, PARTNERS
from tests.support import case, random_positions


def position(rules, suits):
    positions = (match for seed in range(9) for match in random_positions(rules, seed))
    return next(m for m in positions if m.round.to_move == 0 and suits(m.round.view(0)))


def sit_at(player, match):
    player.flow.open(SeatedMatch(match, against(Level.MEDIUM, match.rules.seats)))


def hinted(player, qtbot):
    qtbot.waitUntil(lambda: player.table.snapshot.hint is not None, timeout=30_000)
    return player.table.snapshot


@pytest.mark.parametrize("rules", [DRAW, PARTNERS], ids=lambda rules: rules.name)
def test_a_hint_names_its_move_lights_its_cause_and_marks_the_move(player, qtbot, rules):
    def names_a_seat(view):
        return view.public.lacking(1) and offers_choice(view) and "seat" in str(hint(view).phrase)

    match = position(rules, names_a_seat)
    expected = hint(match.round.view(0))
    sit_at(player, match)
    player.press(Qt.Key.Key_T)
    shown = hinted(player, qtbot)
    assert shown.hint == expected.move and shown.lit == expected.reason.tiles
    assert shown.news.startswith(f"Play {expected.move.tile}") and "seat" not in shown.news
    stored = player.app.store.load(player.seated.slot)
    assert stored.helped and stored.hinted == {(len(match.rounds), len(match.round.public.turns))}


def test_a_hint_with_nothing_to_choose_marks_nothing(player, qtbot):
    sit_at(player, position(DRAW, lambda view: view.public.turns and not offers_choice(view)))
    player.commands.hint.trigger()
    hinted(player, qtbot)
    assert not player.seated.helped


def test_a_hint_that_comes_too_late_is_dropped(player):
    sit_at(player, position(DRAW, offers_choice))
    player.commands.hint.trigger()
    sit_at(player, position(FIVES, offers_choice))
    QTest.qWait(200)
    assert player.table.snapshot.hint is None and not player.seated.helped


def test_a_hint_in_todays_game_asks_until_it_is_once_accepted(player, qtbot):
    daily = daily_game(date(2026, 3, 1), datetime.now().astimezone())
    match = daily.match
    while match.round.to_move or not offers_choice(match.round.view(0)):
        match = match.play(match.round.legal_moves[0])
    player.flow.open(replace(daily, match=match))
    for accepted in (False, True):
        player.commands.hint.trigger()
        assert "today’s game" in player.table.snapshot.question.text and not player.seated.helped
        player.app.presenter.answer(accepted)
    assert hinted(player, qtbot).question is None and player.seated.helped
    player.commands.hint.trigger()
    assert player.table.snapshot.question is None


def test_a_certain_way_out_is_all_that_a_hint_says():
    said = hint(case("../faults/certain-to-go-out").round.view(0)).phrase
    assert str(said) == "Play 5-2 on the 2. Whatever is played next, you can then go out first."
