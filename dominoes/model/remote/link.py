"""A connection to one other computer that survives a restart of a server or of either program."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from twisted.internet.defer import CancelledError, Deferred

from dominoes.model.errors import DominoesError
from dominoes.model.phrases import translate
from dominoes.model.remote.address import Servers
from dominoes.model.remote.errors import OtherReleaseError, OutageError
from dominoes.model.remote.events import Event, Failed, Keys, Met, Parted, Received, Report
from dominoes.model.remote.network import Inbox, on_network_thread, reactor, sleep
from dominoes.model.remote.rendezvous import Rendezvous
from dominoes.model.remote.transit import Channel, HungUpError

log = logging.getLogger(__name__)
Deliver = Callable[[Callable[[], None]], None]
_SHORTEST_MEETING = 0.5  # Seconds. A peer that keeps hanging up is met no more often than this.


class WormholeLinks:
    """Opens links through Magic Wormhole's servers.

    `deliver` runs a call on the thread that uses the links. It must be safe on any thread.
    """

    def __init__(self, servers: Servers, deliver: Deliver) -> None:
        self.relay = servers.mailboxes[0].address
        self._servers, self._deliver = servers, deliver
        self._links: list[WormholeLink] = []

    def invite(self, report: Report) -> "WormholeLink":
        return self._open(True, None, report)

    def join(self, code: str, report: Report) -> "WormholeLink":
        return self._open(False, code, report)

    def resume(self, keys: Keys, is_host: bool, report: Report) -> "WormholeLink":
        return self._open(is_host, keys, report)

    def finish(self, seconds: float = 1.0) -> None:
        """Before the program ends: close every link, and let the last messages leave."""
        deadline = time.monotonic() + seconds
        for link in self._links:
            link.close()
        for link in self._links:
            link.has_ended.wait(max(deadline - time.monotonic(), 0))

    def _open(self, is_host: bool, way_in: Keys | str | None, report: Report) -> "WormholeLink":
        link = WormholeLink(self._servers, is_host, report, self._deliver)
        self._links = [*(each for each in self._links if not each.has_ended.is_set()), link]
        on_network_thread(link.start, way_in)
        return link


class WormholeLink:
    """One link. Only `send`, `meet_again` and `close` are called outside the network thread."""

    def __init__(self, servers: Servers, is_host: bool, report: Report, deliver: Deliver) -> None:
        self._report, self._deliver = report, deliver
        self._rendezvous = Rendezvous(servers, is_host, self._emit)
        self.has_ended = threading.Event()
        self._running: Deferred[None] | None = None
        self._last_parted: Parted | None = None
        # These two change on the caller's thread, so that they agree with what it has been told.
        self._channel: Channel | None = None
        self._is_closed = False

    def send(self, data: bytes) -> None:
        if channel := self._channel:
            on_network_thread(channel.send, data)

    def meet_again(self) -> None:
        channel, self._channel = self._channel, None
        if channel:
            on_network_thread(channel.abort)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            on_network_thread(self._cancel)

    def start(self, way_in: Keys | str | None) -> None:
        """Resume with keys, join with a code, or else invite."""
        self._running = Deferred.fromCoroutine(self._run(way_in))
        self._running.addBoth(lambda _: self.has_ended.set())

    def _cancel(self) -> None:
        if self._running:
            self._running.cancel()

    async def _run(self, way_in: Keys | str | None) -> None:
        try:
            keys, channel = await self._meet(way_in)
            while True:
                began = reactor.seconds()
                await self._talk(keys, channel)
                self._emit(Parted())
                await sleep(max(began + _SHORTEST_MEETING - reactor.seconds(), 0))
                channel = await self._rendezvous.resume(keys)
        except CancelledError:
            pass
        except DominoesError as error:
            self._emit(Failed(error.reason))
        except Exception as error:
            name = type(error).__name__  # Its text may hold a code.
            log.error("A link failed with %s", name)
            reason = translate("Friends", "the connection failed unexpectedly ({error})")
            self._emit(Failed(reason.fill(error=name)))

    async def _meet(self, way_in: Keys | str | None) -> tuple[Keys, Channel]:
        if way_in is None:
            return await self._rendezvous.invite()
        if isinstance(way_in, str):
            return await self._rendezvous.join(way_in)
        looking = Deferred.fromCoroutine(self._refuse_old_release(way_in))
        try:
            return Keys(way_in.secret), await self._rendezvous.resume(way_in)
        finally:
            looking.cancel()

    async def _refuse_old_release(self, keys: Keys) -> None:
        try:
            if keys.bell:
                await self._rendezvous.look_for_old_release(keys)
        except OtherReleaseError as error:
            self._emit(Failed(error.reason))
            reactor.callLater(0, self._cancel)
        except (CancelledError, OutageError):
            pass

    async def _talk(self, keys: Keys, channel: Channel) -> None:
        """Pass messages on until the connection ends. Each waits until the last has been taken."""
        taken: Inbox[None] = Inbox()

        def meet() -> None:
            self._channel = channel
            self._tell(Met(keys))

        def receive(data: bytes) -> None:
            try:
                if self._channel is channel:
                    self._tell(Received(data))
            finally:
                on_network_thread(taken.put, None)

        self._last_parted = None
        self._deliver(meet)
        try:
            with suppress(HungUpError):
                while True:
                    self._deliver(partial(receive, await channel.receive()))
                    await taken.get(None)
            channel.abort()
        finally:
            await channel.close()

    def _emit(self, event: Event) -> None:
        if event != self._last_parted and not self._is_closed:
            self._last_parted = event if isinstance(event, Parted) else None
            self._deliver(partial(self._tell, event))

    def _tell(self, event: Event) -> None:
        if not self._is_closed:
            self._report(event)
