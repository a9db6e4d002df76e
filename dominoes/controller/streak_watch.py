"""Count the streak whenever a finished daily game comes to the table."""

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.day_clock import DayClock
from dominoes.controller.history import HistoryReader
from dominoes.controller.wording import translated
from dominoes.model.phrases import Phrase
from dominoes.model.play.game import Game
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Notice


class StreakWatch(QObject):
    counted = Signal(int)
    noticed = Signal(object)

    def __init__(self, store: MatchStore, clock: DayClock, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store, self._clock = store, clock
        self._reader: HistoryReader | None = None
        self._soon = QTimer(self, singleShot=True)  # A long history must not delay the start.
        self._soon.timeout.connect(self._count)

    def follow(self, game: Game) -> None:
        self.stop()
        if game.is_finished and game.daily == self._clock.today():
            self._soon.start(100)

    def stop(self) -> None:
        self._soon.stop()
        if self._reader:
            self._reader.stop()
            self._reader.deleteLater()
            self._reader = None

    def _count(self) -> None:
        reader = self._reader = HistoryReader(self._store, self._clock, self, dailies_only=True)
        reader.changed.connect(lambda: self.counted.emit(reader.calendar().current_streak))
        reader.noticed.connect(self._pass_on)
        reader.start()

    def _pass_on(self, phrases: list[Phrase]) -> None:
        self.noticed.emit(Notice("history", " ".join(map(translated, phrases)), serious=True))
