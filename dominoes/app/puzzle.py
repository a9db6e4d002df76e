"""Connects the daily puzzle and its results to their page."""

from datetime import date
from functools import cached_property

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.controller.learn.puzzle_controller import PuzzleController
from dominoes.controller.learn.puzzle_tracker import PuzzleTracker
from dominoes.view.learn.exercise_page import ExercisePage
from dominoes.view.pages import Section
from dominoes.viewdata.snapshot import EMPTY_TABLE


class Puzzle(QObject):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._core, self._pages = core, core.window.pages
        self.tracker = PuzzleTracker(core.store.folder, self)
        self.controller = PuzzleController(self.tracker, core.clock, core.preferences, self)
        self.controller.copied.connect(core.window.copy)

    def show_today(self) -> None:
        self._pages.open(self.page)
        self.show_day(self._core.clock.today())

    def show_day(self, day: date) -> None:
        self._pages.push(self.page)
        self.tracker.retry()
        self.controller.begin(day)
        self.page.table.table_scene.finish_animations()  # An ending is not dealt.

    @cached_property
    def page(self) -> ExercisePage:
        page, controller = ExercisePage(EMPTY_TABLE, Section.PUZZLE, "questions"), self.controller
        page.setParent(self._pages)
        page.table.move_chosen.connect(controller.answer)
        page.table.hurried.connect(controller.hurry)
        page.main_button.clicked.connect(controller.go_on)
        page.again_wanted.connect(controller.take_back)
        page.closed.connect(controller.pause.stop)
        controller.posed.connect(page.show_exercise)
        controller.refused.connect(page.table.remark)
        controller.table_changed.connect(page.area.show_snapshot)
        self._core.window.retranslated.connect(self._restate)
        self._core.preferences.changed.connect(page.show_settings)
        page.show_settings(self._core.preferences.settings)
        return page

    def _restate(self) -> None:
        if self.page in self._pages.trail:
            self.controller.restate()
