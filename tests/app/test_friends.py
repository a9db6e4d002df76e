"""Two windows that meet through a mailbox server on loopback."""

import subprocess
import sys
from dataclasses import replace
from itertools import accumulate, count, pairwise
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from dominoes.controller.history.share import share_text
from dominoes.controller.remote import status
from dominoes.controller.remote.friend_book import FriendBook
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote import rendezvous
from dominoes.model.remote.address import parse_code
from dominoes.model.remote.events import Keys
from dominoes.model.remote.friends import fellow_guest, public_key
from dominoes.model.remote.host import Host
from dominoes.model.remote.messages import Introduction, Presence, SeatStatus
from dominoes.model.rules import BLOCK, DRAW, RULE_SETS
from dominoes.viewdata.snapshot import Arrangement, Offer
from tests.player import Player
from tests.servers import free_port

FRIEND = Person(elsewhere=True)
SHORT, LONG = MatchSetup(BLOCK, 10, (Person(), FRIEND)), MatchSetup(BLOCK, 500, (Person(), FRIEND))


class Computers:
    """Ana's and Bo's, each with its own data folder."""

    def __init__(self, qtbot, monkeypatch, folder):
        self.qtbot, self.monkeypatch, self.folder, self.running = qtbot, monkeypatch, folder, {}

    def start(self, name):
        self.quit(name)
        self.monkeypatch.setenv("DOMINOES_DATA_DIR", str(self.folder / name))
        self.running[name] = Player(size=(640, 360))
        return self.running[name]

    def quit(self, name):
        if name in self.running:
            self.running.pop(name).leave()

    def until(self, is_so):
        self.qtbot.waitUntil(lambda: bool(is_so()), timeout=30_000)

    def invite(self, setup):
        ana = self.start("ana")
        ana.app.chooser.match_chosen.emit(setup)
        if (page := ana.window.pages.page).form.unnamed_game:
            page.name.setText("Ana")
            page.go_button.click()
        return ana, page

    def join(self, code):
        bo = self.start("bo")
        return bo, answer(bo, "<b>Bo</b>", code)

    def message_in(self, page):
        self.until(lambda: any(seat.code for seat in page.form.lobby.seats))
        next(card for card in page.seat_cards if card.code.text()).copy_button.click()
        return QApplication.clipboard().text()

    def seat(self, setup):
        ana, inviting = self.invite(setup)
        bo, _ = self.join(self.message_in(inviting))
        self.until(inviting.go_button.isEnabled)
        inviting.go_button.click()
        self.until(lambda: shown(bo).has_friends and not shown(bo).is_finished)
        return ana, bo

    def meet_on_the_page(self):
        """Both start afresh, and see each other on the Friends page."""
        players = self.start("ana"), self.start("bo")
        pages = [friends_page(player) for player in players]
        self.until(lambda: all(page.form.friends[0].is_free for page in pages))
        return *players, *pages

    def play(self, is_done, *players):
        def step():
            for player in players:
                snapshot = player.table.snapshot
                if is_done():
                    break
                if snapshot.choices and not shown(player).match.public.awaits_forced_opening:
                    player.table.move_chosen.emit(snapshot.choices[0])
                    player.scene.gaps.flush()
                elif snapshot.summary and not shown(player).is_finished:
                    player.table.offer_taken.emit(Offer.NEXT_ROUND)
            return is_done()

        self.until(step)


def friends_page(player):
    player.commands.friends.trigger()
    return player.window.pages.page


def answer(player, name, code):
    page = friends_page(player)
    page.name.setText(name)
    page.code.setText(code)
    page.join_button.click()
    return page


def propose(player):
    friends_page(player).friend_cards[0].propose_button.click()
    player.window.pages.page.play_wanted.emit()


def shown(player):
    return player.app.presenter.source.view


def notices(player):
    return [row.text for row in player.window.notices.rows]


def agree(ana, bo):
    return shown(bo).match.public == ana.round.public and not shown(ana).away


@pytest.fixture
def both(qtbot, monkeypatch, tmp_path, servers):
    monkeypatch.setattr(status, "_GRACE_MS", 50)
    computers = Computers(qtbot, monkeypatch, tmp_path)
    yield computers
    for name in list(computers.running):
        computers.quit(name)


