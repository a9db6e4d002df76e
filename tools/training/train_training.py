"""The rounds from which Mexican Train's networks learn."""

from dataclasses import replace
from typing import Any

from dominoes.model.jack.train.codes import open_codes, spread
from dominoes.model.play.deals import seeded_deal
from dominoes.model.play.round import Round
from dominoes.model.rules import RuleSet
from tests.support import any_rules
from tools.training.native import compile_with_kernel
from tools.training.plans import Plan
from tools.training.training import POSITIONS_AT_A_TIME, Training

STARTS = 400
ROUNDS_AT_A_SCORE = 4
CONTEST_ROUNDS = 20_000
TARGETS = (1, 4, 4, 4, 4, 7, 10)


class TrainTraining(Training):
    """A round teaches as much without the rest of its match, so each begins at random totals."""

    def __init__(self, plan: Plan, seed: int) -> None:
        kernel = compile_with_kernel("train_selfplay")
        inputs = kernel.TRAIN_VALUE_INPUTS, kernel.TRAIN_POLICY_INPUTS
        super().__init__(plan, seed, kernel, kernel.TrainSelfPlay(POSITIONS_AT_A_TIME), inputs)
        self.starts: list[tuple[Any, ...]] = []
        for index in range(STARTS):
            rules = plan.rules[index % len(plan.rules)]
            rules = any_rules(rules, index) if self.random.random() < plan.mixes else rules
            target = int(self.random.choice(TARGETS))
            number = int(self.random.integers(target)) + 1
            scatter = 1.2 * spread(rules, number - 1)
            self.starts.append((scatter, *_start(rules, target, number)))

    def opened(self, networks: list[Any], public: Any, *tiles: Any) -> Any:
        evaluator = self.kernel.TrainEvaluator(public, *networks)
        return self.kernel.OpenTrainRound(evaluator, public, *tiles)

    def play(self, done: float, stage: float) -> None:
        networks = self.networks()
        while self.games.has_room():
            scatter, public, *tiles = self.starts[self.random.integers(STARTS)]
            totals = self.random.normal(0, scatter, len(public.totals)).round().astype(int)
            start = self.opened(networks, replace(public, totals=totals.tolist()), *tiles)
            self.games.play_rounds(start, ROUNDS_AT_A_SCORE)

    def contests(self, rivals: list[Any]) -> dict[str, float]:
        rules = self.plan.rules[0]
        codes = _start(rules, 1, 1)
        ours, theirs = (self.opened(each, *codes) for each in (self.networks(), rivals))
        return {"one round": self.games.contest(ours, theirs, CONTEST_ROUNDS // rules.seats)}


def _start(rules: RuleSet, target: int, number: int) -> tuple[Any, ...]:
    deal = seeded_deal("", number, rules)
    state = Round.start(rules, target, (0,) * rules.seats, deal, None, number)
    return open_codes(state.public, deal.hands, deal.boneyard)
