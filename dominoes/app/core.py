"""The parts that every feature is handed: the window, the match, the store and the settings."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.presenter import Presenter
from dominoes.model.storage.store import MatchStore
from dominoes.view.window import MainWindow


@dataclass(eq=False, kw_only=True)
class Core(QObject):
    """It is also the features' Qt parent."""

    window: MainWindow
    flow: MatchFlow
    presenter: Presenter
    switcher: MatchSwitcher
    autosave: Autosave
    store: MatchStore
    preferences: Preferences
    clock: DayClock

    def __post_init__(self) -> None:
        super().__init__(self.flow.parent())
