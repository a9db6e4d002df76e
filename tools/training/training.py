"""The loop that trains any game's two networks: play, learn from that, and play again."""

import pickle
import time
from abc import ABC, abstractmethod
from array import array
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from dominoes.model.jack.weights import read_weights, write_weights
from tools.training.learner import Learner
from tools.training.plans import Plan

SECONDS_BETWEEN_CHECKPOINTS = 20
POSITIONS_AT_A_TIME = 32768
POSITION_BATCH = 1024
DECISION_BATCH = 512
LARGEST_MISS = 60  # As a payoff. A freak round at a lopsided score teaches no more than this.


class Training(ABC):
    """A family of games supplies the play, and `games` is its compiled `Examples`."""

    outputs = 1
    in_log_odds = True  # What the value network's output adds to. Otherwise it is a chance.

    def __init__(
        self, plan: Plan, seed: int, kernel: ModuleType, games: Any, inputs: tuple[int, int]
    ) -> None:
        self.plan, self.kernel, self.games = plan, kernel, games
        self.random = np.random.default_rng(seed)
        self.value = Learner(kernel, inputs[0], plan.value_width, self.outputs, self.random)
        self.policy = Learner(kernel, inputs[1], plan.policy_width, 1, self.random)
        self.head_start = 0.0  # How far through the schedules of exploration a run begins.
        self.done = -1.0  # How far through the run the last examples were played.
        self.tables: dict[str, array[int]] = {}  # What the file holds besides the networks.

    @abstractmethod
    def play(self, done: float, stage: float) -> None:
        """Fills `games` with examples, so far through the run and through the schedules."""

    @abstractmethod
    def contests(self, rivals: list[Any]) -> dict[str, float]:
        """By rules, the share that the policy wins against another, both without search."""

    def networks(self) -> list[Any]:
        return [self.kernel.Network(**each.whole_numbers()) for each in (self.value, self.policy)]

    def teach_value(self, rate: float) -> float:
        facts = np.asarray(self.games.position_facts)[:, : self.outputs]
        order = self.random.permutation(self.games.position_count)
        misses = []
        for rows in np.array_split(order, max(round(len(order) / POSITION_BATCH), 1)):

            def slope_of_loss(outputs: np.ndarray, rows: np.ndarray = rows) -> np.ndarray:
                even, unit, chance = facts[rows].transpose(2, 0, 1)
                miss = even + unit * outputs
                if self.in_log_odds:
                    miss = 0.5 + 0.5 * np.tanh(0.5 * miss) - chance
                else:
                    miss = (miss - chance) / np.where(unit, unit, np.inf)
                    miss = miss.clip(-LARGEST_MISS, LARGEST_MISS) / self.kernel.POINTS_PER_OUTPUT
                misses.append(np.mean(miss**2))
                return np.asarray(miss)

            self.value.learn(self.games.positions, rows, slope_of_loss, rate)
        return float(np.sqrt(np.mean(misses)))

    def teach_policy(self, rate: float) -> float:
        facts = np.asarray(self.games.choice_facts)[: self.games.choice_count]
        return self.policy.learn_choices(
            self.games.choices, facts, self.random, rate, DECISION_BATCH
        )

    def load(self, path: Path) -> None:
        """Starts from trained weights, which need less exploration than random ones."""
        arrays = read_weights(path)
        self.value.load(arrays, "value")
        self.policy.load(arrays, "policy")
        self.tables = {name: each for name, each in arrays.items() if "." not in name}
        self.head_start = 0.5

    def save(self, path: Path) -> None:
        write_weights(path, self.tables | self.value.stored("value") | self.policy.stored("policy"))

    def write_checkpoint(self, path: Path) -> None:
        learners = self.value.state(), self.policy.state()
        state = learners, self.random, self.games.rounds, self.done, self.tables
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(state))
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        state = pickle.loads(path.read_bytes())
        learners, self.random, self.games.rounds, self.done, self.tables = state
        self.value.restore(*learners[0])
        self.policy.restore(*learners[1])

    def run(self, rounds: int, top_rate: float, checkpoint: Path) -> None:
        saved_at = time.process_time()
        while (done := self.games.rounds / rounds) < 1:
            stage = self.head_start + (1 - self.head_start) * done
            self.games.temperature = self.plan.temperature * (1 + 3 * (1 - stage) ** 4)
            self.games.trace_decay = 0.75 - 0.3 * stage
            self.games.begin(int(self.random.integers(2**63)))
            self.play(done, stage)
            self.done, rate = done, top_rate * max(1 - done, 0.01)
            value_error, policy_error = self.teach_value(rate), self.teach_policy(rate)
            if time.process_time() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                saved_at = time.process_time()
                self.write_checkpoint(checkpoint)
                print(
                    f"{self.games.rounds:>10,} rounds {saved_at:5.0f} s   value error"
                    f" {value_error:.4f}   policy error {policy_error:.2f}",
                    flush=True,
                )
