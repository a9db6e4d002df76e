"""Words for a move that the habits would not make: what they would, and how near it comes."""

from dominoes.model.coach.families import coach_family, course_of
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move

_USUAL = translate("Reasons", "{rival} is the usual choice")
_CLAIMS = {
    Topic.COUNTING: translate("Reasons", "{rival} leaves fewer unseen tiles"),
    Topic.HEAVY_TILES: translate("Reasons", "{rival} is heavier"),
    Topic.NEXT_PLAY: translate("Reasons", "{rival} prepares your next play"),
    Topic.FIVES_COUNT: translate("Reasons", "{rival} scores more"),
    Topic.SAFE_COUNT: translate("Reasons", "{rival} lets fewer unseen tiles score"),
}


def by_looking_ahead(decision: Decision, move: Move, rival: Move) -> Reason:
    """Compare a move that no habit explains with the rival, and say what the move costs."""
    view = decision.view
    cost = coach_family(view.public.rules).cost_of(view, move)
    is_better = decision.loss_of(rival) > decision.loss_of(move)
    if rival in course_of(view.public.rules).picks(view, decision.moves):
        claim, topic = _claim(view, rival, move)
        if _is_as_good(decision, rival, move):
            said = translate("Reasons", "A close call: {claim}, and is about as good.")
        elif decision.cost_of(rival):
            said = translate("Reasons", "This is an exception: {claim}, but wins less often here.")
        else:
            said = translate("Reasons", "A close call: {claim}, but may win less often.")
        reason = Reason(said.fill(claim=claim), against=topic).saying(cost)
        if topic and reason.is_short and (is_better or _is_as_good(decision, rival, move)):
            return reason
    if _is_as_good(decision, rival, move):
        said = translate("Reasons", "A close call: {rival} is about as good.")
    elif is_better:
        said = translate("Reasons", "Looking ahead, it wins more often than {rival}.")
    else:
        said = translate("Reasons", "Looking ahead finds {rival} no better.")
    return Reason(said.fill(rival=move_name(view.public, rival))).saying(cost)


def points_of(view: SeatView, move: Move) -> int:
    return view.public.after(move).turns[-1].points


def _claim(view: SeatView, usual: Move, move: Move) -> tuple[Phrase, Topic | None]:
    """What the habits' move has over the other, and by which habit."""
    habit = course_of(view.public.rules).decider(view, usual, move)
    claim = _CLAIMS.get(habit.topic, _USUAL) if habit else _USUAL
    return claim.fill(rival=move_name(view.public, usual)), habit.topic if habit else None


def _is_as_good(decision: Decision, rival: Move, move: Move) -> bool:
    """Whether the rival loses next to nothing, scores no less, and forces nothing."""
    view = decision.view
    cost = coach_family(view.public.rules).cost_of(view, rival)
    is_safe = points_of(view, rival) >= points_of(view, move) and not cost
    return is_safe and decision.is_as_good(rival) and not decision.rating(rival).exact
