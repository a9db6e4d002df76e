"""Inviting and joining with a code."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt

from dominoes.model.play.players import Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote import rendezvous
from dominoes.model.remote.address import parse_code
from dominoes.model.remote.events import Invited
from dominoes.model.remote.host import Host
from dominoes.model.rules import BLOCK
from tests.app.friends.computers import (
    FRIEND,
    SHORT,
    answer,
    cannot_reach,
    shown,
)
from tests.servers import free_port


def test_an_invitation_tells_its_state_and_the_computer_fills_a_seat(both, servers, request):
    three = MatchSetup(BLOCK.with_house({"players": 3}), 100, (Person(), FRIEND, FRIEND))
    ana, inviting = both.invite(three)
    bo, joining = both.join(both.message_in(inviting))
    both.until(lambda: joining.form.lobby.seats and any(s.code for s in inviting.form.lobby.seats))
    servers.mailbox.kill()
    request.addfinalizer(servers.mailbox.start)
    both.until(lambda: cannot_reach(servers.mailbox) in inviting.form.lobby.status)
    assert not any(seat.code for seat in inviting.form.lobby.seats)
    next(c for c in inviting.seat_cards if c.computer_button.isVisible()).computer_button.click()
    both.until(lambda: any("The computer" in seat.state for seat in joining.form.lobby.seats))
    ana.window.pages.show_match()
    both.until(lambda: ana.notice.endswith("Deal on the Friends page."))
    ana.take_remedy()
    ana.window.pages.page.cancel_button.click()
    both.until(lambda: joining.form.fault == "Ana has closed the invitation.")
    assert not shown(bo).has_friends


def test_each_failure_gets_its_sentence_and_the_page_asks_again(both):
    both.monkeypatch.setattr(rendezvous, "HOST_TIMEOUT", 1.0)
    _, inviting = both.invite(SHORT)
    code = parse_code(both.message_in(inviting))
    bo, joining = both.join("banjo")
    assert joining.fault.text().startswith("A code is a number and two words")
    assert joining.fault.parent() is joining.code.parent()
    both.qtbot.keyClicks(joining.code, "4")
    both.until(lambda: not joining.form.fault)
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
    outage = f"The server 127.0.0.1:{port} cannot be reached: check your internet"
    both.until(lambda: joining.form.fault.startswith(outage))
    bo.app.friends.meetings._fault_shown.start(0)
    both.until(lambda: not joining.form.fault)
    assert not list(both.folder.glob("*/friends/*.json"))


def test_a_fault_stands_beside_what_led_to_it(player, qtbot):
    page = answer(player, "", "4-megaton-banjo")
    assert page.fault.text().startswith("Type a name") and page.fault.parent() is page.name.parent()
    page.named.emit("Ana")
    player.app.friends.invite(SHORT)
    qtbot.waitUntil(lambda: page.fault.text().startswith("The server 127.0.0.1:9 cannot"))
    assert page.fault.parent() is page.invite_button.parent() and page.fault.isVisible()


def test_enter_in_the_name_finishes_joining_and_starts_nothing_else(player, qtbot):
    page = answer(player, "", "4-megaton-banjo")
    assert page.focusWidget() is page.name
    qtbot.keyClicks(page.name, "Bo\r")
    qtbot.waitUntil(lambda: page.fault.text().startswith("The server 127.0.0.1:9 cannot"))
    assert page.fault.parent() is page.code.parent() and player.window.pages.page is page
    page.name.setFocus()
    qtbot.keyClick(page.name, Qt.Key.Key_Return)
    assert page.form.lobby is None and player.window.pages.page is page


def test_a_code_outlasts_both_servers_and_a_host_at_the_table_is_told_its_state(both, servers):
    ana, inviting = both.invite(SHORT)
    message = both.message_in(inviting)
    ana.window.pages.show_match()
    for server in (servers.transit, servers.mailbox):
        server.kill()
    both.until(lambda: ana.notice.startswith("Nobody can join"))
    for server in (servers.transit, servers.mailbox):
        server.start()
    both.until(lambda: ana.notice == "Your invitation is open.")
    lobby = ana.app.friends.meetings.lobby
    assert lobby.session.host.guests[1].code == parse_code(message)
    lobby.session.host._on_event(1, Invited("9-other-words"))
    both.until(lambda: ana.notice.startswith("Your invitation has a new code"))
    both.join(message)
    both.until(lambda: ana.notice.endswith("Deal on the Friends page."))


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
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
