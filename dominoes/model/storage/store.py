"""Every match of one data folder: the current one, those to resume, and the finished ones."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path

from dominoes.model.history.results import is_on_time
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase
from dominoes.model.play.game import DAILY_PREFIX, Game, Origin, new_id
from dominoes.model.play.moves import YOU
from dominoes.model.play.public import Pair
from dominoes.model.rules import RuleSet
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import read_json, write_atomically
from dominoes.model.storage.index import note_finish
from dominoes.model.storage.record_folder import RecordFolder, Stamp, is_slot, local_time
from dominoes.model.storage.records import read_record

_POINTER = {"format": "dominoes-current", "version": 1}


@dataclass(frozen=True)
class Summary:
    slot: str
    rules: RuleSet
    target: int
    level: Level
    scores: Pair
    daily: date | None
    last_played: datetime  # Local time.
    begun: bool  # The player has chosen a move.
    helped: bool = False
    on_time: bool = False  # A daily game that was begun on its own day.

    @classmethod
    def of(cls, game: Game, nanoseconds: int) -> "Summary":
        match = game.match
        played = local_time(nanoseconds)
        return cls(
            game.slot,
            match.rules,
            match.target,
            game.level,
            match.scores,
            game.daily,
            played,
            match.has_decided(YOU),
            game.helped,
            is_on_time(game),
        )


class MatchStore:
    """Only `save`, `flush` and `import_file` raise. For one thread of one process."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(folder)
        self._notices: list[Phrase] = []
        self.unfinished = RecordFolder(self.folder / "matches", self._notices)
        self.finished = RecordFolder(self.folder / "history", self._notices)
        self._pointer = self.folder / "current.json"
        self._current: str | None = None
        self._current_on_disk: str | None = None
        self._unsaved: dict[str, tuple[Game, int]] = {}  # With the time of the attempt.
        self._writable: set[str] = set()  # Slots with nothing in the way of the next save.
        self._diverted: dict[str, str] = {}
        self._summaries: dict[str, tuple[Stamp, Summary]] = {}

    def save(self, game: Game) -> None:
        """Store the game and make it the current one. After a StorageError it is still held."""
        self._current = self._hold(game)
        if self._current in self._unsaved:
            self._write(self._current)
        self.flush()

    def flush(self) -> None:
        """Write whatever is held only in memory."""
        failure = None
        for slot in list(self._unsaved):
            try:
                self._write(slot)
            except StorageError as error:
                failure = error
        if self._current != self._current_on_disk and self._current not in self._unsaved:
            pointer = json.dumps(_POINTER | {"slot": self._current})
            write_atomically(self._pointer, f"{pointer}\n".encode(), make_folder=True)
            self._current_on_disk = self._current
        if failure:
            raise failure

    def note_accuracy(self, slot: str, accuracy: float) -> None:
        """Add the coach's figure to a finished match. If that fails, the next save retries it."""
        game = self._first_finish(slot)
        if game and game.accuracy != accuracy:
            self._unsaved[slot] = replace(game, accuracy=accuracy), time.time_ns()
            with suppress(StorageError):
                self._write(slot)

    def current(self) -> Game | None:
        slot = self._current or self._read_pointer()
        if slot is None:
            slot = next((summary.slot for summary in self.resumable()), None)
        return None if slot is None else self.load(slot)

    def load(self, slot: str) -> Game | None:
        if finished := self._first_finish(slot):
            return finished
        if slot in self._diverted:
            return self.load(self._diverted[slot])
        return self._unsaved[slot][0] if slot in self._unsaved else self.unfinished.read(slot)

    def resumable(self, *, dailies_only: bool = False) -> list[Summary]:
        """The unfinished matches, the current one among them, newest first."""
        prefix = DAILY_PREFIX if dailies_only else ""
        summaries = [
            Summary.of(game, held_since)
            for slot, (game, held_since) in self._unsaved.items()
            if slot.startswith(prefix) and not game.is_finished
        ]
        for slot, stamp in self.unfinished.stamps().items():
            # A process killed as it finished a match leaves the move before the last behind.
            if not slot.startswith(prefix) or slot in self._unsaved or self._first_finish(slot):
                continue
            if slot not in self._summaries or self._summaries[slot][0] != stamp:
                game = self.unfinished.read(slot)
                if game is None or game.is_finished:
                    continue
                self._summaries[slot] = stamp, Summary.of(game, stamp[0])
            summaries.append(self._summaries[slot][1])
        return sorted(summaries, key=lambda s: (s.slot == self._current, s.last_played))[::-1]

    def unsaved_finishes(self) -> list[Game]:
        """The finished games that the disk has not taken."""
        return [game for game, _ in self._unsaved.values() if game.is_finished]

    def import_file(self, path: Path | str, level: Level) -> Game:
        """The file's game in a fresh slot, ready for `save`. Nothing is written."""
        return replace(read_record(path, level), origin=Origin.IMPORTED, daily=None)

    def take_notices(self) -> list[Phrase]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def _hold(self, game: Game) -> str:
        """Queue the game for writing, in its own slot unless that would destroy something."""
        slot = game.slot
        if slot not in self._writable:
            first = self._first_finish(slot)
            if first and first.match == game.match:
                self._diverted.pop(slot, None)
                return slot
            if first or self._is_blocked(slot):
                return self._hold(self._divert(game))
        self._unsaved[slot] = game, time.time_ns()
        if game.is_finished:
            self._writable.discard(slot)
        else:
            self._writable.add(slot)
        return slot

    def _is_blocked(self, slot: str) -> bool:
        self.unfinished.read(slot)  # Sets a damaged file aside, and notes one to leave alone.
        return not is_slot(slot) or slot in self.unfinished.left_alone | self.finished.left_alone

    def _divert(self, game: Game) -> Game:
        origin = Origin.REPLAYED if game.origin is Origin.DEALT else game.origin
        slot = self._diverted.setdefault(game.slot, new_id())
        return replace(game, slot=slot, origin=origin, daily=None)

    def _first_finish(self, slot: str) -> Game | None:
        if slot in self._unsaved and self._unsaved[slot][0].is_finished:
            return self._unsaved[slot][0]
        return self.finished.read(slot)

    def _write(self, slot: str) -> None:
        game, _ = self._unsaved[slot]
        if game.is_finished:
            self.finished.write(game)
            self.unfinished.remove(slot)
            note_finish(self.finished, game)
        else:
            self.unfinished.write(game)
        self._summaries.pop(slot, None)
        del self._unsaved[slot]

    def _read_pointer(self) -> str | None:
        try:
            pointer = read_json(self._pointer)
        except RecordError:
            return None
        slot = pointer.get("slot") if isinstance(pointer, dict) else None
        self._current_on_disk = self._current = slot if isinstance(slot, str) else None
        return self._current
