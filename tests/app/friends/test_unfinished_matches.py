"""Finding each other at a match that was left waiting."""

from datetime import datetime, timedelta

import pytest

from dominoes.controller.remote.resume_rows import told_apart
from dominoes.model.rules import DRAW
from tests.app.friends.computers import LONG, SHORT, agree, friends_page, notices, shown


@pytest.mark.parametrize("waiter", [0, 1])
def test_the_page_offers_an_unfinished_match_and_tells_who_has_left_it(both, waiter):
    players = both.seat(LONG)
    one, other = players[waiter], players[1 - waiter]
    other.commands.new.trigger()
    both.until(lambda: not other.app.friends.meetings.links.open)
    page = friends_page(other)
    both.until(lambda: page.form.friends[0].state == "Waiting for you at Block to 500")
    both.until(lambda: one.table.snapshot.seats[1].away == "Online")
    page.friend_cards[0].resume_buttons[0].click()
    both.until(lambda: not other.window.shows_page and shown(other).has_friends and agree(*players))

    other.commands.new.trigger()
    one.commands.discard.trigger()
    one.confirm()
    page, _ = friends_page(other), friends_page(one)
    both.until(lambda: "has left a match that you had not finished" in other.notice)
    both.until(lambda: page.form.friends[0].is_free and not page.form.friends[0].unfinished)
    both.quit(["ana", "bo"][waiter])
    other.app.switcher.resume(other.app.switcher.resumable()[0][0])
    both.until(lambda: other.table.snapshot.seats[1].away == "Has left")


@pytest.mark.parametrize(("minutes", "mark"), [(1440, "/"), (5, ":"), (0, "(2)")])
def test_waiting_matches_of_one_game_have_labels_of_their_own(minutes, mark):
    noon = datetime(2026, 5, 4, 12).astimezone()
    later = noon + timedelta(minutes=minutes)
    new, other, old = told_apart([("Draw", later), ("Fives", noon), ("Draw", noon)])
    assert new != old and mark in new and other == "Fives"


def test_two_at_different_matches_are_told_so_and_end_at_one_table(both):
    ana, bo = both.seat(LONG)
    both.until(lambda: bo.app.friends.meetings.links.open)
    first, keys = ana.seated.slot, tuple(bo.app.friends.meetings.links.open)
    bo.app.friends.invite(LONG._replace(rules=DRAW), keys)
    both.until(lambda: "proposes Draw" in ana.notice)
    ana.take_remedy()
    both.until(lambda: bo.seated and ana.seated is None and agree(bo, ana))
    ana.app.switcher.resume(first)
    both.until(lambda: ana.notice == "<b>Bo</b> is waiting at your other match, Draw to 500.")
    both.until(lambda: bo.notice == "Ana is waiting at your other match, Block to 500.")
    assert ana.table.snapshot.seats[1].away == "Elsewhere"
    card = friends_page(ana).friend_cards[0]
    both.until(lambda: card.state.text() == "Waiting for you at Draw to 500")
    assert card.resume_buttons[0].text() == "Resume Draw to 500"

    card.resume_buttons[0].click()
    bo.take_remedy()
    both.until(
        lambda: all(each.app.friends.sessions.current.status.has_listeners for each in (ana, bo))
    )
    for player in (ana, bo):
        card = friends_page(player).friend_cards[0]
        both.until(lambda card=card: card.state.text() == "At your table")
        assert card.resume_buttons[0].text().startswith("Switch to ")
        assert all("your turn" in text for text in notices(player))
    # Or a switch within milliseconds of meeting is taken for the two crossing again.
    both.until(lambda: not bo.app.friends.meetings.links.news_from(keys[0]).is_seeking)
    card.resume_buttons[0].click()
    both.until(lambda: "is waiting at your other match" in ana.notice)


@pytest.mark.parametrize("stayer", [0, 1])
def test_someone_on_an_end_card_is_told_that_a_friend_waits_at_another_match(both, stayer):
    players = ana, bo = both.seat(LONG)
    both.until(lambda: ana.app.friends.meetings.links.open)
    first = ana.seated.id
    ana.app.friends.invite(SHORT, tuple(ana.app.friends.meetings.links.open))
    both.until(lambda: "proposes Block" in bo.notice)
    bo.take_remedy()
    both.until(lambda: all(first != each.app.friends.meetings.playing != "" for each in players))
    both.play(lambda: all(shown(each).is_finished for each in players), *players)
    stays, goes = players[stayer], players[1 - stayer]
    friends_page(goes).friend_cards[0].resume_buttons[0].click()
    both.until(lambda: stays.notice.endswith("is waiting at your other match, Block to 500."))
    both.until(lambda: goes.notice.endswith("can see that you are waiting here."))
    stays.take_remedy()
    both.until(lambda: ana.seated and not ana.seated.is_finished and agree(ana, bo))
