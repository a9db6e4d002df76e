"""The links to remembered friends, over which each says whether it is free and proposes games."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.remote.connections import Connections
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase
from dominoes.model.remote.events import Event, Failed, Link, Met, Parted, Received
from dominoes.model.remote.friends import Friend, FriendNews, friend_news_in
from dominoes.model.remote.messages import RateLimit


@dataclass
class FriendLink:
    link: Link
    relay: str
    ours: FriendNews
    theirs: FriendNews | None = None  # None while they are not connected.
    fault: Phrase | None = None  # Why they cannot be reached, if not just that they are offline.
    limit: RateLimit = field(default_factory=RateLimit)


class FriendLinks(QObject):
    heard = Signal(str, FriendNews)  # With the friend's id.
    changed = Signal()

    def __init__(self, connections: Connections, parent: QObject) -> None:
        super().__init__(parent)
        self._connections = connections
        self.open: dict[str, FriendLink] = {}

    def news_from(self, key: str) -> FriendNews | None:
        return self.open[key].theirs if key in self.open else None

    def keep_to(self, wanted: list[tuple[Friend, FriendNews]]) -> None:
        """Hold a link to just these friends, and tell each its news."""
        relays = {friend.id: friend.relay for friend, _ in wanted}
        for key in [key for key, held in self.open.items() if held.relay != relays.get(key)]:
            self.open.pop(key).link.close()
        for friend, news in wanted:
            if (held := self.open.get(friend.id)) is None:
                with suppress(DominoesError):  # The page says what is wrong with an address.
                    links = self._connections.through(friend.relay)
                    report = partial(self._on_event, friend.id)
                    link = links.resume(friend.keys, friend.is_host, report)
                    self.open[friend.id] = FriendLink(link, friend.relay, news)
            elif news != held.ours:
                self.tell(friend.id, news)

    def tell(self, key: str, news: FriendNews) -> None:
        self.open[key].ours = news
        self.open[key].link.send(news.encoded())

    def _on_event(self, key: str, event: Event) -> None:
        held = self.open[key]
        match event:
            case Met():
                held.fault = None
                held.link.send(held.ours.encoded())
            case Received() if held.limit.is_exceeded:
                held.link.meet_again()
            case Received(data):
                held.limit.count()
                if news := friend_news_in(data):
                    held.theirs = news
                    self.heard.emit(key, news)
            case Parted(fault) | Failed(fault):
                held.theirs, held.fault = None, fault
        self.changed.emit()
