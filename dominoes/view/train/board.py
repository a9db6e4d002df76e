"""Mexican Train's part of the table: its items, and the input that only it has."""

from collections import defaultdict

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import End, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.board import Board, BoardCommand
from dominoes.view.table.input.emphasis import Drag, Emphasis
from dominoes.view.table.input.selection import Control, TableSelection, Target
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.table_view import TableView
from dominoes.view.theme import Look
from dominoes.view.train import arranging
from dominoes.view.train.items import ChainItems, LaneItems
from dominoes.view.train.paint import paint_station
from dominoes.view.train.plan import ChainDrag, ClearPlan, Fold, TrainPlan
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Arrangement, Offer, Snapshot
from dominoes.viewdata.train import Lane, TrainSnapshot

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_KEYS: dict[int, BoardCommand] = {
    Qt.Key.Key_F: BoardCommand.OPEN_NEXT_TRAIN,
    Qt.Key.Key_A: BoardCommand.PLAN_TRAIN,
    Qt.Key.Key_G: BoardCommand.LAY_TRAIN,
    Qt.Key.Key_C: BoardCommand.CLEAR_PLAN,
}
_BUTTONS: dict[BoardCommand, Target] = {
    BoardCommand.PLAN_TRAIN: Offer.PLAN_TRAIN,
    BoardCommand.LAY_TRAIN: Offer.LAY_TRAIN,
    BoardCommand.CLEAR_PLAN: ClearPlan(),
}


def _trains(plan: Plan) -> TrainPlan:
    assert isinstance(plan, TrainPlan)
    return plan


