"""Turn a pointer's presses and moves into clicks, drops and a rearranged hand."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from dominoes.model.play.moves import End, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.emphasis import Drag
from dominoes.view.table.input.selection import TableSelection, Target
from dominoes.view.table.layout.plan import Plan

WOBBLE = 16  # Pixels that a hand may slip during a click.


@dataclass(frozen=True)
class Press:
    target: Target | None
    at: QPointF
    time: int  # In milliseconds.
    may_click: bool  # The second half of a double-click may only drag.

    def is_near(self, point: QPointF) -> bool:
        return (point - self.at).manhattanLength() <= WOBBLE

    def is_repeated_by(self, point: QPointF, time: int) -> bool:
        """Whether this is a double-click, even one too unsteady for Qt to call it so."""
        return 0 <= time - self.time < QApplication.doubleClickInterval() and self.is_near(point)

    def starts_drag(self, point: QPointF) -> bool:
        travelled = (point - self.at).manhattanLength()
        return isinstance(self.target, Tile) and travelled >= QApplication.startDragDistance()


def target_at(plan: Plan, selection: TableSelection, point: QPointF) -> Target | None:
    return plan.target_at(point, selection.tile, _fitting_ends(selection, selection.tile))


def drag_to(plan: Plan, selection: TableSelection, tile: Tile, point: QPointF) -> Drag:
    hand = plan.snapshot.hand
    if is_over_line(plan, point):
        fitting = _fitting_ends(selection, tile)
        aimed_at = plan.target_at(point, tile, fitting)
        end = aimed_at if isinstance(aimed_at, End) else plan.nearest_end(point, fitting)
        return Drag(tile, point, hand, end)
    poses = list(plan.hand_poses().values())
    place = min(range(len(hand)), key=lambda i: (poses[i].rect.center() - point).manhattanLength())
    return Drag(tile, point, moved_within(hand, tile, place), None)


def dropped_play(plan: Plan, drag: Drag) -> Play | None:
    return Play(drag.tile, drag.end) if is_over_line(plan, drag.at) else None


def is_over_line(plan: Plan, point: QPointF) -> bool:
    line, hand = plan.zones.line, plan.zones.hand.tiles
    return line.adjusted(0, -plan.half, 0, (hand.top() - line.bottom()) / 2).contains(point)


def moved_within(hand: tuple[Tile, ...], tile: Tile, place: int) -> tuple[Tile, ...]:
    others = [other for other in hand if other != tile]
    others.insert(max(place, 0), tile)
    return tuple(others)


def _fitting_ends(selection: TableSelection, tile: Tile | None) -> list[End]:
    return [end for end in selection.ends_for(tile) if end]
