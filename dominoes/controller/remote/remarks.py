"""The fixed phrases that friends can send each other. Each is read in its receiver's language."""

from functools import partial

from PySide6.QtCore import QObject

from dominoes.controller.notices import post, withdraw
from dominoes.controller.preferences import Preferences
from dominoes.controller.remote.sessions import Sessions
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import translated
from dominoes.model.phrases import translate
from dominoes.model.remote.messages import Presence, Remark
from dominoes.viewdata.snapshot import Notice

REMARKS = {
    Remark.HELLO: translate("Remarks", "Hello!"),
    Remark.GOOD_MOVE: translate("Remarks", "Good move"),
    Remark.THANKS: translate("Remarks", "Thanks"),
    Remark.BACK_SOON: translate("Remarks", "Back in five minutes"),
    Remark.MUST_GO: translate("Remarks", "I have to go"),
    Remark.GOOD_GAME: translate("Remarks", "Good game"),
}
_OWN, _UNSENT, _MUTED = "remark", "remark-unsent", "remark-muted"


class Remarks(QObject):
    def __init__(self, sessions: Sessions, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._sessions, self._preferences = sessions, preferences
        self._to_move: int | None = None
        self._back_soon: set[int] = set()  # The seats whose notice stays until they have moved.
        self._was_reminded = False  # In this match, that phrases are muted.
        preferences.changed.connect(lambda: withdraw(self, _MUTED))
        sessions.remarked.connect(self._show)
        sessions.changed.connect(self._withdraw_stale)
        sessions.match_starting.connect(lambda: self._withdraw_stale(is_new_match=True))

    def say(self, remark: Remark) -> None:
        if (session := self._sessions.current) is None:
            return
        if not session.status.has_listeners:
            names = session.status.names_of(lambda who: who.presence is not Presence.HERE)
            text = self.tr("Your phrase was not sent: there is no connection to {names}.")
            if session.status.elsewhere:
                text = self.tr("Your phrase was not sent: nobody else is at this table.")
            post(self, Notice(_UNSENT, text.format(names=names)))
        elif session.say(remark):
            text = self.tr("You said: {phrase}").format(phrase=translated(REMARKS[remark]))
            post(self, Notice(_OWN, text))
        else:
            post(self, Notice(_OWN, self.tr("Wait a few seconds before you say more.")))

    def _show(self, seat: int, remark: Remark) -> None:
        if (session := self._sessions.current) is None:
            return
        name = seat_names(session.status.players)[seat]
        if not self._preferences.settings.phrases_muted:
            phrase = translated(REMARKS[remark])
            text = self.tr("{name} says: {phrase}").format(name=name, phrase=phrase)
            lasts = remark is Remark.BACK_SOON
            post(self, Notice(f"remark-{seat}", text, lasting=lasts, keeps_front=True))
            (self._back_soon.add if lasts else self._back_soon.discard)(seat)
        elif not self._was_reminded:
            self._was_reminded = True
            text = self.tr("{name} said something, but you have muted their phrases.")
            unmute = self.tr("Unmute"), partial(self._preferences.change, "phrases_muted", False)
            post(self, Notice(_MUTED, text.format(name=name), remedy=unmute))

    def _withdraw_stale(self, *, is_new_match: bool = False) -> None:
        """Take down what is no longer true, as "Back in five minutes" is after a move."""
        session = None if is_new_match else self._sessions.current
        if session is None:
            self._was_reminded = False
            withdraw(self, _MUTED)
        if session is None or session.status.has_listeners:
            withdraw(self, _UNSENT)
        before, self._to_move = self._to_move, session.status.to_move if session else None
        for seat in self._back_soon.copy():
            has_moved = seat == before and seat != self._to_move
            if session is None or has_moved or session.status.seats[seat].has_left:
                self._back_soon.remove(seat)
                withdraw(self, f"remark-{seat}")
