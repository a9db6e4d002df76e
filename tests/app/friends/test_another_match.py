"""Two who both want to play end at one table, by whichever routes they asked."""

import pytest

from dominoes.controller.history.statistics import StatisticsBuilder
from dominoes.model.history.summary import summary_of
from dominoes.model.levels import Level
from dominoes.model.play.players import Computer
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import DRAW, FIVES, PARTNERS
from dominoes.viewdata.history import MatchFilter
from dominoes.viewdata.snapshot import Offer
from tests.app.friends.computers import LONG, SHORT, agree, friends_page, notices, shown
from tests.app.friends.test_absences import finish_without_bo


def keys_of(player):
    return tuple(player.app.friends.sessions.current.friend_ids)


def has_lobby(player):
    return player.app.friends.meetings.lobby.session is not None


def proposes(player):
    return "proposes" in "".join(notices(player))


def test_play_again_accepts_the_invitation_that_play_again_made(both):
    ana = finish_without_bo(both, SHORT)
    first = ana.seated.id
    both.until(lambda: shown(ana).away)
    ana.table.offer_taken.emit(Offer.PLAY_AGAIN)
    bo = both.start("bo")
    both.until(lambda: bo.seated and proposes(bo))
    ana.window.pages.show_match()
    ana.table.offer_taken.emit(Offer.PLAY_AGAIN)
    bo.table.offer_taken.emit(Offer.PLAY_AGAIN)
    both.until(lambda: ana.seated.id != first and agree(ana, bo))
    both.until(lambda: not (has_lobby(ana) or has_lobby(bo) or proposes(bo)))


@pytest.mark.parametrize(("asker", "is_cut_off"), [(0, False), (1, True)])
def test_a_wish_to_play_again_yields_to_a_proposal(both, asker, is_cut_off):
    players = both.seat(SHORT)
    both.play(lambda: players[1].seated, *players)
    one, other = players[asker], players[1 - asker]
    one.table.offer_taken.emit(Offer.PLAY_AGAIN)
    other.app.friends.invite(LONG, keys_of(other))
    both.until(lambda: one.window.shows_page and one.window.pages.page.form.friends[0].proposal)
    one.window.pages.show_match()
    other.app.friends.invite(SHORT, keys_of(other))
    both.until(lambda: "Block to 10" in "".join(notices(one)))
    # So that a proposal of its own, were it to make one, would not be the one to give way.
    both.monkeypatch.setattr("dominoes.model.remote.host.new_id", lambda: "f" * 32)
    if is_cut_off:  # As a guest is for a moment, after it has taken back its wish.
        other.app.friends.sessions.current.host.close()
        both.until(lambda: not one.app.friends.sessions.current.status.has_listeners)
    one.table.offer_taken.emit(Offer.PLAY_AGAIN)
    assert not one.app.friends.meetings.lobby.proposals
    both.until(lambda: one.seated is None and agree(other, one))


def test_a_proposal_ends_with_decline_or_a_match_or_forget(both):
    ana, bo = both.seat(LONG)
    slot, keys = ana.seated.slot, keys_of(ana)
    ana.app.friends.invite(SHORT, keys)
    both.until(lambda: "proposes" in bo.notice)
    page, decline = ana.window.pages.page, bo.window.notices.rows[0].close_button
    assert page.form.lobby.status == "Waiting for an answer." and decline.text() == "Decline"
    decline.click()
    both.until(lambda: page.form.fault == "<b>Bo</b> has declined that game.")
    page.friend_cards[0].propose_button.click()
    ana.app.friends.meetings.changed.emit()
    assert "declined" not in "".join(notices(ana))
    ana.app.friends.meetings._fault_shown.timeout.emit()
    assert not page.form.fault

    ana.commands.new.trigger()
    both.until(lambda: ana.notice == "Your match with <b>Bo</b> waits on the Friends page.")
    ana.app.friends.invite(SHORT, keys)
    both.until(lambda: proposes(bo))
    ana.app.switcher.resume(slot)
    both.until(lambda: agree(ana, bo) and not (has_lobby(ana) or proposes(bo) or ana.notice))

    ana.app.friends.invite(SHORT, keys)
    both.until(lambda: proposes(bo))
    page = ana.window.pages.page
    bo.app.friends.meetings.forget(*keys)
    both.until(lambda: "no longer on your list" in "".join(notices(ana)) and not page.form.lobby)
    assert not page.form.fault


def test_every_waiting_match_is_offered_and_a_turn_is_told_on_other_pages(both):
    ana, bo = both.seat(LONG._replace(rules=FIVES))
    both.play(lambda: ana.seated.is_begun, ana, bo)
    assert ana.app.preferences.settings.guides == {FIVES.name: False}
    both.until(lambda: agree(ana, bo))
    mover = (ana, bo)[ana.round.to_move]
    friends_page(mover)
    both.until(lambda: mover.notice.startswith("It is your turn in the match with"))
    mover.take_remedy()
    assert not mover.window.shows_page

    bo.app.preferences.change("phrases_muted", True)
    ana.commands.say_menu.actions()[0].trigger()
    both.until(lambda: "muted" in bo.notice)
    ana.app.friends.invite(LONG._replace(rules=DRAW), keys_of(ana))
    both.until(lambda: proposes(bo))
    bo.take_remedy()
    both.until(lambda: ana.round.public.rules.name == DRAW.name and agree(ana, bo))
    assert "muted" not in "".join(notices(bo))
    for player in (ana, bo):
        player.commands.new.trigger()
        card = friends_page(player).friend_cards[0]
        both.until(lambda card=card: len(card.row.unfinished) == 2)
        games = [match.game for match in card.row.unfinished]
        assert sorted(games) == ["Draw to 500", "Fives to 500"]
        card.resume_buttons[games.index("Fives to 500")].click()
    both.until(lambda: ana.round.public.rules.name == FIVES.name and agree(ana, bo))


def test_nobody_is_said_to_wait_at_a_match_that_is_over(both):
    ana, bo = both.seat(SHORT)
    bo.commands.new.trigger()
    both.until(
        lambda: "Let the computer" in str([r.notice.remedy for r in ana.window.notices.rows])
    )
    ana.take_remedy()
    both.play(lambda: ana.seated.is_finished, ana)
    card = friends_page(bo).friend_cards[0]
    both.until(lambda: card.resume_buttons[0].text() == "See how Block to 10 ended")
    assert card.state.text() == "Here now"
    ana.app.friends.meetings.close()
    both.until(lambda: card.state.text() == "Not here")
    assert card.resume_buttons[0].text() == "See how Block to 10 ended"

    results = [summary_of(ana.seated, ana.app.clock.now())]
    figures = StatisticsBuilder().statistics(MatchFilter(), ana.app.clock.today(), results, bool)
    assert figures.total.played == 0 and "Finished by the computer" in str(figures.matches)


def test_no_computer_in_the_lobby_has_an_invited_friends_name(both):
    ana, _ = both.seat(LONG)
    meetings = ana.app.friends.meetings
    both.until(lambda: meetings.links.open)
    (friend,) = meetings._book.all()
    setup = MatchSetup(PARTNERS, 100, (*LONG.players, *[Computer(Level.EASY)] * 2))
    meetings.invite(setup, {1: friend.model_copy(update={"name": "Rosa"})})
    names = [seat.name for seat in meetings.lobby.form([], set()).seats]
    assert names == ["Ana", "Rosa", "Jack", "Leo"]
    assert meetings.lobby.form([], set()).status.startswith("This has not reached Rosa yet.")
