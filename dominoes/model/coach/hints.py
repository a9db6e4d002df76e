"""Expert's choice with its reason. It is the move that a review of the match will call best."""

from dataclasses import dataclass, replace

from dominoes.model.coach.blocks import why_block
from dominoes.model.coach.endings import ending
from dominoes.model.coach.explain import why_chosen
from dominoes.model.coach.families import cost_of
from dominoes.model.coach.grading import SAMPLES, Decision, judge, points_of
from dominoes.model.coach.lines import conclusion
from dominoes.model.coach.naming import instruction, joined
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    phrase: Phrase  # The move to make, and then its cause.
    conclusion: Phrase | None = None  # What the reason's line shows, if it has one.


def offers_choice(view: SeatView) -> bool:
    return len(set(view.distinct_moves.values())) > 1


def hint(view: SeatView, samples: int = SAMPLES, cancel: CancelToken | None = None) -> Hint:
    if offers_choice(view):
        return hint_from(judge(view, samples=samples, cancel=cancel), cancel)
    move = view.legal_moves[0]
    reason = why_block(view, move) or ending(view, move)
    return _hint(view, move, reason or Reason(_forced(view, move)).saying(cost_of(view, move)))


def hint_from(decision: Decision, cancel: CancelToken | None = None) -> Hint:
    """The hint for a position that has been rated, and offers a choice."""
    view, move = decision.view, decision.ratings[0].move
    return _hint(view, move, why_chosen(decision, move, cancel))


def _hint(view: SeatView, move: Move, reason: Reason) -> Hint:
    """Add the points that the cause leaves out, if there is room."""
    is_searched = bool(reason.line) or not reason.explains
    is_silent = reason.topic is not Topic.FIVES_COUNT if reason.topic else is_searched
    points = points_of(view, move)
    is_compared = not reason.topic and any(points_of(view, each) > points for each in view.plays)
    if is_silent and points and not is_compared:
        scores = translate("Reasons", "It scores {points}.").fill(points=points)
        longer = replace(reason, cause=joined(scores, reason.cause))
        reason = longer if longer.is_short else reason
    shown = conclusion(view, reason)
    return Hint(move, reason, joined(instruction(view.public, move), reason.cause), shown)


def _forced(view: SeatView, move: Move) -> Phrase:
    if move is Action.DRAW and any(map(view.public.table.plays_for, view.hand)):
        return translate("Reasons", "Nothing of yours fits where you may play now.")
    if move is Action.DRAW:
        return translate("Reasons", "Nothing in your hand fits.")
    if move is Action.STOP:
        return translate("Reasons", "Nothing more fits your train.")
    if move is Action.PASS and view.public.just_drew:
        return translate("Reasons", "Nothing fits, and you cannot draw again.")
    if move is Action.PASS:
        return translate("Reasons", "Nothing fits, and you cannot draw.")
    if view.public.awaits_forced_opening:
        return translate("Reasons", "The rules make you open with it.", "a tile")
    return translate("Reasons", "It is your only tile that fits.")
