"""Playing at the real window, by mouse, touch and keyboard."""

import random

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import LINE_ENDS, Action, End, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.preferences import Speed
from dominoes.model.rules import BLOCK, DRAW, FIVES, FIVES_CLUB
from dominoes.viewdata.snapshot import Offer
from tests.player import JACK, YOU
from tests.support import FAULTS, case, random_positions

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def first_position(rules, wanted):
    positions = (match for seed in range(50) for match in random_positions(rules, seed))
    return next(match for match in positions if wanted(match.round))


def must_draw_twice(state):
    stuck = state.to_move == YOU and state.legal_moves == (Action.DRAW,)
    return stuck and state.play(Action.DRAW).legal_moves == (Action.DRAW,)


def test_enter_alone_carries_a_first_start_to_the_end_of_the_match(player):
    def take_turn():
        selection = player.table.selection
        assert selection.current in selection.options
        player.press(Key.Key_Return)

    player.play_to_the_end(take_turn)
    player.check_scene()
    finished = player.seated
    assert finished.finished and max(finished.match.scores) >= 100
    assert player.table.selection.current is Offer.PLAY_AGAIN
    player.press(Key.Key_Return)
    assert player.seated.id != finished.id and len(player.seated.match.rounds) == 1


def test_enter_never_draws_in_fives_while_a_tile_fits(player):
    def take_turn():
        if any(isinstance(move, Play) for move in player.round.legal_moves):
            assert player.table.selection.current is not Action.DRAW
        player.press(Key.Key_Return)

    player.sit_at(Match.start(FIVES, 60, Dealer("keys")), Level.EASY)
    player.play_to_the_end(take_turn)


@pytest.mark.parametrize(
    ("rules", "level"),
    [(DRAW, Level.HARD), (FIVES, Level.MEDIUM), (FIVES_CLUB, Level.EASY), (BLOCK, Level.EXPERT)],
    ids=lambda value: value.name,
)
def test_a_whole_match_by_mouse(player, rules, level):
    chance = random.Random(3)

    def take_turn():
        player.check_scene()
        if player.round.outcome:
            player.click(Offer.NEXT_ROUND)
            return
        move, made = chance.choice(player.round.legal_moves), len(player.moves)
        player.click(move.tile if isinstance(move, Play) else move)
        if player.table.selection.lifted:
            player.click(move.end)
        assert player.round.public.moves[made] == move

    player.sit_at(Match.start(rules, 10 if level is Level.EXPERT else 50, Dealer("mouse")), level)
    player.play_to_the_end(take_turn)
    assert player.table.snapshot.summary.headline.endswith("the match")


def test_a_tile_that_fits_several_ends_asks_which_and_escape_cancels(player):
    player.sit_at(case("twenty-one-in-hand"))
    before, ends = player.moves, player.table.board.ends
    player.click(Tile(6, 2))
    assert player.moves == before and player.table.selection.options == list(LINE_ENDS)
    assert ends.ghosts[End.LEFT].isVisible()
    assert all(ends.markers[end].details[1] for end in (End.RIGHT, End.UP, End.DOWN))
    player.press(Key.Key_Escape)
    assert player.table.selection.current == Tile(6, 2) and not player.table.selection.lifted
    for key in (Key.Key_Return, Key.Key_Space, Key.Key_Right, Key.Key_Return):
        player.press(key)
    assert player.moves[len(before)] == "6-2 U"


def test_refusals_say_why(player):
    player.sit_at(case("no-double-dealt"))
    before = player.moves
    misfit = next(t for t in player.round.hands[YOU] if not {3, 6} & set(t))
    player.click(misfit)
    assert f"{misfit} fits no open end (3, 6)." in player.message
    player.drag(Tile(3, 2), End.LEFT)
    assert "3-2 does not fit that end, which shows 6." in player.message
    player.click(Action.DRAW)
    assert "No drawing while a tile fits" in player.message
    assert player.moves == before
    assert Action.PASS not in player.table.plan.targets()
    assert not player.commands.pass_turn.isEnabled()


@pytest.mark.parametrize("speed", [Speed.NONE, Speed.NORMAL])
@pytest.mark.parametrize("gesture", ["double-click", "held key"])
def test_one_gesture_draws_once(start, speed, gesture):
    player = start(speed=speed)
    player.sit_at(first_position(DRAW, must_draw_twice))
    before = player.moves
    player.hold(Key.Key_Return) if gesture == "held key" else player.double_click(Action.DRAW)
    assert player.moves == [*before, "draw"]
    assert f"You drew {player.round.hands[YOU][-1]}." in player.message


