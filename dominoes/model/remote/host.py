"""The computer that holds a match. It checks each move, and sends each guest what it may know."""

from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from dominoes.model.errors import DominoesError
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import Move, parse_move
from dominoes.model.play.players import Computer, Person, Players
from dominoes.model.play.public import with_item
from dominoes.model.play.seated_match import SeatedMatch, new_id
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import (
    Event,
    Failed,
    Invited,
    Keys,
    Link,
    Links,
    Met,
    Parted,
    Received,
    ServerNotice,
)
from dominoes.model.remote.messages import (
    MOST_REMARKS,
    Decline,
    Done,
    Hello,
    Introduction,
    Leave,
    MoveMade,
    NextRound,
    Presence,
    RateLimit,
    Ready,
    Remark,
    Said,
    SeatStatus,
    SetupNews,
    decoded,
)
from dominoes.model.remote.round_codec import RoundEncoder
from dominoes.model.remote.tickets import HostTicket


class HostListener(Protocol):
    def moved(self, seat: int, move: Move) -> None:
        """A guest has sent a legal move. Make it, save the match, and then `publish` it."""

    def changed(self) -> None:
        """A code, a presence, a wish to play again or the `ticket` may have changed."""

    def failed(self, reason: Phrase) -> None: ...

    def heard(self, seat: int, remark: Remark) -> None: ...

    def tags(self, link: Keys) -> list[str] | None:
        """The remembered friends' tags for that link, or None if nobody is ever remembered."""


@dataclass
class GuestSeat:
    link: Link
    keys: Keys | None = None
    code: str = ""  # The invitation, until it is used.
    has_new_code: bool = False  # An earlier one has expired, or was guessed at.
    name: str = ""
    own_tags: list[str] | None = None
    tags: list[str] | None = None  # The guest's.
    friend: str = ""  # The id under which the guest was remembered.
    introduction: Introduction | None = None
    introduced: set[int] = field(default_factory=set)  # The seats passed on, on this connection.
    outage: Phrase | None = None
    presence: Presence = Presence.INVITED
    encoder: RoundEncoder | None = None  # Once the guest has said how much it knows.
    setup_sent: SetupNews | None = None  # The latest on this connection.
    is_connected: bool = False
    is_ready: bool = False
    has_read: NextRound | None = None
    has_record: bool = False
    has_left: bool = False
    limit: RateLimit = field(default_factory=RateLimit)
    remarks: RateLimit = field(default_factory=lambda: RateLimit(MOST_REMARKS))


