"""Arithmetic that the searches share, and their random numbers."""

from typing import Any

import cython
from cython.cimports.libc.math import exp, sqrt  # type: ignore[import-untyped]

ALL_64_BITS = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
GOLDEN_RATIO = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
FIRST_MIXER = cython.declare(cython.ulonglong, 0xBF58476D1CE4E5B9)
SECOND_MIXER = cython.declare(cython.ulonglong, 0x94D049BB133111EB)


@cython.cfunc
@cython.nogil
def exponential(x: cython.double) -> cython.double:
    return exp(min(x, 700.0))


@cython.cfunc
@cython.nogil
def square_root(x: cython.double) -> cython.double:
    return sqrt(x)


@cython.cfunc
@cython.nogil
def chance_of(log_odds: cython.double) -> cython.double:
    return 1.0 / (1.0 + exponential(-log_odds))


@cython.cfunc
@cython.inline
@cython.nogil
def band_of(amount: cython.int, width: cython.int, reach: cython.int) -> cython.int:
    """A signed amount in bands from 0 to twice the reach. Only 0 falls in the middle one."""
    steps: cython.int = min((max(amount, -amount) + width - 1) // width, reach)
    return reach + steps if amount > 0 else reach - steps


@cython.cfunc
@cython.nogil
def scramble(bits: cython.ulonglong) -> cython.ulonglong:
    """The output function of SplitMix64."""
    bits = (bits ^ (bits >> 30)) * FIRST_MIXER
    bits = (bits ^ (bits >> 27)) * SECOND_MIXER
    return bits ^ (bits >> 31)


@cython.final
@cython.cclass
class Rng:
    """A seeded source of random numbers."""

    state: cython.ulonglong

    def __init__(self, seed: Any) -> None:
        self.state = scramble(seed & ALL_64_BITS)

    @cython.cfunc
    @cython.nogil
    def bits(self) -> cython.ulonglong:
        self.state += GOLDEN_RATIO
        return scramble(self.state)

    @cython.cfunc
    @cython.nogil
    def below(self, limit: cython.int) -> cython.int:
        return cython.cast(cython.int, ((self.bits() >> 32) * limit) >> 32)

    @cython.cfunc
    @cython.nogil
    def fraction(self) -> cython.double:
        return (self.bits() >> 32) / 4294967296.0


@cython.cfunc
@cython.nogil
def shuffle_numbers(numbers: cython.p_int, count: cython.int, rng: Rng) -> cython.void:
    place: cython.int
    for place in range(1, count):
        other: cython.int = rng.below(place + 1)
        numbers[place], numbers[other] = numbers[other], numbers[place]
