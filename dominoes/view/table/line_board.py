"""The line games' part of the table: the line, and the count at its ends."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import End
from dominoes.view.table.board import Board
from dominoes.view.table.input.emphasis import Emphasis
from dominoes.view.table.items.count_preview import CountPreviews
from dominoes.view.table.items.unseen_counts import UnseenCounts
from dominoes.view.table.layout.line_plan import LinePlan
from dominoes.view.table.layout.plan import Plan
from dominoes.view.theme import Look
from dominoes.viewdata.snapshot import Snapshot


class LineBoard(Board):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.counts = CountPreviews(scene)
        self.unseen = UnseenCounts(scene)
        self.ends.faded.connect(self.counts.fade)
        self.ends.faded.connect(self.unseen.fade)

    def plan(
        self,
        snapshot: Snapshot,
        size: QSizeF,
        look: Look,
        previous: Plan | None,
        played_on: QSizeF | None,
    ) -> Plan:
        return LinePlan.of(snapshot, size, look, previous, played_on)

    def show_emphasis(self, plan: Plan, emphasis: Emphasis, look: Look) -> None:
        assert isinstance(plan, LinePlan)
        super().show_emphasis(plan, emphasis, look)
        self.counts.show(plan, emphasis, look)
        sums = (pill.sceneBoundingRect() for pill in self.counts.sums if pill.isVisible())
        self.unseen.show(plan, emphasis, look, sums)

    def labels(self, plan: Plan, emphasis: Emphasis) -> list[QRectF]:
        pills = (*self.counts.sums, *self.unseen.pills.values())
        shown = [pill.sceneBoundingRect() for pill in pills if pill.isVisible()]
        return super().labels(plan, emphasis) + shown

    def clear(self) -> None:
        super().clear()
        self.counts.erase()
        self.unseen.erase()

    def describe(self, plan: Plan) -> str:
        snapshot = plan.snapshot
        laid = [str(laid.tile) for laid in snapshot.laid]
        if not laid:
            return self.tr("The table is empty.")
        played = self.tr("%n tile(s) played: {tiles}", "", len(laid)).format(tiles=", ".join(laid))
        if not snapshot.recent:
            return played
        last = "; ".join(f"{snapshot.seats[seat].name}, {tile}" for seat, tile in snapshot.recent)
        return f"{played}. " + self.tr("Last laid: {plays}.").format(plays=last)

    def end_name(self, plan: Plan, end: End) -> str:
        names = {
            End.LEFT: self.tr("Left end: {number}"),
            End.RIGHT: self.tr("Right end: {number}"),
            End.UP: self.tr("Top end: {number}"),
            End.DOWN: self.tr("Bottom end: {number}"),
        }
        name = names[end].format(number=plan.snapshot.open_ends[end])
        if plan.snapshot.counts_unseen:
            count = len(plan.snapshot.notes.unseen[plan.snapshot.open_ends[end]])
            name += ", " + self.tr("%n unseen", "tiles of a number", count)
        if end in plan.snapshot.uncounted:
            return self.tr("{end}, not counted").format(end=name)
        return name
