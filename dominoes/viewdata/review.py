"""What the pages of a review and of the computer's thinking are told, worded and judged."""

from dataclasses import dataclass
from typing import NamedTuple

from dominoes.model.coach.grades import Grade
from dominoes.model.coach.topics import Topic
from dominoes.model.play.moves import Move
from dominoes.model.play.tiles import Tile


class Place(NamedTuple):
    """A moment of a review. A round's moments are its deal, each of its moves and its result."""

    round_number: int
    moment: int


@dataclass(frozen=True)
class MoveRow:
    text: str
    is_move: bool  # Not a deal, nor a round's result.
    grade: Grade | None = None


@dataclass(frozen=True)
class RoundRows:
    number: int
    numbers: range  # Of all the rounds that can be shown.
    rows: tuple[MoveRow, ...]  # One for each moment.


class ChartPoint(NamedTuple):
    place: Place
    chance: float | None  # None until the review gets here.
    open_chance: float | None  # Only with the tiles face up.
    fault: Grade | None


class LessonLink(NamedTuple):
    topic: Topic
    text: str


@dataclass(frozen=True)
class OptionLine:
    move: Move
    name: str
    note: str = ""
    grade: Grade | None = None
    figure: str = ""  # At the end of its line.
    spoken: str = ""  # The grade and the figure in words.


@dataclass(frozen=True)
class Strip:
    """A row of tiles. Each has a caption, and may be ringed."""

    title: str
    tiles: tuple[tuple[Tile, str, bool], ...]
    spoken: str


@dataclass(frozen=True)
class MoveDetail:
    headline: str
    text: str = ""
    grade: Grade | None = None
    lead: str = ""  # Below the options, like all that depends on the one that is lit.
    reason: str = ""
    lesson: LessonLink | None = None
    options: tuple[OptionLine, ...] = ()
    lit: Move | None = None  # The option that the table shows.
    tiles: frozenset[Tile] = frozenset()  # Those that the reason speaks of.
    counts_unseen: bool = False  # Whether it speaks of the unseen tiles of a number.
    line: tuple[Move, ...] = ()  # The best move and the likely next ones, to play on the table.
    conclusion: str = ""  # What the line shows, once it has been played.
    shows_line: bool = False  # Its tiles are on the table now.
    footnote: str = ""
    strips: tuple[Strip, ...] = ()
    is_question: bool = False  # The answer is kept back, and choosing an option tries it.
    can_replay: bool = False
    can_show_thinking: bool = False


@dataclass(frozen=True)
class Finding:
    """One of the things that a review opens on."""

    subject: str
    answer: str


@dataclass(frozen=True)
class KeyMove:
    place: Place
    grade: Grade
    text: str


@dataclass(frozen=True)
class ReviewSummary:
    headline: str
    people: tuple[tuple[int, str], ...] = ()  # The seats that can be reviewed, and their names.
    subject: int = 0  # The one that is.
    extent: str = ""  # How far the review has come, until it is complete.
    findings: tuple[Finding, ...] = ()
    lesson: LessonLink | None = None  # On the habit that would gain most.
    expert: str = ""  # How Expert did with the tiles of a daily game.
    can_watch_expert: bool = False
    key_moves: tuple[KeyMove, ...] = ()  # The best find and the costliest faults.