class TrainBoard(Board):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.station = Decal(scene)
        self.lanes: dict[End, LaneItems] = defaultdict(lambda: LaneItems(scene))
        self.chain = ChainItems(scene)
        self._opened: End | None = None

    def plan(
        self,
        snapshot: Snapshot,
        size: QSizeF,
        look: Look,
        previous: Plan | None,
        played_on: QSizeF | None,
    ) -> Plan:
        assert isinstance(snapshot, TrainSnapshot)
        before = previous.snapshot if previous else snapshot
        if before.round_key != snapshot.round_key or (snapshot.summary and not before.summary):
            self._opened = None
        return TrainPlan.of(snapshot, size, look, self._opened)

    def show(self, plan: Plan, look: Look, pace: Pace) -> None:
        plan = _trains(plan)
        engine = plan.engine.rect.translated(-plan.station.topLeft())
        words = plan.snapshot.subtitle, self.tr("Lowest total wins")
        self.station.draw(plan.station, look, paint_station, engine, words)
        for end in self.lanes.keys() - plan.lanes.keys():
            self.lanes[end].erase()
        for lane in plan.snapshot.lanes:
            self.lanes[lane.end].show(plan, lane, look, pace)

    def show_emphasis(self, plan: Plan, emphasis: Emphasis, look: Look) -> None:
        plan = _trains(plan)
        for lane in plan.snapshot.lanes:
            self.lanes[lane.end].show_emphasis(plan, lane, emphasis, look)
        self.chain.show(plan, emphasis, look)

    def clear(self) -> None:
        self.station.erase()
        self.chain.erase()
        for lane in self.lanes.values():
            lane.erase()

    def commands(self, plan: Plan) -> dict[BoardCommand, bool]:
        plan = _trains(plan)
        return {
            BoardCommand.OPEN_NEXT_TRAIN: True,
            BoardCommand.PLAN_TRAIN: plan.is_planning and plan.snapshot.may_plan,
            BoardCommand.LAY_TRAIN: plan.is_planning and plan.snapshot.offers_to_lay,
            BoardCommand.CLEAR_PLAN: plan.is_planning,
        }

    def run(self, command: BoardCommand, table: TableView) -> None:
        if command is BoardCommand.OPEN_NEXT_TRAIN:
            self._open_next(table)
        else:
            table.activate(_BUTTONS[command])

    def press(self, event: QKeyEvent, table: TableView) -> bool:
        plan, key, modifiers = _trains(table.plan), event.key(), event.modifiers()
        if modifiers & Qt.KeyboardModifier.ShiftModifier and key in _ARROWS and plan.is_planning:
            if tile := table.selection.tile:
                self._shift(tile, key, table)
            else:
                table.remark(self.tr("Choose a tile first, with Ctrl and an arrow key."))
        elif modifiers:
            return False
        elif key in _KEYS:
            table.run(_KEYS[key])
        elif key == Qt.Key.Key_Escape and self._opened and not table.emphasis.choosing:
            table.selection.cancel()
            self._open(None, table)
        else:
            return False
        return True

    def activate(self, target: Target, table: TableView) -> bool:
        if isinstance(target, Fold):
            self._open(None if self._opened else target.end, table)
        elif isinstance(target, ClearPlan):
            table.hand_arranged.emit(Arrangement(table.snapshot.hand))
            table.remark(self.tr("Your plan is cleared."))
        elif isinstance(target, End) and not table.selection.lifted:
            self._offer_for(_trains(table.plan).snapshot.lane(target), table)
        else:
            return False
        return True

    def right_click(self, target: Target | None, table: TableView) -> bool:
        if not isinstance(target, Tile) or table.emphasis.choosing:
            return False
        if _trains(table.plan).is_planning:
            table.hand_arranged.emit(_shifted(_trains(table.plan).snapshot, target, Qt.Key.Key_Up))
        return True

    def drag_to(self, plan: Plan, selection: TableSelection, tile: Tile, point: QPointF) -> Drag:
        plan = _trains(plan)
        end = plan.lane_at(point)
        stays = end or not plan.is_planning
        hand = plan.snapshot.arrangement if stays else plan.dropped_at(tile, point)
        return ChainDrag(tile, point, hand.order, end, hand.chain)

    def drop(self, drag: Drag, table: TableView) -> bool:
        """Play or rearrange. False if the tile is back in its place, which may be a click."""
        hand, _ = _trains(table.plan).arranged(drag)
        if table.snapshot.summary:
            return True
        if drag.end:
            table.move_chosen.emit(Play(drag.tile, drag.end))
        elif hand != table.snapshot.arrangement:
            table.hand_arranged.emit(hand)
        else:
            return not table.plan.zones.hand.tiles.contains(drag.at)
        return True

    def describe(self, plan: Plan) -> str:
        snapshot = _trains(plan).snapshot
        engine = self.tr("The engine is {tile}.").format(tile=snapshot.laid[0].tile)
        trains = (self._tiles_of(lane) for lane in snapshot.lanes if lane.laid)
        return " ".join([engine, *trains, *([self._plan_of(snapshot)] if snapshot.chain else [])])

    def describe_scores(self, scores: str, target: int) -> str:
        return self.tr("{scores}. The lowest wins.").format(scores=scores)

    def end_name(self, plan: Plan, end: End) -> str:
        return _trains(plan).snapshot.lane(end).spoken

    def control_name(self, plan: Plan, control: Control) -> str:
        if not isinstance(control, Fold):
            return self.tr("Clear your plan")
        text = self.tr("{train}: fold") if self._opened else self.tr("{train}: show every tile")
        return text.format(train=_trains(plan).snapshot.lane(control.end).name)

    def tile_note(self, plan: Plan, tile: Tile) -> str:
        snapshot = _trains(plan).snapshot
        names = [lane.name for lane in snapshot.lanes if Play(tile, lane.end) in snapshot.choices]
        fits = self.tr("Fits: {trains}.").format(trains=", ".join(names)) if names else ""
        return f"{self._place_of(tile, snapshot)} {fits}".strip()

    def choosing_prompt(self) -> str:
        return self.tr("Choose a lit train. Esc cancels.")

    def _place_of(self, tile: Tile, snapshot: TrainSnapshot) -> str:
        planned = arranging.chained(snapshot.arrangement)
        if planned and tile in arranging.followers(snapshot.arrangement, snapshot.own_lane.number):
            return self.tr("A spare tile, which could come next.")
        if tile not in planned:
            return self.tr("A spare tile.") if planned else ""
        place = planned.index(tile)
        if place in arranging.breaks(snapshot.chain, snapshot.own_lane.number):
            text = self.tr("Number {place} in your plan, as {link}, which does not match.")
        else:
            text = self.tr("Number {place} in your plan, as {link}.")
        return text.format(place=place + 1, link="{}-{}".format(*snapshot.chain[place]))

    def _offer_for(self, lane: Lane, table: TableView) -> None:
        """Pick up a tile that fits the lane. A lane is too easily hit to play one at once."""
        selection = table.selection
        fitting = [tile for tile in selection.playable if lane.end in selection.ends_for(tile)]
        if fitting:
            selection.lifted = selection.tile if selection.tile in fitting else fitting[0]
            selection.current = lane.end
            table.refresh()
        elif table.snapshot.choices:
            table.remark(f"{lane.spoken}.")
        else:
            table.hurried.emit()

    def _shift(self, tile: Tile, key: int, table: TableView) -> None:
        table.hand_arranged.emit(_shifted(_trains(table.plan).snapshot, tile, key))
        table.selection.lifted, table.selection.current = None, tile
        table.refresh()
        if key == Qt.Key.Key_Down or table.snapshot.chain:
            place = self._place_of(tile, _trains(table.plan).snapshot)
            table.remark(place or self.tr("A spare tile."))

    def _open(self, end: End | None, table: TableView) -> None:
        self._opened, table.emphasis.remark = end, ""
        table.lay_out()

    def _open_next(self, table: TableView) -> None:
        """Open the next train that has tiles folded away, or after the last fold it."""
        snapshot, scene = _trains(table.plan).snapshot, table.table_scene
        whole = TrainPlan.of(snapshot, scene.sceneRect().size(), scene.look)
        ends = [None, *(end for end, lane in whole.lanes.items() if not lane.fold.isEmpty())]
        place = ends.index(self._opened) + 1 if self._opened in ends else 0
        self._open(ends[place % len(ends)], table)
        if self._opened:
            text = self.tr(
                "{train}: %n tile(s). Esc folds it.", "", len(snapshot.lane(self._opened).laid)
            )
            table.remark(text.format(train=snapshot.lane(self._opened).name))
        elif len(ends) == 1:
            table.remark(self.tr("Every tile is on show."))

    def _tiles_of(self, lane: Lane) -> str:
        tiles = ", ".join(f"{laid.inner}-{laid.outer}" for laid in lane.laid)
        return f"{lane.name}: {tiles}."

    def _plan_of(self, snapshot: TrainSnapshot) -> str:
        tiles = ", ".join(f"{inner}-{outer}" for inner, outer in snapshot.chain)
        return self.tr("Your plan: {tiles}.").format(tiles=tiles)


def _shifted(snapshot: TrainSnapshot, tile: Tile, key: int) -> Arrangement:
    """Up adds a tile to the chain or turns it, down sets it aside, and the others move it along."""
    hand, number = snapshot.arrangement, snapshot.own_lane.number
    planned, spares = arranging.chained(hand), arranging.spares(hand)
    step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(key), 0)
    if tile in spares and key == Qt.Key.Key_Up:
        return arranging.linked(hand, tile, len(planned), number)
    if tile in spares:
        return arranging.set_aside(hand, tile, spares.index(tile) + step)
    if step:
        return arranging.linked(hand, tile, planned.index(tile) + step, number)
    if key == Qt.Key.Key_Up:
        return arranging.turned(hand, tile)
    return arranging.set_aside(hand, tile, 0)
