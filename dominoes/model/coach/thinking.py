"""How a level that follows a rule of thumb ranks its options, found by asking that level itself."""

from dataclasses import dataclass

from dominoes.model.jack import choose_move
from dominoes.model.jack.search import distinct_moves
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


@dataclass(frozen=True)
class _Narrowed(SeatView):
    remaining: tuple[Move, ...]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.remaining


def ranks(level: Level, view: SeatView) -> dict[Move, int]:
    """From 1, for every legal move. Empty for Easy and Expert, who choose in other ways."""
    if level not in (Level.MEDIUM, Level.HARD):
        return {}
    alike = distinct_moves(view)
    order: list[Move] = []
    while remaining := tuple(move for move in alike if alike[move] not in order):
        narrowed = _Narrowed(view.public, view.seat, view.hand, remaining)
        order.append(alike[choose_move(level, narrowed)])
    return {move: order.index(first) + 1 for move, first in alike.items()}
