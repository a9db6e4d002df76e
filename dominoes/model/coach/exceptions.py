"""Words for where the habits and the search disagree."""

from dominoes.model.coach.families import cost_of, course_of
from dominoes.model.coach.grades import PLACES
from dominoes.model.coach.grading import Decision, points_of
from dominoes.model.coach.naming import joined, move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import Move

_NO_HABIT = translate("Reasons", "It goes beyond simple habits.")
_UNDECIDED = translate("Reasons", "No habit decides here.")


def by_looking_ahead(decision: Decision, move: Move, rival: Move) -> Reason:
    """Say that no habit explains a move, what it costs, and how the rival compares if that fits."""
    view = decision.view
    name = move_name(view.public, rival)
    if _is_as_good(decision, rival, move):
        compared = translate("Reasons", "({rival} is about as good.)")
    elif decision.loss_of(rival) <= decision.loss_of(move):
        compared = translate("Reasons", "Looking ahead finds {rival} no better.")
    elif decision.cost_of(rival):
        compared = translate("Reasons", "Looking ahead, it wins more often than {rival}.")
    else:
        compared = translate("Reasons", "Looking ahead, it seems a little better than {rival}.")
    lead = _UNDECIDED if move in decision.by_habit else _NO_HABIT
    if move in decision.by_habit and rival not in decision.by_habit and decision.cost_of(rival):
        lead = translate("Reasons", "No habit accounts for the difference.")
    cost = cost_of(view, move) or _score_passed_up(decision, move, rival)
    reason = Reason(lead, explains=False).saying(cost).saying(compared.fill(rival=name))
    if reason.is_short:
        return reason
    found = translate("Reasons", "Expert finds it by looking ahead.")
    if not decision.cost_of(rival):
        found = translate("Reasons", "It is a close call.")
    return Reason(lead, explains=False).saying(cost).saying_if_short(found)


def _score_passed_up(decision: Decision, move: Move, rival: Move) -> Phrase | None:
    """Name a higher score than the move's, and say so if neither it nor the rival is a fault."""
    points = {each: points_of(decision.view, each) for each in decision.moves}
    own, most = points[move], max(points.values())
    if own == most:
        return None
    if decision.cost_of(rival) or all(decision.cost_of(m) for m in points if points[m] == most):
        said = translate("Reasons", "It passes up a score of {points}.")
        if own:
            said = translate("Reasons", "It scores {own}, passing up {points}.")
    elif own:
        said = translate("Reasons", "It scores {own}, but scoring {points} may be as good.")
    else:
        said = translate("Reasons", "It passes up a score of {points}, which may be as good.")
    return said.fill(own=own, points=most)


def credit_for(decision: Decision, tried: Move) -> Phrase | None:
    """What is right about a second try at a fault, where the try is a fault too."""
    improves = round(decision.loss_of(tried), PLACES) < round(decision.loss, PLACES)
    if tried not in decision.by_habit:
        said = translate("Reasons", "That improves on your move, but there is a better one still.")
        return said if improves else None
    if improves:
        said = translate("Reasons", "The habits pick that, and it improves on your move.")
    else:
        said = translate("Reasons", "The habits pick that, but it is no better than your move.")
    return joined(said, translate("Reasons", "Expert finds a better one by looking ahead."))


def followed_in_vain(decision: Decision, worse: Move, better: Move) -> Phrase:
    """The sentence for a worse move that the course picks in place of the better one."""
    view = decision.view
    rival = move_name(view.public, worse)
    if habit := course_of(view.public.rules).decider(view, worse, better):
        said = translate(
            "Reasons",
            "The habit “{habit}” picks {rival}, and is usually right: this is an exception.",
        )
        return said.fill(rival=rival, habit=habit.name)
    said = translate(
        "Reasons", "The habits pick {rival}, and are usually right: this is an exception."
    )
    return said.fill(rival=rival)


def _is_as_good(decision: Decision, rival: Move, move: Move) -> bool:
    """Whether the rival loses next to nothing, scores no less, and forces nothing."""
    view = decision.view
    is_safe = points_of(view, rival) >= points_of(view, move) and not cost_of(view, rival)
    is_solved_worse = decision.rating(rival).exact and decision.loss_of(rival)
    return is_safe and decision.is_as_good(rival) and not is_solved_worse
