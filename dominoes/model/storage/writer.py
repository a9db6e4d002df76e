"""Writes matches to their folders by the rule in `slots`, and holds what the disk refuses."""

from contextlib import suppress
from dataclasses import dataclass, replace

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history.summary import MatchSummary
from dominoes.model.phrases import translate
from dominoes.model.play.match import Match
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.files import Stamp
from dominoes.model.storage.record_folder import RecordFolder, is_slot
from dominoes.model.storage.seen_deals import SeenDeals
from dominoes.model.storage.slots import continues, in_next_slot, share_slot
from dominoes.model.storage.spares import Spares
from dominoes.model.storage.unusable import UnusableFiles

_REMEMBERED = 10  # So many saved matches are written again if another program overwrites them.
_RESTORED = translate(
    "Store", "A match’s file was damaged or missing. No move is lost: its spare copy is in use."
)
BOTH_ARE_KEPT = translate(
    "Store",
    "{game}: two copies of a match were played differently. Both are kept: "
    "look under Resume and its Bring Back or, for one that is over, in the history.",
)


@dataclass
class _Held:
    seated: SeatedMatch
    folder: RecordFolder  # Where it belongs.
    failure: StorageError | None = None  # Why it is not there yet.
    stamps: tuple[Stamp | None, ...] = (None, None, None)  # Of its slot's files, when last saved.
    undone: tuple[Match, ...] = ()  # Lines of play taken back since then.


def is_worth_keeping(match: SeatedMatch | MatchSummary) -> bool:
    """Whether someone has moved in it, or it is a daily game, or friends wait for it."""
    return match.is_begun or match.daily is not None or match.has_friends


