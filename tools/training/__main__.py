"""Trains one game's networks by self-play, on one core, and writes their file of weights.

A run that was stopped goes on from its checkpoint when the same command is given again.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Faster on matrices this small, and repeatable.

import argparse
import json
import pickle
import time
from array import array
from collections import Counter
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np

from dominoes.model.jack.codes import NO_SEAT, is_duel, rules_code
from dominoes.model.jack.tuning import tuning_for, weights_name
from dominoes.model.jack.weights import read_weights, write_weights
from dominoes.model.rules import STYLES, Lead, RuleSet
from tests.support import any_rules
from tools.training.learner import Learner
from tools.training.native import compile_with_kernel
from tools.training.plans import PLANS, Plan
from tools.training.race import match_log_odds

HERE = Path(__file__).parent
WEIGHTS = Path("resources/weights")
CHECKPOINTS = Path("build/training")
SECONDS_BETWEEN_CHECKPOINTS = 20
CONTEST_MATCHES = 20_000
POSITIONS_AT_A_TIME = 32768
POSITION_BATCH = 1024
DECISION_BATCH = 512
TOP_RATE = 1.5e-3
LARGEST_MISS = 60  # As a payoff. A freak round at a lopsided score teaches no more than this.
TABLE_UPDATES = (0.0, 0.02, 0.1, 0.3, 0.6, 0.85)  # How far through training.
MIXES = 60


class Training:
    def __init__(self, plan: Plan, seed: int) -> None:
        self.plan, self.rules = plan, plan.rules[0]
        self.kernel = kernel = compile_with_kernel(
            "trainer", [HERE / f"{name}.py" for name in ("selfplay", "softmax", "sparse")]
        )
        self.random = np.random.default_rng(seed)
        self.is_duel = is_duel(self.rules)
        value, policy = kernel.TABLE_VALUE_INPUTS, kernel.TABLE_POLICY_INPUTS
        if self.is_duel:
            value = policy = kernel.DUEL_INPUTS
        self.outputs = 1 if len(self.rules.sides) == 2 else 4
        self.value = Learner(kernel, value, plan.value_width, self.outputs, self.random)
        self.policy = Learner(kernel, policy, plan.policy_width, 1, self.random)
        self.games = kernel.SelfPlay(POSITIONS_AT_A_TIME)
        self.usual = [self.code_of(rules) for rules in plan.rules]
        mixed = (any_rules(plan.rules[n % len(plan.rules)].usual, n) for n in count())
        served = (rules for rules in mixed if weights_name(rules) == weights_name(self.rules))
        self.mixed = [self.code_of(rules) for rules in islice(served, MIXES)]
        self.unit = self.usual[0][0]["step"]
        self.size = 128 if self.unit == 1 else 64
        self.table = np.zeros(2 * self.size**2, np.int16)
        self.table_updates = list(TABLE_UPDATES) if self.is_duel else []
        self.head_start = 0.0  # How far through the schedules of exploration a run begins.

    def code_of(self, rules: RuleSet) -> tuple[dict[str, int], Any]:
        target = next((each.target for each in STYLES if each.rules == rules), rules.usual_target)
        code = rules_code(rules, target)
        return code, None if self.is_duel else self.kernel.Race(code)

    def networks(self) -> list[Any]:
        return [self.kernel.Network(**each.whole_numbers()) for each in (self.value, self.policy)]

    def evaluator(self, networks: list[Any], code: dict[str, int], race: Any) -> Any:
        match = race or self.kernel.MatchTable(self.table, self.size, self.unit)
        return self.kernel.Evaluator(code, *networks, match, tuning_for(self.rules).point_worth)

    def update_table(self, effort: int) -> None:
        self.games.begin(int(self.random.integers(2**63)))
        evaluator = self.evaluator(self.networks(), *self.usual[0])
        rounds = effort * (15000 if self.unit == 1 else 1500)
        forced = Counter(self.games.scoring(evaluator, NO_SEAT) for _ in range(rounds))
        opened = None
        if self.rules.lead is not Lead.FORCED:
            opened = Counter(self.games.scoring(evaluator, 0) for _ in range(2 * rounds))
        log_odds = match_log_odds(forced, opened, self.size, self.unit)
        self.table = np.rint(log_odds.ravel() * self.kernel.LOG_ODDS_SCALE).astype(np.int16)

    def play(self) -> None:
        networks, random = self.networks(), self.random
        self.games.begin(int(random.integers(2**63)))
        while self.games.has_room():
            games = self.mixed if random.random() < self.plan.mixes else self.usual
            code, race = games[random.integers(len(games))]
            if code["early_bonus"]:
                code = code | {"early_bonus": random.choice([0, 0, 0, 25, 50, 75, 100])}
            self.games.play_match(self.evaluator(networks, code, race))

    def teach_value(self, rate: float) -> float:
        facts = np.asarray(self.games.position_facts)[:, : self.outputs]
        order = self.random.permutation(self.games.position_count)
        misses = []
        for rows in np.array_split(order, max(round(len(order) / POSITION_BATCH), 1)):

            def slope_of_loss(outputs: np.ndarray, rows: np.ndarray = rows) -> np.ndarray:
                even, unit, chance = facts[rows].transpose(2, 0, 1)
                miss = even + unit * outputs
                if self.is_duel:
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
        if "table" in arrays:
            self.table, self.table_updates = np.array(arrays["table"]), [TABLE_UPDATES[-1]]
        self.head_start = 0.5

    def save(self, path: Path) -> None:
        table = {"table": array("h", self.table.tobytes())} if self.is_duel else {}
        write_weights(path, table | self.value.stored("value") | self.policy.stored("policy"))

    def write_checkpoint(self, path: Path) -> None:
        learners = self.value.state(), self.policy.state()
        state = learners, self.random, self.games.rounds, self.table, self.table_updates
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(state))
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        state = pickle.loads(path.read_bytes())
        learners, self.random, self.games.rounds, self.table, self.table_updates = state
        self.value.restore(*learners[0])
        self.policy.restore(*learners[1])

    def run(self, rounds: int, top_rate: float, checkpoint: Path) -> None:
        saved_at = time.process_time()
        while (done := self.games.rounds / rounds) < 1:
            if self.table_updates and done >= self.table_updates[0]:
                self.update_table(1 if self.table_updates.pop(0) < 0.8 else 6)
            stage = self.head_start + (1 - self.head_start) * done
            self.games.temperature = self.plan.temperature * (1 + 3 * (1 - stage) ** 4)
            self.games.hoarding = 0.5 if stage < 0.05 else 0.1
            self.games.trace_decay = 0.75 - 0.3 * stage
            self.play()
            rate = top_rate * max(1 - done, 0.01)
            value_error, policy_error = self.teach_value(rate), self.teach_policy(rate)
            if time.process_time() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                saved_at = time.process_time()
                self.write_checkpoint(checkpoint)
                print(
                    f"{self.games.rounds:>10,} rounds {saved_at:5.0f} s   value error"
                    f" {value_error:.4f}   policy error {policy_error:.2f}",
                    flush=True,
                )

    def report(self, rivals: list[Any]) -> None:
        """How the policy fares against another, both without search: a quick sign of progress."""
        for rules, (code, race) in dict(zip(self.plan.rules, self.usual, strict=True)).items():
            ours, theirs = (self.evaluator(each, code, race) for each in (self.networks(), rivals))
            share = self.games.contest(ours, theirs, CONTEST_MATCHES // code["sides"])
            print(f"{rules.name} {json.dumps(dict(rules.house))}: wins {share:.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("name", choices=PLANS)
    parser.add_argument("--rounds", type=int, help="default: as in plans.py")
    parser.add_argument("--start", type=Path, help="weights to go on from; default: as in plans.py")
    parser.add_argument("--rate", type=float, default=TOP_RATE, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help=f"default: {WEIGHTS}/NAME.weights")
    arguments = parser.parse_args()
    plan = PLANS[arguments.name]
    training = Training(plan, arguments.seed)
    if arguments.start or plan.start:
        training.load(arguments.start or WEIGHTS / f"{plan.start}.weights")
    path = arguments.output or WEIGHTS / f"{arguments.name}.weights"
    checkpoint, at_start = CHECKPOINTS / f"{path.name}.checkpoint", training.networks()
    if checkpoint.exists():
        print(f"Going on from {checkpoint}. Delete it to start again.")
        training.resume(checkpoint)
    training.run(arguments.rounds or plan.rounds, arguments.rate, checkpoint)
    training.save(path)
    checkpoint.unlink(missing_ok=True)
    training.report(at_start)


if __name__ == "__main__":
    main()
