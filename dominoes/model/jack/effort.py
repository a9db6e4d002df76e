"""How long Expert thinks, and how to stop him."""

import threading
import time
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


APP_EFFORT = Effort(think_ms=295)  # So that the last slice of work ends within 300.
UNLIMITED = 2**31 - 1
ENDGAME_WORK_PER_SAMPLE = 20  # In evaluations of a network.
FIRST_HANDS = 24  # Before any move is dropped from a search.


def clearly_worse(hands: int) -> float:
    """The standard errors behind the leader at which a move is dropped, after so many hands."""
    return 3.5 + 100 / hands  # A few hands may all miss a rare disaster.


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


class Budget:
    """Counts one search's use of an `Effort`, on the processor clock of its thread."""

    def __init__(self, effort: Effort, cancel: CancelToken | None) -> None:
        self.hands = min(effort.samples or UNLIMITED, UNLIMITED)
        self.endgame_work = self.hands * ENDGAME_WORK_PER_SAMPLE
        self.is_long = effort.think_ms > 100 if effort.think_ms else self.hands > 5000
        self._cancel = cancel
        self.think_ms = effort.think_ms
        self._started = self._checked = time.thread_time()

    def is_spent(self) -> bool:
        """Whether the time is up. Raises Cancelled.

        A long search leaves room for its next slice, which is slow for a large hand's chains.
        """
        stop_if_cancelled(self._cancel)
        if self.think_ms is None:
            return False
        before, self._checked = self._checked, time.thread_time()
        next_slice = self._checked - before if self.is_long else 0.0
        return (self._checked + next_slice - self._started) * 1000 >= self.think_ms
