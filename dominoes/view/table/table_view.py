"""The table to play on: clicks, drags and keys become intents."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dominoes.model.play.moves import Action, End
from dominoes.model.play.tiles import Tile, in_order
from dominoes.view.table.board import BoardCommand
from dominoes.view.table.canvas import TableCanvas
from dominoes.view.table.input import gestures
from dominoes.view.table.input.selection import TableSelection, Target
from dominoes.viewdata.pace import CURTAIN_QUIET, SKIPPING, STALE_INPUT
from dominoes.viewdata.snapshot import Arrangement, Offer, Snapshot

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Space: 1,
}
# An Enter that was meant for the last move must not show a hand, or put the result away.
_NOT_IN_HASTE = Offer.READY, Offer.PLAY_AGAIN, Offer.NEW_MATCH
_THROUGH_THE_PLAYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def _awaits_a_look(snapshot: Snapshot) -> bool:
    return bool(snapshot.summary or snapshot.curtain)


class TableView(TableCanvas):
    move_chosen = Signal(object)  # A Move, which has two types.
    offer_taken = Signal(Offer)
    hand_arranged = Signal(Arrangement)
    hurried = Signal()
    advanced = Signal(Snapshot, Snapshot)  # Before and after.
    remarked = Signal(str)

    def __init__(self, snapshot: Snapshot, parent: QWidget | None = None) -> None:
        super().__init__(snapshot, parent)
        self._press: gestures.Press | None = None
        self._last_click: gestures.Press | None = None
        self.recent_input = QTimer(self, singleShot=True, interval=CURTAIN_QUIET)
        self.skipping = QTimer(self, singleShot=True, interval=SKIPPING)
        self.looks_empty = False  # Until a match has been on the screen for a moment.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)

    @property
    def selection(self) -> TableSelection:
        return self.emphasis.selection

    def show_snapshot(self, snapshot: Snapshot) -> None:
        before = self.snapshot
        if (snapshot.round_key, snapshot.hand) != (before.round_key, before.hand):
            self._press = self.emphasis.drag = None
        if (snapshot.curtain, snapshot.winner) != (before.curtain, before.winner):
            self.recent_input.start()
        if self.skipping.isActive() and _awaits_a_look(snapshot) and not _awaits_a_look(before):
            self.skipping.start()
        super().show_snapshot(snapshot)
        if drag := self.emphasis.drag:
            self._drag(drag.tile, drag.at)
        self.advanced.emit(before, snapshot)

    def remark(self, text: str) -> None:
        """Say something in place of the news."""
        self.emphasis.remark = text
        self.refresh()
        self.remarked.emit(text)

    def inspect(self, tile: Tile | None) -> None:
        """Light a played tile, and show who laid it and when."""
        if tile != self.emphasis.inspected:
            self.emphasis.inspected = tile
            self.refresh()

    def activate(self, target: Target) -> None:
        if self.looks_empty:  # A key pressed while a match was opening must not move in it.
            return
        self.emphasis.remark = ""
        if self.board.activate(target, self):
            return
        intent = self.selection.take(target)
        self.refresh()
        if isinstance(intent, Offer):
            self.offer_taken.emit(intent)
        elif intent is not None:
            self.move_chosen.emit(intent)
        elif isinstance(target, End):
            self.remark(self.tr("Choose a tile first."))

    def board_commands(self) -> dict[BoardCommand, bool]:
        """The commands that this game has, and whether each can be used now."""
        return self.board.commands(self.plan)

    def run(self, command: BoardCommand) -> None:
        if self.board_commands().get(command):
            self.board.run(command, self)

    def draw_tile(self) -> None:
        self.activate(Action.DRAW)

    def pass_turn(self) -> None:
        self.activate(self.snapshot.pass_move or Action.PASS)

    def sort_hand(self) -> None:
        self._arrange(in_order(self.snapshot.hand))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.snapshot.is_empty:
            self.looks_empty = True
        elif self.looks_empty:
            QTimer.singleShot(STALE_INPUT, self, self._note_match_seen)

    def _note_match_seen(self) -> None:
        self.looks_empty = self.snapshot.is_empty

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selection = event.key(), self.selection
        if event.isAutoRepeat():
            return
        too_soon = self.recent_input.isActive()
        self.recent_input.start()
        if self.board.press(event, self):
            return
        if key in _THROUGH_THE_PLAYS:
            self._inspect_next(_THROUGH_THE_PLAYS[key])
            return
        if key == Qt.Key.Key_Escape or key in _STEPS:
            self.emphasis.remark, self.emphasis.inspected = "", None
        if key == Qt.Key.Key_Escape:
            event.setAccepted(self._escape())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._press = self.emphasis.drag = None
            self._enter(too_soon)
        elif key not in _STEPS:
            event.ignore()
            return
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            selection.browse(_STEPS[key])
        elif not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            selection.step(_STEPS[key])
        elif key == Qt.Key.Key_Space:
            selection.step(-1)
        elif tile := selection.tile:
            hand = self.snapshot.hand
            self._arrange(gestures.moved_within(hand, tile, hand.index(tile) + _STEPS[key]))
        self._end_press()

    def _enter(self, too_soon: bool) -> None:
        """Take the selection, or skip a pause. One who is skipping sees a card before it goes."""
        current, skipping = self.selection.current, self.skipping.isActive()
        if current is None:
            self.skipping.start()
            self.hurried.emit()
            if self.snapshot.choices and not self.snapshot.preselects:
                self.remark(self.tr("Choose with the arrow keys first, then press Enter."))
        elif current in _NOT_IN_HASTE and (too_soon or skipping):
            if skipping:  # These wait until the presses stop.
                self.skipping.start()
            self.remark(self.tr("Wait a moment, then press Enter."))
        elif not (current is Offer.NEXT_ROUND and skipping):
            self.activate(current)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab visits a question's buttons before it leaves the table."""
        if self.selection.answers:
            stays = self.selection.step_through_answers(1 if next else -1)
            self._end_press()
            if stays:
                return True
        return super().focusNextPrevChild(next)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._begin_press(event, may_click=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._begin_press(event, may_click=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, press = event.position(), self._press
        if press is None:
            self._hover(self._target_at(point))
            self.inspect(self.plan.laid_at(point))
        elif isinstance(press.target, Tile) and (self.emphasis.drag or press.starts_drag(point)):
            self._press = replace(press, may_click=press.may_click and press.is_near(point))
            self.selection.cancel()
            self._drag(press.target, point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, drag = self._press, self.emphasis.drag
        if event.button() != Qt.MouseButton.LeftButton or press is None:
            return
        self._press = self.emphasis.drag = None
        if drag and self.board.drop(drag, self):
            pass
        elif drag and (play := gestures.dropped_play(self.plan, drag)):
            self.move_chosen.emit(play)
        elif drag and drag.order != self.snapshot.hand:
            self._arrange(drag.order)
        elif press.may_click and press.target == self._target_at(event.position()):
            self._last_click = press
            self._click(press.target)
        self.refresh()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)
        self.inspect(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.redrawn.emit()  # The selection's proxy takes the focus from here.

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self._end_press()  # The button's release will go elsewhere.

    def _arrange(self, order: tuple[Tile, ...]) -> None:
        self.hand_arranged.emit(self.snapshot.arrangement._replace(order=order))

    def _escape(self) -> bool:
        """Put down, stop, decline or hide. False if none applies, so the window takes the key."""
        holding = bool(self.selection.lifted or self.emphasis.drag)
        self.selection.cancel()
        if self.snapshot.imagined:
            self.hurried.emit()
        elif holding:
            pass
        elif len(self.selection.answers) > 1:  # A lone button is not a way to say no.
            self.activate(Offer.DECLINE)
        elif self.snapshot.can_hide:
            self.offer_taken.emit(Offer.HIDE)
        else:
            return False
        return True

    def _inspect_next(self, step: int) -> None:
        """Inspect the next played tile, in the order played and starting from the latest."""
        played, tile = list(self.snapshot.played_by), self.emphasis.inspected
        if played:
            tile = played[(played.index(tile) + step) % len(played) if tile in played else -1]
            self.emphasis.inspected = tile
            self.remark(f"{tile}: {self.snapshot.played_by[tile].text}")

    def _begin_press(self, event: QMouseEvent, *, may_click: bool) -> None:
        self.recent_input.start()
        if event.button() == Qt.MouseButton.LeftButton:
            point, time = event.position(), event.timestamp()
            repeated = self._last_click is not None and self._last_click.is_repeated_by(point, time)
            self._press = gestures.Press(
                self._target_at(point), point, time, may_click and not repeated
            )
        elif not self.board.right_click(self._target_at(event.position()), self):
            self.selection.cancel()
            self._end_press()

    def _click(self, target: Target | None) -> None:
        if target is not None:
            self.activate(target)
        elif set(self.selection.options) - set(self.selection.answers):
            self.selection.cancel()
        else:
            self.hurried.emit()

    def _target_at(self, point: QPointF) -> Target | None:
        return gestures.target_at(self.plan, self.selection, point)

    def _hover(self, target: Target | None) -> None:
        if target == self.emphasis.hovered:
            return
        self.emphasis.hovered, selection = target, self.selection
        offered = target in selection.options
        if offered and isinstance(target, Tile | End) and target != selection.current:
            selection.current, self.emphasis.remark = target, ""
        inviting = offered or (target is not None and target in selection.ends_for(selection.tile))
        shape = Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)
        self.refresh()

    def _drag(self, tile: Tile, point: QPointF) -> None:
        self.emphasis.drag = self.board.drag_to(self.plan, self.selection, tile, point)
        self.refresh()

    def _end_press(self) -> None:
        self._press = self.emphasis.drag = None
        self.refresh()

    def refresh(self) -> None:
        if self._laid_out and not self.snapshot.is_empty:
            self.table_scene.show_emphasis(self.plan, self.emphasis)
        self.redrawn.emit()
