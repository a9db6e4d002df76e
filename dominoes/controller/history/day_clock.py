"""The player's calendar date, and a signal when it turns."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta, timezone

from PySide6.QtCore import QDateTime, QObject, Qt, QTimer, Signal

# The clock is checked this often, since timers stop during sleep and ignore time zones.
_LONGEST_WAIT = timedelta(seconds=20)


def system_time() -> datetime:
    """The local time. It is asked of Qt, because Python keeps the zone that it started in."""
    now = QDateTime.currentDateTime()
    zone = timezone(timedelta(seconds=now.offsetFromUtc()))
    return datetime.fromtimestamp(now.toMSecsSinceEpoch() / 1000, zone)


class DayClock(QObject):
    day_changed = Signal()

    def __init__(
        self, clock: Callable[[], datetime] = system_time, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._clock = clock
        self._announced = self.today()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.check)
        self.check()

    def now(self) -> datetime:
        return self._clock()

    def today(self) -> date:
        return self.now().date()

    def check(self) -> None:
        """Look at the clock now, and again at midnight or in a little while."""
        now = self.now()
        midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
        self._timer.start(min(midnight - now, _LONGEST_WAIT) // timedelta(milliseconds=1) + 1)
        if now.date() != self._announced:
            self._announced = now.date()
            self.day_changed.emit()
