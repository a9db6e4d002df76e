"""Expert's choice with its reason. It is the move that a review of the match will call best."""

from dataclasses import dataclass

from dominoes.model.coach.grading import SAMPLES, Decision, rate
from dominoes.model.coach.playout import net_points
from dominoes.model.coach.reasons import Kind, Reason, played_out, reason_for
from dominoes.model.jack import CancelToken
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason


def hint(view: SeatView, samples: int = SAMPLES, cancel: CancelToken | None = None) -> Hint:
    if len(view.legal_moves) == 1:
        return Hint(view.legal_moves[0], reason_for(view, view.legal_moves[0], None))
    ratings = rate(view, samples, cancel)
    best = ratings[0].move
    return Hint(best, why_best(Decision(view, best, ratings, samples), cancel))


def why_best(decision: Decision, cancel: CancelToken | None = None) -> Reason:
    """What the best move has over the one played, or over the runner-up if it was played."""
    view, best = decision.view, decision.best
    others = (option.move for option in decision.options if option.move != best)
    rival = decision.played if decision.loss else next(others, None)
    reason = reason_for(view, best, rival, solved=decision.ratings[0].exact)
    if reason.kind is Kind.SOLVED and rival:
        own, other = (net_points(view, move, decision.samples, cancel) for move in (best, rival))
        if own is not None and other is not None and own > other:
            return played_out(view, rival, own, other)
    return reason
