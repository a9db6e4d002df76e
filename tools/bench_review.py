"""Measure reviews at the real window: how soon they speak, and how long they block it.

python -m tools.bench_review [--matches N] [--seconds N]
"""

import argparse
import gc
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from dominoes.app.application import start_qt
from dominoes.app.assembly import Assembly
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import MAX_ROUNDS, Match
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.preferences import Speed
from dominoes.model.rules import DRAW

TIED_ROUND = Path(__file__).parent.parent / "tests" / "cases" / "blocked-tie.json"
THOUGHT_MS = 700  # A quick player's, for each move.
FRAME_MS = 16


def blocked_by(action: Callable[[], object]) -> float:
    """The interface thread's time for the action and for the painting that follows it."""
    began = time.thread_time()
    action()
    QApplication.processEvents()
    return time.thread_time() - began


def longest_block_until(condition: Callable[[], object]) -> float:
    longest = 0.0
    while not condition():
        time.sleep(0.01)
        longest = max(longest, blocked_by(lambda: None))
    return longest


def usual_game(seed: str) -> SeatedMatch:
    match = Match.start(DRAW, DRAW.usual_target, Dealer(seed))
    while match.winner is None:
        if (mover := match.round.to_move) is None:
            match = match.next_round()
        else:
            match = match.play(choose_move(Level.MEDIUM, match.round.view(mover)))
    return SeatedMatch(match, against(Level.MEDIUM))


def measure_usual(app: Assembly, seated: SeatedMatch) -> dict[str, float]:
    began, interface_began = time.process_time(), time.thread_time()
    app.coach.commands.review(seated)
    assert app.coach.commands.review_controller is not None
    review = app.coach.commands.review_controller.review
    longest_block_until(lambda: review.result)
    first = time.process_time() - began
    longest_block_until(lambda: review.complete)
    whole, interface = time.process_time() - began, time.thread_time() - interface_began
    app.window.pages.show_match()
    again = blocked_by(lambda: app.coach.commands.review(seated))
    return {
        "first round summed up": first,
        "whole review": whole,
        "the window's part of it": interface,
        "opened again": again,
    }


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def measure_play(app: Assembly, seed: str, gaps: dict[bool, list[float]]) -> float:
    """Seconds on the clock from a match's last move to its verdict.

    `gaps` gets the time between the ticks of a frame timer, by whether a review was running.
    """
    flow, background, ticked = app.flow, app.coach.background, time.perf_counter()

    def tick() -> None:
        nonlocal ticked
        before, ticked = ticked, time.perf_counter()
        gaps[background.is_working].append(ticked - before)

    frames = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    frames.timeout.connect(tick)
    frames.start()
    flow.open(SeatedMatch(Match.start(DRAW, DRAW.usual_target, Dealer(seed)), against(Level.HARD)))
    while (seated := flow.seated) and not seated.is_finished:
        if flow.auto_player.busy:
            wait(1)
            continue
        wait(THOUGHT_MS)
        if seated.match.round.outcome:
            flow.next_round()
        else:
            flow.play(choose_move(Level.MEDIUM, seated.match.round.view(flow.viewer)))
    ended = time.perf_counter()
    while not ((card := app.window.table.snapshot.summary) and card.verdict):
        wait(1)
    frames.stop()
    return time.perf_counter() - ended


def measure_longest(app: Assembly, folder: Path, seconds: float) -> dict[str, float]:
    record = json.loads(TIED_ROUND.read_bytes())
    path = folder / "longest.json"
    path.write_text(json.dumps(record | {"rounds": record["rounds"] * MAX_ROUNDS}), "utf-8")
    app.window.pages.show_match()
    opening = blocked_by(lambda: app.coach.commands.review_file(str(path)))
    opening = max(opening, longest_block_until(lambda: app.coach.commands.review_controller))
    controller, until = app.coach.commands.review_controller, time.monotonic() + seconds
    assert controller is not None
    return {
        "opening": opening,
        "analysing": longest_block_until(lambda: time.monotonic() > until),
        "going to the end": blocked_by(lambda: controller.jump(1)),
        "a step": max(blocked_by(lambda: controller.step(-1)) for _ in range(50)),
        "closing": blocked_by(app.window.pages.show_match),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10, help="usual Draw matches to review")
    parser.add_argument("--seconds", type=float, default=10, help="to analyse the longest match")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOMINOES_DATA_DIR"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        start_qt()
        app = Assembly()
        app.window.show()
        gc.freeze()  # As the program does.
        app.preferences.change("speed", Speed.NONE)
        gaps: dict[bool, list[float]] = {False: [], True: []}
        waits = [measure_play(app, f"play-{n}", gaps) for n in range(arguments.matches)]
        print(f"to the verdict: median {statistics.median(waits):.2f}, most {max(waits):.2f}")
        for working, ticks in gaps.items():
            late = sum(gap > 2 * FRAME_MS / 1000 for gap in ticks)
            print(f"frames missed while {'grading' if working else 'not'}: {late} of {len(ticks)}")
        print("The rest are processor seconds.")
        runs = [measure_usual(app, usual_game(f"review-{n}")) for n in range(arguments.matches)]
        for name in runs[0]:
            times = [run[name] for run in runs]
            print(f"{name}: median {statistics.median(times):.2f}, most {max(times):.2f}")
        for name, longest in measure_longest(app, Path(folder), arguments.seconds).items():
            print(f"{MAX_ROUNDS} rounds, longest block in {name}: {longest:.3f}")
        app.window.close_anyway()


if __name__ == "__main__":
    main()
