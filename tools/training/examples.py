"""What self-play writes down for the networks to learn. Compiled together with the kernel."""

import cython
import numpy as np

from dominoes.model.jack.kernel.numerics import Rng

from .softmax import soften

ROW = 192  # The inputs that are on, then -1.


@cython.cclass
class Examples:
    """Positions for the value network, and choices for the policy."""

    temperature = cython.declare(cython.double, visibility="public")  # In points or payoff.
    trace_decay = cython.declare(cython.double, visibility="public")
    positions = cython.declare(cython.short[:, ::1], visibility="readonly")
    position_facts = cython.declare(cython.double[:, :, ::1], visibility="readonly")
    choices = cython.declare(cython.short[:, ::1], visibility="readonly")
    choice_facts = cython.declare(cython.float[:, ::1], visibility="readonly")
    position_count = cython.declare(cython.int, visibility="public")
    choice_count = cython.declare(cython.int, visibility="public")
    rounds = cython.declare(cython.int, visibility="public")
    rng: Rng

    def __init__(self, capacity: int) -> None:
        self.positions = np.zeros((capacity, ROW), np.int16)
        # For each output: what an output of 0 means, what each unit adds (0 if it has no side), and
        # the chance to learn. The first two are in log-odds or chances, as `Training` says.
        self.position_facts = np.zeros((capacity, 4, 3))
        self.choices = np.zeros((4 * capacity, ROW), np.int16)
        # The number of moves (on a decision's first row), the points to learn, and the weight.
        self.choice_facts = np.zeros((4 * capacity, 3), np.float32)

    def begin(self, seed: int) -> None:
        """Forgets the positions and choices that were written down."""
        self.rng = Rng(seed)
        self.position_count = self.choice_count = 0

    def has_room(self) -> bool:
        """For another round."""
        return (
            self.position_count + 128 < self.positions.shape[0]
            and self.choice_count + 2048 < self.choices.shape[0]
        )

    @cython.cfunc
    def note_gaps(
        self, count: cython.int, gaps: cython.p_double, scores: cython.p_double
    ) -> cython.void:
        """A choice whose moves' inputs are in `choices` already. `scores` are the policy's own."""
        # Telling the likely moves apart matters more than knowing how bad the bad ones are.
        focus = cython.declare(cython.double[128])
        soften(scores, count, 8 * self.temperature, focus)
        i: cython.int
        for i in range(count):
            row: cython.int = self.choice_count + i
            self.choice_facts[row, 0] = 0 if i else count
            self.choice_facts[row, 1] = gaps[i]
            self.choice_facts[row, 2] = 0.75 * focus[i] + 0.25 / count
        self.choice_count += count