def test_a_whole_match_reaches_both_histories_and_another_follows(both, tmp_path, caplog):
    alerts = []
    both.monkeypatch.setattr(QApplication, "alert", alerts.append)
    ana, bo = both.seat(SHORT)
    secret = bo.app.friends.sessions.current.guest.ticket.keys.secret
    assert [seat.name for seat in ana.table.snapshot.seats] == ["You", "<b>Bo</b>"]
    assert bo.seated is None and bo.commands.discard.isEnabled()
    assert set(bo.table.snapshot.hand) <= set(ana.round.deal.hands[1])
    for player in (ana, bo):
        commands = player.commands
        helps = commands.hint, commands.undo, commands.copy_seed, commands.explain
        assert not any(command.isEnabled() for command in helps)
    both.play(lambda: bo.seated, ana, bo)
    assert bo.seated.match == ana.seated.match and set(alerts) == {ana.window, bo.window}
    assert [player.app.store.results()[0].owner for player in (ana, bo)] == [0, 1]
    assert bo.commands.review.isEnabled()
    both.until(lambda: not list(tmp_path.glob("*/friends/*.json")))
    stored = [path.read_text("utf-8") for path in tmp_path.rglob("*.json")]
    assert "propose another game" in ana.notice
    assert secret not in "".join([*stored, caplog.text, share_text(bo.seated)])

    first = ana.seated.id
    bo.app.friends.sessions.current.guest.moves_missed = 14
    ana.commands.say_menu.actions()[3].trigger()
    both.until(lambda: "five minutes" in "".join(notices(bo)))
    bo.table.offer_taken.emit(Offer.PLAY_AGAIN)
    assert "Waiting for Ana to choose Play again." in notices(bo)
    both.until(lambda: ana.notice == "<b>Bo</b> would like to play again.")
    ana.window.notices.withdraw("remark")
    ana.take_remedy()
    both.until(lambda: not shown(bo).is_finished and agree(ana, bo))
    assert ana.seated.id != first and not ana.notice and not bo.notice

    say, *_, mute = bo.commands.say_menu.actions()
    say.trigger()
    both.until(lambda: ana.notice == "<b>Bo</b> says: Hello!")
    for _ in range(3):
        bo.commands.say_menu.actions()[3].trigger()
    assert bo.notice.startswith("Wait a few seconds")
    both.until(lambda: ana.notice == "<b>Bo</b> says: Back in five minutes")
    mute.trigger()
    ana.commands.say_menu.actions()[0].trigger()
    made = len(ana.moves)
    both.play(lambda: len(ana.moves) > made + 2 and agree(ana, bo), ana, bo)
    assert not any("Ana says" in text for text in notices(bo))
    both.play(lambda: not any("five minutes" in text for text in notices(ana)), ana, bo)
    assert ana.seated.id != first and not ana.seated.is_finished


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
    both.until(lambda: bo.window.pages.page.form.fault == "Ana cannot play just now.")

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
    both.until(lambda: "has left the match" in guest.notice)

    page.friend_cards[0].forget_button.click()
    host.confirm()
    both.until(lambda: not list(both.folder.glob("*/friends/people/*.json")))
    assert any("is no longer on your list" in text for text in notices(guest))


def test_the_news_of_being_forgotten_goes_once_a_code_has_made_friends_again(both):
    both.seat(SHORT)[1].commands.new.trigger()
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


def test_an_outage_does_not_hide_that_the_computer_stands_in(both, servers):
    ana, _ = both.seat(LONG)
    servers.transit.kill()
    both.until(lambda: ana.notice.startswith("The transit relay"))
    ana.take_remedy()
    both.until(lambda: ana.notice.startswith("The computer plays for <b>Bo</b> until they come"))
    assert "The transit relay" in ana.notice
    servers.transit.start()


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


@pytest.mark.parametrize("waiter", [0, 1])
def test_the_page_offers_an_unfinished_match_and_tells_who_has_left_it(both, waiter):
    players = both.seat(LONG)
    one, other = players[waiter], players[1 - waiter]
    other.commands.new.trigger()
    both.until(lambda: not other.app.friends.meetings.links.open)
    page = friends_page(other)
    both.until(lambda: page.form.friends[0].state == "Waiting for you at Block to 500")
    page.friend_cards[0].resume_button.click()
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
    assert card.resume_button.text() == "Resume Draw to 500"

    card.resume_button.click()
    bo.take_remedy()
    both.until(
        lambda: all(each.app.friends.sessions.current.status.has_listeners for each in (ana, bo))
    )
    for player in (ana, bo):
        card = friends_page(player).friend_cards[0]
        both.until(lambda card=card: card.state.text() == "At your table")
        assert card.resume_button.text().startswith("Switch to ") and not player.notice
    card.resume_button.click()
    both.until(lambda: "is waiting at your other match" in ana.notice)


