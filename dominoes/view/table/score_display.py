"""The two plates, whose scores count up, and the points that appear where they are made."""

from PySide6.QtCore import QEasingCurve, QObject, QRectF, QTimer
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import YOU
from dominoes.view.table.plates import Decal, paint_plate, paint_points
from dominoes.view.table.tile_item import Layer
from dominoes.view.table.tween import Tween
from dominoes.view.theme import Look
from dominoes.viewdata.pace import POINTS_LINGER, Pace
from dominoes.viewdata.snapshot import Snapshot


class ScoreDisplay(QObject):
    """One seat's."""

    def __init__(self, scene: QGraphicsScene, seat: int) -> None:
        super().__init__(scene)
        self.seat = seat
        self.shown = self._from = self._to = 0
        self._plate_state: tuple[Snapshot, QRectF, Look] | None = None
        self._plate = Decal(scene)
        self._tally = Tween(self._count_up, self)
        self.points = Decal(scene, Layer.POINTS)
        self._appear = Tween(self.points.setOpacity, self, QEasingCurve.Type.InQuart)
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self.hide_points)

    def show(self, snapshot: Snapshot, rect: QRectF, look: Look, duration: int) -> None:
        self._plate_state = snapshot, rect, look
        score = snapshot.scores[self.seat]
        if score != self._to:
            self._from, self._to = self.shown, score
            self._tally.run(duration)
        self._paint()

    def flash_points(self, points: int, height: float, look: Look, pace: Pace) -> None:
        rect = QRectF(0, 0, height * 2.1, height)
        self.points.draw(rect, look, paint_points, points, look.theme.seat_colour(self.seat))
        self._appear.run(pace.glide)
        self._linger.start(POINTS_LINGER + pace.glide)

    def hide_points(self) -> None:
        self._linger.stop()
        self.points.hide()

    def _count_up(self, progress: float) -> None:
        self.shown = round(self._from + (self._to - self._from) * progress)
        self._paint()

    def _paint(self) -> None:
        if self._plate_state is None:
            return
        snapshot, rect, look = self._plate_state
        if self.seat == YOU:
            name, turn = self.tr("You"), self.tr("Your turn")
        else:
            name, turn = self.tr("Jack · {level}").format(level=snapshot.level), self.tr("His turn")
        active = snapshot.to_move == self.seat
        note = snapshot.summary.dots_left[self.seat] if snapshot.summary else turn if active else ""
        self._plate.draw(
            rect,
            look,
            paint_plate,
            name,
            note,
            active,
            self.shown,
            snapshot.target,
            look.theme.seat_colour(self.seat),
        )
