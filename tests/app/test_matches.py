"""Nothing is lost: quitting, switching games, bad files, a full disk, a failing Jack."""

import threading
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.resume_list import ResumeRow
from dominoes.model import jack
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.levels import Level
from dominoes.model.play.deals import seeded_deal
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.play.tiles import Tile
from dominoes.model.preferences import ThemeName
from dominoes.model.rules import PARTNERS
from dominoes.model.storage.records import read_record
from dominoes.view.settings_dialog import SettingsDialog
from dominoes.viewdata.history import DailyCard
from dominoes.viewdata.snapshot import Offer
from tests.disk import full_disk
from tests.support import CASES, FAULTS, case


def play_a_little(player, presses=4):
    for _ in range(presses):
        player.wait_for_jack()
        player.press(Qt.Key.Key_Return)
    player.wait_for_jack()
    return player.seated


def resume_entries(player):
    player.commands.resume_menu.aboutToShow.emit()
    return {
        a.data(): a for a in player.commands.resume_menu.actions() if a.isVisible() and a.data()
    }


def test_a_restart_carries_on_in_the_same_place_and_size(start):
    player = start(size=(700, 600))
    seated = play_a_little(player)
    player.app.preferences.change("theme", ThemeName.LINEN)
    player = start(size=(700, 600))
    assert (player.seated.id, player.seated.match) == (seated.id, seated.match)
    assert player.scene.look.theme_name is ThemeName.LINEN
    player.window.resize(400, 580)
    player.window.restore_geometry(player.app.preferences.settings.window_geometry)
    assert player.window.size().toTuple() == (700, 600)


@pytest.mark.parametrize("displace", ["new", "today", "file"])
def test_a_displaced_match_can_be_resumed(player, displace):
    seated = play_a_little(player)
    if displace == "file":
        player.app.receive(str(CASES / "full-cross.json"))
    else:
        getattr(player.commands, displace).trigger()
    assert player.seated.id != seated.id
    resume_entries(player)[seated.slot].trigger()
    assert player.seated.match == seated.match
    player.check_scene()


def test_new_deals_leave_nothing_in_the_resume_list(player):
    player.sit_at(case("full-cross"))
    for _ in range(3):
        player.commands.new.trigger()
    (row,) = resume_entries(player).values()
    assert "Fives to 200 (unlimited free draws) · Medium · 15–15" in row.text()
    assert len(player.app.store.unfinished.stamps()) == 2


def test_a_name_written_from_the_right_leaves_the_score_in_resume_as_it_is(player):
    player.app.receive(str(FAULTS / "rtl-score.json"))
    player.commands.new.trigger()
    (row,) = resume_entries(player).values()
    line = QTextLayout(text := row.text())
    line.beginLayout()
    laid = line.createLine()
    line.endLayout()
    score = text.index("0–15")
    assert laid.cursorToX(score)[0] < laid.cursorToX(score + 3)[0]


def test_a_discarded_match_can_be_brought_back_at_once_or_after_a_restart(start):
    player = start()
    seated = play_a_little(player)
    player.commands.discard.trigger()
    assert player.seated.slot != seated.slot and not resume_entries(player)
    player.take_remedy()
    assert player.seated.match == seated.match
    player.commands.new.trigger()
    player.commands.resume_menu.discard.chosen.emit(seated.slot)
    player = start()
    assert not resume_entries(player)
    player.commands.resume_menu.bring_back.actions()[0].trigger()
    assert player.seated.match == seated.match and player.app.switcher.resume_list.discarded() == []


def test_another_source_adds_its_rows_to_resume(player):
    source = Mock(rows=lambda: [ResumeRow("guest:1", "With Bo", datetime.now(UTC))])
    player.app.switcher.resume_list.sources.append(source)
    resume_entries(player)["guest:1"].trigger()
    player.commands.resume_menu.discard.chosen.emit("guest:1")
    player.confirm()
    player.take_remedy()
    assert source.mock_calls == [(name, ("guest:1",)) for name in ("resume", "discard", "resume")]


def test_play_again_repeats_the_table_and_not_the_settings(player):
    player.app.receive(str(FAULTS / "play-again-finished-block.json"))
    before = player.seated
    player.table.offer_taken.emit(Offer.PLAY_AGAIN)
    assert player.seated.setup == before.setup != player.app.preferences.settings.setup()
    assert player.seated.origin is Origin.DEALT and player.round.deal != before.match.round.deal
    player.flow.open(before)
    player.commands.levels[Level.HARD].trigger()
    player.table.offer_taken.emit(Offer.PLAY_AGAIN)
    assert (player.seated.match.rules, player.seated.level) == (before.match.rules, Level.HARD)


