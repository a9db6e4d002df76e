"""The train that the coach advises a seat to plan, and how far a turn can go."""

from dataclasses import replace

from dominoes.model.coach.grading import judge
from dominoes.model.coach.habits.rows import own_row, without
from dominoes.model.jack import CancelToken
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Move, Play
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import as_train


def is_chain_turn(view: SeatView) -> bool:
    return bool(view.legal_moves) and as_train(view.public).lays_chain


def planned_plays(view: SeatView) -> list[Play]:
    return [Play(tile, OWN_TRAINS[view.seat]) for tile in own_row(view)]


def advised_train(view: SeatView, cancel: CancelToken | None = None) -> tuple[Tiles, Play | None]:
    """The tiles to plan, and any play on another train that should come before them.

    They are the seat's row, unless a review would fault its first tile now. A chain is played at
    once and graded tile by tile, so each of its tiles is the one that a review will call best.
    """
    first, is_chain = next(iter(planned_plays(view)), None), is_chain_turn(view)
    if first not in view.plays:
        return own_row(view), None
    move = best_move(view, cancel, unless_sound=None if is_chain else first)
    if isinstance(move, Play) and move.end is not OWN_TRAINS[view.seat]:
        return own_row(replace(view, hand=without(view, [move.tile]))), move
    if not is_chain:
        assert isinstance(move, Play)
        return own_row(view) if move == first else (move.tile, *own_row(view, (move.tile,))), None
    tiles = []
    while isinstance(move, Play):
        tiles.append(move.tile)
        view = view.after_play(move)
        move = best_move(view, cancel)
    return tuple(tiles), None


def best_move(
    view: SeatView, cancel: CancelToken | None, unless_sound: Move | None = None
) -> Move | None:
    """The move that a hint gives, or `unless_sound` if that is no fault. None out of turn."""
    if not view.legal_moves[1:]:
        return next(iter(view.legal_moves), None)
    decision = judge(view, unless_sound, cancel=cancel)
    return decision.best if decision.grade.is_fault else decision.played


def goes_out_this_turn(view: SeatView, move: Move) -> bool:
    """Whether the rest of the hand is a double's cover, or the rest of a chain."""
    if not isinstance(move, Play) or not (after := view.after_play(move)).plays:
        return False
    return len(after.hand) == (len(own_row(after)) if as_train(after.public).chaining else 1)
