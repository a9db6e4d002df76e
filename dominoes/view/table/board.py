"""What a family of games adds to the table: its plan, its items, its input and its words."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import End
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input import gestures
from dominoes.view.table.input.emphasis import Drag, Emphasis
from dominoes.view.table.input.selection import Control, TableSelection, Target
from dominoes.view.table.items.open_ends import OpenEnds
from dominoes.view.table.layout.plan import Plan
from dominoes.view.theme import Look
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Snapshot

if TYPE_CHECKING:
    from dominoes.view.table.table_view import TableView


class BoardCommand(Enum):
    """A menu command that only some boards have."""

    OPEN_NEXT_TRAIN = auto()
    PLAN_TRAIN = auto()
    LAY_TRAIN = auto()
    CLEAR_PLAN = auto()


class Board(QObject):
    """The base of each family's board. An input hook returns True if it has used the input."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.ends = OpenEnds(scene)

    def plan(
        self,
        snapshot: Snapshot,
        size: QSizeF,
        look: Look,
        previous: Plan | None,
        played_on: QSizeF | None,
    ) -> Plan:
        """Place everything in the snapshot. `previous` may come from another board."""
        raise NotImplementedError

    def show(self, plan: Plan, look: Look, pace: Pace) -> None:
        """Draw what lies between the tiles, as they set off."""

    def show_emphasis(self, plan: Plan, emphasis: Emphasis, look: Look) -> None:
        self.ends.show(plan, emphasis, look)

    def labels(self, plan: Plan, emphasis: Emphasis) -> list[QRectF]:
        """Where the ghosts lie, and any words that come and go with the selection."""
        tile = emphasis.tile
        return [plan.landing(tile, end).rect for end in emphasis.ghosts if tile]

    def clear(self) -> None:
        self.ends.erase()

    def commands(self, plan: Plan) -> dict[BoardCommand, bool]:
        """The commands that this board has, and whether each can be used now."""
        return {}

    def run(self, command: BoardCommand, table: "TableView") -> None:
        raise NotImplementedError

    def press(self, event: QKeyEvent, table: "TableView") -> bool:
        return False

    def activate(self, target: Target, table: "TableView") -> bool:
        return False

    def right_click(self, target: Target | None, table: "TableView") -> bool:
        return False

    def drag_to(self, plan: Plan, selection: TableSelection, tile: Tile, point: QPointF) -> Drag:
        return gestures.drag_to(plan, selection, tile, point)

    def drop(self, drag: Drag, table: "TableView") -> bool:
        return False

    def choosing_prompt(self) -> str:
        return self.tr("Choose a lit end. Esc cancels.")

    def tile_note(self, plan: Plan, tile: Tile) -> str:
        """What a screen reader adds about a tile in the hand."""
        return ""

    def describe(self, plan: Plan) -> str:
        """The played tiles, for a screen reader."""
        raise NotImplementedError

    def describe_scores(self, scores: str, target: int) -> str:
        return self.tr("{scores}, playing to {target}.").format(scores=scores, target=target)

    def end_name(self, plan: Plan, end: End) -> str:
        raise NotImplementedError

    def control_name(self, plan: Plan, control: Control) -> str:
        raise NotImplementedError
