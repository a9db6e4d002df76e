from dataclasses import replace

import pytest
from PySide6.QtCore import QSize

from tests.support import case
from tests.view.table.snapshots import snapshot_of, spoken_parts


@pytest.fixture
def snapshot():
    return snapshot_of(case("no-double-dealt"))


@pytest.mark.parametrize("size", [(360, 500), (640, 300), (700, 700), (960, 480), (1280, 740)])
def test_the_notes_neither_cover_the_table_nor_widen_the_window(show, snapshot, size):
    area = show(snapshot, size)
    assert area.notes is None
    area.show_notes(True)
    assert area.notes.isVisible() and area.size() == QSize(*size)
    assert area.rect().contains(area.notes.geometry())
    if area.table.isVisible():
        assert not area.table.geometry().intersects(area.notes.geometry())
    else:
        area.show_table()
        assert area.table.isVisible() and area.tabs.isVisible() and not area.notes.isVisible()
    area.show_notes(False)
    assert area.table.isVisible() and area.table.size() == QSize(*size)


def test_the_notes_name_the_unseen_tiles_only_while_they_show(show, snapshot, qtbot):
    area = show(snapshot, (1200, 620))
    area.show_notes(True)
    qtbot.waitUntil(lambda: area.notes.moves.topLevelItemCount() > 0)
    unseen = {f"{tile.high} {tile.low}" for tiles in snapshot.notes.unseen for tile in tiles}
    assert len(unseen) == 20 and unseen <= set(spoken_parts(area.notes))
    area.show_notes(False)
    assert not unseen & set(spoken_parts(area.notes))


def test_a_long_name_leaves_room_for_the_moves(show, snapshot, qtbot):
    seats = tuple(replace(seat, name="W" * 20) for seat in snapshot.seats)
    area = show(replace(snapshot, seats=seats))
    area.show_notes(True)
    moves = area.notes.moves
    qtbot.waitUntil(lambda: moves.topLevelItemCount() > 0)
    assert moves.columnWidth(1) > moves.width() / 2


def test_a_long_move_wraps_in_the_log(show, snapshot, qtbot):
    short = snapshot.notes.moves[0]
    rows = short, short._replace(words="12-6 on the train of someone with a long name")
    area = show(replace(snapshot, notes=replace(snapshot.notes, moves=rows)))
    area.show_notes(True)
    moves = area.notes.moves
    qtbot.waitUntil(lambda: moves.topLevelItemCount() == 2)
    one, two = (moves.visualItemRect(moves.topLevelItem(row)).height() for row in range(2))
    assert two > 1.5 * one
