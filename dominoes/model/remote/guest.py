"""A seat at a match that another computer holds."""

import secrets
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from typing import Protocol

from dominoes.model.errors import DominoesError, ImpossibleError
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import Move
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch, new_id
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.events import (
    Event,
    Failed,
    Keys,
    Link,
    Links,
    Met,
    Parted,
    Received,
    ServerNotice,
)
from dominoes.model.remote.friends import Acquaintance, fellow_guest, public_key
from dominoes.model.remote.messages import (
    MOST_REMARKS,
    Decline,
    Done,
    Hello,
    Introduction,
    Leave,
    Message,
    MoveMade,
    NextRound,
    Presence,
    RateLimit,
    Ready,
    Remark,
    RoundNews,
    Said,
    SeatStatus,
    SetupNews,
    decoded,
)
from dominoes.model.remote.round_codec import RoundDecoder
from dominoes.model.remote.tickets import GuestTicket
from dominoes.model.rules import parse_rules
from dominoes.model.storage.records import Checkpoint
from dominoes.model.storage.slots import slot_from


class GuestListener(Protocol):
    def changed(self) -> None:
        """The setup, the view or the `ticket` may have changed."""

    def finished(self, seated: SeatedMatch) -> None:
        """Keep the record. It may be handed over again after a restart."""

    def failed(self, reason: Phrase) -> None: ...

    def heard(self, seat: int, remark: Remark) -> None: ...

    def tags(self, link: Keys) -> list[str] | None:
        """The remembered friends' tags for that link, or None if nobody is ever remembered."""


def setup_of(news: SetupNews) -> MatchSetup:
    """The setup as the guest sees it. Raises DominoesError if this release cannot play it."""
    rules = parse_rules(news.rules).with_house(news.house)
    rules.check_target(news.target)
    if not news.seat < len(news.sitters) == rules.seats or news.sitters[news.seat].level:
        raise ImpossibleError(translate("Friends", "its seats do not suit its rules"))
    players = tuple(
        Computer(each.level) if each.level else Person(each.name, elsewhere=seat != news.seat)
        for seat, each in enumerate(news.sitters)
    )
    return MatchSetup(rules, news.target, players)


def replayed(ticket: GuestTicket, checkpoint: Checkpoint | None = None) -> RoundDecoder:
    """Play the ticket's rounds through. Raises DominoesError if it holds no match."""
    setup = setup_of(ticket.table)
    decoder = RoundDecoder(setup.rules, setup.target, ticket.table.seat)
    for news in ticket.news:
        if checkpoint:
            checkpoint()
        decoder = decoder.after(news) if decoder.is_next(news) else decoder
    return decoder


