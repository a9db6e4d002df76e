"""Connects hints, reviews and the computer's thinking to their pages and to the final card."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from dominoes.app.core import Core
from dominoes.controller.coach.background_review import BackgroundReview
from dominoes.controller.coach.browser import MatchBrowser
from dominoes.controller.coach.coach import Coach
from dominoes.controller.coach.next_step import NextStep
from dominoes.controller.coach.preloader import reviews_in_background
from dominoes.controller.coach.review_browser import ReviewBrowser
from dominoes.controller.coach.thinking_browser import ThinkingBrowser
from dominoes.controller.learn.progress_keeper import ProgressKeeper
from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.view.coach.pages import BrowserPage, ReviewPage, ThinkingPage


class Coaching(QObject):
    reviewed = Signal(SeatedMatch, int, tuple)  # With a person's seat and its Assessments.
    lesson_wanted = Signal(Topic)
    drills_wanted = Signal()

    def __init__(self, core: Core, keeper: Callable[[], ProgressKeeper]) -> None:
        super().__init__(core)
        self._core, self._keeper, self._pages = core, keeper, core.window.pages
        self._shown: dict[MatchBrowser, BrowserPage] = {}
        coach = self.coach = Coach(core.flow, core.presenter, core.store, core.preferences, self)
        coach.opened.connect(self._open)
        coach.table_wanted.connect(self._pages.show_match)
        coach.reviewed.connect(self.reviewed)
        core.window.retranslated.connect(self._rebuild_pages)

    @cached_property
    def background(self) -> BackgroundReview:
        core = self._core
        background = BackgroundReview(core.flow, core.store, self)
        next_step = NextStep(core.flow, core.presenter, core.store, self._keeper, self)
        background.reviewed.connect(self.reviewed)
        background.concluded.connect(next_step.tell)
        next_step.lesson_wanted.connect(self.lesson_wanted)
        next_step.drills_wanted.connect(self.drills_wanted)
        next_step.level_wanted.connect(self._move_up)
        core.window.retranslated.connect(next_step.retranslate)
        core.window.closing.connect(background.stop)
        return background

    def start_background(self) -> None:
        if reviews_in_background():
            _ = self.background

    def _move_up(self, level: Level, setup: MatchSetup) -> None:
        self._core.preferences.change("level", level)
        self._core.switcher.start(setup)

    def _open(self, browser: MatchBrowser) -> None:
        self._pages.push(self._new_page(browser))
        browser.closed.connect(lambda: self._pages.remove(self._shown.pop(browser)))

    def _rebuild_pages(self) -> None:
        """Give each browser a page in the new language. The browsers stay where they are."""
        for browser, old in list(self._shown.items()):
            old.closed.disconnect(browser.close)
            self._pages.replace(old, self._new_page(browser))

    def _new_page(self, browser: MatchBrowser) -> BrowserPage:
        page: BrowserPage
        if isinstance(browser, ReviewBrowser):
            page = self._review_page(browser)
        else:
            assert isinstance(browser, ThinkingBrowser)
            page = ThinkingPage(browser.title, browser.snapshot(), browser.deal())
        self._shown[browser] = page
        browser.listed.connect(page.moves.show_round)
        browser.moved.connect(page.show_moment)
        browser.progressed.connect(page.progress.show_progress)
        browser.can_skip_changed.connect(page.show_can_skip)
        page.place_chosen.connect(browser.go_to)
        page.move_chosen.connect(browser.choose)
        page.skipped.connect(browser.skip)
        page.stepper.stepped.connect(browser.step)
        page.stepper.jumped.connect(browser.jump)
        page.detail.line_button.clicked.connect(browser.play_line)
        page.progress.button.clicked.connect(browser.worker.toggle)
        page.closed.connect(browser.close)
        page.closed.connect(page.deleteLater)
        self._core.preferences.changed.connect(page.show_settings)
        page.show_settings(self._core.preferences.settings)
        page.table.lay_line_as_on(self._core.window.table.size())
        browser.publish()
        return page

    def _review_page(self, browser: ReviewBrowser) -> ReviewPage:
        page = ReviewPage(browser.title, browser.snapshot())
        browser.summed_up.connect(page.summary.show_summary)
        browser.charted.connect(page.chart.show_points)
        page.key_move_chosen.connect(browser.ask_at)
        page.answer_wanted.connect(browser.show_answer)
        page.lesson_wanted.connect(self.lesson_wanted)
        page.stepper.face_up.setChecked(browser.face_up)
        page.stepper.face_up.toggled.connect(browser.turn_face_up)
        page.summary.seat_chosen.connect(browser.set_subject)
        page.summary.expert_button.clicked.connect(self.coach.watch_expert)
        page.detail.replay_button.clicked.connect(self.coach.play_on)
        page.detail.thinking_button.clicked.connect(self.coach.explain_reviewed_round)
        if browser.is_steered:
            page.scroll_to_move()
        return page
