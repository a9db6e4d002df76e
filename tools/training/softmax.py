"""Turns moves' scores into shares, and picks by them. Compiled together with the kernel."""

import cython

from dominoes.model.jack.kernel.numerics import Rng, exponential


@cython.cfunc
def soften(
    scores: cython.p_double, count: cython.int, temperature: cython.double, shares: cython.p_double
) -> cython.void:
    best: cython.double = scores[0]
    total: cython.double = 0
    i: cython.int
    for i in range(count):
        best = max(best, scores[i])
    for i in range(count):
        shares[i] = exponential(max((scores[i] - best) / temperature, -30.0))
        total += shares[i]
    for i in range(count):
        shares[i] /= total


@cython.cfunc
def pick_by_share(shares: cython.p_double, count: cython.int, rng: Rng) -> cython.int:
    left: cython.double = rng.fraction()
    i: cython.int = 0
    while i < count - 1 and left >= shares[i]:
        left -= shares[i]
        i += 1
    return i
