"""Connects the daily puzzle and its results to their page."""

from datetime import date
from functools import cached_property

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.app.exercises import connect_exercises
from dominoes.controller.learn.puzzle_controller import PuzzleController
from dominoes.view.learn.exercise_page import ExercisePage
from dominoes.view.pages import Section
from dominoes.viewdata.snapshot import EMPTY_TABLE


class Puzzle(QObject):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._core, self._pages = core, core.window.pages
        self.controller = PuzzleController(core.store.folder, core.clock, core.preferences, self)
        self.tracker = self.controller.tracker
        self.controller.copied.connect(core.window.copy)

    def show_today(self) -> None:
        self._pages.open(self.page)
        self.show_day(self._core.clock.today())

    def show_day(self, day: date) -> None:
        self._pages.push(self.page)
        self.controller.begin(day)
        self.page.table.table_scene.finish_animations()  # An ending is not dealt.

    @cached_property
    def page(self) -> ExercisePage:
        page = ExercisePage(EMPTY_TABLE, Section.PUZZLE, "questions")
        connect_exercises(self._core, page, self.controller)
        self._core.window.retranslated.connect(self._restate)
        return page

    def _restate(self) -> None:
        if self.page in self._pages.trail:
            self.controller.restate()
