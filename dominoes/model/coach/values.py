"""What the review window is told: plain values, already worded and judged."""

from dataclasses import dataclass

from dominoes.model.coach.grades import Grade
from dominoes.model.play.tiles import Tile


@dataclass(frozen=True)
class Row:
    """A line of the move list, and a point of the chart."""

    who: str  # Empty for a deal and for a round's result.
    what: str
    spoken: str
    starts_round: bool = False
    grade: Grade | None = None
    notable: bool = False  # It has a badge on the chart, and skipping stops here.
    loss: str = ""
    chance: float | None = None  # After it. None until the analysis gets here.
    chance_text: str = ""
    open_chance: float | None = None  # Only with the tiles face up.


@dataclass(frozen=True)
class Option:
    cells: tuple[str, ...]
    grade: Grade | None
    played: bool


@dataclass(frozen=True)
class Strip:
    """A row of tiles. Each has a caption, and may be ringed."""

    title: str
    tiles: tuple[tuple[Tile, str, bool], ...]
    spoken: str


@dataclass(frozen=True)
class Detail:
    headline: str
    text: str = ""
    grade: Grade | None = None
    columns: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    lit: int = 0  # The option that the table shows.
    footnote: str = ""
    strips: tuple[Strip, ...] = ()
    can_retry: bool = False
    can_reveal: bool = False


@dataclass(frozen=True)
class Fault:
    row: int
    grade: Grade
    text: str


@dataclass(frozen=True)
class Entry:
    """A line of the account of luck and skill."""

    label: str
    figure: str
    change: float | None = None  # Drawn as a bar. A line without one is a total.
    tip: str = ""


@dataclass(frozen=True)
class Overview:
    headline: str
    verdict: str
    faults: tuple[Fault, ...]
    no_faults: str
    accuracies: tuple[str, str]
    ledger: tuple[Entry, ...]
