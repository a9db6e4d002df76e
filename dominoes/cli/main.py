"""Read the command line and hand over to a subcommand or to the window."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NoReturn, TextIO

from dominoes import __version__
from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.levels import Level
from dominoes.model.rules import DRAW, RULE_SETS, RuleSet, parse_house_rules
from dominoes.model.rules.values import written

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
COMMANDS = ("deal", "replay", "engine", "arena", "review", "puzzle", "host", "join")
_MOST = 1_000_000_000


class PlayerError(Exception):
    """A player that cannot go on. The message names it."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {excerpt(message, 200)}")
        self.exit(BAD_INPUT)

    def _print_message(self, message: str, file: Any = None) -> None:
        print(message, end="", file=file)  # argparse's own hides a failure to write.


def whole_number(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= float(text) <= _MOST:
        raise argparse.ArgumentTypeError(
            f"'{excerpt(text)}' is not a whole number from 1 to {_MOST:,}"
        )
    return int(text)


def seed_text(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise argparse.ArgumentTypeError("the seed is not valid Unicode text") from None
    return text


def calendar_date(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text.strip())).isoformat() == text.strip():
            return day
    raise argparse.ArgumentTypeError(f"'{excerpt(text)}' is not a date written as YYYY-MM-DD")


def add_effort_options(command: argparse.ArgumentParser) -> None:
    effort = command.add_mutually_exclusive_group()
    effort.add_argument(
        "--samples", type=whole_number, metavar="N", help="hands that Expert imagines"
    )
    effort.add_argument(
        "--think-ms", type=whole_number, metavar="N", help="Expert's time a decision"
    )


def add_house_option(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--house", action="append", default=[], metavar="RULE=VALUE", help="once for each rule"
    )


def add_match_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--rules", required=True, type=str.lower, choices=list(RULE_SETS))
    add_house_option(command)
    command.add_argument("--target", type=whole_number, metavar="N", help="default: the usual")


def add_player_options(command: argparse.ArgumentParser) -> None:
    add_effort_options(command)
    command.add_argument(
        "--timeout", type=whole_number, default=20, metavar="SECONDS", help="for each answer"
    )


def rules_from(arguments: argparse.Namespace) -> RuleSet:
    return RULE_SETS[arguments.rules].with_house(parse_house_rules(arguments.house))


def goal(rules: RuleSet, target: int) -> str:
    """The target in words, to follow the game's name."""
    if rules.target_in_rounds:
        return f", lowest after {target} round{'s' * (target > 1)}"
    return f" to {target}"


def house_in_brackets(rules: RuleSet) -> str:
    """The house rules as `--house` takes them, to follow the game's name."""
    words = ", ".join(f"{rule}={written(value)}" for rule, value in rules.house.items())
    return f" ({words})" if words else ""


def command_parser() -> Parser:
    parser = Parser(prog="dominoes")
    commands = parser.add_subparsers(dest="command", required=True)

    deal = commands.add_parser("deal", description="Print the deal of a seed.")
    deal.add_argument("--seed", required=True, type=seed_text, metavar="TEXT")
    deal.add_argument("--round", type=whole_number, default=1, metavar="N")
    deal.add_argument("--rules", default=DRAW.name, type=str.lower, choices=list(RULE_SETS))
    add_house_option(deal)

    replay = commands.add_parser("replay", description="Check records and say where they stand.")
    replay.add_argument("--json", action="store_true", help="one JSON line for each file")
    replay.add_argument("files", nargs="+", metavar="FILE")

    engine = commands.add_parser("engine", description="Jack on standard input and output.")
    engine.add_argument("--level", required=True, type=str.lower, choices=[v.value for v in Level])
    engine.add_argument("--seed", type=int, default=0, metavar="N")
    add_effort_options(engine)

    arena = commands.add_parser(
        "arena",
        description="Play every deal from each side, and print the first player's share of the "
        "wins. A second line takes away what good or bad deals and draws were worth to that "
        "player: it estimates the same share, often more closely.",
    )
    add_match_options(arena)
    arena.add_argument(
        "--matches",
        required=True,
        type=whole_number,
        metavar="N",
        help="rounded up, so that each deal is played from every side",
    )
    arena.add_argument(
        "--seed", default="arena", type=seed_text, metavar="TEXT", help="chooses the deals"
    )
    add_player_options(arena)
    arena.add_argument("--jobs", type=whole_number, metavar="N", help="default: one a core")
    arena.add_argument("players", nargs=2, metavar="PLAYER", help="a level, or cmd:COMMAND")

    review = commands.add_parser("review", description="Grade the decisions of seat 0.")
    review.add_argument("--json", action="store_true")
    review.add_argument("file", metavar="FILE")

    puzzle = commands.add_parser("puzzle", description="Print a record of a day's puzzle.")
    puzzle.add_argument("--date", type=calendar_date, metavar="YYYY-MM-DD", help="default: today")

    host = commands.add_parser("host", description="Hold one match for guests to join.")
    add_match_options(host)
    add_player_options(host)
    host.add_argument(
        "players", nargs="+", metavar="PLAYER", help="for each seat: guest, a level or cmd:COMMAND"
    )

    join = commands.add_parser("join", description="Take a seat at a host's match.")
    add_player_options(join)
    join.add_argument("code", metavar="CODE")
    join.add_argument("player", metavar="PLAYER", help="a level, or cmd:COMMAND")
    return parser


def window_parser() -> Parser:
    parser = Parser(
        prog="dominoes",
        description="Play dominoes against Jack.",
        epilog=f"commands, each with its own --help: {', '.join(COMMANDS)}",
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a match record to play on")
    parser.add_argument("--version", action="version", version=f"Dominoes {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="play a short match in a scratch folder, and exit"
    )
    parser.set_defaults(command="window")
    return parser


def _run(words: list[str]) -> int:
    is_command = bool(words) and words[0] in COMMANDS
    try:
        arguments = (command_parser() if is_command else window_parser()).parse_args(words)
        if is_command:
            prepare_output()
        # Imported by name, so that each command loads only what it needs.
        return int(importlib.import_module(f"dominoes.cli.{arguments.command}").run(arguments))
    finally:
        if sys.stdout is not None:
            sys.stdout.flush()  # On exit it would be too late to handle a failure.


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(words)
    except PlayerError as error:
        complain(f"{words[0]}: {error}")
        return BAD_INPUT
    except DominoesError as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        abandon(sys.stdout)
        if not is_closed_pipe(error):
            place = f"{excerpt(error.filename, 200)}: " if error.filename else ""
            complain(f"dominoes: {place}{error.strerror or error}")
        return FAILED


def prepare_output() -> None:
    """Make the standard streams safe to print to. Either may be closed."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A file's name may be in any script.


def complain(line: object) -> None:
    """Print on standard error, unless that is closed, full or without a reader."""
    if sys.stderr is not None:
        try:
            print(line, file=sys.stderr, flush=True)
        except OSError:
            abandon(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    # Windows says EINVAL.
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def abandon(stream: TextIO | None) -> None:
    """Keep Python from failing again as it flushes the stream on exit."""
    if stream is not None:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
