"""The commands' players: one of Jack's levels, or another program."""

import contextlib
import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from typing import IO

from dominoes.cli.main import PlayerError
from dominoes.cli.protocol import write_request
from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.jack import Effort, choose_move
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, parse_move

COMMAND_PREFIX = "cmd:"
LONGEST_ANSWER = 65536


def _quoted(name: str) -> str:
    return f"'{excerpt(name, 500)}'"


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
        raise PlayerError(f"{_quoted(name)} names no command")
    try:
        return command if sys.platform == "win32" else shlex.split(command)
    except ValueError as error:
        raise PlayerError(f"{_quoted(name)} is not a command: {error}") from error


class LevelPlayer:
    def __init__(self, level: Level, effort: Effort | None) -> None:
        self._level = level
        self._effort = effort

    def move(self, view: SeatView, seed: int) -> Move:
        return choose_move(self._level, view, seed=seed, effort=self._effort)

    def close(self) -> None:
        pass

    def kill(self) -> None:
        pass


class ProgramPlayer:
    """A running program that speaks the engine protocol."""

    def __init__(self, name: str, timeout: int) -> None:
        self._name = _quoted(name)
        self._timeout = timeout
        try:
            self._process = subprocess.Popen(
                _command_of(name),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # So that whatever it starts can be ended with it.
            )
        except OSError as error:
            raise PlayerError(f"{_quoted(name)} could not be started: {error.strerror}") from error
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        pipes = self._process.stdin, self._process.stdout
        threading.Thread(target=self._converse, args=pipes, daemon=True).start()

    def _converse(self, to_program: IO[bytes], from_program: IO[bytes]) -> None:
        """Pass requests and answers, on a thread: a program that hangs can block either."""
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
            raise PlayerError(f"{self._name} {error}; the request was {request}") from error

    def _next_answer(self) -> str:
        try:
            line = self._answers.get(timeout=min(self._timeout, threading.TIMEOUT_MAX))
        except queue.Empty:
            raise PlayerError(f"gave no answer within {self._timeout} s") from None
        if line:
            return line.decode("utf-8-sig", errors="replace").strip()
        with contextlib.suppress(subprocess.TimeoutExpired):
            raise PlayerError(f"exited with status {self._process.wait(timeout=2)}")
        raise PlayerError("closed its input or output")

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
        """Ends its input, and gives it a second to leave by itself."""
        self._requests.put(b"")
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self.kill()
        self._process.wait()

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)


Player = LevelPlayer | ProgramPlayer


def start_player(name: str, effort: Effort | None, timeout: int) -> Player:
    check_name(name)
    if name.startswith(COMMAND_PREFIX):
        return ProgramPlayer(name, timeout)
    return LevelPlayer(Level(name.lower()), effort)
