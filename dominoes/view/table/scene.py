"""The scene: it moves every item toward the latest plan and shows the selection."""

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import JACK, SEATS, YOU, Action, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table import plates
from dominoes.view.table.confetti import Confetti
from dominoes.view.table.emphasis import Emphasis
from dominoes.view.table.open_ends import OpenEnds
from dominoes.view.table.plan import Plan
from dominoes.view.table.plates import Decal
from dominoes.view.table.score_display import ScoreDisplay
from dominoes.view.table.selection import Target
from dominoes.view.table.summary_card import paint_summary
from dominoes.view.table.tile_item import TileItem
from dominoes.view.table.tile_set import TileSet
from dominoes.view.table.tween import Tween
from dominoes.view.table.zones import LIFT
from dominoes.view.theme import Look
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Offer, Snapshot


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look = Look()
        self.pace = Pace()
        self.tiles = TileSet(self)
        self.scores = [ScoreDisplay(self, seat) for seat in SEATS]
        self.title, self.count, self.message = Decal(self), Decal(self), Decal(self)
        self.badge, self.tray, self.card = Decal(self), Decal(self), Decal(self)
        self.buttons: dict[Target, Decal] = {key: Decal(self) for key in (Action.PASS, *Offer)}
        self.ends = OpenEnds(self)
        self.confetti = Confetti(self)
        self._shown: Snapshot | None = None
        self._scored_at: dict[int, Tile] = {}

    @property
    def animating(self) -> bool:
        return any(tween.running for tween in self.findChildren(Tween))

    def finish_animations(self) -> None:
        for tween in self.findChildren(Tween):
            tween.finish()

    def show_plan(self, plan: Plan, emphasis: Emphasis) -> None:
        snapshot, before, pace = plan.snapshot, self._shown, self.pace
        self._shown = snapshot
        dealt = before is None or before.round_key != snapshot.round_key
        if dealt:
            self.confetti.clear()
            self.tiles.shuffle(plan.zones.line, plan.zones.largest_half * 0.6)
        self.tiles.cast(snapshot)
        self._send_tiles(plan, emphasis, pace.deal_stagger if dealt else 0)
        if before is None or dealt or before.laid != snapshot.laid:
            dealing = pace.deal_stagger * len(self.tiles.items) if dealt else 0
            self.ends.wait(pace.glide * 2 // 3 + dealing, pace.nudge)
        if snapshot.winner == YOU and snapshot.follows(before):
            source, unit = plan.zones.line.center(), plan.zones.unit
            self.confetti.burst(source, self.look.theme, unit, pace.celebration, pace.glide)
        self._show_scores(plan, before)
        self._show_plates(plan)
        self.show_emphasis(plan, emphasis)

    def show_emphasis(self, plan: Plan, emphasis: Emphasis) -> None:
        self._send_hand(plan, emphasis, self.pace.nudge)
        self.ends.show(plan, emphasis, self.look)
        self._show_controls(plan, emphasis)

    def _send_tiles(self, plan: Plan, emphasis: Emphasis, stagger: int) -> None:
        snapshot, zones, tiles = plan.snapshot, plan.zones, self.tiles
        laid = [laid.tile for laid in snapshot.laid]
        pile = zones.boneyard_poses[: len(snapshot.boneyard)][::-1]
        self._send_hand(plan, emphasis, self.pace.glide, stagger)
        groups = (
            (tiles.jack, snapshot.jack_hand, zones.jack_poses),
            (tiles.boneyard, snapshot.boneyard, pile),
            (tiles.line, laid, [plan.pose(plan.layout.tiles[tile]) for tile in laid]),
        )
        seat, marked = snapshot.marked or (JACK, None)
        delay = stagger * len(tiles.hand)
        for items, faces, poses in groups:
            for item, tile, pose in zip(items, faces, poses, strict=True):
                item.send(tile, pose, self.look, self.pace.glide, delay)
                item.set_shown(items is not tiles.boneyard or not zones.boneyard.isEmpty())
                item.ring(self.look.theme.seat_colour(seat) if tile and tile == marked else None)
                delay += stagger

    def _send_hand(self, plan: Plan, emphasis: Emphasis, duration: int, stagger: int = 0) -> None:
        snapshot, selection, drag = plan.snapshot, emphasis.selection, emphasis.drag
        theme, playable = self.look.theme, selection.playable
        items: dict[Tile, TileItem] = dict(zip(snapshot.hand, self.tiles.hand, strict=True))
        hinted = snapshot.hint.tile if isinstance(snapshot.hint, Play) else None
        order = drag.order if drag else snapshot.hand
        for index, (tile, pose) in enumerate(zip(order, plan.zones.hand_poses, strict=True)):
            item = items[tile]
            if drag and tile == drag.tile:
                item.carry(pose._replace(x=drag.at.x(), y=drag.at.y()), self.look)
            else:
                raised = pose._replace(y=pose.y - pose.half * LIFT * (tile in playable))
                item.send(tile, raised, self.look, duration, index * stagger)
            selected = tile == (drag.tile if drag else selection.tile)
            item.set_shown(True)
            ringed = selected or (YOU, tile) == snapshot.marked
            item.ring(theme.hint if tile == hinted else theme.accent if ringed else None)

    def _show_scores(self, plan: Plan, before: Snapshot | None) -> None:
        snapshot, turn = plan.snapshot, plan.snapshot.last_turn
        moved_on = snapshot.follows(before)
        if moved_on and turn and turn.points and isinstance(turn.move, Play):
            self._scored_at[turn.seat] = turn.move.tile
            height = max(24.0, plan.half * 0.7)
            self.scores[turn.seat].flash_points(turn.points, height, self.look, self.pace)
        elif not moved_on and (before is None or before.position != snapshot.position):
            self._scored_at.clear()
        for display, rect in zip(self.scores, plan.zones.plates, strict=True):
            display.show(snapshot, rect, self.look, self.pace.tally if moved_on else 0)
            if display.seat not in self._scored_at:
                display.hide_points()
                continue
            size = display.points.boundingRect().size()
            spot = plan.clear_spot_beside(self._scored_at[display.seat], size, self.sceneRect())
            display.points.setPos(spot.topLeft().toPoint())

    def _show_plates(self, plan: Plan) -> None:
        snapshot, zones, look = plan.snapshot, plan.zones, self.look
        unit, roomy = zones.unit, zones.summary_beside
        title = zones.title if snapshot.count or roomy else zones.title.united(zones.count)
        lines = snapshot.title, snapshot.subtitle
        self.title.draw(title, look, plates.paint_title, lines, unit, roomy)
        scored = bool(snapshot.last_turn and snapshot.last_turn.points)
        count = zones.count if snapshot.count else QRectF()
        label = self.tr("Count") if roomy else ""
        self.count.draw(count, look, plates.paint_count, snapshot.count, scored, label)
        self.badge.draw(zones.jack_badge, look, plates.paint_badge, str(len(snapshot.jack_hand)))
        self.card.setVisible(snapshot.summary is not None)
        if snapshot.summary:
            names = self.tr("You"), self.tr("Jack")
            winner = snapshot.winner
            colour = None if winner is None else look.theme.seat_colour(winner)
            self.card.draw(
                zones.summary, look, paint_summary, snapshot.summary, names, colour, unit, roomy
            )

    def _show_controls(self, plan: Plan, emphasis: Emphasis) -> None:
        snapshot, zones, look, theme = plan.snapshot, plan.zones, self.look, self.look.theme
        current, hovered = emphasis.selection.current, emphasis.hovered
        labels: dict[Target, str] = {Action.PASS: self.tr("Pass")}
        labels.update(snapshot.summary.offers if snapshot.summary else ())
        targets = plan.targets()
        for key, button in self.buttons.items():
            label, rect = labels.get(key, ""), targets.get(key, QRectF())
            button.draw(rect, look, plates.paint_button, label, key == current, key == hovered)
        may_draw = Action.DRAW in snapshot.choices
        outline = theme.accent if may_draw and Action.DRAW in (current, hovered) else None
        outline = theme.hint if snapshot.hint is Action.DRAW else outline
        label = self.tr("Boneyard · {count}").format(count=len(snapshot.boneyard))
        self.tray.draw(zones.boneyard, look, plates.paint_tray, label, outline, zones.unit)
        prompt = snapshot.prompt
        if emphasis.selection.lifted:
            prompt = self.tr("Choose a lit end. Esc cancels.")
        news_is_hint = snapshot.hint and not snapshot.prompt  # In a review, the prompt is about it.
        colour = theme.accent if emphasis.remark else theme.hint if news_is_hint else theme.ink
        news = emphasis.remark or snapshot.news
        rect = zones.message
        self.message.draw(rect, look, plates.paint_message, news, prompt, colour, zones.unit)
