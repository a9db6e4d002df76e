"""Expert's choice with its reason. It is the move that a review of the match will call best."""

from collections.abc import Sequence
from dataclasses import dataclass

from dominoes.model.coach.grading import SAMPLES, Decision, rate
from dominoes.model.coach.reasons import Reason, reason_for
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import Rating
from dominoes.model.jack.search import distinct_moves
from dominoes.model.knowledge import SeatView
from dominoes.model.moves import Move


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason


def hint(view: SeatView, samples: int = SAMPLES, cancel: CancelToken | None = None) -> Hint:
    if len(view.legal_moves) == 1:
        return Hint(view.legal_moves[0], reason_for(view, view.legal_moves[0], None))
    ratings = rate(view, samples, cancel)
    return Hint(ratings[0].move, _against_runner_up(view, ratings[0].move, ratings))


def why_best(decision: Decision) -> Reason:
    """What the best move has over the one played, or over the runner-up if it was played."""
    view, best = decision.view, decision.best
    if best == decision.played:
        return _against_runner_up(view, best, decision.ratings)
    return reason_for(view, best, decision.played, solved=decision.ratings[0].exact)


def _against_runner_up(view: SeatView, best: Move, ratings: Sequence[Rating]) -> Reason:
    alike = distinct_moves(view)
    rival = next((rating.move for rating in ratings if alike[rating.move] != alike[best]), None)
    return reason_for(view, best, rival, solved=ratings[0].exact)
