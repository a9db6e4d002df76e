"""One wormhole, through which two computers that know one code agree on a long secret."""

import json
import re
from contextlib import suppress
from enum import Enum, auto
from typing import Any

import wormhole
from service_identity import VerificationError
from twisted.internet.defer import Deferred
from wormhole._interfaces import ITorManager
from wormhole._rendezvous import WSClient
from wormhole.errors import ServerConnectionError, WrongPasswordError
from zope.interface import implementer

from dominoes.model.errors import DominoesError
from dominoes.model.remote import network
from dominoes.model.remote.address import Server
from dominoes.model.remote.errors import (
    CrowdedError,
    MailboxDownError,
    NobodyError,
    OtherReleaseError,
    OutageError,
    RefusedError,
    UntrustedError,
    WrongCodeError,
    one_line,
)
from dominoes.model.remote.events import Keys
from dominoes.model.remote.network import APP_ID, Inbox, endpoint_of, reactor

_CLOSE_TIMEOUT = 5.0
_PING_INTERVAL = 15.0  # Tells a computer that wakes from sleep that its connection is gone.
_MOST_BYTES = 1 << 18  # On one connection. A meeting takes 3,000, and a day's pings 60,000.
_HTTP_REFUSAL = re.compile(r"upgrade failed \[(4\d\d)\]: (.*)")


class Heard(Enum):
    WELCOME = auto()  # The server has answered, at first or after a disconnection.
    CLAIMED = auto()  # The server holds the code for us.
    SOMEONE = auto()  # Has used the code, or was here before and has gone.
    PEER = auto()  # Has proved that it knows the code.
    DISCONNECTED = auto()  # From the server. The library reconnects by itself.


async def open_mailbox(ways: tuple[Server, ...], is_host: bool, code: str = "") -> "Mailbox":
    """Claim the code, or a new one, by the first way that reaches the server."""
    errors: list[OutageError] = []
    for server in ways:
        mailbox = Mailbox(server, is_host, code)
        try:
            await mailbox.claim()
        except BaseException as error:
            await mailbox.close()
            if not isinstance(error, OutageError):
                raise
            errors.append(error)
        else:
            return mailbox
    raise min(errors, key=lambda error: isinstance(error, MailboxDownError))  # The most telling.


