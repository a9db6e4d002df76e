"""Fit the weights of Mexican Train's quick policy, and print them for jack/train/weights.py.

python -m tools.fit_train_policy [--passes N] [--rounds N] [--seed N]

Each pass plays rounds by the policy, plays every choice out from a few imagined deals, and fits
the weights to the differences in dots by least squares. The next pass plays by the new weights.
"""

import argparse
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from dominoes.model.jack.kernel import TrainRollouts
from dominoes.model.jack.train.codes import line_codes, seen_by
from dominoes.model.jack.train.weights import WEIGHTS
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.rules import FIRST, TRAIN

DEALS = 16
WIDE_SPREAD = 1e4  # Makes a chance proportional to the dots gained.
RIDGE = 3.0
MEMORY = 0.5  # How much of the earlier passes' evidence is kept.


def lessons(weights: list[float], chance: random.Random) -> Iterator[tuple[Any, Any]]:
    """For each choice in one round: its moves' inputs and gains, both about their mean."""
    seats = chance.choice((2, 3, 4, 4, 4, 5, 6, 8))
    highest = chance.choice((9, 12, 12)) if seats <= 6 else 12
    house = {
        "players": seats,
        "set": highest,
        "chain": chance.choice((False, False, False, FIRST, True)),
    }
    state = Match.start(TRAIN.with_house(house), 1, Dealer(str(chance.random()))).round
    while moves := state.legal_moves:
        best = 0
        if moves[1:]:
            codes = [line_codes(state.public, [move]) for move in moves]
            seen = seen_by(state.view(state.public.mover), WIDE_SPREAD)
            rollouts = TrainRollouts(seen, weights, chance.getrandbits(32), codes)
            scores = rollouts.policy_scores()
            best, *others = sorted(range(len(moves)), key=lambda index: -scores[index])
            tried = [best, *others[:2], *chance.sample(others[2:], min(len(others[2:]), 2))]
            inputs = np.array([rollouts.policy_inputs(index) for index in tried])
            rollouts.extend(tried, DEALS)
            gains = np.array([rollouts.chance(index) for index in tried])
            gains *= WIDE_SPREAD * seats**2 / (seats - 1)
            yield inputs - inputs.mean(axis=0), gains - gains.mean()
        state = state.play(moves[best])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    weights = np.array(list(WEIGHTS.values())).ravel()
    squares, products = np.zeros((len(weights),) * 2), np.zeros(len(weights))
    for _ in range(arguments.passes):
        squares, products = MEMORY * squares, MEMORY * products
        for _ in range(arguments.rounds):
            for inputs, gains in lessons(weights.tolist(), chance):
                squares += inputs.T @ inputs
                products += inputs.T @ gains
        weights = np.linalg.solve(squares + RIDGE * np.eye(len(weights)), products)
    for name, row in zip(WEIGHTS, weights.reshape(-1, 3).round(1).tolist(), strict=True):
        print(f'    "{name}": {tuple(row)},')


if __name__ == "__main__":
    main()
