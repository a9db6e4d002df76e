"""Both servers within the test's own process, each behind a proxy that can misbehave."""

import queue
import time

from twisted.internet.protocol import ServerFactory
from twisted.internet.threads import blockingCallFromThread
from twisted.protocols.portforward import ProxyFactory, ProxyServer
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.web import make_web_server
from wormhole_transit_relay.transit_server import Transit, TransitConnection
from wormhole_transit_relay.usage import create_usage_tracker

from dominoes.model.remote.address import Server, Servers
from dominoes.model.remote.events import Received
from dominoes.model.remote.link import WormholeLinks
from dominoes.model.remote.network import APP_ID, on_network_thread, reactor


def call(function, *arguments, **options):
    """Run it on the network thread, and return its result."""
    on_network_thread(lambda: None)
    return blockingCallFromThread(reactor, function, *arguments, **options)


def listen(factory, port=0):
    return reactor.listenTCP(port, factory, interface="127.0.0.1")


class _Forwarder(ProxyServer):
    def connectionMade(self):
        self.factory.proxy.open.add(self)
        self.factory.proxy.connections += 1
        super().connectionMade()

    def dataReceived(self, data):
        proxy = self.factory.proxy
        proxy.seen += data
        if proxy.held is None:
            super().dataReceived(data)
        else:
            proxy.held.append((self, data))

    def connectionLost(self, reason):
        self.factory.proxy.open.discard(self)
        super().connectionLost(reason)


class Proxy:
    def __init__(self, target):
        self.open, self.connections, self.seen = set(), 0, b""
        self.held = None  # What clients send is held back while there is a list.
        self._factory = ProxyFactory("127.0.0.1", target)
        self._factory.protocol, self._factory.proxy, self.port = _Forwarder, self, 0
        self.start()

    def start(self):
        self._listener = call(listen, self._factory, self.port)
        self.port = self._listener.getHost().port

    def stop(self):
        call(self._listener.stopListening)
        call(lambda: [each.transport.abortConnection() for each in list(self.open)])

    def go_on(self):
        def release():
            held, self.held = self.held, None
            for forwarder, data in held:
                forwarder.dataReceived(data)

        call(release)


class Loopback:
    def __init__(self):
        self._calls, self._links, self._proxies = queue.SimpleQueue(), [], []
        call(self._start)

    def _start(self):
        self._database = create_channel_db(":memory:")
        self.mailbox_server = make_server(self._database)
        self.site = make_web_server(self.mailbox_server, False)
        relay = ServerFactory.forProtocol(TransitConnection)
        usage = create_usage_tracker(blur_usage=None, log_file=None, usage_db=None)
        relay.transit, relay.log_requests = Transit(usage, reactor.seconds), False
        self.listeners = [listen(self.site), listen(relay)]

    def computer(self):
        mailbox, relay = (Proxy(each.getHost().port) for each in self.listeners[:2])
        self._proxies += [mailbox, relay]
        return Computer(self, mailbox, relay)

    def links(self, servers):
        self._links.append(WormholeLinks(servers, self._calls.put))
        return self._links[-1]

    def expire_codes(self):
        """What the server does to a code whose holder has been gone for a quarter of an hour."""
        app = self.mailbox_server.get_app(APP_ID)
        self.until(lambda: not call(app.count_listeners))
        call(app.prune, time.time() + 1, time.time() + 1)

    def rows(self, table):
        return len(call(lambda: self._database.execute(f"SELECT * FROM {table}").fetchall()))

    def until(self, is_so, seconds=20):
        deadline = time.monotonic() + seconds
        while not is_so():
            assert time.monotonic() < deadline
            self.run(0.01)

    def run(self, seconds):
        """Hand the links' events to the test for so long."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            try:
                self._calls.get(timeout=left)()
            except queue.Empty:
                return

    def stop(self):
        for links in self._links:
            links.finish(0.2)
        for proxy in self._proxies:
            proxy.stop()
        for listener in self.listeners:
            call(listener.stopListening)


def mailbox_at(port, scheme="ws", host="127.0.0.1"):
    return Server(f"{scheme}://{host}:{port}/v1", f"{host}:{port}", host, port)


class Computer:
    """One end of a link, with its own way to each server."""

    def __init__(self, loopback, mailbox, relay):
        self._loopback, self.mailbox, self.relay = loopback, mailbox, relay
        name = f"127.0.0.1:{relay.port}"
        self.ways = (mailbox_at(mailbox.port),)
        self._transit = Server(f"tcp:{name}", name, "127.0.0.1", relay.port)
        self.events = []

    def open(self, method, *arguments):
        self.links = self._loopback.links(Servers(self.ways, self._transit))
        self.link = getattr(self.links, method)(*arguments, self.events.append)
        return self

    def next(self, kind):
        """Wait for an event of that kind, and forget it and all before it."""
        self._loopback.until(lambda: any(isinstance(each, kind) for each in self.events))
        while not isinstance(event := self.events.pop(0), kind):
            pass
        return event

    def reads(self):
        return self.next(Received).data
