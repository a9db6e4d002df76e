"""Connects the lessons, the drills and the player's progress to their pages."""

from functools import cached_property

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.app.exercises import connect_exercises
from dominoes.controller.learn.catalogue import LessonCatalogue
from dominoes.controller.learn.exercise_controller import ExerciseController
from dominoes.controller.learn.exercise_sets import DrillExercises, ExerciseSet, LessonExercises
from dominoes.controller.learn.guide import GUIDED_GAMES, Guide, script_for
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.lessons import LESSONS, Lesson, lesson_on
from dominoes.model.rules import DRAW, RuleSet
from dominoes.view.learn.ending_page import EndingPage
from dominoes.view.learn.exercise_page import ExercisePage
from dominoes.view.learn.lessons_page import LessonsPage
from dominoes.view.pages import Page
from dominoes.viewdata.learning import Ending, Onward
from dominoes.viewdata.snapshot import EMPTY_TABLE


class Learn(QObject):
    _lesson: LessonExercises  # The last that was begun.

    def __init__(self, core: Core, guide: Guide) -> None:
        super().__init__(core)
        self._core, self._guide, self._pages = core, guide, core.window.pages
        self.tracker = ProgressTracker(core.store.folder, core.clock, self)
        self._controller = ExerciseController(self)
        self._controller.concluded.connect(self._show_ending)
        self._controller.emptied.connect(lambda: self._pages.remove(self.exercise_page))
        core.window.closing.connect(self.tracker.refresh)  # One more try, if saving has failed.

    def show_lessons(self) -> None:
        page = self.lessons_page
        self.tracker.refresh()
        self._pages.open(page)
        page.setFocus()
        page.body.verticalScrollBar().setValue(0)

    def show_drills(self) -> None:
        """Start the drills that are due. With none due, the list of lessons says why."""
        self.show_lessons()
        self.lessons_page.drills.setFocus()
        if self.tracker.progress.due(self._core.clock.today()):
            self._drill()

    def show_lesson(self, topic: Topic, rules: RuleSet | None = None) -> None:
        """Start the topic's lesson, if possible in the course of those rules or of the table's."""
        if lesson := lesson_on(topic, rules or self._game_on_table):
            self._study(lesson)

    @property
    def _game_on_table(self) -> RuleSet:
        seated = self._core.flow.seated
        return seated.match.rules if seated else DRAW

    @cached_property
    def lessons_page(self) -> LessonsPage:
        page = LessonsPage()
        page.setParent(self._pages)
        catalogue = LessonCatalogue(self.tracker, self._core.preferences, self)
        catalogue.changed.connect(page.show_catalogue)
        page.lesson_chosen.connect(self._teach)
        page.drills.button.clicked.connect(self._drill)
        self._core.window.retranslated.connect(catalogue.publish)
        return page

    @cached_property
    def exercise_page(self) -> ExercisePage:
        page, controller = ExercisePage(EMPTY_TABLE), self._controller
        connect_exercises(self._core, page, controller)
        page.lesson_button.lesson_wanted.connect(
            lambda topic: self.show_lesson(topic, controller.rules)
        )
        self._core.window.retranslated.connect(self._restate_exercise)
        return page

    @cached_property
    def ending_page(self) -> EndingPage:
        page = EndingPage()
        page.setParent(self._pages)
        page.chosen.connect(self._go_on)
        return page

    def _teach(self, name: str) -> None:
        """Start a lesson, or the guided round of the game of that name."""
        if name in GUIDED_GAMES:
            self._pages.show_match()
            self._guide.begin(script_for(name))
        else:
            self._study(LESSONS[name])

    def _study(self, lesson: Lesson) -> None:
        self.tracker.refresh()
        self._lesson = LessonExercises(lesson, self.tracker)
        self._begin(self._lesson)

    def _drill(self) -> None:
        self._begin(DrillExercises(self.tracker, self._game_on_table.name))

    def _begin(self, exercises: ExerciseSet) -> None:
        self._swap(self.ending_page, self.exercise_page)
        self._controller.begin(exercises)

    def _show_ending(self, ending: Ending) -> None:
        self.ending_page.show_ending(ending)
        if self.exercise_page in self._pages.trail:
            self._swap(self.exercise_page, self.ending_page)

    def _swap(self, old: Page, new: Page) -> None:
        self._pages.push(new)
        self._pages.remove(old)

    def _go_on(self, step: Onward) -> None:
        if step is Onward.RETRY:
            self._swap(self.ending_page, self.exercise_page)
            self._controller.retry()
        elif step is Onward.LESSON and (following := self._lesson.following()):
            self._study(following)
        elif step is Onward.DRILLS:
            self._drill()
        elif step is Onward.PLAY:
            self._pages.show_match()
            self._guide.play(self._lesson.lesson.game.name)
        else:
            self.show_lessons()

    def _restate_exercise(self) -> None:
        if {self.exercise_page, self.ending_page}.intersection(self._pages.trail):
            self._controller.restate()
