"""Trains one rule set's networks from nothing, on one core, and writes its file of weights."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Faster on matrices this small, and repeatable.

import argparse
import time
from array import array
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dominoes.model.jack.codes import NO_SEAT, limits_free_draws, rules_code
from dominoes.model.jack.networks import table_unit
from dominoes.model.jack.tuning import tuning_for, weights_name
from dominoes.model.jack.weights import write_weights
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB, Lead, RuleSet
from tools.training.learner import Learner
from tools.training.native import compile_with_kernel
from tools.training.race import match_log_odds

HERE = Path(__file__).parent
POSITIONS_AT_A_TIME = 32768
POSITION_BATCH = 1024
DECISION_BATCH = 512
TOP_RATE = 1.5e-3
TABLE_UPDATES = (0.0, 0.02, 0.1, 0.3, 0.6, 0.85)  # How far through training.


@dataclass(frozen=True)
class Plan:
    rules: RuleSet
    rounds: int
    value_width: int
    policy_width: int
    temperature: float  # At the end, in points.
    variants: tuple[dict[str, int], ...] = ()  # House rules that each get one round in sixteen.


PLANS = {
    weights_name(plan.rules): plan
    for plan in (
        Plan(DRAW, 7_000_000, 192, 128, 0.4),
        Plan(FIVES, 2_500_000, 192, 128, 0.8),
        Plan(
            FIVES.with_house({"free_draws": 3}),
            1_000_000,
            192,
            128,
            0.6,
            ({"free_draws": 0}, {"hand": 5}, {"hand": 9}),
        ),
        Plan(FIVES_CLUB, 1_200_000, 128, 64, 0.5),
        Plan(BLOCK, 2_500_000, 128, 64, 0.3),
    )
}


class Training:
    def __init__(self, plan: Plan, seed: int) -> None:
        self.plan = plan
        self.kernel = compile_with_kernel(
            "trainer", [HERE / f"{name}.py" for name in ("selfplay", "softmax", "sparse")]
        )
        self.random = np.random.default_rng(seed)
        rules = plan.rules
        inputs = self.kernel.INPUTS if limits_free_draws(rules) else self.kernel.COMMON_INPUTS
        self.value = Learner(self.kernel, inputs, plan.value_width, self.random)
        self.policy = Learner(self.kernel, inputs, plan.policy_width, self.random)
        self.games = self.kernel.SelfPlay(
            rules_code(rules), rules.usual_target, seed, POSITIONS_AT_A_TIME
        )
        self.variants = [rules_code(rules.with_house(house)) for house in plan.variants]
        self.variants += [rules_code(rules)] * (16 - len(self.variants))
        self.unit = table_unit(rules)
        self.size = 128 if self.unit == 1 else 64
        self.table = np.zeros(2 * self.size**2, np.int16)

    def refresh_evaluator(self) -> None:
        self.games.evaluator = self.kernel.Evaluator(
            self.kernel.Network(**self.value.whole_numbers()),
            self.kernel.Network(**self.policy.whole_numbers()),
            self.kernel.MatchTable(self.table, self.size, self.unit),
            tuning_for(self.plan.rules).point_worth,
        )

    def update_table(self, effort: int) -> None:
        self.refresh_evaluator()
        rounds = effort * (15000 if self.unit == 1 else 1500)
        forced = Counter(self.games.scoring(NO_SEAT) for _ in range(rounds))
        opened = None
        if self.plan.rules.lead is not Lead.FORCED:
            opened = Counter(self.games.scoring(0) for _ in range(2 * rounds))
        log_odds = match_log_odds(forced, opened, self.size, self.unit)
        self.table = np.rint(log_odds.ravel() * self.kernel.LOG_ODDS_SCALE).astype(np.int16)

    def teach_value(self, rate: float) -> float:
        facts = np.asarray(self.games.position_facts)
        order = self.random.permutation(self.games.position_count)
        misses = []
        for rows in np.array_split(order, max(round(len(order) / POSITION_BATCH), 1)):

            def slope_of_loss(points: np.ndarray, rows: np.ndarray = rows) -> np.ndarray:
                lead, per_point, chance = facts[rows].T
                miss: np.ndarray = 0.5 + 0.5 * np.tanh(0.5 * (lead + points) * per_point) - chance
                misses.append(np.mean(miss**2))
                return miss

            self.value.learn(self.games.positions, rows, slope_of_loss, rate)
        return float(np.sqrt(np.mean(misses)))

    def teach_policy(self, rate: float) -> float:
        facts = np.asarray(self.games.choice_facts)[: self.games.choice_count]
        return self.policy.learn_choices(
            self.games.choices, facts, self.random, rate, DECISION_BATCH
        )

    def save(self, path: Path) -> None:
        table = array("h", self.table.tobytes())
        write_weights(
            path, {"table": table} | self.value.stored("value") | self.policy.stored("policy")
        )

    def run(self, rounds: int, path: Path) -> None:
        updates = list(TABLE_UPDATES)
        played = reported = 0
        while played < rounds:
            done = played / rounds
            if updates and done >= updates[0]:
                self.update_table(1 if updates.pop(0) < 0.8 else 6)
            self.refresh_evaluator()
            self.games.temperature = self.plan.temperature * (1 + 3 * (1 - done) ** 4)
            self.games.hoarding = 0.5 if done < 0.05 else 0.1
            self.games.trace_decay = 0.8 - 0.3 * done
            played += self.games.fill(self.variants)
            rate = TOP_RATE * max(1 - done, 0.01)
            value_error, policy_error = self.teach_value(rate), self.teach_policy(rate)
            if played * 20 // rounds > reported:
                reported += 1
                self.save(path)
                print(
                    f"{played:>10,} rounds {time.process_time():5.0f} s   value error"
                    f" {value_error:.4f}   policy error {policy_error:.2f} points",
                    flush=True,
                )
        self.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("rules", choices=PLANS)
    parser.add_argument("--rounds", type=int, help="default: as for the weights that ship")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="default: resources/weights/RULES.weights")
    arguments = parser.parse_args()
    plan = PLANS[arguments.rules]
    path = arguments.output or Path("resources/weights") / f"{arguments.rules}.weights"
    Training(plan, arguments.seed).run(arguments.rounds or plan.rounds, path)


if __name__ == "__main__":
    main()
