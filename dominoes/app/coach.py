"""Connects hints, reviews and the computer's thinking to their pages and to the final card."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from dominoes.app.core import Core
from dominoes.controller.coach.background_review import BackgroundReview
from dominoes.controller.coach.commands import CoachCommands
from dominoes.controller.coach.move_by_move import MoveByMoveController
from dominoes.controller.coach.next_step import NextStep
from dominoes.controller.coach.preloader import reviews_in_background
from dominoes.controller.coach.review_controller import ReviewController
from dominoes.controller.coach.thinking_controller import ThinkingController
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import RuleSet
from dominoes.view.coach.pages import MoveByMovePage, ReviewPage, ThinkingPage


class Coach(QObject):
    reviewed = Signal(SeatedMatch, int, tuple)  # With a person's seat and its ReviewedSteps.
    lesson_wanted = Signal(Topic, RuleSet)  # In the course of that game.
    drills_wanted = Signal()

    def __init__(self, core: Core, tracker: Callable[[], ProgressTracker]) -> None:
        super().__init__(core)
        self._core, self._tracker, self._pages = core, tracker, core.window.pages
        self._shown: dict[MoveByMoveController, MoveByMovePage] = {}
        commands = self.commands = CoachCommands(
            core.flow, core.presenter, core.store, core.preferences, self
        )
        commands.opened.connect(self._open)
        commands.table_wanted.connect(self._pages.show_match)
        commands.reviewed.connect(self.reviewed)
        self._pages.changed.connect(
            lambda: commands.practice.set_away(self._pages.page is not None)
        )
        core.window.retranslated.connect(self._rebuild_pages)

    @cached_property
    def background(self) -> BackgroundReview:
        core = self._core
        background = BackgroundReview(core.flow, core.store, self)
        next_step = NextStep(core.flow, core.presenter, core.store, self._tracker, self)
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

    def _open(self, controller: MoveByMoveController) -> None:
        self._pages.push(self._new_page(controller))
        controller.closed.connect(lambda: self._pages.remove(self._shown.pop(controller)))

    def _rebuild_pages(self) -> None:
        """Give each controller a page in the new language. The controllers stay where they are."""
        for controller, old in list(self._shown.items()):
            old.closed.disconnect(controller.close)
            self._pages.replace(old, self._new_page(controller))

    def _new_page(self, controller: MoveByMoveController) -> MoveByMovePage:
        page: MoveByMovePage
        if isinstance(controller, ReviewController):
            page = self._review_page(controller)
        else:
            assert isinstance(controller, ThinkingController)
            page = ThinkingPage(controller.title, controller.snapshot(), controller.deal())
        self._shown[controller] = page
        controller.listed.connect(page.moves.show_round)
        controller.moved.connect(page.show_moment)
        controller.progressed.connect(page.progress.show_progress)
        controller.can_skip_changed.connect(page.show_can_skip)
        page.place_chosen.connect(controller.go_to)
        page.move_chosen.connect(controller.choose)
        page.skipped.connect(controller.skip)
        page.stepper.stepped.connect(controller.step)
        page.stepper.jumped.connect(controller.jump)
        page.detail.line_button.clicked.connect(controller.play_line)
        page.progress.button.clicked.connect(controller.worker.toggle)
        page.closed.connect(controller.close)
        page.closed.connect(page.deleteLater)
        self._core.preferences.changed.connect(page.show_settings)
        page.show_settings(self._core.preferences.settings)
        page.table.lay_line_as_on(self._core.window.table.size())
        controller.publish()
        return page

    def _review_page(self, controller: ReviewController) -> ReviewPage:
        page = ReviewPage(controller.title, controller.snapshot())
        controller.summed_up.connect(page.summary.show_summary)
        controller.charted.connect(page.chart.show_points)
        page.key_move_chosen.connect(controller.ask_at)
        page.answer_wanted.connect(controller.show_answer)
        rules = controller.seated.match.rules
        page.lesson_wanted.connect(lambda topic: self.lesson_wanted.emit(topic, rules))
        page.stepper.face_up.setChecked(controller.face_up)
        page.stepper.face_up.toggled.connect(controller.turn_face_up)
        page.summary.seat_chosen.connect(controller.set_subject)
        page.summary.expert_button.clicked.connect(self.commands.watch_expert)
        page.detail.replay_button.clicked.connect(self.commands.play_on)
        page.detail.thinking_button.clicked.connect(self.commands.explain_reviewed_round)
        if controller.player_has_navigated:
            page.scroll_to_move()
        return page
