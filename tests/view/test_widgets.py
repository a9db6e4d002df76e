"""The parts that every page is made of."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QApplication, QVBoxLayout

from dominoes.model.preferences import ThemeName
from dominoes.view.palette import use_theme
from dominoes.view.theme import THEMES
from dominoes.view.widgets.buttons import Button, MainButton
from dominoes.view.widgets.choices import Segmented
from dominoes.view.widgets.columns import Columns, Split
from dominoes.view.widgets.surfaces import Felt
from dominoes.view.widgets.text import Heading, Text


@pytest.fixture
def show(qtbot):
    shown = []

    def on_felt(*widgets):
        use_theme(ThemeName.GREEN)
        shown.append(felt := Felt())
        qtbot.addWidget(felt)
        column = QVBoxLayout(felt)
        for widget in widgets:
            column.addWidget(widget)
        with qtbot.waitActive(felt):
            felt.show()
        return felt

    yield on_felt
    use_theme(ThemeName.GREEN)


def test_a_name_is_never_markup_or_a_shortcut(show):
    name = "<b>Ana &Bo"
    text, choice = Text(name), Segmented([name])
    show(text, choice)
    assert text.textFormat() is Qt.TextFormat.PlainText
    assert choice.buttons[0].shortcut().isEmpty()


def test_the_main_button_and_the_felt_follow_the_theme(show):
    button = MainButton("Play")
    felt = show(Button("First"), button)
    corners = set()
    for name, theme in THEMES.items():
        use_theme(name)
        assert button.grab().toImage().pixelColor(8, button.height() // 2) == QColor(theme.accent)
        corners.add(felt.grab().toImage().pixel(0, 0))
    assert len(corners) == len(THEMES)


def test_text_follows_the_systems_font(show, qapp):
    parts = Text("Body"), Heading("Heading"), Button("Button"), Segmented(["One", "Two"])
    show(*parts)
    before, usual = [part.sizeHint().height() for part in parts], qapp.font()
    qapp.setFont(QFont(usual.family(), 20))
    QApplication.processEvents()
    after = [part.sizeHint().height() for part in parts]
    qapp.setFont(usual)
    assert all(large > small + 8 for small, large in zip(before, after, strict=True))


def test_tab_stops_visibly_at_the_chosen_segment_and_the_arrows_choose(show, qtbot):
    first, choice = Button("First"), Segmented(["One", "Two", "Three"])
    choice.set_current(1)
    show(first, choice)
    first.setFocus()
    unfocused = choice.grab().toImage()
    qtbot.keyClick(first, Qt.Key.Key_Tab)
    assert choice.buttons[1].hasFocus() and choice.grab().toImage() != unfocused
    with qtbot.waitSignal(choice.chosen) as chosen:
        qtbot.keyClick(choice.buttons[1], Qt.Key.Key_Right)
    assert chosen.args == [2]


@pytest.mark.parametrize(
    "beside", [lambda *two: Columns(*two, least_characters=30), lambda *two: Split(*two, 0.5, 30)]
)
def test_columns_become_rows_where_it_is_narrow(show, beside):
    left, right = Text("Left"), Text("Right")
    felt = show(beside(left, right))
    for width, is_level in ((900, True), (200, False), (900, True)):
        felt.resize(width, 200)
        QApplication.processEvents()
        assert (left.y() == right.y()) is is_level
        assert not left.geometry().intersects(right.geometry())
