"""Expert's choice with its reason. It is the move that a review of the match will call best."""

from dataclasses import dataclass, replace

from dominoes.model.coach.endings import finish, sure_way_out
from dominoes.model.coach.explain import cost_of, why_chosen
from dominoes.model.coach.families import course_of
from dominoes.model.coach.grading import SAMPLES, Decision, rate
from dominoes.model.coach.naming import instruction, joined, move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import COUNTED, Topic
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move

MOST_WORDS = 20  # After the move, in English.


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    phrase: Phrase  # The move to make, and then its cause.

    @property
    def counts_unseen(self) -> bool:
        """Whether the reason rests on the unseen tiles of a number, for the table to show."""
        return self.reason.topic in COUNTED


def offers_choice(view: SeatView) -> bool:
    return len(set(view.distinct_moves.values())) > 1


def hint(view: SeatView, samples: int = SAMPLES, cancel: CancelToken | None = None) -> Hint:
    if offers_choice(view):
        ratings = rate(view, samples, cancel)
        return hint_from(Decision(view, ratings[0].move, ratings, samples), cancel)
    move = view.legal_moves[0]
    reason = finish(view, move) or sure_way_out(view, move)
    return _hint(view, move, reason or Reason(_forced(view, move)).saying(cost_of(view, move)))


def hint_from(decision: Decision, cancel: CancelToken | None = None) -> Hint:
    """The hint for a position that has been rated, and offers a choice."""
    view, move = decision.view, decision.ratings[0].move
    reason = why_chosen(decision, move, cancel)
    return _hint(view, move, reason, _as_good(decision, move) if reason.line else None)


def _as_good(decision: Decision, move: Move) -> Phrase | None:
    """Name a move of the habits' that would do as well. It scores no less, and costs nothing."""
    view = decision.view
    for pick in course_of(view.public.rules).picks(view):
        differs = view.distinct_moves[pick] != view.distinct_moves[move]
        is_safe = _points(view, pick) >= _points(view, move) and not cost_of(view, pick)
        if differs and is_safe and decision.is_as_good(pick) and not decision.rating(pick).exact:
            said = translate("Reasons", "About as good: {rival}.", "another move")
            return said.fill(rival=move_name(view.public, pick))
    return None


def _points(view: SeatView, move: Move) -> int:
    return view.public.after(move).turns[-1].points


def _hint(view: SeatView, move: Move, reason: Reason, aside: Phrase | None = None) -> Hint:
    """Add the aside, or the points that a habit's cause leaves out, if there is room."""
    longer = reason.saying(aside)
    if reason.topic not in (None, Topic.FIVES_COUNT) and (points := _points(view, move)):
        scores = translate("Reasons", "It scores {points}.").fill(points=points)
        longer = replace(reason, cause=joined(scores, reason.cause))
    if len(str(longer.cause.naming(lambda _seat: "Jack")).split()) <= MOST_WORDS:
        reason = longer
    return Hint(move, reason, joined(instruction(view.public, move), reason.cause))


def _forced(view: SeatView, move: Move) -> Phrase:
    if move is Action.DRAW:
        return translate("Reasons", "Nothing in your hand fits.")
    if move is Action.STOP:
        return translate("Reasons", "Nothing more fits your train.")
    if move is Action.PASS:
        return translate("Reasons", "Nothing fits, and you cannot draw.")
    if view.public.awaits_forced_opening:
        return translate("Reasons", "The rules make you open with it.", "a tile")
    return translate("Reasons", "It is your only tile that fits.")
