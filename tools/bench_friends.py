"""Two programs play through both servers on loopback, and are killed at random.

python -m tools.bench_friends [--kills N] [--moves N] [--seed N]

It times a move's way to the other side. Then it kills the host, the guest or either server, starts
it again, and checks that every move ever shown is still there.
"""

import argparse
import os
import queue
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from dominoes.cli.host import Hosting
from dominoes.cli.join import Joining
from dominoes.cli.players import LevelPlayer
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Move
from dominoes.model.play.players import Person
from dominoes.model.play.public import PublicRound
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.guest import replayed
from dominoes.model.remote.tickets import TICKET_FORMAT, GuestTicket, HostTicket, SecretFiles
from dominoes.model.rules import BLOCK
from dominoes.model.storage.records import read_record, write_record
from tests.servers import Servers

SETUP = MatchSetup(BLOCK, 1000, (Person("Host"), Person(elsewhere=True)))
PAUSE = 0.05  # Seconds before each move, so that a kill may fall anywhere.
PATIENCE = 120


class Slow(LevelPlayer):
    def move(self, view: SeatView, seed: int) -> Move:
        time.sleep(PAUSE)
        show("made", view.public, 1)
        return super().move(view, seed)


def show(event: str, public: PublicRound, ahead: int = 0) -> None:
    moves = ",".join(map(str, public.moves)).replace(" ", "")
    print(event, time.time(), public.number, len(public.turns) + ahead, moves or "-", flush=True)


class SavingHost(Hosting):
    def __init__(self, folder: Path) -> None:
        super().__init__(SETUP, {0: Slow(Level.EASY, None)})
        self._record, self._tickets = folder / "match.record", SecretFiles(folder, TICKET_FORMAT)

    def changed(self) -> None:
        if not self.host.seated:
            super().changed()  # Prints the code.
            return
        self._tickets.save(self.host.ticket("match"))
        if not self.host.all_are_here:
            print("away", time.time(), flush=True)

    def advance(self, seated: SeatedMatch, match: Match) -> None:
        write_record(self._record, SeatedMatch(match, seated.players, seated.id))
        super().advance(seated, match)
        show("shown", match.round.public)

    def run(self) -> None:
        match self._tickets.all():
            case [HostTicket() as ticket]:
                self.host.resume(read_record(self._record), ticket)
            case _:
                self.deal()
                self.changed()
        self.play()


class SavingGuest(Joining):
    def __init__(self, folder: Path) -> None:
        super().__init__("Guest", Slow(Level.EASY, None))
        self._tickets = SecretFiles(folder, TICKET_FORMAT)

    def changed(self) -> None:
        if self.guest.ticket:
            self._tickets.save(self.guest.ticket)
        if self.guest.view:
            show("shown", self.guest.view.public)
        if not self.guest.is_connected:
            print("away", time.time(), flush=True)

    def run(self, code: str) -> None:
        match self._tickets.all():
            case [GuestTicket() as ticket]:
                self.guest.resume(ticket, replayed(ticket))
            case _:
                self.guest.join(code)
        self.play()


class Table:
    """The two programs, and all that they have shown."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lines: queue.SimpleQueue[tuple[str, list[str]]] = queue.SimpleQueue()
        self.programs: dict[str, subprocess.Popen[str]] = {}
        self.rounds: dict[int, list[str]] = {}
        self.delays: list[float] = []
        self.absences: list[float] = []  # When either program found the other away.
        self._made: dict[tuple[int, int], tuple[str, float]] = {}
        self._code = "0-not-yet"
        self.start("host")
        self._code = self._lines.get(timeout=PATIENCE)[1][0]
        self.start("guest")

    def start(self, role: str) -> None:
        words = ["--as", role, str(self._folder / role), self._code]
        (self._folder / role).mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "tools.bench_friends", *words]
        program = self.programs[role] = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

        def read() -> None:
            for line in program.stdout or ():
                if line.endswith("\n"):
                    self._lines.put((role, line.split()))

        threading.Thread(target=read, daemon=True).start()

    def kill(self, role: str) -> None:
        self.programs[role].kill()
        self.programs[role].wait()

    def follow(self, moves: int) -> None:
        """Until so many more moves, made from now on, have shown at the other end."""
        began = time.time()
        while moves:
            role, (event, at, *details) = self._lines.get(timeout=PATIENCE)
            if event == "away":
                self.absences.append(float(at))
                continue
            number, count, listed = details
            place, told = (int(number), int(count)), [m for m in listed.split(",") if m != "-"]
            known = self.rounds.setdefault(place[0], told)
            if told[: len(known)] != known[: len(told)]:
                sys.exit(f"round {number} was {known}, and is now {told}")
            self.rounds[place[0]] = max(known, told, key=len)
            if event == "made":
                self._made[place] = role, float(at)
            elif (made := self._made.get(place)) and made[0] != role:
                del self._made[place]
                self.delays.append(float(at) - made[1])
                moves -= made[1] > began

    def check_record(self) -> int:
        """Returns how many moves were shown."""
        stored = read_record(self._folder / "host" / "match.record").match.rounds
        for number, shown in self.rounds.items():
            moves = [str(move).replace(" ", "") for move in stored[number - 1].public.moves]
            if moves[: len(shown)] != shown:
                sys.exit(f"round {number} has lost a move")
        return sum(map(len, self.rounds.values()))


def spread(seconds: list[float]) -> str:
    median, high = (
        statistics.median(seconds),
        statistics.quantiles(seconds, n=20, method="inclusive")[-1],
    )
    figures = {"median": median, "95th percentile": high, "at most": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.0f} ms" for name, value in figures.items())


def measure(folder: Path, servers: Servers, arguments: argparse.Namespace) -> None:
    chance, table = random.Random(arguments.seed), Table(folder)
    pauses: dict[str, list[float]] = {}
    absences = []
    try:
        table.follow(arguments.moves)
        print("a move reaches the other side:", spread(table.delays))
        for _ in range(arguments.kills):
            time.sleep(chance.uniform(0, 4 * PAUSE))
            victim, began = chance.choice(("host", "guest", "mailbox", "transit")), time.time()
            if victim in table.programs:
                table.kill(victim)
                table.start(victim)
            else:
                getattr(servers, victim).kill()
                getattr(servers, victim).start()
            table.follow(2)
            pauses.setdefault(victim, []).append(time.time() - began)
            if victim in table.programs:
                absences.append(min(at for at in table.absences if at > began) - began)
    finally:
        for role in table.programs:
            table.kill(role)
    print(f"{arguments.kills} kills lost none of {table.check_record()} moves")
    if len(absences) > 1:
        print(f"a killed friend is away after: {spread(absences)}")
    for victim, each in sorted(pauses.items()):
        median = statistics.median(each)
        print(f"{victim}, {len(each)} times: on after {median:.1f} s, {max(each):.1f} at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--moves", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--as", dest="role", nargs=3, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    match arguments.role:
        case ["host", folder, _]:
            SavingHost(Path(folder)).run()
        case [_, folder, code]:
            SavingGuest(Path(folder)).run(code)
        case _:
            with tempfile.TemporaryDirectory() as scratch, Servers(scratch) as servers:
                os.environ.update(servers.environment)
                measure(Path(scratch), servers, arguments)


if __name__ == "__main__":
    main()
