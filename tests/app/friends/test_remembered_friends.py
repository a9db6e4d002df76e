"""Remembering, proposing a game with no code, and forgetting."""

from itertools import count

from dominoes.controller.remote.friend_book import FriendBook
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import Keys
from dominoes.model.remote.friends import fellow_guest, public_key
from dominoes.model.remote.messages import Introduction
from dominoes.model.rules import RULE_SETS
from dominoes.viewdata.snapshot import Offer
from tests.app.friends.computers import (
    FRIEND,
    LONG,
    SHORT,
    agree,
    answer,
    friends_page,
    notices,
    propose,
    shown,
)


def test_friends_play_again_with_no_code_until_either_forgets(both):
    ana, bo = both.seat(SHORT)
    both.play(lambda: bo.seated, ana, bo)
    won = int(ana.seated.match.winner == 0)
    both.until(lambda: not list(both.folder.glob("*/friends/*.json")))
    ana, bo, anas, bos = both.meet_on_the_page()
    assert anas.form.friends[0].tally == f"Matches won: you {won}, <b>Bo</b> {1 - won}"
    assert bos.form.friends[0].tally == f"Matches won: you {1 - won}, Ana {won}"
    propose(bo)
    both.until(lambda: anas.form.friends[0].proposal.startswith("<b>Bo</b> proposes Draw"))
    anas.friend_cards[0].decline_button.click()
    both.until(lambda: bo.window.pages.page.form.fault == "Ana has declined that game.")
    assert (page := bo.window.pages.page).fault.parent() is page.friend_cards[0]

    first = ana.seated.id
    propose(ana)
    propose(bo)
    both.until(lambda: not (ana.window.shows_page or bo.window.shows_page))
    host, guest = (ana, bo) if ana.seated else (bo, ana)
    assert guest.seated is None and host.seated.id != first
    both.until(lambda: agree(host, guest))

    both.quit("ana" if guest is ana else "bo")
    host.commands.discard.trigger()
    host.confirm()
    assert not host.commands.say.isVisible()
    both.until(lambda: not host.app.friends.meetings.links.open)
    guest = both.start("ana" if guest is ana else "bo")
    page = friends_page(host)
    both.until(lambda: "left the match, so" in guest.notice)

    page.friend_cards[0].forget_button.click()
    host.confirm()
    both.until(lambda: not list(both.folder.glob("*/friends/people/*.json")))
    assert any("is no longer on your list" in text for text in notices(guest))


def test_a_code_after_forget_makes_friends_again_with_the_match_that_they_had_begun(both):
    for player in both.seat(LONG):
        player.commands.new.trigger()
    ana, bo, anas, _ = both.meet_on_the_page()
    ana.app.friends.meetings.forget(anas.form.friends[0].key)
    both.until(lambda: "no longer on your list" in "".join(notices(bo)))
    ana.app.friends.invite(SHORT)
    lobby = ana.app.friends.meetings.lobby
    both.until(lambda: lobby.session.host.guests[1].code)
    bo.app.friends.meetings.join(lobby.session.host.guests[1].code)
    both.until(lambda: lobby.session.host.all_are_here)
    lobby.session.deal()
    both.until(lambda: "no longer on your list" not in "".join(notices(bo)))
    pages = friends_page(ana), friends_page(bo)
    both.until(lambda: all(page.form.friends[0].unfinished for page in pages))
    for page in pages:
        assert page.friend_cards[0].resume_buttons[0].text() == "Switch to Block to 500"
        page.friend_cards[0].resume_buttons[0].click()
    both.until(lambda: shown(bo).match.public.target == 500 and agree(ana, bo))
    both.until(lambda: friends_page(bo).form.friends[0].state == "At your table")


def test_a_proposal_that_was_heard_before_ones_own_is_settled_too(both):
    both.seat(SHORT)[1].commands.new.trigger()
    ana, bo, anas, _ = both.meet_on_the_page()
    ids = map("{:032x}".format, count(10**6, -1))  # The later proposal gives way.
    both.monkeypatch.setattr("dominoes.model.remote.host.new_id", ids.__next__)
    keys = (anas.form.friends[0].key,)  # It is the same at both ends.
    bo.app.friends.invite(LONG, keys)
    both.until(lambda: anas.form.friends[0].proposal)
    ana.app.friends.invite(SHORT, keys)
    assert anas.form.fault == "<b>Bo</b> has proposed a game at the same time."
    assert anas.form.lobby is None and anas.form.friends[0].proposal
    bo.app.friends.meetings.cancel()
    both.until(lambda: not anas.form.fault)
    bo.app.friends.invite(LONG, keys)
    both.until(lambda: anas.form.friends[0].proposal)
    ana.app.friends.invite(LONG, keys)
    both.until(lambda: not ana.window.shows_page and ana.seated is None and agree(bo, ana))


