"""Jack. Every level is handed a `SeatView` and nothing else, so none can see a hidden tile."""

import random

from dominoes.model.jack.effort import Cancelled, CancelToken, Effort, stop_if_cancelled
from dominoes.model.jack.expert import expert_move
from dominoes.model.jack.families import jack_family
from dominoes.model.jack.slots import check_possible
from dominoes.model.jack.yielding import should_yield
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move

__all__ = ["CancelToken", "Cancelled", "Effort", "check_possible", "choose_move"]


def choose_move(
    level: Level,
    view: SeatView,
    *,
    seed: int = 0,
    effort: Effort | None = None,
    cancel: CancelToken | None = None,
) -> Move:
    """The level's move. It is safe on several threads at once.

    Only Expert heeds `effort`, and None gives him as much as in the app.
    """
    stop_if_cancelled(cancel)
    legal = view.legal_moves
    if not legal:
        raise ValueError("it is not this seat's turn")
    if len(legal) == 1:
        return legal[0]
    if level != Level.EXPERT and should_yield(view):
        return Action.YIELD
    if level == Level.EASY:
        return _easy_move(view, seed)
    family = jack_family(view.public.rules)
    if level == Level.MEDIUM:
        return family.medium_move(view)
    if level == Level.HARD:
        return family.hard_move(view)
    return expert_move(view, seed, effort, cancel)


def _easy_move(view: SeatView, seed: int) -> Move:
    """Any tile that fits. The view goes into the seed, so that one seed serves a whole match."""
    seen = " ".join(map(str, (seed, *view.hand, *view.public.moves)))
    chance = random.Random(seen)
    plays = view.plays
    tiles = sorted({play.tile for play in plays})
    tile = tiles[int(chance.random() * len(tiles))]  # Only random() is the same in every Python.
    plays = [play for play in plays if play.tile == tile]
    return plays[int(chance.random() * len(plays))]
