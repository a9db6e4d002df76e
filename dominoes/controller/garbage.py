"""Collect garbage on the interface thread alone.

Python collects on whichever thread happens to allocate, and Qt crashes when a widget or a running
timer is freed on any thread but its own. So automatic collection is off, and the same collections
are made whenever the interface's event loop wakes.
"""

import gc
from functools import cache
from itertools import count

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication

# Counted here, because Python 3.14's own count of the older generations never falls due.
_collections = count(1)
_MIDDLE_EVERY, _FULL_EVERY = 10, 100


@cache
def collect_only_on_the_interface_thread() -> None:
    application = QCoreApplication.instance()
    assert application is not None
    gc.disable()
    QAbstractEventDispatcher.instance(application.thread()).awake.connect(_collect_if_due)


def _collect_if_due() -> None:
    if gc.get_count()[0] > gc.get_threshold()[0]:
        number = next(_collections)
        gc.collect(2 if number % _FULL_EVERY == 0 else 1 if number % _MIDDLE_EVERY == 0 else 0)
