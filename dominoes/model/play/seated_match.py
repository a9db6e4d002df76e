"""A match with what the app remembers about it: who plays it, when, and how it came about."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import (
    Computer,
    Person,
    Players,
    against,
    seats_of_people,
    seats_of_people_here,
)
from dominoes.model.play.points import Scores
from dominoes.model.play.setup import MatchSetup
from dominoes.model.play.tiles import Tile
from dominoes.model.play.undos import Undos, with_undo
from dominoes.model.rules import DRAW

DAILY_PREFIX = "daily-"


class Origin(StrEnum):
    DEALT = "dealt"  # Fresh deals, the daily game among them.
    IMPORTED = "imported"  # Opened from a file.
    REPLAYED = "replayed"  # Deals that may be known: a typed seed, the other seat, practice.


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class SeatedMatch:
    match: Match
    players: Players
    id: str = field(default_factory=new_id)  # Statistics count an id once, at its first finish.
    slot: str = field(default_factory=new_id)  # Names this stored copy; never part of a record.
    origin: Origin = Origin.DEALT
    daily: date | None = None  # Set only on the one record of that date, never on practice.
    started: datetime | None = None  # Local time with its offset, so that its date stays put.
    finished: datetime | None = None
    helped: bool = False
    hand_order: tuple[Tile, ...] = ()  # How this round's hands have been arranged.
    # The trains that people have planned this round: each tile in order, its inner half first.
    chains: tuple[tuple[int, int], ...] = ()
    hinted: frozenset[tuple[int, int]] = frozenset()  # Each a round, from 1, and a move's index.
    undone: Undos = frozenset()
    discards: int = 0  # How often it has been discarded, which tells a Discard from an old copy.
    accuracy: float | None = None  # From 0 to 1: the measure that release 1.0's reviews stored.
    scorecard: Scorecard | None = None  # The owner's, once the finished match is reviewed.
    mirrors: Scores | None = None  # The final scores of these deals from the other seat.
    is_saved: bool = True  # Whether it is saved as it is played. A guided round is not.
    owner: int = 0  # The seat of the person whose record, result and review this is.

    @property
    def setup(self) -> MatchSetup:
        return MatchSetup(self.match.rules, self.match.target, self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats where a person sits."""
        return seats_of_people(self.players)

    @property
    def is_shared(self) -> bool:
        """Whether several people play it, here or elsewhere."""
        return len(self.people) > 1

    @property
    def people_here(self) -> tuple[int, ...]:
        """The seats of the people at this computer. Several of them need a curtain."""
        return seats_of_people_here(self.players)

    @property
    def has_friends(self) -> bool:
        """Whether anyone plays it from another computer."""
        return self.setup.has_friends

    @property
    def is_begun(self) -> bool:
        """Whether a person has moved. A forced opening does not count."""
        first, people = self.match.rounds[0].public, self.people
        turns = first.turns[first.forced_opening :]
        return first.is_over or any(turn.seat in people for turn in turns)

    @property
    def level(self) -> Level | None:
        """The level of the owner's computer opponents, if it has any."""
        return next(filter(None, map(self.level_at, self.match.rules.opponents(self.owner))), None)

    def level_at(self, seat: int) -> Level | None:
        player = self.players[seat]
        return player.level if isinstance(player, Computer) else None

    @property
    def is_finished(self) -> bool:
        return self.match.winner is not None

    @property
    def hides_tiles(self) -> bool:
        """Whether its record would show the tiles of friends who are still playing."""
        return self.has_friends and not self.is_finished

    @property
    def is_on_time(self) -> bool:
        """Whether a daily game was begun on its own day, by the date where the player then was."""
        return self.started is not None and self.started.date() == self.daily

    def on_time_if_any(self, copies: Iterable["SeatedMatch"]) -> "SeatedMatch":
        """A daily game was begun on its day if any copy of it was."""
        on_time = (each for each in (self, *copies) if each.is_on_time and each.is_begun)
        started = next(on_time, self).started
        return self if started == self.started else replace(self, started=started)

    def has_start_of(self, stored: "SeatedMatch") -> bool:
        """Whether this copy comes from that match. Its id cannot tell: a daily game has just one.

        A copy that was imported or replayed since is somebody's other match.
        """
        return self.started == stored.started and stored.origin in (self.origin, Origin.IMPORTED)

    def continued(self, earlier: Match, now: datetime) -> "SeatedMatch":
        """Play on from an earlier position. After a finish that is practice, and no new result."""
        if self.is_finished:
            return replace(self.practice(earlier, now, helped=True), id=self.id)
        undone = with_undo(self.undone, self.match, earlier)
        return replace(self, match=earlier, helped=True, undone=undone)

    def practice(self, match: Match, now: datetime, *, helped: bool = False) -> "SeatedMatch":
        """A new match on deals that this one has shown. This one's result stands.

        The computer takes the seats of friends who are elsewhere.
        """
        stand_in = Computer(self.level or Level.MEDIUM)
        reached = len(match.rounds), len(match.round.public.turns)
        return SeatedMatch(
            match,
            tuple(stand_in if isinstance(p, Person) and p.elsewhere else p for p in self.players),
            origin=Origin.REPLAYED,
            started=now,
            helped=helped,
            hinted=frozenset(place for place in self.hinted if place <= reached),
            is_saved=self.is_saved,
            owner=self.owner,
        )


def daily_name(day: date) -> str:
    """The seed, the id and the slot of that day's game."""
    return f"{DAILY_PREFIX}{day.isoformat()}"


def day_of(name: str) -> date | None:
    """The day whose game has that name, if any."""
    try:
        day = date.fromisoformat(name.removeprefix(DAILY_PREFIX))
    except ValueError:
        return None
    return day if name == daily_name(day) else None


def daily_game(day: date, now: datetime) -> SeatedMatch:
    name = daily_name(day)
    match = Match.start(DRAW, DRAW.usual_target, Dealer(name))
    return SeatedMatch(match, against(Level.MEDIUM), id=name, slot=name, daily=day, started=now)
