"""Words the Friends page, and the notices that stand in for it while another page shows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.notices import post, withdraw
from dominoes.controller.remote.meetings import Meetings
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.sessions import Sessions
from dominoes.controller.words.wording import game_name, sentence
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase
from dominoes.model.remote.address import server_names
from dominoes.model.remote.friends import Friend
from dominoes.model.remote.guest import setup_of
from dominoes.model.remote.messages import Presence
from dominoes.viewdata.friends import FaultPlace, FriendRow, FriendsForm
from dominoes.viewdata.snapshot import Notice

_TOPIC, _TURN = "friends-meeting", "friends-turn"


class FriendsPresenter(QObject):
    attention_wanted = Signal()
    table_wanted = Signal()

    def __init__(
        self, meetings: Meetings, sessions: Sessions, services: Services, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._meetings, self._sessions, self._services = meetings, sessions, services
        self._posted, self._awaited_by = "", ""
        self._proposers: set[str] = set()
        self._fault_seen: Phrase | None = None  # On the page, so it needs no notice.

    def form(self) -> FriendsForm:
        meetings = self._meetings
        friends = [each for each in self._services.friends.all() if not each.is_forgotten]
        rows = [self._row(friend) for friend in friends]
        free_ids = {row.key for row in rows if row.is_free}
        free = [each for each in friends if each.id in free_ids and meetings.can_ask(each)]
        table = self._sessions.current
        in_notice = table.status.outage if table and not table.status.is_over else None
        outages = (held.fault for held in meetings.links.open.values() if held.fault != in_notice)
        present = {friend.id for friend in friends if meetings.links.news_from(friend.id)}
        lobby = meetings.lobby.form(free, present)
        fault = meetings.fault or (None if lobby else next(filter(None, outages), None))
        unnamed = meetings.unnamed[0] if meetings.unnamed else None
        rows.sort(key=lambda row: (not (row.proposal or row.is_waiting), not row.is_free))
        return FriendsForm(
            meetings.name,
            tuple(rows),
            self._privacy(),
            sentence(fault) if fault else "",
            game_name(unnamed.rules, unnamed.target) if unnamed else "",
            lobby,
            meetings.fault_place if fault == meetings.fault else FaultPlace.TOP,
        )

    def post_notice(self, form: FriendsForm, *, is_page_shown: bool) -> None:
        """Say elsewhere what the page would show: a proposal, an open invitation or a failure."""
        meetings, text = self._meetings, ""
        remedy: tuple[str, Callable[[], None]] = self.tr("Show"), meetings.page_wanted.emit
        proposing = [row for row in form.friends if row.proposal]
        decline = None
        if is_page_shown:
            self._fault_seen = meetings.fault
        if proposing:
            text = proposing[0].proposal
            remedy = self.tr("Play"), partial(meetings.accept, proposing[0].key)
            decline = self.tr("Decline"), partial(meetings.decline, proposing[0].key)
        elif form.lobby:
            text = form.lobby.reminder or form.lobby.status
        elif meetings.fault and meetings.fault is not self._fault_seen:
            text = form.fault
        posted, self._posted = self._posted, "" if is_page_shown else text
        if self._posted and self._posted != posted:
            rank = 2 if proposing else 0
            notice = Notice(_TOPIC, text, remedy=remedy, lasting=True, rank=rank, refusal=decline)
            post(self, notice)
        elif posted and not self._posted:
            withdraw(self, _TOPIC)
        before, self._proposers = self._proposers, {row.key for row in proposing}
        if self._proposers - before:
            self.attention_wanted.emit()

    def post_turn(self, *, is_table_shown: bool) -> None:
        """Say on any other page that friends are waiting for a move."""
        table, names = self._sessions.current, ""
        status = table.status if table and not is_table_shown else None
        if status and status.has_listeners and status.to_move in status.here:
            names = status.names_of(lambda who: who.presence is Presence.HERE)
        before, self._awaited_by = self._awaited_by, names
        if names and names != before:
            text = self.tr("It is your turn in the match with {names}.").format(names=names)
            remedy = self.tr("Go to the table"), self.table_wanted.emit
            post(self, Notice(_TURN, text, remedy=remedy, lasting=True))
        elif before and not names:
            withdraw(self, _TURN)

    def _row(self, friend: Friend) -> FriendRow:
        news, proposal = self._meetings.links.news_from(friend.id), ""
        held = self._meetings.links.open.get(friend.id)
        if proposed := self._meetings.proposal_from(friend.id):
            game = game_name(*setup_of(proposed)[:2])
            proposal = self.tr("{name} proposes {game}.").format(name=friend.name, game=game)
        playing = news.playing if news else ""
        waiting = list(self._sessions.resumable_with(friend, playing).values())
        waiting.sort(key=lambda each: each.id != playing)
        is_waiting = any(each.id == playing and not each.has_ended for each in waiting)
        is_with_us = bool(playing) and playing == self._meetings.playing
        table = self._sessions.current
        has_company = is_with_us or (table is not None and table.status.has_listeners)
        if is_with_us:
            state = self.tr("At your table")
        elif is_waiting:
            state = self.tr("Waiting for you at {game}").format(game=waiting[0].game)
        elif news:
            state = self.tr("Here now") if news.is_free else self.tr("In a match")
        elif held and held.fault:
            state = self.tr("Out of reach until the server is back")
        else:
            state = self.tr("Not here")
        return FriendRow(
            friend.id,
            friend.name,
            state,
            self._tally(friend),
            bool(news and news.is_free),
            proposal,
            tuple(waiting),
            is_waiting,
            has_company,
        )

    def _tally(self, friend: Friend) -> str:
        won, lost = friend.count("won"), friend.count("lost")
        if not (won or lost):
            return self.tr("No wins yet. Only matches that you both finish as opponents count.")
        text = self.tr("Matches won: you {won}, {name} {lost}")
        return text.format(name=friend.name, won=won, lost=lost)

    def _privacy(self) -> str:
        try:
            mailbox, relay = server_names(self._services.preferences.settings.relay)
        except DominoesError as error:
            return sentence(error.reason)
        return self.tr(
            "You meet through the servers {mailbox} and {relay}. They can see internet addresses, "
            "and when and how much is sent, but never tiles or names. The computer of whoever "
            "invites deals, so it knows every tile, though it shows them only their own."
        ).format(mailbox=mailbox, relay=relay)
