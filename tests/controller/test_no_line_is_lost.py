"""Whatever the player, the disk and a sync program do, every line of play stays within reach.

For a longer search, set DOMINOES_STORE_EXAMPLES to the number of histories to try.
"""

import errno
import itertools
import os
import random
import shutil
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch
from uuid import UUID

import pytest
import shiboken6
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import QCoreApplication, QObject

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match import switcher
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.file_opener import FileOpener
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.quit_rescue import QuitRescue
from dominoes.controller.preferences import Preferences
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch, daily_game, daily_name
from dominoes.model.play.undos import takes_back
from dominoes.model.rules import DRAW
from dominoes.model.storage.records import encoded, record_of, write_record
from dominoes.model.storage.rescue import read_rescue
from dominoes.model.storage.settings import Settings, SettingsFile
from dominoes.model.storage.store import MatchStore

EXAMPLES = int(os.environ.get("DOMINOES_STORE_EXAMPLES", 30))
NOW, TARGET = datetime(2026, 3, 1, 12, tzinfo=UTC), 20  # Short matches, so that many end.
TODAY = daily_name(NOW.date())
FAILING_CALLS = {
    "sound": (),
    "full": ("os.fsync",),
    "read-only": ("os.fsync", "pathlib.Path.replace", "pathlib.Path.unlink"),
    "no deleting": ("pathlib.Path.unlink",),
}
picks = st.integers(0, 5)
chances = st.integers(0, 99).map(random.Random)
lengths = st.sampled_from([1, 3, 6, 200])  # In moves. The last ends the match.


def line_of(match):
    """Its deals and moves in order, told without the code under test."""
    return tuple(step for each in match.rounds for step in (each.deal, *each.public.moves))


def begins(line, longer):
    return longer[: len(line)] == line


def played_on(match, moves, chance):
    for _ in range(moves):
        if match.winner is None:
            legal = match.round.legal_moves
            match = match.play(chance.choice(legal)) if legal else match.next_round()
    return match


def rewound(match, moves):
    return match.rewound(len(match.rounds), max(len(match.round.public.moves) - moves, 0))


