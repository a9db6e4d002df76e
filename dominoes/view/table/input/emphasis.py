"""What the table shows besides a snapshot: the selection, a drag, and what is pointed at."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF

from dominoes.model.play.moves import End, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.selection import TableSelection, Target
from dominoes.view.theme import Theme
from dominoes.viewdata.snapshot import Snapshot


@dataclass(frozen=True)
class Drag:
    tile: Tile
    at: QPointF
    order: tuple[Tile, ...]  # The hand as it would be if the tile were dropped now.
    end: End | None  # Where it would be played.


@dataclass
class Emphasis:
    selection: TableSelection
    hovered: Target | None = None
    drag: Drag | None = None
    inspected: Tile | None = None  # A played tile with a label that says who laid it.
    remark: str = ""  # Stands in for the news until the next move.

    @property
    def tile(self) -> Tile | None:
        return self.drag.tile if self.drag else self.selection.tile

    @property
    def choosing(self) -> bool:
        """Whether the tile has been picked up, and its end is still to be chosen."""
        return bool(self.drag or self.selection.lifted)

    @property
    def ghosts(self) -> list[End | None]:
        """The ends at which to show where that tile would land."""
        fits, hint = self.selection.ends_for(self.tile), self.selection.snapshot.hint
        if self.choosing:
            aimed = self.drag.end if self.drag else self.selection.current
            return [end for end in fits if end == aimed]
        if isinstance(hint, Play) and hint.tile == self.tile and hint.end in fits:
            return [hint.end]
        return fits


def hint_colour(snapshot: Snapshot, theme: Theme) -> str:
    return theme.fault if snapshot.hint_is_fault else theme.hint
