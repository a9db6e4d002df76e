"""The fixed phrases that friends can send each other. Each is read in its receiver's language."""

from PySide6.QtCore import QObject

from dominoes.controller.notices import post, withdraw
from dominoes.controller.preferences import Preferences
from dominoes.controller.remote.sessions import Sessions
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import translated
from dominoes.model.phrases import translate
from dominoes.model.remote.messages import Remark
from dominoes.viewdata.snapshot import Notice

REMARKS = {
    Remark.HELLO: translate("Remarks", "Hello!"),
    Remark.GOOD_MOVE: translate("Remarks", "Good move"),
    Remark.THANKS: translate("Remarks", "Thanks"),
    Remark.BACK_SOON: translate("Remarks", "Back in five minutes"),
    Remark.MUST_GO: translate("Remarks", "I have to go"),
    Remark.GOOD_GAME: translate("Remarks", "Good game"),
}
_OWN = "remark"


class Remarks(QObject):
    def __init__(self, sessions: Sessions, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._sessions, self._preferences = sessions, preferences
        self._to_move: int | None = None
        self._back_soon: set[int] = set()  # The seats whose notice stays until they have moved.
        sessions.remarked.connect(self._show)
        sessions.changed.connect(self._withdraw_stale)
        sessions.match_starting.connect(lambda: self._withdraw_stale(is_new_match=True))

    def say(self, remark: Remark) -> None:
        if (session := self._sessions.current) is None:
            return
        if not session.status.has_listeners:
            text = self.tr("Not sent: nobody is connected.")
        elif session.say(remark):
            text = self.tr("You said: {phrase}").format(phrase=translated(REMARKS[remark]))
        else:
            text = self.tr("Wait a few seconds before you say more.")
        post(self, Notice(_OWN, text))

    def _show(self, seat: int, remark: Remark) -> None:
        if (session := self._sessions.current) and not self._preferences.settings.phrases_muted:
            name, phrase = seat_names(session.status.players)[seat], translated(REMARKS[remark])
            text = self.tr("{name} says: {phrase}").format(name=name, phrase=phrase)
            post(self, Notice(f"remark-{seat}", text, lasting=remark is Remark.BACK_SOON))
            (self._back_soon.add if remark is Remark.BACK_SOON else self._back_soon.discard)(seat)

    def _withdraw_stale(self, *, is_new_match: bool = False) -> None:
        """Take down "Back in five minutes" once its sender has moved, or the match is gone."""
        session = None if is_new_match else self._sessions.current
        before, self._to_move = self._to_move, session.status.to_move if session else None
        for seat in self._back_soon.copy():
            if session is None or (seat == before and seat != self._to_move):
                self._back_soon.remove(seat)
                withdraw(self, f"remark-{seat}")
