"""The guided rounds, as a player meets them."""

import pytest

from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN, recommended
from dominoes.viewdata.snapshot import Offer
from tests.app.coaching import page_of
from tests.app.learning import ENTER, opened, stored
from tests.support import random_match


def test_the_offer_goes_when_the_player_just_plays_and_does_not_return(start):
    player = start()
    assert "New to dominoes" in player.table.snapshot.question.text
    while not any(turn.seat == 0 for turn in player.round.public.turns[1:]):
        player.wait_for_jack()
        player.press(ENTER)
    assert player.seated.is_saved and player.table.snapshot.question is None
    assert start().table.snapshot.question is None


def test_enter_alone_plays_the_guided_round_which_leaves_no_trace(player, data_dir):
    player.wait_for_jack()
    real, before = player.seated, stored(data_dir)
    player.table.activate(Offer.ACCEPT)
    told = []
    while player.wait_for_jack() or not player.round.outcome:
        told.append(player.table.snapshot.question.text)
        player.press(ENTER)
    assert "The ends of the line show 5 and 6." in told[0] and "go out" in told[-1]
    assert player.round.outcome.winner == 0 and stored(data_dir) == before != {}
    player.press(ENTER)
    assert player.seated.is_saved and player.seated.setup.rules == real.setup.rules
    assert player.seated.level is player.app.preferences.settings.level is Level.EASY
    cards = opened(player, player.commands.learn).cards
    assert [name for name, card in cards.items() if card.is_done] == [DRAW.name]
    player.press(ENTER)
    assert page_of(player).shown.title == "Counting a number"


def test_a_games_guided_round_is_offered_at_its_first_match_alone(start):
    def offer(player, rules):
        player.sit_at(Match.start(rules, rules.usual_target, Dealer("1")))
        question = player.table.snapshot.question
        return question and question.text

    player = start()
    assert "New to Fives" in offer(player, recommended(FIVES))
    setup = player.seated.setup
    player.table.activate(Offer.ACCEPT)
    while player.wait_for_jack() or not player.round.outcome:
        player.press(ENTER)
    assert "Now you know Fives" in player.table.snapshot.summary.detail
    player.press(ENTER)
    assert player.seated.setup == setup and player.table.snapshot.question is None
    player = start()
    assert player.app.preferences.settings.guides == {FIVES.name: True}
    assert not any(offer(player, rules) for rules in (FIVES, DRAW))
    assert "New to Partners" in offer(player, PARTNERS)
    assert "Mexican Train" in offer(player, TRAIN)


@pytest.mark.parametrize("offer", [Offer.PLAY_GAME, Offer.LEAVE_GUIDE])
def test_a_guided_round_ends_on_its_game_or_the_match_that_waited(player, offer):
    player.sit_at(random_match(DRAW, 1, 100).rewound(1, 6))
    waiting = player.seated.slot
    opened(player, player.commands.learn).cards[PARTNERS.name].click()
    while player.wait_for_jack() or not player.round.outcome:
        player.press(ENTER)
    labels = dict(player.table.snapshot.summary.offers)
    assert labels == {Offer.PLAY_GAME: "Play Partners", Offer.LEAVE_GUIDE: "Back to my match"}
    player.table.activate(offer)
    assert player.seated.is_saved and page_of(player) is None
    assert player.seated.match.rules == (PARTNERS if offer is Offer.PLAY_GAME else DRAW)
    assert waiting in (player.seated.slot, *dict(player.app.switcher.resumable()))


def test_no_guided_round_takes_the_place_of_a_match_with_friends(player):
    players = Person("Ana"), Person("Ben", elsewhere=True)
    seated = SeatedMatch(Match.start(FIVES, 200, Dealer("1")), players, is_saved=False)
    player.flow.open(seated)
    player.dismiss_notice()  # That the match has no ticket.
    opened(player, player.commands.learn).cards[DRAW.name].click()
    assert player.seated.slot == seated.slot and "friends first" in player.notice
    assert player.app.preferences.settings.guides == {}


def test_leaving_a_guided_round_begun_on_an_empty_table_opens_the_last_match(player):
    slot = player.seated.slot
    player.app.switcher.clear()
    opened(player, player.commands.learn).cards[DRAW.name].click()
    player.table.activate(Offer.LEAVE_GUIDE)
    assert player.seated.slot == slot


def test_a_fourth_free_draw_in_guided_fives_asks_and_the_guide_can_still_be_left(player):
    slot = player.seated.slot
    opened(player, player.commands.learn).cards[FIVES.name].click()
    player.wait_for_jack()
    while not player.round.public.free_draw_limit_reached:
        player.app.presenter.play(Action.DRAW)
    player.app.presenter.play(Action.DRAW)
    assert "no free draws left" in player.table.snapshot.question.text
    player.table.activate(Offer.DECLINE)
    player.table.activate(Offer.LEAVE_GUIDE)
    assert player.seated.slot == slot


def test_quitting_in_the_guided_round_resumes_the_real_match(start):
    player = start()
    slot = player.seated.slot
    opened(player, player.commands.learn).cards[DRAW.name].click()
    assert not player.seated.is_saved and page_of(player) is None
    assert start().seated.slot == slot


@pytest.mark.parametrize("game", [DRAW, FIVES], ids=lambda game: game.name)
def test_hint_in_a_guided_round_gives_the_guides_move(player, game):
    opened(player, player.commands.learn).cards[game.name].click()
    while player.wait_for_jack() or not player.round.outcome:
        guided = player.table.snapshot
        player.commands.hint.trigger()
        hinted = player.table.snapshot
        assert hinted.hint is not None and hinted.news != guided.news
        assert guided.hint is None or (hinted.hint, hinted.question) == (
            guided.hint,
            guided.question,
        )
        player.app.presenter.play(hinted.hint)