class Mailbox:
    def __init__(self, server: Server, is_host: bool, code: str) -> None:
        self.server, self.code, self.motd = server, code, ""
        self._role, self._peer_role = ("host", "guest") if is_host else ("guest", "host")
        self._inbox: Inbox[Heard | DominoesError] = Inbox()
        self._closed: Inbox[None] = Inbox()
        self._needs_release = self.is_connected = False
        self._peer_versions: object = None
        self._dialer = _Dialer(self)
        self._outage: OutageError = MailboxDownError(server)  # Until a better cause is known.
        self._wormhole = wormhole.create(
            APP_ID,
            server.address,
            reactor,
            versions={"protocol": network.PROTOCOL, "role": self._role},
            delegate=self,
            tor=self._dialer,
        )
        if code:
            self._wormhole.set_code(code)
        else:
            self._wormhole.allocate_code()

    async def hear(self, seconds: float | None) -> Heard:
        """The next thing that happens. Raises TimeoutError, or whatever ends the wormhole."""
        heard = await self._inbox.get(seconds)
        if isinstance(heard, DominoesError):
            raise heard
        return heard

    async def claim(self) -> None:
        with suppress(TimeoutError):
            while (heard := await self.hear(network.SERVER_TIMEOUT)) is not Heard.DISCONNECTED:
                if heard is Heard.CLAIMED:
                    return
        raise self._outage

    async def agree(self) -> Keys:
        """Once SOMEONE is here: wait for their proof, and make the keys that both then share."""
        is_connected = True
        try:
            while (heard := await self.hear(network.PEER_TIMEOUT)) is not Heard.PEER:
                is_connected = heard is not Heard.DISCONNECTED
        except TimeoutError:
            raise (NobodyError() if is_connected else MailboxDownError(self.server)) from None
        versions = self._peer_versions
        if not isinstance(versions, dict) or versions.get("role") != self._peer_role:
            raise NobodyError
        if versions.get("protocol") != network.PROTOCOL:
            raise OtherReleaseError
        return Keys(self._wormhole.derive_key(f"{APP_ID}/secret", 32).hex())

    async def close(self, *, outlast_outage: bool = False) -> None:
        """Hang up, once the server has freed the code or has had its chance to.

        A claim that is left behind keeps one of the code's two places, so whoever means to claim
        the code again must outlast an outage.
        """
        self._wormhole.close()
        try:
            while self._needs_release and not self._dialer.is_stopped:
                with suppress(TimeoutError):
                    await self._closed.get(_CLOSE_TIMEOUT)
                    return
                if self.is_connected or not outlast_outage:
                    return
        finally:
            self._dialer.stop()

    def server_said(self, message: dict[str, Any]) -> None:
        """Follow the server's own messages. The library would hide a claim, and delay a refusal."""
        match message:
            case {"type": "error", "error": "crowded"}:
                self._inbox.put(CrowdedError())
            case {"type": "error", "error": words} | {"welcome": {"error": words}}:
                self._needs_release = False
                self._inbox.put(RefusedError(self.server, words))
            case {"type": "welcome", "welcome": dict(welcome)}:
                self.motd = one_line(welcome.get("motd") or "")
                self._needs_release = self.is_connected = True
                self._inbox.put(Heard.WELCOME)
            case {"type": "claimed"}:
                self._inbox.put(Heard.CLAIMED)

    def disconnected(self, cause: OutageError | None) -> None:
        self._outage, self.is_connected = cause or self._outage, False
        self._inbox.put(Heard.DISCONNECTED)

    def interrupt(self, error: DominoesError) -> None:
        """Have `hear` raise the error."""
        self._inbox.put(error)

    def overflowed(self) -> None:
        """Hang up before a stranger can fill the memory by filling the mailbox."""
        self._inbox.put(CrowdedError())
        self._dialer.stop()

    def wormhole_got_code(self, code: str) -> None:
        self.code = code

    def wormhole_got_unverified_key(self, _key: bytes) -> None:
        self._inbox.put(Heard.SOMEONE)

    def wormhole_got_versions(self, versions: object) -> None:
        self._peer_versions = versions
        self._inbox.put(Heard.PEER)

    def wormhole_closed(self, result: object) -> None:
        self._closed.put(None)
        if isinstance(result, WrongPasswordError):
            self._inbox.put(WrongCodeError())
        elif isinstance(result, ServerConnectionError):
            self._inbox.put(self._outage)
        else:  # The library has choked on something that was left in the mailbox.
            self._inbox.put(CrowdedError())

    def _ignore(self, _value: object) -> None:
        """The library requires these callbacks."""

    wormhole_got_welcome = wormhole_got_verifier = wormhole_got_message = _ignore


@implementer(ITorManager)
class _Dialer:
    """Makes the wormhole's connections. The library allows that only through its Tor hook."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._connection: _Connection | None = None
        self.is_stopped = False

    def stream_via(self, _host: str, _port: int, tls: bool) -> "_Dialer":
        return self

    def connect(self, factory: Any) -> Any:
        if self.is_stopped:
            return Deferred()  # It never fires, so the library stops trying.
        return endpoint_of(self._mailbox.server).connect(self._adapt(factory))

    def stop(self) -> None:
        self.is_stopped = True
        if self._connection and self._connection.connected:
            self._connection.transport.abortConnection()

    def _adapt(self, proxy: Any) -> Any:
        self._connection = _Connection(self._mailbox)
        websockets = proxy._protocolFactory  # Twisted's ClientService has wrapped it.
        websockets.protocol = lambda: self._connection
        websockets.setProtocolOptions(
            openHandshakeTimeout=network.SERVER_TIMEOUT,
            autoPingInterval=_PING_INTERVAL,
            autoPingTimeout=network.SERVER_TIMEOUT,
        )
        return proxy


class _Connection(WSClient):  # type: ignore[misc]
    """The library's WebSocket, which also tells the mailbox what the library would not."""

    def __init__(self, mailbox: Mailbox) -> None:
        super().__init__()
        self._mailbox, self._bytes_left = mailbox, _MOST_BYTES

    def dataReceived(self, data: bytes) -> None:
        self._bytes_left -= len(data)
        if self._bytes_left >= 0:
            super().dataReceived(data)
        else:
            self._mailbox.overflowed()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        self._mailbox.server_said(json.loads(payload))
        self._RC.ws_message(payload)  # The library's own `onMessage` prints its failures.

    def connectionLost(self, reason: Any) -> None:
        self.connected, server = False, self._mailbox.server
        error: OutageError | None = None
        if reason.check(VerificationError) or "certificate verify failed" in str(reason.value):
            error = UntrustedError(server)
        elif refusal := _HTTP_REFUSAL.search(str(self.wasNotCleanReason)):
            error = RefusedError(server, " ".join(refusal.groups()))
        self._mailbox.disconnected(error)
        super().connectionLost(reason)
