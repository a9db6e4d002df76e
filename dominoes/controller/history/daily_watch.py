"""Whether today's game is done, and the card that it ends on."""

from datetime import date, datetime, time, timedelta

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.history.readers import CalendarReader
from dominoes.model.play.seated_match import SeatedMatch, daily_name
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.history import Calendar, DailyCard

_MINUTE = timedelta(minutes=1)
_TICK_MS = 10_000


class DailyWatch(QObject):
    done_changed = Signal(bool)
    card_changed = Signal(DailyCard)  # While the game that was finished today is on the table.

    def __init__(self, store: MatchStore, clock: DayClock, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store, self._clock = store, clock
        self._seated: SeatedMatch | None = None
        self._reader: CalendarReader | None = None
        self._streak: int | None = None
        self._card: DailyCard | None = None
        self._was_done = self.is_done
        self._tick = QTimer(self, interval=_TICK_MS)
        self._tick.timeout.connect(self._publish)
        self._tick.start()  # For the countdown, and for a finish on another computer.
        clock.day_changed.connect(self._publish)

    @property
    def is_done(self) -> bool:
        return self._store.is_finished(daily_name(self._clock.today()))

    def follow(self, seated: SeatedMatch | None) -> None:
        """Take note of the match on the table, which must have been saved first."""
        if self._reader:
            self._reader.cancel()
            self._reader.deleteLater()
        self._reader = self._seated = self._streak = self._card = None
        today = self._clock.today()
        # Midnight may have passed in mid-game.
        is_over = seated is not None and seated.is_finished
        if seated and is_over and seated.daily and today in (seated.daily, _end_of(seated)):
            self._seated, self._reader = seated, CalendarReader(self._store, self)
            self._reader.ready.connect(self._take_streak)
            self._reader.read_up_to(today)
        self._publish()

    def _take_streak(self, calendar: Calendar) -> None:
        if self._reader and not self._reader.busy:
            self._streak = calendar.streaks.current
            self._publish()

    def _publish(self) -> None:
        if self._was_done != self.is_done:
            self._was_done = not self._was_done
            self.done_changed.emit(self._was_done)
        seated = self._seated
        if seated and seated.daily and self._streak is not None:
            card = DailyCard(seated.daily, self._streak, self._next_game())
            if card != self._card:
                self._card = card
                self.card_changed.emit(card)

    def _next_game(self) -> str:
        if not self.is_done:
            return self.tr("Today’s game is ready")
        now = self._clock.now()
        midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
        hours, minutes = divmod(-((now - midnight) // _MINUTE), 60)
        if not hours:
            return self.tr("Next game in {minutes} min").format(minutes=minutes)
        return self.tr("Next game in {hours} h {minutes} min").format(hours=hours, minutes=minutes)


def _end_of(seated: SeatedMatch) -> date | None:
    """The day on which a game that was begun on its own day was finished."""
    return seated.finished.date() if seated.finished and seated.is_on_time else None
