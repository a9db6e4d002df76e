"""Links to other computers, with their events brought to the interface thread.

Twisted takes a second to load. So it loads on a thread, once a link is wanted, and all that is
asked of the links waits its turn there.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from types import FunctionType
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from dominoes.model.remote.address import Servers, servers_for
from dominoes.model.remote.events import Event, Keys, Link, Links, Report

if TYPE_CHECKING:
    from dominoes.model.remote.link import WormholeLinks

_Result = TypeVar("_Result")


class Connections(QObject):
    arrived = Signal(FunctionType)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "links")
        self._by_servers: dict[Servers, _QueuedLinks] = {}
        self.arrived.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def through(self, chosen: str) -> Links:
        """The links through that mailbox server and its relay. Raises NotationError."""
        servers = servers_for(chosen)
        if servers not in self._by_servers:
            self._by_servers[servers] = _QueuedLinks(servers, self)
        return self._by_servers[servers]

    def submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        """Queue a job on the links' thread. Its failure is raised on the interface thread."""
        future = self._thread.submit(job)
        future.add_done_callback(lambda _: self.arrived.emit(lambda: future.result()))
        return future

    def finish(self) -> None:
        self._thread.shutdown()
        for links in self._by_servers.values():
            links.loaded.result().finish()

    @Slot(FunctionType)
    def _run(self, call: Callable[[], None]) -> None:
        call()


class _QueuedLinks:
    def __init__(self, servers: Servers, connections: Connections) -> None:
        self.relay, self.submit = servers.mailboxes[0].address, connections.submit

        def load() -> "WormholeLinks":
            from dominoes.model.remote.link import WormholeLinks

            return WormholeLinks(servers, connections.arrived.emit)

        self.loaded = self.submit(load)

    def invite(self, report: Report) -> Link:
        return _QueuedLink(self, report, lambda links, tell: links.invite(tell))

    def join(self, code: str, report: Report) -> Link:
        return _QueuedLink(self, report, lambda links, tell: links.join(code, tell))

    def resume(self, keys: Keys, is_host: bool, report: Report) -> Link:
        return _QueuedLink(self, report, lambda links, tell: links.resume(keys, is_host, tell))


class _QueuedLink:
    def __init__(
        self, links: _QueuedLinks, report: Report, start: Callable[[Links, Report], Link]
    ) -> None:
        self._submit, self._report, self._is_closed = links.submit, report, False
        self._link = self._submit(lambda: start(links.loaded.result(), self._on_event))

    def send(self, data: bytes) -> None:
        self._submit(lambda: self._link.result().send(data))

    def meet_again(self) -> None:
        self._submit(lambda: self._link.result().meet_again())

    def close(self) -> None:
        self._is_closed = True
        self._submit(lambda: self._link.result().close())

    def _on_event(self, event: Event) -> None:
        if not self._is_closed:
            self._report(event)
