"""The ways to change a hand that is laid out as a chain and its spare tiles."""

from collections.abc import Sequence
from itertools import pairwise

from dominoes.model.play.tiles import Tile, Tiles
from dominoes.viewdata.snapshot import Arrangement, Chain
from dominoes.viewdata.train import turned_to_fit

Link = tuple[int, int]


def chained(hand: Arrangement) -> Tiles:
    return hand.order[: len(hand.chain)]


def spares(hand: Arrangement) -> Tiles:
    return hand.order[len(hand.chain) :]


def breaks(chain: Chain, number: int) -> list[int]:
    """The places of the tiles that do not match what comes before them."""
    joints = enumerate(pairwise(((number, number), *chain)))
    return [place for place, (before, link) in joints if before[1] != link[0]]


def followers(hand: Arrangement, number: int) -> Tiles:
    """The spare tiles that match the chain's end, or that number while there is no chain."""
    number = hand.chain[-1][1] if hand.chain else number
    return tuple(tile for tile in spares(hand) if number in tile)


def linked(hand: Arrangement, tile: Tile, place: int, number: int) -> Arrangement:
    """With the tile at that place in the chain. Tiles turn by themselves where that mends it."""
    links = _without(hand.chain, tile)
    place = max(0, min(place, len(links)))
    leads_on = place < len(links) and links[place][0] == tile.high
    links.insert(place, (tile.low, tile.high) if leads_on else (tile.high, tile.low))
    others = [each for each in spares(hand) if each != tile]
    return _arrangement(turned_to_fit(tuple(links), number), others)


def set_aside(hand: Arrangement, tile: Tile, place: int) -> Arrangement:
    others = [each for each in spares(hand) if each != tile]
    others.insert(max(place, 0), tile)
    return _arrangement(_without(hand.chain, tile), others)


def turned(hand: Arrangement, tile: Tile) -> Arrangement:
    links = (link[::-1] if Tile.of(*link) == tile else link for link in hand.chain)
    return hand._replace(chain=tuple(links))


def _without(chain: Chain, tile: Tile) -> list[Link]:
    return [link for link in chain if Tile.of(*link) != tile]


def _arrangement(links: Sequence[Link], others: list[Tile]) -> Arrangement:
    return Arrangement((*(Tile.of(*link) for link in links), *others), tuple(links))
