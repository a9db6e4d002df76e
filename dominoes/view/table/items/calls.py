"""Points and bonuses, called out beside the tile that made them."""

from collections import defaultdict

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.tiles import Tile
from dominoes.view.table.items.flash import Flash
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.paint.plates import pill_size
from dominoes.view.theme import Look

_NAMED = 5  # A call of more letters has a name to read, and stays twice as long.


class Calls:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.flashes: dict[int, Flash] = defaultdict(lambda: Flash(scene))  # By side.
        self._made: dict[int, tuple[Tile, str]] = {}

    def show(self, plan: Plan, look: Look, fade: int, *, new: bool) -> None:
        """Those of earlier turns may linger, and follow their tiles."""
        snapshot = plan.snapshot
        sides = {call.side for call in snapshot.calls} if new else set()
        for side in sides:
            text = " · ".join(call.text for call in snapshot.calls if call.side == side)
            self._made[side] = snapshot.laid[-1].tile, text
        height = max(24.0, plan.half * 0.7)
        for side, (tile, text) in self._made.items():
            flash = self.flashes[side]
            if side not in sides and not flash.pill.isVisible():
                continue
            width = min(pill_size(text, height).width(), plan.felt.width())
            spot = plan.call_spot(tile, QSizeF(width, height))
            if side in sides:
                colour = look.theme.side_colour(side)
                flash.show(spot, look, text, colour, fade, 1 + (len(text) > _NAMED))
            else:
                flash.move_to(spot, look)

    def erase(self) -> None:
        self._made.clear()
        for flash in self.flashes.values():
            flash.erase()
