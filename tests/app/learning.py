"""For tests of lessons and drills at the real window."""

from PySide6.QtCore import Qt

from dominoes.model.learn.lessons import lesson_on
from dominoes.model.play.moves import Play
from tests.app.coaching import page_of

ENTER = Qt.Key.Key_Return


def positions_of(topic):
    return lesson_on(topic).positions()


def stored(folder):
    return {path: path.read_bytes() for path in folder.glob("*/*.json")}


def opened(player, action):
    action.trigger()
    return page_of(player)


def play(player, move):
    table = page_of(player).table
    if not table.snapshot.choices:
        table.move_chosen.emit(move)  # The tiles that were played out go back.
    table.activate(move.tile if isinstance(move, Play) else move)
    if table.selection.lifted:
        table.activate(move.end)
    return page_of(player).shown
