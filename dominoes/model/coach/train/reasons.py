"""What Mexican Train adds to the reasons that the habits give, or says in their place."""

from dominoes.model.coach.grading import Decision
from dominoes.model.coach.habits.train import row_continued
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.train.chains import with_advised_row
from dominoes.model.coach.train.costs import cost_of, holding_up
from dominoes.model.coach.train.exceptions import why_exception
from dominoes.model.coach.train.waiting import why_wait
from dominoes.model.jack import CancelToken
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play

_WORTH_OF_A_DOT = 0.015  # The most chance that a dot shed can explain.


def revised(
    decision: Decision,
    better: Move,
    worse: Move | None,
    reason: Reason | None,
    cancel: CancelToken | None,
) -> Reason | None:
    view = decision.view
    if worse and not reason:
        return _without_habit(decision, better, worse)
    if not reason and (reason := row_continued(view, better)):
        reason = reason.saying(cost_of(view, better))
    if not reason or reason.topic is not Topic.HEAVY_TILES:
        return with_advised_row(view, better, reason, cancel) if reason else None
    if not worse:
        return holding_up(view, better) or reason
    assert isinstance(better, Play) and isinstance(worse, Play)
    dots = view.public.rules.cost_of(better.tile) - view.public.rules.cost_of(worse.tile)
    loss = decision.loss_of(worse) - decision.loss_of(better)
    return None if loss > _WORTH_OF_A_DOT * dots else reason


def _without_habit(decision: Decision, better: Move, worse: Move) -> Reason | None:
    view = decision.view
    if better is Action.STOP:
        number = view.public.table.open_ends[OWN_TRAINS[view.seat]]
        cause = why_wait(view.hand, number, view.public.rules.blank)
        return Reason(cause, tiles=frozenset(plan_of(view)))
    if held := holding_up(view, better):
        return held
    is_clear = decision.cost_of(worse) > decision.loss_of(better)
    if is_clear and isinstance(better, Play) and isinstance(worse, Play):
        return why_exception(view, better, worse)
    return None
