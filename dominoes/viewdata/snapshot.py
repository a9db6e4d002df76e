"""What the controller tells the table: plain values, already worded and judged.

A snapshot is built for one viewer. Its seats are numbered from the viewer, who is 0, in the order
of play, and the viewer's side is 0.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Action, End, Move, Play
from dominoes.model.play.points import Scores
from dominoes.model.play.public import Turn
from dominoes.model.play.table import CountedEnd, Laid
from dominoes.model.play.tiles import Tile, Tiles


class Offer(Enum):
    """A button on the table."""

    NEXT_ROUND = auto()
    PLAY_AGAIN = auto()
    NEW_MATCH = auto()
    REVIEW = auto()
    NEXT_STEP = auto()  # The coach's.
    SHOW_ME = auto()  # Plays out what may follow a hint's move.
    COPY_RESULT = auto()
    PLAN_TRAIN = auto()
    LAY_TRAIN = auto()
    READY = auto()  # Lifts the curtain.
    HIDE = auto()  # Draws it again.
    LEAVE_GUIDE = auto()
    PLAY_GAME = auto()  # The one that a guided round has taught.
    ACCEPT = auto()  # These two answer a question.
    DECLINE = auto()


Buttons = tuple[tuple[Offer, str], ...]  # The first is the default.
Chain = tuple[tuple[int, int], ...]  # Tiles as they are turned, the half toward the engine first.


class Layout(Enum):
    """How a family of games lays its tiles."""

    LINE = auto()
    TRAINS = auto()


class Arrangement(NamedTuple):
    """A hand as its player has laid it out. A chain's tiles come first in the order."""

    order: Tiles
    chain: Chain = ()


class Call(NamedTuple):
    """Points or a bonus, called out on the table."""

    side: int
    text: str


class PlayedBy(NamedTuple):
    seat: int
    text: str  # Who, and when.


class LogRow(NamedTuple):
    seat: int
    words: str
    points: str
    tile: Tile | None  # If it was laid.


@dataclass(frozen=True)
class SeatCard:
    side: int
    name: str
    role: str  # The computer's level, and whether it is the viewer's partner.
    tiles: tuple[Tile | None, ...]  # None lies face down.
    turn: str  # Words for its plate while it is to move, and otherwise empty.
    away: str  # Words for it while its player is not connected.
    opened: bool
    passed: bool  # Its latest move was a pass.
    passed_on: tuple[int, ...]  # With more than two seats, unless the player would rather remember.
    free_draws: int | None  # How many it has left, where they are counted.
    spoken: str


@dataclass(frozen=True)
class SideCard:
    name: str
    score: int
    spoken: str
    colour: int  # Its place among the theme's colours, which is the same for every viewer.


@dataclass(frozen=True)
class CountPreview:
    """The count that a play would make."""

    count: str  # As its sum.
    points: int
    counted: tuple[CountedEnd, ...]  # The tile about to be played is among them.
    spoken: str


@dataclass(frozen=True)
class Question:
    """Words and buttons on the table."""

    text: str
    offers: Buttons
    tool: str = ""  # The toolbar's button that the words point at: "hint" or "undo".


@dataclass(frozen=True)
class DailyResult:
    streak: int
    label: str  # For beside that number.
    shared: str  # The text that Copy Result gives.
    next_game: str


@dataclass(frozen=True)
class SummaryCard:
    headline: str
    detail: str
    rows: tuple[tuple[str, ...], ...]  # A label and each side's figure; the total is last.
    offers: Buttons
    spoken: str
    dots_left: tuple[str, ...]  # For each seat's plate.
    standing: tuple[int, ...] = ()  # The sides, leader first, where each has a row of its own.
    verdict: str = ""  # The coach's.
    next_step: str = ""  # The label of its button.
    daily: DailyResult | None = None

    @property
    def buttons(self) -> Buttons:
        return (*self.offers, (Offer.NEXT_STEP, self.next_step)) if self.next_step else self.offers


@dataclass(frozen=True)
class Notes:
    """The side panel's contents."""

    moves: tuple[LogRow, ...]  # This round's.
    sheet_title: str
    sheet: tuple[tuple[str, Scores], ...]  # Each round's label, and what it added to the scores.
    unseen: tuple[tuple[Tile, ...], ...]  # For each number, the tiles that bear it.
    lacks: str  # What the other seats have shown that they do not hold.


# An empty table's seats are never painted, but a layout needs some.
_BLANK_SEAT = SeatCard(0, "–", "", (), "", "", False, False, (), None, "")
_NO_NOTES = Notes((), "", (), (), "")


