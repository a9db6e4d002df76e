"""Solves the end of a round for two: once the boneyard is empty, each knows the other's hand."""

from collections.abc import Sequence

from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.effort import Budget
from dominoes.model.jack.family import Rated
from dominoes.model.jack.train.search import line_rollouts, positions_for
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


def rate_endgame(view: SeatView, moves: Sequence[Move], budget: Budget) -> Rated | None:
    """Each move's chance with best play, best first. None if there are too many ways to play."""
    kernel = line_rollouts(view, [(move,) for move in moves], 0)
    kernel.allow(positions_for(budget))
    found = {move: kernel.solve(line) for line, move in enumerate(moves)}
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    return None if kernel.is_guesswork else {move: (found[move][1], 0.0, True) for move in ranked}


def certain_move(view: SeatView, moves: Sequence[Move], budget: Budget) -> Move | None:
    rated = rate_endgame(view, moves, budget) if hands_are_known(view) else None
    return next(iter(rated)) if rated else None
