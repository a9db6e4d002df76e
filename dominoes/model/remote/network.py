"""The thread on which all connections run, and what they share."""

import os
import re
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import wassima
from twisted.internet import reactor as _reactor
from twisted.internet.defer import DeferredQueue
from twisted.internet.endpoints import HostnameEndpoint, wrapClientTLS
from twisted.internet.ssl import Certificate, optionsForClientTLS, trustRootFromCertificates
from twisted.internet.task import deferLater
from twisted.logger import globalLogBeginner

from dominoes.model.remote.address import Server

APP_ID = "jack-dominoes/table"
PROTOCOL = 2  # Release 2.0.0 spoke 1, which carried the match through the mailbox.
SERVER_TIMEOUT = 10.0  # Seconds for a server to answer, looking up its name included.
PEER_TIMEOUT = 20.0  # Seconds for the other end's next step in a meeting that it has begun.
_PEM_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----")
reactor: Any = _reactor
_Item = TypeVar("_Item")


@cache
def _start_reactor() -> None:
    # Twisted would print every failure, with the frames that hold the keys. Links report theirs.
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)
    options = {"installSignalHandlers": False}
    threading.Thread(target=reactor.run, kwargs=options, name="network", daemon=True).start()


def on_network_thread(call: Callable[..., object], *arguments: object) -> None:
    _start_reactor()
    reactor.callFromThread(call, *arguments)


async def sleep(seconds: float) -> None:
    await deferLater(reactor, seconds)


class Inbox(Generic[_Item]):
    """Hands what callbacks report to a coroutine."""

    def __init__(self) -> None:
        self._queue: DeferredQueue[_Item] = DeferredQueue()
        self.waiting = 0

    def put(self, item: _Item) -> None:
        """The reader wakes in a later turn, so that it never re-enters the caller."""
        self.waiting += 1
        reactor.callLater(0, self._queue.put, item)

    async def get(self, seconds: float | None) -> _Item:
        """Raises TimeoutError if nothing comes in that time."""
        coming = self._queue.get()
        if seconds is not None:
            coming.addTimeout(seconds, reactor, _time_out)
        item = await coming
        self.waiting -= 1
        return item


def _time_out(_cancelled: object, _seconds: float) -> None:
    raise TimeoutError


def endpoint_of(server: Server) -> Any:
    """Builds TLS by hand, since Twisted's own `tls:` is a plugin, which a frozen app lacks."""
    endpoint: Any = HostnameEndpoint(reactor, server.host, server.port)
    if not server.address.lower().startswith("wss:"):
        return endpoint
    return wrapClientTLS(optionsForClientTLS(server.host, _trust_roots()), endpoint)


def _trust_roots() -> Any:
    """The system's roots, and those in SSL_CERT_FILE, as for a server with its own authority."""
    roots = list(map(Certificate.load, wassima.root_der_certificates()))
    if (file := Path(os.environ.get("SSL_CERT_FILE", ""))).is_file():
        roots += map(Certificate.loadPEM, _PEM_CERTIFICATE.findall(file.read_bytes()))
    return trustRootFromCertificates(roots)