def test_a_file_given_at_the_start_displaces_nothing_for_good(start):
    seated = play_a_little(start())
    player = start(file=str(CASES / "longest-arm.json"))
    assert player.seated.match == case("longest-arm") and player.seated.origin is Origin.IMPORTED
    assert seated.slot in resume_entries(player)


def test_save_as_and_open_through_their_dialogs(player, tmp_path):
    def answer(path):
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.reject()

    seated, path = play_a_little(player), tmp_path / "kept.json"
    player.commands.save_as.trigger()
    answer(path)
    assert read_record(path).match == seated.match
    player.commands.new.trigger()
    player.commands.open.trigger()
    answer(path)
    assert player.seated.match == seated.match


def test_a_bad_file_is_named_in_plain_text_and_changes_nothing(player, tmp_path):
    seated, path = play_a_little(player), tmp_path / "bad.json"
    path.write_text((CASES / "no-double-dealt.json").read_text().replace('"6-3"]}', '"<b>x"]}'))
    player.app.receive(str(path))
    assert "round 1, move 1: '<b>x' is not a move" in player.notice
    assert player.notice.startswith("bad.json could not be opened.")
    assert player.window.notices.rows[0].label.textFormat() == Qt.TextFormat.PlainText
    assert player.seated is seated


def test_a_damaged_autosave_is_kept_and_reported(start, data_dir):
    player = start()
    saved = data_dir / "matches" / f"{play_a_little(player).slot}.json"
    player.window.close()
    saved.write_text("{cut sho")
    player.window.closing.disconnect()
    player = start()
    assert "damaged" in player.notice
    assert "{cut sho" in [path.read_text() for path in data_dir.rglob("*.json*")]


def test_play_goes_on_under_a_warning_while_the_disk_is_full(player):
    player.sit_at(case("no-double-dealt"))
    with full_disk():
        player.click(Tile(5, 3))
        player.wait_for_jack()
        assert player.notice.count("could not be saved") == 1 and len(player.moves) > 2
        assert player.notice.endswith("matches, the disk is full.")
    play_a_little(player, 2)
    assert player.notice == ""


def test_a_change_of_level_says_when_it_takes_effect(player):
    player.sit_at(case("no-double-dealt"))
    player.commands.levels[Level.HARD].trigger()
    assert player.seated.level is Level.HARD and "in this match too" in player.notice
    seated = play_a_little(player)
    player.commands.levels[Level.EASY].trigger()
    assert player.notice == "Jack plays Easy from the next match."
    assert player.seated is seated
    player.take_remedy()
    assert player.seated.id != seated.id and player.seated.level is Level.EASY


def test_a_change_of_level_is_for_the_owners_opponents_and_not_the_partner(player):
    easy, hard = Computer(Level.EASY), Computer(Level.HARD)
    player.app.switcher.start(MatchSetup(PARTNERS, 100, (easy, Person(), easy, easy)))
    player.commands.levels[Level.HARD].trigger()
    assert (player.seated.players, player.seated.owner) == ((hard, Person(), hard, easy), 1)


def test_a_friends_tiles_stay_secret_until_the_match_is_over(player, qtbot, tmp_path):
    switcher, players = player.app.switcher, (Person(), Person("Bo", elsewhere=True))
    player.flow.open(playing := SeatedMatch(case("no-double-dealt"), players))
    switcher.save_as(str(tmp_path / "look.json"))
    switcher.replay(playing.slot, other_seat=True)
    assert player.seated is playing and not (tmp_path / "look.json").exists()
    player.flow.open(over := SeatedMatch(case("target-in-mid-round"), players))
    with qtbot.waitSignal(switcher.again_with_friends) as again:
        switcher.play_again()
    assert again.args[0] is over
    switcher.replay(over.slot)
    assert player.seated.players == (Person(), Computer(Level.MEDIUM))


def test_a_seed_can_be_copied_only_after_the_match_and_gives_the_same_deals(player):
    player.app.preferences.change("targets", {"draw": 10})
    player.commands.enter_seed.trigger()
    dialog = player.window.findChild(QInputDialog)
    dialog.setTextValue(" shared é ")
    dialog.accept()
    assert (
        player.round.deal == seeded_deal("shared é", 1) and player.seated.origin is Origin.REPLAYED
    )
    assert "shared" not in player.table.snapshot.subtitle
    assert not player.commands.copy_seed.isEnabled()
    player.play_to_the_end()
    player.commands.copy_seed.trigger()
    assert QApplication.clipboard().text() == "shared é"
    player.commands.other_seat.trigger()
    assert player.round.deal == seeded_deal("shared é", 1).swapped()


