"""Sends the end of a finished match to a friend who missed it, without opening that match here."""

from contextlib import suppress

from dominoes.controller.remote.services import Services
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.remote.events import Keys
from dominoes.model.remote.host import Host
from dominoes.model.remote.messages import Remark
from dominoes.model.remote.tickets import HostTicket


class Endings:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._senders: dict[str, _Sender] = {}  # By ticket.

    def keep_to(self, wanted: list[HostTicket]) -> None:
        """Host just these matches."""
        for key in self._senders.keys() - {ticket.id for ticket in wanted}:
            self._senders.pop(key).host.close()
        for ticket in wanted:
            if ticket.id not in self._senders and (
                seated := self._services.store.load(ticket.slot)
            ):
                with suppress(DominoesError):  # Resuming it says what is wrong with its address.
                    self._senders[ticket.id] = _Sender(seated, ticket, self._services)


class _Sender:
    """Listens to the host of a finished match, only to learn who has the record."""

    def __init__(self, seated: SeatedMatch, ticket: HostTicket, services: Services) -> None:
        self._services, self._slot = services, ticket.slot
        self.host = Host(seated.setup, services.connections.through(ticket.relay), self)
        self.host.resume(seated, ticket)

    def changed(self) -> None:
        self._services.keep_ticket(self.host, self._slot)

    def tags(self, link: Keys) -> list[str]:
        return self._services.friends.tags(link)

    def moved(self, seat: int, move: Move) -> None: ...
    def heard(self, seat: int, remark: Remark) -> None: ...
    def failed(self, reason: Phrase) -> None: ...
