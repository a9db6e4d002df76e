"""The ways in which a turn may go on after its first move: a double's covers, or a chain."""

from collections.abc import Iterator
from functools import reduce

from dominoes.model.jack.train.planning import best_chain, best_train
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.play.train_round import as_train

Line = tuple[Move, ...]

_MOST_CHAINS = 4  # For one first move, besides the planned one.
_TILE_WORTH = 10  # In dots, as the planner has it.
_KEPT_SHARE = 0.6  # Of that worth, for a tile that is kept but is sure of a place.


def lines_from(view: SeatView, move: Move) -> list[Line]:
    """The lines worth searching that begin with the move, the likeliest first.

    A play-out's policy goes on from where a line ends, so the move alone is a line too.
    """
    public = as_train(view.public)
    if not isinstance(move, Play) or not (move.tile.is_double or public.lays_chain):
        return [(move,)]
    after = public.after(move)
    if after.mover != view.seat:
        return [(move,)]
    hand = tuple(tile for tile in view.hand if tile != move.tile)
    if not after.chaining:
        covers = after.moves_with(hand)
        return [(move,), *((move, cover) for cover in covers if covers[1:])]
    own = OWN_TRAINS[view.seat]
    lines: list[Line] = [(move,)]
    for chain in _chains(SeatView(after, view.seat, hand)):
        last = (move.tile, *chain)[-1]
        stop = () if last.is_double or len(chain) == len(hand) else (Action.STOP,)
        lines.append((move, *(Play(tile, own) for tile in chain), *stop))
    return lines


def _chains(view: SeatView) -> list[Tiles]:
    """The planned chain, and the most promising of those that leave it at some tile."""
    rules, number = view.public.rules, view.public.table.open_ends[OWN_TRAINS[view.seat]]
    planned = best_chain(view.hand, number, rules.blank)
    chains: dict[frozenset[Tile], Tiles] = {}  # The same tiles end on the same number.
    for chain in _departures(view, planned, number):
        chains.setdefault(frozenset(chain), chain)
    chains.pop(frozenset(planned), None)

    def worth(chain: Tiles) -> float:
        """Of its tiles, and in part of those that can follow it on later turns."""
        end = reduce(lambda at, tile: tile.other_half(at), chain, number)
        later = best_train(set(view.hand).difference(chain), end, rules.blank)
        laid, kept = (sum(rules.cost_of(t) + _TILE_WORTH for t in each) for each in (chain, later))
        return laid + _KEPT_SHARE * kept

    return [planned, *sorted(chains.values(), key=worth, reverse=True)[:_MOST_CHAINS]]


def _departures(view: SeatView, planned: Tiles, number: int) -> Iterator[Tiles]:
    """At each place along the plan: stop there, or lay another tile and plan again from it."""
    hand, blank = set(view.hand), view.public.rules.blank
    may_stop = as_train(view.public).may_stop
    for place in range(len(planned) + 1):
        laid = planned[:place]
        if may_stop:
            yield laid
        for tile in sorted(hand.difference(planned[place : place + 1])):
            if number in tile:
                yield (*laid, tile, *best_chain(hand - {tile}, tile.other_half(number), blank))
        for tile in planned[place : place + 1]:
            hand.remove(tile)
            number, may_stop = tile.other_half(number), not tile.is_double
