"""What the controller tells the view: plain values, already worded and judged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from dominoes.model.play.moves import End, Move
from dominoes.model.play.public import Pair, Turn
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tile


class Offer(Enum):
    """A button on a round's summary."""

    NEXT_ROUND = auto()
    PLAY_AGAIN = auto()
    REVIEW = auto()
    EXPLAIN_JACK = auto()
    COPY_RESULT = auto()


@dataclass(frozen=True)
class Summary:
    headline: str
    detail: str
    rows: tuple[tuple[str, str, str], ...]  # A label, your figure and Jack's; the total is last.
    offers: tuple[tuple[Offer, str], ...]  # The first is the default.
    spoken: str
    dots_left: tuple[str, ...]  # For each seat's plate.


@dataclass(frozen=True)
class Notes:
    """The side panel's contents."""

    moves: tuple[tuple[int, str, int], ...]  # This round's: seat, words, points.
    sheet: tuple[tuple[Pair, Pair], ...]  # Each round's points, and the score after it.
    unseen: tuple[tuple[Tile, ...], ...]  # For each number, the tiles that bear it.
    jack_lacks: str


@dataclass(frozen=True)
class Snapshot:
    round_key: tuple[str, int]  # A change means that the tiles are dealt again.
    moves_made: int
    title: str
    subtitle: str
    level: str
    scores: Pair
    target: int
    to_move: int | None
    winner: int | None

    laid: tuple[Laid, ...]
    spinner: Tile | None
    open_ends: Mapping[End, int]
    count: str  # As its sum; empty outside Fives.
    last_turn: Turn | None
    marked: tuple[int, Tile] | None  # The tile last played or under study, after its seat.

    hand: tuple[Tile, ...]
    jack_hand: tuple[Tile | None, ...]  # None lies face down.
    boneyard: tuple[Tile | None, ...]  # In drawing order.
    drawn: Tile | None  # What you have just drawn.
    choices: tuple[Move, ...]  # Yours, now.

    news: str
    prompt: str
    summary: Summary | None
    notes: Notes
    hint: Move | None = None

    @property
    def position(self) -> tuple[tuple[str, int], int]:
        return self.round_key, self.moves_made

    def follows(self, before: "Snapshot | None") -> bool:
        """Whether exactly one move leads from `before` to here."""
        return before is not None and before.position == (self.round_key, self.moves_made - 1)


@dataclass(frozen=True)
class Abilities:
    """Which commands make sense now."""

    undo: bool
    redo: bool
    hint: bool
    pass_turn: bool
    explain: bool
    finished: bool
    finished_daily: bool
    copy_seed: bool


@dataclass(frozen=True)
class Notice:
    """A line for the banner above the table. It replaces an earlier one on the same topic."""

    topic: str
    text: str
    serious: bool = False
    remedy: tuple[str, Callable[[], None]] | None = None  # A button's label, and what it does.
    lasting: bool = False

    @property
    def stays(self) -> bool:
        """Until it is closed or withdrawn."""
        return self.serious or self.lasting
