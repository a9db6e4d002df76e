"""The coach at the real windows."""

import re
import time
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dominoes.controller.coach import analyst
from dominoes.model.coach.report import costliest
from dominoes.model.jack import choose_move
from dominoes.model.levels import Level
from dominoes.model.play.deals import Dealer
from dominoes.model.play.game import Game, daily_game
from dominoes.model.play.match import Match
from dominoes.model.play.moves import JACK, YOU, Action
from dominoes.model.play.players import against
from dominoes.model.rules import DRAW, FIVES
from dominoes.model.storage.records import write_record
from tests.support import CASES, GAMES_FOR_TWO, random_match, random_positions

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    assess = analyst.assess
    monkeypatch.setattr(analyst, "assess", lambda steps, **rest: assess(steps, 60, **rest))


def wait_until(condition):
    for _ in range(30_000):
        if condition():
            return
        QApplication.processEvents()
        time.sleep(0.001)
    raise AssertionError("it never happened")


def analysed(player):
    coach = player.app.coach
    QTest.qWaitForWindowActive(coach.window)
    wait_until(lambda: coach.reviewer.analyst.complete)
    return coach.window


def reviewing(player, match):
    player.sit_at(match)
    player.commands.review.trigger()
    return analysed(player)


def press(window, key):
    QTest.keyClick(window.windowHandle(), key)


def your_choice(rules=DRAW):
    positions = random_positions(rules, 2)
    return next(m for m in positions if len(m.round.view(YOU).legal_moves) > 2)


def first_round(rules, level, seed="thinking"):
    match = Match.start(rules, 1000, Dealer(seed))
    while (mover := match.round.to_move) is not None:
        match = match.play(choose_move(level if mover else Level.EASY, match.round.view(mover)))
    return match


def test_a_hint_lights_a_legal_move_gives_a_reason_and_marks_the_match(player):
    player.sit_at(your_choice())
    player.press(Key.Key_T)
    wait_until(lambda: player.table.snapshot.hint)
    assert player.table.snapshot.hint in player.round.legal_moves
    assert player.message.strip().endswith(".")
    assert player.app.store.load(player.game.slot).helped


def test_a_hint_that_comes_too_late_is_dropped(player):
    player.sit_at(your_choice())
    player.commands.hint.trigger()
    player.sit_at(your_choice(FIVES))
    QTest.qWait(200)
    assert player.table.snapshot.hint is None and not player.game.helped


@pytest.mark.parametrize("rules", GAMES_FOR_TWO.values(), ids=GAMES_FOR_TWO)
def test_the_arrow_keys_pass_every_move_and_hide_what_you_did_not_see(player, rules):
    match = random_match(rules, 5, 10)
    window = reviewing(player, match)
    moves = sum(len(played.public.turns) for played in match.rounds)
    assert window.moves.topLevelItemCount() == moves + 2 * len(match.rounds)
    press(window, Key.Key_Home)
    for row in range(window.moves.topLevelItemCount()):
        snapshot, detail = window.table.snapshot, window.detail.detail
        assert window.moves.currentIndex().row() == row
        assert not any(snapshot.boneyard) and not detail.strips
        assert snapshot.to_move is None or not any(snapshot.jack_hand)
        assert not re.search(r"Jack drew \d|[{}]", f"{detail.headline} {detail.text}")
        press(window, Key.Key_Right)
    assert window.table.snapshot.scores == match.scores and window.table.snapshot.summary
    press(window, Key.Key_Home)
    press(window, Key.Key_F)
    assert window.table.snapshot.boneyard == match.rounds[0].deal.boneyard
    assert set(window.table.snapshot.jack_hand) == set(match.rounds[0].deal.hands[JACK])


def test_a_review_opens_on_the_costliest_move_and_try_again_goes_back_there(player):
    match = random_match(FIVES, 3, 50)
    window = reviewing(player, match)
    finished, assessments = player.game, player.app.coach.reviewer.analyst.assessments
    worst = assessments[costliest(assessments)[0]]
    row = window.moves.currentIndex().row()
    assert window.table.snapshot.hint == worst.decision.played and not window.detail.detail.options
    window.detail.answer_button.click()
    assert window.table.snapshot.hint == worst.decision.best
    assert 0 <= player.app.store.load(finished.slot).accuracy < 1

    press(window, Key.Key_End)
    QTest.mouseClick(window.chart, LEFT, pos=window.chart.point(row).toPoint())
    assert window.moves.currentIndex().row() == row
    options = window.detail.options
    options.setCurrentItem(options.topLevelItem(1))
    assert window.table.snapshot.hint == worst.decision.options[1].move

    window.overview.fault_lines[0].retry_button.click()
    assert player.round == worst.step.state
    assert player.game.helped and player.game.slot != finished.slot
    player.flow.play(worst.decision.played)
    assert "same as before" in player.notice
    player.window.banner.remedy_button.click()
    assert player.round == worst.step.state
    player.flow.play(worst.decision.best)
    assert "the best move" in player.notice
    assert player.app.store.load(finished.slot).match == match
    assert player.window.banner.notice.stays
    player.commands.undo.trigger()
    assert "find a better move" in player.notice
    window.close()
    player.window.banner.remedy_button.click()
    assert player.app.coach.reviewer.game.match == match


def test_the_analysis_stops_goes_on_and_survives_a_closed_window(player):
    player.sit_at(random_match(DRAW, 1, 40))
    player.commands.review.trigger()
    coach = player.app.coach
    coach.window.progress.button.click()
    done = len(coach.reviewer.analyst.assessments)
    QTest.qWait(150)
    assert len(coach.reviewer.analyst.assessments) == done
    assert player.app.store.load(player.game.slot).accuracy is None
    coach.window.progress.button.click()
    assert not analysed(player).progress.isVisible()
    player.commands.review.trigger()
    QTest.qWaitForWindowActive(coach.window)
    press(coach.window, Key.Key_Escape)
    assert coach.window is None


