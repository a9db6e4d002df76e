"""The matches from which a line game's networks learn, and a duel's match table."""

import json
from array import array
from collections import Counter
from itertools import count, islice
from typing import Any

import numpy as np

from dominoes.model.jack.codes import NO_SEAT, is_duel, rules_code
from dominoes.model.jack.tuning import tuning_for, weights_name
from dominoes.model.rules import STYLES, Lead, RuleSet
from tests.support import any_rules
from tools.training.native import compile_with_kernel
from tools.training.plans import Plan
from tools.training.race import match_log_odds
from tools.training.training import POSITIONS_AT_A_TIME, Training

CONTEST_MATCHES = 20_000
TABLE_UPDATES = (0.0, 0.02, 0.1, 0.3, 0.6, 0.85)  # How far through training.
MIXES = 60


class LineTraining(Training):
    def __init__(self, plan: Plan, seed: int) -> None:
        kernel, self.rules = compile_with_kernel("selfplay"), plan.rules[0]
        self.in_log_odds = self.is_duel = is_duel(self.rules)
        self.outputs = 1 if len(self.rules.sides) == 2 else 4
        inputs = kernel.TABLE_VALUE_INPUTS, kernel.TABLE_POLICY_INPUTS
        if self.is_duel:
            inputs = kernel.DUEL_INPUTS, kernel.DUEL_INPUTS
        super().__init__(plan, seed, kernel, kernel.SelfPlay(POSITIONS_AT_A_TIME), inputs)
        self.usual = [self.code_of(rules) for rules in plan.rules]
        mixed = (any_rules(plan.rules[n % len(plan.rules)].usual, n) for n in count())
        served = (rules for rules in mixed if weights_name(rules) == weights_name(self.rules))
        self.mixed = [self.code_of(rules) for rules in islice(served, MIXES)]
        self.unit = self.usual[0][0]["step"]
        self.size = 128 if self.unit == 1 else 64

    def code_of(self, rules: RuleSet) -> tuple[dict[str, int], Any]:
        target = next((each.target for each in STYLES if each.rules == rules), rules.usual_target)
        code = rules_code(rules, target)
        return code, None if self.is_duel else self.kernel.Race(code)

    def evaluator(self, networks: list[Any], code: dict[str, int], race: Any) -> Any:
        table = self.tables.get("table") or array("h", [0]) * (2 * self.size**2)
        match = race or self.kernel.MatchTable(table, self.size, self.unit)
        return self.kernel.Evaluator(code, *networks, match, tuning_for(self.rules).point_worth)

    def update_table(self, effort: int) -> None:
        evaluator = self.evaluator(self.networks(), *self.usual[0])
        rounds = effort * (15000 if self.unit == 1 else 1500)
        forced = Counter(self.games.scoring(evaluator, NO_SEAT) for _ in range(rounds))
        opened = None
        if self.rules.lead is not Lead.FORCED:
            opened = Counter(self.games.scoring(evaluator, 0) for _ in range(2 * rounds))
        log_odds = match_log_odds(forced, opened, self.size, self.unit)
        stored = np.rint(log_odds.ravel() * self.kernel.LOG_ODDS_SCALE).astype(np.int16)
        self.tables["table"] = array("h", stored.tobytes())

    def play(self, done: float, stage: float) -> None:
        is_due = any(self.done < due <= done for due in TABLE_UPDATES)
        if self.is_duel and is_due and not self.head_start:  # Trained weights bring their table.
            self.update_table(6 if done >= TABLE_UPDATES[-1] else 1)
        networks, random = self.networks(), self.random
        self.games.hoarding = 0.5 if stage < 0.05 else 0.1
        while self.games.has_room():
            games = self.mixed if random.random() < self.plan.mixes else self.usual
            code, race = games[random.integers(len(games))]
            if code["early_bonus"]:
                code = code | {"early_bonus": random.choice([0, 0, 0, 25, 50, 75, 100])}
            self.games.play_match(self.evaluator(networks, code, race))

    def contests(self, rivals: list[Any]) -> dict[str, float]:
        shares = {}
        for rules, (code, race) in dict(zip(self.plan.rules, self.usual, strict=True)).items():
            ours, theirs = (self.evaluator(each, code, race) for each in (self.networks(), rivals))
            share = self.games.contest(ours, theirs, CONTEST_MATCHES // code["sides"])
            shares[f"{rules.name} {json.dumps(dict(rules.house))}"] = share
        return shares
