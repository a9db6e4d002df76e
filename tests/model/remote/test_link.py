"""Real links through real servers on loopback. Timeouts are shortened only where one must pass."""

import hashlib
import json
import time
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
import wormhole
from twisted.application import internet
from twisted.internet.defer import Deferred
from twisted.internet.ssl import CertificateOptions
from twisted.protocols.tls import TLSMemoryBIOFactory
from twisted.web.pages import forbidden
from twisted.web.server import Site

from dominoes.app.tls_check import self_signed, tls_faults
from dominoes.model.remote import mailbox, network, rendezvous, transit
from dominoes.model.remote.events import (
    LONGEST_MESSAGE,
    Failed,
    Invited,
    Keys,
    Met,
    Parted,
    Received,
    ServerNotice,
)
from dominoes.model.remote.network import APP_ID, reactor
from dominoes.model.remote.rendezvous import Rendezvous
from tests.model.remote.loopback import Loopback, call, listen, mailbox_at
from tests.servers import free_port

KEYS = Keys("5e" * 32)
RELEASED = Keys(**json.loads((Path(__file__).parent / "samples/guest-1.json").read_text())["keys"])
OTHER_RELEASE = "the two computers have different versions of Dominoes: update both"

UNREACHED = "cannot be reached: check your internet connection, or wait a few minutes"


@pytest.fixture
def net(monkeypatch):
    monkeypatch.setattr(rendezvous, "SETTLING_TIME", 0.2)
    monkeypatch.setattr(rendezvous, "_FIRST_RETRY", 0.05)
    eager = partial(internet.ClientService, retryPolicy=lambda _tries: 0.1)
    monkeypatch.setattr(internet, "ClientService", eager)  # The library's waits a second or more.
    loopback = Loopback()
    yield loopback
    loopback.stop()


@pytest.fixture
def ana(net):
    return net.computer()


@pytest.fixture
def bo(net):
    return net.computer()


def invite(host):
    return host.open("invite").next(Invited).code


def meet(host, guest):
    """Both ends report a meeting with the same keys, and a message goes each way."""
    keys = host.next(Met).keys
    assert guest.next(Met).keys == keys
    host.link.send(b"6-4 L")
    guest.link.send(b"4-1 L")
    assert (guest.reads(), host.reads()) == (b"6-4 L", b"4-1 L")
    return keys


def resume(host, guest, keys=KEYS):
    return meet(host.open("resume", keys, True), guest.open("resume", keys, False))


def failure(computer):
    return str(computer.next(Failed).reason)


def test_the_mailbox_only_introduces_and_the_relay_reads_nothing(net, ana, bo):
    keys = meet(ana, bo.open("join", invite(ana)))
    net.until(lambda: not ana.mailbox.open and not bo.mailbox.open)
    assert (net.rows("messages"), net.rows("nameplates")) == (0, 0)
    assert (ana.mailbox.connections, bo.mailbox.connections) == (1, 1)
    sent = [str(number).encode() for number in range(500)]
    for data in sent:
        ana.link.send(data)
    assert [bo.reads() for _ in sent] == sent
    assert b"6-4" not in ana.relay.seen and keys.secret.encode() not in ana.relay.seen


def test_waiting_for_a_friend_takes_one_connection_and_no_mailbox(net, ana, bo):
    assert ana.open("resume", KEYS, True).next(Parted) == Parted()
    net.run(0.5)
    meet(ana, bo.open("resume", KEYS, False))
    assert (ana.relay.connections, ana.mailbox.connections) == (1, 0)


def test_only_the_other_side_with_the_same_keys_is_met(net, ana, bo):
    ana.open("resume", KEYS, True)
    bo.open("resume", KEYS, True).open("resume", KEYS.derive("friend"), False)
    net.run(0.5)
    assert set(ana.events + bo.events) == {Parted()}


def test_no_two_meetings_are_encrypted_alike(ana, bo):
    resume(ana, bo)
    first, ana.relay.seen = ana.relay.seen, b""
    ana.link.meet_again()
    meet(ana, bo)
    assert len(first) == len(ana.relay.seen) and first[-16:] not in ana.relay.seen


