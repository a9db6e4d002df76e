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

_EVALUATIONS_PER_POSITION = 4  # A budget counts evaluations of a network.


class _TooLarge(Exception):
    pass


class _End(NamedTuple):
    lead: tuple[int, int]  # In dots, and then in tiles, which break a tie.
    chance: float


_WORST, _BEST = _End((-10_000, 0), 0.0), _End((10_000, 0), 1.0)


class _Solver:
    """Alpha-beta for one seat, which remembers the bounds that it has found for each position."""

    def __init__(self, seat: int, budget: Budget) -> None:
        self._seat, self._budget = seat, budget
        self._bounds: dict[object, tuple[_End, _End]] = {}

    def after(
        self, at: TrainRound, hands: tuple[Tiles, ...], move: Move, low: _End, high: _End
    ) -> _End:
        """The end that best play reaches. Outside `low` and `high` it is only a bound."""
        if isinstance(move, Play):
            kept = tuple(tile for tile in hands[at.mover] if tile != move.tile)
            hands = with_item(hands, at.mover, kept)
        at = at.after(move)
        if at.is_over:
            return _end(at, hands, self._seat)
        numbers = tuple(at.table.open_ends.values())
        key = hands, numbers, at.markers, at.doubles, at.mover, at.passes, at.lays_chain
        least, most = self._bounds.get(key, (_WORST, _BEST))
        if least == most or least >= high or most <= low:
            return least if least >= high else most
        work = _EVALUATIONS_PER_POSITION * len(self._bounds)
        if work > self._budget.endgame_work or self._budget.is_spent():
            raise _TooLarge
        is_own = at.mover == self._seat
        best = _WORST if is_own else _BEST
        for each in at.moves_with(hands[at.mover]):
            if is_own and best < high:
                best = max(best, self.after(at, hands, each, max(low, best), high))
            elif not is_own and best > low:
                best = min(best, self.after(at, hands, each, low, min(high, best)))
        self._bounds[key] = best if best > low else least, best if best < high else most
        return best


def rate_endgame(view: SeatView, moves: Sequence[Move], budget: Budget) -> Rated | None:
    """Each move's chance with best play, best first. None if there are too many ways to play."""
    solver, at = _Solver(view.seat, budget), as_train(view.public)
    hands = with_item((view.unseen, view.unseen), view.seat, view.hand)
    try:
        found = {move: solver.after(at, hands, move, _WORST, _BEST) for move in moves}
    except _TooLarge:
        return None
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    return {move: (found[move].chance, 0.0, True) for move in ranked}


def _end(at: TrainRound, hands: Sequence[Tiles], own: int) -> _End:
    dots, other = at.outcome(hands).dots, 1 - own
    scores = tuple(map(add, at.scores_before, dots))
    lead = dots[other] - dots[own], at.hand_sizes[other] - at.hand_sizes[own]
    needs_earlier_rounds = at.number > 2 and len({*scores}) == len({*dots}) == 1  # For its tie.
    if (winner := at.match_winner(scores, [dots])) is not None and not needs_earlier_rounds:
        return _End(lead, float(winner == own))
    return _End(lead, chances_between_rounds(at.rules, at.target, scores, at.number)[own])


def certain_move(view: SeatView, moves: Sequence[Move], budget: Budget) -> Move | None:
    rated = rate_endgame(view, moves, budget) if hands_are_known(view) else None
    return next(iter(rated)) if rated else None
