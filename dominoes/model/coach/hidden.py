"""The tiles that fit."""

from collections.abc import Collection, Iterable

from dominoes.model.play.tiles import Tile


def fitting(tiles: Iterable[Tile], numbers: Collection[int]) -> list[Tile]:
    return [tile for tile in tiles if tile.high in numbers or tile.low in numbers]
