"""Expert's choice of move."""

from dominoes.model.jack.effort import (
    APP_EFFORT,
    FIRST_HANDS,
    Budget,
    CancelToken,
    Effort,
    clearly_worse,
)
from dominoes.model.jack.families import jack_family
from dominoes.model.jack.family import Search
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move


def expert_move(
    view: SeatView, seed: int, effort: Effort | None, cancel: CancelToken | None
) -> Move:
    family = jack_family(view.public.rules)
    moves = list(dict.fromkeys(view.distinct_moves.values()))
    if len(moves) == 1:
        return moves[0]
    budget = Budget(effort or APP_EFFORT, cancel)
    if move := family.certain_move(view, moves, budget):
        return move
    return moves[_best_over_hands(family.search(view, moves, seed), budget)]


def _best_over_hands(search: Search, budget: Budget) -> int:
    """The best move's index. Moves that fall clearly behind leave their time to the others."""
    rollouts = search.rollouts
    policy_scores = rollouts.policy_scores()
    candidates = list(range(len(policy_scores)))

    def merit(index: int) -> float:
        prior = search.prior_weight * search.chance_per_point * policy_scores[index]
        return prior + int(rollouts.hands) * rollouts.chance(index)

    hands = FIRST_HANDS
    while search.extend(candidates, min(hands, budget.hands), budget) and hands < budget.hands:
        leader = max(candidates, key=merit)
        margin = clearly_worse(hands)
        candidates = [
            index
            for index in candidates
            if merit(leader) - merit(index) <= margin * rollouts.error(leader, index) * hands
        ]
        if len(candidates) == 1:
            break
        hands += hands // 2
    return max(candidates, key=merit) if rollouts.hands else policy_scores.index(max(policy_scores))
