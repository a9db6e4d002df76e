"""The best train that a hand can make."""

from collections.abc import Collection
from itertools import pairwise

from dominoes.model.jack.kernel import TrainPlanner
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS
from dominoes.model.play.tiles import Tile, Tiles

_STEPS = 200_000  # A few milliseconds. A hand of up to about 20 tiles is searched whole.
_NUMBERS = 13


def best_train(
    hand: Collection[Tile],
    number: int,
    blank: int = 0,
    steps: int = _STEPS,
    *,
    longest: bool = False,
) -> Tiles:
    """From that number on: the most tiles and dots, the heavier first. `blank` is 0-0's cost.

    With `longest`, no dots make up for a tile, and it may end on a double that has no cover.

    >>> hand = [Tile(12, 1), Tile(12, 5), Tile(5, 5), Tile(5, 3), Tile(8, 7)]
    >>> print(*best_train(hand, 12))
    12-5 5-5 5-3
    """
    pairs = [0] * _NUMBERS
    for high, low in hand:
        pairs[high] |= 1 << low
        pairs[low] |= 1 << high
    numbers = TrainPlanner(blank, longest).train_of(pairs, len(hand), number, steps)
    return tuple(Tile.of(*pair) for pair in pairwise(numbers))


def best_chain(hand: Collection[Tile], number: int, blank: int = 0) -> Tiles:
    """The best train to lay in one turn, which is never a double that the hand cannot cover."""
    train = best_train(hand, number, blank)
    return () if len(train) == 1 < len(hand) and train[0].is_double else train


def plan_of(view: SeatView) -> Tiles:
    """The best train for the seat's own."""
    number = view.public.table.open_ends[OWN_TRAINS[view.seat]]
    return best_train(view.hand, number, view.public.rules.blank)
