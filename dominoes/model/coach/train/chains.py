"""The train that the coach advises a seat to plan."""

from dataclasses import replace

from dominoes.model.coach.grading import judge
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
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
    """The planner's best train, unless the seat is about to lay a chain.

    A chain is played at once and graded tile by tile, so each of its tiles is the one that a
    review will call best.
    """
    if not is_chain_turn(view):
        return plan_of(view)
    tiles = []
    while isinstance(move := _best_in_chain(view, cancel), Play):
        tiles.append(move.tile)
        view = view.after_play(move)
    return tuple(tiles)


def better_than_laying(view: SeatView, cancel: CancelToken | None = None) -> Play | None:
    """The play on another train that a hint gives in place of beginning a chain."""
    own = OWN_TRAINS[view.seat]
    if not is_chain_turn(view) or len({play.end is own for play in view.plays}) < 2:
        return None
    best = judge(view, cancel=cancel).best
    return best if isinstance(best, Play) and best.end is not own else None


def with_advised_row(
    view: SeatView, move: Move, reason: Reason, cancel: CancelToken | None
) -> Reason:
    """Within a chain, a reason's row is the one that later hints will lay or keep."""
    if not (reason.topic is Topic.LONGEST_TRAIN and reason.tiles and isinstance(move, Play)):
        return reason
    after = view.after_play(move)
    if not (is_chain_turn(after) and as_train(after.public).chaining):
        return reason
    row, number = advised_train(after, cancel), after.public.table.open_ends[OWN_TRAINS[view.seat]]
    for tile in row:
        number = tile.other_half(number)
    row += best_train(set(after.hand).difference(row), number, view.public.rules.blank)
    if len(row) >= len(reason.tiles):  # A row leaves out a last double that has no cover.
        return replace(reason, tiles=frozenset(row[: len(reason.tiles)]))
    cause = translate("Reasons", "It is part of a train that Expert prefers to a longer one.")
    return replace(reason, cause=cause, tiles=frozenset(row))


def _best_in_chain(view: SeatView, cancel: CancelToken | None) -> Move | None:
    own = OWN_TRAINS[view.seat]
    moves = view.legal_moves
    if moves[1:]:
        moves = tuple(rating.move for rating in judge(view, cancel=cancel).ratings)
    return next((move for move in moves if isinstance(move, Action) or move.end is own), None)
