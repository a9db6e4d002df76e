"""Planning a train in the real window: the tray, Plan for me and Lay the plan."""

import re

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt

from dominoes.model.coach.grading import judge
from dominoes.model.coach.train.chains import advised_train, planned_plays
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import OWN_TRAINS, Action, End, Play
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile, parse_tile
from dominoes.model.rules import RULE_SETS
from dominoes.model.storage.records import read_record
from dominoes.view.train.plan import ClearPlan
from dominoes.viewdata.snapshot import Offer
from tests.support import FAULTS, case

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier
TRAIN = RULE_SETS["train"]
START, SECOND = Tile(12, 1), Tile(9, 1)  # In the hand of first-move, and they follow each other.


def right_click(player, target):
    right = Qt.MouseButton.RightButton
    player.mouse(QEvent.Type.MouseButtonPress, target, right, right)


def is_gold(player, button):
    player.scene.finish_animations()
    _label, _size, is_main, _is_hovered = player.scene.text_items.buttons[button].details
    return is_main


def advise(monkeypatch, tiles):
    monkeypatch.setattr("dominoes.controller.train.planner.advised_train", lambda *_: (tiles, None))


def have_it_planned(player, qtbot):
    player.click(Offer.PLAN_TRAIN)
    qtbot.waitUntil(lambda: bool(player.table.snapshot.chain), timeout=30_000)
    player.scene.finish_animations()


def test_a_chain_is_planned_turned_and_set_aside_by_pointer(player):
    tray = player.table.plan.hand.tray
    player.drag(START, tray.center())
    right_click(player, SECOND)
    assert player.seated.chains == ((12, 1), (1, 9))
    right_click(player, SECOND)
    assert player.table.snapshot.chain == ((12, 1), (1, 9))  # It fits only that way round.
    right_click(player, Tile(8, 3))
    right_click(player, Tile(8, 3))
    assert player.table.snapshot.chain[2] == (3, 8)
    assert player.table.board.chain.breaks[2].isVisible()
    player.drag(Tile(8, 3), QPointF(tray.right() - 5, tray.bottom() + 30))
    player.drag(SECOND, QPointF(tray.left() + 5, tray.bottom() + 30))
    assert player.table.snapshot.hand[:2] == (START, SECOND)
    assert player.seated.chains == ((12, 1),)
    player.click(ClearPlan())
    assert (player.seated.chains, player.moves, player.seated.helped) == ((), [], False)
    player.check_scene()


