"""Runs the kernel's two searches within a budget: over imagined hands, or through an endgame."""

from collections.abc import Sequence
from dataclasses import dataclass

from dominoes.model.jack.belief import gather_evidence, hands_are_known
from dominoes.model.jack.codes import is_duel, move_code
from dominoes.model.jack.effort import Budget
from dominoes.model.jack.family import Rated
from dominoes.model.jack.kernel import DealSampler, Endgame, Rollouts
from dominoes.model.jack.networks import evaluator_for
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.jack.tuning import tuning_for
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move

WORK_PER_SLICE = 500  # Work is counted in evaluations of a network.
DEEPEST = 126
CHANCE_PER_POINT = 0.005  # In a duel.


class HandSearch:
    """Rates moves over imagined hands, a slice of work at a time."""

    def __init__(
        self, view: SeatView, moves: Sequence[Move], seed: int, *, weigh_choices: bool = True
    ) -> None:
        public, rules, tuning = view.public, view.public.rules, tuning_for(view.public.rules)
        self.evaluator = evaluator_for(rules, public.target, public.number)
        evidence = gather_evidence(view, weigh_choices=weigh_choices)
        self.deals = DealSampler(evidence, tuning, self.evaluator, seed)
        codes = [move_code(move) for move in moves]
        self.rollouts = Rollouts(self.deals, codes, tuning.rollout_depth)
        self.prior_weight, self._unhurried_depth = tuning.prior_weight, tuning.unhurried_depth
        self.chance_per_point = (
            CHANCE_PER_POINT if is_duel(rules) else self.rollouts.chance_per_payoff()
        )

    def extend(self, candidates: Sequence[int], hands: int, budget: Budget) -> bool:
        """Rates the moves at these indexes up to so many hands. False if the time ran out."""
        wanted = sum(1 << index for index in candidates)
        if budget.is_long:
            self.rollouts.choices = max(self.rollouts.choices, self._unhurried_depth)
        while self.rollouts.hands < hands:
            self.rollouts.extend(wanted, hands, self.evaluator.work + WORK_PER_SLICE)
            if budget.is_spent():
                return False
        return True


def certain_move(view: SeatView, moves: Sequence[Move], budget: Budget) -> Move | None:
    if (play := winning_play(view)) or not hands_are_known(view):
        return play
    return next(iter(search_endgame(view, moves, budget, rate_all=False)[-1].chances))


def rate_endgame(view: SeatView, moves: Sequence[Move], budget: Budget) -> Rated:
    depths = search_endgame(view, moves, budget, rate_all=True)
    last = depths[-1]
    best = next(iter(last.chances))

    def drift(move: Move) -> float:
        gaps = [depth.chances[best] - depth.chances[move] for depth in depths[-3:]]
        return 0.0 if last.exact else max(gaps) - min(gaps)

    return {move: (chance, drift(move), last.exact) for move, chance in last.chances.items()}


@dataclass(frozen=True)
class Depth:
    """The chances that one depth of an endgame search gave, best move first."""

    chances: dict[Move, float]
    exact: bool


def search_endgame(
    view: SeatView, moves: Sequence[Move], budget: Budget, *, rate_all: bool
) -> list[Depth]:
    """Searches ever deeper. Unless `rate_all`, only the best move's chance is more than a bound."""
    slots = 1 << (18 if budget.is_long else 15)
    endgame = Endgame(HandSearch(view, moves, 0).deals, slots, budget.is_spent)
    depths: list[Depth] = []
    for depth in range(DEEPEST):
        guesses = endgame.guesses
        chances: dict[Move, float] = {}
        for rank, move in enumerate(depths[-1].chances if depths else moves):
            code = move_code(move)
            floor = 0.0 if rate_all or not depth else max(chances.values(), default=0.0)
            chance = 1.0
            if floor and rank > 2:
                chance = endgame.rate(code, depth - 1 - (rank > 6), floor, budget.endgame_work)
            if chance > floor:
                chance = endgame.rate(code, depth, floor, budget.endgame_work)
            if endgame.stopped and depth:
                break
            chances[move] = chance
        finished = len(chances) == len(moves)
        # An unfinished depth began with the best move so far, so its own best is no worse.
        if finished or (chances and not rate_all):
            ranked = dict(sorted(chances.items(), key=lambda rated: -rated[1]))
            depths.append(Depth(ranked, finished and endgame.guesses == guesses))
        if endgame.stopped or depths[-1].exact or (not rate_all and max(chances.values()) == 1):
            break
    return depths
