"""The parts that every feature builds on: the store, the settings, the match and the window."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from dominoes.app.language import use_language
from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.file_opener import FileOpener
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.notices import NoticeBoard
from dominoes.controller.preferences import Preferences
from dominoes.controller.search_worker import end_searches
from dominoes.controller.table.presenter import Presenter
from dominoes.model.storage.folders import data_folder, settings_folder
from dominoes.model.storage.settings import Settings, SettingsFile
from dominoes.model.storage.store import MatchStore
from dominoes.view.palette import use_theme
from dominoes.view.window import MainWindow


class Core(QObject):
    """Builds those parts, and keeps the window in step with the settings.

    Each feature is handed this object, and takes it as its Qt parent.
    """

    def __init__(
        self, clock: DayClock | None, settings: Settings | None, window: MainWindow | None
    ) -> None:
        super().__init__()
        notices = NoticeBoard(self)
        self.clock = clock or DayClock(parent=self)
        self.store = MatchStore(data_folder())
        self.preferences = Preferences(SettingsFile(settings_folder()), self)
        self.preferences.adopt(settings or self.preferences.settings)
        settings = self.preferences.settings
        self._language = settings.language
        use_language(settings.language)
        # Now, since a later delivery would clear the notices that the start posts.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LanguageChange)
        use_theme(settings.theme)
        self.autosave = Autosave(self.store, self)
        self.flow = MatchFlow(self.clock.now, self, save=self.autosave.save)
        self.presenter = Presenter(self.flow, self)
        self.switcher = MatchSwitcher(self.flow, self.autosave, self.preferences, self.clock, self)
        self.opener = FileOpener(self.flow, self.store, self.preferences, self.switcher)
        self.window = window or MainWindow()
        self.window.fill(self.presenter.snapshot())
        self.window.show_settings(settings)
        if window is None:
            self.window.restore_geometry(settings.window_geometry)
        for board in (notices, NoticeBoard(self.window)):  # A page may own a controller.
            board.posted.connect(self.window.notices.post)
            board.withdrawn.connect(self.window.notices.withdraw)
        self.preferences.changed.connect(self._apply)
        self.window.closing.connect(self._close)

    def _apply(self, settings: Settings) -> None:
        self.window.show_settings(settings)
        if settings.language != self._language:
            self._language = settings.language
            QTimer.singleShot(0, self, self._retranslate)  # Not within the old dialog's signal.

    def _retranslate(self) -> None:
        """Change the language. The match, its undone moves and any connection stay as they are."""
        use_language(self._language)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LanguageChange)
        self.window.retranslated.emit()
        self.presenter.present()

    def _close(self) -> None:
        end_searches()
        self.preferences.change("window_geometry", self.window.saved_geometry())
