"""Save after every change, and keep a warning up for as long as that fails."""

from PySide6.QtCore import QObject, Signal

from dominoes.controller.wording import translated
from dominoes.model.play.game import Game
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Notice

_TOPIC = "saving"


class Autosave(QObject):
    noticed = Signal(object)
    withdrawn = Signal(str)

    def __init__(self, store: MatchStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store

    def save(self, game: Game) -> None:
        try:
            self._store.save(game)
        except StorageError as error:
            text = self.tr("You can play on, but your moves are not being saved. {reason}")
            self.noticed.emit(Notice(_TOPIC, text.format(reason=translated(error.reason)), True))
        else:
            self.withdrawn.emit(_TOPIC)
        for phrase in self._store.take_notices():
            self.noticed.emit(Notice(str(phrase), translated(phrase), serious=True))