def test_the_settings_dialog_changes_the_table_at_once(player):
    player.commands.settings.trigger()
    dialog = player.window.findChild(SettingsDialog)
    dialog.boxes["theme"].setCurrentIndex(list(ThemeName).index(ThemeName.HIGH_CONTRAST))
    assert player.table.grab().toImage().pixelColor(2, 200).name() == "#000000"
    dialog.reject()


class TestTodaysGame:
    @pytest.fixture
    def player(self, start):
        self.now = datetime(2027, 3, 1, 23, 50, tzinfo=UTC)
        player = start(clock=DayClock(lambda: self.now))
        player.commands.today.trigger()
        return player

    def finish(self, player):
        """Skip to the last move, since a whole match at the window takes seconds."""
        match = player.seated.match
        while match.winner is None:
            late, legal = match, match.round.legal_moves
            match = match.play(legal[0]) if legal else match.next_round()
        player.flow.open(replace(player.seated, match=late))
        player.play_to_the_end()

    def test_its_first_finish_stands(self, player, qtbot):
        assert player.round.deal == seeded_deal("daily-2027-03-01", 1)
        daily = player.app.daily
        with qtbot.waitSignal(daily.done_changed) as done:
            self.finish(player)
        result = player.seated
        with qtbot.waitSignal(daily.card_changed) as card:
            daily.follow(result)
        assert card.args == [(result.daily, 1, "Next game in 10 min")]
        assert type(card.args[0]) is DailyCard and done.args == [True]
        player.commands.undo.trigger()
        player.commands.redo.trigger()
        assert player.seated == result
        player.commands.undo.trigger()
        assert player.seated.daily is None and player.seated.origin is Origin.REPLAYED
        play_a_little(player)
        player.commands.today.trigger()
        assert (player.seated.match, player.seated.helped) == (result.match, False)
        player.commands.copy_result.trigger()
        assert str(result.match.scores[1]) in QApplication.clipboard().text()

    def test_it_says_that_the_deals_are_shared_and_shares_the_best_choices(self, player, qtbot):
        assert "Everyone has these same deals" in player.table.snapshot.goal
        self.finish(player)
        card = Scorecard(choices=31, best_choices=24)
        player.app.presenter.note_review(card)
        player.commands.copy_result.trigger()
        assert "Best choices: 24 of 31" in QApplication.clipboard().text()

    def test_midnight_brings_a_new_one_and_keeps_the_old(self, player):
        yesterday = play_a_little(player)
        player.commands.levels[Level.EXPERT].trigger()
        assert player.seated.level is Level.MEDIUM
        self.now += timedelta(minutes=11)
        player.app.clock.check()
        assert player.notice == "A new daily game is ready."
        player.commands.today.trigger()
        assert player.seated.daily == date(2027, 3, 2)
        resume_entries(player)[yesterday.slot].trigger()
        assert player.seated.match == yesterday.match


class TestJacksThread:
    @pytest.mark.parametrize("leave", ["new", "open", "quit"])
    def test_leaving_cancels_him_and_drops_his_answer(self, player, qtbot, monkeypatch, leave):
        thinking, answered = threading.Event(), threading.Event()

        def ponder_until_cancelled(level, view, *, seed, cancel):
            thinking.set()
            while not cancel.cancelled:
                answered.wait(0.001)
            answered.set()
            return view.legal_moves[0]

        player.sit_at(case("no-double-dealt"))
        with monkeypatch.context() as patch:
            patch.setattr(jack, "choose_move", ponder_until_cancelled)
            player.click(Tile(5, 3))
            qtbot.waitUntil(thinking.is_set)
        left = player.seated
        if leave == "open":
            player.app.receive(str(CASES / "no-double-dealt.json"))
        else:
            getattr(player.commands, leave).trigger()
        qtbot.waitUntil(answered.is_set)
        qtbot.wait(20)
        assert player.app.store.load(left.slot).match == left.match
        assert leave != "open" or player.seated.match == case("no-double-dealt")

    @pytest.mark.parametrize("fault", [lambda *_, **__: 1 / 0, lambda *_, **__: Action.PASS])
    def test_a_failure_is_logged_shown_and_survived(self, player, monkeypatch, caplog, fault):
        player.sit_at(case("no-double-dealt"))
        with monkeypatch.context() as patch:
            patch.setattr(jack, "choose_move", fault)
            player.click(Tile(5, 3))
            player.wait_for_jack()
        assert "could not move" in player.notice and "Traceback" in caplog.text
        assert player.app.store.current().match == player.seated.match
        player.press(Qt.Key.Key_Return)
        player.wait_for_jack()
        assert len(player.moves) > 2 and player.notice == ""
