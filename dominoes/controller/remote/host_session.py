"""A match that this computer holds for friends. It is played in the flow, as any other."""

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.switcher import dealt
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.status import Elsewhere, RemoteStatus, absences
from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import Keys
from dominoes.model.remote.friends import Acquaintance
from dominoes.model.remote.host import Host
from dominoes.model.remote.messages import Presence, Remark
from dominoes.model.remote.tickets import HostTicket


class HostSession(QObject):
    """Passes the guests' moves to the flow, and the flow's changes to the guests."""

    updated = Signal()
    match_starting = Signal()  # Just before its match is opened.
    faulted = Signal(Phrase)
    remarked = Signal(int, object)  # A seat and its Remark.

    def __init__(self, setup: MatchSetup, relay: str, services: Services, parent: QObject) -> None:
        links = services.connections.through(relay)
        super().__init__(parent)
        self.host = Host(setup, links, self)
        self.slot = ""  # Until the deal.
        self.elsewhere: Elsewhere = {}
        self._services, self._flow = services, services.flow

    @property
    def status(self) -> RemoteStatus:
        host, seated = self.host, self._flow.seated
        assert seated is not None
        return RemoteStatus(
            host.players,
            host.seats,
            seated.people_here,
            self.elsewhere,
            seated.match.round.to_move,
            seated.is_finished,
            host.is_ready,
            outage=None if host.all_are_here else host.outage,
            stand_in=self._stand_in if host.seats_that_are(Presence.AWAY) else None,
        )

    @property
    def match_id(self) -> str:
        return self.host.seated.id if self.host.seated else ""

    @property
    def friend_ids(self) -> set[str]:
        return {guest.friend for guest in self.host.guests.values() if guest.friend}

    def resume(self, seated: SeatedMatch, ticket: HostTicket) -> None:
        self.slot = seated.slot
        self.host.resume(seated, ticket)

    def deal(self) -> None:
        """Start a match. Its ticket is saved first, so that no stored match is without one."""
        services, host = self._services, self.host
        seated = dealt(host.setup._replace(players=host.players), services.now())
        self.slot = seated.slot
        services.tickets.save(host.ticket(self.slot).model_copy(update={"have_record": set()}))
        self.match_starting.emit()
        services.switcher.open(seated)

    def publish(self, seated: SeatedMatch) -> None:
        """Send the guests a change to the match, which the flow has already saved."""
        self.host.publish(seated)
        self.changed()

    def play_again(self) -> None:
        self.host.ask_for_another()

    def stop_asking(self) -> None:
        self.host.stop_asking()

    def say(self, remark: Remark) -> bool:
        return self.host.say(remark)

    def note_left(self, seat: int) -> None:
        if (guest := self.host.guests.get(seat)) and not (guest.has_left or guest.encoder):
            self.host.note_left(seat)

    def leave(self) -> None:
        self.host.leave()

    def close(self, *, quitting: bool = False) -> None:
        if not self.slot:  # An invitation is not stored, so closing ends it.
            self.leave()
        self.host.close()
        self.deleteLater()

    def moved(self, seat: int, move: Move) -> None:
        self._flow.enter_move(move, seat)

    def changed(self) -> None:
        if self.host.all_are_ready:
            self.deal()
        elif self.slot:
            self._remember_guests()
            self._services.keep_ticket(self.host, self.slot)
            away = absences(self.host.seats, self.host.outage, self.elsewhere)
            self._flow.mark_away(away, self.host.seats_that_are(Presence.STOOD_IN_FOR))
        self.updated.emit()

    def heard(self, seat: int, remark: Remark) -> None:
        self.remarked.emit(seat, remark)

    def tags(self, link: Keys) -> list[str]:
        return self._services.friends.tags(link)

    def failed(self, reason: Phrase) -> None:
        self.faulted.emit(reason)

    def _remember_guests(self) -> None:
        book, host, view = self._services.friends, self.host, self._flow.view
        if view is None or host.seated is None or not view.slot == host.seated.slot == self.slot:
            return
        known = book.ids_at(self.match_id)
        for seat, guest in host.guests.items():
            guest.friend = known.get(seat, guest.friend)
            if not guest.friend and guest.keys and guest.tags is not None:
                who = Acquaintance(guest.keys, True, guest.tags, guest.keys)
                guest.friend = book.remember(who, guest.name, host.relay)
            book.note_match(guest.friend, self.match_id, seat, view)

    def _stand_in(self) -> None:
        for seat in self.host.seats_that_are(Presence.AWAY):
            self.host.stand_in_for(seat)