class Host:
    def __init__(self, setup: MatchSetup, links: Links, listener: HostListener) -> None:
        self.setup, self._links, self._listener = setup, links, listener
        self.id, self.relay = new_id(), links.relay
        self._remarks = RateLimit(MOST_REMARKS)
        self.seated: SeatedMatch | None = None
        self.guests: dict[int, GuestSeat] = {}
        self.server_notice = ""
        self.is_ready = False

    def invite(self) -> None:
        for seat, player in enumerate(self.setup.players):
            if isinstance(player, Person) and player.elsewhere:
                self.invite_to(seat)

    def invite_to(self, seat: int, keys: Keys | None = None, name: str = "") -> None:
        """Offer the seat to whoever holds the keys, or else by a code. Its guest loses it."""
        self._vacate(seat)
        links, report = self._links, partial(self._on_event, seat)
        self.guests[seat] = GuestSeat(
            links.resume(keys, True, report) if keys else links.invite(report), name=name
        )
        self._send_news()

    def proposal_for(self, seat: int) -> SetupNews:
        """The match as it would be for that seat, under a new id."""
        return self._setup_news(seat).model_copy(
            update={
                "match": new_id(),
                "tags": None,
                "sitters": [
                    SeatStatus(level=who.level)
                    if isinstance(who, Computer)
                    else SeatStatus(is_host=not who.elsewhere)
                    for who in self.setup.players
                ],
            }
        )

    def give_to_computer(self, seat: int, level: Level) -> None:
        """Seat the computer for good in a guest's place, before the deal."""
        self._vacate(seat)
        self.setup = self.setup._replace(
            players=with_item(self.setup.players, seat, Computer(level))
        )
        self._announce()

    def _vacate(self, seat: int) -> None:
        if guest := self.guests.pop(seat, None):
            guest.link.send(Leave().encoded())
            guest.link.close()

    def resume(self, seated: SeatedMatch, ticket: HostTicket) -> None:
        self.id, self.seated = ticket.id, seated
        for seat, keys in ticket.keys.items():
            player, stood_in = seated.players[seat], seat in ticket.stood_in_for
            self.guests[seat] = GuestSeat(
                self._links.resume(keys, True, partial(self._on_event, seat)),
                keys,
                name=player.name if isinstance(player, Person) else "",
                presence=Presence.STOOD_IN_FOR if stood_in else Presence.AWAY,
                has_record=seat in ticket.have_record,
                has_left=seat in ticket.have_left,
                friend=ticket.friends.get(seat, ""),
            )

    @property
    def players(self) -> Players:
        """The players, with the names that the guests gave."""
        return tuple(
            Person(self.guests[seat].name, elsewhere=True) if seat in self.guests else player
            for seat, player in enumerate(self.setup.players)
        )

    @property
    def seats(self) -> list[SeatStatus]:
        return [self._status(*each) for each in enumerate(self.players)]

    @property
    def outage(self) -> Phrase | None:
        """Which server some guest's link cannot reach."""
        return next((guest.outage for guest in self.guests.values() if guest.outage), None)

    def seats_that_are(self, *presences: Presence) -> frozenset[int]:
        return frozenset(s for s, guest in self.guests.items() if guest.presence in presences)

    @property
    def all_are_here(self) -> bool:
        return len(self.seats_that_are(Presence.HERE)) == len(self.guests)

    @property
    def all_have_record(self) -> bool:
        """Whether nobody is still waiting for the finished record."""
        is_over = self.seated is not None and self.seated.is_finished
        return is_over and all(guest.has_record or guest.has_left for guest in self.guests.values())

    @property
    def all_are_ready(self) -> bool:
        """Whether everyone has asked for another match."""
        return self.is_ready and all(guest.is_ready for guest in self.guests.values())

    def ticket(self, slot: str) -> HostTicket:
        return HostTicket(
            id=self.id,
            relay=self.relay,
            slot=slot,
            match=self.seated.id if self.seated else "",
            keys={seat: guest.keys for seat, guest in self.guests.items() if guest.keys},
            stood_in_for=set(self.seats_that_are(Presence.STOOD_IN_FOR)),
            have_record={seat for seat, guest in self.guests.items() if guest.has_record},
            have_left={seat for seat, guest in self.guests.items() if guest.has_left},
            friends={seat: guest.friend for seat, guest in self.guests.items() if guest.friend},
        )

    def publish(self, seated: SeatedMatch) -> None:
        """Send the match to the guests. Save it first, so that a restarted host knows as much."""
        before, self.seated = self.seated, seated
        if before is None or before.id != seated.id:
            self.is_ready = False
            for guest in self.guests.values():
                guest.is_ready = guest.has_record = False
                guest.encoder = guest.encoder and RoundEncoder(0)
        self._send_news()

    def stand_in_for(self, seat: int) -> None:
        """Let the computer play the seat of a guest who is away, until they are back."""
        if self.guests[seat].presence is Presence.AWAY:
            self.guests[seat].presence = Presence.STOOD_IN_FOR
            self._announce()

    def ask_for_another(self) -> None:
        self.is_ready = True
        self._announce()

    def stop_asking(self) -> None:
        self.is_ready = False
        self._announce()

    def say(self, remark: Remark) -> bool:
        """Send the guests a phrase, unless too many have been sent of late."""
        if is_admitted := self._remarks.admits():
            self._pass_on(Said(seat=self.setup.owner, remark=remark))
        return is_admitted

    def _pass_on(self, said: Said) -> None:
        for seat, guest in self.guests.items():
            if seat != said.seat and guest.encoder:
                guest.link.send(said.encoded())

    def note_left(self, seat: int) -> None:
        guest = self.guests[seat]
        guest.has_left, guest.is_ready, guest.encoder = True, False, None
        if guest.presence is not Presence.STOOD_IN_FOR:
            guest.presence = Presence.AWAY
        self._announce()

    def leave(self) -> None:
        """Tell the guests who are connected that this match or invitation is given up."""
        for guest in self.guests.values():
            guest.link.send(Leave().encoded())

    def close(self) -> None:
        for guest in self.guests.values():
            guest.link.close()

    def _on_event(self, seat: int, event: Event) -> None:
        guest = self.guests[seat]
        match event:
            case Received(data):
                return self._receive(seat, data)
            case Invited(code):
                guest.has_new_code |= guest.code not in ("", code)
                guest.code, guest.outage = code, None
            case ServerNotice(text):
                self.server_notice = text
            case Met(keys):
                guest.keys, guest.code, guest.is_connected = keys, "", True
                guest.own_tags, guest.outage = self._listener.tags(keys), None
            case Parted(outage):
                guest.outage, guest.introduced = outage, set()
                guest.is_connected = guest.is_ready = False
                guest.encoder = guest.setup_sent = guest.has_read = None
                if guest.keys and guest.presence in (Presence.HERE, Presence.INVITED):
                    guest.presence = Presence.AWAY
            case Failed(reason):
                return self._listener.failed(reason)
        return self._announce()

    def _receive(self, seat: int, data: bytes) -> None:
        guest = self.guests[seat]
        if guest.limit.is_exceeded:
            guest.link.meet_again()
            return
        message = decoded(data)
        if isinstance(message, MoveMade) and (move := self._legal(seat, message)):
            self._listener.moved(seat, move)
        else:
            guest.limit.count()
            self._take_note(seat, message)

    def _take_note(self, seat: int, message: object) -> None:
        guest, seated = self.guests[seat], self.seated
        if isinstance(message, Hello) and guest.encoder is None:
            whole = sum(each.public.is_over for each in seated.match.rounds) if seated else 0
            knows = seated is not None and message.match == seated.id
            guest.encoder = RoundEncoder(min(message.rounds, whole) if knows else 0)
            guest.name, guest.presence = guest.name if seated else message.name, Presence.HERE
            guest.has_left, guest.tags = False, message.tags
            self._announce()
        elif isinstance(message, Said) and seated and guest.remarks.admits():
            self._pass_on(Said(seat=seat, remark=message.remark))
            self._listener.heard(seat, message.remark)
        elif isinstance(message, Introduction):
            guest.introduction = message.model_copy(update={"seat": seat})
            self._send_news()
        elif isinstance(message, NextRound):
            guest.has_read = message
            self._announce()
        elif isinstance(message, Leave):
            self.note_left(seat)
        elif isinstance(message, Done | Ready) and seated and seated.is_finished:
            if message.match == seated.id:
                guest.has_record = True
                guest.is_ready |= isinstance(message, Ready)
                self._announce()
        elif isinstance(message, Decline) and seated is None:
            self._listener.failed(
                translate("Friends", "your friend’s version of Dominoes cannot play these rules")
            )

    def _legal(self, seat: int, made: MoveMade) -> Move | None:
        if self.seated is None or self.guests[seat].encoder is None:
            return None
        state = self.seated.match.round
        now = self.seated.id, state.public.number, len(state.public.turns)
        try:
            move = parse_move(made.move)
            state.view(seat).check(move)
        except DominoesError:
            return None
        return move if (made.match, made.round, made.index) == now else None

    def _announce(self) -> None:
        self._listener.changed()
        self._send_news()

    def _send_news(self) -> None:
        for seat, guest in self.guests.items():
            if guest.is_connected and (setup := self._setup_news(seat)) != guest.setup_sent:
                guest.setup_sent = setup
                guest.link.send(setup.encoded())
            if self.seated and guest.encoder:
                for other in self.guests.keys() - guest.introduced - {seat}:
                    if introduction := self.guests[other].introduction:
                        guest.introduced.add(other)
                        guest.link.send(introduction.encoded())
                for news in guest.encoder.news(self.seated.match, seat):
                    guest.link.send(news.encoded())

    def _status(self, seat: int, player: Person | Computer) -> SeatStatus:
        if isinstance(player, Computer):
            return SeatStatus(level=player.level)
        if guest := self.guests.get(seat):
            return SeatStatus(
                name=player.name,
                presence=guest.presence,
                is_ready=guest.is_ready,
                has_left=guest.has_left,
                awaits_deal=self._awaits_deal(guest),
            )
        return SeatStatus(name=player.name, is_host=True, is_ready=self.is_ready)

    def _awaits_deal(self, guest: GuestSeat) -> bool:
        read, seated = guest.has_read, self.seated
        if read is None or seated is None:
            return False
        public = seated.match.round.public
        return public.is_over and (read.match, read.round) == (seated.id, public.number)

    def _setup_news(self, seat: int) -> SetupNews:
        return SetupNews(
            match=self.seated.id if self.seated else "",
            rules=self.setup.rules.name,
            house=self.setup.rules.house,
            target=self.setup.target,
            seat=seat,
            sitters=self.seats,
            tags=self.guests[seat].own_tags if seat in self.guests else None,
        )