@pytest.mark.parametrize("command", ["review", "explain"])
def test_a_closed_window_leaves_no_widget_behind(player, command):
    def widgets():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(QApplication.allWidgets())

    player.sit_at(random_match(DRAW, 1, 10))
    before = widgets()
    getattr(player.commands, command).trigger()
    player.app.coach.window.close()
    assert widgets() <= before


def test_a_failed_analysis_says_so(player, monkeypatch):
    monkeypatch.setattr(analyst, "assess", lambda *_, **__: 1 / 0)
    player.sit_at(random_match(DRAW, 1, 10))
    player.commands.review.trigger()
    banner = player.app.coach.window.banner
    wait_until(lambda: banner.notice)
    assert "ZeroDivisionError" in banner.notice.text


@pytest.mark.parametrize("on_the_table", [True, False])
@pytest.mark.parametrize("same_id", [True, False])
def test_reviewing_a_copy_marks_the_unfinished_match(start, tmp_path, on_the_table, same_id):
    player = start()
    player.sit_at(your_choice())
    original, store = player.game, player.app.store
    write_record(tmp_path / "copy.json", original if same_id else replace(original, id="other"))
    if not on_the_table:
        player.commands.new.trigger()
    current = player.game.slot
    player.app.coach.review_file(str(tmp_path / "copy.json"))
    assert store.load(original.slot).helped
    assert player.game.helped == on_the_table
    assert start().game.slot == current


def test_a_bad_file_or_a_missing_match_gets_a_message(player, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    player.app.coach.review_file(str(tmp_path / "bad.json"))
    assert "bad.json" in player.notice.replace("\u200b", "")
    player.app.history.review_match.emit("0" * 32)
    assert "could not be opened" in player.notice and player.app.coach.window is None


@pytest.mark.parametrize("level", Level)
def test_jacks_thinking_tells_how_his_level_chose_and_is_no_help(player, level):
    match = first_round(DRAW, Level.HARD if level is Level.EXPERT else level)
    player.sit_at(match, level)
    player.commands.explain.trigger()
    window = analysed(player)
    detail = window.detail.detail
    assert detail.text.startswith(str(level.label)) and "would not" not in detail.text
    assert ("does not use them" in detail.footnote) == (level is not Level.EXPERT)
    ringed = {tile for tile, _, held in detail.strips[0].tiles if held}
    assert ringed == set(window.table.snapshot.hand)
    order = window.deal.detail.strips[0].tiles
    assert tuple(tile for tile, _, _ in order) == match.round.deal.boneyard
    assert sum(bool(by) for _, by, _ in order) == match.round.public.moves.count(Action.DRAW)
    assert "thinking" not in window.deal.detail.footnote and not player.game.helped


def test_a_move_that_the_level_would_not_make_is_not_explained_as_its_own(player):
    player.sit_at(first_round(FIVES, Level.HARD), Level.MEDIUM)
    player.commands.explain.trigger()
    window = analysed(player)
    for _ in range(60):
        if not window.detail.detail.headline.startswith("Jack drew"):
            press(window, Key.Key_N)
    assert window.detail.detail.text.startswith("Medium would not")


def test_after_a_daily_game_expert_plays_your_tiles(player):
    daily = daily_game(date(2026, 3, 1), player.app.clock.now())
    match = random_match(DRAW, daily.match.dealer.seed, 10)
    player.flow.open(replace(daily, match=match))
    wait_until(lambda: "With your tiles, Expert" in player.notice)
    result = player.notice
    assert player.window.banner.notice.stays
    player.window.banner.remedy_button.click()
    window = analysed(player)
    press(window, Key.Key_End)
    assert "{}–{}".format(*window.table.snapshot.scores) in result
    player.commands.review.trigger()
    assert analysed(player).overview.par_button.isVisible()


def test_the_window_fits_a_small_screen_and_every_stop_of_the_tab_key_has_a_name(player):
    window = reviewing(player, random_match(FIVES, 3, 50))
    for size in ((360, 560), (1200, 800), (360, 560)):
        window.resize(*size)
        QApplication.processEvents()
        assert window.size().toTuple() == size
        assert window.layout().minimumSize().width() <= size[0]
        assert window.layout().minimumSize().height() <= size[1]
        assert window.tabs.count() == (4 if size[0] == 360 else 2)
    window.overview.fault_lines[0].show_button.click()
    assert window.table.isVisible()
    reached = set()
    for page in range(window.tabs.count()):
        window.tabs.setCurrentIndex(page)
        for _ in range(25):
            press(window, Key.Key_Tab)
            reached.add(window.focusWidget())
    assert {window.chart, window.moves, window.detail.options, window.stepper.face_up} < reached
    for widget in reached - {window.tabs.tabBar()}:
        assert widget.accessibleName() or widget.text()


def test_a_file_is_not_said_to_be_against_the_current_level(player):
    player.app.coach.review_file(str(CASES / "blocked-tie.json"))
    assert "against Jack" in analysed(player).overview.accessibleDescription()


def test_an_unplayed_record_has_nothing_to_grade(player):
    player.app.coach.review(Game(Match.start(DRAW, 100, Dealer("new")), against(Level.EASY)))
    window = analysed(player)
    assert window.moves.topLevelItemCount() == 1 and not window.stepper.skip.isEnabled()
    assert not window.grab().isNull()
