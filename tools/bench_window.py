"""Measure the window on Linux: start-up, memory and idle load.

    dbus-run-session python -m tools.bench_window [start] [idle] [growth] [train-growth]

Needs Debian's xvfb, xdotool, dbus and kpat, which crashes without a session bus.
It runs on an X server of its own.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.setup import MatchSetup
from dominoes.model.preferences import Speed
from dominoes.model.rules import RULE_SETS, RuleSet
from tests.player import Player

DOMINOES = [sys.executable, "-m", "dominoes"]
STARTS, IDLE_SECONDS = 15, 30
TICKS_A_SECOND = 100  # In /proc, whatever the kernel's own rate.


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def megabytes(pid: int, field: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / TICKS_A_SECOND


def colour_at(x: int, y: int) -> QColor:
    return QApplication.primaryScreen().grabWindow(0, x, y, 1, 1).toImage().pixelColor(0, 0)


def is_painted() -> bool:
    return colour_at(200, 200).name() != "#000000"


def has_menus() -> bool:
    """Ours are painted with the match, a moment after its title is set. Their letters are light."""
    row = QApplication.primaryScreen().grabWindow(0, 0, 12, 100, 1).toImage()
    return any(row.pixelColor(x, 0).lightness() > 150 for x in range(row.width()))


def seconds_until(command: list[str], *signs: Callable[[], bool]) -> list[float]:
    """The time to each sign, and then the processor time of the main thread to the last."""
    while is_painted():
        time.sleep(0.01)
    began, times = time.perf_counter(), []
    with running(command) as process:
        for has_happened in signs:
            while not has_happened():
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended without a window")
                time.sleep(0.004)
            times.append(time.perf_counter() - began)
        times.append(int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9)
    return times


def measure_start() -> None:
    kpat = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")
    if kpat is None:
        sys.exit("kpat is not installed")
    runs = [
        [*seconds_until(DOMINOES, is_painted, has_menus), *seconds_until([kpat], is_painted)]
        for _ in range(STARTS + 1)
    ]
    # The first run fills the caches.
    shuffled, laid, work, theirs, their_work = zip(*runs[1:], strict=True)
    compare("shuffled tiles", shuffled, theirs)
    compare("match on the table", laid, theirs)
    compare("processor time", work, their_work)


def compare(name: str, ours: tuple[float, ...], theirs: tuple[float, ...]) -> None:
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    low, middle, high = statistics.quantiles(ratios, n=4)
    print(
        f"{name}: {statistics.median(ours):.2f} s against kpat's {statistics.median(theirs):.2f} s;"
        f" ratio {middle:.2f}, quartiles {low:.2f}-{high:.2f} of {len(ratios)} pairs"
    )


def measure_idle() -> None:
    """A whole match against Expert by the Enter key, then a wait at the next one's first move."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text(json.dumps({"level": "expert"}))
        with running(DOMINOES, env=os.environ | {"DOMINOES_DATA_DIR": folder}) as process:
            while not any(Path(folder).glob("history/*.json")):
                subprocess.run(["xdotool", "mousemove", "9", "300", "key", "Return"], check=True)
                time.sleep(0.15)
            subprocess.run(["xdotool", "key", "Return"], check=True)
            time.sleep(12)
            before = processor_seconds(process.pid)
            time.sleep(IDLE_SECONDS)
            used = processor_seconds(process.pid) - before
            print(f"memory: {megabytes(process.pid, 'VmHWM'):.0f} MB resident at its peak")
            print(f"idle: {used * 1000:.0f} ms of processor time in {IDLE_SECONDS} s")


def measure_growth(rules: RuleSet, target: int, matches: int) -> None:
    """Matches against Medium, by the Enter key and without a pause."""
    player = Player(Speed.NONE, (1280, 800))
    sizes = []
    for number in range(1, matches + 1):
        player.app.switcher.start(MatchSetup(rules, target, against(Level.MEDIUM, rules.seats)))
        player.play_to_the_end()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if number % (matches // 10) == 0:
            sizes.append(f"{number}: {megabytes(os.getpid(), 'VmRSS'):.1f}")
    player.leave()
    print("growth: MB resident after match", ", ".join(sizes))


MEASURES: dict[str, Callable[[], None]] = {
    "start": measure_start,
    "idle": measure_idle,
    "growth": lambda: measure_growth(RULE_SETS["draw"], 100, 200),
    "train-growth": lambda: measure_growth(RULE_SETS["train"], 4, 30),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(MEASURES), metavar="MEASURE")
    names = parser.parse_args().names
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    with running(server, stdout=subprocess.PIPE) as xvfb, tempfile.TemporaryDirectory() as home:
        assert xvfb.stdout
        os.environ["DISPLAY"] = f":{int(xvfb.stdout.readline())}"
        os.environ |= {"HOME": home, "DOMINOES_DATA_DIR": home, "QT_QPA_PLATFORM": "xcb"}
        application = QApplication()
        for name in names:
            MEASURES[name]()
        application.shutdown()


if __name__ == "__main__":
    main()
