"""Connects the features to the commands and to each other.

Each feature has a file in this folder. One that the start does not need is a cached property here,
so that its file is imported when it is first used.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from dominoes.app.core import Core
from dominoes.app.matches import connect_matches
from dominoes.app.table import connect_table
from dominoes.controller.coach.preloader import CoachPreloader
from dominoes.controller.error_notices import ErrorNotices
from dominoes.controller.history.daily_watch import DailyWatch
from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.learn.guide import Guide
from dominoes.controller.remote.ticket_watch import TicketWatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.storage.rescue import Rescue
from dominoes.model.storage.settings import Settings
from dominoes.view.commands import connect_commands
from dominoes.view.widgets import prompts
from dominoes.view.window import MainWindow

if TYPE_CHECKING:
    from dominoes.app.chooser import Chooser
    from dominoes.app.coach import Coach
    from dominoes.app.dialogs import Dialogs
    from dominoes.app.friends import Friends
    from dominoes.app.history import History
    from dominoes.app.learn import Learn
    from dominoes.app.puzzle import Puzzle


class Assembly(Core):
    """The whole program but its QApplication."""

    def __init__(
        self,
        clock: DayClock | None = None,
        file: str | None = None,
        settings: Settings | None = None,
        window: MainWindow | None = None,
    ) -> None:
        super().__init__(clock, settings, window)
        is_first_start = self.store.current_slot() is None
        self.error_notices = ErrorNotices(self.flow, self)
        self.guide = Guide(self.flow, self.presenter, self.store, self.preferences, self)
        self.guide.lessons_wanted.connect(lambda: self.learn.show_lessons())
        self.guide.match_wanted.connect(self.switcher.begin)
        self.guide.play_wanted.connect(self.switcher.start)
        preloader = CoachPreloader(self.flow, self)
        preloader.loaded.connect(lambda: self.coach.start_background())
        self.window.closing.connect(preloader.stop)
        self.ticket_watch = TicketWatch(self.flow, self.store.folder, self)
        self._connect_friends()
        self._connect_daily_game()
        self._connect_commands()
        connect_matches(self)
        self.opener.files_rescued.connect(self._restore)
        connect_table(self, self.guide)
        self.preferences.report()
        self.switcher.begin(lambda: self.opener.open(file) if file else None)
        self.ticket_watch.begin(rejoin=not file)
        if is_first_start and not file:
            self.guide.greet()

    @cached_property
    def coach(self) -> "Coach":
        from dominoes.app.coach import Coach

        coach = Coach(self, lambda: self.learn.tracker)
        coach.reviewed.connect(lambda *review: self.learn.tracker.take_review(*review))
        coach.lesson_wanted.connect(lambda topic, rules: self.learn.show_lesson(topic, rules))
        coach.drills_wanted.connect(lambda: self.learn.show_drills())
        return coach

    @cached_property
    def learn(self) -> "Learn":
        from dominoes.app.learn import Learn

        return Learn(self, self.guide)

    @cached_property
    def puzzle(self) -> "Puzzle":
        from dominoes.app.puzzle import Puzzle

        return Puzzle(self)

    @cached_property
    def dialogs(self) -> "Dialogs":
        from dominoes.app.dialogs import Dialogs

        return Dialogs(self)

    @cached_property
    def chooser(self) -> "Chooser":
        from dominoes.app.chooser import Chooser

        chooser = Chooser(self)
        chooser.match_chosen.connect(self._begin)
        return chooser

    @cached_property
    def history(self) -> "History":
        from dominoes.app.history import History

        history = History(self, self.puzzle.tracker)
        history.puzzle_wanted.connect(self.puzzle.show_day)
        history.review_wanted.connect(lambda slot: self.coach.commands.review_stored(slot))
        history.lesson_wanted.connect(lambda topic: self.learn.show_lesson(topic))
        return history

    @cached_property
    def friends(self) -> "Friends":
        from dominoes.app.friends import Friends

        friends = Friends(
            self, self.ticket_watch.folder, lambda *asked: self.chooser.show_for_friends(*asked)
        )
        self.ticket_watch.pass_on_to(friends.sessions)
        return friends

    def receive(self, file: str) -> None:
        """Open the file that a second launch has handed over, if any, and raise the window."""
        if file:
            self.opener.open(file)
        self.window.come_forward()

    def _connect_commands(self) -> None:
        commands, change, guide = self.window.commands, self.preferences.change, self.guide
        reactions = {
            commands.choose: lambda: self.chooser.show(),
            commands.puzzle: lambda: self.puzzle.show_today(),
            commands.calendar: lambda: self.history.show_calendar(),
            commands.statistics: lambda: self.history.show_statistics(),
            commands.learn: lambda: self.learn.show_lessons(),
            commands.practise: lambda: self.learn.show_drills(),
            commands.hint: lambda: (guide if guide.is_running else self.coach.commands).hint(),
            commands.explain: lambda: self.coach.commands.explain(),
            commands.review: lambda: self.coach.commands.review_current(),
            commands.review_file: lambda: self.window.files.ask_to_open(
                self.coach.commands.review_file
            ),
            commands.panel: lambda: change("panel_shown", commands.panel.isChecked()),
            commands.count_unseen: lambda: change(
                "count_unseen", commands.count_unseen.isChecked()
            ),
            commands.mute: lambda: change("muted", commands.mute.isChecked()),
            commands.settings: lambda: self.dialogs.show_settings(),
            commands.about: lambda: prompts.show_about(self.window),
        }
        connect_commands(reactions)
        self.window.help_wanted.connect(lambda page: self.dialogs.show_help(page))

    def _connect_friends(self) -> None:
        self.ticket_watch.sessions_needed.connect(lambda: self.friends)
        self.switcher.resume_list.sources.append(self.ticket_watch)
        self.switcher.again_with_friends.connect(lambda: self.friends.sessions.play_again())
        self.switcher.leaving_friends.connect(lambda seated: self.friends.sessions.leave(seated))
        self.window.commands.friends.triggered.connect(lambda: self.friends.show())

    def _connect_daily_game(self) -> None:
        daily = self.daily = DailyWatch(self.store, self.clock, self)
        self.flow.changed.connect(daily.follow)
        daily.card_changed.connect(self.presenter.show_daily)
        daily.done_changed.connect(self.window.toolbar.show_today)
        self.window.toolbar.show_today(daily.is_done)

    def _restore(self, rescue: Rescue) -> None:
        for tracker in (self.learn.tracker, self.puzzle.tracker):
            tracker.restore(rescue.files)

    def _begin(self, setup: MatchSetup) -> None:
        if setup.has_friends:
            self.friends.invite(setup)
        else:
            self.switcher.start(setup)
