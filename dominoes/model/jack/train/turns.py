"""The ways in which a turn may go on after its first move: a double's covers, or a chain."""

from collections.abc import Iterator

from dominoes.model.jack.train.planning import best_train
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tiles
from dominoes.model.play.train_round import as_train

Line = tuple[Move, ...]

_MOST_CHAINS = 120  # For one first move, shared out among the lengths.
_QUICK_STEPS = 2000  # Of the planner, which is asked about every chain.
_TILE_WORTH = 10  # In dots, as the planner has it.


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
    """For each length, the chains that begin the best trains. None stops before a cover."""
    rules, hand = view.public.rules, frozenset(view.hand)

    def worth(chain: tuple[Tiles, int]) -> int:
        tiles, end = chain
        later = best_train(hand.difference(tiles), end, rules.blank, _QUICK_STEPS)
        return sum(rules.cost_of(tile) + _TILE_WORTH for tile in (*tiles, *later))

    chains: list[tuple[Tiles, int]] = [((), view.public.table.open_ends[OWN_TRAINS[view.seat]])]
    while chains:
        longer: dict[object, tuple[Tiles, int]] = {}  # Another order leaves the same position.
        for tiles, end in chains:
            fitting = [tile for tile in view.hand if end in tile and tile not in tiles]
            needs_cover = tiles[-1].is_double if tiles else not as_train(view.public).may_stop
            if not (needs_cover and fitting):
                yield tiles
            for tile in fitting:
                chain = (*tiles, tile)
                longer.setdefault((frozenset(chain), tile.is_double), (chain, tile.other_half(end)))
        chains = sorted(longer.values(), key=worth, reverse=True)[: _MOST_CHAINS // len(hand)]
