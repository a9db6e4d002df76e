"""What a search makes of a move."""

from collections.abc import Callable
from dataclasses import dataclass

from dominoes.model.play.moves import Move


@dataclass(frozen=True)
class Rating:
    move: Move
    chance: float  # That the mover wins the match, with good play on both sides from here.
    # The standard error of the difference from the best move. In an endgame, where nothing is
    # sampled, how far that difference moved over the last depths searched.
    error: float
    exact: bool = False  # The round was searched to its end.


# Asked with the ratings so far, best first, and the number of hands imagined: is that enough?
Enough = Callable[[list[Rating], int], bool]
