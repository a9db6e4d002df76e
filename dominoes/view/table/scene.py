"""The scene: it moves every item toward the latest plan and shows the selection."""

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import Action, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.board import Board
from dominoes.view.table.families import board_type
from dominoes.view.table.frame_gaps import FrameGaps
from dominoes.view.table.input.emphasis import Emphasis, hint_colour
from dominoes.view.table.items.calls import Calls
from dominoes.view.table.items.confetti import Confetti
from dominoes.view.table.items.played_by_labels import PlayedByLabels
from dominoes.view.table.items.score_display import ScoreDisplay
from dominoes.view.table.items.seat_display import SeatDisplay
from dominoes.view.table.items.text_items import TextItems
from dominoes.view.table.items.tile_item import TileItem
from dominoes.view.table.items.tile_set import TileSet, hands_of, tile_count
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.layout.rows import LIFT
from dominoes.view.theme import Look
from dominoes.viewdata.pace import LANDING, Pace
from dominoes.viewdata.snapshot import Layout, Snapshot

_OUT_OF_PLAY = 0.3  # The opacity of a tile that nobody can draw.


class TableScene(QGraphicsScene):
    words_shown = Signal()  # The words and the scores now match the tiles.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look = Look()
        self.pace = Pace()
        self.tiles = TileSet(self)
        self.scores: list[ScoreDisplay] = []
        self.seats: list[SeatDisplay] = []
        self.gaps = FrameGaps(self.tiles.moving, self)
        self.calls = Calls(self)
        self.text_items = TextItems(self)
        self.message = self.text_items.message
        self.played_by = PlayedByLabels(self)
        self.confetti = Confetti(self)
        self._boards: dict[Layout, Board] = {}
        self._shown: Snapshot | None = None  # What the tiles show.
        self._shown_in_words: Snapshot | None = None  # The words wait for the tiles.
        self._pending_words: tuple[Plan, Emphasis] | None = None
        self._pending_tiles: tuple[Plan, Emphasis] | None = None
        self._landing = QTimer(self, singleShot=True)
        self._landing.timeout.connect(self._land)

    @property
    def animating(self) -> bool:
        pending = self._pending_tiles or self._pending_words
        return bool(pending) or any(tween.running for tween in self.findChildren(Tween))

    def board_of(self, snapshot: Snapshot) -> Board:
        if snapshot.layout not in self._boards:
            self._boards[snapshot.layout] = board_type(snapshot.layout)(self)
        return self._boards[snapshot.layout]

    def finish_animations(self) -> None:
        self.gaps.flush()
        self.move_tiles()
        self.show_words()
        for tween in self.findChildren(Tween):
            tween.finish()

    def erase_flashes(self) -> None:
        self.calls.erase()
        for seat in self.seats:
            seat.passing.erase()

    def show_plan(self, plan: Plan, emphasis: Emphasis) -> None:
        """Move toward the plan: the tiles after the next frame, and the words once they land."""
        self.move_tiles()
        turns = self._shown and plan.snapshot.viewer != self._shown.viewer
        self._pending_tiles = plan, emphasis
        if plan.snapshot.hand and not turns:
            self.gaps.run(self.move_tiles)
        else:  # A hand is hidden at once.
            self.move_tiles()

    def move_tiles(self) -> None:
        """Send the tiles toward the plan that is waiting, if there is one."""
        waiting, self._pending_tiles = self._pending_tiles, None
        if not waiting:
            return
        glides = self.pace.glide and waiting[0].snapshot.follows(self._shown)
        self._move_toward(*waiting)
        if not glides:
            # Qt drops the scene's own updates when part of the view is exposed first, as after a
            # drop or a dialog. A widget's are never lost.
            for view in self.views():
                view.viewport().update()

    def _land(self) -> None:
        self.gaps.run(self._show_words_if_landed)

    def _show_words_if_landed(self) -> None:
        if not self._landing.isActive():
            self.show_words()

    def _move_toward(self, plan: Plan, emphasis: Emphasis) -> None:
        snapshot, pace, board = plan.snapshot, self.pace, self.board_of(plan.snapshot)
        before, self._shown = self._shown, snapshot
        if before and before.position != snapshot.position:
            self.show_words()
        if before and before.layout is not snapshot.layout:
            self.board_of(before).clear()
        count = tile_count(snapshot)
        dealt = not before or before.round_key != snapshot.round_key or count != tile_count(before)
        if dealt:
            self.confetti.clear()
            self.tiles.shuffle(count, plan.zones.line, plan.zones.largest_half * 0.6)
        self.tiles.assign(snapshot)
        turned = before is not None and before.viewer != snapshot.viewer
        if before and not dealt and (turned or (before.hand and not snapshot.hand)):
            self._turn_hands_down(plan)
            if not snapshot.summary:
                self.message.erase()
        stagger = min(pace.deal_stagger, pace.dealing // count) if dealt else 0
        self._send_tiles(plan, emphasis, stagger)
        if before is None or dealt or before.laid != snapshot.laid:
            board.ends.wait(round(pace.glide * LANDING) + stagger * count, pace.nudge)
        if snapshot.winner == 0 and snapshot.follows(before):
            source, unit = plan.zones.line.center(), plan.zones.unit
            self.confetti.burst(source, self.look.theme, unit, pace.celebration, pace.glide)
        board.show(plan, self.look, pace)
        self.played_by.show(plan, self.look, pace.glide)
        self.text_items.show_curtain(plan, self.look, pace)
        flying, self._pending_words = self._landing.isActive(), (plan, emphasis)
        if pace.glide and before and snapshot.follows(before) and before.laid != snapshot.laid:
            self._landing.start(round(pace.glide * LANDING))
        elif turned or not flying:
            self.show_words()
            return
        self.show_emphasis(plan, emphasis)

    def show_words(self) -> None:
        """Bring the words, the count and the scores up to the tiles."""
        self._landing.stop()
        pending, self._pending_words = self._pending_words, None
        if not pending:
            return
        plan, snapshot, look = pending[0], pending[0].snapshot, self.look
        before, self._shown_in_words = self._shown_in_words, snapshot
        turned = before is not None and before.viewer != snapshot.viewer
        self._show_seats(plan, self.pace.tally if snapshot.follows(before) and not turned else 0)
        self._show_last_turn(plan, before, turned)
        self.text_items.show_plan(plan, look)
        self.show_emphasis(*pending)
        self.words_shown.emit()

    def show_emphasis(self, plan: Plan, emphasis: Emphasis) -> None:
        # The emphasis may already belong to a later position, or to another game.
        if self._pending_tiles or plan.snapshot.position != emphasis.selection.snapshot.position:
            return
        self._send_hand(plan, emphasis, self.pace.nudge)
        self._ring_other_tiles(plan, emphasis)
        self.played_by.inspect(plan, emphasis.inspected, self.look)
        board = self.board_of(plan.snapshot)
        board.show_emphasis(plan, emphasis, self.look)
        if not self._pending_words:
            self.calls.make_way(plan, self.look, board.labels(plan, emphasis))
            self.text_items.show_emphasis(plan, emphasis, self.look, board.choosing_prompt())
        elif emphasis.remark:
            self.show_words()

    def _show_seats(self, plan: Plan, tally: int) -> None:
        snapshot, plates = plan.snapshot, plan.zones.plates
        self.scores += [ScoreDisplay(self, n) for n in range(len(self.scores), len(snapshot.sides))]
        self.seats += [SeatDisplay(self, n) for n in range(len(self.seats), len(snapshot.seats))]
        for side, score in enumerate(self.scores):
            if side < len(snapshot.sides):
                score.show(snapshot, plates[side] if plates else QRectF(), self.look, tally)
            else:
                score.erase()
        for seat in self.seats:
            seat.show(plan, self.look)

    def _turn_hands_down(self, plan: Plan) -> None:
        """Lay every hand face down in its new place at once. A glide or a flip would show one."""
        for seat, items in enumerate(self.tiles.seats):
            for item, pose in zip(items, plan.area_of(seat).poses, strict=True):
                item.drop_at(pose.snapped(self.look.pixel_ratio))
        for item, pose in zip(self.tiles.boneyard, plan.zones.boneyard_poses, strict=True):
            item.drop_at(pose.snapped(self.look.pixel_ratio))

    def _send_tiles(self, plan: Plan, emphasis: Emphasis, stagger: int) -> None:
        snapshot, zones, tiles = plan.snapshot, plan.zones, self.tiles
        laid = [laid.tile for laid in snapshot.laid]
        self._send_hand(plan, emphasis, self.pace.glide, stagger)
        groups = [
            (tiles.seats[seat], hand, plan.area_of(seat).poses)
            for seat, hand in enumerate(hands_of(snapshot))
            if seat or not snapshot.hand
        ]
        groups.append((tiles.boneyard, snapshot.boneyard, zones.boneyard_poses))
        groups.append((tiles.line, laid, tuple(map(plan.laid_pose, laid))))
        opacities = self._opacities(plan)
        delay = stagger * len(snapshot.hand)
        for items, faces, poses in groups:
            for item, tile, pose in zip(items, faces, poses, strict=True):
                item.send(tile, pose, self.look, self.pace.glide, delay)
                item.fade_to(opacities.get(item, 1))
                delay += stagger

    def _ring_other_tiles(self, plan: Plan, emphasis: Emphasis) -> None:
        """Ring the tiles outside the viewer's hand. A ring stands in for a name with no place."""
        snapshot, theme = plan.snapshot, self.look.theme
        colours: dict[Tile | None, str] = {}
        named = {label.tile for label in plan.played_by}
        unnamed = [(seat, tile) for seat, tile in snapshot.recent if tile not in named]
        for seat, tile in filter(None, (*unnamed, snapshot.marked)):
            colours[tile] = theme.side_colour(snapshot.side_at(seat))
        colours |= dict.fromkeys(snapshot.lit, theme.hint)
        if emphasis.inspected and (by := snapshot.played_by.get(emphasis.inspected)):
            colours[emphasis.inspected] = theme.side_colour(snapshot.side_at(by.seat))
        own = set(self.tiles.hand if snapshot.hand else ())
        for item in self.tiles.items:
            if item not in own:
                item.ring(colours.get(item.tile))

    def _opacities(self, plan: Plan) -> dict[TileItem, float]:
        snapshot, pile = plan.snapshot, self.tiles.boneyard
        faint = dict.fromkeys(pile[len(pile) - snapshot.undrawable :], _OUT_OF_PLAY)
        if any(snapshot.boneyard):
            faint = dict.fromkeys(faint, 2 * _OUT_OF_PLAY)  # Their faces are there to be read.
        hidden = [*pile] if plan.zones.boneyard.isEmpty() else []
        hidden += [
            item
            for item, laid in zip(self.tiles.line, snapshot.laid, strict=True)
            if laid.tile in plan.folded
        ]
        for seat, items in enumerate(self.tiles.seats):
            if plan.area_of(seat).tiles.isEmpty() or (snapshot.curtain and not seat):
                hidden += items
        return faint | dict.fromkeys(hidden, 0.0)

    def _send_hand(self, plan: Plan, emphasis: Emphasis, duration: int, stagger: int = 0) -> None:
        snapshot, selection, drag = plan.snapshot, emphasis.selection, emphasis.drag
        theme, playable = self.look.theme, selection.playable
        items: dict[Tile, TileItem] = dict(zip(snapshot.hand, self.tiles.hand, strict=False))
        hinted = snapshot.hint.tile if isinstance(snapshot.hint, Play) else None
        next_in_plan = () if snapshot.hint else plan.next_in_plan(drag)
        for index, (tile, pose) in enumerate(plan.hand_poses(drag).items()):
            item = items[tile]
            if drag and tile == drag.tile:
                item.carry(pose._replace(x=drag.at.x(), y=drag.at.y()), self.look)
            else:
                raised = pose._replace(y=pose.y - pose.half * LIFT * (tile in playable))
                item.send(tile, raised, self.look, duration, index * stagger)
            item.fade_to(1)
            selected = tile == (drag.tile if drag else selection.tile)
            if tile == hinted:
                item.ring(hint_colour(snapshot, theme), dashed=snapshot.hint_is_fault)
            elif selected or (0, tile) == snapshot.marked:
                item.ring(theme.accent, dashed=tile in next_in_plan)
            elif tile in next_in_plan:
                item.ring(theme.rival, dashed=True)
            else:
                item.ring(theme.hint if tile in snapshot.lit else None, dashed=bool(snapshot.hint))

    def _show_last_turn(self, plan: Plan, before: Snapshot | None, turned: bool) -> None:
        """Call out the last turn's points or pass. A seat's next move ends its pass early."""
        snapshot, turn, look = plan.snapshot, plan.snapshot.last_turn, self.look
        moved_on = snapshot.follows(before)
        if turned or (not moved_on and (before is None or before.position != snapshot.position)):
            self.erase_flashes()
        turn = turn if moved_on else None
        for seat in self.seats:
            if snapshot.summary or (turn and turn.seat == seat.seat):
                seat.passing.erase()
            seat.move_pass(plan, look)
        if turn and turn.seat and turn.move is Action.PASS and not snapshot.summary:
            self.seats[turn.seat].flash_pass(plan, look, self.pace)
        self.calls.show(plan, look, self.pace.nudge, new=moved_on)
