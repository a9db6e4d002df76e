"""A reason, and the kinds that there are."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from dominoes.model.coach.naming import joined
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.public import Turn
from dominoes.model.play.tiles import Tile


class Kind(Enum):
    FORCED = auto()
    AS_GOOD = auto()  # Only in a hint, where no move is worse and this one has no plain merit.
    WINS_MATCH = auto()
    SURE_WIN = auto()
    GOES_OUT = auto()
    SURE_TO_GO_OUT = auto()  # Only in a hint.
    BLOCKS = auto()
    AVOIDS_BLOCK = auto()
    SCORES = auto()
    SAFER_REPLY = auto()
    SETS_UP_SCORE = auto()
    SETS_UP_BONUS = auto()
    LEADS_DOUBLE = auto()
    LONG_NUMBER = auto()
    END_LACKED = auto()
    SAFE_END = auto()
    KEEPS_LACKED = auto()
    FEWER_FIT = auto()
    SCARCER_NUMBER = auto()
    SQUARES = auto()  # Cuadrar.
    HANGS_DOUBLE = auto()  # Ahorcar.
    SAVES_DOUBLE = auto()
    OWN_END = auto()
    HOLDS_LAST = auto()  # La firme.
    KEEPS_KEY = auto()
    FOLLOW_UP = auto()
    ANSWERS_EVERY_END = auto()
    PLAYS_NEXT_TURN = auto()
    MORE_NUMBERS = auto()
    COMMONER_NUMBER = auto()
    SHEDS_DOUBLE = auto()
    HARDER_DOUBLE = auto()
    OPENS_FOR_DOUBLE = auto()
    HEAVIER = auto()
    PARTNERS_NUMBER = auto()
    SPARES_PARTNER = auto()
    MORE_FOR_PARTNER = auto()
    COVERS_OPPONENT = auto()
    WHO_OPENS = auto()  # The round's winner or the partner.
    TAKES_BONEYARD = auto()
    DRAWS_TO_SCORE = auto()
    DRAW_KEEPS_SCORE = auto()
    DRAWS_FOR_NUMBERS = auto()
    DRAWS_FOR_SAFETY = auto()
    NO_NEED_TO_DRAW = auto()
    TRAIN = auto()  # Any fact of Mexican Train.
    PLAYED_OUT = auto()  # The result of a solved endgame.
    LIKELY_LINE = auto()  # No fact shows it.


@dataclass(frozen=True)
class Reason:
    kind: Kind
    topic: Topic | None
    cause: Phrase  # What the better move does. It needs no other sentence beside it.
    contrast: Phrase | None = None  # What the worse move does instead.
    working: Phrase | None = None  # How another hand is worked out.
    tiles: frozenset[Tile] = frozenset()  # To light: on the table, or in the mover's hand.
    line: tuple[Turn, ...] = ()  # Where no fact holds: the better move, and what may follow.
    says_points: bool = False  # Whether the cause already tells what the move scores.

    @property
    def phrase(self) -> Phrase:
        return joined(self.cause, self.contrast) if self.contrast else self.cause

    @property
    def is_visible(self) -> bool:
        """Whether a player could have read it off the table, without playing the round out."""
        return self.kind not in (Kind.PLAYED_OUT, Kind.LIKELY_LINE, Kind.AS_GOOD)

    def saying(self, more: Phrase | None) -> Self:
        """With a further sentence in its cause."""
        return replace(self, cause=joined(self.cause, more)) if more else self


def contrasted(
    kind: Kind,
    topic: Topic | None,
    cause: Phrase,
    contrast: Phrase | None,
    lit: Iterable[Tile] = (),
    **values: object,
) -> Reason:
    """A sentence on the better move and one on the worse, which share their values."""
    said = contrast and contrast.fill(**values)
    return Reason(kind, topic, cause.fill(**values), said, tiles=frozenset(lit))


def with_points(reason: Reason, points: int) -> Reason:
    """What the move scores comes first."""
    said = translate("Reasons", "It scores {points}.").fill(points=points)
    if not points or reason.says_points or reason.kind in (Kind.SCORES, Kind.WINS_MATCH):
        return reason
    cause = said if reason.kind is Kind.LIKELY_LINE else joined(said, reason.cause)
    return replace(reason, cause=cause, says_points=True)
