"""The 28 tile items, and which of them plays which part in a snapshot."""

import random

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.tiles import ALL_TILES, Tile
from dominoes.view.table.tile_item import Pose, TileItem
from dominoes.viewdata.snapshot import Snapshot


class TileSet:
    """A face-down item has no identity, so the scene holds nothing that the player may not see."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.items = [TileItem(scene) for _ in ALL_TILES]
        self.line: list[TileItem] = []
        self.hand: list[TileItem] = []
        self.jack: list[TileItem] = []
        self.boneyard: list[TileItem] = list(self.items)

    def shuffle(self, area: QRectF, half: float) -> None:
        """Scatter them face down in the middle of the table."""
        self.line, self.hand, self.jack, self.boneyard = [], [], [], list(self.items)
        across, down = min(area.width() / 3, 5 * half), min(area.height() / 4, 2 * half)
        for item in self.items:
            x = area.center().x() + random.uniform(-across, across)
            y = area.center().y() + random.uniform(-down, down)
            item.drop_at(Pose(x, y, random.uniform(0, 360), half))

    def cast(self, snapshot: Snapshot) -> None:
        """Share out the items so that each tile seems to come from where it was."""
        laid = [laid.tile for laid in snapshot.laid]
        shown = {*laid, *snapshot.hand, *snapshot.jack_hand, *snapshot.boneyard} - {None}
        kept = {item.tile: item for item in self.items if item.tile in shown}
        jacks, pile, hand, line = (
            [item for item in items if item.tile not in kept]
            for items in (self.jack, self.boneyard, self.hand, self.line)
        )

        def take(tile: Tile | None, *sources: list[TileItem]) -> TileItem:
            return kept[tile] if tile in kept else next(filter(None, sources)).pop(0)

        jacks.reverse()  # He plays from the right of his row, where his draws arrive.
        self.line = [take(tile, jacks, pile, line, hand) for tile in laid]
        jacks.reverse()
        self.hand = [take(tile, pile, hand, jacks, line) for tile in snapshot.hand]
        self.jack = [take(tile, jacks, line, pile, hand) for tile in snapshot.jack_hand]
        self.boneyard = [take(tile, hand, jacks, line, pile) for tile in snapshot.boneyard]
