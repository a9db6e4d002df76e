"""A network in floating point, and the gradient descent that improves it."""

from array import array
from collections.abc import Callable, Mapping
from functools import partial
from types import ModuleType

import numpy as np

WEIGHT_DECAY = 0.02
STORED_STEP = 4  # Rounding the first layer to this makes a file a fifth smaller.


def aligned(numbers: np.ndarray) -> np.ndarray:
    """A copy that starts on a cache line."""
    room: np.ndarray = np.empty(numbers.size + 64, np.float32)
    copy = room[-room.ctypes.data % 64 // room.itemsize :][: numbers.size]
    copy[:] = numbers
    return copy


class Learner:
    def __init__(
        self, kernel: ModuleType, inputs: int, width: int, outputs: int, random: np.random.Generator
    ) -> None:
        self.kernel = kernel
        self.width = width
        second = kernel.SECOND_WIDTH
        self.shapes = [(inputs, width), (second, width), (second,), (outputs, second), (outputs,)]
        spreads = [0.04, (2 / width) ** 0.5, 0, 0.05, 0]
        start = np.concatenate(
            [
                random.normal(0, spread, shape).ravel()
                for shape, spread in zip(self.shapes, spreads, strict=True)
            ]
        )
        self.weights, self.gradient, self.mean, self.square = (
            aligned(numbers) for numbers in (start, *np.zeros((3, start.size)))
        )
        self.layers = self._split(self.weights)
        self.gradients = self._split(self.gradient)
        self.steps = 0
        self.loaded = np.zeros(inputs, bool)  # The inputs that an earlier run has taught.

    def _split(self, flat: np.ndarray) -> list[np.ndarray]:
        parts = np.split(flat, np.cumsum([np.prod(shape) for shape in self.shapes])[:-1])
        return [part.reshape(shape) for part, shape in zip(parts, self.shapes, strict=True)]

    def learn(
        self,
        inputs: np.ndarray,
        rows: np.ndarray,
        slope_of_loss: Callable[[np.ndarray], np.ndarray],
        rate: float,
    ) -> None:
        """One step on the given rows. `slope_of_loss` is handed their outputs, in points."""
        first, second, biases, third, bias = self.layers
        hidden = np.empty((len(rows), self.width), np.float32)
        inputs = np.take(inputs, rows, axis=0)  # Side by side, they are read faster.
        self.kernel.first_layer(first, inputs, hidden)
        deep = np.maximum(hidden @ second.T + biases, 0)
        errors = slope_of_loss((deep @ third.T + bias) * self.kernel.POINTS_PER_OUTPUT)
        errors = errors.astype(np.float32)
        deep_errors = errors @ third * (deep > 0)
        self.gradients[4][:] = errors.sum(axis=0)
        self.gradients[3][:] = errors.T @ deep
        self.gradients[2][:] = deep_errors.sum(axis=0)
        self.gradients[1][:] = deep_errors.T @ hidden
        self.kernel.add_first_gradient(self.gradients[0], inputs, hidden, deep_errors @ second)
        self.steps += 1
        # Adam's correction for its mean of squares starting at 0, and a gentle start.
        rate *= min(self.steps / 100, 1) * (1 - 0.998**self.steps) ** 0.5
        self.kernel.adam_step(
            self.weights, self.gradient, self.mean, self.square, rate, WEIGHT_DECAY
        )

    def learn_choices(
        self,
        inputs: np.ndarray,
        facts: np.ndarray,
        random: np.random.Generator,
        rate: float,
        batch: int,
    ) -> float:
        """One pass over some decisions, learning only how each one's moves differ.

        A move's row of `facts` has the number of moves (on a decision's first row, otherwise 0),
        the points to learn and a weight. Returns the typical miss.
        """
        order = random.permutation(np.flatnonzero(facts[:, 0]))
        misses: list[float] = []

        def slope_of_loss(rows: np.ndarray, sizes: np.ndarray, points: np.ndarray) -> np.ndarray:
            _, wanted, weight = facts[rows].T
            miss = points[:, 0] - wanted
            miss -= np.repeat(np.add.reduceat(weight * miss, np.cumsum(sizes) - sizes), sizes)
            misses.append(np.sum(weight * miss**2) / len(sizes))
            return np.asarray(weight * miss / self.kernel.POINTS_PER_OUTPUT)[:, None]

        for firsts in np.array_split(order, max(round(len(order) / batch), 1)):
            sizes = facts[firsts, 0].astype(np.int64)
            rows = np.repeat(firsts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
            self.learn(inputs, rows, partial(slope_of_loss, rows, sizes), rate)
        return float(np.sqrt(np.mean(misses)))

    def state(self) -> tuple[list[np.ndarray], int]:
        """All that `restore` needs to go on exactly as this learner would."""
        return [self.weights, self.mean, self.square], self.steps

    def restore(self, arrays: list[np.ndarray], steps: int) -> None:
        self.weights[:], self.mean[:], self.square[:] = arrays
        self.steps = steps

    def load(self, arrays: Mapping[str, "array[int]"], name: str) -> None:
        """Takes up stored weights, as many of their first units as there is room for.

        Outputs and first units that they lack keep their random start.
        """
        first, second, biases, third, bias = self.layers
        kernel, rest = self.kernel, np.array(arrays[f"{name}.rest"])
        columns = np.reshape(arrays[f"{name}.second"], (len(second), -1))
        width = min(columns.shape[1], self.width)
        rows = np.reshape(arrays[f"{name}.first"], (-1, columns.shape[1]))[:, :width]
        first[: len(rows), :width], first[len(rows) :, :width] = rows / kernel.FIRST_SCALE, 0
        self.loaded[:] = first[:, :width].any(axis=1)
        second[:, :width], second[:, width:] = columns[:, :width] / kernel.SECOND_SCALE, 0
        biases[:] = rest[: len(biases)] / kernel.FIRST_SCALE
        outputs = rest[len(biases) :].reshape(-1, len(biases) + 1)[: len(bias)]
        third[: len(outputs)] = outputs[:, :-1] / kernel.THIRD_SCALE
        bias[: len(outputs)] = outputs[:, -1] / kernel.FIRST_SCALE

    def stored(self, name: str) -> dict[str, "array[int]"]:
        """The arrays for a file of weights, where inputs that were never on take no room."""
        parts = self.whole_numbers()
        parts["first"] = (parts["first"] + STORED_STEP // 2) // STORED_STEP * STORED_STEP
        idle = (self.square[: parts["first"].size] < 1e-20).reshape(-1, self.width).all(axis=1)
        parts["first"][(idle & ~self.loaded).repeat(self.width)] = 0
        return {f"{name}.{part}": array("h", each.tobytes()) for part, each in parts.items()}

    def whole_numbers(self) -> dict[str, np.ndarray]:
        """The weights as the kernel's `Network` takes them."""
        first, second, biases, third, bias = self.layers
        kernel = self.kernel
        outputs = np.column_stack([third * kernel.THIRD_SCALE, bias * kernel.FIRST_SCALE])
        rest = [biases * kernel.FIRST_SCALE, outputs.ravel()]
        scaled = {
            "first": first.ravel() * kernel.FIRST_SCALE,
            "second": second.ravel() * kernel.SECOND_SCALE,
            "rest": np.concatenate(rest),
        }
        return {
            name: np.rint(part).clip(-32767, 32767).astype(np.int16)
            for name, part in scaled.items()
        }
