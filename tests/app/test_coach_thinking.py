"""The computer's thinking, and the same deals in other hands."""

import re
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt

from dominoes.controller.coach.both_seats import comparison
from dominoes.controller.coach.thinking_words import ThinkingWords
from dominoes.controller.words.names import Names
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.rules import DRAW, FIVES, LINE_GAMES, TRAIN
from tests.app.coaching import (
    Key,
    analysed,
    coach_of,
    few_samples,
    first_round,
    page_of,
    press,
    reviewing,
    thought,
)
from tests.player import wait_until
from tests.support import random_match

pytestmark = pytest.mark.usefixtures(few_samples.__name__)


@pytest.mark.parametrize("level", Level)
def test_the_computers_thinking_tells_how_its_level_chose_and_is_no_help(player, level):
    match = first_round(DRAW, Level.HARD if level is Level.EXPERT else level)
    player.sit_at(match, level)
    player.commands.explain.trigger()
    page = thought(player)
    detail = page.detail.shown
    assert detail.text.startswith(str(level.label)) and "would not" not in detail.text
    assert ("does not use them" in detail.footnote) == (level is not Level.EXPERT)
    ringed = {tile for tile, _, held in detail.strips[0].tiles if held}
    assert ringed == set(page.table.snapshot.hand)
    order = page.deal.shown.strips[0].tiles
    assert tuple(tile for tile, _, _ in order) == match.round.deal.boneyard
    assert sum(bool(by) for _, by, _ in order) == match.round.public.moves.count(Action.DRAW)
    assert "thinking" not in page.deal.shown.footnote and not player.seated.helped


def test_in_partners_all_three_computer_seats_explain_themselves(player):
    player.sit_at(first_round(LINE_GAMES["partners"], Level.HARD), Level.HARD)
    player.commands.explain.trigger()
    page, explained = thought(player), set()
    for _ in range(8):
        press(page, Key.Key_N)
        thought(player)
        detail, snapshot = page.detail.shown, page.table.snapshot
        explained.add(detail.headline.split()[0])
        assert detail.text.startswith("Hard backs") and len(detail.strips) == 3
        assert isinstance(detail.lit, Play) and snapshot.marked == (
            snapshot.to_move,
            detail.lit.tile,
        )
    assert explained == {"Jack", "Rosa", "Leo"}


def test_a_move_that_the_level_would_not_make_is_not_explained_as_its_own(player):
    player.sit_at(first_round(FIVES, Level.HARD), Level.MEDIUM)
    player.commands.explain.trigger()
    page = thought(player)
    for _ in range(60):
        if not page.detail.shown.headline.endswith("by choice"):
            press(page, Key.Key_N)
    assert "by choice" in thought(player).detail.shown.headline
    assert page.detail.shown.text.startswith("Medium would not")


def test_closing_the_computers_thinking_leaves_the_review_open(player):
    review = reviewing(player, random_match(DRAW, 3, 10))
    press(review, Key.Key_Home)
    while not review.detail.shown.can_show_thinking:
        press(review, Key.Key_Right)
    review.detail.thinking_button.click()
    press(thought(player), Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert page_of(player) is review and coach_of(player).thinking_controller is None
    review.detail.thinking_button.click()
    press(thought(player), Key.Key_Q, Qt.KeyboardModifier.ControlModifier)
    assert not player.window.isVisible() and coach_of(player).review_controller is None


def test_the_computers_thinking_opens_on_the_choice_that_the_review_shows(player):
    match = first_round(DRAW, Level.HARD)
    player.sit_at(match, Level.HARD)
    player.commands.explain.trigger()
    last = coach_of(player).thinking_controller.place
    press(thought(player), Key.Key_N)
    first = coach_of(player).thinking_controller.place
    coach_of(player).review(player.seated, at=first)
    page_of(player).detail.thinking_button.click()
    assert coach_of(player).thinking_controller.place == first < last


def test_after_a_daily_game_expert_plays_your_tiles(player):
    daily = daily_game(date(2026, 3, 1), player.app.clock.now())
    match = Match.start(DRAW, 10, daily.match.dealer)
    while match.winner is None:
        view = match.round.view(match.round.public.mover)
        move = view.legal_moves and choose_move(Level.MEDIUM if view.seat else Level.EASY, view)
        match = match.play(move) if move else match.next_round()
    player.flow.open(replace(daily, match=match))
    player.commands.review.trigger()
    summary = analysed(player).summary
    wait_until(summary.expert_button.isEnabled)
    summary.expert_button.click()
    page = thought(player)
    snapshot, detail = page.table.snapshot, page.detail.shown
    assert [seat.name.strip("\u2068\u2069") for seat in snapshot.seats] == ["Expert", "Jack"]
    assert "Expert" in detail.headline and len(detail.options) > 1 and snapshot.hint
    assert "You " not in " ".join(row.text for row in page.moves.shown.rows)
    assert detail.text.startswith("Here you chose")
    press(page, Key.Key_End)
    assert "{}–{}".format(*page.table.snapshot.scores) in summary.expert_button.accessibleName()


def test_the_other_seat_ends_by_comparing_the_two_results(player):
    player.sit_at(random_match(DRAW, 1, 10))
    first = player.seated.match.scores
    player.commands.other_seat.trigger()
    player.flow.open(replace(player.seated, match=random_match(DRAW, 2, 10), slot="second"))
    wait_until(lambda: "these deals" in player.notice)
    second = player.seated.match.scores
    totals = first[0] + second[0], first[1] + second[1]
    assert all("{}–{}".format(*pair) in player.notice for pair in (first, second, totals))


@pytest.mark.parametrize(
    ("first", "told"),
    [((500, 0), r"You won these deals.*ahead"), ((0, 500), r"You lost these deals.*behind")],
)
def test_the_comparison_names_each_result_rightly(qapp, first, told):
    matches = {m.winner: m for m in (random_match(DRAW, seed, 10) for seed in range(6))}
    for winner in (0, 1):
        text = str(comparison(SeatedMatch(matches[winner], against(Level.EASY)), first))
        assert re.match(told, text)
        assert ("both seats" in text) == (winner == first.index(500))


@pytest.mark.parametrize("rules", [DRAW, TRAIN], ids=lambda rules: rules.name)
def test_the_computer_explains_itself_to_an_owner_in_any_seat_among_three(player, rules):
    rules, hard = rules.with_house({"players": 3}), Computer(Level.HARD)
    match = random_match(rules, 1, rules.targets[0])
    player.flow.open(SeatedMatch(match, (hard, Person(), hard), owner=1))
    player.commands.explain.trigger()
    page = thought(player)
    detail = page.detail.shown
    assert detail.headline.startswith(("Jack", "Rosa")) and len(detail.options) > 1
    assert not player.notice and page.table.snapshot.viewer == 1
    assert not page.table.snapshot.arranges


@pytest.mark.parametrize(
    ("seed", "typed"), [("Ana 2.0", "Ana 2.0"), ('a"; echo "b', "…"), ("$HOME", "…"), ("-x", "…")]
)
def test_the_command_to_check_a_deal_holds_no_seed_that_a_shell_would_read(qapp, seed, typed):
    match = Match.start(DRAW, 10, Dealer(seed))
    while match.winner is None:
        moves = match.round.legal_moves
        match = match.play(moves[0]) if moves else match.next_round()
    words = ThinkingWords(Names(SeatedMatch(match, against(Level.EASY)), 0))
    footnote = words.deal(1).footnote
    assert f"The seed {seed} " in footnote and f'deal --seed "{typed}" --round 1' in footnote