def test_closing_delivers_the_last_message_even_to_an_end_that_is_talking(net, ana, bo):
    resume(ana, bo)
    for _ in range(50):
        bo.link.send(b"chatter")
        ana.link.send(b"x" * LONGEST_MESSAGE)
    ana.link.send(b"goodbye")
    ana.link.close()
    net.until(lambda: Parted() in bo.events)
    assert bo.events[-2:] == [Received(b"goodbye"), Parted()] and ana.events == []


def test_nothing_is_sent_while_closing(ana, bo):
    resume(ana, bo)
    channel, sent = ana.link._channel, []
    channel.sendString = sent.append
    call(lambda: [Deferred.fromCoroutine(channel.close()), channel.send(b"late")])
    assert sent == []


def test_quitting_waits_for_a_link_no_longer_than_it_is_told(ana, bo, monkeypatch):
    resume(ana, bo)
    waits = []
    monkeypatch.setattr(ana.link.has_ended, "wait", waits.append)
    ana.links.finish(30)
    assert len(waits) == 1 and 0 < waits[0] <= 30


def test_a_relay_that_is_down_is_named_until_it_is_back(net, ana, bo):
    resume(ana, bo)
    ana.relay.stop()
    net.until(lambda: len(ana.events) == 2)
    name = f"127.0.0.1:{ana.relay.port}"
    assert str(ana.events[1].outage) == f"the server {name} {UNREACHED}"
    assert bo.next(Parted) == Parted()
    ana.relay.start()
    meet(ana, bo)


def test_an_end_that_falls_silent_is_away_but_an_idle_one_is_not(net, ana, bo, monkeypatch):
    monkeypatch.setattr(transit, "HEARTBEAT_INTERVAL", 0.05)
    monkeypatch.setattr(transit, "LONGEST_SILENCE", 0.6)
    resume(ana, bo)
    net.run(0.9)
    assert ana.events == bo.events == []
    bo.relay.held = []
    assert ana.next(Parted) == Parted()


def test_an_oversized_message_ends_the_connection_at_its_length(net, ana, bo):
    resume(ana, bo)
    call(bo.link._channel.transport.write, (4 << 20).to_bytes(4))
    net.until(lambda: ana.events)
    assert ana.events[0] == Parted()
    meet(ana, bo)


def test_a_flood_waits_outside_until_the_program_takes_it(net, ana, bo):
    resume(ana, bo)
    for _ in range(1000):
        bo.link.send(b"x" * LONGEST_MESSAGE)
    time.sleep(0.5)
    assert ana.link._channel._inbox.waiting < 200
    ana.link.meet_again()
    net.until(lambda: ana.events)
    assert ana.events[0] == Parted()


def test_a_stall_during_a_join_and_a_slow_lookup_cost_nothing(net, ana, bo, monkeypatch):
    """Both at once, since each takes seconds."""
    resolver, slow = reactor.nameResolver, net.computer()
    look_up, friend = resolver.resolveHostName, net.computer().open("resume", KEYS, True)
    code = invite(ana)
    ana.mailbox.held = []
    bo.open("join", code)
    net.until(lambda: ana.mailbox.held)
    with monkeypatch.context() as patch:
        patch.setattr(
            resolver,
            "resolveHostName",
            lambda *a, **k: reactor.callLater(4.5, lambda: look_up(*a, **k)),
        )
        slow.open("resume", KEYS, False)
        net.run(3.5)
    ana.mailbox.go_on()
    meet(ana, bo)
    meet(friend, slow)


def test_a_guest_who_never_reaches_the_relay_leaves_the_code_good(net, ana, bo, monkeypatch):
    monkeypatch.setattr(network, "PEER_TIMEOUT", 0.7)
    bo.relay.stop()
    code = invite(ana)
    name = f"127.0.0.1:{bo.relay.port}"
    assert failure(bo.open("join", code)) == f"the server {name} {UNREACHED}"
    assert ana.next(Invited).code == code
    bo.relay.start()
    meet(ana, bo.open("join", code))


def test_no_code_is_given_without_a_relay(ana):
    ana.relay.stop()
    assert f"127.0.0.1:{ana.relay.port} " in failure(ana.open("invite"))


