"""Collect garbage on the interface thread alone.

Python collects on whichever thread happens to allocate, and Qt crashes when a widget or a running
timer is freed on any thread but its own. So automatic collection is off, and the same collections
are made whenever the interface's event loop wakes.
"""

import gc
from functools import cache

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication


@cache
def collect_only_on_the_interface_thread() -> None:
    application = QCoreApplication.instance()
    assert application is not None
    gc.disable()
    QAbstractEventDispatcher.instance(application.thread()).awake.connect(_collect_if_due)


def _collect_if_due() -> None:
    due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if due[2] else 1 if due[1] else 0)
