"""Who is connected to a match with friends, and the notice of whom it is waiting for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from dominoes.controller.notices import post, withdraw
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import joined, sentence
from dominoes.model.phrases import Phrase
from dominoes.model.play.match_view import Absence
from dominoes.model.play.players import Players
from dominoes.model.remote.guest import setup_of
from dominoes.model.remote.messages import Presence, SeatStatus, SetupNews
from dominoes.viewdata.friends import UnfinishedMatch
from dominoes.viewdata.snapshot import Notice

_TOPIC = "friends"
_GRACE_MS = 3000  # Most lost connections are back by then, and need no notice.
_Remedy = tuple[str, Callable[[], None]]
# The seats of friends who are online but not at this table, each with any match that they wait at.
Elsewhere = Mapping[int, UnfinishedMatch | None]


def host_name(table: SetupNews) -> str:
    if table.host_seat is None:
        return QCoreApplication.translate("Lobby", "A friend")
    return seat_names(setup_of(table).players)[table.host_seat]


def absences(
    seats: list[SeatStatus], outage: Phrase | None, elsewhere: Elsewhere
) -> dict[int, Absence]:
    """Why each person who is not connected is missing, by seat."""
    unexplained = Absence.OUTAGE if outage else Absence.AWAY
    online = {at: Absence.ELSEWHERE if other else Absence.ONLINE for at, other in elsewhere.items()}
    return {
        seat: Absence.LEFT if who.has_left else online.get(seat, unexplained)
        for seat, who in enumerate(seats)
        if who.presence is not Presence.HERE
    }


@dataclass(frozen=True)
class RemoteStatus:
    """The state of a session, as this computer knows it."""

    players: Players
    seats: list[SeatStatus]
    here: tuple[int, ...]  # The seats of this computer's people.
    elsewhere: Elsewhere
    to_move: int | None = None
    is_finished: bool = False
    is_ready: bool = False  # For another match.
    awaited_dealer: str = ""  # The host's name, once a guest here has chosen Next round.
    is_behind: bool = False  # Still looking at a round after which another has been dealt.
    outage: Phrase | None = None  # Which server cannot be reached.
    awaits_result: bool = False  # It was finished while a guest here was away.
    stand_in: Callable[[], None] | None = None  # Lets the computer play for those away.

    @property
    def is_host(self) -> bool:
        return any(self.seats[seat].is_host for seat in self.here)

    @property
    def has_listeners(self) -> bool:
        """Whether anyone at another computer is connected."""
        is_host_gone = self.names_of(lambda who: who.is_host and who.presence is not Presence.HERE)
        return not is_host_gone and bool(self.names_of(lambda who: who.presence is Presence.HERE))

    @property
    def is_over(self) -> bool:
        """Whether the match is finished, or cannot go on because its host has left it."""
        return self.is_finished or any(who.is_host and who.has_left for who in self.seats)

    def names_of(self, test: Callable[[SeatStatus], bool]) -> str:
        """The names of the people at other computers who pass the test, or "" for none."""
        return joined(self.each_name(test))

    def each_name(self, test: Callable[[SeatStatus], bool]) -> list[str]:
        names, seats = seat_names(self.players), enumerate(self.seats)
        return [names[at] for at, who in seats if not (at in self.here or who.level) and test(who)]


class StatusNotices(QObject):
    def __init__(
        self,
        play_again: Callable[[], None],
        invite_again: Callable[[], None],
        propose: Callable[[], None],
        discard: Callable[[], None],
        resume: Callable[[UnfinishedMatch], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._play_again, self._invite_again = play_again, invite_again
        self._propose, self._discard, self._resume = propose, discard, resume
        self._status: RemoteStatus | None = None
        self._posted, self._misses_someone = "", False
        self._grace = QTimer(self, singleShot=True, interval=_GRACE_MS)
        self._grace.timeout.connect(self._post)

    def follow(self, status: RemoteStatus | None) -> None:
        self._status = status
        misses = bool(status and (status.outage or status.names_of(_is_away)))
        if not misses:
            self._grace.stop()
        elif not self._misses_someone:
            self._grace.start()
        self._misses_someone = misses
        self._post()

    def repeat(self) -> None:
        """Show the notice again if it has a button, which may be the only way to go on."""
        self._post(again=True)

    def _post(self, *, again: bool = False) -> None:
        """Post the notice only when its words change, so that a dismissed one stays away."""
        status, notice = self._status, None
        if status:
            notice = self._after_match(status) if status.is_finished else self._during_match(status)
        posted, self._posted = self._posted, str(notice.text) if notice else ""
        if notice and (posted != self._posted or (again and notice.remedy)):
            post(self, notice)
        elif posted and not notice:
            withdraw(self, _TOPIC)

    def _during_match(self, status: RemoteStatus) -> Notice | None:
        remedy = (self.tr("Let the computer play"), status.stand_in) if status.stand_in else None
        host = status.names_of(lambda who: who.is_host and _is_away(who) and not who.has_left)
        if status.awaits_result and host and not status.outage:
            text = self.tr(
                "This match is over. The result comes once {name} has their Friends page open."
            )
            return _lasting(text.format(name=host))
        if hosts := status.each_name(lambda who: who.is_host and who.has_left):
            text = self.tr("{name} left the match, so it cannot go on.").format(name=hosts[0])
            return _lasting(text, (self.tr("Discard it"), self._discard))
        if gone := status.each_name(lambda who: _is_away(who) and who.has_left):
            text = self.tr("{name} left the match.")
            return _lasting(" ".join(text.format(name=name) for name in gone), remedy)
        if self._misses_someone and not self._grace.isActive():
            return self._absence(status, remedy)
        if status.awaited_dealer:
            return _lasting(
                self.tr("Waiting for {names} to deal.").format(names=status.awaited_dealer)
            )
        if status.is_host and (names := status.names_of(lambda who: who.awaits_deal)):
            return _lasting(self.tr("Ready for the next round: {names}.").format(names=names))
        if status.is_behind and status.to_move in status.here:
            return _lasting(self.tr("The next round has begun, and it is your turn."))
        if names := status.names_of(lambda who: who.has_left):
            return Notice(_TOPIC, self.tr("The computer plays for {names}.").format(names=names))
        return _lasting(text) if (text := self._standing_in(status)) else None

    def _standing_in(self, status: RemoteStatus) -> str:
        names = status.names_of(lambda who: who.presence is Presence.STOOD_IN_FOR)
        text = self.tr("The computer plays for {names} until they come back.")
        return text.format(names=names) if names and not status.is_finished else ""

    def _absence(self, status: RemoteStatus, remedy: _Remedy | None = None) -> Notice:
        if status.outage:
            text = self.tr("{outage} Dominoes keeps trying.").format(outage=sentence(status.outage))
            return _lasting(f"{self._standing_in(status)} {text}".strip(), remedy)
        if notice := self._at_other_match(status, remedy):
            return notice
        for seat in status.elsewhere:
            if _is_away(status.seats[seat]):
                text = self.tr("{name} is online, and can see that you are waiting here.")
                return _lasting(text.format(name=seat_names(status.players)[seat]), remedy)
        text = self.tr("Waiting for {names} to come back to this match. Everyone must be online.")
        return _lasting(text.format(names=status.names_of(_is_away)), remedy)

    def _at_other_match(self, status: RemoteStatus, remedy: _Remedy | None = None) -> Notice | None:
        """Say who waits at another match. Offer to go, unless that leaves someone in mid-match."""
        for seat, other in status.elsewhere.items():
            if other and (status.is_finished or _is_away(status.seats[seat])):
                if status.is_finished or not status.has_listeners:
                    remedy = self.tr("Go to that match"), partial(self._resume, other)
                text = self.tr("{name} is waiting at your other match, {game}.")
                name = seat_names(status.players)[seat]
                return _lasting(text.format(name=name, game=other.game), remedy)
        return None

    def _after_match(self, status: RemoteStatus) -> Notice | None:
        if notice := self._at_other_match(status):
            return notice
        gone = status.names_of(lambda who: who.presence is not Presence.HERE)
        if status.outage:
            return self._absence(status) if status.is_ready else None
        if status.is_ready and gone:
            text = self.tr("Waiting for {names} to come back for another match.")
            if left := status.names_of(lambda who: who.has_left):
                text, gone = self.tr("{names} left, so another match needs an invitation."), left
            remedy = self.tr("Invite again"), self._invite_again
            return _lasting(text.format(names=gone), remedy)
        if status.is_ready and (names := status.names_of(lambda who: not who.is_ready)):
            return _lasting(
                self.tr("Waiting for {names} to choose Play again.").format(names=names)
            )
        if not status.is_ready and (names := status.names_of(lambda who: who.is_ready)):
            text = self.tr("{names} would like to play again.").format(names=names)
            return _lasting(text, (self.tr("Play again"), self._play_again))
        if not status.is_ready and status.has_listeners:
            text = self.tr("Play again, or propose another game.")
            return _lasting(text, (self.tr("Propose a game"), self._propose))
        return None


def _is_away(seat: SeatStatus) -> bool:
    return seat.presence is Presence.AWAY


def _lasting(text: str, remedy: _Remedy | None = None) -> Notice:
    return Notice(_TOPIC, text, remedy=remedy, lasting=True)
