"""A connection to one other computer that survives a restart of the server or either program.

A wormhole joins two parties only once. So the first one yields a long secret, and whenever the two
are disconnected, both wait under a code made from it. docs/friends.md has the details.
"""

import hashlib
import logging
import random
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from twisted.internet.defer import CancelledError, Deferred, DeferredList
from twisted.internet.task import deferLater
from wormhole.errors import ServerConnectionError, WelcomeError, WrongPasswordError

from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.phrases import translate
from dominoes.model.remote.address import server_name
from dominoes.model.remote.events import Event, Failed, Invited, Keys, Met, Parted, Received
from dominoes.model.remote.mailbox import PROTOCOL, Heard, Mailbox, on_mailbox_thread, reactor

log = logging.getLogger(__name__)
Report = Callable[[Event], None]
# In seconds.
_ANSWER_TIMEOUT = 6.0  # For the server, or for a host to answer a code.
_PROOF_TIMEOUT = 2.5  # For someone who has used a code to prove that they are still there.
_FIRST_WAIT, _LONGEST_WAIT = 4.0, 120.0  # Under one code, before starting from the first again.
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 60.0  # While the server is down.
_FIRST_SILENCE, _LONGEST_SILENCE, _PONG_TIMEOUT = 20.0, 120.0, 10.0
_FIRST_PAUSE = 0.01  # Between one stale nameplate and the next.
_FOR_EVER = 1e7
_GUESSES = 5  # Wrong ones, after which a code is replaced.
_PING, _PONG, _BYE = b"?", b"!", b"."


class WormholeLinks:
    """Opens links over Magic Wormhole.

    `deliver` runs a call on the thread that uses the links. It must be safe on any thread.
    """

    def __init__(self, relay: str, deliver: Callable[[Callable[[], None]], None]) -> None:
        self.relay, self._deliver = relay, deliver
        self._links: list[_Link] = []

    def invite(self, report: Report) -> "_Link":
        link = self._new(True, report)
        return link.start(link.invite)

    def join(self, code: str, report: Report) -> "_Link":
        link = self._new(False, report)
        return link.start(partial(link.join, code))

    def resume(self, keys: Keys, is_host: bool, report: Report) -> "_Link":
        link = self._new(is_host, report)
        link.keys = keys
        return link.start(link.reconnect)

    def finish(self, seconds: float = 1.0) -> None:
        """Before the program ends: close every link, and let the goodbyes leave."""
        done = threading.Event()
        for link in self._links:
            link.close()

        def wait() -> None:
            boxes = [box.closed for link in self._links for box in link.boxes]
            DeferredList(boxes).addCallback(lambda _: done.set())

        on_mailbox_thread(wait)
        done.wait(seconds)

    def _new(self, is_host: bool, report: Report) -> "_Link":
        self._links.append(_Link(self.relay, is_host, report, self._deliver))
        return self._links[-1]