@dataclass(frozen=True)
class Snapshot:
    """The defaults are the table with no match on it."""

    layout: Layout = Layout.LINE
    highest: int = 0  # The set's highest number.
    round_key: tuple[str, int] = ("", 0)  # A change means that the tiles are dealt again.
    moves_made: int = 0
    viewer: int = 0  # The viewer's seat in the record. A change turns the table.
    title: str = ""
    subtitle: str = ""
    house: str = ""  # The house rules or the style, in a few words.
    help_page: str = "basics"
    goal: str = ""  # How the game is won, until the viewer's first move.
    seats: tuple[SeatCard, ...] = (_BLANK_SEAT,) * 2
    sides: tuple[SideCard, ...] = (SideCard("", 0, "", 0),) * 2
    target: int = 0  # With 0, as in a puzzle, no score is kept.
    to_move: int | None = None
    winner: int | None = None  # A side.

    laid: tuple[Laid, ...] = ()  # An engine comes first.
    played_by: Mapping[Tile, PlayedBy] = field(default_factory=dict)
    spinner: Tile | None = None
    open_ends: Mapping[End, int] = field(default_factory=dict)
    counts_unseen: bool = False  # Whether each end shows how many tiles of its number are unseen.
    count: str = ""  # As its sum; empty outside Fives.
    last_turn: Turn | None = None
    calls: tuple[Call, ...] = ()  # Of that turn, and of the round's end.
    marked: tuple[int, Tile] | None = None  # The tile last played or under study, after its seat.
    recent: tuple[tuple[int, Tile], ...] = ()  # Among three or more seats, the last three laid.

    hand: tuple[Tile, ...] = ()  # The viewer's, as arranged. Empty while it lies face down.
    boneyard: tuple[Tile | None, ...] = ()  # In drawing order.
    undrawable: int = 0  # So many of its last tiles are never drawn: a reserve, or all in Block.
    drawn: Tile | None = None  # What the viewer has just drawn.
    choices: tuple[Move, ...] = ()  # The viewer's, now.

    news: str = ""
    prompt: str = ""
    summary: SummaryCard | None = None
    notes: Notes = _NO_NOTES
    pass_label: str = ""  # For the button of `pass_move`.
    counted: tuple[CountedEnd, ...] = ()
    uncounted: frozenset[End] = frozenset()  # Open ends that add nothing to the count.
    chain: Chain = ()
    arranges: bool = True  # False on a table under study, whose hand stays as it is.
    can_hide: bool = False  # Whether the viewer may draw the curtain.
    preselects: bool = True  # False for a question that Enter alone must not answer.
    imagined: bool = False  # A position that is being played out, and will be taken back.
    lit: frozenset[Tile] = frozenset()  # What the words speak of, on the table or in a hand.
    hint: Move | None = None
    hint_is_fault: bool = False  # A review lights a bad move in another colour.
    previews: Mapping[Play, CountPreview] = field(default_factory=dict)
    question: Question | None = None  # Play goes on beside it.
    curtain: Question | None = None  # Every hand is face down until the next person is ready.

    @property
    def is_empty(self) -> bool:
        return self is EMPTY_TABLE

    @property
    def scores(self) -> Scores:
        return tuple(side.score for side in self.sides)

    @property
    def likely_tile(self) -> Tile | None:
        """The tile to select first, if it can be played."""
        return self.drawn

    @property
    def pass_move(self) -> Action | None:
        """The choice that ends the turn without a tile, if there is one. It has a button."""
        actions = (move for move in self.choices if isinstance(move, Action))
        return next((move for move in actions if move is not Action.DRAW), None)

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement(self.hand, self.chain)

    @property
    def position(self) -> tuple[tuple[str, int], int]:
        return self.round_key, self.moves_made

    def side_at(self, seat: int) -> SideCard:
        return self.sides[self.seats[seat].side]

    def follows(self, before: "Snapshot | None") -> bool:
        """Whether exactly one move leads from `before` to here."""
        return before is not None and before.position == (self.round_key, self.moves_made - 1)


EMPTY_TABLE = Snapshot()


@dataclass(frozen=True)
class Abilities:
    """Which commands make sense now. On an empty table, none does."""

    read: bool = False  # The ends, the hand, the score and the last move, aloud.
    arrange: bool = False
    undo: bool = False
    redo: bool = False
    hint: bool = False
    draw: bool = False
    pass_move: Action | None = None
    hide: bool = False
    save: bool = False
    discard: bool = False
    explain: bool = False
    review: bool = False
    finished: bool = False  # The result may be copied, and the deals played again.
    copy_seed: bool = False


class Stake(IntEnum):
    """The ranks of warnings about what is stored. No lesser notice covers one of them."""

    PROGRESS = 1  # Something other than a match is not being saved.
    COPY = 2  # A line of play was kept beside another, or discarded elsewhere.
    MATCH = 3  # A match is not being saved.


@dataclass(frozen=True)
class Notice:
    """A message for the window's strip. It replaces an earlier one on the same topic.

    One that stays is given as a Phrase, so that it follows a change of language.
    """

    topic: str
    text: Phrase | str
    serious: bool = False
    remedy: tuple[Phrase | str, Callable[[], None]] | None = None  # A button's label and action.
    lasting: bool = False
    rank: int = 0  # Among equally serious notices, a higher one comes first.
    refusal: tuple[str, Callable[[], None]] | None = None  # A button in place of the cross.
    keeps_front: bool = False  # In a small window, a lasting notice of no rank waits behind it.

    @property
    def stays(self) -> bool:
        """Whether it stays until it is closed or withdrawn."""
        return self.serious or self.lasting
