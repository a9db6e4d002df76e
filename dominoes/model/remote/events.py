"""What a link to another computer does and reports. `link.py` has the real one."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from dominoes.model.phrases import Phrase

LONGEST_MESSAGE = 8192  # Bytes. A whole round of Mexican Train takes about 2,500.


@dataclass(frozen=True)
class Keys:
    """What two computers keep in order to meet again with no code."""

    secret: str = field(repr=False)
    # Only release 2.0.0 stored this, so it tells that the other end may not have been updated.
    bell: str = field(default="", repr=False)

    def derive(self, purpose: str) -> "Keys":
        """Keys for another link between the same two computers. Both ends get the same."""
        return Keys(hashlib.sha256(f"{self.secret}/keys/{purpose}".encode()).hexdigest())


@dataclass(frozen=True)
class Invited:
    """The code can be used now. It replaces any earlier code, and ends an outage."""

    code: str


@dataclass(frozen=True)
class ServerNotice:
    """The mailbox server's message of the day, as one line of plain text."""

    text: str


@dataclass(frozen=True)
class Met:
    """The two ends are connected. Store the keys, in place of any earlier ones."""

    keys: Keys


@dataclass(frozen=True)
class Received:
    data: bytes


@dataclass(frozen=True)
class Parted:
    """There is no connection, and the link keeps trying. Reported again when the cause changes.

    `outage` says which server cannot be reached; an invitation's code is of no use meanwhile.
    Without one, the servers are fine, and the other end has closed its link or gone offline.
    """

    outage: Phrase | None = None


@dataclass(frozen=True)
class Failed:
    """The link has given up: a wrong code, a server's refusal, or another release's protocol."""

    reason: Phrase


Event = Invited | ServerNotice | Met | Received | Parted | Failed
Report = Callable[[Event], None]


class Link(Protocol):
    def send(self, data: bytes) -> None:
        """Send 1 to LONGEST_MESSAGE bytes, or drop them while there is no connection."""

    def meet_again(self) -> None:
        """Hang up, and wait for the other end again."""

    def close(self) -> None:
        """Deliver what has been sent, and hang up for good. Nothing more is reported."""


class Links(Protocol):
    """Opens links, whose events all arrive on the caller's thread."""

    relay: str  # The mailbox server's address, from which the transit relay's follows.

    def invite(self, report: Report) -> Link: ...
    def join(self, code: str, report: Report) -> Link: ...
    def resume(self, keys: Keys, is_host: bool, report: Report) -> Link:
        """Wait for the other holder of the keys, which must pass the opposite `is_host`.

        Waiting holds one idle connection. Use each set of keys for one link at a time.
        """
