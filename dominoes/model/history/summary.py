"""What the Resume list and the history need to know of a match, without its moves."""

from datetime import date, datetime
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.levels import Level
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import Play
from dominoes.model.play.players import Computer, Person, Players
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.rules import HouseValue, RuleSet, parse_rules

House = tuple[tuple[str, HouseValue], ...]


class MatchKind(StrEnum):
    """How a match counts in the statistics. It is of the last kind that fits it."""

    UNAIDED = "unaided"
    HELPED = "helped"
    REPLAYED = "replayed"
    IMPORTED = "imported"
    SHARED = "shared"  # Several people played it.


class MatchSummary(NamedTuple):
    """One match in brief. The index stores these fields in this order."""

    slot: str
    id: str
    game: str
    target: int
    level: Level | None  # The opponents'.
    kind: MatchKind
    helped: bool
    imported: bool
    scores: tuple[int, ...]  # By side.
    played: datetime  # The finish, or the latest move.
    daily: date | None
    on_time: bool  # A daily game that was begun on its own day.
    accuracy: float | None  # An earlier coach's figure.
    house: House
    seats: tuple[tuple[str, Level | None, bool], ...]  # A name or a level, and `elsewhere`.
    owner: int
    winner: int | None  # A side.
    is_begun: bool  # A person has moved.
    scorecard: Scorecard | None  # As stored, whichever method made it.
    to_move: int | None  # A seat, or None between rounds.
    place: tuple[int, int, str]  # The round, its number of moves, and the last tile played in it.
    is_taken_over: bool  # The computer made the last move of someone who was away.

    @property
    def rules(self) -> RuleSet:
        return _rules(self.game, self.house)

    @property
    def players(self) -> Players:
        return tuple(
            Computer(level) if level else Person(name, elsewhere)
            for name, level, elsewhere in self.seats
        )

    @property
    def side(self) -> int:
        """The owner's side."""
        return self.rules.side_of(self.owner)

    @property
    def partner_level(self) -> Level | None:
        partner = self.rules.partner_of(self.owner)
        return None if partner is None else self.seats[partner][1]

    @property
    def is_shared(self) -> bool:
        return self.kind is MatchKind.SHARED

    @property
    def has_friends(self) -> bool:
        return any(elsewhere for _, _, elsewhere in self.seats)

    @property
    def has_one_player_here(self) -> bool:
        """Whether just one person played at this computer, who can then be called "you"."""
        return sum(not (level or elsewhere) for _, level, elsewhere in self.seats) == 1

    @property
    def is_own(self) -> bool:
        """Whether its result is the player's. A file may come from anyone."""
        return self.has_one_player_here and not self.imported

    @property
    def is_finished(self) -> bool:
        return self.winner is not None

    @property
    def won(self) -> bool:
        """Whether the owner's side won."""
        return self.winner == self.side

    @property
    def current_scorecard(self) -> Scorecard | None:
        card = self.scorecard
        return card if card and card.is_current and self.has_one_player_here else None


def summary_of(seated: SeatedMatch, stored: datetime) -> MatchSummary:
    """Summarise a match whose record was written at the time `stored`."""
    match, moves = seated.match, seated.match.round.public.moves
    tiles = [move.tile for move in moves if isinstance(move, Play)]
    return MatchSummary(
        seated.slot,
        seated.id,
        match.rules.name,
        match.target,
        seated.level,
        _kind(seated),
        seated.helped,
        seated.origin is Origin.IMPORTED,
        match.scores,
        (seated.is_finished and seated.finished) or stored,
        seated.daily,
        seated.is_on_time,
        seated.accuracy,
        tuple(match.rules.house.items()),
        tuple(
            (who.name, None, who.elsewhere) if isinstance(who, Person) else ("", who.level, False)
            for who in seated.players
        ),
        seated.owner,
        match.winner,
        seated.is_begun,
        seated.scorecard,
        match.round.to_move,
        (len(match.rounds), len(moves), str(tiles[-1]) if tiles else ""),
        bool(match.stood_in and MatchView.of(match, seated.owner).taken_over),
    )


def _kind(seated: SeatedMatch) -> MatchKind:
    if seated.is_shared:
        return MatchKind.SHARED
    if seated.origin is Origin.DEALT:
        return MatchKind.HELPED if seated.helped else MatchKind.UNAIDED
    return MatchKind.IMPORTED if seated.origin is Origin.IMPORTED else MatchKind.REPLAYED


@cache
def _rules(game: str, house: House) -> RuleSet:
    return parse_rules(game).with_house(dict(house))