def test_guests_remember_each_other_and_one_lets_the_other_open(both):
    both.monkeypatch.setattr("dominoes.controller.match.switcher.fresh_seed", lambda: "pair")
    rules = RULE_SETS["partners"].with_house({"lead": "pair"})
    ana, inviting = both.invite(MatchSetup(rules, 500, (Person(), FRIEND, Person("Di"), FRIEND)))
    guests = {1: both.start("bo"), 3: both.start("cy")}
    for (seat, guest), name in zip(guests.items(), ("Bo", "Cy"), strict=True):
        both.until(lambda seat=seat: inviting.form.lobby.seats[seat].code)
        answer(guest, name, inviting.form.lobby.seats[seat].message)
    both.until(inviting.go_button.isEnabled)
    inviting.go_button.click()
    while not (ana.round.public.may_yield and ana.round.to_move in guests):
        if (seat := ana.round.to_move) is None:
            ana.flow.next_round()
        else:
            ana.flow.enter_move(ana.round.legal_moves[0], seat)
    leader, partner = guests[ana.round.to_move], guests[4 - ana.round.to_move]

    def catch_up():
        for guest in guests.values():
            guest.table.offer_taken.emit(Offer.NEXT_ROUND)
        return all(agree(ana, guest) for guest in guests.values())

    both.until(catch_up)
    leader.app.presenter.play(Action.YIELD)
    both.until(lambda: shown(partner).match.legal_moves)
    assert ana.round.public.moves == (Action.YIELD,)

    both.quit("ana")
    pages = [friends_page(guest) for guest in guests.values()]
    both.until(lambda: all(page.form.friends[0].is_free for page in pages))
    assert [[row.name for row in page.form.friends] for page in pages] == [
        ["Cy", "Ana"],
        ["Bo", "Ana"],
    ]
    propose(guests[1])
    both.until(lambda: pages[1].form.friends[0].proposal)
    pages[1].friend_cards[0].accept_button.click()
    both.until(lambda: guests[1].seated and agree(*guests.values()))


def test_friends_who_use_a_code_again_are_not_remembered_twice(both):
    for _ in range(2):
        ana, bo = both.seat(SHORT)
        both.play(lambda bo=bo: bo.seated and bo.seated.is_finished, ana, bo)
    _, _, anas, bos = both.meet_on_the_page()
    assert len(anas.form.friends) == len(bos.form.friends) == 1


def test_a_friend_who_is_forgotten_just_as_they_go_is_told_next_time(both):
    ana, _ = both.seat(SHORT)
    meetings = ana.app.friends.meetings
    both.until(lambda: any(map(meetings.links.news_from, meetings.links.open)))
    both.quit("bo")
    meetings.forget(*meetings.links.open)
    meetings.cancel()  # Sends the news before the parting is heard of.
    bo = both.start("bo")
    both.until(lambda: "no longer on your list" in "".join(notices(bo)))
    both.until(lambda: not list(both.folder.glob("*/friends/people/*.json")))


def test_two_guests_who_meet_at_another_table_are_not_remembered_twice(player, tmp_path):
    books = [FriendBook(tmp_path / name, player.app.clock.now, player.app) for name in "ab"]
    for table in ("first", "second"):
        own = [Keys(f"{table} {name}") for name in "ab"]
        said = [
            Introduction(seat=1, key=key, tags=book.tags(Keys(key)))
            for book, key in zip(books, map(public_key, own), strict=True)
        ]
        for book, private, theirs in zip(books, own, reversed(said), strict=True):
            book.remember(fellow_guest(private, theirs), "Cy", f"ws://{table}.test/v1")
    (one,), (other,) = (book.all() for book in books)
    assert one.keys == other.keys and one.is_host != other.is_host
    assert one.relay == other.relay == "ws://second.test/v1"


def test_every_lobby_names_the_seats_alike_while_a_friend_called_jack_is_awaited(both):
    four = MatchSetup(RULE_SETS["partners"], 25, (Person(), FRIEND, FRIEND, Computer(Level.EASY)))
    ana, inviting = both.invite(four)
    both.until(lambda: inviting.form.lobby.seats[1].code)
    joining = answer(both.start("bo"), "Bo", inviting.form.lobby.seats[1].code)
    both.until(lambda: joining.form.lobby.seats and inviting.form.lobby.seats[1].name == "Bo")
    ana.app.friends.meetings.lobby.session.host.invite_to(2, Keys("jack"), "Jack")
    ana.app.friends.meetings.lobby.changed.emit()
    for page in (inviting, joining):
        both.until(lambda page=page: page.form.lobby.seats[2].name == "Jack")
        assert [seat.name for seat in page.form.lobby.seats] == ["Ana", "Bo", "Jack", "Rosa"]