def test_a_chain_is_planned_by_keyboard_and_read_out(player):
    said = []
    player.window.reader.said.connect(said.append)
    for tile in (SECOND, START):
        while player.table.selection.tile != tile:
            player.press(Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
        player.press(Key.Key_Up, SHIFT)
    assert said[0] == "Number 1 in your plan, as 9-1, which does not match."
    player.press(Key.Key_Left, SHIFT)
    assert player.seated.chains == ((12, 1), (1, 9))
    assert "Your plan: 12-1, 1-9." in player.window.reader.line()
    assert player.window.reader.description(START) == (
        "Number 1 in your plan, as 12-1. Fits: Mexican train, Your train."
    )
    player.press(Key.Key_Down, SHIFT)
    assert (player.seated.chains, said[-1]) == (((1, 9),), "A spare tile.")


def test_a_plan_is_saved_and_outlasts_playing_and_undoing(player):
    right_click(player, START)
    right_click(player, SECOND)
    player.drag(START, End.TRAIN_0)
    player.wait_for_jack()
    assert player.table.snapshot.chain == ((1, 9),)
    player.commands.undo.trigger()
    assert player.table.snapshot.chain == ((12, 1), (1, 9))
    assert player.app.store.current().chains == ((12, 1), (1, 9))


def test_a_planned_tile_turns_when_the_one_before_it_is_set_aside(player):
    for tile in (START, Tile(12, 9), SECOND):
        right_click(player, tile)
    player.drag(Tile(12, 9), player.table.plan.hand.tray.bottomRight() + QPointF(-5, 30))
    assert player.table.snapshot.chain == ((12, 1), (1, 9))


def test_the_tiles_that_could_come_next_are_marked_and_that_is_no_help(player):
    assert {tile.high for tile in player.table.plan.next_in_plan()} == {12}
    right_click(player, START)
    assert set(player.table.plan.next_in_plan()) == {SECOND, Tile(3, 1)}
    assert "could come next" in player.window.reader.description(SECOND)
    assert not player.seated.helped


def test_one_button_lays_the_plan_as_far_as_its_first_break(player):
    player.sit_at(case("customs/first-turn-own-train-only"))
    for tile in (START, SECOND, Tile(8, 3)):
        right_click(player, tile)
    player.click(Offer.LAY_TRAIN)
    player.wait_for_jack()
    assert player.moves == ["12-1 T0", "9-1 T0"]
    assert Action.STOP in player.table.snapshot.choices  # 12-9 fits, so stopping is a choice.
    assert Offer.LAY_TRAIN not in player.table.plan.buttons


@pytest.mark.parametrize(("size", "label"), [((800, 500), "Clear"), ((640, 360), "\u00d7")])
def test_a_plan_that_can_be_laid_can_be_cleared_on_a_small_table(start, size, label):
    player = start(size=size)
    player.app.preferences.change("guides", {"train": False})
    player.sit_at(case("customs/first-turn-own-train-only"))
    right_click(player, START)
    buttons = player.table.plan.buttons
    assert Offer.LAY_TRAIN in buttons and buttons[ClearPlan()][0] == label
    player.click(ClearPlan())
    assert player.table.snapshot.chain == ()


def test_laying_a_plan_after_which_nothing_fits_ends_the_turn(player):
    player.sit_at(case("customs/first-turn-own-train-only"))
    for tile in (Tile(12, 7), Tile(8, 7), Tile(8, 6), Tile(11, 6), Tile(11, 10)):
        right_click(player, tile)
    player.press(Key.Key_G)
    player.wait_for_jack()
    assert player.moves[4:6] == ["11-10 T0", "stop"]


def test_laying_a_whole_plan_ends_the_turn_though_another_tile_fits(player):
    player.sit_at(case("customs/first-turn-own-train-only"))
    right_click(player, START)
    right_click(player, SECOND)
    player.press(Key.Key_G)
    player.wait_for_jack()
    assert player.moves[:3] == ["12-1 T0", "9-1 T0", "stop"]


@pytest.mark.parametrize(
    ("advice", "said"),
    [
        ((START, SECOND), "Lay only 2 tiles now. The rest of your train can wait: it keeps your"),
        (
            (Tile(12, 7), Tile(8, 7), Tile(8, 6), Tile(11, 6), Tile(11, 10)),
            "The planned train has 5 tiles. This row is not your longest, but keeps a second",
        ),
    ],
)
def test_a_plan_that_is_not_the_longest_says_why(player, qtbot, monkeypatch, advice, said):
    advise(monkeypatch, advice)
    player.sit_at(case("customs/first-turn-own-train-only"))
    have_it_planned(player, qtbot)
    assert said in player.message and len(player.table.snapshot.chain) == len(advice)
    assert re.findall(r"\d+", player.message)[0] == str(len(advice))
    assert is_gold(player, Offer.LAY_TRAIN)


def test_tiles_that_wait_are_outlined_and_undo_brings_the_words_back(player, qtbot, monkeypatch):
    advise(monkeypatch, (START,))
    player.sit_at(case("customs/first-turn-own-train-only"))
    have_it_planned(player, qtbot)
    said, snapshot = player.message, player.table.snapshot
    assert snapshot.lit and snapshot.lit == set(snapshot.hand[1 : 1 + len(snapshot.lit)])
    player.drag(START, End.TRAIN_0)
    player.commands.hint.trigger()
    qtbot.waitUntil(lambda: player.table.snapshot.hint is not None, timeout=30_000)
    player.commands.undo.trigger()
    qtbot.waitUntil(lambda: player.message == said)


def test_a_plan_says_to_wait_when_a_hint_would(player, qtbot):
    player.sit_at(read_record(FAULTS / "chain-graded-a-mistake.json").match.rewound(1, 0))
    have_it_planned(player, qtbot)
    assert "Play 12-7 on the Mexican train. Expert would do that before" in player.message
    player.press(Key.Key_G)
    assert Offer.LAY_TRAIN not in player.table.plan.buttons and not player.moves
    assert {(12, 7), (7, 12)}.isdisjoint(player.table.snapshot.chain)
    player.press(Key.Key_Return)
    player.press(Key.Key_Return)
    player.wait_for_jack()
    assert player.moves[0] == "12-7 M"
    qtbot.waitUntil(lambda: (1, len(player.moves)) in player.seated.hinted)  # It is planned again.
    player.commands.undo.trigger()
    qtbot.waitUntil(lambda: "Play 12-7 on the Mexican train." in player.message, timeout=30_000)
    assert not player.moves and Offer.LAY_TRAIN not in player.table.plan.buttons


def test_a_plan_without_a_chain_begins_with_a_tile_that_a_review_does_not_fault(player, qtbot):
    match = Match.start(TRAIN.with_house({"players": 2}), 1, Dealer("25uv-x7wf-xthu"))
    view = match.round.view(0)
    assert judge(view, planned_plays(view)[0]).grade.is_fault
    player.sit_at(match)
    have_it_planned(player, qtbot)
    assert "your longest" in player.message.lower()
    first = Play(player.table.snapshot.hand[0], OWN_TRAINS[0])
    assert player.table.snapshot.hint == first and not judge(view, first).grade.is_fault


def test_a_plan_and_a_hint_each_take_the_others_place(player, qtbot):
    player.sit_at(case("train/first-move").rewound(1, 0))
    for _ in range(2):
        player.commands.hint.trigger()
        qtbot.waitUntil(lambda: player.message.startswith("Play"), timeout=30_000)
        player.press(Key.Key_A)
        qtbot.waitUntil(lambda: "The planned train" in player.message, timeout=30_000)
        assert player.table.snapshot.hint.tile == player.table.snapshot.hand[0]
        assert not player.table.snapshot.lit


def test_no_move_of_an_advised_plan_earns_credit(player, qtbot, monkeypatch):
    advise(monkeypatch, (START,))
    player.sit_at(read_record(FAULTS / "chain-graded-a-mistake.json").match.rewound(1, 0))
    have_it_planned(player, qtbot)
    assert player.seated.hinted == {(1, 0), (1, 1)}
    player.press(Key.Key_G)
    player.wait_for_jack()
    assert player.seated.hinted == {(1, at) for at in range(player.moves.index("stop") + 1)}


def test_a_plan_that_ends_on_an_open_double_warns_of_it(player, qtbot, monkeypatch):
    match = read_record(FAULTS / "only-cover.json").match.rewound(1, 0)
    advice = tuple(map(parse_tile, ("12-7", "7-6", "9-6", "9-8", "11-8", "11-11")))
    advise(monkeypatch, advice)
    player.sit_at(match)
    have_it_planned(player, qtbot)
    assert "6 tiles. You cannot cover 11-11" in player.message


def test_undoing_the_last_tile_of_a_laid_plan_does_not_lay_it_again(player):
    flow, match = player.flow, case("customs/out-in-a-first-turn").rewound(1, 10)
    players = Computer(Level.EASY), Person(), Computer(Level.EASY)
    flow.open(SeatedMatch(match, players, owner=1, chains=((0, 7), (7, 3))))
    flow.view_changed.connect(lambda: flow.view.match.hand or flow.set_paused(True))
    player.press(Key.Key_G)
    player.wait_for_jack()
    assert player.table.snapshot.news.endswith(
        "You are out. The others still get their first turn."
    )
    player.check_scene()
    flow.undo()
    flow.set_paused(False)
    player.wait_for_jack()
    assert player.table.snapshot.hand == (Tile(7, 3),)


def test_a_plan_is_made_again_when_one_of_its_tiles_has_gone_elsewhere(player, qtbot, monkeypatch):
    player.sit_at(read_record(FAULTS / "chain-graded-a-mistake.json").match.rewound(1, 0))
    planned = Tile(12, 7), Tile(7, 1)
    with monkeypatch.context() as patch:
        advise(patch, planned)
        have_it_planned(player, qtbot)
    player.drag(planned[0], End.MEXICAN)
    player.wait_for_jack()
    qtbot.waitUntil(lambda: (1, len(player.moves)) in player.seated.hinted, timeout=30_000)
    assert player.table.snapshot.chain[0][0] == 12


def test_another_game_can_be_played_after_a_plan(player, qtbot):
    have_it_planned(player, qtbot)
    player.sit_at(Match.start(RULE_SETS["draw"], 100, Dealer("planned")))
    player.wait_for_jack()
    before = len(player.moves)
    player.flow.play(player.round.legal_moves[0])
    assert len(player.moves) > before and not player.table.snapshot.chain


def test_a_plan_made_while_waiting_is_made_again_for_the_chain(player, qtbot):
    match = Match.start(TRAIN.with_house({"set": 9, "chain": "first"}), 1, Dealer("planned"))
    player.flow.set_paused(True)
    player.flow.open(SeatedMatch(match, (*[Computer(Level.MEDIUM)] * 3, Person()), owner=3))
    have_it_planned(player, qtbot)
    player.flow.set_paused(False)
    player.wait_for_jack()
    advised, made = advised_train(player.round.view(3))[0], len(player.moves)
    places = {(1, made + ahead) for ahead in range(len(advised))}
    qtbot.waitUntil(lambda: len(places) > 1 and places <= player.seated.hinted, timeout=30_000)
    assert tuple(play.tile for play in player.table.snapshot.layable) == advised


def test_undo_ends_the_laying_of_a_plan(player):
    player.sit_at(case("customs/first-turn-own-train-only"))
    right_click(player, START)
    right_click(player, SECOND)
    player.app.presenter.source.play_line(player.table.snapshot.layable)
    player.commands.undo.trigger()
    player.drag(START, End.TRAIN_0)
    player.wait_for_jack()
    assert player.moves == ["12-1 T0"]


def test_having_the_hand_planned_counts_as_a_hint(player, qtbot):
    have_it_planned(player, qtbot)
    assert player.message.startswith("The planned train has 12 tiles.")
    chain = player.table.snapshot.chain
    assert len(chain) == 12 and [link[0] for link in chain] == [12, *(b for _, b in chain[:-1])]
    assert player.seated.helped
    player.press(Key.Key_Return)
    player.press(Key.Key_Return)
    assert player.moves[0] == f"{Tile.of(*chain[0])} T0"


def test_nobody_sees_another_persons_plan(player):
    players = (Person("Ana"), Person("Bo"), *[Computer(Level.MEDIUM)] * 2)
    player.flow.open(SeatedMatch(case("train/first-move"), players))
    player.click(Offer.READY)
    right_click(player, START)
    right_click(player, SECOND)
    player.drag(START, End.MEXICAN)
    items = player.table.board.chain
    assert not any(item.isVisible() for item in (items.tray, *items.breaks.values()))
    player.check_scene()
    player.click(Offer.READY)
    assert player.table.snapshot.chain == ()
    assert "9-1" not in player.window.reader.line().replace("1-9", "9-1")
    right_click(player, player.table.snapshot.hand[0])
    assert (1, 9) in player.seated.chains


def test_enter_starts_on_a_spare_tile_when_the_plan_cannot_go_on(player):
    right_click(player, SECOND)
    right_click(player, START)
    player.drag(Tile(12, 0), End.MEXICAN)
    player.wait_for_jack()
    assert START in player.table.selection.playable
    assert player.table.selection.tile not in (START, SECOND)


def test_enter_starts_on_a_spare_tile_that_fits_before_the_plans_own(player):
    right_click(player, START)
    assert player.seated.chains and START in player.table.selection.playable
    assert 12 in player.table.selection.tile and player.table.selection.tile != START
