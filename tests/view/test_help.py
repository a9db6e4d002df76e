import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QComboBox, QListWidget

from dominoes.assets import resource_path
from dominoes.model.play.moves import parse_move
from dominoes.model.play.table import Table
from dominoes.model.preferences import ThemeName
from dominoes.view import help_page
from dominoes.view.help import HelpDialog
from dominoes.view.help_page import HelpPage, page_path
from dominoes.view.palette import palette_of
from tests.support import GAMES_FOR_TWO

PAGES = {path.stem: path for path in resource_path("help", "en").glob("*.md")}


def text_of(name):
    return PAGES[name].read_text(encoding="utf-8")


@pytest.fixture
def dialog(qtbot):
    dialog = HelpDialog()
    qtbot.addWidget(dialog)
    return dialog


def test_every_page_is_listed_under_its_own_title(dialog):
    assert set(dialog.titles) == set(PAGES) > set(GAMES_FOR_TWO)
    for name, title in dialog.titles.items():
        dialog.show_page(name)
        assert dialog.findChild(HelpPage).toPlainText().splitlines()[0] == title
    assert dialog.isVisible() and not dialog.isModal()


def test_every_link_and_diagram_leads_somewhere(dialog):
    page = dialog.findChild(HelpPage)
    for name, path in PAGES.items():
        for target in re.findall(r"\]\((.+?)\)", text_of(name)):
            assert (path.parent / target).is_file()
            if target.endswith(".svg"):
                kind = QTextDocument.ResourceType.ImageResource
                assert page.loadResource(kind, QUrl(target)).width() == 300


def test_a_click_on_a_link_turns_the_page(dialog, qtbot):
    dialog.show_page("block")
    page = dialog.findChild(HelpPage)
    cursor = page.document().find("Draw without")
    cursor.setPosition(cursor.selectionStart() + 2)
    qtbot.mouseClick(
        page.viewport(), Qt.MouseButton.LeftButton, pos=page.cursorRect(cursor).center()
    )
    assert dialog.page_name == "draw"
    assert dialog.findChild(QComboBox).currentText() == "Draw"


def test_a_narrow_window_swaps_the_list_for_a_chooser(dialog, qtbot):
    dialog.show_page("basics")
    dialog.resize(360, 560)
    chooser = dialog.findChild(QComboBox)
    qtbot.waitUntil(chooser.isVisible)
    assert dialog.width() == 360 and not dialog.findChild(QListWidget).isVisible()
    qtbot.keyClick(chooser, Qt.Key.Key_Down)
    assert dialog.page_name == "draw"


def test_headings_turn_light_on_a_dark_palette(dialog):
    dialog.show_page("tips")
    page = dialog.findChild(HelpPage)
    lightness = []
    for theme in (ThemeName.LINEN, ThemeName.GREEN):
        page.setPalette(palette_of(theme))
        lightness.append(QTextCursor(page.document()).charFormat().foreground().color().lightness())
    assert lightness[0] < 120 < 150 < lightness[1]


def test_a_page_comes_in_the_users_language_or_else_in_english(tmp_path, monkeypatch, dialog):
    monkeypatch.setattr(help_page, "resource_path", tmp_path.joinpath)
    german = tmp_path / "help" / "de" / "draw.md"
    german.parent.mkdir(parents=True)
    german.touch()
    assert page_path("draw", QLocale("de_AT")) == german
    assert page_path("tips", QLocale("de_AT")).parts[-2:] == Path("en/tips.md").parts
    dialog.show_page("tips")
    assert "missing" in dialog.findChild(HelpPage).toPlainText()
    assert HelpDialog(dialog).titles["tips"] == "tips"


@pytest.mark.parametrize("name", GAMES_FOR_TWO)
def test_the_pages_give_the_real_targets(name):
    assert f"**{GAMES_FOR_TWO[name].usual_target}**" in text_of(name)


@pytest.mark.parametrize("name", ["fives", "fives-club"])
def test_the_worked_counts_are_the_rules_own(name):
    table = Table(GAMES_FOR_TWO[name].spinner)
    for move in ["4-4", "6-4 L", "4-1 R", "4-2 U"]:
        table = table.with_play(parse_move(move))
        worked = f"{' + '.join(map(str, table.count_terms))} = {table.count}"
        assert re.search(rf"\| {move[:3]} [a-z ]+\| {re.escape(worked)} \|", text_of(name))


@pytest.mark.parametrize("name", ["partners", "house", "train", "keys"])
def test_a_wide_page_with_a_table_does_not_scroll_sideways(dialog, qtbot, name):
    dialog.show_page(name)
    page = dialog.findChild(HelpPage)
    for width in (900, 1201, 1500, 1501):
        dialog.resize(width, 900)
        qtbot.wait(1)
        page.document().size()  # Finishes the layout.
        assert page.horizontalScrollBar().maximum() == 0
