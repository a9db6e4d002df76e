"""Writes matches to their folders by the rule in `slots`, and holds what the disk refuses."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history.summary import MatchSummary
from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import SeatedMatch, day_of
from dominoes.model.storage.errors import CutShortError, StorageError
from dominoes.model.storage.files import Stamp
from dominoes.model.storage.record_folder import RecordFolder, is_slot
from dominoes.model.storage.seen_deals import SeenDeals
from dominoes.model.storage.slots import continues, in_next_slot, share_slot, slot_named_in
from dominoes.model.storage.spares import Spares
from dominoes.model.storage.unusable import UnusableFiles

_Read = Callable[[RecordFolder, str], SeatedMatch | None]  # None passes over that file.
_REMEMBERED = 10  # So many saved matches are written again if another program overwrites them.
_RESTORED = translate("Store", "The file of {match} was damaged or missing, and has been restored.")
_AWAITED = translate("Store", "The file of {match} is damaged, or is still being copied.")
BOTH_ARE_KEPT = translate(
    "Store", "Two copies of a match were played differently. Both are kept: {one}, and {other}."
)


@dataclass
class _Held:
    seated: SeatedMatch
    folder: RecordFolder  # Where it belongs.
    failure: StorageError | None = None  # Why it is not there yet.
    stamps: tuple[Stamp | None, ...] = (None, None, None)  # Of its slot's files, when last saved.


def is_worth_keeping(match: SeatedMatch | MatchSummary) -> bool:
    """Whether someone has moved in it, or it is a daily game, or friends wait for it."""
    return match.is_begun or match.daily is not None or match.has_friends


class MatchWriter:
    """The half of `MatchStore` that changes records. Its notices name a match by a SeatedMatch."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._unusable = UnusableFiles(folder)
        self.finished = RecordFolder(folder / "history", self._unusable)
        self.discarded = RecordFolder(folder / "discarded", self._unusable)
        self.unfinished = RecordFolder(folder / "matches", self._unusable)
        self._folders = self.finished, self.unfinished, self.discarded  # In order of precedence.
        self._spares = Spares(self.finished, self.unfinished)
        self.seen = SeenDeals(folder / "seen")
        self._current: SeatedMatch | None = None  # What holds the moves that are on the table.
        self._held: dict[str, _Held] = {}  # The latest last.
        self._is_pointer_due = False  # Only a change at this table chooses the current match.

    def unsaved(self) -> dict[str, SeatedMatch]:
        """The matches that only memory holds, by slot, the latest last."""
        return {slot: held.seated for slot, held in self._held.copy().items() if held.failure}

    def folder_of(self, slot: str) -> RecordFolder:
        """The folder that has the slot's record, or will have it once all is saved."""
        if (held := self._held.get(slot)) and held.failure:
            return held.folder
        return next((folder for folder in self._folders if folder.has(slot)), self.unfinished)

    def is_discarded(self, slot: str) -> bool:
        return self.folder_of(slot) is self.discarded

    def save(self, seated: SeatedMatch, *, is_redone: bool = False) -> SeatedMatch:
        """Store the table's match. `is_redone` if Redo has come back to it from practice.

        Returns the match to go on with. After a StorageError, `current` has it.
        """
        left, self._current = self._current, seated
        self._is_pointer_due |= seated != left or not self.folder.exists()
        if left and left.slot != seated.slot:
            self._drop_if_unplayed(left.slot, is_redone and continues(seated.match, left.match))
        kept = self.keep(seated, discarded=None if left and left.slot == seated.slot else False)
        self.flush()
        return kept

    def keep(self, seated: SeatedMatch, *, discarded: bool | None = False) -> SeatedMatch:
        """Settle the match's slot by the rule, and return the match that now holds its moves."""
        slot, before = seated.slot, self._held.get(seated.slot)
        held = replace(before, failure=None) if before else _Held(seated, self.unfinished)
        newcomers = [held.seated, seated]
        try:
            on_disk = self._read(slot, held)
        except StorageError as error:
            on_disk, held.failure = {}, error
            if isinstance(error.__cause__, CutShortError):
                error.detail = _AWAITED.fill(match=seated)
        if on_disk is None:
            self._held.pop(slot, None)
            kept = [self._keep_beside(each) for each in newcomers][::-1]
        else:
            if before and not before.failure and seated == before.seated:
                # Nothing is new here, so the disk's details stand, or two windows would never rest.
                newcomers += (each for each in on_disk.values() if each.match == seated.match)
            held.seated, beside = share_slot(*on_disk.values(), *newcomers)
            kept = [held.seated, *map(self._keep_beside, beside)]
            for loser, each in zip(beside, kept[1:], strict=True):
                # Until it is saved, this slot's file may be its only one.
                held.failure = held.failure or self._held[each.slot].failure
                if each.match == loser.match:  # Or else it was kept before, and played on.
                    news = BOTH_ARE_KEPT.fill(one=kept[0], other=each)
                    self._unusable.tell_once((slot, loser.match.round.public.moves), news)
                self.seen.note_play(kept[0])
            if discarded is None:  # Of the copies with these moves, the latest Discard decides.
                copies = [*on_disk.items(), *([(before.folder, before.seated)] if before else [])]
                same = [(at, each) for at, each in copies if each.match == held.seated.match]
                latest = max((each.discards for _, each in same), default=0)
                discarded = {at for at, each in same if each.discards == latest} == {self.discarded}
            held.folder = self.discarded if discarded else self.unfinished
            self._write(held, on_disk)
        if self._current and self._current.slot == slot:
            self._current = _holder_of(self._current, kept)
        return _holder_of(seated, kept)

    def discard(self, seated: SeatedMatch) -> SeatedMatch:
        """As `keep`, but among the discarded. Opening or keeping it again brings it back."""
        kept = self.keep(seated)
        if self._current is kept:
            self._current = None
        return self.keep(replace(kept, discards=kept.discards + 1), discarded=True)

    def merge_copies(self, *folders: RecordFolder, read: _Read = RecordFolder.read_at_once) -> None:
        """Put a sync program's conflict copies through the rule: in these folders and in spare/."""
        for folder in (*folders, self._spares):
            for name, stamp in sorted(folder.stamps(of_copies=True).items()):
                if folder.skipped.get(name) != stamp and (copy := read(folder, name)):
                    slot = slot_named_in(name)
                    kept = self.keep(replace(copy, slot=slot, daily=day_of(slot)), discarded=None)
                    folder.skipped[name] = stamp  # In case it cannot be removed.
                    if not self._held[kept.slot].failure:
                        folder.remove(name)

    def tidy(self, *slots: str, read: _Read = RecordFolder.read_at_once) -> None:
        """Settle the slots, or all, if a sync has changed or doubled them. Only `read` raises."""
        self.merge_copies(*self._folders, read=read)
        lists = self.unfinished, self.discarded, self._spares
        for slot in slots or {slot: None for folder in lists for slot in folder.stamps()}:
            folders = [folder for folder in self._folders if folder.has(slot)]
            source = self._spares if self._spares.differs(slot) else folders[1:] and folders[0]
            if source and slot not in self.unsaved() and (seated := read(source, slot)):
                self.keep(seated, discarded=None)

    def flush(self) -> None:
        """Write what is unsaved, and what another program has overwritten. Raises StorageError."""
        self.seen.flush()
        for slot in list(self._held):
            if not (held := self._held.get(slot)):
                continue
            stamps, is_played = self._stamps(slot), is_worth_keeping(held.seated)
            is_wanted = any(stamps) or (is_played and self._is_current(slot))
            if held.failure or (stamps != held.stamps and is_wanted):
                self.keep(held.seated, discarded=None)
            elif not is_played:  # Another window may have dropped it, which is no loss to report.
                held.stamps = stamps
        for slot, held in list(self._held.items())[:-_REMEMBERED]:
            if not held.failure and not self._is_current(slot):
                del self._held[slot]
        for held in reversed(self._held.values()):
            if held.failure:
                raise held.failure

    def note_review(self, seated: SeatedMatch, scorecard: Scorecard) -> None:
        """Add the coach's figures to a stored finished match. No move changes."""
        held = self._held.get(seated.slot)
        if held and held.seated.is_finished and held.seated.match == seated.match:
            held.seated = replace(held.seated, scorecard=scorecard)
        with suppress(StorageError):  # A review can be made again.
            stored = self.finished.read_at_once(seated.slot)
            if stored and stored.match == seated.match and stored.scorecard != scorecard:
                self.finished.write(replace(stored, scorecard=scorecard))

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
        needs_spare = not any(held.stamps) and self._spares.differs(slot)  # Else memory has it.
        if needs_spare and (spare := self._spares.read_at_once(slot)):
            found[self._spares] = spare
        return found if is_slot(slot) and slot == slot_named_in(slot) else None

    def _write(self, held: _Held, on_disk: dict[RecordFolder, SeatedMatch]) -> None:
        seated, slot = held.seated, held.seated.slot
        folder = held.folder = self.finished if seated.is_finished else held.folder
        if not held.failure and on_disk.get(folder) != seated:
            try:
                folder.write(seated)
            except StorageError as error:
                held.failure = error
        if not held.failure:
            if on_disk.keys() <= {self._spares} and (on_disk or any(held.stamps)):
                self._unusable.tell(_RESTORED.fill(match=seated, name=folder.path(slot).name))
            for other in on_disk.keys() - {folder}:
                other.remove(slot)
            self._spares.renew(slot)
            held.stamps = self._stamps(slot)
        self._held.pop(slot, None)
        self._held[slot] = held

    def _is_current(self, slot: str) -> bool:
        return self._current is not None and self._current.slot == slot

    def _keep_beside(self, seated: SeatedMatch) -> SeatedMatch:
        slot = (seated := in_next_slot(seated)).slot
        there = self.unsaved().get(slot) or self.folder_of(slot).read(slot) or seated
        kept = self.keep(replace(seated, undone=there.undone))  # Undos hold only in their slot.
        self.seen.note_play(kept)
        return kept

    def _drop_if_unplayed(self, slot: str, is_redone: bool) -> None:
        held = self._held[slot]
        is_played = not is_redone and (is_worth_keeping(held.seated) or held.seated.undone)
        if self._stamps(slot) == held.stamps and not is_played:
            del self._held[slot]
            self.unfinished.remove(slot)
            self._spares.remove(slot)

    def _stamps(self, slot: str) -> tuple[Stamp | None, ...]:
        return tuple(folder.stamp(slot) for folder in self._folders)


def _holder_of(seated: SeatedMatch, kept: list[SeatedMatch]) -> SeatedMatch:
    """The match that has its moves or, if they have been taken back, its slot."""
    return next((each for each in kept if continues(each.match, seated.match)), kept[0])
