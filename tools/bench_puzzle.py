"""Measure how long today's puzzle takes to find, and how hard it is on each day of the week."""

import argparse
import time
from datetime import date, timedelta
from statistics import median

from dominoes.model.learn.puzzle import Position, count_lines, puzzle_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=261, help="from the first of 2026")
    seconds: list[float] = []
    lines: dict[str, list[int]] = {}
    # Any day costs the search for its whole week, so one day of each week covers every date.
    for week in range(parser.parse_args().weeks):
        day, start = date(2025, 12, 29) + timedelta(week % 7, weeks=week), time.process_time()
        state = puzzle_for(day).round
        seconds.append(time.process_time() - start)
        lines.setdefault(f"{day:%a}", []).append(count_lines(Position.of(state)))
    print(f"processor time: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")
    print("median lines of play:", *(f"{name} {median(each):.0f}" for name, each in lines.items()))


if __name__ == "__main__":
    main()
