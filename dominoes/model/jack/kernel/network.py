"""A small neural network in whole numbers: on/off inputs, two hidden layers, a few outputs.

Whole numbers give the same output on every machine. `layers.h` works out the hidden layers.
"""

from array import array
from typing import Any

import cython
from cython.cimports.layers import hidden_layers, widest_vectors  # type: ignore[import-untyped]

# A stored weight is the real one times its layer's scale.
FIRST_SCALE = 512
SECOND_SCALE = 1024
THIRD_SCALE = 4096
SECOND_WIDTH = 32
POINTS_PER_OUTPUT = 20
VECTOR_BITS = widest_vectors()  # 512, 256, or 0 for those that every processor has.

_POINTS_PER_SUM = cython.declare(cython.double, POINTS_PER_OUTPUT / (FIRST_SCALE * THIRD_SCALE))


def _aligned(numbers: cython.short[::1]) -> Any:
    """A copy that starts on a cache line, as the vector instructions need."""
    room = array("h", [0]) * (len(numbers) + 32)
    start: cython.Py_ssize_t = -room.buffer_info()[0] % 64 // 2
    copy: cython.short[::1] = room
    copy = copy[start : start + len(numbers)]
    copy[:] = numbers
    return copy


@cython.final
@cython.cclass
class Network:
    """Never changed once built, so any number of threads may share one.

    `first` has a row for each input, a multiple of 64 and at most 256 long. `second` has a row for
    each unit of the second layer. `rest` holds the second layer's biases, and each output's weights
    and bias; biases have the first layer's scale.
    """

    first = cython.declare(cython.short[::1])
    second = cython.declare(cython.short[::1])
    rest = cython.declare(cython.short[::1])
    width: cython.int
    vector_bits: cython.int

    def __init__(self, first: Any, second: Any, rest: Any, vector_bits: int = VECTOR_BITS) -> None:
        self.first, self.second, self.rest = _aligned(first), _aligned(second), rest
        self.width = len(second) // SECOND_WIDTH
        self.vector_bits = min(vector_bits, VECTOR_BITS)

    def first_output(self, inputs: list[int]) -> float:
        on: cython.short[::1] = array("h", [*inputs, 0])
        points = cython.declare(cython.double[4])
        self.evaluate(cython.address(on[0]), len(inputs), points)
        return points[0]

    @cython.cfunc
    @cython.nogil
    def evaluate(
        self, on: cython.p_short, count: cython.int, points: cython.p_double
    ) -> cython.void:
        """`on` lists the inputs that are on, and needs room for one more."""
        sums = cython.declare(cython.int[32])
        first: cython.p_short = cython.address(self.first[0])
        on[count] = -1
        hidden_layers(first, cython.address(self.second[0]), on, sums, self.width, self.vector_bits)
        rest: cython.p_short = cython.address(self.rest[0])
        unit: cython.Py_ssize_t
        output: cython.Py_ssize_t
        for unit in range(32):
            sums[unit] = max((sums[unit] >> 10) + rest[unit], 0)
        for output in range(len(self.rest) // 33):
            weights: cython.p_short = rest + 32 + 33 * output
            total: cython.longlong = weights[32] * 4096
            for unit in range(32):
                total += cython.cast(cython.longlong, sums[unit]) * weights[unit]
            points[output] = total * _POINTS_PER_SUM
