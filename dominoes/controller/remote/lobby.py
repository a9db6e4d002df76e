"""Runs the lobby, from asking for a name to the deal, for whoever invites and whoever joins."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from dominoes.controller.remote.guest_session import GuestSession
from dominoes.controller.remote.host_session import HostSession
from dominoes.controller.remote.services import Services
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import game_name, sentence, translated
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase
from dominoes.model.play.players import Person, plain_name
from dominoes.model.play.public import with_item
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.address import parse_code, server_names
from dominoes.model.remote.guest import setup_of
from dominoes.model.remote.messages import Presence, SeatStatus
from dominoes.viewdata.friends import LobbyForm, LobbySeat

Session = HostSession | GuestSession


class Lobby(QObject):
    """Invites friends to a match of that setup, or without a setup joins a friend's."""

    changed = Signal(LobbyForm)
    all_arrived = Signal()
    dealt = Signal(QObject)  # The session, which is no longer the lobby's.

    def __init__(self, setup: MatchSetup | None, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._setup, self._services = setup, services
        self.session: Session | None = None
        self._fault, self._was_full = "", False

    def form(self) -> LobbyForm:
        match self.session:
            case HostSession() as hosted:
                return self._hosting_form(hosted)
            case GuestSession() as joined:
                return self._joining_form(joined)
        return self._asking_form()

    def connect_as(self, typed_name: str, code: str) -> None:
        services, setup, name = self._services, self._setup, plain_name(typed_name)
        relay = services.preferences.settings.relay
        if self.session:
            return
        try:
            code = "" if setup else parse_code(code)
            if not name:
                self._fail(self.tr("Type a name, so that your friends know who you are."))
                return
            services.preferences.change("name_for_friends", name)
            if setup:
                setup = setup._replace(players=with_item(setup.players, setup.owner, Person(name)))
                hosted = HostSession(setup, relay, services, self)
                hosted.host.invite()
                self.wait_in(hosted)
            else:
                joined = GuestSession(name, relay, services, self)
                joined.guest.join(code)
                self.wait_in(joined)
        except DominoesError as error:
            self._report(error.reason)

    def wait_in(self, session: Session) -> None:
        self.session, self._fault = session, ""
        session.updated.connect(self._show_form)
        session.faulted.connect(self._report)
        session.match_starting.connect(self._hand_over_session)
        self._show_form()

    def invite_again(self, seat: int) -> None:
        if isinstance(self.session, HostSession):
            self.session.host.invite_to(seat)
            self._show_form()

    def deal(self) -> None:
        if isinstance(self.session, HostSession) and self.session.host.all_are_here:
            self.session.deal()

    def close(self, *, quitting: bool = False) -> None:
        if session := self._release():
            session.close(quitting=quitting)

    def _release(self) -> Session | None:
        session, self.session = self.session, None
        if session:
            session.updated.disconnect(self._show_form)
            session.faulted.disconnect(self._report)
            session.match_starting.disconnect(self._hand_over_session)
        return session

    def _hand_over_session(self) -> None:
        self.dealt.emit(self._release())

    def _report(self, reason: Phrase) -> None:
        self._fail(sentence(reason))

    def _fail(self, text: str) -> None:
        self.close()
        self._fault = text
        self._show_form()

    def _show_form(self) -> None:
        form = self.form()
        self.changed.emit(form)
        if form.may_deal and not self._was_full:
            self.all_arrived.emit()
        self._was_full = form.may_deal

    def _asking_form(self) -> LobbyForm:
        setup, settings = self._setup, self._services.preferences.settings
        owner = setup.players[setup.owner] if setup else None
        try:
            server = ", ".join(server_names(settings.relay))
        except DominoesError as error:
            return LobbyForm(bool(setup), is_asking=True, fault=sentence(error.reason))
        meeting = self.tr(
            "You meet through the server {server}. It can see internet addresses, and when and "
            "how much is sent, but never tiles or names."
        )
        if setup:
            deal = self.tr("Your computer deals, so it knows every tile, but shows only yours.")
        else:
            deal = self.tr("The host’s computer deals, so it knows every tile, including yours.")
        return LobbyForm(
            bool(setup),
            is_asking=True,
            name=(owner.name if isinstance(owner, Person) else "") or settings.name_for_friends,
            privacy=f"{meeting.format(server=server)} {deal}",
            rules=game_name(setup.rules, setup.target) if setup else "",
            fault=self._fault,
        )

    def _hosting_form(self, session: HostSession) -> LobbyForm:
        host = session.host
        setup = host.setup._replace(players=host.players)
        codes = {seat: guest.code for seat, guest in host.guests.items()}
        if host.all_are_here:
            status = self.tr("Everyone is here.")
        elif any(codes.values()):
            status = self.tr(
                "Send each friend their own code. They type it in Game ▸ Join a Friend’s Match."
            )
        elif host.seats_that_are(Presence.AWAY):
            status = self.tr("Wait for them to come back, or invite again with a new code.")
        else:
            status = self.tr("Connecting…")
        return LobbyForm(
            is_host=True,
            is_asking=False,
            rules=game_name(setup.rules, setup.target),
            seats=tuple(self._seats(setup, host.seats, codes)),
            status=status,
            may_deal=host.all_are_here,
        )

    def _joining_form(self, session: GuestSession) -> LobbyForm:
        guest = session.guest
        if guest.ticket is None:
            return LobbyForm(is_host=False, is_asking=False, status=self.tr("Connecting…"))
        setup, waiting = setup_of(guest.ticket.table), self.tr("Waiting for the host to deal.")
        return LobbyForm(
            is_host=False,
            is_asking=False,
            rules=game_name(setup.rules, setup.target),
            seats=tuple(self._seats(setup, guest.seats, {})),
            status=waiting if guest.is_connected else self.tr("Waiting for the host to come back."),
        )

    def _seats(
        self, setup: MatchSetup, statuses: list[SeatStatus], codes: dict[int, str]
    ) -> Iterator[LobbySeat]:
        states = {
            Presence.INVITED: self.tr("Not here yet"),
            Presence.HERE: self.tr("Has joined"),
        }
        for seat, (name, who) in enumerate(zip(seat_names(setup.players), statuses, strict=True)):
            state = states.get(who.presence, self.tr("Away", "a friend who is not connected"))
            if who.level:
                state = self.tr("The computer, {level}").format(level=translated(who.level.label))
            elif seat == setup.owner:
                state = self.tr("You")
            elif who.is_host and who.presence is Presence.HERE:
                state = self.tr("At this computer") if codes else self.tr("At the host’s computer")
            elif who.presence is Presence.INVITED:
                name = self.tr("A friend")
            if seat == setup.rules.partner_of(setup.owner):
                state = self.tr("{state} · your partner").format(state=state)
            has_left = seat in codes and who.presence is Presence.AWAY
            yield LobbySeat(name, state, codes.get(seat, ""), has_left)
