"""Why one move beats another, from what the seat can see."""

from dominoes.model.coach.endings import finish
from dominoes.model.coach.families import explainer
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


def reason_for(
    view: SeatView,
    better: Move,
    worse: Move,
    cancel: CancelToken | None = None,
    reader: int | None = None,
) -> Reason | None:
    """None for moves that come to the same thing. The search must have rated `better` higher.

    The `reader` is the seat that the sentences call "you": by default, the mover.
    """
    if view.distinct_moves[better] == view.distinct_moves[worse]:
        return None
    won, also = finish(view, better), finish(view, worse)
    if won and not (also and also.kind is won.kind):
        return won
    return explainer(view.public.rules)(HiddenHands(view, reader), better, worse, cancel)