class _Link:
    """One link. Only `start`, `send`, `meet_again` and `close` run outside the mailbox thread."""

    def __init__(
        self,
        relay: str,
        is_host: bool,
        report: Report,
        deliver: Callable[[Callable[[], None]], None],
    ) -> None:
        self._relay, self._report, self._deliver = relay, report, deliver
        self._role, self._peer = ("host", "guest") if is_host else ("guest", "host")
        self.keys = Keys("", "")
        self.boxes: set[Mailbox] = set()
        self._live: Mailbox | None = None
        self._running: Deferred[None] | None = None
        self._is_closed = False

    def start(self, first: Callable[[], Awaitable[Mailbox]]) -> "_Link":
        def run() -> None:
            self._running = Deferred.fromCoroutine(self._run(first))

        on_mailbox_thread(run)
        return self

    def send(self, data: bytes) -> None:
        on_mailbox_thread(lambda: self._live.send(data) if self._live else None)

    def meet_again(self) -> None:
        on_mailbox_thread(lambda: self._live.interrupt() if self._live else None)

    def close(self) -> None:
        self._is_closed = True
        on_mailbox_thread(lambda: self._running.cancel() if self._running else None)

    async def invite(self) -> Mailbox:
        code, guesses = None, 0
        while True:
            box = self._open(code)
            heard, value = await box.hear(_ANSWER_TIMEOUT)
            if heard is not Heard.CODE:
                raise self._server_fault(value)
            code = value
            self._emit(Invited(value))
            while heard in (Heard.CODE, Heard.DISCONNECTED):  # The wormhole reconnects by itself.
                heard, value = await self._peer_in(box, _FOR_EVER)
            if heard is Heard.PEER:
                return box
            await self._close(box)
            # A slip of the keyboard does not cost the code, but guessing does.
            guesses += 1
            if guesses == _GUESSES or not isinstance(value, WrongPasswordError):
                code, guesses = None, 0

    async def join(self, code: str) -> Mailbox:
        box = self._open(code)
        heard, value = await self._peer_in(box, _ANSWER_TIMEOUT)
        if heard is Heard.PEER:
            return box
        if isinstance(value, WrongPasswordError):
            raise DominoesError(translate("Friends", "that code is wrong: check its two words"))
        if (
            not box.server_answered
            or heard is Heard.DISCONNECTED
            or isinstance(value, WelcomeError)
        ):
            raise self._server_fault(value)
        raise DominoesError(
            translate(
                "Friends", "nobody is waiting with that code: it is mistyped or has been used"
            )
        )

    async def reconnect(self) -> Mailbox:
        """Wait for the peer under the codes made from the secret, and wake it with its own code.

        A program that was killed leaves a stale nameplate on the server, so both ends try the codes
        in order and take the first that is free.
        """
        patience, retry = _FIRST_WAIT, _FIRST_RETRY
        while True:
            wake_up = self._open(self._code(self.keys.bell, self._peer))
            pause = _FIRST_PAUSE
            for place in count():
                box = self._open(self._code(self.keys.secret, place))
                heard, value = await self._peer_in(box, patience)
                if heard is Heard.PEER:
                    wake_up.close()
                    return box
                is_down = not box.server_answered or heard is Heard.DISCONNECTED
                if is_down or heard is Heard.NOTHING or isinstance(value, WelcomeError):
                    break
                box.close()
                # Hardly felt over a few stale nameplates, but a server may refuse every one.
                await deferLater(reactor, pause := min(1.25 * pause, _LONGEST_RETRY))
            wake_up.close()
            self._emit(Parted(self._server_fault(None).reason if is_down else None))
            await self._close(box)
            if heard is Heard.NOTHING and not is_down:
                patience, retry = min(2 * patience, _LONGEST_WAIT), _FIRST_RETRY
            else:
                await deferLater(reactor, retry * random.uniform(0.75, 1.25))
                patience, retry = _FIRST_WAIT, min(2 * retry, _LONGEST_RETRY)

    async def _run(self, first: Callable[[], Awaitable[Mailbox]]) -> None:
        try:
            box = await first()
            while True:
                began = reactor.seconds()
                is_down = await self._talk(box)
                self._emit(Parted(self._server_fault(None).reason if is_down else None))
                await deferLater(reactor, max(began + _FIRST_RETRY - reactor.seconds(), 0))
                box = await self.reconnect()
        except CancelledError:
            pass
        except DominoesError as error:
            self._emit(Failed(error.reason))
        except Exception as error:
            log.error("A link failed with %s", type(error).__name__)  # Its text may hold a code.
            self._emit(Failed(self._server_fault(None).reason))
        for box in self.boxes.copy():
            box.close()

    async def _talk(self, box: Mailbox) -> bool:
        """Pass messages on until the connection drops. Returns whether the server dropped it."""
        self.keys = Keys(self.keys.secret or box.derive("secret"), box.derive("bell"))
        wake_up = self._open(self._code(self.keys.bell, self._role))
        listening = Deferred.fromCoroutine(self._await_wake_up(wake_up, box))
        self._live = box
        self._emit(Met(self.keys))
        silence, has_asked = _PROOF_TIMEOUT, False
        try:
            while True:
                heard, data = await box.hear(_PONG_TIMEOUT if has_asked else silence)
                if heard is Heard.NOTHING and not has_asked:
                    box.send(_PING)
                    has_asked = True
                    continue
                if heard is not Heard.MESSAGE or data == _BYE:
                    return heard is Heard.DISCONNECTED
                has_asked, idle = False, data in (_PING, _PONG)
                silence = min(max(2 * silence * idle, _FIRST_SILENCE), _LONGEST_SILENCE)
                if data == _PING:
                    box.send(_PONG)
                if data != _PONG:
                    self._emit(Received(b"" if idle else data))  # Pings count against the rate.
        finally:
            self._live = None
            listening.cancel()
            box.send(_BYE)
            box.close()
            wake_up.close()

    @staticmethod
    async def _await_wake_up(wake_up: Mailbox, box: Mailbox) -> None:
        """Drop this connection when the peer uses the wake-up code, which says it has lost it."""
        with suppress(CancelledError):
            while (await wake_up.hear(_FOR_EVER))[0] is not Heard.SOMEONE:
                pass
            box.interrupt()

    async def _peer_in(self, box: Mailbox, seconds: float) -> tuple[Heard, Any]:
        """Wait for the peer to prove itself. Anyone else who used the code gives SOMEONE."""
        heard, value = await box.hear(seconds)
        while heard is Heard.CODE:
            heard, value = await box.hear(seconds)
        if heard is not Heard.SOMEONE:
            return heard, value
        heard, value = await box.hear(_PROOF_TIMEOUT)
        if heard is Heard.NOTHING or (heard is Heard.PEER and not self._is_peer(value)):
            return Heard.SOMEONE, None
        return heard, value

    def _is_peer(self, versions: object) -> bool:
        if not isinstance(versions, dict) or versions.get("role") != self._peer:
            return False
        if versions.get("protocol") != PROTOCOL:
            raise DominoesError(
                translate(
                    "Friends", "the two computers have different versions of Dominoes: update both"
                )
            )
        return True

    def _open(self, code: str | None) -> Mailbox:
        box = Mailbox(self._relay, self._role, code)
        self.boxes.add(box)
        box.closed.addCallback(lambda _: self.boxes.discard(box))
        return box

    @staticmethod
    async def _close(box: Mailbox) -> None:
        """Close the mailbox and wait until its code is free again."""
        box.close()
        while not box.closed.called and (await box.hear(_PROOF_TIMEOUT))[0] is not Heard.NOTHING:
            pass

    @staticmethod
    def _code(secret: str, purpose: object) -> str:
        """A code made from the secret. The server sees only its number, which is a hash."""
        number = int.from_bytes(hashlib.sha256(f"{secret}/{purpose}".encode()).digest()[:12])
        return f"{number}-{secret}"

    def _server_fault(self, error: object) -> DominoesError:
        if isinstance(error, Exception) and not isinstance(error, ServerConnectionError):
            reason = translate("Friends", "the server {server} turned us away: {words}")
        else:
            reason = translate("Friends", "the server {server} cannot be reached")
        return DominoesError(
            reason.fill(server=server_name(self._relay), words=excerpt(error, 120))
        )

    def _emit(self, event: Event) -> None:
        if not self._is_closed:  # It may also be closed by the time that the event arrives.
            self._deliver(lambda: None if self._is_closed else self._report(event))
