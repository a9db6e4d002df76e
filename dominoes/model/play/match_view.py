"""All that one seat may know of a match. Snapshots and narration use nothing else."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto

from dominoes.model.history.seeds import shareable_seed
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.players import Players, seats_of_people, seats_of_people_here
from dominoes.model.play.points import Outcome, Scores
from dominoes.model.play.public import PublicRound, Turn
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import Origin, SeatedMatch, day_of
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.rules import RuleSet


@dataclass(frozen=True)
class MatchView:
    """One seat's view of a match. It holds no seed, and a deal only once its round is over."""

    seat: int | None  # None for a bystander, as behind the curtain.
    earlier: tuple[Round, ...]
    public: PublicRound
    received: Tiles  # The seat's tiles of this round, as dealt and then as drawn.
    revealed: Round | None = None  # This round whole, when it is over or is studied face up.
    stood_in: frozenset[tuple[int, int]] = field(default=frozenset(), compare=False)  # As in Match.

    @classmethod
    def of(cls, match: Match, seat: int | None, *, face_up: bool = False) -> "MatchView":
        state, public = match.round, match.round.public
        drawers = (turn.seat for turn in public.turns if turn.move is Action.DRAW)
        drawn = [
            tile for who, tile in zip(drawers, state.deal.boneyard, strict=False) if who == seat
        ]
        received = () if seat is None else (*state.deal.hands[seat], *drawn)
        revealed = state if face_up or public.is_over else None
        return cls(seat, match.rounds[:-1], public, received, revealed, match.stood_in)

    @property
    def rules(self) -> RuleSet:
        return self.public.rules

    @property
    def hand(self) -> Tiles:
        """The seat's tiles, in the order dealt and drawn."""
        laid = self.public.table.tiles
        return tuple(tile for tile in self.received if tile not in laid)

    @property
    def drawn(self) -> Tiles:
        return self.received[self.rules.hand :]

    @property
    def seat_view(self) -> SeatView | None:
        if self.seat is None:
            return None
        return SeatView(self.public, self.seat, tuple(sorted(self.hand)))

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        view = self.seat_view
        return view.legal_moves if view else ()

    @property
    def was_closed(self) -> bool:
        """Whether the round ended with every tile of its open numbers on the table."""
        return self.public.is_blocked and self.public.ends_are_dead

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The round's turns, without the passes after a close, which nobody waits for."""
        return self.public.turns[: -self.public.passes] if self.was_closed else self.public.turns

    def is_stood_in(self, index: int) -> bool:
        """Whether the computer made that move of this round for an absent person."""
        return (self.public.number, index) in self.stood_in

    @property
    def taken_over(self) -> set[int]:
        """The seats whose latest move the computer made for an absent person."""
        earlier = self.earlier[-1].public.turns if self.earlier else ()
        number = self.public.number
        latest = {turn.seat: (number - 1, index) for index, turn in enumerate(earlier)}
        latest |= {turn.seat: (number, index) for index, turn in enumerate(self.turns)}
        return {seat for seat, place in latest.items() if place in self.stood_in}

    @property
    def to_move(self) -> int | None:
        return None if self.public.is_over else self.public.mover

    @property
    def outcome(self) -> Outcome | None:
        return self.revealed.outcome if self.revealed else None

    @property
    def scores(self) -> Scores:
        return self.revealed.scores if self.revealed else self.public.scores

    @property
    def sheet(self) -> list[tuple[Scores, Scores]]:
        """Each round's gains, and the score after it."""
        latest = self.revealed.gains if self.revealed else self.public.points_in_play
        return [*((each.gains, each.scores) for each in self.earlier), (latest, self.scores)]

    @property
    def winner(self) -> int | None:
        """The side that has won the match, if any."""
        if self.outcome is None:
            return None
        latest_first: Iterable[Scores] = (points for points, _ in reversed(self.sheet))
        return self.public.match_winner(self.scores, latest_first)


class Absence(Enum):
    """Why a person at another computer is not connected."""

    AWAY = auto()
    ONLINE = auto()  # They can be reached, as on their Friends page, but are not at this table.
    ELSEWHERE = auto()  # They wait at another match with the viewer.
    LEFT = auto()  # They have discarded the match.
    OUTAGE = auto()  # This computer cannot reach the server.


@dataclass(frozen=True)
class SeatedView:
    """A `MatchView` and who plays the match. A guest on another computer has nothing else."""

    match: MatchView
    players: Players  # `Person.elsewhere` is as this computer sees it.
    viewer: int  # The seat that the table faces, also while its tiles are behind the curtain.
    slot: str
    origin: Origin = Origin.DEALT
    daily: date | None = None
    helped: bool = False
    is_saved: bool = True
    hand_order: Tiles = ()
    chain: tuple[tuple[int, int], ...] = ()  # The train that the viewer is planning.
    seed: str | None = None  # Only of a finished match.
    face_up: bool = False  # In a review: every hand and the boneyard are shown.
    away: Mapping[int, Absence] = field(default_factory=dict, hash=False)  # By seat.
    has_unsent_move: bool = False  # A guest has chosen, and cannot reach the host.
    takes_no_moves: bool = False  # The host has left, or has a result that is yet to come.
    copy_of: date | None = None  # The day whose game this is, even if it is not that date's record.

    @classmethod
    def of(
        cls,
        seated: SeatedMatch,
        viewer: int | None = None,
        *,
        face_up: bool = False,
        curtained: bool = False,
    ) -> "SeatedView":
        """The view for that viewer, who is by default the owner."""
        viewer = seated.owner if viewer is None else viewer
        match = MatchView.of(seated.match, None if curtained else viewer, face_up=face_up)
        return cls(
            match,
            seated.players,
            viewer,
            seated.slot,
            seated.origin,
            seated.daily,
            seated.helped,
            seated.is_saved,
            seed=shareable_seed(seated.match) if seated.is_finished else None,
            face_up=face_up,
            copy_of=day_of(seated.id),
        ).arranged(seated.hand_order, seated.chains)

    def arranged(self, order: Iterable[Tile], chain: Iterable[tuple[int, int]]) -> "SeatedView":
        """With a stored arrangement, leaving out other seats' tiles and links already played."""
        return replace(
            self,
            hand_order=tuple(tile for tile in order if tile in self.match.received),
            chain=tuple(link for link in chain if Tile.of(*link) in self.match.hand),
        )

    @property
    def people(self) -> tuple[int, ...]:
        return seats_of_people(self.players)

    @property
    def people_here(self) -> tuple[int, ...]:
        return seats_of_people_here(self.players)

    @property
    def has_friends(self) -> bool:
        """Whether anyone plays it from another computer, which rules out hints and undo."""
        return self.people != self.people_here

    @property
    def is_finished(self) -> bool:
        return self.match.winner is not None

    @property
    def curtained(self) -> bool:
        return self.match.seat is None

    def imagined(self, moves: Iterable[Move]) -> Iterator["SeatedView"]:
        """The view after each move. It stops at the viewer's own draw, whose tile is unknown."""
        public = self.match.public
        for move in moves:
            if public.is_over or (move is Action.DRAW and public.mover == self.viewer):
                return
            public = public.after(move)
            later = replace(self, match=replace(self.match, public=public, revealed=None))
            yield later.arranged(self.hand_order, self.chain)
