"""A friend or a server that goes, and the computer standing in."""

import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from dominoes.controller.match.switcher import dealt
from dominoes.controller.remote import guest_session
from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import RULE_SETS
from dominoes.viewdata.snapshot import Arrangement, Offer
from tests.app.friends.computers import (
    FRIEND,
    LONG,
    SHORT,
    agree,
    cannot_reach,
    friends_page,
    notices,
    shown,
)


def test_an_outage_does_not_hide_that_the_computer_stands_in(both, servers):
    ana, _ = both.seat(LONG)
    servers.transit.kill()
    both.until(lambda: ana.notice.startswith(cannot_reach(servers.transit)))
    ana.take_remedy()
    both.until(lambda: ana.notice.startswith("The computer plays for <b>Bo</b> until they come"))
    assert cannot_reach(servers.transit) in ana.notice
    page = friends_page(ana)
    both.until(lambda: page.form.friends[0].state.startswith("Out of reach"))
    assert cannot_reach(servers.transit) in ana.notice and not page.form.fault
    servers.transit.start()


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
    for look in (ana.app.opener.open, ana.app.coach.commands.review_file):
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
    both.until(lambda: "Ana left the match, so it cannot go on" in bo.notice)
    bo.app.presenter.play(move)
    table = bo.table.snapshot
    assert not (guest.ticket.move or table.choices or table.prompt or table.seats[0].turn)
    assert len(notices(bo)) == 1
    bo.app.friends.invite(SHORT)
    both.until(lambda: not notices(bo))
    bo.window.pages.page.cancel_button.click()
    both.until(lambda: "Ana left the match, so it cannot go on" in bo.notice)
    bo.take_remedy()
    assert not shown(bo).has_friends and not bo.app.switcher.resumable()
    assert bo.notice.endswith("” was discarded.") and "Ana" in bo.notice
    assert bo.window.notices.rows[0].notice.stays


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
    finished = ana.seated.match
    assert "The computer finished for <b>Bo</b>." in ana.table.snapshot.summary.detail
    ana.commands.new.trigger()
    ((_, words),) = ana.app.switcher.resumable()
    assert "a friend has not seen the end" in words
    bo = both.start("bo")
    bo.commands.new.trigger()
    anas, bos = friends_page(ana), friends_page(bo)
    both.until(lambda: bos.form.friends[0].unfinished[0].has_ended)
    assert bos.friend_cards[0].resume_buttons[0].text() == "See how Block to 10 ended"
    assert not anas.form.friends[0].unfinished
    bos.friend_cards[0].resume_buttons[0].click()
    both.until(lambda: not list(both.folder.glob("*/friends/*.json")))
    assert bo.seated.match == finished and not shown(ana).has_friends
    assert "finished for you. It is left out of your tally." in bo.table.snapshot.summary.detail
    for page in (anas, friends_page(bo)):
        assert page.form.friends[0].tally.startswith("No wins yet.")


def finish_without_bo(both, setup):
    both.monkeypatch.setattr("dominoes.controller.match.switcher.fresh_seed", lambda: "long")
    ana, _ = both.seat(setup)
    both.quit("bo")
    match = ana.seated.match
    while match.winner is None:
        moves = match.round.legal_moves
        match = match.play(moves[0]) if moves else match.next_round()
    ana.flow.open(replace(ana.seated, match=match, finished=ana.app.clock.now()))
    return ana


def test_a_match_known_to_be_over_takes_no_move_while_its_result_is_awaited(both):
    both.monkeypatch.setattr("dominoes.controller.match.switcher.fresh_seed", lambda: "long")
    ana, bo = both.seat(SHORT)
    both.play(lambda: bo.table.snapshot.choices, ana)
    move = bo.app.friends.sessions.current.guest.view.seat_view.legal_moves[0]
    both.quit("bo")
    both.until(lambda: "to come back" in ana.notice)
    ana.take_remedy()
    both.play(lambda: ana.seated.is_finished, ana)
    ana.commands.new.trigger()
    bo = both.start("bo")
    bo.commands.new.trigger()
    _, page = friends_page(ana), friends_page(bo)
    both.until(lambda: page.form.friends[0].unfinished[0].has_ended)
    both.quit("ana")
    ((key, words),) = bo.app.switcher.resumable()
    assert "your turn" not in words.lower()
    bo.app.switcher.resume(key)
    over = "This match is over. The result comes once Ana has their Friends page open."
    both.until(lambda: bo.notice == over)
    session = bo.app.friends.sessions.current
    session.play(move)
    assert not session.guest.ticket.move
    assert not bo.table.snapshot.choices and not bo.table.snapshot.prompt
    assert bo.table.snapshot.to_move is None
    friends_page(both.start("ana"))
    both.until(lambda: shown(bo).is_finished)
    assert not any("not sent" in text or text == over for text in notices(bo))


@pytest.mark.parametrize("discarder", [0, 1])
def test_nobody_waits_for_an_ending_that_the_other_has_discarded(both, discarder):
    ana = finish_without_bo(both, SHORT)
    ana.commands.new.trigger()
    players = ana, bo = ana, both.start("bo")
    bo.commands.new.trigger()
    ((key, _),) = players[discarder].app.switcher.resumable()
    players[discarder].app.switcher.discard(key)
    pages = [friends_page(player) for player in players]
    both.until(lambda: all(page.form.friends[0].is_free for page in pages))
    both.until(lambda: not any(page.form.friends[0].unfinished for page in pages))
    assert not ana.app.switcher.resumable() and "not finished" not in "".join(notices(ana))


def test_many_missed_rounds_are_saved_and_shown_together(both):
    ana = finish_without_bo(both, LONG)
    both.monkeypatch.setattr(guest_session, "_CATCH_UP_MS", 60_000)
    bo, updates = both.start("bo"), []
    bo.app.friends.sessions.current.updated.connect(lambda: updates.append(None))
    both.until(lambda: bo.seated)
    assert bo.seated.match == ana.seated.match
    assert len(updates) < 10 < len(ana.seated.match.rounds)


@pytest.mark.parametrize("game", ["block", "train"])
def test_the_computers_move_is_never_told_as_the_absent_players_own(player, game):
    rules = RULE_SETS[game].with_house({"players": 2})
    players = Person(), Person("Bo", elsewhere=True)
    seated = dealt(MatchSetup(rules, 10, players), player.app.clock.now(), "told")
    told = set()
    for _ in range(8):
        state = seated.match.round
        seated = replace(seated, match=seated.match.play(state.legal_moves[0], stood_in=True))
        news = Snapshots(player.app).of(SeatedView.of(seated)).news
        told.add((state.to_move, re.search(r"The computer .*? for (you|Bo)\.", news)[1]))
    assert told == {(0, "you"), (1, "Bo")}


def test_a_match_without_its_ticket_says_why_it_cannot_go_on(player):
    player.flow.open(replace(player.seated, players=SHORT.players, slot="copied"))
    assert "cannot go on: the key" in player.notice


def test_a_guest_whose_move_came_too_late_is_told_how_many_the_computer_made(both):
    _, bo = both.seat(LONG)
    session = bo.app.friends.sessions.current
    session.guest.was_overtaken, session.guest.moves_missed = True, 3
    session.changed()
    assert bo.notice == "Your move was not sent in time, and the computer made 3 moves for you."