@pytest.mark.parametrize("asker", [0, 1])
def test_a_wish_to_play_again_names_an_outage_and_ends_with_an_invitation_or_forget(
    both, servers, asker
):
    players = both.seat(SHORT)
    both.play(lambda: players[1].seated, *players)
    one, other = players[asker], players[1 - asker]
    (key,) = one.app.friends.sessions.current.friend_ids
    for give_up in (
        lambda: one.app.friends.invite(LONG),
        lambda: one.app.friends.meetings.forget(key),
    ):
        both.until(lambda: "propose another game" in one.notice)
        one.table.offer_taken.emit(Offer.PLAY_AGAIN)
        both.until(lambda: "would like to play again" in other.notice)
        give_up()
        both.until(
            lambda: "Waiting" not in one.notice and "would like" not in "".join(notices(other))
        )
        one.app.friends.meetings.cancel()
    both.until(lambda: "propose another game" in one.notice)
    one.table.offer_taken.emit(Offer.PLAY_AGAIN)
    servers.transit.kill()
    both.until(lambda: one.notice.startswith("The transit relay"))
    servers.transit.start()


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


def test_an_invitation_tells_its_state_and_the_computer_fills_a_seat(both, servers, request):
    three = MatchSetup(BLOCK.with_house({"players": 3}), 100, (Person(), FRIEND, FRIEND))
    ana, inviting = both.invite(three)
    bo, joining = both.join(both.message_in(inviting))
    both.until(lambda: joining.form.lobby.seats and any(s.code for s in inviting.form.lobby.seats))
    servers.mailbox.kill()
    request.addfinalizer(servers.mailbox.start)
    both.until(lambda: "mailbox server" in inviting.form.lobby.status)
    assert not any(seat.code for seat in inviting.form.lobby.seats)
    next(c for c in inviting.seat_cards if c.computer_button.isVisible()).computer_button.click()
    both.until(lambda: any("The computer" in seat.state for seat in joining.form.lobby.seats))
    ana.window.pages.show_match()
    both.until(lambda: ana.notice == "Everyone is here.")
    ana.take_remedy()
    ana.window.pages.page.cancel_button.click()
    both.until(lambda: joining.form.fault == "The host has closed the invitation.")
    assert not shown(bo).has_friends


def test_either_may_quit_and_the_match_goes_on_as_it_was(both):
    train = RULE_SETS["train"].with_house({"players": 3})
    ana, bo = both.seat(MatchSetup(train, 2, (FRIEND, Person(), Computer(Level.EASY))))
    both.play(lambda: len(ana.moves) > 4 and agree(ana, bo), ana, bo)
    both.until(lambda: not bo.app.friends.sessions.current.guest.ticket.move and agree(ana, bo))
    order = bo.table.snapshot.hand[::-1]
    bo.table.hand_arranged.emit(Arrangement(order, ()))
    both.quit("ana")
    bo = both.start("bo")
    assert bo.table.snapshot.hand == order and not bo.app.switcher.resumable()
    both.until(lambda: bo.notice.startswith("Waiting for Ana to come back"))
    ana = both.start("ana")
    made = len(ana.moves)
    both.play(lambda: len(ana.moves) > made + 5 and agree(ana, bo), ana, bo)
    assert not bo.notice


def test_a_guest_who_leaves_is_stood_in_for_and_takes_the_seat_back(both):
    ana, bo = both.seat(LONG)
    bo.commands.discard.trigger()
    assert shown(bo).has_friends
    bo.confirm()
    assert not shown(bo).has_friends and not bo.app.switcher.resumable()
    both.until(lambda: ana.notice == "<b>Bo</b> left the match.")
    assert ana.table.snapshot.seats[1].away == "Has left"
    ana.dismiss_notice()
    ana.table.hurried.emit()
    ana.take_remedy()
    both.play(lambda: len(ana.seated.match.rounds) > 1, ana)
    bo = both.start("bo")
    ((key, words),) = bo.app.switcher.resume_list.discarded()
    assert not shown(bo).has_friends and words.startswith(
        "Block to 500 · <b>Bo</b> against Ana · 0"
    )
    bo.app.switcher.resume(key)
    both.until(lambda: not shown(ana).away and bo.table.snapshot.summary)
    assert shown(bo).match.public.number == 1
    both.until(lambda: "for you while you were away" in "".join(notices(bo)[:1]))
    bo.table.offer_taken.emit(Offer.NEXT_ROUND)
    both.until(lambda: agree(ana, bo))
    bo.commands.new.trigger()
    ((waiting, words),) = bo.app.switcher.resumable()
    turn = "your turn" if ana.round.to_move != ana.seated.owner else "Ana’s turn"
    assert waiting == key and turn in words


