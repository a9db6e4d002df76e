"""Today's puzzle in the real window."""

from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.quit_rescue import QuitRescue
from dominoes.model.learn.puzzle import best_move, puzzle_for
from dominoes.model.learn.puzzle_results import PuzzleFile, PuzzleResult
from dominoes.model.play.moves import parse_move
from tests.app.coaching import page_of
from tests.disk import full_disk
from tests.player import wait_until

TODAY = date(2026, 12, 31)
WRONG = parse_move("6-5 L")


@pytest.fixture
def now():
    return [datetime(2026, 12, 31, 23, 59, tzinfo=UTC)]


@pytest.fixture
def player(start, now):
    return start(clock=DayClock(lambda: now[0]))


def test_a_puzzle_keeps_no_score(player):
    player.commands.puzzle.trigger()
    assert page_of(player).reader.score().startswith("Jack holds 4 tiles")


@pytest.fixture
def page(player):
    player.commands.puzzle.trigger()
    return page_of(player)


def test_start_again_waits_for_a_first_move(player, page):
    assert not page.main_button.isEnabled()
    page.table.move_chosen.emit(WRONG)
    assert page.main_button.isEnabled()


def hurry(player):
    while player.app.puzzle.controller.pause.isActive():
        player.press(Qt.Key.Key_Return)


def solve(player):
    page, controller = page_of(player), player.app.puzzle.controller
    while not page.shown.solved:
        page.table.move_chosen.emit(best_move(controller._match.round))
        hurry(player)


def test_it_opens_with_both_hands_shown_and_spoken_and_leaves_the_match_alone(player, page):
    said, seated = [], player.seated
    page.reader.said.connect(said.append)
    player.commands.puzzle.trigger()
    hands = [set(seat.tiles) for seat in page.table.snapshot.seats]
    assert hands == list(map(set, puzzle_for(TODAY).round.hands))
    assert all(str(tile) in said[-1] for hand in hands for tile in hand)
    player.press(Qt.Key.Key_Return)  # Enter alone must not spend the first attempt.
    assert page.shown.grade is None
    player.press(Qt.Key.Key_Escape)
    assert page_of(player) is None and player.seated.slot == seated.slot


def test_a_wrong_move_is_played_out_and_tried_again(player, page, data_dir, now):
    before = page.table.snapshot
    page.table.move_chosen.emit(WRONG)
    assert "does not win" in page.shown.headline and not page.table.snapshot.choices
    hurry(player)
    assert page.shown.failed and page.table.snapshot.to_move is None
    assert page.table.snapshot.scores[0] == 0
    player.press(Qt.Key.Key_Return)
    assert page.table.snapshot == before
    now[0] += timedelta(minutes=2)  # Midnight in mid-puzzle.
    solve(player)
    result = PuzzleResult(misses=1, solved=True, on_time=True)
    assert PuzzleFile(data_dir).load().days == {TODAY: result}
    player.press(Qt.Key.Key_Return)
    shared = "Dominoes puzzle 2026-12-31: ⬛🟩 Solved in 2 attempts."
    assert QApplication.clipboard().text() == shared


def test_a_puzzle_that_was_left_goes_on_from_its_last_right_move(player, page):
    def reopened():
        player.press(Qt.Key.Key_Escape)
        player.commands.puzzle.trigger()
        hurry(player)
        return page.table.snapshot.laid

    first = page.table.snapshot.laid
    page.table.move_chosen.emit(WRONG)
    assert reopened() == first and page.shown.grade is None
    page.table.move_chosen.emit(best_move(puzzle_for(TODAY).round))
    assert len(reopened()) > len(first) and page.shown.headline == "Right so far."
    solve(player)
    assert reopened() == first and page.shown.onward == "&Copy Result"


def test_the_calendar_leads_to_a_past_puzzle_and_marks_it(player, page):
    solve(player)
    player.commands.calendar.trigger()
    calendar = page_of(player).calendar
    assert calendar.grid.chosen_cell.puzzle.on_time
    player.press(Qt.Key.Key_Left)
    calendar.puzzle_button.click()
    solve(player)
    player.commands.back.trigger()
    wait_until(lambda: not player.app.history.controller.busy)
    cell = calendar.grid.chosen_cell
    assert cell.puzzle == PuzzleResult(solved=True)
    assert "Puzzle solved in 1 attempt" in cell.accessibleName()
    assert player.app.puzzle.tracker.value.streaks(TODAY).current == 1


def test_a_calendar_that_was_closed_is_not_told_of_a_result(player, page, qtbot):
    player.commands.calendar.trigger()
    with qtbot.waitSignal(page_of(player).destroyed):
        player.app.window.pages.show_match()
    player.commands.puzzle.trigger()
    solve(player)
    assert player.app.puzzle.tracker.value.streaks(TODAY).current == 1


def test_a_result_that_cannot_be_saved_is_offered_for_rescue(player, page):
    with full_disk():
        solve(player)
        rescued, _ = player.app.findChild(QuitRescue).unsaved()
    assert "Your results in the daily puzzles" in rescued
