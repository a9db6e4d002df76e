"""What a family of games must give the levels and the coach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dominoes.model.jack.effort import Budget
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tiles

Rated = dict[Move, tuple[float, float, bool]]  # Each move's chance, its error, and whether exact.


class Rollouts(Protocol):
    """Results over the hands imagined so far. A move is an index into those searched."""

    hands: int

    def chance(self, move: int) -> float: ...
    def error(self, one: int, other: int) -> float: ...
    def policy_scores(self) -> list[float]: ...


class Search(Protocol):
    """Rates moves over imagined hands."""

    rollouts: Rollouts
    chance_per_point: float  # Of the policy's scores.
    prior_weight: int  # The policy's own opinion counts for as much as this many hands.

    def extend(self, candidates: Sequence[int], hands: int, budget: Budget) -> bool:
        """Rates the moves at these indexes up to so many hands. False if the time ran out."""


class OpenHands(Protocol):
    """A round with every hand face up. Chances are by side."""

    def chances(self) -> list[float]: ...
    def chances_over_deals(self, count: int, seed: int) -> list[list[float]]: ...


@dataclass(frozen=True)
class JackFamily:
    medium_move: Callable[[SeatView], Move]
    hard_move: Callable[[SeatView], Move]
    search: Callable[[SeatView, Sequence[Move], int], Search]  # Over those moves, with a seed.
    # Each side's chance of the match as that seat sees it, from so many samples, with a seed.
    seen_chances: Callable[[SeatView, int, int], list[float]]
    # The round so far, if those hands and that boneyard were dealt.
    open_round: Callable[[PublicRound, Sequence[Tiles], Tiles], OpenHands]
    # Where both hands are known. None leaves it to the search.
    rate_endgame: Callable[[SeatView, Sequence[Move], Budget], Rated | None]
    # A play that wins the match whatever the hidden hands are.
    winning_play: Callable[[SeatView], Move | None] = lambda view: None
    # The best move, where no hands need be imagined to find it.
    certain_move: Callable[[SeatView, Sequence[Move], Budget], Move | None] = lambda *_: None
    # An open round's chances once the tile of that ordinal is drawn. None where they come from
    # play-outs, so that those before a draw are already the mean over the tiles.
    chances_after_draw: Callable[[Any, int], list[float]] | None = None
    reads_hands: bool = False  # Whether it can say who is likely to hold each tile.
