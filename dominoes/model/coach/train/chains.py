"""The train that the coach advises a seat to plan."""

from dataclasses import replace

from dominoes.model.coach.grading import judge
from dominoes.model.coach.habits.train import why_covered
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.coach.train.costs import cost_of
from dominoes.model.jack import CancelToken
from dominoes.model.jack.train.planning import best_train, plan_of
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import as_train


def is_chain_turn(view: SeatView) -> bool:
    return bool(view.legal_moves) and as_train(view.public).lays_chain


def advised_train(view: SeatView, cancel: CancelToken | None = None) -> Tiles:
    """The planner's best train, unless a review would fault what the seat lays of it this turn.

    A chain is played at once and graded tile by tile, so each of its tiles is the one that a
    review will call best.
    """
    if not is_chain_turn(view):
        first = _in_place_of_plan(view, cancel)
        if first and first.end is OWN_TRAINS[view.seat]:
            return first.tile, *waiting_after(view, (first.tile,))
        return plan_of(view)
    tiles = []
    while isinstance(move := _best_in_chain(view, cancel), Play):
        tiles.append(move.tile)
        view = view.after_play(move)
    return tuple(tiles)


def planned_plays(view: SeatView) -> list[Play]:
    return [Play(tile, OWN_TRAINS[view.seat]) for tile in plan_of(view)]


def better_than_laying(view: SeatView, cancel: CancelToken | None = None) -> Play | None:
    """The play on another train that a hint gives in place of beginning the seat's plan."""
    own = OWN_TRAINS[view.seat]
    if len({play.end is own for play in view.plays}) < 2:
        return None
    is_chain = is_chain_turn(view)
    best = judge(view, cancel=cancel).best if is_chain else _in_place_of_plan(view, cancel)
    return best if isinstance(best, Play) and best.end is not own else None


def _in_place_of_plan(view: SeatView, cancel: CancelToken | None) -> Play | None:
    """The best play, if the plan's first tile can be laid now and would be a fault."""
    first = next(iter(planned_plays(view)), None)
    if first not in view.plays or not view.plays[1:]:
        return None
    decision = judge(view, first, cancel=cancel)
    return decision.best if decision.grade.is_fault and isinstance(decision.best, Play) else None


def waiting_after(view: SeatView, laid: Tiles) -> Tiles:
    """The row that is left for later turns, once those tiles are on the seat's train."""
    number = view.public.table.open_ends[OWN_TRAINS[view.seat]]
    for tile in laid:
        number = tile.other_half(number)
    return best_train(set(view.hand).difference(laid), number, view.public.rules.blank)


def with_advised_row(
    view: SeatView, move: Move, reason: Reason, cancel: CancelToken | None
) -> Reason:
    """Where the turn goes on, a reason's row is the one that later hints will lay or keep."""
    has_row = reason.topic in (Topic.LONGEST_TRAIN, Topic.SPARE_TILES) and reason.tiles
    if not (has_row and isinstance(move, Play) and (after := view.after_play(move)).plays):
        return reason
    if as_train(after.public).chaining:
        laid = advised_train(after, cancel)
    else:
        cover = judge(after, cancel=cancel).best if after.plays[1:] else after.plays[0]
        assert isinstance(cover, Play)
        laid = (cover.tile,)
    if move.end is not OWN_TRAINS[view.seat]:
        if laid[0] not in reason.tiles:
            return reason
        covered = replace(reason, cause=why_covered(view, move), tiles=frozenset(laid))
        return covered.saying(cost_of(view, move))
    row, cause = laid + waiting_after(after, laid), reason.cause
    if len(row) < len(reason.tiles):
        cause = translate("Reasons", "It is part of a train that Expert prefers to a longer one.")
        return Reason(cause, tiles=frozenset(row))  # It goes against the habit and its contrast.
    if row != laid and as_train(after.public).chaining:
        cause = translate(
            "Reasons", "Lay only {now} of your row’s {size} tiles now: the rest can wait."
        )
        cause = cause.fill(now=len(laid) + 1, size=len(row) + 1)
    elif len(row) > len(reason.tiles):  # By a last double that has no cover.
        cause = translate("Habits", "It begins a row of %n tile(s) in your hand.", "", len(row) + 1)
    return replace(reason, cause=cause, tiles=frozenset(row))


def _best_in_chain(view: SeatView, cancel: CancelToken | None) -> Move | None:
    own = OWN_TRAINS[view.seat]
    moves = view.legal_moves
    if moves[1:]:
        moves = tuple(rating.move for rating in judge(view, cancel=cancel).ratings)
    return next((move for move in moves if isinstance(move, Action) or move.end is own), None)
