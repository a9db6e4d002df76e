"""One seat's tag, and the word that shows its pass."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsScene

from dominoes.view.table.items.calls import Flash
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.paint.seat_plates import Nameplate, paint_seat_tag, paint_tile_count
from dominoes.view.theme import Look
from dominoes.viewdata.pace import Pace


class SeatDisplay(QObject):
    def __init__(self, scene: QGraphicsScene, seat: int) -> None:
        super().__init__(scene)
        self.seat = seat
        self.tag = Decal(scene)
        self.passing = Flash(scene)

    def show(self, plan: Plan, look: Look) -> None:
        seats = plan.snapshot.seats
        if self.seat >= len(seats):
            self.tag.erase()
            return
        card, rect = seats[self.seat], plan.area_of(self.seat).tag
        if not plan.names_seats:
            self.tag.draw(rect, look, paint_tile_count, len(card.tiles))
            return
        marks = (
            self.tr("Opened", "marks who laid the round's first tile, in one short word"),
            self.tr("1st", "marks who laid the round's first tile, on a narrow plate"),
        )
        plate, opened = self._nameplate(plan, look), marks if card.opened else ()
        passed_on = () if plan.snapshot.summary or card.away else card.passed_on
        self.tag.draw(rect, look, paint_seat_tag, plate, len(card.tiles), opened, passed_on)

    def flash_pass(self, plan: Plan, look: Look, pace: Pace) -> None:
        """Call out the seat's pass. The viewer's own is not called out."""
        text = self.tr("Pass!", "called out by a seat that cannot play")
        colour = look.theme.side_colour(plan.snapshot.side_at(self.seat))
        self.passing.show(plan.pass_spot(self.seat, text), look, text, colour, pace.nudge)

    def move_pass(self, plan: Plan, look: Look) -> None:
        """Keep a pass that still shows clear of the tiles, which may have moved since."""
        if self.passing.pill.isVisible():
            self.passing.move_to(plan.pass_spot(self.seat, self.passing.pill.details[0]), look)

    def _nameplate(self, plan: Plan, look: Look) -> Nameplate:
        snapshot, card = plan.snapshot, plan.snapshot.seats[self.seat]
        active = snapshot.to_move == self.seat
        if card.away:
            note = card.away
        elif snapshot.summary:
            note = snapshot.summary.dots_left[self.seat]
        elif active:
            note = card.turn
        elif card.passed_on:
            note = self.tr("Passed on", "before the numbers that a seat could not match")
        elif card.passed:
            note = self.tr("Passed", "a seat's latest move")
        else:
            left = card.free_draws
            free = "" if left is None else self.tr("%n free draw(s)", "", left)
            note = " · ".join(filter(None, (free, card.role)))
        urgent = bool(snapshot.summary or card.away) or active or card.passed
        colour = look.theme.side_colour(snapshot.side_at(self.seat))
        return Nameplate(card.name, note, colour, active, urgent, bool(card.away))
