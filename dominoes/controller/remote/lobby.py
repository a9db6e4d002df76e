"""A table that is being gathered, up to the deal, for whoever invites and whoever joins."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from dominoes.controller.remote.guest_session import GuestSession
from dominoes.controller.remote.host_session import HostSession
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.status import host_name
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import game_name, joined, sentence, translated
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.friends import Friend
from dominoes.model.remote.guest import setup_of
from dominoes.model.remote.messages import Presence, SeatStatus, SetupNews
from dominoes.viewdata.friends import LobbyForm, LobbySeat

Session = HostSession | GuestSession
INVITATION_CLOSED = translate("Lobby", "{name} has closed the invitation")


@dataclass(frozen=True)
class Proposal:
    friend: Friend
    setup: SetupNews


class Lobby(QObject):
    """Holds a session until its match is dealt, and words what it is waiting for."""

    changed = Signal()
    failed = Signal(Phrase)
    all_arrived = Signal()
    dealt = Signal(QObject)  # The session, which is no longer the lobby's.

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.session: Session | None = None
        self.proposals: dict[int, Proposal] = {}  # To friends who need no code, by seat.
        self._was_full = False

    def wait_in(self, session: Session) -> None:
        self.close()
        self.session, self._was_full = session, False
        session.updated.connect(self._update)
        session.faulted.connect(self.fail)
        session.match_starting.connect(self._hand_over_session)
        self._update()

    def invite(self, seat: int, friend: Friend | None = None) -> None:
        """Offer the seat afresh: to that friend, or else to whoever gets its code."""
        if isinstance(self.session, HostSession):
            host = self.session.host
            self.proposals.pop(seat, None)
            if friend:
                setup = host.proposal_for(seat)
                self.proposals[seat] = Proposal(friend, setup)
                host.invite_to(seat, friend.keys_for(setup), friend.name)
            else:
                host.invite_to(seat)
            self._update()

    def give_to_computer(self, seat: int) -> None:
        """With no guest left, the match is an ordinary one, and starts at once."""
        if isinstance(self.session, HostSession):
            host = self.session.host
            self.proposals.pop(seat, None)
            host.give_to_computer(seat, self._services.preferences.settings.level)
            if not host.guests:
                self.close()
                self._services.switcher.start(host.setup)

    def drop_proposal(self, seat: int) -> None:
        """A table for which nobody else is awaited closes. Otherwise the seat gets a code."""
        if isinstance(self.session, HostSession) and len(self.session.host.guests) == 1:
            self.close()
        else:
            self.invite(seat)

    @property
    def invited(self) -> set[str]:
        """The ids of the friends to whom the match is proposed."""
        return {proposal.friend.id for proposal in self.proposals.values()}

    def proposal_to(self, key: str) -> SetupNews | None:
        """What is proposed to that friend, until they have taken the seat."""
        for seat, proposal in self.proposals.items():
            assert isinstance(self.session, HostSession)
            is_open = self.session.host.guests[seat].presence is Presence.INVITED
            if proposal.friend.id == key and is_open:
                return proposal.setup
        return None

    def deal(self) -> None:
        if isinstance(self.session, HostSession) and self.session.host.all_are_here:
            self.session.deal()

    def close(self, *, quitting: bool = False) -> None:
        if session := self._release():
            session.close(quitting=quitting)
            self.changed.emit()

    def form(self, free_friends: list[Friend], present: set[str]) -> LobbyForm | None:
        """`present` has the ids of the friends who are connected."""
        match self.session:
            case HostSession() as hosted:
                return self._hosting_form(hosted, free_friends, present)
            case GuestSession() as joining:
                return self._joining_form(joining)
        return None

    def _release(self) -> Session | None:
        session, self.session, self.proposals = self.session, None, {}
        if session:
            session.updated.disconnect(self._update)
            session.faulted.disconnect(self.fail)
            session.match_starting.disconnect(self._hand_over_session)
        return session

    def _hand_over_session(self) -> None:
        self.dealt.emit(self._release())
        self.changed.emit()

    def fail(self, reason: Phrase) -> None:
        self.close()
        self.failed.emit(reason)

    def _update(self) -> None:
        session = self.session
        ticket = session.guest.ticket if isinstance(session, GuestSession) else None
        if ticket and ticket.host_has_left:
            self.fail(INVITATION_CLOSED.fill(name=host_name(ticket.table)))
            return
        guests = session.host.guests if isinstance(session, HostSession) else {}
        is_full = bool(guests) and all(each.presence is Presence.HERE for each in guests.values())
        was_full, self._was_full = self._was_full, is_full
        self.changed.emit()
        if is_full and guests.keys() == self.proposals.keys():
            self.deal()  # Each has just agreed to this very match.
        elif is_full and not was_full:
            self.all_arrived.emit()

    def _hosting_form(
        self, session: HostSession, free_friends: list[Friend], present: set[str]
    ) -> LobbyForm:
        host = session.host
        setup = host.setup._replace(players=host.players)
        game = game_name(setup.rules, setup.target)
        others = tuple((each.id, each.name) for each in free_friends if each.id not in self.invited)
        invitation = self.tr(
            "Let’s play {game}! In Dominoes, open Friends and paste this message under Join. "
            "The code is {code}"
        )
        seats = self._seats(setup, host.seats)
        for seat, guest in host.guests.items():
            if guest.presence is Presence.HERE:
                continue
            name, state, code = seats[seat].name, seats[seat].state, guest.code
            if guest.presence is Presence.INVITED and seat in self.proposals:
                if self.proposals[seat].friend.id in present:
                    state = self.tr("Has not answered yet")
            elif code and guest.outage:
                code, state = "", self.tr("No code until the server is back")
            elif code and guest.has_new_code:
                state = self.tr("The last code no longer works. Send this one.")
            seats[seat] = LobbySeat(
                name,
                state,
                code,
                invitation.format(game=game, code=code) if code else "",
                is_open=True,
                may_get_code=seat in self.proposals or guest.presence is Presence.AWAY,
                friends=others,
            )
        if host.all_are_here:
            status = self.tr("Everyone is here.")
        elif host.outage:
            status = self._outage(host.outage)
        elif (codes := sum(bool(seat.code) for seat in seats)) > 1:
            status = self.tr("Send each friend their own code, and keep Dominoes open.")
        elif codes:
            status = self.tr("Send your friend the code, and keep Dominoes open.")
        elif any(guest.has_left for guest in host.guests.values()):
            status = self.tr("Invite someone with a new code, or let the computer play.")
        elif host.seats_that_are(Presence.AWAY):
            status = self.tr("Wait for them to come back, or invite again with a new code.")
        elif self.proposals:
            status = self._awaited_answer(present)
        else:
            status = self.tr("Connecting…")
        notice = self._server_notice(host.server_notice)
        return LobbyForm(
            True, game, tuple(seats), status, notice, host.all_are_here, self._reminder(session)
        )

    def _awaited_answer(self, present: set[str]) -> str:
        asked = (proposal.friend for proposal in self.proposals.values())
        absent = (each for each in asked if each.id not in present and self.proposal_to(each.id))
        if names := joined(each.name for each in absent):
            text = self.tr("This has not reached {names} yet. Ask them to open their Friends page.")
            return text.format(names=names)
        return self.tr("Waiting for an answer.")

    def _reminder(self, session: HostSession) -> str:
        host = session.host
        if host.all_are_here:
            return self.tr("Everyone has joined your invitation. Deal on the Friends page.")
        if host.outage:
            return self.tr("Nobody can join your invitation until the server is back.")
        if any(guest.code and guest.has_new_code for guest in host.guests.values()):
            return self.tr("Your invitation has a new code. The last one no longer works.")
        return self.tr("Your invitation is open.")

    def _joining_form(self, session: GuestSession) -> LobbyForm:
        guest = session.guest
        notice = self._server_notice(guest.server_notice)
        if guest.outage:
            status = self._outage(guest.outage)
        elif guest.ticket is None:
            status = self.tr("Connecting…")
        elif guest.is_connected:
            status = self.tr("Waiting for {name} to deal.").format(
                name=host_name(guest.ticket.table)
            )
        else:
            status = self.tr("{name} is away. Wait, or cancel and ask for a new invitation.")
            status = status.format(name=host_name(guest.ticket.table))
        if guest.ticket is None:
            return LobbyForm(False, "", (), status, notice)
        setup = setup_of(guest.ticket.table)
        seats = tuple(self._seats(setup, guest.seats))
        return LobbyForm(False, game_name(setup.rules, setup.target), seats, status, notice)

    def _outage(self, outage: Phrase) -> str:
        return self.tr("{outage} Dominoes keeps trying.").format(outage=sentence(outage))

    def _server_notice(self, text: str) -> str:
        return self.tr("The server says: {text}").format(text=text) if text else ""

    def _seats(self, setup: MatchSetup, statuses: list[SeatStatus]) -> list[LobbySeat]:
        seats, is_host = [], isinstance(self.session, HostSession)
        for seat, (name, who) in enumerate(zip(seat_names(setup.players), statuses, strict=True)):
            if who.level:
                state = self.tr("The computer, {level}").format(level=translated(who.level.label))
            elif seat == setup.owner:
                state = self.tr("You")
            elif who.has_left:
                state = self.tr("Has left")
            elif who.presence is Presence.INVITED:
                name, state = name if who.name else self.tr("A friend"), self.tr("Not here yet")
            elif who.presence is not Presence.HERE:
                state = self.tr("Away", "a friend who is not connected")
            elif who.is_host:
                state = self.tr("At this computer") if is_host else self.tr("Invited you")
            else:
                state = self.tr("Has joined")
            if seat == setup.rules.partner_of(setup.owner):
                state = self.tr("{state} · your partner").format(state=state)
            seats.append(LobbySeat(name, state))
        return seats
