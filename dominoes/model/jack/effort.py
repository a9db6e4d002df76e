"""How long Expert thinks, and how to stop him."""

import threading
from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    """A number of hands to imagine, which makes a choice repeatable, or else processor time."""

    samples: int | None = None
    think_ms: int | None = None

    def __post_init__(self) -> None:
        given = [amount for amount in (self.samples, self.think_ms) if amount is not None]
        if len(given) != 1 or given[0] < 1:
            raise ValueError("an effort is one positive amount: samples or think_ms")


APP_EFFORT = Effort(think_ms=300)


class Cancelled(Exception):
    """The search was stopped through its token."""


class CancelToken:
    """Lets one thread stop a search on another."""

    def __init__(self) -> None:
        self._event = threading.Event()

    def cancel(self) -> None:
        self._event.set()

    @property
    def cancelled(self) -> bool:
        return self._event.is_set()


def stop_if_cancelled(token: CancelToken | None) -> None:
    if token is not None and token.cancelled:
        raise Cancelled
