"""The train that the coach advises a seat to plan."""

from dominoes.model.coach.grading import judge
from dominoes.model.jack import CancelToken
from dominoes.model.jack.train.planning import plan_of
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
        hand = tuple(tile for tile in view.hand if tile != move.tile)
        view = SeatView(view.public.after(move), view.seat, hand)
    return tuple(tiles)


def better_than_laying(view: SeatView, cancel: CancelToken | None = None) -> Play | None:
    """The play on another train that a hint gives in place of beginning a chain."""
    own = OWN_TRAINS[view.seat]
    if not is_chain_turn(view) or len({play.end is own for play in view.plays}) < 2:
        return None
    best = judge(view, cancel=cancel).best
    return best if isinstance(best, Play) and best.end is not own else None


def _best_in_chain(view: SeatView, cancel: CancelToken | None) -> Move | None:
    own = OWN_TRAINS[view.seat]
    moves = view.legal_moves
    if moves[1:]:
        moves = tuple(rating.move for rating in judge(view, cancel=cancel).ratings)
    return next((move for move in moves if isinstance(move, Action) or move.end is own), None)
