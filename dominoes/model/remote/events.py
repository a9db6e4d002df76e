"""What a link to another computer does and reports. `link.py` has the real one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from dominoes.model.phrases import Phrase


@dataclass(frozen=True)
class Keys:
    """The two hexadecimal secrets by which two computers reconnect."""

    secret: str = field(repr=False)
    bell: str = field(repr=False)  # Makes the wake-up code. New on each connection.


@dataclass(frozen=True)
class Invited:
    code: str


@dataclass(frozen=True)
class Met:
    keys: Keys


@dataclass(frozen=True)
class Received:
    data: bytes


@dataclass(frozen=True)
class Parted:
    """The connection has dropped. The link keeps trying by itself."""

    server_is_down: bool


@dataclass(frozen=True)
class Failed:
    """The link has given up."""

    reason: Phrase


Event = Invited | Met | Received | Parted | Failed


class Link(Protocol):
    def send(self, data: bytes) -> None:
        """Send the data, or drop it while disconnected."""

    def meet_again(self) -> None: ...
    def close(self) -> None: ...


class Links(Protocol):
    """Opens links, whose events all arrive on the caller's thread."""

    relay: str

    def invite(self, report: Callable[[Event], None]) -> Link: ...
    def join(self, code: str, report: Callable[[Event], None]) -> Link: ...
    def resume(self, keys: Keys, is_host: bool, report: Callable[[Event], None]) -> Link: ...
