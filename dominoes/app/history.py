"""Opens the page with the calendar and the statistics, and connects it to their readers."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal

from dominoes.app.core import Core
from dominoes.app.page_owner import PageOwner
from dominoes.controller.history.page_controller import HistoryController
from dominoes.controller.learn.tracker import Tracker
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.puzzle_results import PuzzleResults
from dominoes.view.history.history_page import HistoryPage, Tab


class History(PageOwner[HistoryPage]):
    lesson_wanted = Signal(Topic)
    review_wanted = Signal(str)  # A slot.
    puzzle_wanted = Signal(date)

    def __init__(self, core: Core, puzzles: Tracker[PuzzleResults]) -> None:
        super().__init__(core)
        self._puzzles = puzzles
        puzzles.changed.connect(self._show_puzzles)

    def show_calendar(self) -> None:
        self._show(Tab.CALENDAR)

    def show_statistics(self) -> None:
        self._show(Tab.STATISTICS)

    def _show(self, tab: Tab) -> None:
        page = self.page or self._build_page()
        page.show_tab(tab)
        self._pages.open(page)

    def _build_page(self) -> HistoryPage:
        core, switcher = self._core, self._core.switcher
        controller = self.controller = HistoryController(core.store, core.clock, self)
        page = HistoryPage(controller.games(), core.clock.today())
        controller.calendar_read.connect(page.calendar.show_calendar)
        controller.statistics_read.connect(page.show_statistics)
        controller.progressed.connect(page.show_progress)
        controller.copied.connect(core.window.copy)
        core.clock.day_changed.connect(page.refresh)
        core.autosave.checked.connect(controller.look_for_changes)
        controller.outdated.connect(page.refresh)
        page.shown.connect(controller.forget)
        page.calendar_wanted.connect(controller.read_calendar)
        page.statistics_wanted.connect(controller.read_statistics)
        page.calendar.play_day.connect(switcher.play_day)
        page.calendar.show_puzzles(self._puzzles.value)
        page.calendar_wanted.connect(self._puzzles.retry)
        page.calendar.puzzle_wanted.connect(self.puzzle_wanted)
        page.calendar.copy_day.connect(controller.copy_result)
        page.statistics.review_wanted.connect(self.review_wanted)
        page.statistics.mistakes.lesson_wanted.connect(self.lesson_wanted)
        page.matches.review_wanted.connect(self.review_wanted)
        page.matches.open_wanted.connect(switcher.resume)
        page.matches.other_seat_wanted.connect(partial(switcher.replay, other_seat=True))
        page.matches.seed_wanted.connect(controller.copy_seed)
        page.closed.connect(controller.close)
        core.window.closing.connect(controller.close)
        return self._own(page)

    def _show_puzzles(self) -> None:
        if self.page:
            self.page.calendar.show_puzzles(self._puzzles.value)

    def _rebuilt(self, old: HistoryPage) -> HistoryPage:
        page = self._build_page()
        page.show_tab(old.tab)
        return page
