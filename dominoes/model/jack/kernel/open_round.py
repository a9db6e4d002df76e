"""A round with all its tiles in view: a real one for the coach, or an imagined one."""

from typing import Any

import cython

from .evaluator import Evaluator
from .numerics import Rng
from .position import (
    DRAW,
    IN_PLAY,
    NOBODY,
    Position,
    after_draw,
    after_move,
    after_turn,
    dealt,
    list_moves,
)
from .rules import Rules
from .tilesets import shuffle_into


@cython.final
@cython.cclass
class OpenRound:
    evaluator: Evaluator
    at: Position

    def __init__(self, evaluator: Evaluator, tiles: Any, needs: Any, opener: int) -> None:
        """`tiles` are the hands, one after another."""
        slots = cython.declare(cython.short[55], [*tiles, *[0] * 55][:55])
        by_side = cython.declare(cython.int[4], [*needs, 0, 0][:4])
        self.evaluator = evaluator
        self.at = dealt(cython.address(evaluator.rules), slots, by_side, opener)

    def play(self, move: cython.int, drawn: cython.int) -> None:
        self.at = after_draw(self.at, drawn) if move == DRAW else after_turn(self.at, move)

    def hands(self) -> list[int]:
        return [self.at.hands[seat] for seat in range(self.at.rules.seats)]

    def chances(self) -> list[float]:
        return self.evaluator.chance_list(self.at)

    def chances_over_deals(self, count: int, seed: int) -> list[list[float]]:
        """Each side's chance, had each of so many random deals come in place of this one."""
        rules: cython.pointer[Rules] = self.at.rules
        opener: cython.int = NOBODY if self.at.forced else self.at.opener
        order = cython.declare(cython.short[55])
        rng: Rng = Rng(seed)
        found = []
        for _ in range(count):
            shuffle_into(order, rules.tiles, rng)
            found.append(self.evaluator.chance_list(dealt(rules, order, self.at.needs, opener)))
        return found

    def chances_after_draw(self, tile: cython.int) -> list[float]:
        return self.evaluator.chance_list(after_draw(self.at, tile))

    def moves(self) -> list[int]:
        moves = cython.declare(cython.short[32])
        count: cython.int = list_moves(self.at, moves) if self.at.winner == IN_PLAY else 0
        return [moves[i] for i in range(count)]

    def standing(self) -> tuple[list[int], int, int]:
        """The needs, the round's winner and the next opener."""
        needs = [self.at.needs[side] for side in range(self.at.rules.sides)]
        return needs, self.at.winner, self.at.next_opener

    def course(self, move: cython.int, shuffle: int) -> tuple[list[int], int]:
        """The policy's moves from that one to the round's end, and the round's winner.

        The same `shuffle` gives the same draws.
        """
        at: Position = self.at
        moves = cython.declare(cython.short[32])
        played = cython.declare(cython.int[256])  # Enough for three passes to each tile.
        count: cython.int = 0
        luck: cython.ulonglong = Rng(shuffle).bits()
        with cython.nogil:
            while at.winner == IN_PLAY:
                if count:
                    move = self.evaluator.policy_move(at, moves, self.evaluator.options(at, moves))
                played[count] = move
                count += 1
                at = after_move(at, move, luck)
        return [played[i] for i in range(count)], at.winner
