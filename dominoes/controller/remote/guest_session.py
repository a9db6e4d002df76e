"""A seat at a match that a friend's computer holds. The flow gets its record at the end."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.notices import post, withdraw
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.status import Elsewhere, RemoteStatus, absences, host_name
from dominoes.controller.table.source import TableSource
from dominoes.model.phrases import Phrase
from dominoes.model.play.match_view import MatchView, SeatedView
from dominoes.model.play.moves import Action, Move, Play, parse_move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.remote.events import Keys
from dominoes.model.remote.guest import Guest, setup_of, slot_for
from dominoes.model.remote.messages import Remark
from dominoes.model.remote.round_codec import RoundDecoder
from dominoes.model.remote.tickets import ArrangedHand, GuestTicket
from dominoes.viewdata.snapshot import Arrangement, Notice

_OWN_MOVE = "friends-own-move"
_ANSWER_MS = 3000  # A move that the host has not made by then is shown as not sent.
_CATCH_UP_MS = 200  # Missed rounds are saved and shown together, so often.


class GuestSession(TableSource):
    """Feeds the table from the host's messages, and keeps the ticket that resumes the match."""

    updated = Signal()
    match_starting = Signal()  # Just before its match is shown.
    faulted = Signal(Phrase)
    remarked = Signal(int, object)  # A seat and its Remark.

    def __init__(self, name: str, relay: str, services: Services, parent: QObject) -> None:
        links = services.connections.through(relay)
        super().__init__(parent)
        self.guest = Guest(name, links, self, services.now)
        self.slot = ""  # Until the deal.
        self.elsewhere: Elsewhere = {}
        self._services = services
        self._view: SeatedView | None = None
        self._record: SeatedMatch | None = None  # The finished match, until the flow has it.
        self._held_round: MatchView | None = None  # Finished, and shown until Next round.
        self._dismissed_round = 0  # The number of the last round so dismissed.
        self._queued: Move | None = None  # Made before the host had answered the one before.
        self._told = ""  # The latest notice about this seat's moves.
        self._answer_due = QTimer(self, singleShot=True, interval=_ANSWER_MS)
        self._catching_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        for timer in (self._answer_due, self._catching_up):
            timer.timeout.connect(self._update)
        self.auto_player.moved.connect(lambda move, _seat: self.play(move))
        services.preferences.changed.connect(self.apply_settings)
        self.apply_settings(services.preferences.settings)

    @property
    def view(self) -> SeatedView | None:
        return self._view

    @property
    def status(self) -> RemoteStatus:
        guest, ticket, latest = self.guest, self._ticket, self.guest.view
        awaits_deal = latest and latest.public.number == self._dismissed_round
        return RemoteStatus(
            setup_of(ticket.table).players,
            guest.seats,
            (ticket.table.seat,),
            self.elsewhere,
            latest.to_move if latest and not self._takes_no_moves else None,
            self._is_over,
            ticket.is_ready,
            awaited_dealer=host_name(ticket.table) if awaits_deal else "",
            is_behind=self._held_round is not None,
            outage=guest.outage,
            awaits_result=self._awaits_result,
        )

    @property
    def match_id(self) -> str:
        return self._ticket.table.match

    @property
    def friend_ids(self) -> set[str]:
        """Of the host, and once another game may be proposed, of the other guests too."""
        friends, seats = self._ticket.friends.items(), self.guest.seats
        return {key for seat, key in friends if self._is_over or seats[seat].is_host}

    @property
    def _ticket(self) -> GuestTicket:
        assert self.guest.ticket is not None
        return self.guest.ticket

    @property
    def _is_over(self) -> bool:
        return self.guest.view is not None and self.guest.view.winner is not None

    @property
    def _is_abandoned(self) -> bool:
        return self._ticket.host_has_left and not self._is_over

    @property
    def _awaits_result(self) -> bool:
        """Whether a friend has said that the match is over, and its last moves are yet to come."""
        seats = self._services.friends.seats_saying_ended(self._ticket.match)
        if self.guest.is_connected:  # Then the host's word alone counts.
            seats &= {self._ticket.table.host_seat}
        return bool(seats) and not self._is_over

    @property
    def _takes_no_moves(self) -> bool:
        return self._is_abandoned or self._awaits_result

    @property
    def _has_unsent_move(self) -> bool:
        """Whether the viewer has made a move that is not known to be on its way to the host."""
        is_on_its_way = self.guest.is_connected and self._answer_due.isActive()
        return self._ticket.move is not None and not (is_on_its_way or self._takes_no_moves)

    def resume(self, ticket: GuestTicket, decoder: RoundDecoder) -> None:
        """Show the ticket's match and reconnect."""
        ticket.on_table, ticket.is_discarded = True, False
        self.guest.resume(ticket, decoder)
        self.changed()

    def play(self, move: Move) -> None:
        if self._is_abandoned:
            text = self.tr("{name} left the match, so it cannot go on.")
            self.refused.emit(text.format(name=host_name(self._ticket.table)))
        elif self._awaits_result:
            self.refused.emit(self.tr("This match is over."))
        else:
            super().play(move)

    def next_round(self) -> None:
        if self._held_round:
            self._dismissed_round, self._held_round = self._held_round.public.number, None
            self.guest.ask_for_deal(self._dismissed_round)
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

    def stop_asking(self) -> None:
        self.guest.stop_asking()

    def say(self, remark: Remark) -> bool:
        return self.guest.say(remark)

    def note_left(self, seat: int) -> None:
        is_host = self.guest.seats[seat].is_host
        if is_host and not (self.guest.is_connected or self._ticket.host_has_left):
            self.guest.note_host_left()

    def leave(self) -> None:
        self.guest.leave()

    def close(self, *, quitting: bool = False) -> None:
        """Disconnect. A match under way waits in Resume, or after Quit for the next start."""
        services, ticket = self._services, self.guest.ticket
        is_declined = ticket is not None and not (ticket.table.match or quitting)
        if is_declined:
            self.leave()
        self.guest.close()
        for timer in (self.auto_player, self._answer_due, self._catching_up):
            timer.stop()
        withdraw(self, _OWN_MOVE)
        if ticket and (self._is_over or is_declined):
            services.tickets.remove(ticket)
        elif ticket:
            services.tickets.save(ticket.model_copy(update={"on_table": quitting}))
        if not quitting:
            self.deleteLater()

    def changed(self) -> None:
        held, latest = self._held_round, self.guest.view
        is_later_round = held and latest and latest.revealed and latest.public != held.public
        if not is_later_round or self._is_over:
            self._update()
        elif not self._catching_up.isActive():
            self._catching_up.start()

    def _update(self) -> None:
        ticket, latest, tickets = self.guest.ticket, self.guest.view, self._services.tickets
        is_spent = ticket is not None and self._is_over and not ticket.is_ready
        if ticket and latest:
            self._remember_players(ticket, latest)
        if ticket and not is_spent:
            tickets.save(ticket)
        if ticket and latest:
            self._show(ticket, latest)
            self._tell_of_own_moves()
            if is_spent and not self._services.store.unsaved():
                tickets.remove(ticket)
        self.updated.emit()
        if ticket and not ticket.move and (move := self._queued):
            self._queued = None
            self.play(move)

    def finished(self, seated: SeatedMatch) -> None:
        self._record = self._services.store.keep(seated)

    def heard(self, seat: int, remark: Remark) -> None:
        self.remarked.emit(seat, remark)

    def tags(self, link: Keys) -> list[str]:
        return self._services.friends.tags(link)

    def failed(self, reason: Phrase) -> None:
        self.faulted.emit(reason)

    def _remember_players(self, ticket: GuestTicket, latest: MatchView) -> None:
        book, view = self._services.friends, self._seated_view(ticket, latest)
        ticket.friends |= book.ids_at(ticket.match)
        for seat, who in self.guest.acquaintances.items():
            if seat not in ticket.friends:
                name = ticket.table.sitters[seat].name
                ticket.friends[seat] = book.remember(who, name, ticket.relay)
        for seat, key in ticket.friends.items():
            book.note_match(key, ticket.match, seat, view)

    def _show(self, ticket: GuestTicket, latest: MatchView) -> None:
        services, is_new = self._services, slot_for(ticket) != self.slot
        if is_new:
            self.slot, self._dismissed_round = slot_for(ticket), 0
        if self._is_over or is_new:
            self._held_round = None
        if latest.revealed and not self._is_over and latest.public.number > self._dismissed_round:
            self._held_round = self._held_round or latest
        is_halted = self._has_unsent_move or self._takes_no_moves
        current = latest if is_halted else _with_own_move(latest, ticket)
        self._view = self._seated_view(ticket, self._held_round or current)
        if is_new:
            self.match_starting.emit()
            services.presenter.set_source(self)
            services.switcher.clear()
        if record := self._record:
            self._record = None
            services.flow.open(record)
        if self._is_over:
            services.flow.mark_away(self._view.away)
        else:
            self.view_changed.emit()
        self._plan_automatic_move()

    def _seated_view(self, ticket: GuestTicket, view: MatchView) -> SeatedView:
        hand = ticket.hand if ticket.hand.round == view.public.number else ArrangedHand()
        away = absences(self.guest.seats, self.guest.outage, self.elsewhere)
        players, seat = setup_of(ticket.table).players, ticket.table.seat
        away.pop(seat, None)
        seated = SeatedView(view, players, seat, self.slot, away=away)
        seated = replace(
            seated, has_unsent_move=self._has_unsent_move, takes_no_moves=self._takes_no_moves
        )
        return seated.arranged([Tile.of(*tile) for tile in hand.order], hand.chain)

    def _tell_of_own_moves(self) -> None:
        guest, text = self.guest, ""
        move = parse_move(self._ticket.move.move) if self._ticket.move else None
        was_overtaken = guest.was_overtaken and not self._is_over
        if self._has_unsent_move and isinstance(move, Play):
            text = self.tr(
                "Your move, {move}, is not sent yet. It goes once {name} can be reached."
            )
            text = text.format(move=move.tile, name=host_name(self._ticket.table))
        elif self._has_unsent_move:
            text = self.tr("Your move is not sent yet. It goes once {name} can be reached.")
            text = text.format(name=host_name(self._ticket.table))
        elif was_overtaken and guest.moves_missed > 1:
            text = self.tr(
                "Your move was not sent in time, and the computer made {count} moves for you."
            ).format(count=guest.moves_missed)
        elif was_overtaken:
            text = self.tr("Your move was not sent in time, so the computer played in your place.")
        elif guest.moves_missed:
            text = self.tr(
                "The computer made %n move(s) for you while you were away.", "", guest.moves_missed
            )
        text = "" if self._takes_no_moves else text
        told, self._told = self._told, text
        if text and text != told:
            post(self, Notice(_OWN_MOVE, text, serious=self._has_unsent_move, lasting=True, rank=1))
        elif told and not text:
            withdraw(self, _OWN_MOVE)

    def _plan_automatic_move(self) -> None:
        if self.guest.ticket and (self._has_unsent_move or self._takes_no_moves):
            self.auto_player.stop()
        else:
            super()._plan_automatic_move()

    def _make_move(self, move: Move) -> None:
        if not self._ticket.move:
            self._answer_due.start()
            self.guest.play(move)
        elif self._has_unsent_move:
            self.refused.emit(self.tr("You have made your move. It is waiting to be sent."))
        elif self._view and self._view.match != self.guest.view:
            self._queued = move


def _with_own_move(view: MatchView, ticket: GuestTicket) -> MatchView:
    """Lay the tile of a move that is still on its way, unless that would end the round."""
    move = parse_move(ticket.move.move) if ticket.move else None
    if move is None or isinstance(move, Action):
        return view
    public = view.public.after(move)
    return view if public.is_over or public.is_closed else replace(view, public=public)
