"""A match with what the app remembers about it: who it is against, when, and how it came about."""

import uuid
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from dominoes.model.deals import Dealer
from dominoes.model.levels import Level
from dominoes.model.match import Match
from dominoes.model.rules import DRAW
from dominoes.model.tiles import Tile

DAILY_PREFIX = "daily-"


class Origin(StrEnum):
    DEALT = "dealt"  # Fresh deals, the daily game among them.
    IMPORTED = "imported"  # Opened from a file.
    REPLAYED = "replayed"  # Deals that may be known: a typed seed, the other seat, practice.


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Game:
    match: Match
    level: Level
    id: str = field(default_factory=new_id)  # Statistics count an id once, at its first finish.
    slot: str = field(default_factory=new_id)  # Names this stored copy; never part of a record.
    origin: Origin = Origin.DEALT
    daily: date | None = None  # Set only on the one record of that date, never on practice.
    started: datetime | None = None  # Local time with its offset, so that its date stays put.
    finished: datetime | None = None
    helped: bool = False
    hand_order: tuple[Tile, ...] = ()  # How the player has arranged this round's hand.
    accuracy: float | None = None  # From 0 to 1, once the coach has reviewed the finished match.

    @property
    def is_finished(self) -> bool:
        return self.match.winner is not None

    def practice(self, match: Match, now: datetime, *, helped: bool = False) -> "Game":
        """A new game on deals that this one has shown. This one's result stands."""
        return Game(match, self.level, origin=Origin.REPLAYED, started=now, helped=helped)


def daily_name(day: date) -> str:
    """The seed, the id and the slot of that day's game."""
    return f"{DAILY_PREFIX}{day.isoformat()}"


def daily_game(day: date, now: datetime) -> Game:
    name = daily_name(day)
    match = Match.start(DRAW, DRAW.usual_target, Dealer(name))
    return Game(match, Level.MEDIUM, id=name, slot=name, daily=day, started=now)
