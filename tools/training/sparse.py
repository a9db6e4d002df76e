"""The parts of a training step that NumPy does slowly. Compiled together with the kernel."""

import cython
from cython.cimports.libc.math import sqrtf  # type: ignore[import-untyped]


def first_layer(
    weights: cython.float[:, ::1],
    inputs: cython.short[:, ::1],
    hidden: cython.float[:, ::1],
) -> None:
    sums = cython.declare(cython.float[64])
    n: cython.Py_ssize_t
    j: cython.Py_ssize_t
    start: cython.Py_ssize_t
    for start in range(0, weights.shape[1], 64):
        for n in range(inputs.shape[0]):
            on: cython.p_short = cython.address(inputs[n, 0])
            for j in range(64):
                sums[j] = 0
            while on[0] >= 0:
                row: cython.p_float = cython.address(weights[on[0], start])
                on += 1
                for j in range(64):
                    sums[j] += row[j]
            out: cython.p_float = cython.address(hidden[n, start])
            for j in range(64):
                out[j] = sums[j] if sums[j] > 0 else 0


def add_first_gradient(
    gradient: cython.float[:, ::1],
    inputs: cython.short[:, ::1],
    hidden: cython.float[:, ::1],
    errors: cython.float[:, ::1],
) -> None:
    passed = cython.declare(cython.float[64])
    n: cython.Py_ssize_t
    j: cython.Py_ssize_t
    start: cython.Py_ssize_t
    for start in range(0, gradient.shape[1], 64):
        for n in range(inputs.shape[0]):
            on: cython.p_short = cython.address(inputs[n, 0])
            active: cython.p_float = cython.address(hidden[n, start])
            error: cython.p_float = cython.address(errors[n, start])
            for j in range(64):
                passed[j] = error[j] * (active[j] > 0)
            while on[0] >= 0:
                row: cython.p_float = cython.address(gradient[on[0], start])
                on += 1
                for j in range(64):
                    row[j] += passed[j]


def adam_step(
    weights: cython.float[::1],
    gradient: cython.float[::1],
    mean: cython.float[::1],
    square: cython.float[::1],
    rate: cython.float,
    decay: cython.float,
) -> None:
    """One step of AdamW, which also clears the gradient."""
    fast: cython.float = 0.1
    slow: cython.float = 0.002
    tiny: cython.float = 1e-12  # Also keeps idle weights away from slow subnormal numbers.
    floor: cython.float = 1e-6
    i: cython.Py_ssize_t
    for i in range(weights.shape[0]):
        mean[i] += fast * (gradient[i] + tiny - mean[i])
        square[i] += slow * (gradient[i] * gradient[i] + tiny * tiny - square[i])
        weights[i] -= rate * (mean[i] / (sqrtf(square[i]) + floor) + decay * weights[i])
        gradient[i] = 0
