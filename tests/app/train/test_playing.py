"""Mexican Train in the real window."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt

from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import RULE_SETS
from dominoes.view.table.notes.panel import NotesPanel
from dominoes.view.train.plan import Fold
from dominoes.viewdata.snapshot import Offer
from tests.support import case, random_match

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier
TRAIN = RULE_SETS["train"]
START, SECOND = Tile(12, 1), Tile(9, 1)  # In the hand of first-move, and they follow each other.


def sit_at_own_turn(player, name):
    match = case(f"train/{name}")
    moves = len(match.round.public.turns)
    while match.rewound(1, moves).round.to_move != 0:
        moves -= 1
    player.sit_at(match.rewound(1, moves))


def take_turn_by_pointer(player):
    if player.table.snapshot.summary:
        player.click(Offer.NEXT_ROUND)
    elif isinstance(move := player.round.legal_moves[-1], Play):
        player.drag(move.tile, move.end)
    else:
        player.click(move)
    player.check_scene()


def test_a_match_for_four_can_be_played_with_enter_alone(player):
    player.sit_at(Match.start(TRAIN.with_house({"set": 9}), 1, Dealer("keys")))
    player.play_to_the_end()
    player.check_scene()
    assert [row[0] for row in player.table.snapshot.summary.rows] == ["Round 1", "Total"]


def test_a_match_for_eight_can_be_played_on_a_small_table(start):
    player = start(size=(800, 500))
    player.app.preferences.change("guides", {"train": False})
    rules = TRAIN.with_house({"players": 8, "chain": "first", "hand": 7})
    player.sit_at(Match.start(rules, 1, Dealer("eight")))
    player.play_to_the_end(lambda: take_turn_by_pointer(player))
    assert len({side.name for side in player.table.snapshot.sides}) == 8


def test_the_score_sheet_for_eight_has_a_row_for_each(player, qtbot):
    match = random_match(TRAIN.with_house({"players": 8}), 1, target=2)
    player.sit_at(match)
    player.commands.panel.trigger()
    sheet = player.window.findChild(NotesPanel).sheet
    qtbot.waitUntil(lambda: sheet.topLevelItemCount() == 8)
    qtbot.waitUntil(lambda: sheet.verticalScrollBar().maximum() == 0)
    assert player.window.findChild(NotesPanel).legend.isVisible()
    hugo = [sheet.topLevelItem(7).text(column) for column in range(4)]
    assert hugo == ["Hugo", "29", "–", "+29"]
    assert [each.points[7] for each in match.rounds] == [0, 29]


def test_an_illegal_move_says_why(player):
    player.drag(START, End.TRAIN_2)
    assert player.message.startswith("Rosa’s train has no marker.")
    player.click(SECOND)
    assert player.message.startswith("9-1 fits none of the trains.")
    assert player.moves == []


def test_a_click_on_a_lane_offers_a_tile_and_plays_none(player):
    player.click(End.TRAIN_1)
    assert player.message.startswith("Jack’s train takes 12 (Closed).")
    player.click(End.MEXICAN)
    lifted = player.table.selection.lifted
    assert lifted.high == 12 and player.moves == []
    player.click(End.MEXICAN)
    assert player.moves[0] == f"{lifted} M"


def test_a_long_train_opens_and_folds(player):
    sit_at_own_turn(player, "long-mexican-train")
    folded = len(player.table.plan.folded)
    assert folded > 40

    def by_key():
        for _ in player.table.plan.lanes:
            if player.table.plan.opened is not End.MEXICAN:
                player.press(Key.Key_F)

    for opening in (lambda: player.click(Fold(End.MEXICAN)), by_key):
        opening()
        assert len(player.table.plan.lanes[End.MEXICAN].poses) == 50
        player.press(Key.Key_Escape)
        assert len(player.table.plan.folded) == folded


def test_a_chain_is_stopped_with_its_button(player):
    player.sit_at(case("train/chain-may-go-on"))
    assert player.commands.pass_turn.text() == "Sto&p"
    player.click(Action.STOP)
    assert player.moves[5] == "stop"


def test_the_table_goes_back_to_a_line_game_clean(player):
    sit_at_own_turn(player, "six-players-late")
    board = player.table.board
    player.sit_at(case("full-cross").rewound(1, 0))
    parts = [part for lane in board.lanes.values() for part in (lane.track, lane.marker, lane.fold)]
    assert not any(part.isVisible() for part in (board.station, board.chain.tray, *parts))


def test_a_start_with_another_game_loads_none_of_it():
    program = (
        "import sys; from PySide6.QtWidgets import QApplication; app = QApplication([]);"
        "from dominoes.app.assembly import Assembly; kept = Assembly();"
        "parts = ('view.train', 'controller.train', 'viewdata.train');"
        "print([name for name in sys.modules if any(part in name for part in parts)], flush=True);"
        "kept.window.close_anyway()"
    )
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr


def test_the_first_match_offers_a_guided_round_that_enter_can_follow(start):
    player = start(size=(640, 360))
    player.sit_at(case("train/first-move"))
    player.click(Offer.ACCEPT)
    while not player.round.outcome:
        player.press(Key.Key_Return)
        player.wait_for_jack()
    assert player.round.outcome.seat == 0
    player.click(Offer.PLAY_GAME)
    assert player.seated.is_saved and player.table.snapshot.question is None


def test_a_hint_lights_its_tile_and_its_train(player, qtbot):
    sit_at_own_turn(player, "six-players-late")
    player.commands.hint.trigger()
    qtbot.waitUntil(lambda: player.table.snapshot.hint is not None, timeout=30_000)
    player.scene.finish_animations()
    hint, lanes = player.table.snapshot.hint, player.table.board.lanes
    assert player.table.selection.tile == hint.tile
    assert [end for end, lane in lanes.items() if lane.ghost.isVisible()] == [hint.end]


def test_the_plates_count_the_dots_left_in_good_english(player):
    player.sit_at(case("train/blocked"))
    assert player.table.snapshot.summary.dots_left[0] == "11 dots left"