def test_the_host_cannot_look_at_the_match_and_its_leaving_is_told(both):
    ana, bo = both.seat(LONG)
    seated = ana.seated
    file = str(ana.app.store.unfinished.path(seated.slot))
    for look in (ana.app.switcher.open_file, ana.app.coach.commands.review_file):
        look(file)
        assert "would show your friends’ tiles" in ana.notice and ana.seated.slot == seated.slot
        ana.dismiss_notice()
    ana.commands.save_as.trigger()
    assert "Finish the match first" in ana.notice and not ana.window.findChildren(QFileDialog)
    both.play(lambda: len(ana.moves) > 0 and agree(ana, bo) and ana.round.to_move == 1, ana)
    move, guest = ana.round.legal_moves[0], bo.app.friends.sessions.current.guest
    guest.moves_missed = 2
    ana.commands.discard.trigger()
    ana.confirm()
    both.until(lambda: "The host, Ana, has left the match" in bo.notice)
    bo.app.presenter.play(move)
    table = bo.table.snapshot
    assert not (guest.ticket.move or table.choices or table.prompt or table.seats[0].turn)
    assert len(notices(bo)) == 1
    bo.take_remedy()
    assert not shown(bo).has_friends and not bo.app.switcher.resumable()
    assert bo.notice == "The match was discarded." and bo.window.notices.rows[0].notice.stays


def test_a_move_is_shown_as_not_sent_until_the_host_has_it(both, servers):
    ana, bo = both.seat(LONG)
    both.play(lambda: len(ana.moves) > 0 and agree(ana, bo) and ana.round.to_move == 1, ana)
    servers.transit.kill()
    both.until(lambda: bo.table.snapshot.seats[1].away == "No server")
    hand, made = bo.table.snapshot.hand, len(ana.moves)
    bo.app.presenter.play(ana.round.legal_moves[0])
    unsent = bo.table.snapshot
    assert "is not sent yet" in bo.notice and unsent.seats[0].turn == "Not sent"
    assert unsent.hand == hand and not unsent.choices and not unsent.prompt
    servers.transit.start()
    both.until(lambda: len(ana.moves) > made and agree(ana, bo) and not bo.notice)


def test_a_guest_who_missed_the_end_gets_it_later(both):
    ana, inviting = both.invite(SHORT)
    both.join(both.message_in(inviting))
    both.until(lambda: inviting.form.lobby.may_deal)
    both.quit("bo")
    both.until(lambda: not inviting.form.lobby.may_deal)
    bo = both.start("bo")  # The invitation outlasts the guest's restart.
    both.until(lambda: inviting.form.lobby.may_deal)
    inviting.go_button.click()
    both.until(lambda: shown(bo).has_friends)
    both.quit("bo")
    both.until(lambda: "to come back" in ana.notice)
    ana.take_remedy()
    both.play(lambda: ana.seated.is_finished, ana)
    ana.commands.new.trigger()
    ((key, words),) = ana.app.switcher.resumable()
    assert "a friend has not seen the end" in words
    bo = both.start("bo")
    ana.app.switcher.resume(key)
    both.until(lambda: not list(both.folder.glob("*/friends/*.json")))
    assert bo.seated.is_finished and bo.seated.match == ana.seated.match


def test_a_guest_who_is_ready_first_is_told_who_deals_and_forced_moves_are_made(both):
    ana, bo = both.seat(LONG._replace(rules=DRAW))
    bo.app.preferences.change("make_forced_moves", True)

    def step():
        view = shown(bo).match
        if view.legal_moves and str(view.legal_moves[0]) not in ("draw", "pass"):
            bo.app.presenter.play(view.legal_moves[0])
        if ana.round.to_move == 0:
            ana.flow.play(ana.round.legal_moves[0])
        return view.outcome

    both.until(step)
    bo.table.offer_taken.emit(Offer.NEXT_ROUND)
    assert bo.notice == "Waiting for Ana to deal."
    ana.table.offer_taken.emit(Offer.NEXT_ROUND)
    both.until(lambda: shown(bo).match.public.number == 2)
    assert not bo.notice


