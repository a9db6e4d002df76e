"""The four levels in Partners. Each seat gets its own view: partners share only the table."""

from dominoes.model.jack.effort import CancelToken, Effort
from dominoes.model.jack.partners.simple import hard_move, medium_move
from dominoes.model.jack.simple import easy_move
from dominoes.model.levels import Level
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


def partners_move(
    level: Level, view: SeatView, seed: int, effort: Effort | None, cancel: CancelToken | None
) -> Move:
    """One of at least two plays."""
    if level == Level.EASY:
        return easy_move(view, seed)
    if level == Level.MEDIUM:
        return medium_move(view)
    if level == Level.HARD:
        return hard_move(view)
    from dominoes.model.jack.expert import expert_move  # The kernel loads only when needed.

    return expert_move(view, seed, effort, cancel)
