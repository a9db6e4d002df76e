"""Expert's search in Mexican Train, and what totals mean for the match."""

from collections.abc import Sequence
from math import exp, sqrt

from dominoes.model.jack.effort import Budget
from dominoes.model.jack.kernel import TrainRollouts
from dominoes.model.jack.train.codes import move_code, move_from, seen_by
from dominoes.model.jack.train.weights import WEIGHTS
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.points import Scores
from dominoes.model.rules import RuleSet

_SPREAD_A_NUMBER = 1.4  # Dots, for one round and each number of the set: see `spread`.
_LEAST_SPREAD = 2.0  # In the last round too, a near miss counts for something.
_PLAY_OUTS_PER_SLICE = 64
_WEIGHTS = [weight for trait in WEIGHTS.values() for weight in trait]


def spread(rules: RuleSet, rounds_left: int) -> float:
    """The lead, in dots, that makes a seat e times as likely to win as another."""
    return max(_SPREAD_A_NUMBER * rules.highest * sqrt(rounds_left), _LEAST_SPREAD)


def chances_between_rounds(
    rules: RuleSet, target: int, scores: Scores, rounds_played: int
) -> list[float]:
    scale = spread(rules, target - rounds_played)
    odds = [exp((min(scores) - score) / scale) for score in scores]
    return [each / sum(odds) for each in odds]


def seen_chances(view: SeatView, samples: int, seed: int) -> list[float]:
    """By side, as far as that seat can tell."""
    return list(TrainSearch(view, [], seed).rollouts.survey(samples))


def line_after(view: SeatView, move: Move, seed: int) -> list[Move]:
    """That move and what follows it to the round's end, on one imagined deal."""
    _, _, line, _ = TrainSearch(view, [move], seed).rollouts.one_play_out()
    return [move_from(view.public, code) for code in line]


class TrainSearch:
    """Rates moves over imagined hands, a slice of work at a time."""

    prior_weight = 30  # The policy's own opinion counts for as much as this many hands.

    def __init__(self, view: SeatView, moves: Sequence[Move], seed: int) -> None:
        public, rules = view.public, view.public.rules
        rounds_left = public.target - public.number
        codes = [move_code(public, move) for move in moves]
        self.rollouts = TrainRollouts(
            seen_by(view, spread(rules, rounds_left)), _WEIGHTS, seed, codes
        )
        chances = chances_between_rounds(rules, public.target, public.scores, public.number - 1)
        chance = chances[view.side]
        self.chance_per_point = chance * (1 - chance) / spread(rules, rounds_left + 1)

    def extend(self, candidates: Sequence[int], hands: int, budget: Budget) -> bool:
        """Rates the moves at these indexes up to so many hands. False if the time ran out."""
        at_a_time = max(_PLAY_OUTS_PER_SLICE // len(candidates), 1)
        while self.rollouts.hands < hands:
            self.rollouts.extend(candidates, min(self.rollouts.hands + at_a_time, hands))
            if budget.is_spent():
                return False
        return True
