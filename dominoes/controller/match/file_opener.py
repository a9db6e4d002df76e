"""Opens a record's file or a rescue file, and says how it stands to the stored matches."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import FILE, MatchSwitcher
from dominoes.controller.notices import post, withdraw
from dominoes.controller.preferences import Preferences
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import Origin, SeatedMatch, day_of, new_id
from dominoes.model.storage.rescue import Rescue, is_rescue
from dominoes.model.storage.slots import continues, in_next_slot
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Notice

_BROUGHT_BACK, _HELPED, _EARLIER_FILE = "brought-back", "helped", "earlier-file"


def _position(seated: SeatedMatch) -> tuple[str, int, Round]:
    """Enough to tell two copies apart, without comparing every round."""
    return seated.id, len(seated.match.rounds), seated.match.round


def _turn(seated: SeatedMatch | None) -> tuple[object, ...]:
    """Changes with the match, and when a person decides, a round is dealt or the match ends."""
    if seated is None:
        return ()
    match = seated.match
    return seated.slot, len(match.rounds), match.round.decisions(*seated.people), seated.is_finished


def _is_further(one: SeatedMatch, other: SeatedMatch) -> bool:
    return continues(one.match, other.match) and not continues(other.match, one.match)


class FileOpener(QObject):
    files_rescued = Signal(Rescue)  # It holds progress as well as matches.

    def __init__(
        self, flow: MatchFlow, store: MatchStore, preferences: Preferences, switcher: MatchSwitcher
    ) -> None:
        super().__init__(switcher)
        self._flow, self._store = flow, store
        self._preferences, self._switcher = preferences, switcher

    def open(self, path: str) -> None:
        withdraw(self, _BROUGHT_BACK)  # It spoke of another file.
        if is_rescue(path):
            self._switcher.loader.rescue(path, self._open_rescue)
        else:
            self._switcher.loader.file(path, self._preferences.settings.level, self._open_copy)

    def _open_rescue(self, rescue: Rescue) -> None:
        has_discarded = any(self._is_still_discarded(each, rescue) for each in rescue.matches)
        kept = [self._put_back(seated) for seated in reversed(rescue.matches)]
        if kept:
            self._open_latest(rescue.matches[0], kept[-1])
        if rescue.files:
            self.files_rescued.emit(rescue)
        if not kept or kept[-1].match == rescue.matches[0].match:
            post(self, Notice(FILE, self.tr("All that this file rescued is back.")))
        if has_discarded:
            self._tell_of_discarded()

    def _is_still_discarded(self, seated: SeatedMatch, rescue: Rescue) -> bool:
        """Whether it is discarded here, or by a Discard that only the rescue file knows of."""
        if self._store.is_discarded(seated.slot):
            return True
        stored = self._store.load(seated.slot)
        return seated.slot in rescue.discarded and (not stored or stored.discards < seated.discards)

    def _put_back(self, seated: SeatedMatch) -> SeatedMatch:
        """Keep a rescued match with its Undo. Its moves are asked for, even if undone since."""
        stored = self._store.load(seated.slot) or seated
        return self._store.keep(replace(seated, undone=seated.undone | stored.undone))

    def _open_copy(self, from_file: SeatedMatch) -> None:
        ours = self._flow.seated
        is_there = ours and ours.is_saved and _position(ours) == _position(from_file)
        if ours and is_there and ours.helped >= from_file.helped:
            self._switcher.opened.emit()
            post(self, Notice(FILE, self.tr("That match is already on the table.")))
        else:
            if self._store.is_discarded(from_file.slot):
                self._tell_of_discarded()
            self._switcher.load(from_file.slot, partial(self._take_in, from_file), from_file)

    def _take_in(self, from_file: SeatedMatch, stored: SeatedMatch) -> None:
        """Open a file's match. `stored` is the player's copy of it, or else that match itself."""
        if stored is from_file:
            self._open_imported(from_file)
            return
        from_file = replace(from_file, undone=stored.undone)  # Open neither undoes nor is undone.
        is_longer = _is_further(from_file, stored)
        is_own = is_longer or from_file.origin is not Origin.IMPORTED
        copy = self._store.keep(from_file) if is_own else stored
        self._open_latest(from_file, copy)
        if is_longer and copy.is_finished:
            post(self, Notice(FILE, self.tr("The file has your match played to the end.")))
        elif is_longer:
            text = self.tr("The file has more moves of your match, so it goes on from there.")
            post(self, Notice(FILE, text))
        if copy.helped and not stored.helped and copy.slot == stored.slot:
            text = self.tr("This match had help when the file was saved, so it counts as helped.")
            self._post_for_this_turn(Notice(_HELPED, text, lasting=True))

    def _open_imported(self, seated: SeatedMatch) -> None:
        """Open a match that is new here, and say how it counts."""
        is_seen = self._store.seen.gives_away(replace(seated, match=seated.match.rewound(1, 0)))
        self._switcher.open(seated)
        if day_of(seated.id) and not self._store.is_finished(seated.id):
            text = self.tr("It shows a daily game’s deals, so your own game counts as helped.")
        elif is_seen:
            text = self.tr("You have seen its deals before, so playing on them counts as helped.")
        elif seated.helped:
            text = self.tr("This match had help when the file was saved, so it counts as helped.")
        else:
            text = ""
        if text:
            self._post_for_this_turn(Notice(_HELPED, text, lasting=True))
        text = self.tr("This file is not one of your unfinished matches, so it counts as imported.")
        post(self, Notice(FILE, text))  # The newest is on top, and this is to be read first.

    def _open_latest(self, from_file: SeatedMatch, copy: SeatedMatch) -> None:
        """Open the stored copy of a file, and offer the file's own position if it is earlier."""
        self._switcher.open(copy)
        if _position(copy) != _position(from_file):
            if copy.is_finished:
                text = self.tr(
                    "You have already finished this match, so this is your copy. Starting from the "
                    "file makes a practice copy that counts as helped. Your result stays as it is."
                )
            else:
                text = self.tr(
                    "You already have this match, with more moves than the file, so this is your "
                    "copy. Starting from the file makes a practice copy, and both then count as "
                    "helped."
                )
            afresh = partial(self._switcher.open, replace(in_next_slot(from_file), slot=new_id()))
            remedy = self.tr("Start from the file"), afresh
            self._post_for_this_turn(Notice(_EARLIER_FILE, text, remedy=remedy, lasting=True))

    def _post_for_this_turn(self, notice: Notice) -> None:
        turn = _turn(self._flow.seated)
        post(self, notice, lambda: _turn(self._flow.seated) == turn)

    def _tell_of_discarded(self) -> None:
        text = self.tr("This file brings back a match that you had discarded.")
        post(self, Notice(_BROUGHT_BACK, text))
