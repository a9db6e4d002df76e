"""The plain values that the calendar and the statistics page show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from dominoes.model.history.summary import MatchKind as Kind
from dominoes.model.history.summary import MatchSummary as Result
from dominoes.model.levels import Level


class Selection(NamedTuple):
    """Which matches the statistics page looks at. None means all."""

    rules: str | None = None
    level: Level | None = None
    kind: Kind = Kind.UNAIDED


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    accuracy: float | None = None  # The mean over the reviewed matches.

    @property
    def played(self) -> int:
        return self.won + self.lost


class Span(Enum):
    DAY = auto()
    WEEK = auto()
    MONTH = auto()
    YEAR = auto()


class Period(NamedTuple):
    first_day: date
    span: Span
    tally: Tally


@dataclass(frozen=True)
class Statistics:
    total: Tally
    longest_run: int  # Of wins.
    periods: tuple[Period, ...]
    by_game: Mapping[tuple[str, Level], Tally]  # Every rule set and level, of the chosen kind.
    kinds: Mapping[Kind, int]  # How many of each kind there are, of the chosen rules and level.
    matches: tuple[Result, ...]  # Of every kind, newest first.
    repeats: frozenset[str]  # The slots that do not count, since their id had finished before.


class DayState(Enum):
    WON = auto()
    LOST = auto()
    UNFINISHED = auto()


class DailyGame(NamedTuple):
    state: DayState
    scores: tuple[int, int]
    helped: bool
    on_time: bool


@dataclass(frozen=True)
class Calendar:
    today: date
    games: Mapping[date, DailyGame] = field(default_factory=dict)
    current_streak: int = 0
    best_streak: int = 0