def test_a_relay_that_dies_under_an_invitation_is_named_at_both_ends(net, ana, bo, monkeypatch):
    monkeypatch.setattr(rendezvous, "HOST_TIMEOUT", 0.3)
    code = invite(ana)
    for end in (ana, bo):
        end.relay.stop()
    assert f"127.0.0.1:{ana.relay.port} " in str(ana.next(Parted).outage)
    assert f"127.0.0.1:{bo.relay.port} " in failure(bo.open("join", code))
    for end in (ana, bo):
        end.relay.start()
    assert ana.next(Invited).code == code
    meet(ana, bo.open("join", code))
    net.until(lambda: len(ana.relay.open) == 1)


def test_an_outage_is_shown_and_a_code_that_expired_in_it_works_again(net, ana, bo):
    code = invite(ana)
    ana.mailbox.stop()
    name = f"127.0.0.1:{ana.mailbox.port}"
    assert str(ana.next(Parted).outage) == f"the server {name} {UNREACHED}"
    net.expire_codes()
    assert net.rows("nameplates") == 0
    ana.mailbox.start()
    assert ana.next(Invited).code == code
    meet(ana, bo.open("join", code))


def test_a_code_survives_outages_of_both_servers_that_follow_each_other(net, ana, bo, monkeypatch):
    monkeypatch.setattr(mailbox, "_CLOSE_TIMEOUT", 0.1)
    code = invite(ana)
    net.until(lambda: net.rows("messages"))
    ana.relay.stop()
    ana.mailbox.stop()
    net.run(0.3)
    ana.relay.start()
    ana.mailbox.start()
    net.until(lambda: call(net.mailbox_server.get_app(APP_ID).count_listeners))
    ana.mailbox.stop()  # Before the host has given up its old claim.
    net.run(0.5)
    ana.events.clear()
    ana.mailbox.start()
    assert ana.next(Invited).code == code
    meet(ana, bo.open("join", code))


def test_a_slip_keeps_the_code_and_five_guesses_replace_it(ana, bo):
    code, offered = invite(ana), []
    for _ in range(5):
        bo.open("join", code.partition("-")[0] + "-wrong-words")
        assert failure(bo) == "that code is wrong: check its two words"
        offered.append(ana.next(Invited).code)
    assert [each == code for each in offered] == [True] * 4 + [False]


def test_a_code_that_nobody_holds_is_told_from_a_server_that_is_down(bo, monkeypatch):
    monkeypatch.setattr(rendezvous, "HOST_TIMEOUT", 0.2)
    assert "nobody is waiting" in failure(bo.open("join", "4-megaton-banjo"))
    bo.mailbox.stop()
    assert "cannot be reached" in failure(bo.open("join", "4-megaton-banjo"))


def test_a_stranger_who_fills_the_mailbox_only_costs_the_code(net, ana):
    code = invite(ana)
    (held,) = net.mailbox_server.get_app(APP_ID)._mailboxes.values()
    net.until(lambda: held._listeners)  # The code is shown before the mailbox is opened.
    (connection,) = held._listeners
    call(connection.send, "message", side="stranger", phase="0", body="00" * (2 << 20))
    assert ana.next(Invited).code != code


def test_the_servers_notice_is_passed_on_as_one_line(net, ana, bo):
    net.mailbox_server.get_welcome()["motd"] = "Closing\non <b>Friday</b>"
    notice = ana.open("invite").next(ServerNotice)
    assert notice == ServerNotice("Closing on <b>Friday</b>")
    assert bo.open("join", ana.next(Invited).code).next(ServerNotice) == notice


@pytest.mark.parametrize("when", ["welcome", "claim", "http"])
def test_a_refusal_is_given_in_the_servers_words(net, ana, when, monkeypatch):
    from wormhole_mailbox_server.server_websocket import Error, WebSocketServer

    def refuse(*_request):
        raise Error("403 Forbidden")

    if when == "welcome":
        net.mailbox_server.get_welcome()["error"] = "403 Forbidden"
    elif when == "claim":
        monkeypatch.setattr(WebSocketServer, "handle_claim", refuse)
    else:
        net.listeners.append(call(listen, Site(forbidden())))
        ana.ways = (mailbox_at(net.listeners[-1].getHost().port),)
    for way_in in (["invite"], ["join", "4-megaton-banjo"]):
        expected = f"the server {ana.ways[0].name} turned us away: 403 Forbidden"
        assert failure(ana.open(*way_in)) == expected


