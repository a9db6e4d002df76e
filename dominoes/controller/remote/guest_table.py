"""A seat at a match that a friend's computer holds. The flow gets its record at the end."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dominoes.controller.remote.services import Services
from dominoes.controller.remote.waiting import Company
from dominoes.controller.table.source import TableSource
from dominoes.controller.words.wording import sentence
from dominoes.model.phrases import Phrase
from dominoes.model.play.match_view import MatchView, SeatedView
from dominoes.model.play.moves import Action, Move, parse_move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.remote.address import server_name
from dominoes.model.remote.guest import Guest, setup_of, slot_for
from dominoes.model.remote.messages import Presence
from dominoes.model.remote.tickets import ArrangedHand, GuestTicket
from dominoes.model.storage.errors import StorageError
from dominoes.viewdata.snapshot import Arrangement


class GuestTable(TableSource):
    updated = Signal()
    taking_table = Signal()  # Just before its match is shown.
    faulted = Signal(str)

    def __init__(self, name: str, relay: str, services: Services, parent: QObject) -> None:
        links = services.connections.through(relay)
        super().__init__(parent)
        self.guest = Guest(name, links, self, services.now)
        self.slot = ""  # Until the deal.
        self._services, self._server = services, server_name(links.relay)
        self._view: SeatedView | None = None
        self._record: SeatedMatch | None = None  # Until it is on the table.
        self._reading: MatchView | None = None  # A finished round stays until the guest goes on.
        self._left_round = 0  # The last that the guest has gone on from.
        self._queued: Move | None = None  # Made before the host had answered the one before.
        self.auto_player.moved.connect(lambda move, _seat: self.play(move))
        services.preferences.changed.connect(self.apply_settings)
        self.apply_settings(services.preferences.settings)

    @property
    def view(self) -> SeatedView | None:
        return self._view

    @property
    def company(self) -> Company:
        guest, ticket, told = self.guest, self._ticket, self.guest.view
        return Company(
            setup_of(ticket.table).players,
            guest.seats,
            (ticket.table.seat,),
            told.to_move if told else None,
            self._is_over,
            ticket.is_ready,
            awaits_deal=bool(told and told.public.number == self._left_round),
            is_behind=self._reading is not None,
            down=self._server if guest.server_is_down else "",
        )

    @property
    def _ticket(self) -> GuestTicket:
        assert self.guest.ticket is not None
        return self.guest.ticket

    @property
    def _is_over(self) -> bool:
        return self.guest.view is not None and self.guest.view.winner is not None

    def resume(self, ticket: GuestTicket) -> None:
        """Raises DominoesError for a ticket that does not hold a match."""
        ticket.on_table, ticket.is_discarded = True, False
        self.guest.resume(ticket)
        self.changed()

    def next_round(self) -> None:
        if self._reading:
            self._left_round, self._reading = self._reading.public.number, None
            self.changed()

    def arrange_hand(self, arrangement: Arrangement) -> None:
        if self._view:
            self._ticket.hand = ArrangedHand(
                round=self._view.match.public.number,
                order=[(high, low) for high, low in arrangement.order],
                chain=list(arrangement.chain),
            )
            self.changed()

    def play_again(self) -> None:
        self.guest.ask_for_another()

    def close(self, *, quitting: bool = False) -> None:
        """A match under way waits in Resume, or for the next start."""
        services, ticket = self._services, self.guest.ticket
        self.guest.close()
        self.auto_player.stop()
        if ticket and (self._is_over or not (ticket.table.match or quitting)):
            services.tickets.remove(ticket)
        elif ticket:
            services.tickets.save(ticket.model_copy(update={"on_table": quitting}))
        if services.presenter.source is self and not quitting:
            services.presenter.set_source(services.flow)
        if not quitting:
            self.deleteLater()

    def changed(self) -> None:
        ticket, told, tickets = self.guest.ticket, self.guest.view, self._services.tickets
        if ticket and not (self._is_over and not ticket.is_ready):
            tickets.save(ticket)
        if ticket and told:
            self._show(ticket, told)
            if self._is_over and not ticket.is_ready and not self._services.store.unsaved():
                tickets.remove(ticket)
        self.updated.emit()
        if ticket and not ticket.move and (move := self._queued):
            self._queued = None
            self.play(move)

    def finished(self, seated: SeatedMatch) -> None:
        store = self._services.store
        self._record = store.load(seated.slot) or seated
        with suppress(StorageError):  # The store holds it, and its next save says so.
            store.keep(self._record)

    def failed(self, reason: Phrase) -> None:
        self.faulted.emit(sentence(reason))

    def _show(self, ticket: GuestTicket, told: MatchView) -> None:
        services, is_new = self._services, slot_for(ticket) != self.slot
        if is_new:
            self.slot, self._left_round = slot_for(ticket), 0
        if self._is_over or is_new:
            self._reading = None
        if told.revealed and not self._is_over and told.public.number > self._left_round:
            self._reading = self._reading or told
        self._view = self._seated_view(ticket, self._reading or _with_own_move(told, ticket))
        if is_new:
            self.taking_table.emit()
            services.presenter.set_source(self)
            services.switcher.clear()
        if record := self._record:
            self._record = None
            services.switcher.open(record)
            services.presenter.set_source(services.flow)
        if self._is_over:
            services.flow.mark_away(self._view.away)
        else:
            self.view_changed.emit()
        self._plan_automatic_move()

    def _seated_view(self, ticket: GuestTicket, view: MatchView) -> SeatedView:
        hand = ticket.hand if ticket.hand.round == view.public.number else ArrangedHand()
        sitters = enumerate(self.guest.seats)
        away = {seat for seat, who in sitters if who.presence is not Presence.HERE}
        players, seat = setup_of(ticket.table).players, ticket.table.seat
        seated = SeatedView(view, players, seat, self.slot, away=frozenset(away - {seat}))
        return seated.arranged([Tile.of(*tile) for tile in hand.order], hand.chain)

    def _make_move(self, move: Move) -> None:
        if not self._ticket.move:
            self.guest.play(move)
        elif self._view and self._view.match != self.guest.view:
            self._queued = move


def _with_own_move(view: MatchView, ticket: GuestTicket) -> MatchView:
    """A tile is laid at once, unless only the host can tell what comes of it."""
    move = parse_move(ticket.move.move) if ticket.move else None
    if move is None or isinstance(move, Action):
        return view
    public = view.public.after(move)
    return view if public.is_over or public.is_closed else replace(view, public=public)
