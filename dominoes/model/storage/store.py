"""Every match of one data folder: the current one, those to resume, and the finished ones."""

import json
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history.summary import MatchSummary, summary_of
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.match import Match
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_name
from dominoes.model.storage.errors import RecordError, UnreadableError
from dominoes.model.storage.files import read_json, size_of, write_atomically
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.record_folder import RecordFolder
from dominoes.model.storage.records import Checkpoint, match_from, read_fields
from dominoes.model.storage.seen_deals import SeenDeals
from dominoes.model.storage.slots import continues, slot_from
from dominoes.model.storage.unusable import UnusableFiles, is_newer
from dominoes.model.storage.writer import MatchWriter

_POINTER_FORMAT, _POINTER_VERSION = "dominoes-current", 1


class MatchStore:
    """Saves and loads matches. One thread writes, any may read, and a failed save is retried."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(folder)
        self._unusable = UnusableFiles(self.folder)
        self.unfinished = RecordFolder(self.folder / "matches", self._unusable)
        self.finished = RecordFolder(self.folder / "history", self._unusable)
        self.discarded = RecordFolder(self.folder / "discarded", self._unusable)
        self.seen = SeenDeals(self.folder / "seen")
        self._folders = self.finished, self.unfinished, self.discarded
        self._writer = MatchWriter(self._folders, self.seen, self._unusable)

    def save(self, seated: SeatedMatch, undone: Match | None = None) -> SeatedMatch:
        """Store the table's match, which stood at `undone` if the player has just undone a move.

        Returns the match to go on with. After a StorageError, `current` has it.
        """
        kept = self._writer.save_current(seated, undone)
        self.flush()
        return kept

    def keep(self, seated: SeatedMatch) -> SeatedMatch:
        """Store a match that is not on the table, and return the match that holds its moves."""
        return self._writer.store(seated)

    def discard(self, seated: SeatedMatch) -> SeatedMatch:
        """As `keep`, but among the discarded. Saving or keeping it again brings it back."""
        kept = self.keep(seated)
        if self._writer.current is kept:
            self._writer.current = None
        return self._writer.store(kept, discarded=True)

    def flush(self) -> None:
        """Write what is only in memory, and read what has changed on disk."""
        self.seen.flush()
        try:
            self._writer.flush()
        finally:
            if (current := self._writer.current) and current.slot not in self._writer.unsaved():
                self._point_at(current.slot)

    def tidy(self) -> None:
        """Settle each slot that a sync has changed or doubled. Raises StorageError."""
        spares = self._writer.spares
        for slot in self.unfinished.stamps() | self.discarded.stamps() | spares.stamps():
            folders = [folder for folder in self._folders if folder.has(slot)]
            is_changed = spares.differs(slot) and slot not in self._writer.unsaved()
            source = spares if is_changed else folders[0] if folders[1:] else None
            if source and (seated := source.read_at_once(slot)):
                self._writer.store(seated, discarded=self.is_discarded(slot))

    def unsaved(self) -> list[SeatedMatch]:
        """The matches that only memory holds, the latest last."""
        return list(self._writer.unsaved().values())

    def current_slot(self) -> str | None:
        """The slot last on the table, or else the newest unfinished. None on a first start."""
        if current := self._writer.current:
            return current.slot
        if isinstance(slot := self._pointer().get("slot"), str):
            return slot
        stamps = self.unfinished.stamps()
        return max(stamps, key=stamps.__getitem__, default=None)

    def current(self) -> SeatedMatch | None:
        slot = self.current_slot()
        return self._writer.current or (None if slot is None else self.load(slot))

    def is_finished(self, slot: str) -> bool:
        return self._writer.folder_of(slot) is self.finished

    def is_discarded(self, slot: str) -> bool:
        return self._writer.folder_of(slot) is self.discarded

    def load(self, slot: str, checkpoint: Checkpoint | None = None) -> SeatedMatch | None:
        """The slot's match, even if discarded. It is helped if its deals were seen elsewhere."""
        folders = *self._folders, self._writer.spares
        on_disk = filter(None, (folder.read(slot, checkpoint) for folder in folders))
        seated = self._writer.unsaved().get(slot) or next(on_disk, None)
        return seated and self.seen.marked(seated)

    def size(self, slot: str) -> int:
        """The record's size in bytes, which tells how long `load` takes."""
        return size_of(self._writer.folder_of(slot).path(slot))

    def import_file(
        self, path: Path | str, level: Level, checkpoint: Checkpoint | None = None
    ) -> SeatedMatch:
        """The file's match, in the slot of any copy that is still being played. It saves nothing.

        Raises RecordError. Nobody could move for a friend who is elsewhere, so all play on here.
        """
        record = read_fields(path)
        seated = match_from(path, record, level, checkpoint)
        slot = slot_from(record.model_dump_json(exclude={"format"}, exclude_none=True))
        own = seated.daily and self.load(daily_name(seated.daily), checkpoint)
        if own and continues(own.match, seated.match):  # A copy would count as having seen it.
            slot = own.slot
        elif not seated.has_friends and (same := self.unfinished.slot_holding(path)):
            slot = same
        elif not seated.is_finished:
            if seated.has_friends and self._is_under_way_with_friends(seated.id, checkpoint):
                cause = translate(
                    "Files", "it would show your friends’ tiles, so finish that match first"
                )
                raise UnreadableError(path, cause)
            while self.is_finished(slot) or self.is_discarded(slot):
                slot = slot_from(slot)
            here = (Person(p.name) if isinstance(p, Person) else p for p in seated.players)
            seated = replace(seated, players=tuple(here))
        return replace(seated, slot=slot, origin=Origin.IMPORTED, daily=None)

    def note_review(self, seated: SeatedMatch, scorecard: Scorecard) -> None:
        """Keep the coach's figures, if this is a stored finished match."""
        self._writer.note_review(seated, scorecard)

    def results(self, checkpoint: Checkpoint | None = None) -> list[MatchSummary]:
        """The finished matches, newest first. It is slow while the index is behind."""
        return self.with_unsaved(self.finished, RecordIndex(self.finished).read_all(checkpoint))

    def with_unsaved(self, folder: RecordFolder, indexed: list[MatchSummary]) -> list[MatchSummary]:
        """The folder's summaries as they will be once all is saved, newest first."""
        now, unsaved = datetime.now().astimezone(), self._writer.unsaved()
        if folder is self.finished:
            saved = (each for each in indexed if each.is_finished)
        else:
            saved = (each for each in indexed if not self.finished.has(each.slot))
        wanted = [each for each in saved if each.slot not in unsaved]
        for slot, seated in unsaved.items():
            if self._writer.folder_of(slot) is folder:
                wanted.append(summary_of(seated, now))
        return sorted(wanted, key=lambda each: each.played.timestamp(), reverse=True)

    def take_notices(self) -> list[Phrase]:
        return self._unusable.take_notices()

    def _is_under_way_with_friends(self, match_id: str, checkpoint: Checkpoint | None) -> bool:
        """A discarded match counts, since it can be brought back."""
        return any(
            each.id == match_id and each.has_friends
            for folder in (self.unfinished, self.discarded)
            for each in self.with_unsaved(folder, RecordIndex(folder).read_all(checkpoint))
        )

    def _pointer(self) -> dict[str, object]:
        try:
            pointer = read_json(self.folder / "current.json")
        except RecordError:
            return {}
        return pointer if isinstance(pointer, dict) else {}

    def _point_at(self, slot: str) -> None:
        stored = self._pointer()
        if stored.get("slot") != slot and not is_newer(stored, _POINTER_VERSION):
            text = json.dumps(
                {"format": _POINTER_FORMAT, "version": _POINTER_VERSION, "slot": slot}
            )
            write_atomically(self.folder / "current.json", f"{text}\n".encode(), make_folder=True)
