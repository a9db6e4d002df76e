"""The parts of the program that the lobby and the sessions work with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.preferences import Preferences
from dominoes.controller.remote.connections import Connections
from dominoes.controller.remote.friend_book import FriendBook
from dominoes.controller.remote.secret_saver import SecretSaver
from dominoes.controller.table.presenter import Presenter
from dominoes.model.remote.host import Host
from dominoes.model.remote.tickets import Ticket
from dominoes.model.storage.store import MatchStore


@dataclass(frozen=True)
class Services:
    flow: MatchFlow
    presenter: Presenter
    switcher: MatchSwitcher
    store: MatchStore
    preferences: Preferences
    now: Callable[[], datetime]
    tickets: SecretSaver[Ticket]
    friends: FriendBook
    connections: Connections

    def keep_ticket(self, host: Host, slot: str) -> None:
        """Save a host's ticket, or remove it once no guest waits for the finished record."""
        keep = self.tickets.remove if host.all_have_record else self.tickets.save
        keep(host.ticket(slot))
