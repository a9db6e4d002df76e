"""Which language the window takes, and what no language changes."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from dominoes.app import language
from dominoes.app.language import languages, use_language
from dominoes.controller.words.wording import percent, translated
from dominoes.model.levels import Level
from dominoes.model.play.players import against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import FIVES
from dominoes.model.storage.settings import Settings
from dominoes.view.help import HelpDialog
from dominoes.view.help_page import HelpPage
from dominoes.viewdata.snapshot import Offer
from tests.support import CASES, random_match
from tools.update_translations import ROOT


@pytest.fixture
def desktop(monkeypatch):
    def speak(name):
        class Locale(QLocale):
            system = staticmethod(lambda: QLocale(name))

        monkeypatch.setattr(language, "QLocale", Locale)

    return speak


def test_each_language_goes_by_its_own_name():
    assert languages().items() >= {"en": "English", "es": "Español"}.items()


@pytest.mark.parametrize(
    ("system", "setting", "word", "share", "month"),
    [
        ("es_ES", "", "Cancelar", "2,5\xa0%", "marzo"),
        ("es_MX", "", "Cancelar", "2.5\xa0%", "marzo"),
        ("es_MX", "es", "Cancelar", "2.5\xa0%", "marzo"),
        ("es_ES", "en", "Cancel", "2.5%", "March"),
        ("en_GB", "es", "Cancelar", "2,5\xa0%", "marzo"),
        ("fi_FI", "", "Cancel", "2,5%", "maaliskuu"),
        ("C", "", "Cancel", "2.5%", "March"),
        ("en_US", "fi", "Cancel", "2.5%", "March"),
    ],
)
def test_the_setting_or_else_the_desktop_decides(desktop, system, setting, word, share, month):
    desktop(system)
    use_language(setting)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text().replace("&", "") == word
    assert translated(Level.EASY.label) == {"Cancel": "Easy", "Cancelar": "Fácil"}[word]
    decimal, sign = QLocale().toString(2.5), percent(0.0).removeprefix("0")
    assert (decimal + sign, QLocale().standaloneMonthName(3)) == (share, month)
    assert " " not in QLocale().toString(QDate(2026, 3, 1), QLocale.FormatType.ShortFormat)


@pytest.mark.parametrize("code", languages())
def test_each_help_page_has_its_topics_title(qtbot, code):
    use_language(code)
    dialog = HelpDialog()
    qtbot.addWidget(dialog)
    for name, title in dialog.titles.items():
        dialog.show_page(name)
        assert dialog.findChild(HelpPage).toPlainText().splitlines()[0] == title


def speak(player, qtbot, name):
    player.commands.settings.trigger()
    with qtbot.waitSignal(player.window.retranslated):
        QApplication.activeModalWidget().boxes["language"].setCurrentText(name)
    title = QApplication.activeModalWidget().windowTitle()
    QApplication.activeModalWidget().reject()
    return player.window.menuBar().actions()[0].text(), title


def test_the_language_changes_at_once_both_ways_and_redo_stays(player, qtbot):
    while not player.flow.can_undo:
        player.wait_for_jack()
        player.flow.play(player.round.legal_moves[0])
    player.commands.undo.trigger()
    player.commands.help.trigger()
    seated, english = player.seated, player.window.windowTitle()
    assert speak(player, qtbot, "Español") == ("&Partida", "Ajustes")
    assert player.window.windowTitle() != english
    assert "ficha" in player.app.dialogs.help.findChild(HelpPage).toPlainText()
    assert speak(player, qtbot, "English") == ("&Game", "Settings")
    assert player.seated is seated and player.commands.redo.isEnabled()


def test_the_first_offer_and_the_guided_round_outlast_a_change_of_language(player, qtbot):
    speak(player, qtbot, "Español")
    assert player.table.snapshot.question
    player.table.offer_taken.emit(Offer.ACCEPT)
    speak(player, qtbot, "English")
    assert player.table.snapshot.subtitle == "Guided round"


def test_a_change_of_language_asks_nothing_while_saves_fail(start, qtbot, data_dir):
    data_dir.touch()
    player = start()
    seated = player.seated
    assert speak(player, qtbot, "Español")[0] == "&Partida"
    assert QApplication.activeModalWidget() is None and player.seated.slot == seated.slot


def test_a_record_is_the_same_in_every_language(start, tmp_path):
    seated, saved = SeatedMatch(random_match(FIVES, "ñandú", 50), against(Level.HARD)), set()
    for code in languages():
        player = start(settings=Settings(language=code))
        player.flow.open(seated)
        player.app.switcher.save_as(str(tmp_path / "match.json"))
        saved.add((tmp_path / "match.json").read_bytes())
    assert len(saved) == 1


def test_the_command_line_is_the_same_on_a_spanish_desktop():
    commands = [["deal", "--seed", "7"], ["replay", str(CASES / "full-cross.json"), "absent.json"]]
    program = f"from dominoes.cli.main import main; [main(each) for each in {commands!r}]"

    def printed(locale):
        names = dict.fromkeys(("LANG", "LC_ALL", "LANGUAGE"), locale)
        line = [sys.executable, "-c", program]
        done = subprocess.run(line, cwd=ROOT, env=os.environ | names, capture_output=True)
        return done.stdout, done.stderr

    spanish = printed("es_ES.UTF-8")
    assert spanish == printed("en_US.UTF-8") and b"no such file" in b"".join(spanish)
