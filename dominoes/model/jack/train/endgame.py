"""Solves the end of a round for two: once the boneyard is empty, each knows the other's hand."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.effort import Budget
from dominoes.model.jack.family import Rated
from dominoes.model.jack.train.search import chances_between_rounds
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.public import with_item
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import TrainRound, as_train

_WORK_A_POSITION = 4  # In the budget's units. Few tiles fit by then, so it seldom runs out.


class _TooLarge(Exception):
    pass


class _End(NamedTuple):
    lead: tuple[int, int]  # In dots, and then in tiles, which break a tie.
    chance: float


def rate_endgame(view: SeatView, moves: Sequence[Move], budget: Budget) -> Rated | None:
    """Each move's chance with best play, best first. None if there are too many ways to play."""
    ends: dict[object, _End] = {}

    def after(before: TrainRound, hands: tuple[Tiles, ...], move: Move) -> _End:
        if isinstance(move, Play):
            kept = tuple(tile for tile in hands[before.mover] if tile != move.tile)
            hands = with_item(hands, before.mover, kept)
        at = before.after(move)
        if at.is_over:
            return _end(at, hands, view.seat)
        numbers = tuple(at.table.open_ends.values())
        key = hands, numbers, at.markers, at.doubles, at.mover, at.passes, at.lays_chain
        if key not in ends:
            if _WORK_A_POSITION * len(ends) > budget.endgame_work or budget.is_spent():
                raise _TooLarge
            reached = (after(at, hands, each) for each in at.moves_with(hands[at.mover]))
            ends[key] = max(reached) if at.mover == view.seat else min(reached)
        return ends[key]

    hands = with_item((view.unseen, view.unseen), view.seat, view.hand)
    try:
        found = {move: after(as_train(view.public), hands, move) for move in moves}
    except _TooLarge:
        return None
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    return {move: (found[move].chance, 0.0, True) for move in ranked}


def _end(at: TrainRound, hands: Sequence[Tiles], own: int) -> _End:
    dots, other = at.outcome(hands).dots, 1 - own
    scores = tuple(map(add, at.scores_before, dots))
    lead = dots[other] - dots[own], at.hand_sizes[other] - at.hand_sizes[own]
    if (winner := at.match_winner(scores, [dots])) is not None:
        return _End(lead, float(winner == own))
    return _End(lead, chances_between_rounds(at.rules, at.target, scores, at.number)[own])


def certain_move(view: SeatView, moves: Sequence[Move], budget: Budget) -> Move | None:
    rated = rate_endgame(view, moves, budget) if hands_are_known(view) else None
    return next(iter(rated)) if rated else None