def test_the_second_way_is_tried_only_if_the_first_fails(net, ana, bo, monkeypatch):
    monkeypatch.setattr(network, "SERVER_TIMEOUT", 1.0)
    spare, silent = net.computer(), net.computer()
    silent.mailbox.held = []
    ana.ways += spare.ways
    bo.ways = (mailbox_at(free_port(), "wss"), *silent.ways, *bo.ways)
    meet(ana, bo.open("join", invite(ana)))
    assert (spare.mailbox.connections, silent.mailbox.connections) == (0, 1)


def test_wss_needs_a_trusted_certificate_for_that_host(net, ana, bo, monkeypatch, tmp_path):
    def serve(name):
        certificate = self_signed(name)
        options = CertificateOptions(certificate.privateKey.original, certificate.original)
        net.listeners.append(call(listen, TLSMemoryBIOFactory(options, False, net.site)))
        ana.ways = (mailbox_at(net.listeners[-1].getHost().port, "wss"),)
        (file := tmp_path / f"{name}.pem").write_bytes(certificate.dumpPEM())
        return str(file)

    monkeypatch.setenv("SSL_CERT_FILE", serve("127.0.0.2"))
    assert "no certificate that this computer trusts" in failure(ana.open("invite"))
    file = serve("127.0.0.1")
    assert "no certificate that this computer trusts" in failure(ana.open("invite"))
    monkeypatch.setenv("SSL_CERT_FILE", file)
    meet(ana, bo.open("join", invite(ana)))


def test_the_self_test_notices_when_wss_does_not_work(monkeypatch):
    assert tls_faults() == []
    monkeypatch.setattr("wassima.register_ca", lambda _certificate: None)
    (fault,) = tls_faults()
    assert fault.startswith("wss:// does not work")


def test_a_released_ticket_resumes_and_loses_its_old_key(ana, bo):
    assert RELEASED.bell and resume(ana, bo, RELEASED) == Keys(RELEASED.secret)


@pytest.mark.parametrize("way_in", ["invite", "join", "resume"])
def test_both_ends_learn_that_one_is_release_2_0_0(net, ana, bo, way_in):
    if way_in == "invite":
        code = invite(ana)
    elif way_in == "join":
        ana.open("join", code := "4-megaton-banjo")
    else:
        number = int.from_bytes(hashlib.sha256(f"{RELEASED.secret}/0".encode()).digest()[:12])
        code = f"{number}-{RELEASED.secret}"
        ana.open("resume", RELEASED, True)
    versions = {"protocol": 1, "role": "host" if way_in == "join" else "guest"}
    old = call(wormhole.create, APP_ID, bo.ways[0].address, reactor, versions=versions)
    call(old.set_code, code)
    assert call(old.get_versions)["protocol"] == 2
    call(old.close)
    assert failure(ana) == OTHER_RELEASE
    net.until(lambda: not ana.relay.open and not ana.mailbox.open)


def test_a_closed_link_stops_connecting_even_in_an_outage(net, ana, bo):
    invite(ana)
    bo.relay.stop()
    bo.open("resume", KEYS, False).next(Parted)
    for each in (ana, bo):
        each.link.close()
        assert each.link.has_ended.wait(10)
    bo.relay.start()
    net.run(0.3)
    assert (bo.relay.connections, ana.mailbox.open, net.rows("nameplates")) == (0, set(), 0)


@pytest.mark.parametrize(("lasted", "grows"), [(0.6, True), (1.6, False)])
def test_pauses_grow_to_a_limit_unless_the_relay_was_up(monkeypatch, lasted, grows):
    clock, pauses, end = SimpleNamespace(now=7.25), [], Rendezvous(None, True, None)

    async def meet_at_relay(*_):
        clock.now += lasted
        if len(pauses) < 20:
            raise transit.HungUpError

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(rendezvous, "reactor", SimpleNamespace(seconds=lambda: clock.now))
    monkeypatch.setattr(rendezvous, "sleep", sleep)
    monkeypatch.setattr(end, "_meet_at_relay", meet_at_relay)
    Deferred.fromCoroutine(end.resume(KEYS))
    expected = [min(0.5 * 1.5**tries, 30) if grows else 0.5 for tries in range(20)]
    assert pauses == pytest.approx(expected, rel=0.25) and len(set(pauses)) == 20
