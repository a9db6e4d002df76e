"""Time saving, the start's reading and the two pages, with few and with many stored matches.

    python tools/benchmark_history.py [--matches 10000] [--runs 5]

Each figure comes from fresh processes. A page is timed from the request to its first paint, its
imports included. Qt draws off screen unless QT_QPA_PLATFORM says otherwise.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.game import Game, daily_game
from dominoes.model.play.match import Match
from dominoes.model.play.players import against
from dominoes.model.rules import DRAW, RULE_SETS
from dominoes.model.storage.index import ResultIndex
from dominoes.model.storage.settings import SettingsFile
from dominoes.model.storage.store import MatchStore

DISTINCT_MATCHES = 40


def random_match(rules, chance):
    match = Match.start(rules, rules.usual_target, Dealer(str(chance.random())))
    while match.winner is None:
        legal = match.round.legal_moves
        match = match.play(chance.choice(legal)) if legal else match.next_round()
    return match


def fill(folder, count):
    """Ten matches a day, one of them the daily. Returns the times of one more match's saves."""
    chance, store, now = random.Random(1), MatchStore(folder), datetime.now().astimezone()
    rule_sets = list(RULE_SETS.values())
    matches = [random_match(rule_sets[n % 4], chance) for n in range(DISTINCT_MATCHES)]
    for number in range(count):
        then = now - timedelta(days=number / 10)
        game = Game(
            chance.choice(matches), against(chance.choice(list(Level))), accuracy=chance.random()
        )
        if number % 10 == 0:
            game = replace(daily_game(then.date(), then), match=matches[0])
        store.save(replace(game, finished=then))
    live, times = Game(random_match(DRAW, random.Random(2)), against(Level.MEDIUM)), []
    for position in list(live.match.positions())[:-1]:
        began = time.perf_counter()
        store.save(replace(live, match=position))
        times.append(time.perf_counter() - began)
    return times


def time_start(folder):
    began = time.perf_counter()
    SettingsFile(folder).load()
    MatchStore(folder).current()
    return time.perf_counter() - began


def time_page(folder, page):
    from PySide6.QtWidgets import QApplication, QLabel

    from dominoes.app.history import HistoryPages
    from dominoes.controller.day_clock import DayClock

    application, window, store = QApplication([]), QLabel("Dominoes"), MatchStore(folder)
    store.current()
    window.resize(1280, 800)
    window.show()
    application.processEvents()
    pages = HistoryPages(store, DayClock(), window)
    began = time.perf_counter()
    getattr(pages, f"show_{page}")()
    pages.page.grab()
    return time.perf_counter() - began


def report(name, times):
    low, middle, high = (1000 * pick(times) for pick in (min, statistics.median, max))
    print(f"{name:<44}{middle:8.1f} ms  ({low:.1f} to {high:.1f})", flush=True)


def in_fresh_process(job, folder):
    command = [sys.executable, __file__, "--job", job, "--folder", str(folder)]
    environment = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ)
    return float(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def compare(few, many, matches, runs):
    fill(few, 1)
    report("Saving a move", fill(many, matches))
    for job in ("start", "statistics", "calendar"):
        pairs = [[in_fresh_process(job, folder) for folder in (few, many)] for _ in range(runs)]
        for count, times in zip((1, matches), zip(*pairs, strict=True), strict=True):
            report(f"{job.capitalize()}, {count:,} stored", times)
    times = []
    for _ in range(runs):
        next(many.glob("history-index*")).unlink()
        times.append(in_fresh_process("statistics", many))
    report(f"Statistics, {matches:,} stored, index deleted", times)
    index, times = ResultIndex(MatchStore(many).finished), []
    for _ in range(min(index.unread, 100)):
        began = time.perf_counter()
        index.read_one()
        times.append(time.perf_counter() - began)
    if times:
        report("Indexing one record", times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--job", help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.job == "start":
        print(time_start(arguments.folder))
    elif arguments.job:
        print(time_page(arguments.folder, arguments.job))
    else:
        with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
            compare(Path(few), Path(many), arguments.matches, arguments.runs)


if __name__ == "__main__":
    main()
