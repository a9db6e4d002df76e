"""How a match with friends comes about: by a code, or by a proposal between remembered friends."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.notices import post, withdraw
from dominoes.controller.remote.endings import Endings
from dominoes.controller.remote.friend_links import FriendLinks
from dominoes.controller.remote.guest_session import GuestSession
from dominoes.controller.remote.host_session import HostSession
from dominoes.controller.remote.lobby import INVITATION_CLOSED
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.sessions import Sessions
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.players import Person, plain_name
from dominoes.model.play.public import with_item
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.address import parse_code
from dominoes.model.remote.friends import MOST_TOLD, Friend, FriendNews
from dominoes.model.remote.guest import setup_of
from dominoes.model.remote.messages import SetupNews
from dominoes.model.remote.tickets import GuestTicket
from dominoes.viewdata.friends import FaultPlace
from dominoes.viewdata.snapshot import Notice

_NO_NAME = translate("Meetings", "type a name, so that your friends know who you are")
_CROSSED = translate("Meetings", "{name} has proposed a game at the same time")
_DECLINED = translate("Lobby", "{name} has declined that game")
_SET_ASIDE = "friends-set-aside"
_NEWS_MS = 20_000  # Then a friend's refusal is stale, as is an outage that nothing watches.


class Meetings(QObject):
    """Does what the Friends page asks.

    It links to every friend while that page is open, and otherwise only to those who are invited
    or who play the match on the table.
    """

    changed = Signal()
    page_wanted = Signal()

    def __init__(self, services: Services, sessions: Sessions, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._sessions, self._book = services, sessions, services.friends
        self.lobby, self.links = sessions.lobby, FriendLinks(services.connections, self)
        self.is_page_open = False
        self._endings = Endings(services)
        self._asked_at: FaultPlace | str = FaultPlace.TOP
        self.fault: Phrase | None = None
        self.unnamed: tuple[MatchSetup, dict[int, Friend]] | None = None  # Awaits a name.
        self._answered: dict[str, tuple[str, bool]] = {}  # A friend's proposal, and if accepted.
        self._is_closed = False
        self._was_playing = ""
        self._refresh = QTimer(self, singleShot=True, interval=0)
        self._refresh.timeout.connect(self._update)
        self._fault_shown = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._fault_shown.timeout.connect(self._drop_stale_fault)
        self.links.heard.connect(self._hear)
        self.lobby.failed.connect(self._fail)
        sessions.invitation_wanted.connect(self.invite_again)
        for source in (self.links, self.lobby, self._book, sessions, services.preferences):
            source.changed.connect(lambda: self._refresh.start())

    @property
    def name(self) -> str:
        return self._services.preferences.settings.name_for_friends

    @property
    def playing(self) -> str:
        """The id of the match with friends that is on the table, if any."""
        return self._sessions.current.match_id if self._sessions.current else ""

    @property
    def fault_place(self) -> FaultPlace | str:
        """Where the page asked for what has failed: a part of it, or a friend's id."""
        return FaultPlace.NAME if self.fault == _NO_NAME else self._asked_at

    def set_page_open(self, is_open: bool) -> None:
        self.is_page_open = is_open
        if not is_open:
            self.fault = self.unnamed = None
        self._refresh.start()

    def rename(self, typed: str) -> None:
        if name := plain_name(typed):
            self.fault = None if self.fault == _NO_NAME else self.fault
            self._services.preferences.change("name_for_friends", name)

    def invite(self, setup: MatchSetup, friends: dict[int, Friend]) -> None:
        """Propose the match to those friends, by seat, and make a code for each other guest."""
        owner = setup.players[setup.owner]
        if not self.name and isinstance(owner, Person):
            self.rename(owner.name)
        self._follow_table()  # A match that began before this proposal must not close it.
        self.page_wanted.emit()
        self.lobby.close()
        self.fault, self.unnamed = None, None if self.name else (setup, friends)
        self._asked_at = next((friend.id for friend in friends.values()), FaultPlace.INVITE)
        self._asked_at = FaultPlace.TOP if len(friends) > 1 else self._asked_at
        if self.name:
            players = with_item(setup.players, setup.owner, Person(self.name))
            try:
                self._host(setup._replace(players=players), friends)
            except DominoesError as error:
                self.lobby.close()
                self.fault = error.reason
        self._update()

    def invite_once_named(self) -> None:
        if self.unnamed and self.name:
            self.invite(*self.unnamed)
        else:
            self._fail(_NO_NAME)

    def invite_again(self, seated: SeatedMatch) -> None:
        """Propose that match afresh, unless one of its players has a proposal open already."""
        friends = self._book.players_of(seated.id)
        ours = [self.lobby.proposal_to(friend.id) for friend in friends.values()]
        if any(each and setup_of(each)[:2] == seated.setup[:2] for each in ours):
            self.page_wanted.emit()
        elif not self._yield_to_proposal(seated):
            self.invite(seated.setup, friends)

    def join(self, message: str) -> None:
        self._asked_at = FaultPlace.JOIN
        try:
            code = parse_code(message)
            if not self.name:
                raise DominoesError(_NO_NAME)
            self._take_seat(self._services.preferences.settings.relay).guest.join(code)
        except DominoesError as error:
            self.fault = error.reason
        self._update()

    def drop_fault(self) -> None:
        """Stop saying why the last try failed, since the player has begun another."""
        if self.fault and self.fault != _NO_NAME:
            self.fault = None
            self._refresh.start()

    def cancel(self) -> None:
        self.fault = self.unnamed = None
        self._answered = {key: (proposal, False) for key, (proposal, _) in self._answered.items()}
        self.lobby.close()
        self._update()

    def proposal_from(self, key: str) -> SetupNews | None:
        """The friend's proposal, if it is unanswered and this release can play it."""
        news = self.links.news_from(key)
        answered, _ = self._answered.get(key, ("", False))
        if news and news.proposal and news.proposal.match != answered and self._book.get(key):
            with suppress(DominoesError):
                setup_of(news.proposal)
                return news.proposal
        return None

    def accept(self, key: str) -> None:
        if (friend := self._book.get(key)) and (proposal := self.proposal_from(key)):
            self._answered[key], self._asked_at = (proposal.match, True), key
            self.page_wanted.emit()
            self._take_seat(friend.relay).guest.accept(friend.keys_for(proposal), proposal)
            self._update()

    def decline(self, key: str) -> None:
        if (news := self.links.news_from(key)) and news.proposal:
            self._answered[key], self.fault = (news.proposal.match, False), None
            self._update()

    def forget(self, key: str) -> None:
        self._stop_asking(key)
        self._book.forget(key)

    def close(self) -> None:
        self._is_closed = True
        self.links.keep_to([])
        self._endings.keep_to([])

    def _host(self, setup: MatchSetup, friends: dict[int, Friend]) -> None:
        relay = next((f.relay for f in friends.values()), self._services.preferences.settings.relay)
        self.lobby.wait_in(HostSession(setup, relay, self._services, self))
        for seat, player in enumerate(setup.players):
            if isinstance(player, Person) and player.elsewhere:
                friend = friends.get(seat)
                self.lobby.invite(seat, friend if friend and self.can_ask(friend) else None)

    def can_ask(self, friend: Friend) -> bool:
        """Whether the friend is met through the same servers as the lobby's other guests."""
        session = self.lobby.session
        with suppress(DominoesError):
            links = self._services.connections.through(friend.relay)
            return isinstance(session, HostSession) and session.host.relay == links.relay
        return False

    def _take_seat(self, relay: str) -> GuestSession:
        session, self.fault = GuestSession(self.name, relay, self._services, self), None
        self.lobby.wait_in(session)
        return session

    def _fail(self, reason: Phrase) -> None:
        self.fault = reason
        self._fault_shown.start()
        self._refresh.start()

    def _drop_stale_fault(self) -> None:
        refusals = _DECLINED.template, INVITATION_CLOSED.template
        if self.fault and ("server" in self.fault.values or self.fault.template in refusals):
            self.fault = None
            self._update()

    def _stop_asking(self, key: str) -> None:
        if self._sessions.current and key in self._sessions.current.friend_ids:
            self._sessions.stop_asking()

    def _hear(self, key: str, news: FriendNews) -> None:
        friend, ours = self._book.get(key), self.lobby.proposal_to(key)
        if ours and (news.forgets or news.declined == ours.match):
            self.lobby.drop_proposal(ours.seat)
            if friend and not news.forgets:
                self._fail(_DECLINED.fill(name=friend.name))
        if news.forgets:
            self._book.remove(key)
        if friend is None:
            return
        if news.forgets:
            self._stop_asking(key)
            self.links.tell(key, news)  # They keep our keys until they know that we have heard.
            text = self.tr("{name} is no longer on your list. A code can make you friends again.")
            post(self, Notice(f"forgot-{friend.name}", text.format(name=friend.name), lasting=True))
            return
        self._book.rename(key, news.name)
        for tag, (match_id, seat) in self._perhaps_begun_with(friend).items():
            if tag in news.begun:
                self._book.note_begun(key, match_id, seat)
        for match_id in friend.matches.keys() & news.discarded:
            self._sessions.note_left(match_id, friend)
        for match_id in friend.matches.keys() & news.ended:
            self._sessions.note_ended(match_id, friend)
        answered, _ = self._answered.get(key, ("", False))
        if news.proposal and news.proposal.match == answered:
            return
        self._stop_waiting_for(answered, friend)
        if news.proposal and not self.proposal_from(key):
            self.decline(key)  # Its rules are from a later release.

    def _perhaps_begun_with(self, friend: Friend) -> dict[str, tuple[str, int]]:
        """Each waiting match and seat that is no other friend's, by a tag that its player knows.

        That is how two who are friends again find a match from before they were forgotten.
        """
        return {
            friend.tag(keys): (ticket.match, seat)
            for ticket in self._services.tickets.held()
            if ticket.match and not (isinstance(ticket, GuestTicket) and ticket.is_discarded)
            for seat, keys in ticket.links.items()
            if self._book.ids_at(ticket.match).get(seat, friend.id) == friend.id
        }

    def _send_endings(self, friends: list[Friend]) -> None:
        """Host each finished match at which one of those friends still waits."""
        self._endings.keep_to(
            [
                ticket
                for friend in friends
                if (news := self.links.news_from(friend.id)) and news.playing
                for ticket in self._sessions.ended_without(friend)
                if ticket.match == news.playing
            ]
        )

    def _settle_crossed_proposals(self) -> None:
        """Give way to a friend who has proposed too, whichever of the two was heard of first."""
        for friend in [proposal.friend for proposal in self.lobby.proposals.values()]:
            ours, theirs = self.lobby.proposal_to(friend.id), self.proposal_from(friend.id)
            if ours and theirs and _gives_way(ours, theirs):
                if setup_of(ours)[:2] == setup_of(theirs)[:2]:
                    self.accept(friend.id)
                else:
                    self.lobby.fail(_CROSSED.fill(name=friend.name))
        is_crossed = self.fault is not None and self.fault.template == _CROSSED.template
        if is_crossed and not any(map(self.proposal_from, self.links.open)):
            self.fault = None

    def _settle_wish_to_play_again(self) -> None:
        table, seated = self._sessions.current, self._services.flow.seated
        if table and seated and table.status.is_ready and not self.lobby.session:
            self._yield_to_proposal(seated)

    def _yield_to_proposal(self, seated: SeatedMatch) -> bool:
        """Show a proposal from that match's players, or accept it if it is of the same game.

        Returns whether there is one.
        """
        for friend in self._book.players_of(seated.id).values():
            if theirs := self.proposal_from(friend.id):
                self._sessions.stop_asking()
                if setup_of(theirs)[:2] == seated.setup[:2]:
                    self.accept(friend.id)
                else:
                    self.page_wanted.emit()
                    self._asked_at, self.fault = friend.id, _CROSSED.fill(name=friend.name)
                    self._refresh.start()
                return True
        return False

    def _follow_table(self) -> None:
        """A match with friends ends a proposal to them. Say where one that makes way has gone."""
        before, self._was_playing = self._was_playing, self.playing
        if before == self.playing:
            return
        withdraw(self, _SET_ASIDE)
        if table := self._sessions.current:
            if self.lobby.invited and self.lobby.invited <= table.friend_ids:
                self.lobby.close()
            return
        for friend in self._book.players_of(before).values():
            if match := self._sessions.resumable_with(friend).get(before):
                text = self.tr("Your match with {name} waits on the Friends page.")
                remedy = self.tr("Resume it"), partial(self._sessions.go_to, match)
                post(self, Notice(_SET_ASIDE, text.format(name=friend.name), remedy=remedy))
                return

    def _find_missing_players(self) -> None:
        """Note who is at another table. Two who went to each other's meet at the lower id."""
        sessions, elsewhere = self._sessions, {}
        for seat, friend in self._book.players_of(self.playing).items():
            if (news := self.links.news_from(friend.id)) and news.playing != self.playing:
                other = sessions.resumable_with(friend, news.playing).get(news.playing)
                elsewhere[seat] = other = None if news.playing in news.ended else other
                if other and news.is_seeking and sessions.is_seeking and other.id < self.playing:
                    sessions.go_to(other)
                    return
        sessions.note_elsewhere(elsewhere)

    def _stop_waiting_for(self, proposal: str, friend: Friend) -> None:
        """Give up a proposal that was withdrawn just as it was accepted."""
        guest = self.lobby.session.guest if isinstance(self.lobby.session, GuestSession) else None
        if guest and not guest.ticket and guest.agreed and guest.agreed.match == proposal:
            self.lobby.fail(INVITATION_CLOSED.fill(name=friend.name))

    def _update(self) -> None:
        if self._is_closed:
            return
        self._follow_table()
        self._settle_wish_to_play_again()
        self._settle_crossed_proposals()
        self._find_missing_players()
        current = self._sessions.current
        at_table = current.friend_ids if current else set()
        invited = self.lobby.invited
        is_free = self.is_page_open or (current is not None and current.status.is_finished)
        friends = self._book.all()
        for each in friends:
            withdraw(self, f"forgot-{each.name}")  # A new code has made them a friend again.
        wanted = [each for each in friends if self.is_page_open or each.id in at_table | invited]
        self.links.keep_to([(each, self._news_for(each, is_free=is_free)) for each in wanted])
        self._send_endings(wanted)
        self.changed.emit()

    def _news_for(self, friend: Friend, *, is_free: bool) -> FriendNews:
        if friend.is_forgotten:
            return FriendNews(forgets=True)
        answered, is_accepted = self._answered.get(friend.id, ("", False))
        table, playing = (
            self._sessions.current,
            self.playing if self.playing in friend.matches else "",
        )
        ended = [playing] if table and playing and table.status.is_finished else []
        ended += [ticket.match for ticket in self._sessions.ended_without(friend)]
        return FriendNews(
            name=self.name,
            is_free=is_free,
            playing=playing,
            is_seeking=self._sessions.is_seeking,
            proposal=self.lobby.proposal_to(friend.id),
            declined="" if is_accepted else answered,
            discarded=friend.discarded,
            ended=ended[:MOST_TOLD],
            begun=list(self._perhaps_begun_with(friend))[:MOST_TOLD],
        )


def _gives_way(ours: SetupNews, theirs: SetupNews) -> bool:
    """Whether our proposal yields to one that crossed it. At most one of the two does.

    A table for several guests never yields. Between two for one guest, the lower id does.
    """
    our_guests, their_guests = (sum(who.is_guest for who in p.sitters) for p in (ours, theirs))
    return our_guests == 1 and (their_guests > 1 or ours.match < theirs.match)
