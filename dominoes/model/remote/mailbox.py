"""One wormhole as a queue of events, and the thread on which all of them run."""

import threading
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import Any

import wormhole
from twisted.internet import reactor as _reactor
from twisted.internet.defer import Deferred, DeferredQueue, TimeoutError
from twisted.logger import globalLogBeginner

APP_ID = "jack-dominoes/table"
PROTOCOL = 1
reactor: Any = _reactor


@cache
def _start_reactor() -> None:
    # Twisted would print every failure, with the frames that hold the keys. Links report theirs.
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)
    options = {"installSignalHandlers": False}
    threading.Thread(target=reactor.run, kwargs=options, name="mailbox", daemon=True).start()


def on_mailbox_thread(call: Callable[..., object], *arguments: object) -> None:
    _start_reactor()
    reactor.callFromThread(call, *arguments)


class Heard(Enum):
    CODE = auto()
    SOMEONE = auto()  # Has used the code, or was here before and has gone.
    PEER = auto()  # Has proved that it knows the code. With what it says of itself.
    MESSAGE = auto()
    DISCONNECTED = auto()  # From the server.
    CLOSED = auto()  # With the error, if there was one.
    NOTHING = auto()
    INTERRUPTED = auto()


class Mailbox:
    """One wormhole. Without a code, it asks the server for one."""

    def __init__(self, relay: str, role: str, code: str | None) -> None:
        self._queue: DeferredQueue[tuple[Heard, Any]] = DeferredQueue()
        self._was_connected = self._is_closing = False
        self.server_answered = False  # The server has answered.
        self.closed: Deferred[None] = Deferred()
        self._wormhole = wormhole.create(
            APP_ID,
            relay,
            reactor,
            versions={"protocol": PROTOCOL, "role": role},
            delegate=self,
            on_status_update=self._follow,
        )
        if code:
            self._wormhole.set_code(code)
        else:
            self._wormhole.allocate_code()

    async def hear(self, seconds: float) -> tuple[Heard, Any]:
        try:
            return await self._queue.get().addTimeout(seconds, reactor)
        except TimeoutError:
            return Heard.NOTHING, None

    def interrupt(self) -> None:
        self._queue.put((Heard.INTERRUPTED, None))

    def send(self, data: bytes) -> None:
        if not self._is_closing:
            self._wormhole.send_message(data)

    def derive(self, purpose: str) -> str:
        """A secret that only the two ends can work out."""
        return str(self._wormhole.derive_key(f"{APP_ID}/{purpose}", 32).hex())

    def close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._wormhole.close()

    def _follow(self, status: Any) -> None:
        connected = type(status.mailbox_connection).__name__ == "Connected"
        if self._was_connected and not connected and not self._is_closing:
            self._put_soon(Heard.DISCONNECTED, None)
        self._was_connected = connected

    def wormhole_got_welcome(self, _welcome: object) -> None:
        self.server_answered = True

    def wormhole_got_code(self, code: str) -> None:
        self._put_soon(Heard.CODE, code)

    def wormhole_got_unverified_key(self, _key: bytes) -> None:
        self._put_soon(Heard.SOMEONE, None)

    def wormhole_got_verifier(self, _verifier: bytes) -> None:
        """The peer's versions follow."""

    def wormhole_got_versions(self, versions: object) -> None:
        self._put_soon(Heard.PEER, versions)

    def wormhole_got_message(self, data: bytes) -> None:
        self._put_soon(Heard.MESSAGE, data)

    def wormhole_closed(self, result: object) -> None:
        self._is_closing = True
        self._put_soon(Heard.CLOSED, result)
        if not self.closed.called:
            self.closed.callback(None)

    def _put_soon(self, heard: Heard, value: object) -> None:
        """Queue the event once the wormhole's state machines are idle: its reader may call them."""
        reactor.callLater(0, self._queue.put, (heard, value))