def test_each_failure_gets_its_sentence_and_the_page_asks_again(both):
    both.monkeypatch.setattr(rendezvous, "HOST_TIMEOUT", 1.0)
    _, inviting = both.invite(SHORT)
    code = parse_code(both.message_in(inviting))
    bo, joining = both.join("banjo")
    assert joining.join_fault.text().startswith("A code is a number and two words")
    assert "127.0.0.1" in joining.form.privacy and "knows every tile" in joining.form.privacy
    answer(bo, "Bo", f"{code.partition('-')[0]} wrong words")
    both.until(lambda: joining.form.fault == "That code is wrong: check its two words.")
    assert joining.focusWidget() is joining.code and joining.code.hasSelectedText()
    answer(bo, "Bo", code)
    both.until(lambda: inviting.form.lobby.may_deal)
    both.until(lambda: [seat.name for seat in joining.form.lobby.seats] == ["Ana", "Bo"])
    joining.cancel_button.click()
    both.until(lambda: inviting.form.lobby.seats[1].state == "Has left")
    joining = answer(bo, "Bo", code)
    both.until(lambda: "mistyped or has been used" in joining.form.fault)

    told = Host._setup_news
    unknown = {"house": {"jokers": 2}}
    both.monkeypatch.setattr(Host, "_setup_news", lambda *at: told(*at).model_copy(update=unknown))
    inviting.seat_cards[1].code_button.click()
    answer(bo, "Bo", both.message_in(inviting))
    both.until(lambda: "cannot play these rules" in inviting.form.fault)
    assert "'jokers' is not a house rule" in joining.form.fault

    both.monkeypatch.setenv("DOMINOES_RELAY", f"ws://127.0.0.1:{(port := free_port())}/v1")
    answer(bo, "Bo", code)
    outage = f"The mailbox server 127.0.0.1:{port} cannot be reached: check your internet"
    both.until(lambda: joining.form.fault.startswith(outage))
    bo.app.friends.meetings._outage_shown.start(0)
    both.until(lambda: not joining.form.fault)
    assert not list(both.folder.glob("*/friends/*.json"))


def test_a_match_without_its_ticket_says_why_it_cannot_go_on(player):
    player.flow.open(replace(player.seated, players=SHORT.players, slot="copied"))
    assert "cannot go on: the key" in player.notice


def test_nobody_waits_to_play_again_with_one_who_has_left(player):
    seats = [SeatStatus(name="Ana"), SeatStatus(name="Bo", presence=Presence.AWAY, has_left=True)]
    over = status.RemoteStatus((Person(), Person("Bo")), seats, (0,), {}, None, True, True)
    status.StatusNotices(*[print] * 5, player.flow).follow(over)
    assert player.notice == "Bo left, so another match needs an invitation."


def test_nothing_is_loaded_until_it_is_wanted(data_dir):
    (data_dir / "friends").mkdir(parents=True)
    (data_dir / "friends" / "waiting.json").write_text('{"on_table": false}', encoding="utf-8")
    program = """
import sys
from dominoes.app.application import start_qt
from dominoes.app.assembly import Assembly
def loaded(*names): return [each for each in sys.modules if each.startswith(names)]
qt, app = start_qt(), Assembly()
assert not loaded("dominoes.model.remote", "dominoes.app.friends", "twisted", "wormhole")
app.switcher.resumable()
app.window.commands.friends.trigger()
assert loaded("dominoes.view.remote") and not loaded("twisted", "wormhole")
app.window.close()
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_guest_in_the_eighth_seat_lays_a_plan_with_one_button(both, monkeypatch):
    monkeypatch.setattr("dominoes.controller.match.switcher.fresh_seed", lambda: "eight")
    rules = RULE_SETS["train"].with_house({"players": 8, "chain": "first"})
    players = (Person(), *[Computer(Level.MEDIUM)] * 6, FRIEND)
    ana, bo = both.seat(MatchSetup(rules, 1, players))
    both.play(lambda: bo.table.snapshot.choices, ana)
    planned = plan_of(shown(bo).match.seat_view)
    numbers = accumulate(planned, lambda number, tile: tile.other_half(number), initial=12)
    order = tuple(dict.fromkeys((*planned, *bo.table.snapshot.hand)))
    bo.table.hand_arranged.emit(Arrangement(order, tuple(pairwise(numbers))))
    bo.table.offer_taken.emit(Offer.LAY_TRAIN)
    both.until(lambda: ana.round.public.turns_ended >= 8 and agree(ana, bo))
    laid = [turn.move for turn in ana.round.public.turns if turn.seat == 7]
    assert len(planned) > 2 and laid[:-1] == [Play(tile, End.TRAIN_7) for tile in planned]
    colours = [[side.colour for side in each.table.snapshot.sides] for each in (ana, bo)]
    assert colours == [[*range(8)], [7, *range(7)]]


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
