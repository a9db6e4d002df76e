"""A match that this computer holds for friends. It is played in the flow, as any other."""

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.switcher import dealt
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.waiting import Company
from dominoes.controller.words.wording import sentence
from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.address import server_name
from dominoes.model.remote.host import Host
from dominoes.model.remote.messages import Presence
from dominoes.model.remote.tickets import HostTicket


class HostedTable(QObject):
    updated = Signal()
    taking_table = Signal()  # Just before its match is opened.
    faulted = Signal(str)

    def __init__(self, setup: MatchSetup, relay: str, services: Services, parent: QObject) -> None:
        links = services.connections.through(relay)
        super().__init__(parent)
        self.host, self._server = Host(setup, links, self), server_name(links.relay)
        self.slot = ""  # Until the deal.
        self._services, self._flow = services, services.flow

    @property
    def company(self) -> Company:
        host, seated = self.host, self._flow.seated
        assert seated is not None
        return Company(
            host.players,
            host.seats,
            seated.people_here,
            seated.match.round.to_move,
            seated.is_finished,
            host.is_ready,
            down=self._server if host.server_is_down and not host.all_are_here else "",
            stand_in=self._stand_in if host.seats_that_are(Presence.AWAY) else None,
        )

    def resume(self, seated: SeatedMatch, ticket: HostTicket) -> None:
        self.slot = seated.slot
        self.host.resume(seated, ticket)

    def deal(self) -> None:
        """The ticket is saved first, so that no match is ever without one."""
        services, host = self._services, self.host
        seated = dealt(host.setup._replace(players=host.players), services.now())
        self.slot = seated.slot
        services.tickets.save(host.ticket(self.slot).model_copy(update={"have_record": set()}))
        self.taking_table.emit()
        services.switcher.open(seated)

    def follow(self, seated: SeatedMatch) -> None:
        """Its match has changed, and has been saved."""
        self.host.publish(seated)
        self.changed()

    def play_again(self) -> None:
        self.host.ask_for_another()

    def close(self, *, quitting: bool = False) -> None:
        self.host.close()
        self.deleteLater()

    def moved(self, seat: int, move: Move) -> None:
        self._flow.enter_move(move, seat)

    def changed(self) -> None:
        if self.host.all_are_ready:
            self.deal()
        elif self.slot:
            tickets = self._services.tickets
            keep = tickets.remove if self.host.all_have_record else tickets.save
            keep(self.host.ticket(self.slot))
            absences = map(self.host.seats_that_are, (Presence.AWAY, Presence.STOOD_IN_FOR))
            self._flow.mark_away(*absences)
        self.updated.emit()

    def failed(self, reason: Phrase) -> None:
        self.faulted.emit(sentence(reason))

    def _stand_in(self) -> None:
        for seat in self.host.seats_that_are(Presence.AWAY):
            self.host.stand_in_for(seat)
