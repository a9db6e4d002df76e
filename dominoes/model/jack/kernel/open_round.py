"""Direct ways into the kernel, for callers that know both hands: the coach, tests, benchmarks."""

from typing import Any

import cython

from .ends import count_of
from .evaluator import Evaluator
from .numerics import Rng
from .position import (
    DRAW,
    IN_PLAY,
    NOBODY,
    Position,
    after_draw,
    after_move,
    after_pass,
    after_play,
    dealt,
    dealt_from,
    list_moves,
    next_opener,
)
from .tilesets import ALL_TILES, shuffle_into


@cython.final
@cython.cclass
class OpenRound:
    """A round with all its tiles in view."""

    at: Position

    def __init__(self, rules: int, hands: Any, needs: Any, opener: int) -> None:
        self.at = dealt(rules, hands[0], hands[1], needs[0], needs[1], opener)

    def play(self, move: cython.int, drawn: cython.int) -> None:
        if move < DRAW:
            self.at = after_play(self.at, move)
        else:
            self.at = after_draw(self.at, drawn) if move == DRAW else after_pass(self.at)

    def moves(self) -> list[int]:
        moves = cython.declare(cython.short[32])
        count: cython.int = list_moves(self.at, moves) if self.at.winner == IN_PLAY else 0
        return [moves[i] for i in range(count)]

    def standing(self) -> dict[str, object]:
        at: Position = self.at
        needs = (at.their_need, at.my_need) if at.seat else (at.my_need, at.their_need)
        return {
            "mover": at.seat,
            "needs": needs,
            "count": count_of(at.ends),
            "winner": at.winner,
            "next_opener": next_opener(at),
        }

    def chance(self, evaluator: Evaluator, seat: cython.int) -> float:
        return evaluator.chance(self.at, seat)


def play_random_matches(
    rules: cython.int, target: cython.int, matches: cython.int, seed: int
) -> int:
    """Returns how many of them seat 0 won."""
    rng: Rng = Rng(seed)
    moves = cython.declare(cython.short[32])
    order = cython.declare(cython.short[28])
    won: cython.int = 0
    with cython.nogil:
        while matches:
            matches -= 1
            need0: cython.int = target
            need1: cython.int = target
            opener: cython.int = NOBODY
            while need0 > 0 and need1 > 0:
                shuffle_into(order, ALL_TILES, rng)
                at: Position = dealt_from(rules, order, need0, need1, opener)
                while at.winner == IN_PLAY:
                    count: cython.int = list_moves(at, moves)
                    at = after_move(at, moves[rng.below(count) if count > 1 else 0], order)
                need0 = at.their_need if at.seat else at.my_need
                need1 = at.my_need if at.seat else at.their_need
                opener = next_opener(at)
            won += need0 <= 0
    return won
