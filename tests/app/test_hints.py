"""Hints at the real window."""

from dataclasses import replace
from datetime import date, datetime

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from dominoes.model.coach.hints import hint, offers_choice
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import OWN_TRAINS, parse_move
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.rules import DRAW, FIVES, TRAIN
from dominoes.viewdata.snapshot import Offer
from tests.support import case, random_positions


def position(rules, suits):
    positions = (match for seed in range(9) for match in random_positions(rules, seed))
    return next(m for m in positions if m.round.to_move == 0 and suits(m.round.view(0)))


def sit_at(player, match):
    player.flow.open(SeatedMatch(match, against(Level.MEDIUM, match.rules.seats)))


def hinted(player, qtbot):
    qtbot.waitUntil(lambda: player.table.snapshot.hint is not None, timeout=30_000)
    return player.table.snapshot


@pytest.mark.parametrize("rules", [DRAW, TRAIN], ids=lambda rules: rules.name)
def test_a_hint_names_its_move_lights_its_cause_and_marks_the_move(player, qtbot, rules):
    def is_likely(view):
        return view.public.lacking(1) or any(play.end in OWN_TRAINS[1:] for play in view.plays)

    def names_a_seat(view):
        return is_likely(view) and offers_choice(view) and "seat" in str(hint(view).phrase)

    match = position(rules, names_a_seat)
    expected = hint(match.round.view(0))
    sit_at(player, match)
    player.press(Qt.Key.Key_T)
    shown = hinted(player, qtbot)
    assert shown.hint == expected.move and shown.lit == expected.reason.tiles
    assert shown.news.startswith(f"Play {expected.move.tile}") and "seat" not in shown.news
    stored = player.app.store.load(player.seated.slot)
    assert stored.helped and stored.hinted == {(len(match.rounds), len(match.round.public.turns))}


def unexplained(player, qtbot):
    def has_no_habit(view):
        return offers_choice(view) and hint(view).reason.line[1:] and len(view.plays) == 2

    sit_at(player, position(DRAW, has_no_habit))
    player.press(Qt.Key.Key_T)
    return hinted(player, qtbot)


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape])
def test_where_no_habit_explains_a_hint_its_line_is_shown_on_request(player, qtbot, key):
    shown, real, play_out = unexplained(player, qtbot), player.seated, player.app.presenter.play_out
    assert "No habit" in shown.news
    assert shown.question.offers == ((Offer.SHOW_ME, "Show me"),)
    play_out.step()
    assert player.table.snapshot == shown  # Nothing was waiting to be played.
    player.table.activate(Offer.SHOW_ME)
    play_out.step()
    assert player.table.snapshot.moves_made == shown.moves_made + 2
    player.press(key)
    assert player.table.snapshot == shown and player.seated is real
    assert player.table.selection.current == shown.hint.tile
    player.check_scene()


def test_a_hint_in_a_guided_round_can_be_played(player, qtbot):
    player.wait_for_jack()
    player.table.activate(Offer.ACCEPT)
    told = []
    while player.wait_for_jack() or len(player.round.hands[0]) > 3:
        told.append(player.table.snapshot.news)
        player.press(Qt.Key.Key_Return)
    assert any(
        news.endswith("Jack was stuck on 5 and 6, drew 1 tile and played 6-2.") for news in told
    )
    player.press(Qt.Key.Key_T)
    player.app.presenter.play(hinted(player, qtbot).hint)
    player.wait_for_jack()
    assert player.table.snapshot.question.offers == ((Offer.LEAVE_GUIDE, "Leave the guide"),)


def test_a_line_ends_on_its_conclusion_and_stays_until_it_is_taken_back(player, qtbot):
    shown, play_out = unexplained(player, qtbot), player.app.presenter.play_out
    player.table.activate(Offer.SHOW_ME)
    while not play_out.is_at_end:
        play_out.step()
    question = player.table.snapshot.question
    assert question.text.startswith("If it goes this way, ")
    assert question.offers == ((Offer.SHOW_ME, "Take them back"),)
    assert not play_out.findChild(QTimer).isActive()
    player.table.activate(Offer.SHOW_ME)
    assert player.table.snapshot == shown


def test_enter_plays_the_hints_move_and_its_count_is_on_the_table(player, qtbot):
    match = Match.start(DRAW, 100, Dealer("237d-vy8z-sj75"))
    for move in ("6-6", "6-0 L", "4-0 L"):
        match = match.play(parse_move(move))
    sit_at(player, match)
    player.press(Qt.Key.Key_T)
    shown = hinted(player, qtbot)
    assert shown.counts_unseen and not shown.imagined
    player.app.presenter.play_out.step()
    player.press(Qt.Key.Key_Return)
    assert player.moves[3] == str(shown.hint) and not player.table.snapshot.counts_unseen


def test_the_view_menu_shows_the_unseen_tiles_of_each_end(player):
    match = position(DRAW, lambda view: len(view.public.turns) > 2 and not view.plays)
    sit_at(player, match)
    player.commands.count_unseen.trigger()
    player.table.table_scene.finish_animations()
    pills = player.table.board.unseen.pills.values()
    unseen, ends = match.round.view(0).unseen, match.round.public.table.open_ends.values()
    counts = [f"{sum(number in tile for tile in unseen)} unseen" for number in ends]
    assert [pill.details[0] for pill in pills if pill.isVisible()] == counts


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
    assert str(said).split(". ")[1:] == ["Whatever is played next, you can then go out first."]
