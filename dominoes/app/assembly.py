"""Build the model, the view and the controller, and connect them."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from dominoes.app.core import Core
from dominoes.app.language import use_language
from dominoes.app.matches import connect_matches
from dominoes.app.table import connect_table
from dominoes.controller.coach.preloader import CoachPreloader
from dominoes.controller.error_notices import ErrorNotices
from dominoes.controller.history.daily_watch import DailyWatch
from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.learn.guide import Guide
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.notices import NoticeBoard
from dominoes.controller.preferences import Preferences
from dominoes.controller.remote.ticket_watch import TicketWatch
from dominoes.controller.search_worker import end_searches
from dominoes.controller.table.presenter import Presenter
from dominoes.model.play.setup import MatchSetup
from dominoes.model.storage.folders import data_folder, settings_folder
from dominoes.model.storage.settings import Settings
from dominoes.model.storage.settings_file import SettingsFile
from dominoes.model.storage.store import MatchStore
from dominoes.view.palette import use_theme
from dominoes.view.widgets import prompts
from dominoes.view.window import MainWindow, come_forward

if TYPE_CHECKING:
    from dominoes.app.chooser import Chooser
    from dominoes.app.coach import Coaching
    from dominoes.app.dialogs import Dialogs
    from dominoes.app.friends import Friends
    from dominoes.app.history import History
    from dominoes.app.learn import Learning


class Assembly(QObject):
    """The whole program but its QApplication."""

    def __init__(
        self,
        clock: DayClock | None = None,
        file: str | None = None,
        settings: Settings | None = None,
        window: MainWindow | None = None,
    ) -> None:
        super().__init__()
        self.notices = NoticeBoard(self)
        self.clock = clock or DayClock(parent=self)
        self.store = MatchStore(data_folder())
        self.preferences = Preferences(SettingsFile(settings_folder()), self)
        self.preferences.adopt(settings or self.preferences.settings)
        self._language = self.preferences.settings.language
        use_language(self._language)
        is_first_start = self.store.current_slot() is None
        self.autosave = Autosave(self.store, self)
        self.flow = MatchFlow(self.clock.now, self, save=self.autosave.save)
        self.presenter = Presenter(self.flow, self)
        self.switcher = MatchSwitcher(self.flow, self.autosave, self.preferences, self.clock, self)
        use_theme(self.preferences.settings.theme)
        self.window = window or MainWindow()
        self.window.fill(self.presenter.snapshot())
        for board in (self.notices, NoticeBoard(self.window)):  # A page may own a controller.
            board.posted.connect(self.window.notices.post)
            board.withdrawn.connect(self.window.notices.withdraw)
        self.core = Core(
            window=self.window,
            flow=self.flow,
            presenter=self.presenter,
            switcher=self.switcher,
            autosave=self.autosave,
            store=self.store,
            preferences=self.preferences,
            clock=self.clock,
        )
        self.window.pages.changed.connect(self._pause_behind_pages)
        self.error_notices = ErrorNotices(self.flow, self)
        self.guide = Guide(self.flow, self.presenter, self.store, self.preferences, self)
        self.guide.lessons_wanted.connect(lambda: self.learn.show_lessons())
        preloader = CoachPreloader(self.flow, self)
        preloader.loaded.connect(lambda: self.coaching.start_background())
        self.window.closing.connect(preloader.stop)
        self.ticket_watch = TicketWatch(self.flow, self.store.folder, self)
        self._connect_friends()
        connect_matches(
            self.window, self.flow, self.presenter, self.switcher, self.autosave, self.preferences
        )
        self._connect_commands()
        self._connect_history()
        self._apply(self.preferences.settings)
        connect_table(self.core)
        if window is None:
            self.window.return_to(self.preferences.settings.window_geometry)
        self.preferences.report()
        self.switcher.begin(file)
        self.ticket_watch.begin(rejoin=not file)
        if is_first_start and not file:
            self.guide.greet()

    @cached_property
    def coaching(self) -> "Coaching":
        from dominoes.app.coach import Coaching

        coaching = Coaching(self.core, lambda: self.learn.keeper)
        coaching.reviewed.connect(lambda *review: self.learn.keeper.take_review(*review))
        coaching.lesson_wanted.connect(lambda topic: self.learn.show_lesson(topic))
        coaching.drills_wanted.connect(lambda: self.learn.show_drills())
        return coaching

    @cached_property
    def learn(self) -> "Learning":
        from dominoes.app.learn import Learning

        return Learning(self.core, self.guide)

    @cached_property
    def dialogs(self) -> "Dialogs":
        from dominoes.app.dialogs import Dialogs  # Late, to keep the start quick.

        return Dialogs(self.window, self.preferences, self)

    @cached_property
    def chooser(self) -> "Chooser":
        from dominoes.app.chooser import Chooser

        chooser = Chooser(self.core)
        chooser.match_chosen.connect(self._begin)
        return chooser

    @cached_property
    def history(self) -> "History":
        from dominoes.app.history import History

        history = History(self.core)
        history.review_wanted.connect(lambda slot: self.coaching.coach.review_stored(slot))
        history.lesson_wanted.connect(lambda topic: self.learn.show_lesson(topic))
        return history

    @cached_property
    def friends(self) -> "Friends":
        from dominoes.app.friends import Friends

        friends = Friends(self.core, self.ticket_watch.folder)
        self.ticket_watch.pass_on_to(friends.sessions)
        return friends

    def receive(self, file: str) -> None:
        """A second launch has handed over its file, or just asks for the window."""
        if file:
            self.switcher.open_file(file)
        come_forward(self.window)

    def _connect_commands(self) -> None:
        commands, change = self.window.commands, self.preferences.change
        reactions = {
            commands.choose: lambda: self.chooser.show(),
            commands.calendar: lambda: self.history.show_calendar(),
            commands.statistics: lambda: self.history.show_statistics(),
            commands.learn: lambda: self.learn.show_lessons(),
            commands.practise: lambda: self.learn.show_drills(),
            commands.hint: lambda: self.coaching.coach.hint(),
            commands.explain: lambda: self.coaching.coach.explain(),
            commands.review: lambda: self.coaching.coach.review_current(),
            commands.review_file: lambda: self.window.files.ask_to_open(
                self.coaching.coach.review_file
            ),
            commands.panel: lambda: change("panel_shown", commands.panel.isChecked()),
            commands.mute: lambda: change("muted", commands.mute.isChecked()),
            commands.settings: lambda: self.dialogs.show_settings(),
            commands.about: lambda: prompts.show_about(self.window),
        }
        for action, react in reactions.items():
            action.triggered.connect(lambda _checked=False, react=react: react())
        self.window.help_wanted.connect(lambda page: self.dialogs.show_help(page))
        self.preferences.changed.connect(self._apply)
        self.window.closing.connect(self._close)

    def _connect_friends(self) -> None:
        self.ticket_watch.sessions_needed.connect(lambda: self.friends)
        self.switcher.add_source(self.ticket_watch)
        self.switcher.again_with_friends.connect(lambda: self.friends.sessions.play_again())
        self.window.commands.join.triggered.connect(lambda: self.friends.join())

    def _connect_history(self) -> None:
        daily = self.daily = DailyWatch(self.store, self.clock, self)
        self.flow.changed.connect(daily.follow)
        daily.card_changed.connect(self.presenter.show_daily)
        daily.done_changed.connect(self.window.toolbar.show_today)
        self.window.toolbar.show_today(daily.is_done)

    def _pause_behind_pages(self) -> None:
        self.flow.set_paused(self.window.shows_page)

    def _apply(self, settings: Settings) -> None:
        self.window.show_settings(settings)
        if settings.language != self._language:
            self._language = settings.language
            QTimer.singleShot(0, self, self._retranslate)  # Not within the old dialog's signal.

    def _retranslate(self) -> None:
        """Only words change: the match, its undone moves and any connection stay as they are."""
        use_language(self._language)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LanguageChange)
        self.window.retranslated.emit()
        self.presenter.present()
        self.autosave.retry()  # Its warning, if it has one up.

    def _begin(self, setup: MatchSetup) -> None:
        if setup.has_friends:
            self.friends.invite(setup)
        else:
            self.switcher.start(setup)

    def _close(self) -> None:
        end_searches()
        self.preferences.change("window_geometry", self.window.place())
