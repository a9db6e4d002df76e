"""Expert's choice of move."""

from dominoes.model.jack.effort import APP_EFFORT, CancelToken, Effort
from dominoes.model.jack.networks import Networks, networks_for
from dominoes.model.jack.search import Budget, HandSearch, hands_are_known, search_endgame
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move

FIRST_HANDS = 24
CLEARLY_WORSE = 3.5  # Standard errors behind the leader at which a move is dropped.
INSTINCT_HANDS = 12  # The policy's own opinion counts for as much as this many hands.


def expert_move(
    view: SeatView,
    seed: int,
    effort: Effort | None,
    cancel: CancelToken | None,
    networks: Networks | None = None,
) -> Move:
    """`networks` are for trying other weights than those that ship."""
    moves = list(dict.fromkeys(view.distinct_moves.values()))
    if len(moves) == 1:
        return moves[0]
    budget = Budget(effort or APP_EFFORT, cancel)
    if not hands_are_known(view):
        return moves[_best_over_hands(HandSearch(view, moves, seed, networks), budget)]
    networks = networks or networks_for(view.public.rules)
    return next(iter(search_endgame(view, moves, budget, networks, rate_all=False)[-1].chances))


def _best_over_hands(search: HandSearch, budget: Budget) -> int:
    """A race: moves that fall clearly behind drop out, and leave their time to the others."""
    rollouts = search.rollouts
    policy_scores = rollouts.policy_scores()
    candidates = list(range(len(policy_scores)))

    def merit(index: int) -> float:
        instinct = INSTINCT_HANDS * search.chance_per_point * policy_scores[index]
        return instinct + int(rollouts.hands) * rollouts.chance(index)

    hands = FIRST_HANDS
    while search.extend(candidates, min(hands, budget.hands), budget) and hands < budget.hands:
        leader = max(candidates, key=merit)
        doubt = CLEARLY_WORSE + 100 / hands  # A few hands may all miss a rare disaster.
        candidates = [
            index
            for index in candidates
            if merit(leader) - merit(index) <= doubt * rollouts.error(leader, index) * hands
        ]
        if len(candidates) == 1:
            break
        hands += hands // 2
    return max(candidates, key=merit) if rollouts.hands else policy_scores.index(max(policy_scores))
