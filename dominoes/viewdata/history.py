"""The plain values that the calendar and the statistics page show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from dominoes.model.coach.topics import Topic
from dominoes.model.history.summary import MatchKind
from dominoes.model.history.tallies import Period, Streaks, Tally
from dominoes.model.levels import Level


class MatchState(Enum):
    WON = auto()
    LOST = auto()
    UNFINISHED = auto()


class DailyGame(NamedTuple):
    state: MatchState
    scores: tuple[int, ...]
    helped: bool
    on_time: bool


@dataclass(frozen=True)
class Calendar:
    today: date
    games: Mapping[date, DailyGame] = field(default_factory=dict)
    streaks: Streaks = field(default_factory=Streaks)


class DailyCard(NamedTuple):
    """What today's game ends on."""

    day: date
    streak: int
    next_game: str  # How long it is until then.


class MatchFilter(NamedTuple):
    """Which matches the statistics page looks at."""

    game: str | None = None  # None means all.
    level: Level | None = None  # None means all.
    kind: MatchKind | None = None  # None means all the player's own.


class ShareRow(NamedTuple):
    """A line with a bar."""

    name: str
    share: float
    figure: str
    lesson: Topic | None = None


class MatchRow(NamedTuple):
    slot: str
    state: MatchState | None  # None where people played each other.
    outcome: str
    when: str
    game: str
    remarks: str


@dataclass(frozen=True)
class Statistics:
    kind: MatchKind | None
    kinds: Mapping[MatchKind | None, int]  # How many of each the chosen game and level have.
    total: Tally  # Its level is that of the recent reviews.
    longest_run: int  # Of wins.
    periods: tuple[Period, ...]
    wins: tuple[ShareRow, ...]  # By rules and level, or by person.
    reviewed: int  # How many recent reviews the level and the mistakes come from.
    mistakes: tuple[ShareRow, ...]  # The costliest first.
    matches: tuple[MatchRow, ...]  # Of every kind, newest first.
