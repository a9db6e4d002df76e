"""A person at the real window, for tests to direct."""

import time
from itertools import chain

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from dominoes.app.assembly import Assembly
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.preferences import Speed

YOU, JACK = 0, 1  # The seats of a match for two against the computer.
NO_KEYS = Qt.KeyboardModifier.NoModifier
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def wait_until(condition):
    """Run the event loop until it holds. Other threads work meanwhile."""
    began = time.monotonic()
    while not condition():
        waited = time.monotonic() - began
        assert waited < 60, "it never happened"
        time.sleep(min(waited / 4, 0.002))  # Most waits are short, and a long one must not spin.
        QTest.qWait(0)


class Player:
    def __init__(self, speed=Speed.NONE, size=(900, 620), **options):
        self.milliseconds = 0
        self.app = Assembly(**options)
        self.window, self.flow = self.app.window, self.app.flow
        self.table, self.commands = self.window.table, self.window.commands
        self.scene = self.table.table_scene
        self.app.preferences.change("speed", speed)
        self.app.preferences.change("muted", True)
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)

    @property
    def seated(self):
        return self.flow.seated

    @property
    def round(self):
        return self.seated.match.round

    @property
    def moves(self):
        return [str(move) for move in self.round.public.moves]

    @property
    def message(self):
        """The words painted above the hand."""
        self.scene.move_tiles()
        self.scene.show_words()
        return " ".join(self.scene.message.details[:2])

    @property
    def notice(self):
        """The words of the first notice."""
        return next((row.text for row in self.window.notices.rows), "")

    def take_remedy(self):
        next(row for row in self.window.notices.rows if row.notice.remedy).remedy_button.click()

    def confirm(self):
        """Agree to what a message box asks."""
        box = next(each for each in self.window.findChildren(QMessageBox) if each.isVisible())
        next(button for button in box.buttons() if button is not box.defaultButton()).click()

    def dismiss_notice(self):
        self.window.notices.rows[0].close_button.click()

    def sit_at(self, match, level=Level.MEDIUM):
        self.flow.open(SeatedMatch(match, against(level, match.rules.seats)))
        QApplication.processEvents()

    def wait_for_jack(self):
        wait_until(lambda: not self.flow.auto_player.busy)

    def press(self, key, modifiers=NO_KEYS, *, hastily=False):
        """Through the window, so that the key reaches whatever has the focus, or a shortcut."""
        if not hastily:
            self.table.recent_input.stop()  # As if a second had passed.
            self.table.skipping.stop()
            self.window.double_presses.last = None
        QTest.keyClick(self.window.windowHandle(), key, modifiers)
        self.scene.gaps.flush()

    def hold(self, key, repeats=5):
        self.press(key)
        for _ in range(repeats):
            self.wait_for_jack()
            repeat = QKeyEvent(QEvent.Type.KeyPress, key, NO_KEYS, "", True)
            QApplication.sendEvent(self.window.focusWidget(), repeat)
            self.scene.gaps.flush()

    def point(self, target):
        return target if isinstance(target, QPointF) else self.table.plan.targets()[target].center()

    def mouse(self, kind, target, button=LEFT, held=LEFT):
        at, viewport = self.point(target), self.table.viewport()
        event = QMouseEvent(kind, at, viewport.mapToGlobal(at), button, held, NO_KEYS)
        event.setTimestamp(self.milliseconds)
        QApplication.sendEvent(viewport, event)
        self.scene.gaps.flush()

    def hover(self, target):
        self.mouse(QEvent.Type.MouseMove, target, NO_BUTTON, NO_BUTTON)

    def pick_up(self, target, after=1000):
        self.milliseconds += after
        self.mouse(QEvent.Type.MouseButtonPress, target)

    def carry_to(self, target):
        self.mouse(QEvent.Type.MouseMove, target, NO_BUTTON)

    def let_go(self, target):
        self.mouse(QEvent.Type.MouseButtonRelease, target, held=NO_BUTTON)

    def click(self, target, after=1000):
        at = self.point(target)
        self.pick_up(at, after)
        self.let_go(at)

    def double_click(self, target):
        at = self.point(target)
        self.click(at)
        self.wait_for_jack()
        self.mouse(QEvent.Type.MouseButtonDblClick, at)
        self.let_go(at)

    def drag(self, source, destination):
        start, end = self.point(source), self.point(destination)
        self.pick_up(start)
        self.carry_to((start + end) / 2)
        self.carry_to(end)
        self.let_go(end)

    def play_to_the_end(self, take_turn=None):
        for _ in range(3000):
            self.wait_for_jack()
            if self.seated.is_finished:
                return
            take_turn() if take_turn else self.press(Qt.Key.Key_Return)
        raise AssertionError("the match never ended")

    def check_scene(self):
        """The items, once at rest, show exactly the model's state, inside the table."""
        self.scene.finish_animations()
        state, tiles = self.round, self.scene.tiles
        table = state.public.table
        laid = [table.engine] * bool(table.engine) + [each.tile for each in table.laid]
        assert [item.tile for item in tiles.line] == laid
        rules, viewer = state.public.rules, self.flow.viewer
        for items, seat in zip(tiles.seats, (viewer, *rules.others(viewer)), strict=True):
            if state.public.is_over or (seat == viewer and not self.flow.curtained):
                assert sorted(item.tile for item in items) == sorted(state.hands[seat])
            else:
                assert [item.tile for item in items] == [None] * len(state.hands[seat])
        assert [item.tile for item in tiles.boneyard] == [None] * len(state.boneyard)
        assert len({*tiles.line, *chain(*tiles.seats), *tiles.boneyard}) == len(rules.tiles)
        sides = dict.fromkeys(map(rules.side_of, (viewer, *rules.others(viewer))))
        shown = [display.shown for display in self.scene.scores[: len(sides)]]
        assert shown == [state.scores[side] for side in sides]
        for item in tiles.line:
            place = self.table.plan.laid_pose(item.tile)
            assert item.pose == place.snapped(self.scene.look.pixel_ratio)
        for item in tiles.items:
            assert item.pose == item.goal
            assert item.face_up == (item.tile is not None)
            assert self.scene.sceneRect().contains(item.pose.rect)

    def leave(self):
        self.window.close_anyway()
        self.window.deleteLater()
        self.app.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
