"""Every match of one data folder: the current one, those to resume, and the finished ones."""

import hashlib
import json
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history.summary import MatchSummary, summary_of
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.game import Game, Origin
from dominoes.model.storage.continuation import continues
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import read_json, size_of, write_atomically
from dominoes.model.storage.index import RecordIndex, add_to_index
from dominoes.model.storage.record_folder import RecordFolder, is_slot
from dominoes.model.storage.records import Checkpoint, encoded, game_in, read_fields, record_of
from dominoes.model.storage.seen_deals import SeenDeals

_POINTER = {"format": "dominoes-current", "version": 1}
_WENT_FURTHER = translate(
    "Store", "This match was played further elsewhere, so it now stands where it was left there."
)
_PARTED = translate(
    "Store",
    "This match was played differently elsewhere. Both are kept: "
    "the other is under Resume or, if it is over, in the history.",
)
_PARTED_FROM_FINISH = translate(
    "Store",
    "An unfinished match was played differently and finished elsewhere. "
    "Both are kept, under Resume and in the history.",
)


class MatchStore:
    """One thread saves, and any may read. Only `save`, `flush` and `import_file` raise."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(folder)
        self._notices: deque[Phrase] = deque()
        self.unfinished = RecordFolder(self.folder / "matches", self._notices)
        self.finished = RecordFolder(self.folder / "history", self._notices)
        self.seen = SeenDeals(self.folder / "seen")
        self._current: str | None = None
        self._unsaved: dict[str, Game] = {}  # What the disk has not taken yet.
        self._checksums: dict[str, int] = {}  # Of each record, when it last held the saved game.

    def save(self, game: Game) -> Game:
        """Store the game and make it the current one. After a StorageError it is still held.

        It returns the game to go on with, which is another if the record has changed on disk.
        """
        held = self._unsaved.get(game.slot)
        if held and held.is_finished and held.match != game.match:
            game = _moved(game)  # A first finish stands, also before the disk has it.
        self._current = game.slot
        game = self._store(game)
        self._current = game.slot
        self.flush()
        return game

    def flush(self) -> None:
        """Write whatever is held only in memory."""
        failure = None
        for game in self.unsaved():
            try:
                self._store(game)
            except StorageError as error:
                failure = error
        self.seen.flush()
        if self._current not in (None, self._pointed_at(), *self._unsaved):
            pointer = f"{json.dumps(_POINTER | {'slot': self._current})}\n".encode()
            write_atomically(self.folder / "current.json", pointer, make_folder=True)
        if failure:
            raise failure

    def unsaved(self) -> list[Game]:
        return list(self._unsaved.values())

    def current(self) -> Game | None:
        if slot := self._current or self._pointed_at():
            return self.load(slot)
        stamps = self.unfinished.stamps()
        newest_first = sorted(stamps, key=stamps.__getitem__, reverse=True)
        return next(filter(None, map(self.load, newest_first)), None)

    def load(self, slot: str, checkpoint: Checkpoint | None = None) -> Game | None:
        """Marked as helped if its deals have been seen elsewhere."""
        game = (
            self._unsaved.get(slot)
            or self.finished.read(slot, checkpoint)
            or self.unfinished.read(slot, checkpoint)
        )
        return game and self.seen.marked(game)

    def size(self, slot: str) -> int:
        """In bytes, which tell how long `load` takes."""
        return size_of(self._home(slot).path(slot))

    def import_file(
        self, path: Path | str, level: Level, checkpoint: Checkpoint | None = None
    ) -> Game:
        """The file's game, in the slot of any copy that is still being played. It saves nothing."""
        record = read_fields(path)
        game = game_in(path, record, level, checkpoint)
        slot = _slot_from(record.model_dump_json(exclude={"format"}))
        while self.finished.has(slot) and not game.is_finished:
            slot = _slot_from(slot)
        return replace(game, slot=slot, origin=Origin.IMPORTED, daily=None)

    def note_review(self, game: Game, scorecard: Scorecard) -> None:
        """Keep the coach's figures, if this is a stored finished match."""
        held = self._unsaved.get(game.slot)
        if held and held.is_finished and held.match == game.match:
            self._unsaved[game.slot] = replace(held, scorecard=scorecard)
        elif self._is_in_history(game) and (record := self.finished.fields(game.slot)):
            path = self.finished.path(game.slot)
            with suppress(StorageError):  # A review can be made again.
                if record.scorecard != scorecard:
                    record.scorecard = scorecard
                    write_atomically(path, encoded(path, record))

    def resumable(self, checkpoint: Checkpoint | None = None) -> list[MatchSummary]:
        """The unfinished matches, newest first. It is slow while the index is behind."""
        return self.with_unsaved(RecordIndex(self.unfinished).read_all(checkpoint), finished=False)

    def results(self, checkpoint: Checkpoint | None = None) -> list[MatchSummary]:
        """The finished matches, newest first. It is slow while the index is behind."""
        return self.with_unsaved(RecordIndex(self.finished).read_all(checkpoint), finished=True)

    def with_unsaved(self, indexed: list[MatchSummary], *, finished: bool) -> list[MatchSummary]:
        """One folder's summaries as they will be once all is saved, newest first."""
        now, held = datetime.now().astimezone(), self.unsaved()
        summaries = {s.slot: s for s in indexed if finished or not self.finished.has(s.slot)}
        for game in held:
            summaries.pop(game.slot, None)
        wanted = [each for each in summaries.values() if each.is_finished or not finished]
        wanted += [summary_of(game, now) for game in held if game.is_finished == finished]
        return sorted(wanted, key=lambda each: each.played.timestamp(), reverse=True)

    def tidy(self) -> None:
        """Put right what another program has left in the folder of unfinished matches."""
        for slot in self.unfinished.stamps():
            self._clear_leftover(slot)

    def take_notices(self) -> list[Phrase]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def _store(self, game: Game) -> Game:
        slot, data = game.slot, self._encoded(game)
        self._unsaved[slot] = game
        kept = game if self._may_replace(slot, data) else self._reconciled(game)
        self._write(kept, data if kept is game else self._encoded(kept))
        del self._unsaved[slot]
        if kept is game:
            self._checksums[slot] = zlib.crc32(data)
        else:
            self._checksums.pop(slot, None)  # Until the caller has taken the kept game up.
        return kept

    def _may_replace(self, slot: str, data: bytes) -> bool:
        """A record that is as we left it may be replaced, even by an earlier position."""
        home = self._home(slot)
        if not home.has(slot):
            return is_slot(slot)
        checksum = home.checksum(slot)
        if checksum == zlib.crc32(data):
            return True
        if home is self.finished or slot not in self._checksums:
            return False
        if checksum is None:  # Another program may hold it for a moment.
            cause = translate("Store", "the file that is there cannot be read")
            raise StorageError(home.path(slot), cause)
        return checksum == self._checksums[slot]

    def _reconciled(self, game: Game) -> Game:
        """This game or the stored one, whichever continues the other. If neither does, it moves."""
        while (kept := self._kept_in_slot(game)) is None:
            game = _moved(game)
            self.seen.note_play(game)
        return kept

    def _kept_in_slot(self, game: Game) -> Game | None:
        """None if the slot holds something that must stay beside this game."""
        slot = game.slot
        if not is_slot(slot):
            return None
        self._clear_leftover(slot)
        if self._is_in_history(game):
            return game
        home = self._home(slot)
        ours, theirs = record_of(home.path(slot), game), home.fields(slot)
        if theirs and home is self.unfinished and continues(ours, theirs):
            return _with_help(game, theirs.helped)
        stored = home.read(slot)
        if stored is None or theirs is None:
            return None if self._home(slot).has(slot) else game
        if continues(theirs, ours):
            self._notices.append(_WENT_FURTHER)
            return _with_help(stored, game.helped and not stored.is_finished)
        self._notices.append(_PARTED)
        return None

    def _encoded(self, game: Game) -> bytes:
        path = self.unfinished.path(game.slot)
        return encoded(path, record_of(path, game))

    def _write(self, game: Game, data: bytes) -> None:
        slot = game.slot
        if self.finished.has(slot):
            return  # It holds this match, and a first finish stands.
        if game.is_finished:
            write_atomically(self.finished.path(slot), data, make_folder=True)
            self.unfinished.remove(slot)
            add_to_index(self.finished, game)
        elif self.unfinished.checksum(slot) != zlib.crc32(data):
            write_atomically(self.unfinished.path(slot), data, make_folder=True)

    def _clear_leftover(self, slot: str) -> None:
        """An unfinished record beside its finish is left by a kill or by a sync program."""
        if not (self.finished.has(slot) and self.unfinished.has(slot)):
            return
        finish, leftover = self.finished.fields(slot), self.unfinished.fields(slot)
        if finish and leftover and continues(finish, leftover):
            if self.finished.read(slot):
                self.unfinished.remove(slot)
        elif self.finished.read(slot) and (game := self.unfinished.read(slot)):
            while self._home(game.slot).has(game.slot):
                game = _moved(game)
            with suppress(StorageError):
                self._write(game, self._encoded(game))
                self.unfinished.remove(slot)
                self._notices.append(_PARTED_FROM_FINISH)

    def _is_in_history(self, game: Game) -> bool:
        """The history holds exactly these moves in this game's slot."""
        theirs = self.finished.fields(game.slot)
        if theirs is None or len(theirs.rounds) != len(game.match.rounds):
            return False
        ours = record_of(self.finished.path(game.slot), game)
        return continues(ours, theirs) and continues(theirs, ours)

    def _home(self, slot: str) -> RecordFolder:
        return self.finished if self.finished.has(slot) else self.unfinished

    def _pointed_at(self) -> str | None:
        try:
            pointer = read_json(self.folder / "current.json")
        except RecordError:
            return None
        slot = pointer.get("slot") if isinstance(pointer, dict) else None
        return slot if isinstance(slot, str) else None


def _slot_from(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def _moved(game: Game) -> Game:
    """As practice in another slot: always the same one, so that a repeated save makes one copy."""
    origin = Origin.REPLAYED if game.origin is Origin.DEALT else game.origin
    return replace(game, slot=_slot_from(game.slot), origin=origin, daily=None)


def _with_help(game: Game, helped: bool | None) -> Game:
    return replace(game, helped=True) if helped and not game.helped else game
