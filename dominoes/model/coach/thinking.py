"""What a computer seat had in mind: how its level ranks its options, and where tiles may be."""

from dominoes.model.coach.grading import SAMPLES, narrowed, seed_of
from dominoes.model.jack import choose_move
from dominoes.model.jack.analysis import holding_chances
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.tiles import Tile


def ranks(level: Level, view: SeatView) -> dict[Move, int]:
    """From 1, for every legal move. Empty for Easy and Expert, who choose in other ways."""
    if level not in (Level.MEDIUM, Level.HARD):
        return {}
    alike = view.distinct_moves
    order: list[Move] = []
    while remaining := tuple(move for move in alike if alike[move] not in order):
        order.append(alike[choose_move(level, narrowed(view, remaining))])
    return {move: order.index(first) + 1 for move, first in alike.items()}


def guess(view: SeatView) -> dict[int, dict[Tile, float]]:
    """For each other seat, the chance that it holds each unseen tile."""
    others, seed = view.public.rules.others(view.seat), seed_of(view)
    return {seat: holding_chances(view, seat, samples=2 * SAMPLES, seed=seed) for seat in others}
