"""What `host` and `join` share: their players, and a loop over what the links report."""

import argparse
import queue
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from typing import Self

from dominoes.cli.engine import effort_from
from dominoes.cli.players import COMMAND_PREFIX, Player, start_player
from dominoes.model.errors import DominoesError
from dominoes.model.phrases import Phrase
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.remote.address import servers_for
from dominoes.model.remote.events import Keys
from dominoes.model.remote.link import WormholeLinks
from dominoes.model.remote.messages import Remark
from dominoes.model.storage.records import encoded, record_of

_POLL_INTERVAL = 0.5  # Seconds. On Windows, Ctrl-C does not interrupt a wait.


def now() -> datetime:
    return datetime.now().astimezone()


def running_player(name: str, arguments: argparse.Namespace) -> closing[Player]:
    return closing(start_player(name, effort_from(arguments), arguments.timeout))


def name_of(player: str) -> str:
    """The name that the others see. A command is hidden, since it may hold paths."""
    return "Program" if player.startswith(COMMAND_PREFIX) else player.capitalize()


def print_record(seated: SeatedMatch) -> None:
    print(encoded("the match", record_of("the match", seated)).decode(), end="", flush=True)


class RemoteMatch:
    """Listens to a host or a guest, on the main thread."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self.links = WormholeLinks(servers_for(), self._calls.put)
        self._warnings: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.links.finish()

    def changed(self) -> None:
        """Do nothing: `wait` returns after each event, and its caller checks the state again."""

    def warn(self, notice: str, outage: Phrase | None) -> None:
        """Print the server's notice and any outage on standard error, each once while it lasts."""
        lines = [str(each) for each in (notice, outage) if each]
        for line in lines:
            if line not in self._warnings:
                print(line, file=sys.stderr, flush=True)
        self._warnings = lines

    def failed(self, reason: Phrase) -> None:
        raise DominoesError(reason)

    def heard(self, seat: int, remark: Remark) -> None:
        """Do nothing: a program has no use for phrases."""

    def tags(self, link: Keys) -> None:
        """A program remembers nobody, and is not remembered."""

    def ask(self, player: Player, view: SeatView) -> Move:
        return player.move(view, secrets.randbits(32))

    def wait(self) -> None:
        """Handle the links' next event, if one comes soon."""
        with suppress(queue.Empty):
            self._calls.get(timeout=_POLL_INTERVAL)()

    def wait_until(self, is_so: Callable[[], bool], seconds: float = float("inf")) -> None:
        deadline = time.monotonic() + seconds
        while not is_so() and time.monotonic() < deadline:
            self.wait()
