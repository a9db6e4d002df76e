"""Three and four seats, a closed round, and what others add to the table."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Action
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import DRAW, FIVES_CLUB, PARTNERS
from dominoes.viewdata.history import DailyCard
from dominoes.viewdata.snapshot import Arrangement, Offer
from tests.support import FAULTS, case

Key = Qt.Key


@pytest.mark.parametrize(
    "rules",
    [
        DRAW.with_house({"players": 3}),
        FIVES_CLUB.with_house({"players": 4, "teams": True}),
        PARTNERS.with_house({"set": 9}),
    ],
    ids=lambda rules: rules.name,
)
def test_enter_alone_plays_any_table_in_a_small_window(start, rules):
    player = start(size=(640, 360))
    player.sit_at(Match.start(rules, 10, Dealer("any table")), Level.EASY)
    player.play_to_the_end()
    player.check_scene()
    finished = player.seated
    player.press(Key.Key_Return)
    assert player.seated.match.rules == rules and player.seated.id != finished.id


def test_a_closed_round_ends_at_once_with_its_passes_in_the_record(player):
    ended = case("larger/blocker-tied")
    closing = ended.round.public.turns[-5]
    player.flow.open(SeatedMatch(ended.rewound(1, -5), against(Level.EASY, 4)))
    before = player.table.snapshot
    player.flow.enter_move(closing.move, closing.seat)
    after = player.table.snapshot
    assert player.seated.match == ended and player.moves[-4:] == ["pass"] * 4
    assert after.follows(before) and after.news.endswith("Leo played 5-0.")
    assert after.summary.detail.startswith("Leo closed it: every 5 is on the table.")
    player.check_scene()


def test_nobody_may_hold_a_number_that_is_all_on_the_table(player):
    player.app.receive(str(FAULTS / "dead-ends-in-partners.json"))
    lines = player.table.snapshot.notes.lacks.splitlines()
    assert len(lines) == 3 and all("4" in line and "6" in line for line in lines)
    player.wait_for_jack()
    assert "every 4 is on the table" in player.table.snapshot.summary.detail


def test_a_tile_tells_who_played_it_by_pointer_key_or_log(start, qtbot):
    player = start(size=(1280, 720))
    player.sit_at(case("larger/three-draw-out"))
    label, played = player.scene.played_by.inspection, player.table.snapshot.played_by
    (first, by), *_, (last, last_by) = played.items()
    opener = ("You", "Jack", "Rosa")[player.round.public.opener]
    assert by.text == f"{opener}, tile 1 of {len(played)}"
    player.hover(player.table.plan.laid_rect(first).center())
    assert label.details[0] == by.text
    player.press(Key.Key_PageUp)
    assert label.details[0] == last_by.text and player.message.startswith(f"{last}: ")
    player.press(Key.Key_F9)
    log = player.window.area.notes.moves
    qtbot.waitUntil(lambda: log.topLevelItemCount() > 0)
    log.setCurrentItem(log.topLevelItem(0))
    assert player.table.emphasis.inspected == first


def test_with_nothing_preselected_enter_plays_nothing(player):
    player.app.presenter.guide = lambda _seated, snapshot: replace(snapshot, preselects=False)
    player.sit_at(case("no-double-dealt"))
    player.press(Key.Key_Return)
    assert player.moves == ["6-3"]
    player.press(Key.Key_Space)
    assert player.table.selection.current == player.table.selection.playable[0]


@pytest.mark.parametrize("size", [(360, 560), (640, 360), (1366, 768)])
def test_the_end_card_takes_a_verdict_and_a_streak(start, size):
    player, taken = start(size=size), []
    player.sit_at(case("target-in-mid-round"))
    presenter, table = player.app.presenter, player.table
    presenter.show_daily(DailyCard(date(2026, 1, 1), 3, "Next game in 1 h"))
    again = table.plan.buttons[Offer.PLAY_AGAIN]
    presenter.show_verdict("You played like Hard.", ("Play Hard", lambda: taken.append(1)))
    assert table.plan.buttons[Offer.PLAY_AGAIN] == again
    assert table.snapshot.summary.daily.streak == 3
    player.click(Offer.NEXT_STEP)
    assert taken == [1]


def test_no_old_tile_stays_painted_when_a_corner_is_exposed_first(player):
    player.app.receive(str(FAULTS / "stale-tiles-match-on-table.json"))
    QTest.qWait(20)
    player.window.file_dropped.emit(str(FAULTS / "stale-tiles-dropped.json"))
    player.table.viewport().repaint(0, 0, 2, 2)
    QTest.qWait(20)
    window = player.window
    on_screen, fresh = window.screen().grabWindow(window.winId()).toImage(), window.grab().toImage()
    assert on_screen.convertToFormat(fresh.format()) == fresh


def test_an_arrangement_arrives_as_it_was_sent(player):
    heard = []
    player.table.hand_arranged.connect(heard.append)
    player.press(Key.Key_O)
    assert type(heard[0]) is Arrangement and type(heard[0].order[0]) is Tile


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_winner_lets_the_partner_open(player, by_mouse):
    player.sit_at(case("customs/pair-may-yield"))
    assert player.window.reader.name(Action.YIELD) == "Let Rosa open"
    assert player.commands.pass_turn.text() == "Let Your &Partner Open"
    if by_mouse:
        player.click(Action.YIELD)
    else:
        player.press(Qt.Key.Key_Left)
        player.press(Qt.Key.Key_Return)
    player.wait_for_jack()
    assert [turn.seat for turn in player.round.public.turns[:2]] == [0, 2]
    assert player.commands.pass_turn.text() == "&Pass"


def test_a_second_enter_leaves_the_result_of_the_match_on_show(player):
    player.sit_at(case("../faults/six-love-to-win"))
    player.press(Qt.Key.Key_Return)
    player.press(Qt.Key.Key_Return, hastily=True)
    assert player.seated.is_finished and player.table.snapshot.summary
    player.press(Qt.Key.Key_Return)
    assert not player.seated.is_finished


@pytest.mark.parametrize("target", [10, 500])
def test_enter_that_was_skipping_pauses_leaves_the_card_on_show(player, target):
    player.sit_at(Match.start(PARTNERS, target, Dealer("haste")))
    table = player.table
    while not table.snapshot.summary:
        table.skipping.start(60_000)
        player.press(Qt.Key.Key_Return, hastily=True)
        player.wait_for_jack()
    card = table.snapshot.summary
    table.recent_input.stop()
    player.press(Qt.Key.Key_Return, hastily=True)
    assert table.snapshot.summary.headline == card.headline
    player.press(Qt.Key.Key_Return)
    assert table.snapshot.summary is None


def test_help_opens_at_the_game_on_the_table(player, qtbot):
    player.sit_at(case("house/partners-out"))
    with qtbot.waitSignal(player.window.help_wanted) as wanted:
        player.commands.help.trigger()
    assert wanted.args == ["partners"]
