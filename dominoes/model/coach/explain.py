"""Why one move beats another, from what the seat can see."""

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.endings import finish
from dominoes.model.coach.facts.scoring import scores
from dominoes.model.coach.families import explainer
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play

_RIVALS = 3  # How many worse moves are tried for a fact. Each costs a forecast.


def reason_for(
    view: SeatView,
    better: Move,
    worse: Move,
    cancel: CancelToken | None = None,
    reader: int | None = None,
) -> Reason | None:
    """Why `better`, which the search rated higher, beats `worse`. None if they are alike.

    The `reader` is the seat that the sentences call "you": by default, the mover.
    """
    if view.distinct_moves[better] == view.distinct_moves[worse]:
        return None
    won, also = finish(view, better), finish(view, worse)
    if won and not (also and also.kind is won.kind):
        return won
    return explainer(view.public.rules)(HiddenHands(view, reader), better, worse, cancel)


def why_best(decision: Decision, cancel: CancelToken | None = None) -> Reason | None:
    """What the best move has over the one played, or over the others if it was played.

    A difference within the noise has no cause to give.
    """
    view, best = decision.view, decision.best
    if decision.loss:
        return reason_for(view, best, decision.played, cancel) if decision.cost else None
    if len(decision.options) == 1 or decision.is_right(decision.options[1].move):
        return None
    return why_chosen(decision, best, cancel)


def why_chosen(
    decision: Decision,
    move: Move,
    cancel: CancelToken | None = None,
    reader: int | None = None,
    *,
    however_close: bool = False,
) -> Reason | None:
    """What the move has over the best of those that are worse beyond the noise, if any is.

    With `however_close`, a difference within the noise will do.
    """
    view, loss = decision.view, decision.loss_of(move)
    worse_by = decision.loss_of if however_close else decision.cost_of
    rivals = [option.move for option in decision.options if worse_by(option.move) > loss]
    if however_close and loss and not rivals:  # The lowest rated of equals has its merits too.
        rivals = [option.move for option in decision.options if option.move != move]
    rivals.sort(key=decision.is_right)
    if isinstance(move, Play) and view.public.after(move).turns[-1].points:
        hidden = HiddenHands(view, reader)
        plays = (Aftermath(hidden, rival) for rival in rivals if isinstance(rival, Play))
        own = Aftermath(hidden, move)
        if points := next(filter(None, (scores(own, other) for other in plays)), None):
            return points
    first = None
    for rival in rivals[:_RIVALS]:
        reason = reason_for(view, move, rival, cancel, reader)
        if reason and reason.is_visible:
            return reason
        first = first or reason
    return first
