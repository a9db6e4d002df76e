"""A match with everyone there, and the one after it."""

from itertools import accumulate, pairwise

import pytest
from PySide6.QtWidgets import QApplication

from dominoes.controller.history.share import share_text
from dominoes.controller.remote import status
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.levels import Level
from dominoes.model.play.moves import End, Play
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.messages import Presence, SeatStatus
from dominoes.model.rules import DRAW, RULE_SETS
from dominoes.viewdata.snapshot import Arrangement, Offer
from tests.app.friends.computers import FRIEND, LONG, SHORT, agree, cannot_reach, notices, shown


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
    both.until(lambda: one.notice.startswith(cannot_reach(servers.transit)))
    servers.transit.start()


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
    both.until(lambda: ana.notice == "Ready for the next round: <b>Bo</b>.")
    ana.table.offer_taken.emit(Offer.NEXT_ROUND)
    both.until(lambda: shown(bo).match.public.number == 2)
    assert not bo.notice and not ana.notice


def test_muted_phrases_give_one_reminder_and_an_unsent_one_names_who_missed_it(both):
    ana, bo = both.seat(LONG)
    hello, *_, mute = bo.commands.say_menu.actions()
    mute.trigger()
    ana.commands.say_menu.actions()[0].trigger()
    both.until(lambda: bo.notice == "Ana said something, but you have muted their phrases.")
    bo.take_remedy()
    assert not (mute.isChecked() or bo.app.preferences.settings.phrases_muted)
    both.quit("ana")
    both.until(lambda: shown(bo).away)
    hello.trigger()
    assert "Your phrase was not sent: there is no connection to Ana." in notices(bo)
    both.start("ana")
    both.until(lambda: not shown(bo).away)
    assert not notices(bo)


def test_nobody_waits_to_play_again_with_one_who_has_left(player):
    seats = [SeatStatus(name="Ana"), SeatStatus(name="Bo", presence=Presence.AWAY, has_left=True)]
    over = status.RemoteStatus((Person(), Person("Bo")), seats, (0,), {}, None, True, True)
    status.StatusNotices(*[print] * 5, player.flow).follow(over)
    assert player.notice == "Bo left, so another match needs an invitation."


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
