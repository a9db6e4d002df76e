"""Expert's search in Mexican Train, and what totals mean for the match."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import exp

from dominoes.model.jack.effort import FIRST_HANDS, Budget, Effort, clearly_worse
from dominoes.model.jack.family import Rollouts
from dominoes.model.jack.kernel import (
    TRAIN_DOUBT,
    TRAIN_MANY_POSITIONS,
    OpenTrainRound,
    TrainEvaluator,
    TrainRollouts,
)
from dominoes.model.jack.networks import networks
from dominoes.model.jack.train.codes import line_codes, move_from, open_codes, seen_by, spread
from dominoes.model.jack.train.turns import Line, lines_from
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.play.points import Scores
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tiles
from dominoes.model.rules import TRAIN, RuleSet

ROLLOUT_DEPTH = 5  # The choices that are played out before the value network judges.
_UNHURRIED_DEPTH = 12  # With time for enough deals, a longer play-out is the truer one.
_PLAY_OUTS_PER_SLICE = 64
_POSITIONS_A_MS = 600  # Of an ending. They take about a third of it.
_POSITIONS_A_HAND = 3000
_FEW_TO_DRAW = 5  # Deals then differ so little that play-outs with no doubt give false certainties.
_NEAR_THE_END = 12  # With fewer to draw, a play-out may reach an ending that it solves.
_PLAY_OUTS_A_SAMPLE = 10  # For a chart: so many hidden tiles make one deal a poor guide.
_PLAY_OUTS_PER_MOVE = 1200  # Its lines are thinned so that lines times hands stay near this.


def chances_between_rounds(
    rules: RuleSet, target: int, scores: Scores, rounds_played: int
) -> list[float]:
    scale = spread(rules, target - rounds_played)
    odds = [exp((min(scores) - score) / scale) for score in scores]
    return [each / sum(odds) for each in odds]


def line_rollouts(view: SeatView, lines: Sequence[Line], seed: int) -> TrainRollouts:
    seen, codes = seen_by(view), [line_codes(view.public, line) for line in lines]
    evaluator = TrainEvaluator(seen.public, *networks(TRAIN.name))
    if view.public.boneyard_size < _FEW_TO_DRAW:
        evaluator.doubt = TRAIN_DOUBT
    rollouts = TrainRollouts(seen, evaluator, seed, codes, ROLLOUT_DEPTH)
    rollouts.allow(TRAIN_MANY_POSITIONS)
    return rollouts


def positions_for(budget: Budget) -> int:
    """How many an ending may take to solve."""
    wanted = (
        _POSITIONS_A_MS * budget.think_ms if budget.think_ms else _POSITIONS_A_HAND * budget.hands
    )
    return min(wanted, TRAIN_MANY_POSITIONS)


def open_round(public: PublicRound, dealt: Sequence[Tiles], boneyard: Tiles) -> OpenTrainRound:
    code, hands, left = open_codes(public, dealt, boneyard)
    return OpenTrainRound(TrainEvaluator(code, *networks(TRAIN.name)), code, hands, left)


def seen_chances(view: SeatView, samples: int, seed: int) -> list[float]:
    """By side, as far as that seat can tell."""
    return list(line_rollouts(view, [], seed).survey(_PLAY_OUTS_A_SAMPLE * samples))


def line_after(view: SeatView, move: Move, seed: int, samples: int) -> list[Move]:
    """The best turn that begins with that move, and the rest of the round on one imagined deal."""
    best, *others = lines_from(view, move)
    if others:
        turns = TurnRollouts(view, [move], seed)
        turns.extend([0], samples, Budget(Effort(samples=samples), None))
        best = turns.best_line(0)
    _, _, line, _ = line_rollouts(view, [best], seed).one_play_out()
    return [move_from(view.public, code) for code in line]


class TurnRollouts:
    """Rates each move by the best way to finish the turn that it begins.

    So a move's rating agrees with those of the moves that follow it in the same turn.
    """

    def __init__(self, view: SeatView, moves: Sequence[Move], seed: int) -> None:
        by_move = [lines_from(view, move) for move in moves]
        self.hands = 0
        may_solve = view.public.rules.seats == 2 and view.public.boneyard_size < _NEAR_THE_END
        self._slice = 1 if may_solve else _PLAY_OUTS_PER_SLICE  # Solving makes a play-out slow.
        self._all_lines = [line for lines in by_move for line in lines]
        self._kernel = line_rollouts(view, self._all_lines, seed)
        starts = accumulate(map(len, by_move), initial=0)
        self._lines = [list(range(*bounds)) for bounds in pairwise(starts)]  # The best first.

    def best_line(self, move: int) -> Line:
        return self._all_lines[self._lines[move][0]]

    def chance(self, move: int) -> float:
        return float(self._kernel.chance(self._lines[move][0]))

    def error(self, one: int, other: int) -> float:
        error = self._kernel.error(self._lines[one][0], self._lines[other][0])
        return 1.0 if self._kernel.is_guesswork else float(error)

    def policy_scores(self) -> list[float]:
        scores = self._kernel.policy_scores()
        return [scores[lines[0]] for lines in self._lines]

    def extend(self, moves: Sequence[int], hands: int, budget: Budget) -> bool:
        if budget.is_long:
            self._kernel.choices = _UNHURRIED_DEPTH
        if not self.hands:
            self._kernel.allow(positions_for(budget))
        in_time = True
        while in_time and self.hands < hands:
            lines = [line for move in moves for line in self._lines[move]]
            self.hands = min(self.hands + max(self._slice // len(lines), 1), hands)
            self._kernel.extend(lines, self.hands)
            for move in moves:
                self._lines[move] = self._contenders(self._lines[move])
            in_time = not budget.is_spent()
        return in_time

    def _contenders(self, lines: list[int]) -> list[int]:
        """The best of a move's lines, and then those that are not clearly worse."""
        chance, error = self._kernel.chance, self._kernel.error
        best, *others = sorted(lines, key=chance, reverse=True)
        others = others[: max(_PLAY_OUTS_PER_MOVE // self.hands, 1)]
        if self.hands < FIRST_HANDS:
            return [best, *others]
        margin = clearly_worse(self.hands)
        close = (one for one in others if chance(best) - chance(one) < margin * error(best, one))
        return [best, *close]


class TrainSearch:
    """Rates moves over imagined hands, a slice of work at a time."""

    prior_weight = 20  # The policy's own opinion counts for as much as this many hands.

    def __init__(self, view: SeatView, moves: Sequence[Move], seed: int) -> None:
        public, rules = view.public, view.public.rules
        rounds_left = public.target - public.number
        self._turns = TurnRollouts(view, moves, seed)
        self.rollouts: Rollouts = self._turns
        chances = chances_between_rounds(rules, public.target, public.scores, public.number - 1)
        chance = chances[view.side]
        self.chance_per_point = chance * (1 - chance) / spread(rules, rounds_left + 1)

    def extend(self, candidates: Sequence[int], hands: int, budget: Budget) -> bool:
        """Rates the moves at these indexes up to so many hands. False if the time ran out."""
        return self._turns.extend(candidates, hands, budget)
