"""`engine`: Jack on standard input and output."""

import argparse
import json
import sys

from dominoes.cli.protocol import RequestError, read_request
from dominoes.model.jack import Effort, choose_move
from dominoes.model.levels import Level


def effort_from(arguments: argparse.Namespace) -> Effort | None:
    if arguments.samples or arguments.think_ms:
        return Effort(arguments.samples, arguments.think_ms)
    return None


def answer(line: str, level: Level, seed: int, effort: Effort | None) -> dict[str, str]:
    try:
        view = read_request(line)
    except RequestError as error:
        return {"error": str(error)}
    return {"move": str(choose_move(level, view, seed=seed, effort=effort))}


def run(arguments: argparse.Namespace) -> int:
    level, effort = Level(arguments.level), effort_from(arguments)
    for line in sys.stdin.buffer:
        text = line.decode("utf-8-sig", errors="replace")
        print(json.dumps(answer(text, level, arguments.seed, effort)), flush=True)
    return 0
