"""Medium and Hard, who do not search."""

from dominoes.model.jack.train.planning import best_chain, plan_of
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.train_round import as_train


def medium_move(view: SeatView) -> Move:
    """The heaviest tile."""
    cost = view.public.rules.cost_of
    return max(view.plays, key=lambda play: cost(play.tile), default=view.legal_moves[0])


def hard_move(view: SeatView) -> Move:
    """Takes the marker off, then sheds spare tiles elsewhere, and only then builds the train.

    A chain is laid whole, but for a last double that has no cover.
    """
    public, own, plan = as_train(view.public), OWN_TRAINS[view.seat], plan_of(view)
    if public.lays_chain:
        chain = best_chain(view.hand, public.table.open_ends[own], public.rules.blank)
        if (planned := Play(chain[0], own) if chain else Action.STOP) in view.legal_moves:
            return planned
    spares = [tile for tile in view.hand if tile not in plan]

    def merit(play: Play) -> tuple[int, int]:
        tile, cost = play.tile, public.rules.cost_of(play.tile)
        if play.end is own:
            return (4 if own in public.markers else 1, 0) if tile == plan[0] else (-1, cost)
        if tile in plan:
            return 0, len(plan) if tile.is_double else plan.index(tile)
        has_cover = tile.is_double and sum(tile.high in spare for spare in spares) > 1
        return 3 if has_cover else 2, cost

    return max(view.plays, key=merit, default=view.legal_moves[0])
