"""Connects a match with friends while it is on the table, and only then."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.resume_list import ResumeRow
from dominoes.controller.notices import post, withdraw
from dominoes.controller.remote.guest_table import GuestTable
from dominoes.controller.remote.hosted_table import HostedTable
from dominoes.controller.remote.lobby import Lobby, Table
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.waiting import WaitingNotices
from dominoes.controller.remote.waiting_matches import key_of, rows_of
from dominoes.controller.words.wording import sentence
from dominoes.model.errors import DominoesError
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.tickets import GuestTicket, HostTicket, Ticket
from dominoes.viewdata.snapshot import Notice

_FAULT = "friends-fault"


class Tables(QObject):
    lobby_opened = Signal(Lobby)
    attention_wanted = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self._services, self._slot, self._was_due = services, "", False
        self.waiting = WaitingNotices(self.play_again, self._invite_again, self)

    def begin(self, resume: bool) -> None:
        """Go back to the friend's table at which the program last stood."""
        for ticket in self._services.tickets.all():
            if isinstance(ticket, GuestTicket) and ticket.on_table:
                self._services.tickets.save(ticket.model_copy(update={"on_table": False}))
                if resume and not isinstance(self.table, GuestTable):
                    self._rejoin(ticket)

    def open_lobby(self, setup: MatchSetup | None, table: Table | None = None) -> None:
        lobby = Lobby(setup, self._services, self)
        lobby.dealt.connect(self._seat)
        lobby.all_arrived.connect(self.attention_wanted)
        if table:
            lobby.wait_at(table)
        self.lobby_opened.emit(lobby)

    def follow(self, seated: SeatedMatch | None) -> None:
        """Connect the flow's match if friends play it, and leave any other."""
        slot = seated.slot if seated else ""
        is_new, self._slot = slot != self._slot, slot
        if is_new:
            withdraw(self, _FAULT)
        if seated is None and isinstance(self.table, GuestTable):
            return
        if self.table and self.table.slot != slot:
            self._leave()
        if is_new and not self.table and seated and seated.has_friends:
            self._host_again(seated)
        if seated and isinstance(self.table, HostedTable):
            self.table.follow(seated)

    def play_again(self) -> None:
        if self.table:
            self.table.play_again()
        else:
            self._invite_again()

    def tell(self) -> None:
        company = self.table.company if self.table else None
        self.waiting.follow(company)
        is_due = company is not None and company.to_move in company.here
        if is_due and not self._was_due:
            self.attention_wanted.emit()
        self._was_due = is_due

    def close(self) -> None:
        for lobby in self.findChildren(Lobby):
            lobby.close(quitting=True)
        self._leave(quitting=True)
        self._services.connections.finish()

    def rows(self) -> Iterable[ResumeRow]:
        hosted = self.table.host.id if isinstance(self.table, HostedTable) else ""
        others = [ticket for ticket in self._services.tickets.all() if ticket.id != hosted]
        rows = rows_of(others, self._services.store)
        return [row._replace(is_on_table=self._is_on_table(row.key)) for row in rows]

    def resume(self, key: str) -> None:
        match self._ticket(key):
            case GuestTicket() as ticket if not self._is_on_table(key):
                self._rejoin(ticket)
            case HostTicket(slot=slot):
                self._services.switcher.resume(slot)

    def discard(self, key: str) -> None:
        if self._is_on_table(key):
            self._services.switcher.new_match()
        match self._ticket(key):
            case GuestTicket() as ticket:
                self._services.tickets.save(ticket.model_copy(update={"is_discarded": True}))
            case HostTicket() as ticket:
                self._services.tickets.remove(ticket)

    def _is_on_table(self, key: str) -> bool:
        return self.table is not None and self.table.slot == key

    def _ticket(self, key: str) -> Ticket | None:
        return next((each for each in self._services.tickets.all() if key_of(each) == key), None)

    def _host_again(self, seated: SeatedMatch) -> None:
        for ticket in self._services.tickets.all():
            if isinstance(ticket, HostTicket) and ticket.slot == seated.slot:
                try:
                    table = HostedTable(seated.setup, ticket.relay, self._services, self)
                except DominoesError as error:
                    return self._complain(sentence(error.reason))
                table.resume(seated, ticket)
                return self._seat(table)
        if not seated.is_finished:
            text = self.tr(
                "This match cannot go on here: the key to meeting your friends again is not on "
                "this computer."
            )
            self._complain(text)
        return None

    def _rejoin(self, ticket: GuestTicket) -> None:
        try:
            table = GuestTable(ticket.name, ticket.relay, self._services, self)
            if ticket.news:
                table.taking_table.connect(lambda: self._seat(table))
            table.resume(ticket)
        except DominoesError as error:
            self._complain(sentence(error.reason))
            return
        if not ticket.news:
            self.open_lobby(None, table)

    def _seat(self, table: Table) -> None:
        if table is not self.table:
            self._leave()
            self.table = table
            table.setParent(self)
            table.updated.connect(self.tell)
            table.faulted.connect(self._complain)

    def _leave(self, *, quitting: bool = False) -> None:
        table, self.table = self.table, None
        if table:
            table.close(quitting=quitting)
            self.tell()

    def _invite_again(self) -> None:
        if seated := self._services.flow.seated:
            self.open_lobby(seated.setup)

    def _complain(self, text: str) -> None:
        post(self, Notice(_FAULT, text, serious=True))
