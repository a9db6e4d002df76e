"""The lanes and the tray for the planned train, as items in the scene."""

from collections import defaultdict

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import Play
from dominoes.view.table.input.emphasis import Emphasis, hint_colour
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.open_ends import Ghost
from dominoes.view.table.items.tile_item import Layer
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.layout.measures import square
from dominoes.view.theme import Look
from dominoes.view.train import arranging, paint
from dominoes.view.train.plan import Fold, TrainPlan
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.train import Lane


class LaneItems(QObject):
    """One lane's items. Its number and its marker glide along the track, ahead of the train."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.track, self.plate = Decal(scene), Decal(scene)
        self.fold, self.number = Decal(scene, Layer.LIGHTS), Decal(scene, Layer.LIGHTS)
        self.marker, self.alert = Decal(scene, Layer.MARKERS), Decal(scene, Layer.MARKERS)
        self.ghost = Ghost(scene)
        self._tip: QPointF | None = None
        self._behind = QPointF()  # From where the tip belongs to where it was.
        self._glide = Tween(self._step, self)
        self._drop = Tween(self._grow_marker, self, QEasingCurve.Type.OutBack)

    def show(self, plan: TrainPlan, lane: Lane, look: Look, pace: Pace) -> None:
        layout, theme = plan.lanes[lane.end], look.theme
        outline = theme.fault if lane.needs_cover else theme.accent if lane.is_open else None
        corner, half = layout.track.topLeft(), layout.half
        middle = layout.tip.y() - corner.y()
        end = layout.track.width() - half * 0.3
        words = lane.note, layout.marker.right() - corner.x() + half * 0.2, end
        rails = middle, 0 if lane.end is plan.opened else end, half
        bed = layout.track | layout.hand if plan.measures.hands_below else layout.track
        self.track.draw(bed, look, paint.paint_track, outline, rails, words)
        shared = layout.plate if lane.owner is None else QRectF()
        self.plate.draw(shared, look, paint.paint_shared_plate, lane.name)
        if lane.has_marker and lane.owner is not None:
            is_new = not self.marker.isVisible()
            colour = theme.side_colour(plan.snapshot.side_at(lane.owner))
            self.marker.draw(layout.marker, look, paint.paint_locomotive, colour)
            if is_new:
                self._drop.run(pace.glide)
        else:
            self.marker.erase()
        badge = square(
            layout.number.topRight() + QPointF(-half, half) * 0.1,
            max(look.text_size * 1.2, half * 0.44),
        )
        badge = badge if lane.has_open_double else QRectF()
        self.alert.draw(badge, look, paint.paint_alert, lane.needs_cover)
        if layout.tip != self._tip:
            self._behind = self._tip - layout.tip if self._tip else QPointF()
            self._tip = layout.tip
            self._glide.run(pace.glide)

    def show_emphasis(self, plan: TrainPlan, lane: Lane, emphasis: Emphasis, look: Look) -> None:
        snapshot, layout, tile = plan.snapshot, plan.lanes[lane.end], emphasis.tile
        lit = look.theme.accent if lane.end in emphasis.selection.ends_for(tile) else None
        hint = snapshot.hint if isinstance(snapshot.hint, Play) else None
        hinted = hint is not None and hint.end is lane.end
        if hinted and (not emphasis.choosing or hint == (tile, lane.end)):
            lit = hint_colour(snapshot, look.theme)
        if tile and lane.end in emphasis.ghosts and (emphasis.choosing or hint == (tile, lane.end)):
            self.ghost.lay(tile, plan.landing(tile, lane.end), layout.number.center(), look, lit)
            self.ghost.setOpacity(self.ghost.strength)
        else:
            self.ghost.erase()
        self.number.draw(layout.number, look, paint.paint_number, lane.number, lane.is_open, lit)
        hidden = len(lane.laid) > len(layout.poses)  # A figure here would be taken for points.
        text = "" if hidden else self.tr("Fold", "put a long train's older tiles away")
        self.fold.draw(
            layout.fold, look, paint.paint_fold, text, emphasis.hovered == Fold(lane.end)
        )

    def erase(self) -> None:
        self._tip = None
        for item in (self.track, self.plate, self.fold, self.number, self.marker, self.alert):
            item.erase()
        self.ghost.erase()

    def _step(self, progress: float) -> None:
        for item in (self.number, self.marker, self.alert):
            item.setOffset(self._behind * (1 - progress))

    def _grow_marker(self, progress: float) -> None:
        self.marker.setTransformOriginPoint(self.marker.boundingRect().center())
        self.marker.setScale(progress)


class ChainItems(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.tray, self.start = Decal(scene), Decal(scene)
        self.breaks: dict[int, Decal] = defaultdict(lambda: Decal(scene, Layer.MARKERS))

    def show(self, plan: TrainPlan, emphasis: Emphasis, look: Look) -> None:
        if not plan.is_planning:
            self.erase()
            return
        (arrangement, hand), number = plan.arranged(emphasis.drag), plan.snapshot.own_lane.number
        invitation = self.tr("Plan your train: drag tiles here, or right-click them.")
        drag = emphasis.drag
        aimed = drag is not None and not drag.end and drag.tile in arranging.chained(arrangement)
        words, half = "" if arrangement.chain else invitation, hand.start.width()
        self.tray.draw(hand.tray, look, paint.paint_chain_tray, words, aimed, half)
        self.start.draw(hand.start, look, paint.paint_number, number, False, None)
        broken = arranging.breaks(arrangement.chain, number)
        for place in {*self.breaks, *broken}:
            if place in broken:
                joint = hand.chain[place].rect.bottomLeft() - QPointF(0, half * 0.16)
                self.breaks[place].draw(square(joint, max(11, half * 0.4)), look, paint.paint_break)
            else:
                self.breaks[place].erase()

    def erase(self) -> None:
        for item in (self.tray, self.start, *self.breaks.values()):
            item.erase()
