"""Expert's choice with its reason. It is the move that a review of the match will call best."""

from dataclasses import dataclass

from dominoes.model.coach.endings import finish
from dominoes.model.coach.explain import why_chosen
from dominoes.model.coach.families import makes_going_out_certain
from dominoes.model.coach.grading import SAMPLES, Decision, rate
from dominoes.model.coach.naming import instruction, joined, move_name
from dominoes.model.coach.reason import Kind, Reason, with_points
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    phrase: Phrase  # The move to make, and then its cause.


def offers_choice(view: SeatView) -> bool:
    return len(set(view.distinct_moves.values())) > 1


def hint(view: SeatView, samples: int = SAMPLES, cancel: CancelToken | None = None) -> Hint:
    if offers_choice(view):
        ratings = rate(view, samples, cancel)
        return hint_from(Decision(view, ratings[0].move, ratings, samples), cancel)
    move = view.legal_moves[0]
    return _hint(view, move, finish(view, move) or _forced(view, move))


def hint_from(decision: Decision, cancel: CancelToken | None = None) -> Hint:
    """The hint for a position that has been rated, and offers a choice."""
    view, move = decision.view, decision.ratings[0].move
    reason = finish(view, move) or why_chosen(decision, move, cancel)
    return _hint(view, move, reason or _among_equals(decision, move, cancel))


def _among_equals(decision: Decision, move: Move, cancel: CancelToken | None) -> Reason:
    """What the move has to be said for it, if anything, and another that would do."""
    rival = next(option.move for option in decision.options if option.move != move)
    if not decision.is_right(rival):
        return Reason(Kind.AS_GOOD, None, translate("Reasons", "No simple rule decides here."))
    close = translate("Reasons", "About as good: {rival}.", "another move")
    close = close.fill(rival=move_name(decision.view.public, rival))
    merit = why_chosen(decision, move, cancel, however_close=True)
    return merit.saying(close) if merit and merit.is_visible else Reason(Kind.AS_GOOD, None, close)


def _hint(view: SeatView, move: Move, reason: Reason) -> Hint:
    points = view.public.after(move).turns[-1].points
    reason = with_points(reason, points)
    says_the_end = reason.kind in (Kind.WINS_MATCH, Kind.SURE_WIN, Kind.GOES_OUT)
    if not says_the_end and makes_going_out_certain(view, move):
        reason = _sure_to_go_out(view, points)
    return Hint(move, reason, joined(instruction(view.public, move), reason.cause))


def _sure_to_go_out(view: SeatView, points: int) -> Reason:
    """The certainty, and what the move scores. Any lesser cause would only weaken it."""
    cause = translate("Reasons", "Whatever is played next, you can then go out first.")
    if points:
        cause = joined(cause, translate("Reasons", "It scores {points}.").fill(points=points))
    tiles = frozenset(view.hand)
    return Reason(Kind.SURE_TO_GO_OUT, None, cause, tiles=tiles, says_points=bool(points))


def _forced(view: SeatView, move: Move) -> Reason:
    if move is Action.DRAW:
        why = translate("Reasons", "Nothing in your hand fits.")
    elif move is Action.STOP:
        why = translate("Reasons", "Nothing more fits your train.")
    elif move is Action.PASS:
        why = translate("Reasons", "Nothing fits, and you cannot draw.")
    elif view.public.awaits_forced_opening:
        why = translate("Reasons", "The rules make you open with it.", "a tile")
    else:
        why = translate("Reasons", "It is your only tile that fits.")
    return Reason(Kind.FORCED, None, why)