def test_an_unsteady_double_click_draws_once(player):
    player.sit_at(first_position(DRAW, must_draw_twice))
    before = player.moves
    player.click(Action.DRAW)
    player.click(player.point(Action.DRAW) + QPointF(7, 3), after=120)
    assert player.moves == [*before, "draw"]


def test_a_repeat_that_x11_leaves_unmarked_draws_nothing(player):
    def send(kind, time):
        event = QKeyEvent(kind, Key.Key_Return, Modifier.NoModifier, 36, 0, 0)
        event.setTimestamp(time)
        QApplication.sendEvent(player.window.windowHandle(), event)

    player.sit_at(first_position(DRAW, must_draw_twice))
    before = player.moves
    send(QEvent.Type.KeyPress, 1000)
    send(QEvent.Type.KeyRelease, 1500)
    send(QEvent.Type.KeyPress, 1500)
    assert player.moves == [*before, "draw"]
    send(QEvent.Type.KeyRelease, 1600)
    send(QEvent.Type.KeyPress, 1700)
    assert player.moves == [*before, "draw", "draw"]


def test_a_tile_dragged_out_and_put_back_is_not_played(player):
    player.sit_at(case("no-double-dealt"))
    player.pick_up(Tile(5, 3))
    player.carry_to(End.RIGHT)
    player.carry_to(Tile(5, 3))
    player.let_go(Tile(5, 3))
    assert player.moves == ["6-3"]
    player.check_scene()


def test_tab_visits_the_notices_and_the_panel_and_comes_back(player):
    player.sit_at(case("full-cross"))
    player.press(Key.Key_F9)
    player.commands.levels[Level.HARD].trigger()
    window, visited = player.window, []
    for _ in range(6):
        player.press(Key.Key_Tab)
        visited.append(window.focusWidget())
    assert {
        window.area.notes.moves,
        window.area.notes.unseen,
        window.notices.rows[0].remedy_button,
    } <= set(visited)
    assert player.table.isAncestorOf(visited[-1])
    window.notices.rows[0].remedy_button.setFocus()
    player.press(Key.Key_Return)
    assert player.seated.level is Level.HARD and player.table.isAncestorOf(window.focusWidget())


def test_a_win_is_celebrated_and_cleared_away(start):
    player = start(speed=Speed.NORMAL)
    *_, before, won = case("target-in-mid-round").positions()
    player.sit_at(before)
    player.drag(*won.round.public.moves[-1])
    player.scene.move_tiles()
    player.scene.show_words()
    celebrating = len(player.scene.items())
    player.check_scene()
    assert player.seated.match == won and len(player.scene.items()) < celebrating - 20


def test_a_double_click_never_plays_the_neighbour(player):
    player.sit_at(case("no-double-dealt"))
    player.double_click(Tile(5, 3))
    assert len(player.round.hands[YOU]) == 6 and not player.table.selection.lifted


def test_a_summary_waits_for_a_fresh_key_press(player):
    def one_from_the_end(state):
        last = state.to_move == YOU and len(state.hands[YOU]) == 1 == len(state.legal_moves)
        return last and isinstance(state.legal_moves[0], Play) and not any(state.scores)

    player.sit_at(first_position(DRAW, one_from_the_end))
    player.hold(Key.Key_Return)
    assert player.table.snapshot.summary.headline == "You went out"
    player.press(Key.Key_Return)
    assert player.round.outcome is None


def test_enter_goes_on_from_a_round_that_was_stored_closed(player):
    player.app.opener.open(str(FAULTS / "dead-ends-in-partners.json"))
    player.wait_for_jack()
    assert "closed it" in player.table.snapshot.summary.detail
    player.press(Key.Key_Return)
    assert len(player.seated.match.rounds) == 2


def test_dragging_plays_at_the_nearest_fitting_end(player):
    player.sit_at(case("twenty-one-in-hand"))
    made = len(player.moves)
    player.drag(Tile(6, 1), player.point(End.RIGHT) + QPointF(150, 0))
    assert player.moves[made] == "6-1 R"


def test_a_finger_drags_too(player):
    player.sit_at(case("twenty-one-in-hand"))
    made, handle = len(player.moves), player.window.windowHandle()
    start, end = (
        player.table.viewport().mapTo(player.window, player.point(target).toPoint())
        for target in (Tile(6, 3), End.DOWN)
    )
    screen = QTest.createTouchDevice()
    QTest.touchEvent(handle, screen, False).press(0, start, handle).commit()
    QTest.touchEvent(handle, screen, False).move(0, end, handle).commit()
    QTest.touchEvent(handle, screen, False).release(0, end, handle).commit()
    assert player.moves[made] == "6-3 D"


