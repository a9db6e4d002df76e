"""Pages over the match: the way there and back, and what the commands do meanwhile."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton, QWidget
from shiboken6 import delete

from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.players import Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import DRAW, TRAIN
from dominoes.view.pages import Page, Section
from dominoes.view.table import table_view
from dominoes.view.table.board import BoardCommand
from dominoes.view.window import MainWindow
from dominoes.viewdata.snapshot import Notice
from tests.player import LEFT
from tests.support import CASES, case

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def pushed(player, title="A page", section=None):
    page = Page(section, help_page="learn")
    page.setWindowTitle(title)
    player.window.pages.push(page)
    return page


def button(player, action):
    return player.window.toolbar.widgetForAction(action)


def test_back_goes_one_step_and_escape_all_the_way(player):
    pages, commands, closed = player.window.pages, player.commands, []
    first = pushed(player, "Statistics", Section.STATISTICS)
    for page in (first, pushed(player, "Review"), pushed(player, "Thinking")):
        page.closed.connect(lambda page=page: closed.append(page.windowTitle()))
    assert commands.statistics.isChecked() and player.window.toolbar.title.text() == "Thinking"
    assert button(player, commands.back).accessibleName() == "Back to Review"
    player.press(Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert closed == ["Thinking"] and player.window.windowTitle() == "Review"
    player.press(Key.Key_Escape)
    assert closed == ["Thinking", "Review", "Statistics"] and pages.page is None
    assert not commands.statistics.isChecked() and button(player, commands.back) is None
    assert player.window.windowTitle() == player.table.snapshot.title


def test_the_match_is_as_it_was_left(player):
    player.sit_at(case("no-double-dealt"))
    player.click(Tile(5, 3))
    player.wait_for_jack()
    player.commands.undo.trigger()
    player.press(Key.Key_Right)

    def state():
        selection, focus = player.table.selection, QApplication.focusWidget()
        return player.seated, selection.current, focus, player.commands.redo.isEnabled()

    before = state()
    pushed(player)
    for key in "DPOTW?EHSLFAC":
        player.press(Key(ord(key)))
    for key in (Key.Key_Return, Key.Key_Right, Key.Key_F9):
        player.press(key)
    player.press(Key.Key_Z, CTRL)
    player.press(Key.Key_Z, CTRL | Qt.KeyboardModifier.ShiftModifier)
    player.press(Key.Key_Escape)
    assert state() == before and before[-1] and player.window.area.notes is None


def test_the_computer_waits_behind_a_page(player):
    player.sit_at(case("no-double-dealt"))
    player.flow.play(player.round.legal_moves[0])
    moves = player.moves
    pushed(player)
    player.wait_for_jack()
    assert player.moves == moves
    button(player, player.commands.to_match).click()
    player.wait_for_jack()
    assert len(player.moves) > len(moves)


@pytest.mark.parametrize("lifted", [False, True])
def test_the_curtain_stays_as_it_was(player, lifted):
    people = Person("Ana"), Person("Luis")
    player.flow.open(SeatedMatch(Match.start(DRAW, 100, Dealer("7")), people))
    player.wait_for_jack()
    if lifted:
        player.flow.lift_curtain()
    pushed(player)
    player.press(Key.Key_Return)
    player.press(Key.Key_Escape)
    assert player.flow.curtained != lifted and bool(player.table.snapshot.hand) == lifted


def test_whatever_opens_a_match_returns_to_the_table(player):
    commands, dropped = player.commands, player.window.file_dropped
    record, slot = str(CASES / "full-cross.json"), player.seated.slot
    for opening in (
        commands.new.trigger,
        commands.today.trigger,
        lambda: dropped.emit(record),
        lambda: dropped.emit(record),  # It is already on the table.
        lambda: commands.resume_menu.chosen.emit(slot),
    ):
        pushed(player)
        opening()
        assert player.table.isVisible()
    page = pushed(player)
    dropped.emit("missing.json")
    assert page.isVisible() and "missing.json" in player.notice


def test_only_commands_that_leave_the_match_alone_work_on_a_page(player):
    commands = player.commands
    pushed(player)
    player.app.presenter.present()
    enabled = {
        name
        for name, action in vars(commands).items()
        if isinstance(action, QAction) and action.isEnabled() and action.shortcuts()
    }
    places = {"new", "today", "open", "choose", "learn", "calendar", "statistics", "back"}
    places |= {"puzzle", "friends", "review"}
    assert enabled == places | {"mute", "full_screen", "help", "settings", "quit"}


def test_help_opens_at_the_pages_own_subject(player):
    pushed(player)
    player.commands.help.trigger()
    assert player.app.dialogs.help.page_name == "learn"


@pytest.mark.parametrize("width", [360, 640, 1180])
@pytest.mark.parametrize("depth", [0, 1, 2])
def test_the_toolbar_keeps_every_button_in_sight(start, width, depth):
    player = start(size=(width, 400))
    place = button(player, player.commands.statistics).geometry()
    for _ in range(depth):
        pushed(player, "A title that is a good deal too long for a narrow window")
    QTest.qWait(0)
    toolbar = player.window.toolbar
    shown = [toolbar.widgetForAction(action) for action in toolbar.actions() if action.isVisible()]
    assert all(widget.isVisible() for widget in shown) and toolbar.width() <= width
    assert button(player, player.commands.statistics).geometry() == place
    buttons = (12, 8, 9)[depth] + (width > 360)  # The narrowest has none for the puzzle.
    assert sum(isinstance(widget, QToolButton) for widget in shown) == buttons


def test_a_narrow_window_comes_to_rest(start, monkeypatch):
    player, fits = start(size=(360, 400)), []
    pushed(player, "A title that is a good deal too long for a narrow window")
    QApplication.processEvents()
    fit = player.window.toolbar.fit
    monkeypatch.setattr(player.window.toolbar, "fit", lambda width: fits.append(fit(width)))
    QApplication.processEvents()
    assert not fits


def test_the_trains_menu_shows_only_in_mexican_train(player, qtbot):
    commands = player.commands
    assert not commands.trains_menu.isVisible()
    player.sit_at(Match.start(TRAIN, 1, Dealer("7")))
    assert commands.trains_menu.isVisible()
    commands.on_board[BoardCommand.PLAN_TRAIN].trigger()
    qtbot.waitUntil(lambda: bool(player.table.snapshot.chain))
    commands.on_board[BoardCommand.CLEAR_PLAN].trigger()
    assert not player.table.snapshot.chain


def double_click(widget):
    window = widget.window()
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, QPoint(12, 12)))


def test_a_double_click_does_not_press_what_its_first_click_uncovers(player):
    player.sit_at(case("no-double-dealt"))
    player.click(Tile(5, 3))
    player.wait_for_jack()
    moves, first = player.moves, pushed(player)
    pushed(player), pushed(player)
    QTest.qWait(0)
    double_click(button(player, player.commands.back))
    assert len(player.window.pages.trail) == 2 and player.window.pages.trail[0] is first
    double_click(button(player, player.commands.to_match))
    assert player.window.pages.page is None and player.moves == moves


def test_a_double_click_dismisses_one_notice(player):
    for topic in "ab":
        player.window.notices.post(Notice(topic, f"{topic} " * 60, serious=True))
    double_click(player.window.notices.rows[0].close_button)
    assert len(player.window.notices.rows) == 1


def test_two_quick_enters_in_the_chooser_start_a_match_and_no_more(player):
    chosen = []
    player.commands.choose.trigger()
    player.table.hurried.connect(lambda: chosen.append("hurried"))
    player.table.move_chosen.connect(chosen.append)
    player.press(Key.Key_Return)
    player.press(Key.Key_Return, hastily=True)
    assert player.window.pages.page is None and not chosen


def test_enter_at_the_shuffled_tiles_makes_no_move(start, qtbot, monkeypatch):
    monkeypatch.setattr(table_view, "STALE_INPUT", 60_000)
    window = MainWindow()
    with qtbot.waitSignal(window.first_painted):
        window.show()
    player = start(window=window)
    player.sit_at(case("no-double-dealt"))
    player.press(Key.Key_Return)
    assert player.moves == ["6-3"]
    monkeypatch.setattr(table_view, "STALE_INPUT", 0)
    player.table.viewport().update()
    qtbot.waitUntil(lambda: not player.table.looks_empty)
    player.press(Key.Key_Return)
    assert len(player.moves) > 1


@pytest.mark.parametrize("width", [360, 400, 480, 640])
def test_a_title_is_whole_while_there_is_room_and_never_a_stump(start, width):
    player = start(size=(width, 400))
    toolbar, title = player.window.toolbar, "Choose a Game"
    pushed(player, title)
    QTest.qWait(0)
    shown = toolbar.title.text()
    toolbar.title.setText(title)
    assert (shown == title) == (toolbar.sizeHint().width() <= width)
    assert not shown or shown.startswith("Choose")


def test_a_change_of_section_repaints_the_underline(player):
    toolbar, painted = player.window.toolbar, []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(QRegion(event.region()))
            return False

    page = pushed(player, section=Section.LEARN)
    QTest.qWait(20)
    toolbar.installEventFilter(Watcher(toolbar))
    page.section = Section.CALENDAR
    toolbar.show_trail([page])
    QTest.qWait(20)
    underline = button(player, player.commands.learn).geometry().bottomLeft() + QPoint(0, 2)
    assert any(region.contains(underline) for region in painted)


@pytest.mark.parametrize("on_page", [False, True])
@pytest.mark.parametrize("mishap", ["another window", "a dialog", "its widget went"])
def test_the_menu_bar_does_not_keep_the_keyboard(player, qtbot, mishap, on_page):
    window, other = player.window, QWidget()
    qtbot.addWidget(other)
    player.sit_at(case("twenty-one-in-hand"))
    front = pushed(player) if on_page else player.table
    gone = QToolButton(front)
    if mishap == "its widget went":
        gone.show()
        gone.setFocus()
    player.press(Qt.Key.Key_Alt)
    assert window.menuBar().hasFocus()
    if mishap == "its widget went":
        delete(gone)
        player.press(Qt.Key.Key_Escape)
    else:
        other.show() if mishap == "another window" else player.commands.open.trigger()
        qtbot.waitUntil(lambda: not window.isActiveWindow())
        (QApplication.activeModalWidget() or other).close()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
    player.press(Qt.Key.Key_Right)
    assert front.isAncestorOf(QApplication.focusWidget())


def test_the_arrows_still_walk_the_menu_bar(player):
    for key in (Qt.Key.Key_Alt, Qt.Key.Key_Right):
        player.press(key)
    assert player.window.menuBar().activeAction().text() == "&Play"
