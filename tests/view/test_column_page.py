"""A page whose rows come and go."""

import shiboken6
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidgetItem

from dominoes.view.column_page import ColumnPage
from dominoes.view.pages import Section


def layout_items():
    return {id(each) for each in shiboken6.getAllValidWrappers() if type(each) is QWidgetItem}


def next_button(widget):
    following = widget.nextInFocusChain()
    return following if isinstance(following, QPushButton) else next_button(following)


def test_tab_follows_the_layout_and_no_wrapper_is_left_to_outlive_a_row(qtbot):
    qtbot.addWidget(page := ColumnPage(Section.GAMES, "index"))
    first, second, third, row = QPushButton(), QPushButton(), QPushButton(), QHBoxLayout()
    page.body.column.addWidget(third)
    page.body.column.insertLayout(0, row)
    row.addWidget(second)
    row.insertWidget(0, first)
    before = layout_items()
    page.contents_changed()
    assert [next_button(each) for each in (first, second)] == [second, third]
    assert layout_items() <= before
