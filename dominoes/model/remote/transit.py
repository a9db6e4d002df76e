"""An encrypted connection to the other end, through a Magic Wormhole transit relay.

The relay joins two connections that name the same token. Both ends dial out, so nothing listens.
The library's own client is for a key that is used once, and buffers a record of any length. Here
one secret serves every meeting, so a Noise handshake makes new keys from it for each connection.
"""

import hashlib
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection
from noise.exceptions import NoiseInvalidMessage, NoiseValueError
from twisted.internet.endpoints import connectProtocol
from twisted.internet.task import LoopingCall
from twisted.protocols.basic import Int32StringReceiver
from wormhole.transit import build_sided_relay_handshake

from dominoes.model.remote import network
from dominoes.model.remote.address import Server
from dominoes.model.remote.errors import OtherReleaseError, RelayDownError
from dominoes.model.remote.events import LONGEST_MESSAGE, Keys
from dominoes.model.remote.network import APP_ID, Inbox, endpoint_of, sleep

# The relay reports a closed connection at once, but not a computer that sleeps or loses its signal.
HEARTBEAT_INTERVAL, LONGEST_SILENCE = 8.0, 25.0
_CLOSE_TIMEOUT = 5.0
_MOST_WAITING = 100  # Messages. Beyond that, reading stops until the program has caught up.
_NOISE = b"Noise_NNpsk0_25519_ChaChaPoly_SHA256"
_TAG_LENGTH = 16
_PAIRED = b"ok\n"
_KEEPALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPALIVE": 30, "TCP_KEEPINTVL": 5}  # Systems differ.


class HungUpError(Exception):
    """The connection has ended, or the other end has broken the protocol."""


async def dial(relay: Server) -> "Channel":
    """Connect to the relay, or raise RelayDownError."""
    outcomes: Inbox[object] = Inbox()
    channel = Channel()
    connecting = connectProtocol(endpoint_of(relay), channel)
    connecting.addErrback(lambda _failure: None).addCallback(outcomes.put)
    try:
        with suppress(TimeoutError):
            if await outcomes.get(network.SERVER_TIMEOUT) is channel:
                return channel
        raise RelayDownError(relay)
    except BaseException:
        connecting.cancel()
        channel.abort()
        raise


class Channel(Int32StringReceiver):
    """Call `ask_for`, `await_partner` and `greet`, and then `send` and `receive`."""

    MAX_LENGTH = LONGEST_MESSAGE + _TAG_LENGTH
    transport: Any
    sendString: Callable[[bytes], None]

    def __init__(self) -> None:
        self._inbox: Inbox[bytes | None] = Inbox()  # None once the connection has ended.
        self._ended: Inbox[None] = Inbox()
        self._expected = _PAIRED  # What the relay has yet to say before the other end speaks.
        self._noise = NoiseConnection.from_name(_NOISE)
        self._heartbeat = LoopingCall(self.send, b"")
        self._is_closing = self._is_aborted = False

    def ask_for(self, keys: Keys, is_host: bool) -> None:
        """Ask the relay for the other holder of the keys. It never joins two of the same side."""
        side = _key(keys, "host" if is_host else "guest")[:8].hex()
        self.transport.write(build_sided_relay_handshake(_key(keys, "token"), side))
        self._noise.set_psks(_key(keys, "noise"))

    async def await_partner(self, seconds: float | None) -> None:
        await self._next(seconds)

    async def greet(self, is_host: bool) -> None:
        """Agree on this connection's keys, which proves that both ends hold the secret."""
        noise, protocol = self._noise, str(network.PROTOCOL).encode()
        noise.set_as_initiator() if is_host else noise.set_as_responder()
        noise.start_handshake()
        try:
            if is_host:
                self.sendString(bytes(noise.write_message()))
            noise.read_message(await self._next(network.PEER_TIMEOUT))
            if not is_host:
                self.sendString(bytes(noise.write_message()))
        except (InvalidTag, NoiseValueError, ValueError, TimeoutError):
            raise HungUpError from None
        self.send(protocol)
        if await self.receive() != protocol:
            raise OtherReleaseError
        self._heartbeat.start(HEARTBEAT_INTERVAL, now=False)

    def send(self, data: bytes) -> None:
        if not self._is_closing:
            self.sendString(self._noise.encrypt(data))

    async def receive(self) -> bytes:
        """The next message that is not a heartbeat."""
        try:
            while not (data := self._noise.decrypt(await self._next(LONGEST_SILENCE))):
                await sleep(0.01)  # So that a flood of heartbeats cannot keep a core busy.
        except (NoiseInvalidMessage, TimeoutError):
            raise HungUpError from None
        return bytes(data)

    def abort(self) -> None:
        """Hang up at once, and drop whatever has not been received."""
        self._is_closing = self._is_aborted = True
        if self.transport:
            self.transport.abortConnection()

    async def close(self) -> None:
        """Finish sending, and wait for the relay to hang up: a reset could lose a message."""
        try:
            if not self._is_closing:
                self._is_closing = True
                self.transport.resumeProducing()
                self.transport.loseWriteConnection()
                with suppress(TimeoutError):
                    await self._ended.get(_CLOSE_TIMEOUT)
        finally:
            self.abort()

    async def _next(self, seconds: float | None) -> bytes:
        if not self._inbox.waiting and not self._is_closing:
            self.transport.resumeProducing()
        if (frame := await self._inbox.get(seconds)) is None or self._is_aborted:
            raise HungUpError
        return frame

    def connectionMade(self) -> None:
        # Nothing may be sent while waiting for a partner, so TCP itself keeps the route open.
        self.transport.setTcpNoDelay(True)
        self.transport.setTcpKeepAlive(True)
        for option in _KEEPALIVE.keys() & vars(socket).keys():
            with suppress(OSError):
                number, seconds = getattr(socket, option), _KEEPALIVE[option]
                self.transport.getHandle().setsockopt(socket.IPPROTO_TCP, number, seconds)

    def dataReceived(self, data: bytes) -> None:
        if self._expected:
            said, data = data[: len(self._expected)], data[len(self._expected) :]
            if not self._expected.startswith(said):
                self.abort()
            elif not (rest := self._expected.removeprefix(said)):
                self._inbox.put(rest)
            self._expected = self._expected.removeprefix(said)
        if not self._is_closing:
            Int32StringReceiver.dataReceived(self, data)

    def stringReceived(self, string: bytes) -> None:
        self._inbox.put(string)
        if self._inbox.waiting > _MOST_WAITING:
            self.transport.pauseProducing()

    def lengthLimitExceeded(self, length: int) -> None:
        self.abort()

    def connectionLost(self, reason: object = None) -> None:
        self._is_closing = True
        if self._heartbeat.running:
            self._heartbeat.stop()
        self._inbox.put(None)
        self._ended.put(None)


def _key(keys: Keys, purpose: str) -> bytes:
    return hashlib.sha256(f"{APP_ID}/transit/{purpose}/{keys.secret}".encode()).digest()
