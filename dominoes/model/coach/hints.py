"""Expert's choice with its reason. It is the move that a review of the match will call best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dominoes.model.coach.blocks import why_block
from dominoes.model.coach.endings import ending
from dominoes.model.coach.explain import why_chosen
from dominoes.model.coach.families import cost_of
from dominoes.model.coach.grading import SAMPLES, Decision, judge, points_of
from dominoes.model.coach.naming import instruction, joined, numbers_faced
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.public import Turn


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


def _conclusion(view: SeatView, line: Sequence[Move]) -> Phrase:
    """What a reason's line has shown, once it has been played on the table."""
    public = view.public
    for move in line:
        public = public.after(move)
    turns = public.turns[len(view.public.turns) :]
    opponents = public.rules.opponents(view.seat)
    forced = Action.DRAW, Action.PASS
    stuck = [turn for turn in turns if turn.seat in opponents and turn.move in forced]
    is_next_turn = turns[-1].seat == view.seat and any(turn.seat != view.seat for turn in turns)
    kept = tuple(tile for tile in view.hand if tile not in public.table.tiles)
    values: dict[str, object] = {}
    if not public.hand_sizes[view.seat]:
        said = translate("Reasons", "If it goes this way, you play your last tile.")
    elif 0 in public.hand_sizes:
        said = translate("Reasons", "If it goes this way, {name} goes out.")
        values["name"] = Seat(public.hand_sizes.index(0))
    elif stuck:
        seat, move, facing, _, is_free = stuck[0]
        size = sum(turn.seat == seat and turn.move is move for turn in stuck)
        values = {"name": Seat(seat), "numbers": numbers_faced(facing)}
        if is_free:
            said = translate("Reasons", "If it goes this way, {name} draws %n tile(s).", "", size)
        elif move is Action.PASS:
            said = translate("Reasons", "If it goes this way, {name} has to pass on {numbers}.")
        else:
            said = translate(
                "Reasons",
                "If it goes this way, {name} is stuck on {numbers}, and draws %n tile(s).",
                "",
                size,
            )
    elif is_next_turn and isinstance(last := turns[-1].move, Play):
        said = translate("Reasons", "If it goes this way, a place opens for your {tile}.")
        if any(play.tile == last.tile for play in view.plays):
            said = translate(
                "Reasons", "If it goes this way, {tile} can wait: it still fits next turn."
            )
        values["tile"] = last.tile
    elif public.mover == view.seat and not SeatView(public, view.seat, kept).plays:
        said = translate("Reasons", "If it goes this way, you are stuck. Other replies may come.")
    else:
        size = public.hand_sizes[view.seat]
        said = translate("Reasons", "If it goes this way, you are left with %n tile(s).", "", size)
    said, points = said.fill(**values), _points_on_the_way(view, turns)
    return joined(said, points) if points else said


def _points_on_the_way(view: SeatView, turns: Sequence[Turn]) -> Phrase | None:
    scored = [each for turn in turns for each in turn.scored]
    own = sum(each.points for each in scored if each.side == view.side)
    if other := sum(each.points for each in scored) - own:
        said = translate("Reasons", "On the way you score {own}, and give away {other}.")
        return said.fill(own=own, other=other)
    return translate("Reasons", "On the way you score {own}.").fill(own=own) if own else None


def _hint(view: SeatView, move: Move, reason: Reason) -> Hint:
    """Add the points that the cause leaves out, if there is room."""
    is_silent = reason.topic is not Topic.FIVES_COUNT if reason.topic else bool(reason.line)
    points = points_of(view, move)
    is_compared = not reason.topic and any(points_of(view, each) > points for each in view.plays)
    if is_silent and points and not is_compared:
        scores = translate("Reasons", "It scores {points}.").fill(points=points)
        longer = replace(reason, cause=joined(scores, reason.cause))
        reason = longer if longer.is_short else reason
    conclusion = _conclusion(view, reason.line) if reason.line else None
    return Hint(move, reason, joined(instruction(view.public, move), reason.cause), conclusion)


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
