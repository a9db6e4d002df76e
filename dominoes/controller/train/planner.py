"""Lay out a person's hand as the best train that it can make, which is a hint."""

from itertools import accumulate, pairwise

from dominoes.controller.match.flow import MatchFlow
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.play.moves import OWN_TRAINS
from dominoes.viewdata.snapshot import Arrangement


def plan_train(flow: MatchFlow) -> None:
    """The spare tiles follow, the costliest first."""
    assert flow.seated is not None
    view = flow.seated.match.round.view(flow.viewer)
    planned, start = plan_of(view), view.public.table.open_ends[OWN_TRAINS[view.seat]]
    numbers = accumulate(planned, lambda number, tile: tile.other_half(number), initial=start)
    spares = sorted(set(view.hand) - set(planned), key=view.public.rules.cost_of, reverse=True)
    if planned:
        flow.mark_hinted()
    flow.arrange_hand(Arrangement((*planned, *spares), tuple(pairwise(numbers))))
