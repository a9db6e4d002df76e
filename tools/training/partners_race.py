"""Works out a match table for Partners from a sample of rounds, by dynamic programming."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dominoes.model.rules import Lead

FORCED, MINE, THEIRS = range(3)
# Who opens after a round that opened in each way and was tied, won or lost.
NEXT_OPENINGS = {
    Lead.FORCED: [(FORCED, FORCED, FORCED)] * 2,
    Lead.WINNER: [(FORCED, MINE, THEIRS)] * 2,
    Lead.ROTATE: [(FORCED, FORCED, FORCED), (THEIRS, THEIRS, THEIRS)],
}


def partners_log_odds(
    forced: Sequence[int], opened: Sequence[int], lead: Lead, size: int
) -> NDArray[np.float64]:
    """The two squares of a `MatchTable`, from the opener's settlements in each kind of round."""
    samples = [*forced, *(-each for each in forced)], opened
    rounds = [np.unique(sample, return_counts=True) for sample in samples]
    table = np.full((3, size + 1, size + 1), 0.5)
    table[:, 0, :], table[:, :, 0] = 1, 0
    for total in range(2, 2 * size + 1):
        mine = np.arange(max(1, total - size), min(size, total - 1) + 1)
        theirs = total - mine
        for _ in range(4):  # A scoreless round leads back to the same cell.
            for opening, (settled, counts) in enumerate(rounds):
                later = table[
                    np.take(NEXT_OPENINGS[lead][opening], np.sign(settled)),
                    np.maximum(mine[:, None] - np.maximum(settled - 1, 0), 0),
                    np.maximum(theirs[:, None] - np.maximum(-settled - 1, 0), 0),
                ]
                table[opening, mine, theirs] = later @ counts / counts.sum()
            table[THEIRS, theirs, mine] = 1 - table[MINE, mine, theirs]
            if lead is Lead.ROTATE:  # Only round 1 is forced, and either side may then open.
                table[FORCED, mine, theirs] = table[MINE:, mine, theirs].mean(axis=0)
    chances = table[:THEIRS, 1:, 1:].clip(1e-6, 1 - 1e-6)
    return np.asarray(np.log(chances / (1 - chances)))