class Guest:
    def __init__(
        self, name: str, links: Links, listener: GuestListener, now: Callable[[], datetime]
    ) -> None:
        self._name, self._links, self._listener, self._now = name, links, listener, now
        self.ticket: GuestTicket | None = None  # Made at the host's first message.
        self.agreed: SetupNews | None = None  # The proposal that was accepted, if any.
        self.is_connected = False
        self.outage: Phrase | None = None
        self.server_notice = ""
        self.moves_missed = 0  # That the computer has made for this seat since it last moved.
        self.was_overtaken = False  # The computer played in place of a move that was not sent.
        self._decoder: RoundDecoder | None = None
        self._link: Link | None = None
        self._keys = Keys("")
        self._has_read: NextRound | None = None
        self._fellows: dict[int, Acquaintance] = {}
        self._limit = RateLimit()
        self._remarks: dict[int, RateLimit] = defaultdict(lambda: RateLimit(MOST_REMARKS))

    def join(self, code: str) -> None:
        self._link = self._links.join(code, self._on_event)

    def accept(self, keys: Keys, proposal: SetupNews) -> None:
        """Meet a friend with no code, for the match that they proposed and no other."""
        self.agreed, setup = proposal, setup_of(proposal)
        self._decoder = RoundDecoder(setup.rules, setup.target, proposal.seat)
        self._link = self._links.resume(keys, False, self._on_event)

    def resume(self, ticket: GuestTicket, decoder: RoundDecoder) -> None:
        """Reconnect to the match in the ticket, which has been `replayed`."""
        self.ticket, self._decoder, self._name = ticket, decoder, ticket.name
        self._link = self._links.resume(ticket.keys, False, self._on_event)
        self._store_if_finished()

    @property
    def view(self) -> MatchView | None:
        """The guest's view of the match, or None before the deal."""
        return self._decoder.view if self._decoder else None

    @property
    def seats(self) -> list[SeatStatus]:
        """Each seat's latest status. While disconnected, the host's people count as away."""
        has_left = self.ticket is not None and self.ticket.host_has_left
        away = {"presence": Presence.AWAY, "is_ready": False, "has_left": has_left}
        return [
            each.model_copy(update=away) if each.is_host and not self.is_connected else each
            for each in (self.ticket.table.sitters if self.ticket else ())
        ]

    @property
    def acquaintances(self) -> dict[int, Acquaintance]:
        """The host, and the other guests who have been introduced, by seat."""
        ticket = self.ticket
        if ticket is None or ticket.table.tags is None:
            return self._fellows
        host = Acquaintance(ticket.keys, False, ticket.table.tags, ticket.keys)
        return self._fellows | dict.fromkeys(ticket.links, host)

    def play(self, move: Move) -> None:
        """Send a move, or raise IllegalMoveError. The view shows it once the host has made it."""
        view, ticket = self.view, self.ticket
        if view and view.seat_view and ticket and not ticket.move:
            view.seat_view.check(move)
            self.moves_missed, self.was_overtaken = 0, False
            ticket.move = MoveMade(
                match=ticket.table.match,
                round=view.public.number,
                index=len(view.public.turns),
                move=str(move),
            )
            self._listener.changed()
            self._send(ticket.move)

    def ask_for_deal(self, after_round: int) -> None:
        if self.ticket:
            self._has_read = NextRound(match=self.ticket.match, round=after_round)
            self._send(self._has_read)

    def ask_for_another(self) -> None:
        if self.view and self.view.winner is not None and self.ticket and not self.ticket.is_ready:
            self.ticket.is_ready = True
            self._listener.changed()  # The keys are saved again before the host deals.
            self._send(Ready(match=self.ticket.table.match))

    def stop_asking(self) -> None:
        if self.ticket and self._link:
            self.ticket.is_ready = False
            self._link.meet_again()  # The host forgets the wish when the two part.
            self._listener.changed()

    def say(self, remark: Remark) -> bool:
        """Send the others a phrase, unless too many have been sent of late."""
        if self.ticket and self._remarks[self.ticket.table.seat].admits():
            self._send(Said(seat=self.ticket.table.seat, remark=remark))
            return True
        return False

    def _hear(self, said: Said) -> None:
        is_other = self.ticket is not None and said.seat != self.ticket.table.seat
        if is_other and said.seat < len(self.seats) and self._remarks[said.seat].admits():
            self._listener.heard(said.seat, said.remark)

    def _meet_fellow(self, introduction: Introduction) -> None:
        ticket = self.ticket
        if ticket and ticket.private_key and introduction.seat in _fellow_seats(ticket.table):
            if fellow := fellow_guest(ticket.private_key, introduction):
                self._fellows[introduction.seat] = fellow
            self._listener.changed()

    def note_host_left(self) -> None:
        if self.ticket:
            self.ticket.host_has_left, self.is_connected = True, False
            self._listener.changed()

    def leave(self) -> None:
        """Tell the host, if it is connected, that this seat is given up."""
        self._send(Leave())

    def close(self) -> None:
        if self._link:
            self._link.close()

    def _send(self, message: Message | None) -> None:
        if message and self._link and self.is_connected:
            self._link.send(message.encoded())

    def _on_event(self, event: Event) -> None:
        match event:
            case Received(data):
                self._receive(data)
            case Met(keys):
                self._keys, self.outage = keys, None
            case ServerNotice(text):
                self.server_notice = text
                self._listener.changed()
            case Parted(outage):
                self.is_connected, self.outage = False, outage
                self._listener.changed()
            case Failed(reason):
                self._listener.failed(reason)

    def _receive(self, data: bytes) -> None:
        if self._limit.is_exceeded and self._link:
            self._link.meet_again()
            return
        message, decoder = decoded(data), self._decoder
        if isinstance(message, RoundNews) and decoder and decoder.is_next(message):
            self._take_round(decoder, message)
        elif isinstance(message, SetupNews):
            self._take_setup(message)
        elif isinstance(message, Said):
            self._hear(message)
        elif isinstance(message, Introduction):
            self._meet_fellow(message)
        elif isinstance(message, Leave):
            self.note_host_left()
        if self._decoder == decoder:
            self._limit.count()

    def _take_setup(self, news: SetupNews) -> None:
        try:
            setup = setup_of(news)
        except DominoesError as error:
            if self.ticket is None and self._link:
                self._link.send(Decline().encoded())
                reason = translate(
                    "Friends", "this version of Dominoes cannot play that match ({cause})"
                )
                self._listener.failed(reason.fill(cause=error.reason))
            return
        fresh, now = RoundDecoder(setup.rules, setup.target, news.seat), self._now()
        ticket, decoder = self.ticket, self._decoder or fresh
        if (decoder.rules, decoder.target, decoder.seat) != (*setup[:2], news.seat):
            return
        if ticket and ticket.table.match == news.match:
            ticket.table, ticket.keys, ticket.host_has_left = news, self._keys, False
        elif ticket and ticket.table.match and not ticket.is_ready:
            return  # Joining agrees to one match, and so does each Play again.
        else:
            decoder, self.moves_missed, self.was_overtaken = fresh, 0, False
            ticket = self.ticket = GuestTicket(
                id=ticket.id if ticket else new_id(),
                relay=self._links.relay,
                keys=self._keys,
                name=self._name,
                table=news,
                friends=ticket.friends if ticket else {},
                private_key=ticket.private_key if ticket else Keys(secrets.token_hex()),
                started=now,
                played=now,
            )
        self._decoder, was_connected, self.is_connected = decoder, self.is_connected, True
        self._listener.changed()  # The keys are saved before the host counts on this guest.
        if not was_connected:
            self._greet(ticket, decoder)

    def _greet(self, ticket: GuestTicket, decoder: RoundDecoder) -> None:
        match = ticket.table.match
        rounds, tags = len(decoder.finished_rounds), self._listener.tags(ticket.keys)
        self._send(Hello(name=self._name, match=match, rounds=rounds, tags=tags))
        if ticket.private_key and _fellow_seats(ticket.table):
            key = public_key(ticket.private_key)
            if (tags := self._listener.tags(Keys(key))) is not None:
                self._send(Introduction(seat=ticket.table.seat, key=key, tags=tags))
        self._send(ticket.move)
        self._send(self._has_read)
        if decoder.finished_match:
            self._send(Ready(match=match) if ticket.is_ready else Done(match=match))

    def _take_round(self, decoder: RoundDecoder, news: RoundNews) -> None:
        ticket = self.ticket
        assert ticket is not None
        known = decoder.stood_in
        try:
            self._decoder = decoder = decoder.after(news)
        except DominoesError as error:
            reason = translate(
                "Friends", "your friend’s computer sent something that cannot be true: {cause}"
            )
            self._listener.failed(reason.fill(cause=error.reason))
            return
        view = decoder.view
        assert view is not None
        public, marks = view.public, decoder.stood_in
        whole = RoundNews(
            round=public.number,
            since=0,
            moves=list(map(str, public.moves)),
            opener=public.opener,
            forced=public.forced_opening,
            tiles=list(map(str, view.received)),
            stood_in=list(filter(view.is_stood_in, range(len(public.turns)))) or None,
            deal=news.deal,
        )
        ticket.news[public.number - 1 :] = [whole]
        ticket.scores, ticket.played, place = view.scores, self._now(), len(public.turns)
        ticket.to_move = view.to_move
        self.moves_missed += sum(public.turns[at].seat == view.seat for _, at in marks - known)
        if (sent := ticket.move) and (sent.round, sent.index) != (news.round, place):
            ticket.move = None
            self.was_overtaken = (sent.round, sent.index) in marks
        self._store_if_finished()
        self._listener.changed()

    def _store_if_finished(self) -> None:
        ticket, match = self.ticket, self._decoder and self._decoder.finished_match
        if ticket and match:
            news = ticket.table
            self._listener.finished(
                SeatedMatch(
                    match,
                    setup_of(news).players,
                    id=news.match,
                    slot=slot_for(ticket),
                    started=ticket.started,
                    finished=ticket.played,
                    owner=news.seat,
                )
            )
            self._send(Done(match=news.match))


def _fellow_seats(table: SetupNews) -> set[int]:
    return {at for at, who in enumerate(table.sitters) if who.is_guest} - {table.seat}


def slot_for(ticket: GuestTicket) -> str:
    """The slot for the finished match. It includes our own id, so no host can choose it."""
    return slot_from(f"{ticket.id}/{ticket.table.match}")