class MatchWriter:
    def __init__(
        self, folders: tuple[RecordFolder, ...], seen: SeenDeals, unusable: UnusableFiles
    ) -> None:
        self.current: SeatedMatch | None = None  # What holds the moves that are on the table.
        self._finished, self._unfinished, self._discarded = self._folders = folders
        self._seen, self._unusable = seen, unusable
        self.spares = Spares(self._finished, self._unfinished)
        self._held: dict[str, _Held] = {}  # The latest last.

    def unsaved(self) -> dict[str, SeatedMatch]:
        return {slot: held.seated for slot, held in self._held.copy().items() if held.failure}

    def folder_of(self, slot: str) -> RecordFolder:
        """The folder that has the slot's record, or will have it once all is saved."""
        if (held := self._held.get(slot)) and held.failure:
            return held.folder
        return next((folder for folder in self._folders if folder.has(slot)), self._unfinished)

    def save_current(self, seated: SeatedMatch, undone: Match | None) -> SeatedMatch:
        left, self.current = self.current, seated
        if left and left.slot != seated.slot:
            self._drop_if_unplayed(left.slot)
        if undone and (held := self._held.get(seated.slot)):
            held.seated, _ = share_slot([held.seated], [seated], [undone])
            held.undone += (undone,)
        return self.store(seated)

    def store(self, seated: SeatedMatch, *, discarded: bool = False) -> SeatedMatch:
        """Settle the match's slot, and return the match that now holds its moves."""
        slot, before = seated.slot, self._held.get(seated.slot)
        held = replace(before, failure=None) if before else _Held(seated, self._unfinished)
        newcomers = [held.seated, seated]
        try:
            on_disk = self._read(slot, held)
        except StorageError as error:
            on_disk, held.failure = {}, error
        if on_disk is None:
            self._held.pop(slot, None)
            kept = [self._store_beside(each) for each in newcomers]
        else:
            held.seated, beside = share_slot(list(on_disk.values()), newcomers, held.undone)
            if any(map(self._is_new_copy, beside)):
                game = seated.daily and translate("Store", "Daily game")
                self._unusable.tell(BOTH_ARE_KEPT.fill(game=game or seated.match.rules.label))
            kept = [held.seated, *map(self._store_beside, beside)]
            for each in kept[1:]:  # Until they are saved, this slot's file may be their only one.
                held.failure = held.failure or self._held[each.slot].failure
            held.folder = self._discarded if discarded else self._unfinished
            self._write(held, on_disk)
        if self.current and self.current.slot == slot:
            self.current = _holder_of(self.current, kept)
        return _holder_of(seated, kept)

    def flush(self) -> None:
        """Write what is unsaved, and what another program has overwritten. Raises StorageError."""
        for slot in list(self._held):
            held, stamps = self._held.get(slot), self._stamps(slot)
            is_current = self.current is not None and slot == self.current.slot
            if held and (held.failure or (stamps != held.stamps and (any(stamps) or is_current))):
                discarded = self.folder_of(slot) is self._discarded and not is_current
                self.store(held.seated, discarded=discarded)
        for slot, held in list(self._held.items())[:-_REMEMBERED]:
            if not held.failure and not (self.current and slot == self.current.slot):
                del self._held[slot]
        for held in reversed(self._held.values()):
            if held.failure:
                raise held.failure

    def note_review(self, seated: SeatedMatch, scorecard: Scorecard) -> None:
        held = self._held.get(seated.slot)
        if held and held.seated.is_finished and held.seated.match == seated.match:
            held.seated = replace(held.seated, scorecard=scorecard)
        with suppress(StorageError):  # A review can be made again.
            stored = self._finished.read_at_once(seated.slot)
            if stored and stored.match == seated.match and stored.scorecard != scorecard:
                self._finished.write(replace(stored, scorecard=scorecard))

    def _read(self, slot: str, held: _Held) -> dict[RecordFolder, SeatedMatch] | None:
        """The slot's records, or None if it has a file that must stay, such as a newer one."""
        found = {}
        for folder in self._folders:
            if seated := folder.read_at_once(slot):
                found[folder] = seated
            elif folder.has(slot):
                if any(held.stamps) and folder.checksum(slot) is None:  # It may be locked briefly.
                    cause = translate("Store", "the file that is there cannot be read")
                    raise StorageError(folder.path(slot), cause)
                return None
        if not is_slot(slot):
            return None
        needs_spare = not any(held.stamps) and self.spares.differs(slot)  # Else memory has it.
        if needs_spare and (spare := self.spares.read_at_once(slot)):
            if not found:
                self._unusable.tell(_RESTORED.fill(name=self.spares.path(slot).name))
            found[self.spares] = spare
        return found

    def _write(self, held: _Held, on_disk: dict[RecordFolder, SeatedMatch]) -> None:
        seated, slot = held.seated, held.seated.slot
        folder = held.folder = self._finished if seated.is_finished else held.folder
        if not held.failure and on_disk.get(folder) != seated:
            try:
                folder.write(seated)
            except StorageError as error:
                held.failure = error
        if not held.failure:
            for other in on_disk.keys() - {folder}:
                other.remove(slot)
            self.spares.renew(slot)
            held.stamps, held.undone = self._stamps(slot), ()
        self._held.pop(slot, None)
        self._held[slot] = held

    def _is_new_copy(self, beside: SeatedMatch) -> bool:
        """Whether the copy is new. Each retry of a failing save finds the same one again."""
        held = self._held.get(in_next_slot(beside).slot)
        return held is None or not continues(held.seated.match, beside.match)

    def _store_beside(self, seated: SeatedMatch) -> SeatedMatch:
        kept = self.store(in_next_slot(seated))
        self._seen.note_play(kept)
        return kept

    def _drop_if_unplayed(self, slot: str) -> None:
        held = self._held[slot]
        if self._stamps(slot) == held.stamps and not (is_worth_keeping(held.seated) or held.undone):
            del self._held[slot]
            self._unfinished.remove(slot)
            self.spares.remove(slot)

    def _stamps(self, slot: str) -> tuple[Stamp | None, ...]:
        return tuple(folder.stamp(slot) for folder in self._folders)


def _holder_of(seated: SeatedMatch, kept: list[SeatedMatch]) -> SeatedMatch:
    return next(each for each in kept if continues(each.match, seated.match))
