"""Say in the banner whom a table with friends is waiting for."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

from dominoes.controller.notices import post, withdraw
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import joined
from dominoes.model.play.players import Players
from dominoes.model.remote.messages import Presence, SeatStatus
from dominoes.viewdata.snapshot import Notice

_TOPIC = "friends"
_GRACE_MS = 3000  # Most partings are over by then.


@dataclass(frozen=True)
class Company:
    """Who is at a table, as one computer knows it."""

    players: Players
    sitters: list[SeatStatus]
    here: tuple[int, ...]  # The seats of this computer's people.
    to_move: int | None = None
    is_finished: bool = False
    is_ready: bool = False  # For another match.
    awaits_deal: bool = False  # Of the next round.
    is_behind: bool = False  # Still looking at a round after which another has been dealt.
    down: str = ""  # The server, while it cannot be reached.
    stand_in: Callable[[], None] | None = None  # Only the host can.

    def named(self, is_meant: Callable[[SeatStatus], bool]) -> str:
        """Of the people at other computers. Empty for nobody."""
        names, seats = seat_names(self.players), enumerate(self.sitters)
        return joined(
            names[at]
            for at, who in seats
            if at not in self.here and not who.level and is_meant(who)
        )


class WaitingNotices(QObject):
    def __init__(
        self, play_again: Callable[[], None], invite_again: Callable[[], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._play_again, self._invite_again = play_again, invite_again
        self._company: Company | None = None
        self._said, self._misses_someone = "", False
        self._grace = QTimer(self, singleShot=True, interval=_GRACE_MS)
        self._grace.timeout.connect(self._say)

    def follow(self, company: Company | None) -> None:
        self._company = company
        misses = bool(company and (company.down or company.named(_is_away)))
        if not misses:
            self._grace.stop()
        elif not self._misses_someone:
            self._grace.start()
        self._misses_someone = misses
        self._say()

    def repeat(self) -> None:
        """A dismissed notice may hold the only way on."""
        self._say(again=True)

    def _say(self, *, again: bool = False) -> None:
        """Only when the words change, so that a dismissed notice stays away."""
        company, notice = self._company, None
        if company:
            notice = self._after(company) if company.is_finished else self._during(company)
        said, self._said = self._said, str(notice.text) if notice else ""
        if notice and (said != self._said or (again and notice.remedy)):
            post(self, notice)
        elif said and not notice:
            withdraw(self, _TOPIC)

    def _during(self, company: Company) -> Notice | None:
        if self._misses_someone and not self._grace.isActive():
            text = self.tr("Waiting for {names} to come back.")
            if company.down:
                text = self.tr("The server {server} cannot be reached. Dominoes keeps trying.")
            text = text.format(names=company.named(_is_away), server=company.down)
            if company.stand_in:
                return _lasting(text, (self.tr("Let the computer play"), company.stand_in))
            return _lasting(text)
        if company.awaits_deal:
            host = company.named(lambda who: who.is_host) or self.tr("the host")
            return _lasting(self.tr("Waiting for {names} to deal.").format(names=host))
        if company.is_behind and company.to_move in company.here:
            return _lasting(self.tr("The next round has begun, and it is your turn."))
        if names := company.named(lambda who: who.presence is Presence.STOOD_IN_FOR):
            text = self.tr("The computer plays for {names} until they come back.")
            return Notice(_TOPIC, text.format(names=names))
        return None

    def _after(self, company: Company) -> Notice | None:
        gone = company.named(lambda who: who.presence is not Presence.HERE)
        if company.is_ready and gone:
            text = self.tr("Waiting for {names} to come back for another match.")
            remedy = self.tr("Invite with a new code"), self._invite_again
            return _lasting(text.format(names=gone), remedy)
        if company.is_ready and (names := company.named(lambda who: not who.is_ready)):
            return _lasting(
                self.tr("Waiting for {names} to choose Play again.").format(names=names)
            )
        if not company.is_ready and (names := company.named(lambda who: who.is_ready)):
            text = self.tr("Ready for another match: {names}.").format(names=names)
            return _lasting(text, (self.tr("Play again"), self._play_again))
        return None


def _is_away(sitter: SeatStatus) -> bool:
    return sitter.presence is Presence.AWAY


def _lasting(text: str, remedy: tuple[str, Callable[[], None]] | None = None) -> Notice:
    return Notice(_TOPIC, text, remedy=remedy, lasting=True)
