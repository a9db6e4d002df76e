"""Time what stored matches cost the interface thread, with few, with many and with long ones.

    python tools/benchmark_history.py [--matches 10000] [--unfinished 300] [--runs 3]
    python tools/benchmark_history.py --index 5000

Each figure comes from fresh processes. It is the longest stretch of processor time in which the
interface thread could not answer, imports and garbage collection included. Qt draws off screen
unless QT_QPA_PLATFORM says otherwise. `--index` gives instead the processor time that it takes to
index so many finished matches from nothing.
"""

import argparse
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dominoes.app.assembly import Assembly
from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import MAX_ROUNDS, Match
from dominoes.model.play.players import against
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.preferences import Speed
from dominoes.model.rules import BLOCK, DRAW, LINE_GAMES, RuleSet
from dominoes.model.storage.index import RecordIndex
from dominoes.model.storage.records import write_record
from dominoes.model.storage.store import MatchStore

DISTINCT_MATCHES = 20
LONG = "long.json"
Times = dict[str, float]


def played_out(state: Round, chance: random.Random) -> Round:
    while legal := state.legal_moves:
        state = state.play(chance.choice(legal))
    return state


def next_played(match: Match, chance: random.Random) -> Match:
    match = match.next_round() if match.round.outcome else match
    return replace(match, rounds=(*match.rounds[:-1], played_out(match.round, chance)))


def random_match(rules: RuleSet, chance: random.Random) -> Match:
    match = Match.start(rules, rules.usual_target, Dealer(str(chance.random())))
    while match.winner is None:
        match = next_played(match, chance)
    return match


def longest_match(chance: random.Random) -> Match:
    """A round that scores nothing, again and again, and then a last deal with a person to move."""
    rules = DRAW.with_house({"lead": "forced"})
    while True:
        match = next_played(Match.start(rules, 100, Dealer(str(chance.random()))), chance)
        if match.scores == (0, 0) and match.round.public.opener == 1:
            dealer = replace(match.dealer, recorded=(match.round.deal,) * MAX_ROUNDS)
            last = Match(match.rounds * (MAX_ROUNDS - 1), dealer).next_round()
            return last.play(last.round.legal_moves[0])


def fill(folder: Path, finished: int, unfinished: int) -> None:
    """Ten matches a day, one of them the daily."""
    chance, store, now = random.Random(1), MatchStore(folder), datetime.now().astimezone()
    games = [*LINE_GAMES.values()] * (DISTINCT_MATCHES // len(LINE_GAMES))
    matches = [random_match(rules, chance) for rules in games]
    for number in range(finished + unfinished):
        then, match = now - timedelta(days=number / 10), chance.choice(matches)
        card = Scorecard(
            20, chance.random(), dict(zip(Level, (1, 0.6, 0.3, 0), strict=True)), {}, METHOD
        )
        seated = SeatedMatch(match, against(chance.choice(list(Level)), match.rules.seats))
        if number >= finished:
            store.save(replace(seated, match=match.rewound(len(match.rounds), 0)))
        elif number % 10 == 0:
            store.save(replace(daily_game(then.date(), then), match=matches[0], finished=then))
        else:
            store.save(replace(seated, finished=then, scorecard=card))
    RecordIndex(store.unfinished).read_all()
    store.results()
    store.save(SeatedMatch(Match.start(BLOCK, 100, Dealer("on the table")), against(Level.EASY)))
    write_record(folder / LONG, SeatedMatch(longest_match(chance), against(Level.EASY)))


def measure(folder: Path) -> Times:
    times: Times = {}
    answered: list[float] = []

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        answered[:] = [time.thread_time()]
        yield
        times[name] = max(b - a for a, b in pairwise([*answered, time.thread_time()]))

    def wait_while(condition: Callable[[], object]) -> None:
        loop, heartbeat = QEventLoop(), QTimer(interval=16)
        heartbeat.timeout.connect(loop.quit)
        heartbeat.start()
        settled = time.monotonic() + 0.3  # Time for what follows from it, such as a paint.
        while condition() or time.monotonic() < settled:
            settled = time.monotonic() + 0.3 if condition() else settled
            answered.append(time.thread_time())
            loop.exec()
        heartbeat.stop()

    def start() -> Assembly:
        program = Assembly()
        program.preferences.change("speed", Speed.NONE)
        program.window.show()
        return program

    os.environ["DOMINOES_DATA_DIR"] = str(folder)
    application, app = QApplication([]), start()
    application.processEvents()
    gc.freeze()  # As the window does once it is up.
    pages, switcher, store, first = app.history, app.switcher, app.store, app.flow.seated
    for name, show in (("statistics", pages.show_statistics), ("calendar", pages.show_calendar)):
        with timing(f"Opening the {name}"):
            show()
            wait_while(lambda: pages.controller and pages.controller.busy)
        app.window.pages.show_match()
    with timing("Listing Resume"):
        switcher.resumable()
    with timing("Opening 1,000 rounds"):
        app.opener.open(str(folder / LONG))
        wait_while(lambda: switcher.loader.busy)
    long = app.flow.seated
    assert long is not None and len(long.match.rounds) == MAX_ROUNDS
    moved = replace(long, match=long.match.play(long.match.round.legal_moves[0]))
    with timing("Saving a move in round 1,000"):
        app.autosave.save(moved)
    store.unfinished.remove(long.slot)
    long = replace(long, slot="arriving")
    early = replace(long, match=long.match.rewound(1, 1))
    app.flow.open(early)
    write_record(store.unfinished.path(long.slot), long)
    with timing("Taking up 1,000 rounds that arrive on disk"):
        app.autosave.retry()
        wait_while(lambda: app.flow.seated is early)
    app.window.close()
    with timing("Building the window again, on 1,000 rounds"):
        app = start()
    with timing("Then putting them on the table"):
        wait_while(lambda: app.switcher.loader.busy)
    app.flow.open(first)
    app.window.close()
    store.unfinished.remove(long.slot)
    return times


def report_indexing(finished: int, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, finished, 0)
        for _ in range(runs):
            next(folder.glob("history-index*")).unlink()
            before = time.process_time()
            indexed = len(MatchStore(folder).results())
            print(f"{indexed:,} matches in {time.process_time() - before:.1f} processor seconds")


def in_fresh_process(folder: Path) -> Times:
    command = [sys.executable, __file__, "--measure", str(folder)]
    environment = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ)
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    return dict(json.loads(done.stdout))


def report(finished: int, unfinished: int, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name), finished, unfinished)
        measured = [in_fresh_process(Path(name)) for _ in range(runs)]
    print(f"{finished:,} finished and {unfinished:,} unfinished, in milliseconds")
    for job in measured[0]:
        times = [1000 * run[job] for run in measured]
        spread = f"({min(times):.0f} to {max(times):.0f})"
        print(f"  {job:<48}{statistics.median(times):6.0f}  {spread}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--unfinished", type=int, default=300)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--index", type=int)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure(arguments.measure)))
    elif arguments.index:
        report_indexing(arguments.index, arguments.runs)
    else:
        report(1, 1, arguments.runs)
        report(arguments.matches, arguments.unfinished, arguments.runs)


if __name__ == "__main__":
    main()
