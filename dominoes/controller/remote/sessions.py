"""Keeps a match with friends connected while it is on the table, and only then."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import cache, partial

from PySide6.QtCore import QObject, Qt, Signal

from dominoes.controller.match.resume_list import ResumeRow
from dominoes.controller.notices import post, withdraw
from dominoes.controller.remote.guest_session import GuestSession
from dominoes.controller.remote.host_session import HostSession
from dominoes.controller.remote.lobby import Lobby, Session
from dominoes.controller.remote.resume_rows import key_of, rows_of, told_apart
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.status import Elsewhere, StatusNotices
from dominoes.controller.words.wording import game_name
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.remote.friends import Friend
from dominoes.model.remote.guest import replayed, setup_of
from dominoes.model.remote.round_codec import RoundDecoder
from dominoes.model.remote.tickets import GuestTicket, HostTicket, Ticket
from dominoes.viewdata.friends import UnfinishedMatch
from dominoes.viewdata.snapshot import Notice

_FAULT = "friends-fault"


class Sessions(QObject):
    """Holds at most one session, as a host or as a guest, and lists the others in Resume."""

    changed = Signal()
    lobby_opened = Signal()
    invitation_wanted = Signal(SeatedMatch)  # To the same game again, with the same people.
    other_game_wanted = Signal(tuple)  # With the friends of those ids.
    remarked = Signal(int, object)  # A seat and its Remark.
    match_starting = Signal()
    attention_wanted = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.current: Session | None = None
        self.notices = StatusNotices(
            self.play_again,
            self._invite_again,
            self._propose,
            self._discard_current,
            self.go_to,
            self,
        )
        self.lobby = Lobby(services, self)
        self.lobby.dealt.connect(self._make_current)
        self.lobby.all_arrived.connect(self.attention_wanted)
        self.lobby.changed.connect(self._follow_lobby, Qt.ConnectionType.QueuedConnection)
        self._services = services
        self._stored = cache(services.store.load)  # For its rules, which never change.
        self._sought = ""  # The match that was resumed to meet a friend, until someone is met.
        self._followed_slot, self._was_our_turn = "", False

    def rejoin_last(self, *, wanted: bool) -> None:
        """Go back to the friend's match that was on the table at Quit, or leave it in Resume."""
        for ticket in self._services.tickets.all():
            if isinstance(ticket, GuestTicket) and ticket.on_table:
                self._services.tickets.save(ticket.model_copy(update={"on_table": False}))
                if wanted and not isinstance(self.current, GuestSession):
                    self._rejoin(ticket)

    def follow(self, seated: SeatedMatch | None) -> None:
        """Host the flow's match if friends play it, and close the session of any other."""
        slot = seated.slot if seated else ""
        is_new, self._followed_slot = slot != self._followed_slot, slot
        if is_new:
            withdraw(self, _FAULT)
        if seated is None and isinstance(self.current, GuestSession):
            return
        if not self._is_on_table(slot):
            self._close_current()
        if is_new and not self.current and seated and seated.has_friends:
            self._host_again(seated)
        if seated and isinstance(self.current, HostSession):
            self.current.publish(seated)

    def play_again(self) -> None:
        """Ask those at the table. If they have gone or are invited already, propose it afresh."""
        table = self.current
        if table and table.status.has_listeners and not table.friend_ids & self.lobby.invited:
            table.play_again()
        else:
            self._invite_again()

    def stop_asking(self) -> None:
        """Take back the wish to play again, if there is one."""
        if self.current and self.current.status.is_ready:
            self.current.stop_asking()

    def show_status(self) -> None:
        """Say whom the match is waiting for, and ask for attention when the turn comes here."""
        status = self.current.status if self.current else None
        is_superseded = status and status.is_over and self.lobby.session
        is_awaited = status and status.is_finished and any(status.elsewhere.values())
        self.notices.follow(None if is_superseded and not is_awaited else status)
        if status and status.has_listeners:
            self._sought = ""
        is_our_turn = status is not None and status.to_move in status.here
        if is_our_turn and not self._was_our_turn:
            self.attention_wanted.emit()
        self._was_our_turn = is_our_turn
        self.changed.emit()

    def close(self) -> None:
        self.lobby.close(quitting=True)
        self._close_current(quitting=True)
        self._services.connections.finish()

    def rows(self) -> Iterable[ResumeRow]:
        hosted = self.current.host.id if isinstance(self.current, HostSession) else ""
        others = [ticket for ticket in self._services.tickets.all() if ticket.id != hosted]
        rows = rows_of(others, self._services.store, self._services.friends)
        return [row._replace(is_on_table=self._is_on_table(row.key)) for row in rows]

    def resume(self, key: str) -> None:
        match self._ticket(key):
            case GuestTicket() as ticket if not self._is_on_table(key):
                self._rejoin(ticket)
            case HostTicket(slot=slot):
                self._services.switcher.resume(slot)

    def go_to(self, match: UnfinishedMatch) -> None:
        """Resume a match in order to meet a friend there."""
        self._sought = match.id
        self.resume(match.key)

    @property
    def is_seeking(self) -> bool:
        """Whether `go_to` chose the match on the table, and nobody has been met there yet."""
        return self.current is not None and self.current.match_id == self._sought

    def note_elsewhere(self, elsewhere: Elsewhere) -> None:
        if self.current and self.current.elsewhere != elsewhere:
            if any(elsewhere.values()):
                self.attention_wanted.emit()
            self.current.elsewhere = elsewhere
            self.current.changed()

    def discard(self, key: str) -> None:
        if self.current and self._is_on_table(key):
            self.current.leave()
            self._services.switcher.new_match()
        match self._ticket(key):
            case GuestTicket() as ticket:
                self._services.friends.note_discarded(ticket.table.match)
                self._services.tickets.save(ticket.model_copy(update={"is_discarded": True}))
            case HostTicket() as ticket:
                self._services.friends.note_discarded(ticket.match)
                self._services.tickets.remove(ticket)

    def leave(self, seated: SeatedMatch) -> None:
        """Tell the guests that a match which this computer holds is being discarded."""
        if self.current and self._is_on_table(seated.slot):
            self.current.leave()
        self._services.friends.note_discarded(seated.id)

    def note_left(self, match_id: str, friend: Friend) -> None:
        """The friend says that they have discarded that match, which may be waiting in Resume."""
        seat, tickets = friend.matches[match_id].seat, self._services.tickets
        if self.current and self.current.match_id == match_id:
            self.current.note_left(seat)
            return
        for ticket in self._waiting_with(friend):
            if ticket.match != match_id or not ticket.note_left(seat):
                continue
            tickets.save(ticket)
            if not self._has_ended(ticket):
                text = self.tr("{name} has left a match that you had not finished.")
                post(self, Notice(f"left-{friend.id}", text.format(name=friend.name), lasting=True))
            elif isinstance(ticket, HostTicket) and not any(map(ticket.is_awaited_by, ticket.keys)):
                tickets.remove(ticket)

    def note_ended(self, match_id: str, friend: Friend) -> None:
        """The friend says that the match is over, so it takes no more moves here."""
        is_news, table = not friend.matches[match_id].has_ended, self.current
        self._services.friends.note_ended(friend.id, match_id)
        if is_news and isinstance(table, GuestSession) and table.match_id == match_id:
            table.changed()

    def ended_without(self, friend: Friend) -> list[HostTicket]:
        """The finished matches, not on the table, whose end the friend has yet to be sent."""
        return [
            each
            for each in self._waiting_with(friend)
            if isinstance(each, HostTicket)
            and self._has_ended(each)
            and each.is_awaited_by(friend.matches[each.match].seat)
        ]

    def _has_ended(self, ticket: Ticket) -> bool:
        return isinstance(ticket, HostTicket) and self._services.store.is_finished(ticket.slot)

    def resumable_with(self, friend: Friend, playing: str = "") -> dict[str, UnfinishedMatch]:
        """The matches with the friend that wait in Resume, by id, the newest first.

        One that they have left counts only if they are `playing` it again.
        """
        waiting = {
            each.match: each for each in self._waiting_with(friend) if not self._has_ended(each)
        }
        tickets = [
            ticket
            for match_id, shared in reversed(friend.matches.items())
            if (ticket := waiting.get(match_id))
            and (match_id == playing or not ticket.has_left(shared.seat))
        ]
        games = told_apart([self._game_and_start(ticket) for ticket in tickets])
        return {
            each.match: UnfinishedMatch(
                each.match, key_of(each), game, friend.matches[each.match].has_ended
            )
            for each, game in zip(tickets, games, strict=True)
        }

    def _game_and_start(self, ticket: Ticket) -> tuple[str, datetime | None]:
        with suppress(DominoesError):  # Resuming it says what is wrong.
            if isinstance(ticket, GuestTicket):
                return game_name(*setup_of(ticket.table)[:2], house=False), ticket.started
            if seated := self._stored(ticket.slot):
                return game_name(*seated.setup[:2], house=False), seated.started
        return self.tr("Unfinished match"), None

    def _follow_lobby(self) -> None:
        """Another table is being gathered, so nobody waits to play the last match again."""
        if self.lobby.session:
            self.stop_asking()
        self.show_status()

    def _waiting_with(self, friend: Friend) -> list[Ticket]:
        kept = {key for key, shared in friend.matches.items() if not shared.is_discarded}
        kept -= {self.current.match_id} if self.current else set()
        return self._services.tickets.all(lambda ticket: ticket.match in kept)

    def _is_on_table(self, slot: str) -> bool:
        return self.current is not None and self.current.slot == slot

    def _ticket(self, key: str) -> Ticket | None:
        return next((each for each in self._services.tickets.all() if key_of(each) == key), None)

    def _host_again(self, seated: SeatedMatch) -> None:
        hosted = (each for each in self._services.tickets.all() if isinstance(each, HostTicket))
        if ticket := next((each for each in hosted if each.slot == seated.slot), None):
            try:
                session = HostSession(seated.setup, ticket.relay, self._services, self)
            except DominoesError as error:
                self._report_failure(error.reason)
            else:
                session.resume(seated, ticket)
                self._make_current(session)
        elif not seated.is_finished:
            self._report_failure(
                translate("Sessions", "the key to meeting them again is not on this computer")
            )

    def _rejoin(self, ticket: GuestTicket) -> None:
        size, then = len(ticket.model_dump_json()), partial(self._take_seat, ticket)
        self._services.switcher.loader.load(size, partial(replayed, ticket), then)

    def _take_seat(self, ticket: GuestTicket, decoder: RoundDecoder) -> None:
        is_dealt = bool(ticket.news)
        try:
            session = GuestSession(ticket.name, ticket.relay, self._services, self)
            if is_dealt:
                session.match_starting.connect(lambda: self._make_current(session))
            session.resume(ticket, decoder)
        except DominoesError as error:
            self._report_failure(error.reason)
            return
        if not is_dealt:
            self.lobby.wait_in(session)
            self.lobby_opened.emit()

    def _make_current(self, session: Session) -> None:
        if session is not self.current:
            self._close_current()
            self.current = session
            session.setParent(self)
            session.updated.connect(self.show_status)
            session.faulted.connect(self._report_failure)
            session.remarked.connect(self.remarked)
            session.match_starting.connect(self.match_starting)
            self.match_starting.emit()

    def _close_current(self, *, quitting: bool = False) -> None:
        session, self.current = self.current, None
        if session:
            session.close(quitting=quitting)
            self.show_status()

    def _invite_again(self) -> None:
        if seated := self._services.flow.seated:
            self.invitation_wanted.emit(seated)

    def _discard_current(self) -> None:
        if self.current:
            self._services.switcher.discard(self.current.slot)

    def _propose(self) -> None:
        self.other_game_wanted.emit(tuple(sorted(self.current.friend_ids)) if self.current else ())

    def _report_failure(self, reason: Phrase) -> None:
        text = translate("Sessions", "The match with your friends cannot go on: {reason}.")
        post(self, Notice(_FAULT, text.fill(reason=reason), serious=True))
