"""Why a move is good."""

from dataclasses import dataclass, replace
from typing import Self

from dominoes.model.coach.naming import joined
from dominoes.model.coach.topics import COUNTED, Topic
from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Move
from dominoes.model.play.tiles import Tile

MOST_WORDS = 20  # Of a cause, in English.


@dataclass(frozen=True)
class Reason:
    """Why one move is better than another, in sentences that call the mover "you"."""

    cause: Phrase  # What the better move does. It needs no other sentence beside it.
    contrast: Phrase | None = None  # What the worse move gives up.
    topic: Topic | None = None  # The habit, if one explains it.
    tiles: frozenset[Tile] = frozenset()  # To light: on the table, or in the mover's hand.
    line: tuple[Move, ...] = ()  # To show on request: the better move, and what may follow.
    explains: bool = True  # False if it says only that the search prefers the move.

    @property
    def counts_unseen(self) -> bool:
        """Whether it speaks of the unseen tiles of a number, for the table to show."""
        return self.topic in COUNTED

    @property
    def is_short(self) -> bool:
        return len(str(self.cause.naming(lambda _seat: "Jack")).split()) <= MOST_WORDS

    @property
    def phrase(self) -> Phrase:
        return joined(self.cause, self.contrast) if self.contrast else self.cause

    def saying(self, more: Phrase | None) -> Self:
        """With a further sentence in its cause."""
        return replace(self, cause=joined(self.cause, more)) if more else self

    def saying_if_short(self, more: Phrase) -> Self:
        longer = self.saying(more)
        return longer if longer.is_short else self
