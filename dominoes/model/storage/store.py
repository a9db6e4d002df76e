"""Every match of one data folder: the current one, those to resume, and the finished ones."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from dominoes.model.history.summary import MatchSummary, summary_of
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import Origin, SeatedMatch, day_of
from dominoes.model.storage.errors import RecordError, UnreadableError
from dominoes.model.storage.files import read_json, size_of, write_atomically
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.record_folder import RecordFolder
from dominoes.model.storage.records import Checkpoint, match_from
from dominoes.model.storage.schema import checked_record
from dominoes.model.storage.slots import continues, share_slot, slot_from, slot_named_in
from dominoes.model.storage.unusable import is_newer
from dominoes.model.storage.writer import MatchWriter

_POINTER_VERSION = 1
_POINTER_HEADER = {"format": "dominoes-current", "version": _POINTER_VERSION}
_NEWEST_UNREAD = 50  # Opening a file does not wait for a whole history to be indexed.
_SHOWS_TILES = translate("Files", "it would show your friends’ tiles, so finish that match first")


class MatchStore(MatchWriter):
    """Saves and loads matches. One thread writes, any may read, and a failed save is retried."""

    def flush(self) -> None:
        try:
            super().flush()
        finally:
            if self._is_pointer_due and self._current and self._current.slot not in self.unsaved():
                self._point_at(self._current.slot)
                self._is_pointer_due = False

    def current_slot(self) -> str | None:
        """The slot last on the table, or else the newest unfinished. None on a first start."""
        if self._current:
            return self._current.slot
        if isinstance(slot := self._pointer().get("slot"), str):
            return slot_named_in(slot)
        stamps = self.unfinished.stamps()
        return max(stamps, key=stamps.__getitem__, default=None)

    def current(self) -> SeatedMatch | None:
        slot = self.current_slot()
        return self._current or (None if slot is None else self.load(slot))

    def is_finished(self, slot: str) -> bool:
        return self.folder_of(slot) is self.finished

    def load(self, slot: str, checkpoint: Checkpoint | None = None) -> SeatedMatch | None:
        """The slot's match, even if discarded. It is helped if its deals were seen elsewhere."""
        if not (seated := self.unsaved().get(slot)):
            found = [each for folder in self._folders if (each := folder.read(slot, checkpoint))]
            seated = share_slot(*found)[0] if found else self._spares.read(slot, checkpoint)
        return seated and self.seen.marked(seated)

    def size(self, slot: str) -> int:
        """The size in bytes of its largest record, which tells how long `load` takes."""
        return max(size_of(folder.path(slot)) for folder in (*self._folders, self._spares))

    def import_file(
        self, path: Path | str, level: Level, checkpoint: Checkpoint | None = None
    ) -> SeatedMatch:
        """The file's match, in the slot of the player's own copy, if any. It saves nothing.

        Raises RecordError. Nobody could move for a friend who is elsewhere, so all play on here.
        """
        record = checked_record(path, read_json(path))
        seated = match_from(path, record, level, checkpoint)
        match, stored = seated.match, self._with_id(seated, checkpoint)
        if seated.hides_tiles and any(own.hides_tiles for own in stored):
            raise UnreadableError(path, _SHOWS_TILES)
        for own in (each for each in stored if each.players == seated.players):
            is_imported = own.origin is Origin.IMPORTED
            if seated.has_start_of(own) and (not is_imported or continues(match, own.match)):
                return replace(seated, slot=own.slot, origin=own.origin, daily=own.daily)
            if continues(own.match, match) and not (is_imported and self.is_discarded(own.slot)):
                return replace(seated, slot=own.slot, origin=Origin.IMPORTED, daily=None)
        slot = slot_from(record.model_dump_json(exclude={"format"}, exclude_none=True))
        if not seated.is_finished:
            while self.is_finished(slot) or self.is_discarded(slot):
                slot = slot_from(slot)
            here = (Person(p.name) if isinstance(p, Person) else p for p in seated.players)
            seated = replace(seated, players=tuple(here))
        return replace(seated, slot=slot, origin=Origin.IMPORTED, daily=None)

    def lost(self, slot: str) -> MatchSummary | None:
        """What the lists last knew of an unusable record, if it has no spare."""
        known = (RecordIndex(folder, slot).last_known(slot) for folder in self._folders)
        return None if self._spares.has(slot) else next(filter(None, known), None)

    def results(self, checkpoint: Checkpoint | None = None) -> list[MatchSummary]:
        """The finished matches, newest first. It is slow while the index is behind."""
        return self.with_unsaved(self.finished, RecordIndex(self.finished).read_all(checkpoint))

    def with_unsaved(self, folder: RecordFolder, indexed: list[MatchSummary]) -> list[MatchSummary]:
        """The folder's summaries as they will be once all is saved, newest first."""
        now, unsaved = datetime.now().astimezone(), self.unsaved()
        saved = [each for each in indexed if each.slot not in unsaved]
        if folder is self.finished:
            saved = [each for each in saved if each.is_finished]
        else:  # A finish has the slot, whatever another folder still holds.
            saved = [each for each in saved if not self.finished.has(each.slot)]
        due = [summary_of(unsaved[slot], now) for slot in unsaved if self.folder_of(slot) is folder]
        return sorted(saved + due, key=lambda each: each.played.timestamp(), reverse=True)

    def take_notices(self) -> list[Phrase]:
        return self._unusable.take_notices()

    def _with_id(self, seated: SeatedMatch, checkpoint: Checkpoint | None) -> list[SeatedMatch]:
        """Its stored copies, first those with all its moves. Of the history, only for a finish."""
        slots, match = [seated.id] if day_of(seated.id) else [], seated.match
        while slots and self.size(beside := slot_from(slots[-1])):  # A date's other copies.
            slots.append(beside)
        for folder in self._folders[not seated.is_finished :]:
            indexed = RecordIndex(folder).read_all(checkpoint, _NEWEST_UNREAD)
            slots += (s.slot for s in self.with_unsaved(folder, indexed) if s.id == seated.id)
        found = filter(None, (self.load(slot, checkpoint) for slot in slots))
        return sorted(found, key=lambda o: (not continues(o.match, match), o.origin))

    def _pointer(self) -> dict[str, object]:
        with suppress(RecordError):
            if isinstance(pointer := read_json(self.folder / "current.json"), dict):
                return pointer
        return {}

    def _point_at(self, slot: str) -> None:
        stored = self._pointer()
        if stored.get("slot") != slot and not is_newer(stored, _POINTER_VERSION):
            text = json.dumps(_POINTER_HEADER | {"slot": slot})
            write_atomically(self.folder / "current.json", f"{text}\n".encode(), make_folder=True)
