"""The remembered friends, and the tally against each."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.controller.remote.secret_saver import SecretSaver
from dominoes.model.phrases import translate
from dominoes.model.play.match_view import SeatedView
from dominoes.model.remote.events import Keys
from dominoes.model.remote.friends import FRIEND_FORMAT, Acquaintance, Friend, SharedMatch, tags_of
from dominoes.model.remote.tickets import SecretFiles


class FriendBook(QObject):
    changed = Signal()

    def __init__(self, folder: Path, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        warning = translate("FriendBook", "Your list of friends could not be saved. {reason}")
        self._saver = SecretSaver(SecretFiles(folder, FRIEND_FORMAT), warning, self)
        self._now = now

    def all(self) -> list[Friend]:
        """The most recently played first. Those forgotten, but not yet told, are among them."""
        return sorted(self._saver.all(), key=lambda friend: friend.played, reverse=True)

    def get(self, key: str) -> Friend | None:
        friend = self._saver.get(key)
        return None if friend is None or friend.is_forgotten else friend

    def players_of(self, match_id: str) -> dict[int, Friend]:
        """The friends who played that match, by seat."""
        players = self._saver.all(lambda each: match_id in each.matches)
        return {each.matches[match_id].seat: each for each in players}

    def ids_at(self, match_id: str) -> dict[int, str]:
        return {seat: friend.id for seat, friend in self.players_of(match_id).items()}

    def seats_saying_ended(self, match_id: str) -> set[int]:
        players = self.players_of(match_id).items()
        return {seat for seat, friend in players if friend.matches[match_id].has_ended}

    def tags(self, link: Keys) -> list[str]:
        return tags_of(self.all(), link)

    def remember(self, who: Acquaintance, name: str, relay: str) -> str:
        """Find them by their tags, or else add them. Returns the friend's id."""
        keys = who.shared.derive("friend")
        new = Friend(
            id=keys.derive("id").secret[:32],
            relay=relay,
            keys=keys,
            is_host=who.is_host,
            name=name,
            played=self._now(),
        )
        known = [f for f in self.all() if f.tag(who.tagged_with) in who.tags or f.id == new.id]
        friend = min(known, key=lambda each: each.id, default=new)
        friend.name, friend.relay, friend.is_forgotten = name, relay, False
        self._save(friend)
        return friend.id

    def note_match(self, key: str, match_id: str, seat: int, view: SeatedView) -> None:
        """Note that the friend has that seat in the match on the table, and any result.

        A match that the computer finished for either of the two has no result.
        """
        if friend := self.get(key):
            side_of, winner = view.match.rules.side_of, view.match.winner
            ours, theirs = side_of(view.people_here[0]), side_of(seat)
            shared = SharedMatch(seat=seat)
            is_decided = ours != theirs and winner in (ours, theirs)
            if is_decided and view.match.taken_over.isdisjoint({seat, view.people_here[0]}):
                shared.result = "won" if winner == ours else "lost"
            known = friend.matches.get(match_id)
            shared.has_ended = known is not None and known.has_ended
            if known != shared:
                friend.matches[match_id], friend.played = shared, self._now()
                self._save(friend)

    def note_begun(self, key: str, match_id: str, seat: int) -> None:
        """Note a match that was begun with the friend before one of the two forgot the other."""
        if (friend := self.get(key)) and match_id not in friend.matches:
            friend.matches = {match_id: SharedMatch(seat=seat)} | friend.matches
            self._save(friend)

    def note_ended(self, key: str, match_id: str) -> None:
        if (friend := self.get(key)) and not friend.matches[match_id].has_ended:
            friend.matches[match_id].has_ended = True
            self._save(friend)

    def note_discarded(self, match_id: str) -> None:
        for friend in self.players_of(match_id).values():
            friend.matches[match_id].is_discarded = True
            self._save(friend)

    def rename(self, key: str, name: str) -> None:
        if name and (friend := self.get(key)) and friend.name != name:
            self._save(friend.model_copy(update={"name": name}))

    def forget(self, key: str) -> None:
        """Drop all but the keys, with which the friend is told at the next meeting."""
        if friend := self.get(key):
            self._save(friend.model_copy(update={"name": "", "matches": {}, "is_forgotten": True}))

    def remove(self, key: str) -> None:
        if friend := self._saver.get(key):
            self._saver.remove(friend)
            self.changed.emit()

    def _save(self, friend: Friend) -> None:
        self._saver.save(friend)
        self.changed.emit()
