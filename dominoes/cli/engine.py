"""`engine`: Jack on standard input and output."""

import argparse
import errno
import json
import sys

from dominoes.cli.protocol import RequestError, read_request
from dominoes.model.jack import Effort, choose_move
from dominoes.model.levels import Level

LONGEST_REQUEST = 1_000_000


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
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    level, effort = Level(arguments.level), effort_from(arguments)
    while line := sys.stdin.buffer.readline(LONGEST_REQUEST + 1):
        if len(line) <= LONGEST_REQUEST:
            reply = answer(line.decode("utf-8-sig", "replace"), level, arguments.seed, effort)
        else:
            reply = {"error": f"the request is longer than {LONGEST_REQUEST:,} bytes"}
            while line and not line.endswith(b"\n"):
                line = sys.stdin.buffer.readline(LONGEST_REQUEST)
        print(json.dumps(reply), flush=True)
    return 0
