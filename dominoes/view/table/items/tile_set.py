"""The tile items, and which of them stands for which tile of a snapshot."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.tile_item import Pose, TileItem
from dominoes.viewdata.snapshot import Snapshot


def hands_of(snapshot: Snapshot) -> list[Sequence[Tile | None]]:
    """Each seat's tiles, the viewer's in the order that they are arranged."""
    own, *others = (seat.tiles for seat in snapshot.seats)
    return [snapshot.hand or own, *others]


def tile_count(snapshot: Snapshot) -> int:
    return len(snapshot.laid) + len(snapshot.boneyard) + sum(map(len, hands_of(snapshot)))


class TileSet:
    """Holds the items by place. A face-down one stands for no tile, so it can give none away."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._made: list[TileItem] = []
        self.items: list[TileItem] = []
        self.line: list[TileItem] = []
        self.seats: list[list[TileItem]] = [[]]
        self.boneyard: list[TileItem] = []

    @property
    def hand(self) -> list[TileItem]:
        return self.seats[0]

    def moving(self) -> bool:
        return any(item.moving for item in self.items)

    def shuffle(self, count: int, area: QRectF, half: float) -> None:
        """Scatter so many face down in the middle of the table."""
        self._made += [TileItem(self._scene) for _ in range(count - len(self._made))]
        for item in self.items[count:]:
            item.put_away()
        self.items = self._made[:count]
        self.line, self.seats, self.boneyard = [], [[]], list(self.items)
        across, down = min(area.width() / 3, 5 * half), min(area.height() / 4, 2 * half)
        for item in self.items:
            x = area.center().x() + random.uniform(-across, across)
            y = area.center().y() + random.uniform(-down, down)
            item.drop_at(Pose(x, y, random.uniform(0, 360), half))
            item.fade_to(1)

    def assign(self, snapshot: Snapshot) -> None:
        """Share out the items so that each tile seems to come from where it was.

        A seat plays from the end of its row, where its draws arrive.
        """
        hands = hands_of(snapshot)
        seats = self.seats + [[]] * (len(hands) - len(self.seats))
        had = [self.line, self.boneyard[::-1], *seats]
        wanted = [[laid.tile for laid in snapshot.laid], snapshot.boneyard[::-1], *hands]
        wanted += [()] * (len(seats) - len(hands))
        shown = {tile for tiles in wanted for tile in tiles if tile}
        kept: dict[Tile | None, TileItem] = {i.tile: i for i in self.items if i.tile in shown}
        staying, leaving = [], []
        for items, tiles in zip(had, wanted, strict=True):
            free = [item for item in items if item.tile not in kept]
            needed = sum(tile not in kept for tile in tiles)
            staying.append(free[:needed])
            leaving += free[needed:]
        self.line, pile, *seats = (
            [kept.get(tile) or (own.pop(0) if own else leaving.pop()) for tile in tiles]
            for own, tiles in zip(staying, wanted, strict=True)
        )
        self.boneyard, self.seats = pile[::-1], seats[: len(hands)]
