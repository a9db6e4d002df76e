"""The arena's players: one of Jack's levels, or another program."""

import contextlib
import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import IO

from dominoes.cli.protocol import write_request
from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.jack import Cancelled, Effort, choose_move
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, parse_move

COMMAND_PREFIX = "cmd:"
LONGEST_ANSWER = 65536


class PlayerError(Exception):
    """A player that cannot go on. The message names it."""


def check_name(name: str) -> None:
    if name.startswith(COMMAND_PREFIX):
        _command_of(name)
    elif name.lower() not in list(Level):
        raise PlayerError(
            f"'{excerpt(name)}' is not a player: use {', '.join(Level)} or cmd:COMMAND"
        )


def _command_of(name: str) -> str | list[str]:
    command = name.removeprefix(COMMAND_PREFIX).strip()
    if not command:
        raise PlayerError(f"'{name}' names no command")
    try:
        return command if os.name == "nt" else shlex.split(command)
    except ValueError as error:
        raise PlayerError(f"'{name}' is not a command: {error}") from error


class LevelPlayer:
    def __init__(self, level: Level, effort: Effort | None) -> None:
        self._level = level
        self._effort = effort

    def move(self, view: SeatView, seed: int) -> Move:
        return choose_move(self._level, view, seed=seed, effort=self._effort)

    def close(self) -> None:
        pass


class ProgramPlayer:
    """A running program that speaks the engine protocol."""

    def __init__(self, name: str, timeout: int, given_up: Callable[[], bool]) -> None:
        self._name = name
        self._timeout = timeout
        self._given_up = given_up
        try:
            self._process = subprocess.Popen(
                _command_of(name),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # So that whatever it starts can be ended with it.
            )
        except OSError as error:
            raise PlayerError(f"'{name}' could not be started: {error.strerror}") from error
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        pipes = self._process.stdin, self._process.stdout
        threading.Thread(target=self._converse, args=pipes, daemon=True).start()

    def _converse(self, to_program: IO[bytes], from_program: IO[bytes]) -> None:
        """On its own thread, since a program that hangs can block writing as well as reading."""
        with contextlib.suppress(OSError), from_program, to_program:
            while request := self._requests.get():
                to_program.write(request)
                to_program.flush()
                self._answers.put(from_program.readline(LONGEST_ANSWER))
        self._answers.put(b"")

    def move(self, view: SeatView, seed: int) -> Move:
        request = write_request(view)
        self._requests.put(f"{request}\n".encode())
        try:
            return self._read_move(self._next_answer(), view)
        except PlayerError as error:
            raise PlayerError(f"'{self._name}' {error}; the request was {request}") from error

    def _next_answer(self) -> str:
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            if self._given_up():
                raise Cancelled
            with contextlib.suppress(queue.Empty):
                if line := self._answers.get(timeout=0.1):
                    return line.decode("utf-8-sig", errors="replace").strip()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    raise PlayerError(f"exited with status {self._process.wait(timeout=2)}")
                raise PlayerError("closed its input or output")
        raise PlayerError(f"gave no answer within {self._timeout} s")

    @staticmethod
    def _read_move(line: str, view: SeatView) -> Move:
        try:
            answer = json.loads(line)
        except (ValueError, RecursionError):
            answer = None
        if isinstance(answer, dict) and answer.get("error") is not None:
            raise PlayerError(f"answered with an error: {excerpt(answer['error'], 200)}")
        if not isinstance(answer, dict) or not isinstance(answer.get("move"), str):
            raise PlayerError(f"answered '{excerpt(line, 60)}' instead of {{\"move\": ...}}")
        try:
            move = parse_move(answer["move"])
            view.check(move)
        except DominoesError as error:
            played = excerpt(answer["move"])
            raise PlayerError(f"played the illegal move '{played}': {error}") from error
        return move

    def close(self) -> None:
        self._requests.put(b"")
        try:
            self._process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()


Player = LevelPlayer | ProgramPlayer