def test_hovering_shows_a_ghost_where_the_tile_lands(player):
    player.sit_at(case("no-double-dealt"))
    player.hover(Tile(4, 3))
    ghosts = player.table.board.ends.ghosts
    assert [end for end, ghost in ghosts.items() if ghost.isVisible()] == [End.RIGHT]
    promised = player.table.plan.layout.landing(Tile(4, 3), End.RIGHT)
    player.click(Tile(4, 3))
    assert player.table.plan.layout.tiles[Tile(4, 3)] == promised


def test_the_hand_is_rearranged_by_mouse_and_keys_and_stays_so(start):
    player = start()
    player.sit_at(case("no-double-dealt"))
    first, *middle, last = player.table.snapshot.hand
    player.drag(first, last)
    assert player.table.snapshot.hand == (*middle, last, first)
    while player.table.selection.current != first:
        player.press(Key.Key_Right, Modifier.ControlModifier)
    player.press(Key.Key_Left, Modifier.ShiftModifier)
    player = start()
    assert player.table.snapshot.hand == (*middle, first, last)
    player.press(Key.Key_O)
    assert list(player.table.snapshot.hand) == sorted(player.round.hands[YOU], reverse=True)


def test_input_does_not_wait_for_an_animation(start):
    player = start(speed=Speed.RELAXED)
    player.sit_at(case("no-double-dealt"))
    assert player.scene.animating
    player.click(Tile(5, 3))
    assert player.moves[1] == "5-3 R"
    player.click(player.round.hands[YOU][0])
    assert "It is Jack’s turn." in player.message


def test_the_count_is_a_sum_and_points_appear_at_their_tile(player):
    player.sit_at(case("fives-both-long-sides").rewound(1, 2))
    player.drag(Tile(4, 1), End.RIGHT)
    assert player.scene.text_items.count.details == ("6 + 1 + 4 + 4 = 15", True, "Count")
    points = player.scene.calls.flashes[0].pill
    assert points.isVisible() and points.details[0] == "+15"
    spot, line = points.sceneBoundingRect(), [item.goal.rect for item in player.scene.tiles.line]
    assert spot.adjusted(-9, -9, 9, 9).intersects(line[-1])
    assert not any(spot.intersects(tile) for tile in line)


def test_jacks_draws_are_announced_and_his_tile_stays_marked(player):
    player.sit_at(case("full-cross"))
    assert "Jack chose to draw 1 tile, then played 5-4. That scores 5 points." in player.message
    assert player.table.snapshot.marked == (JACK, Tile(5, 4))


def test_a_summary_shows_its_arithmetic_and_both_hands(player):
    player.sit_at(case("fives-block-rounds-down"))
    player.check_scene()
    assert player.table.snapshot.summary.rows == (
        ("Made in play", "+35", "+45"),
        ("Dots left", "(20)", "(6)"),
        ("Round won", "", "+10"),
        ("Score", "35", "55"),
    )
    detail = player.table.snapshot.summary.detail
    assert detail.endswith("Jack scores the difference, 20 less 6, rounded down to 10.")


def test_undo_and_redo_return_to_decisions_and_mark_the_match(player):
    player.sit_at(case("no-double-dealt"))
    assert not player.commands.undo.isEnabled()
    player.click(Tile(5, 3))
    player.wait_for_jack()
    later = player.moves
    player.press(Key.Key_Z, Modifier.ControlModifier)
    assert player.moves == ["6-3"] and player.seated.helped
    player.check_scene()
    player.commands.redo.trigger()
    assert player.moves == later and not player.commands.redo.isEnabled()


def test_the_panel_is_off_at_first_and_then_follows_the_game(player):
    assert player.window.area.notes is None
    player.press(Key.Key_F9)
    player.sit_at(case("dead-ends-take-the-boneyard"))
    panel = player.window.area.notes
    assert panel.moves.topLevelItemCount() == len(player.moves)
    assert [panel.sheet.topLevelItem(1).text(column) for column in range(3)] == ["Score", "0", "44"]
    assert panel.unseen.by_number[3] == ()


def test_the_score_sheet_adds_up_after_a_broken_game_and_keeps_its_total_in_sight(player, qtbot):
    player.press(Key.Key_F9)
    player.sit_at(case("larger/six-love-after-a-wipe"))
    sheet = player.window.area.notes.sheet
    assert [sheet.topLevelItem(3).text(column) for column in range(3)] == [
        "4: broken",
        "–",
        "\N{MINUS SIGN}3",
    ]
    sheet.setFixedHeight(sheet.minimumHeight())
    bar = sheet.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.value() == bar.maximum() > 0)
    assert sheet.viewport().height() >= 4 * sheet.sizeHintForRow(0)
