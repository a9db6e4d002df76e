"""The ways in which a turn may go on after its first move: a double's covers, or a chain."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from dominoes.model.jack.train.planning import best_train
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.play.train_round import as_train
from dominoes.model.rules import RuleSet

Line = tuple[Move, ...]

_MOST_CHAINS = 120  # For one first move, shared out among the lengths.
# More are followed than rated, since a poor beginning may lead to a good chain. Divided by the
# square of the hand's size, this is how many of each length.
_MOST_FOLLOWED = 8000
_QUICK_STEPS = 2000  # Of the planner, which is asked about every chain.
_TILE_WORTH = 10  # In dots, as the planner has it.


class _Chain(NamedTuple):
    tiles: Tiles
    left: frozenset[Tile]  # In the hand.
    end: int


def lines_from(view: SeatView, move: Move) -> list[Line]:
    """The lines worth searching that begin with the move. Each runs to the turn's end, or a draw.

    A move that no tile can follow is a line by itself: a play-out does the rest.
    """
    public = as_train(view.public)
    if not isinstance(move, Play) or not (move.tile.is_double or public.lays_chain):
        return [(move,)]
    after = view.after_play(move)
    if not after.plays:
        return [(move,)]
    if not as_train(after.public).chaining:
        return [(move, cover) for cover in after.plays]
    own = OWN_TRAINS[view.seat]
    lines: list[Line] = []
    for chain in _chains(after):
        last = (move.tile, *chain)[-1]
        stop = () if last.is_double or len(chain) == len(after.hand) else (Action.STOP,)
        lines.append((move, *(Play(tile, own) for tile in chain), *stop))
    return lines


def _chains(view: SeatView) -> Iterator[Tiles]:
    """For each length, the chains that begin the best trains. None stops before a cover.

    They are ranked by what they leave, so the same tiles in another order rank the same.
    """
    hand, rules = frozenset(view.hand), view.public.rules
    chains = [_Chain((), hand, view.public.table.open_ends[OWN_TRAINS[view.seat]])]
    while chains:
        longer: dict[object, _Chain] = {}
        whole = []
        for tiles, left, end in chains:
            fitting = sorted(tile for tile in left if end in tile)
            needs_cover = tiles[-1].is_double if tiles else not as_train(view.public).may_stop
            if not (needs_cover and fitting):
                whole.append(tiles)
            for tile in fitting:
                chain = _Chain((*tiles, tile), left - {tile}, tile.other_half(end))
                longer.setdefault((chain.left, tile.is_double), chain)
        yield from whole[: _MOST_CHAINS // len(hand)]
        chains = sorted(longer.values(), key=lambda each: _burden(each.left, each.end, rules))
        del chains[max(_MOST_FOLLOWED // len(hand) ** 2, 2) :]


@lru_cache(maxsize=8192)  # The moves of a turn lead to many of the same chains.
def _burden(left: frozenset[Tile], end: int, rules: RuleSet) -> tuple[int, int, Tiles]:
    """The weight of the tiles that no row from `end` can take, and then of all that are left."""

    def weight(tiles: Iterable[Tile]) -> int:
        return sum(rules.cost_of(tile) + _TILE_WORTH for tile in tiles)

    spares = left.difference(best_train(left, end, rules.blank, _QUICK_STEPS, longest=True))
    return weight(spares), weight(left), tuple(sorted(left))