def files_in(folder):
    """What a sync program would carry, by name."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".jsonl")
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def carry(before, after, folder):
    """Make in the folder the changes that another has seen."""
    for name in before.keys() - after.keys():
        (folder / name).unlink(missing_ok=True)
    for name, data in after.items() - before.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def short_daily(day, now):
    return replace(daily_game(day, now), match=Match.start(DRAW, TARGET, Dealer(TODAY)))


class Program(QObject):
    """The controllers that keep matches, without a window. The test moves for both seats."""

    def __init__(self, folder, now=lambda: NOW):
        super().__init__()
        preferences = Preferences(SettingsFile(folder), self)
        preferences.adopt(Settings(targets={DRAW.name: TARGET}))
        self.store, clock = MatchStore(folder), DayClock(now, self)
        self.autosave, self.clock = Autosave(self.store, self), clock
        self.flow = MatchFlow(clock.now, self, save=self.autosave.save)
        self.flow.set_paused(True)
        self.switcher = switcher.MatchSwitcher(self.flow, self.autosave, preferences, clock, self)
        self.opener = FileOpener(self.flow, self.store, preferences, self.switcher)
        self.rescue = QuitRescue(self.flow, self.autosave, self)

    def settle(self):
        QCoreApplication.processEvents()


class PlayerDiskAndSync(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.cleanup, self.fault, self.disk = ExitStack(), ExitStack(), "sound"
        self.home = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.numbers = numbers = itertools.count(1)
        for name, stand_in in {
            "os.fsync": lambda _file: None,
            "uuid.uuid4": lambda: UUID(int=next(numbers)),
            f"{switcher.__name__}.fresh_seed": lambda: str(next(numbers)),
            f"{switcher.__name__}.daily_game": short_daily,
        }.items():
            self.cleanup.enter_context(patch(name, stand_in))
        self.lines = set()  # Played and not undone.
        self.helped = set()  # Each a slot, and the line on which it was helped.
        self.result = None  # Today's first finish.
        self.lines_at_rescue = {}  # By file.
        self.files, self.unopened = [], {}  # The second has the matches of each rescue file.
        self.program = None

    def teardown(self):
        if self.program:
            shiboken6.delete(self.program)
        self.fault.close()
        self.cleanup.close()

    @property
    def table(self):
        return self.program.flow.seated

    def now(self):
        return NOW + timedelta(seconds=next(self.numbers))

    def note(self, seated):
        if seated and seated.is_begun:
            self.lines.add(line_of(seated.match))

    def note_table(self, seated):
        self.note(seated)
        if seated:
            self.recent = [*(slot for slot in self.recent if slot != seated.slot), seated.slot][-3:]
            if seated.helped and seated.is_begun:
                self.helped.add((seated.slot, line_of(seated.match)))

    def new_file(self):
        self.files.append(str(self.home / f"{next(self.numbers)}.json"))
        return self.files[-1]

    def on_another_disk(self, write):
        disk = self.disk
        self.change_disk("sound")
        write()
        self.change_disk(disk)

    @initialize(daily=st.booleans(), chance=chances)
    def first_start(self, daily, chance):
        self.start()
        if daily:
            self.play_today()
        self.play(6, chance)

    def start(self):
        self.program, self.recent = Program(self.home / "data", self.now), []
        self.program.flow.changed.connect(self.note_table)
        self.program.switcher.begin()
        self.program.settle()

    @rule()
    def restart(self, while_closed=lambda: None):
        if self.program.rescue.unsaved()[0]:
            file = self.new_file()
            self.on_another_disk(lambda: self.program.rescue.save(file))
            self.unopened[file] = read_rescue(file).matches
            self.lines_at_rescue[file] = set(self.lines)
            self.helped.clear()  # The marks are in that file now.
            if not self.program.store.finished.has(TODAY):
                self.result = None
        shiboken6.delete(self.program)
        while_closed()
        self.start()

    @precondition(lambda self: self.disk == "sound" and not self.table.is_finished)
    @rule(back=st.sampled_from([2, 5]), moves=st.sampled_from([0, 3]), chance=chances)
    def sync_while_closed(self, back, moves, chance):
        self.program.autosave.retry()
        copy = replace(self.table, match=played_on(rewound(self.table.match, back), moves, chance))
        path = self.program.store.unfinished.path(copy.slot)
        if path.exists() and not copy.is_finished:
            self.restart(lambda: path.write_bytes(encoded(path, record_of(path, copy))))
            self.note(copy)

    @rule(disk=st.sampled_from(list(FAILING_CALLS)))
    def change_disk(self, disk):
        self.fault.close()
        self.disk = disk
        for call in FAILING_CALLS[disk]:
            self.fault.enter_context(patch(call, side_effect=OSError(errno.EROFS, disk)))

    @rule(moves=lengths, chance=chances)
    def play(self, moves=3, chance=None):
        for _ in range(moves):
            state = self.table.match.round
            if state.legal_moves:
                move = chance.choice(state.legal_moves) if chance else state.legal_moves[-1]
                self.program.flow._undone.clear()  # As a person's move does.
                self.program.flow.enter_move(move, state.to_move)
            else:
                self.program.flow.next_round()

    @rule()
    def new_match(self):
        self.program.switcher.new_match()

    @rule(then_redo=st.booleans())
    def undo(self, then_redo=False):
        before = self.table
        self.program.flow.undo()
        if self.table is not before and not before.is_finished:
            self.note_undo(before, self.table)
        if then_redo:
            self.program.flow.redo()

    def note_undo(self, before, after):
        taken_back, left = line_of(before.match), line_of(after.match)
        self.lines = {s for s in self.lines if begins(s, left) or not begins(s, taken_back)}

    @precondition(lambda self: self.disk == "sound" and self.table.is_begun)
    @rule(discards=st.booleans(), here=st.sampled_from([None, new_match, restart]))
    def act_on_a_second_computer(self, discards, here):
        """Its Undo or Discard holds here, even when the old record arrives once more."""
        self.program.autosave.retry()
        before, folder, other = self.table, self.home / "data", self.home / "other"
        if before.is_finished or not self.program.flow.can_undo:
            return
        if self.program.store.is_discarded(before.slot):
            return
        if here:
            here(self)
        shutil.rmtree(other, ignore_errors=True)
        carry({}, sent := files_in(folder), other)
        laptop = Program(other, self.now)
        laptop.switcher.resume(before.slot)
        laptop.switcher.discard(before.slot) if discards else laptop.flow.undo()
        after = laptop.store.load(before.slot)
        shiboken6.delete(laptop)
        self.note_undo(before, after)
        record = Path("matches", f"{before.slot}.json")
        for change in ((sent, files_in(other)), ({}, {record: sent[record]})):
            carry(*change, folder)
            self.program.switcher.resumable()
            assert self.program.store.load(before.slot).match == after.match, "an Undo is reversed"
            assert self.program.store.is_discarded(before.slot) == discards, "a Discard is lost"
            assert self.table.slot != before.slot or self.table.match == after.match

    @precondition(lambda self: not self.table.is_finished)
    @rule()
    def take_a_hint(self):
        self.program.flow.mark_hinted()

    @rule()
    def play_today(self):
        self.program.switcher.play_today()

    @rule(pick=picks, discarded=st.booleans())
    def resume(self, pick, discarded):
        choices = self.program.switcher
        if rows := choices.resume_list.discarded() if discarded else choices.resumable():
            choices.resume(sorted(rows)[pick % len(rows)][0])

    @rule(pick=picks)
    def discard(self, pick=0):
        on_table = [] if self.table.is_finished else [self.table.slot] * 2
        others = sorted(dict(self.program.switcher.resumable())) if pick else []
        if slots := on_table + others:
            self.program.switcher.discard(slots[pick % len(slots)])

    @rule()
    def save_as(self):
        self.on_another_disk(lambda: write_record(self.new_file(), self.table))

    @precondition(lambda self: self.files)
    @rule(pick=picks, moves=st.sampled_from([0, 3]))
    def open_file(self, pick=0, moves=0):
        """A saved match or a rescue file, perhaps not for the first time."""
        if self.files:
            file = self.files[-1 - pick % len(self.files)]
            self.unopened.pop(file, None)
            rescued = self.expect_undo_from(file) if file in self.lines_at_rescue else []
            self.program.opener.open(file)
            self.program.settle()
            for each in (each for each in rescued if each.daily and each.is_finished):
                result = self.program.store.load(TODAY)
                assert result.finished <= each.finished, "a later finish is the day's result"
            self.play(moves)

    def expect_undo_from(self, file):
        """What had been undone by the rescue may go again, if it is just as it was left."""
        rescue = read_rescue(file)
        for each in rescue.matches:
            stored = self.program.store.load(each.slot)
            if stored and takes_back(each.undone - stored.undone, stored.match):
                undone = {s for s in self.lines if begins(s, line_of(stored.match))}
                self.lines -= undone - self.lines_at_rescue[file]
        return rescue.matches

    @precondition(lambda self: self.disk == "sound" and self.table.daily)
    @rule(chance=chances)
    def finish_today_twice(self, chance):
        """The first finish is only in a rescue file while the second is played."""
        for disk in ("read-only", "sound"):
            self.change_disk(disk)
            self.play(200, chance)
            self.restart()
        self.open_file()

    @precondition(lambda self: self.disk == "sound")
    @rule(before=st.sampled_from([0, 3]), after=st.sampled_from([0, 3]), chance=chances)
    def rescue_an_undo(self, before, after, chance):
        """The player may move before the rescue, and again before opening its file."""
        self.change_disk("read-only")
        self.undo()
        self.play(before, chance)
        self.restart()
        self.change_disk("sound")
        self.play(after, chance)
        self.open_file()

    @rule(chance=chances)
    def get_a_guests_record(self, chance):
        match = played_on(Match.start(DRAW, TARGET, Dealer("host")), 200, chance)
        record = SeatedMatch(match, against(Level.EASY), id="host", slot="f" * 32)
        self.note(record)
        self.program.store.keep(record)

    @rule(
        pick=picks,
        back=st.sampled_from([0, 2, 5]),
        moves=st.just(0) | lengths,
        chance=chances,
        discarded=st.booleans(),
        conflict=st.booleans(),
        then=st.sampled_from(
            [None, play, undo, new_match, play_today, discard, open_file, restart]
        ),
    )
    def sync(self, pick, back, moves, chance, discarded, conflict, then):
        """An older, newer or diverging copy arrives, and the player may act before it is seen."""
        store = self.program.store
        ours = [self.table, self.table, *self.stored()]
        original = ours[pick % len(ours)]
        match, is_recent = rewound(original.match, back), original.slot in self.recent
        copy = replace(original, match=played_on(match, moves, chance))
        copy = replace(copy, helped=False, hinted=frozenset()) if is_recent else copy
        if copy.match != original.match:
            copy = replace(copy, finished=self.now() if copy.is_finished else None)
        folder = store.discarded if discarded else store.unfinished
        folder = store.finished if copy.is_finished else folder
        path, there = folder.path(copy.slot), folder.read(copy.slot)
        is_held = is_recent or (store.folder / "spare" / path.name).exists()
        is_only = there and not is_held and not begins(line_of(there.match), line_of(copy.match))
        if conflict or is_only:  # Nobody would have the moves of an only copy that is overwritten.
            path = folder.path(f"{copy.slot} (conflicted copy {next(self.numbers)})")
        elif folder is store.finished and copy.slot == TODAY:
            self.result = None
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded(path, record_of(path, copy)))
        os.utime(path, (1e9 + next(self.numbers),) * 2)
        self.note(copy)
        if then:
            then(self)

    def stored(self):
        """The matches in Resume, Bring Back and the history."""
        choices, store = self.program.switcher, self.program.store
        slots = []
        for rows in (choices.resumable(), choices.resume_list.discarded()):
            assert len({text for _, text in rows}) == len(rows), "two rows read the same"
            slots += dict(rows)
        slots += [result.slot for result in store.results()]
        assert not any("conflicted" in slot for slot in slots), "a conflict copy is not merged"
        return [store.load(slot) for slot in sorted(slots)]

    @invariant()
    def nothing_is_lost(self):
        self.program.settle()
        stored = self.stored()
        self.program.autosave.retry()  # As its timer does: listing may extend the table's match.
        rescued = itertools.chain(*self.unopened.values())
        within_reach = [line_of(each.match) for each in (self.table, *stored, *rescued)]
        lost = [line for line in self.lines if not any(begins(line, s) for s in within_reach)]
        assert not lost, "a line of play is lost"
        for each in (self.table, *stored):
            marks = (line for slot, line in self.helped if slot == each.slot)
            if any(begins(line, line_of(each.match)) for line in marks):
                assert each.helped or each.is_finished, "a helped match counts as unaided"
        todays = {each.slot: each for each in (self.table, *stored) if each.daily}
        assert todays.keys() <= {TODAY}, "a date has two records"
        if self.result and todays[TODAY].match != self.result.match:
            assert todays[TODAY].finished < self.result.finished, "a first finish was replaced"
        if todays and todays[TODAY].is_finished:
            self.result = todays[TODAY]


@pytest.mark.usefixtures("qapp")
def test_no_line_of_play_is_lost():
    options = settings(
        max_examples=EXAMPLES, stateful_step_count=25, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(PlayerDiskAndSync, settings=options)


@pytest.mark.usefixtures("qapp")
def test_an_undo_in_one_copy_takes_back_nothing_that_was_played_in_another():
    world = PlayerDiskAndSync()
    try:
        world.first_start(daily=True, chance=random.Random(0))
        for moves in (0, 3, 0, 3):
            if moves:
                world.play_today()
            world.rescue_an_undo(moves, moves, random.Random(0))
            world.nothing_is_lost()
    finally:
        world.teardown()
