"""Weighted means of several moves' results over the same imagined deals."""

from array import array

import cython

from .numerics import square_root


@cython.final
@cython.cclass
class PairedMeans:
    moves: cython.int
    deals = cython.declare(cython.int, visibility="readonly")  # How many were added.
    # With w a deal's weight and x its results followed by a 1: the sums of w·x and of w²·x·xᵀ.
    sums = cython.declare(cython.double[::1])
    products = cython.declare(cython.double[::1])

    def __init__(self, moves: int) -> None:
        self.moves = moves
        self.deals = 0
        self.sums = array("d", [0.0]) * (moves + 1)
        self.products = array("d", [0.0]) * (moves + 1) ** 2

    @cython.cfunc
    @cython.nogil
    def add(self, weight: cython.double, results: cython.p_double) -> cython.void:
        """Overwrites `results`, which needs room for one more than the moves."""
        results[self.moves] = 1.0
        i: cython.int
        j: cython.int
        for i in range(self.moves + 1):
            results[i] *= weight
            self.sums[i] += results[i]
            for j in range(i + 1):
                self.products[i * (self.moves + 1) + j] += results[i] * results[j]
        self.deals += 1

    def mean(self, move: cython.int) -> float:
        return self.sums[move] / self.sums[self.moves]

    def error(self, one: cython.int, other: cython.int) -> float:
        """The standard error of the difference between two moves' means."""
        count: cython.int = self.moves
        terms = [(one, 1.0), (other, -1.0), (count, self.mean(other) - self.mean(one))]
        spread: cython.double = 0.0
        i: cython.int
        j: cython.int
        for i, first in terms:
            for j, second in terms:
                spread += first * second * self.products[max(i, j) * (count + 1) + min(i, j)]
        return (
            square_root(max(spread, 0.0) * self.deals / max(self.deals - 1, 1)) / self.sums[count]
        )
