"""A side's plate, whose score counts up."""

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QGraphicsScene

from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.paint.seat_plates import Nameplate, paint_score_plate, paint_score_row
from dominoes.view.theme import Look
from dominoes.viewdata.snapshot import Snapshot

_SLIM = 4.5  # A plate so many times as wide as it is high has one line.


def _is_slim(plate: QRectF) -> bool:
    return plate.width() > _SLIM * plate.height()


class ScoreDisplay(QObject):
    def __init__(self, scene: QGraphicsScene, side: int) -> None:
        super().__init__(scene)
        self.side = side
        self.plate = Decal(scene)
        self.shown = self._from = self._to = 0
        self._state: tuple[QRectF, Look, Nameplate, int] | None = None
        self._tally = Tween(self._count_up, self)

    def show(self, snapshot: Snapshot, rect: QRectF, look: Look, duration: int) -> None:
        self._state = rect, look, self._nameplate(snapshot, look), snapshot.target
        score = snapshot.scores[self.side]
        if score != self._to:
            self._from, self._to = self.shown, score
            self._tally.run(duration)
        self._paint()

    def erase(self) -> None:
        self._state = None
        self.plate.erase()

    def _nameplate(self, snapshot: Snapshot, look: Look) -> Nameplate:
        """The plate's words. With two seats there are no tags, so it speaks for its seat too."""
        colour = look.theme.side_colour(snapshot.sides[self.side])
        seat, active = snapshot.seats[self.side], snapshot.to_move == self.side
        if len(snapshot.seats) > 2:
            # The viewer's tag, where there is room for one, says whose turn it is instead.
            left = None if self.side or snapshot.summary else seat.free_draws
            free = "" if left is None else self.tr("%n free draw(s)", "", left)
            if len(snapshot.seats) > len(snapshot.sides):
                return Nameplate(snapshot.sides[self.side].name, free, colour, False, urgent=False)
            return Nameplate(seat.name, free, colour, active, urgent=False)
        name = " · ".join(filter(None, (seat.name, seat.role)))
        if seat.away:
            return Nameplate(name, seat.away, colour, active, is_absent=True)
        if snapshot.summary:
            return Nameplate(name, snapshot.summary.dots_left[self.side], colour, active)
        if seat.free_draws is None:
            return Nameplate(name, seat.turn, colour, active)
        note = self.tr("%n free draw(s) left", "", seat.free_draws)
        return Nameplate(name, note, colour, active, urgent=False)

    def _count_up(self, progress: float) -> None:
        self.shown = round(self._from + (self._to - self._from) * progress)
        self._paint()

    def _paint(self) -> None:
        if self._state:
            rect, look, nameplate, target = self._state
            paint = paint_score_row if _is_slim(rect) else paint_score_plate
            self.plate.draw(rect, look, paint, nameplate, self.shown, target)
