"""Qt crashes when a running timer is freed on another thread, and a closed window should go."""

import gc
import threading

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import Shiboken

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.search_worker import SearchWorker, end_searches
from dominoes.model.rules import DRAW
from tests.support import random_match


@pytest.fixture
def abandoned(qapp):
    """Lists the widgets, timers and animations that only the collector would free."""

    def collect():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return [
            type(thing).__name__
            for thing in gc.garbage
            if isinstance(thing, QWidget | QTimer | QAbstractAnimation) and Shiboken.isValid(thing)
        ]

    gc.set_debug(gc.DEBUG_SAVEALL)
    yield collect
    gc.set_debug(0)
    gc.garbage.clear()


def test_garbage_is_freed_on_the_interface_thread_whoever_allocates(qtbot):
    freed_on = []

    class Garbage:
        def __del__(self):
            freed_on.append(threading.current_thread())

    def litter(_cancel):
        garbage = Garbage()
        garbage.cycle = garbage
        del garbage
        return [[] for _ in range(20_000)]

    worker = SearchWorker()
    with qtbot.waitSignal(worker.answered):
        worker.ask(litter)
    qtbot.waitUntil(lambda: bool(freed_on))
    end_searches()
    assert freed_on == [threading.main_thread()]


def test_a_clock_without_a_parent_is_noticed(abandoned):
    clock = DayClock()
    clock.cycle = clock
    del clock
    assert abandoned() == ["QTimer"]


@pytest.mark.parametrize(
    "command",
    [
        *("review", "explain", "calendar", "statistics", "settings"),
        *("choose", "enter_seed", "open", "save_as", "help", "about"),
    ],
)
def test_a_closed_window_leaves_nothing_to_the_collector(player, abandoned, command):
    player.sit_at(random_match(DRAW, 1, 10))
    for _ in range(2):
        getattr(player.commands, command).trigger()
        QApplication.processEvents()
        assert player.window.pages.page or close_others(player.window)
        player.window.pages.show_match()
    assert abandoned() == []


def close_others(window):
    others = [w for w in QApplication.topLevelWidgets() if w is not window and w.isVisible()]
    return others and all(other.close() for other in others)
