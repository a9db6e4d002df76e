"""Connects the lessons, the drills and the player's progress to their pages."""

from functools import cached_property

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.controller.learn.catalogue import LessonCatalogue
from dominoes.controller.learn.exercise_controller import ExerciseController
from dominoes.controller.learn.exercise_sets import DrillExercises, ExerciseSet, LessonExercises
from dominoes.controller.learn.guide import GUIDED_GAMES, Guide, script_for
from dominoes.controller.learn.progress_tracker import ProgressTracker
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.lessons import LESSONS
from dominoes.view.learn.exercise_page import ExercisePage
from dominoes.view.learn.lessons_page import LessonsPage
from dominoes.viewdata.snapshot import EMPTY_TABLE


class Learn(QObject):
    def __init__(self, core: Core, guide: Guide) -> None:
        super().__init__(core)
        self._core, self._guide, self._pages = core, guide, core.window.pages
        self.tracker = ProgressTracker(core.store.folder, core.clock, self)
        self._controller = ExerciseController(self)
        self._controller.lesson_wanted.connect(self._teach)
        self._controller.finished.connect(lambda: self._pages.remove(self.exercise_page))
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

    def show_lesson(self, topic: Topic) -> None:
        self._teach(topic.value)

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
        page.setParent(self._pages)
        page.table.move_chosen.connect(controller.answer)
        page.main_button.clicked.connect(controller.go_on)
        page.again_wanted.connect(controller.ask_again)
        page.lesson_button.lesson_wanted.connect(self.show_lesson)
        page.closed.connect(controller.play_out.stop)
        controller.posed.connect(page.show_exercise)
        controller.refused.connect(page.table.remark)
        controller.table_changed.connect(page.area.show_snapshot)
        self._core.window.retranslated.connect(self._restate_exercise)
        self._core.preferences.changed.connect(page.show_settings)
        page.show_settings(self._core.preferences.settings)
        return page

    def _teach(self, name: str) -> None:
        """Start a lesson, or the guided round of the game of that name."""
        if name in GUIDED_GAMES:
            self._pages.show_match()
            self._guide.begin(script_for(name))
        else:
            self.tracker.refresh()
            self._begin(LessonExercises(LESSONS[name], self.tracker))

    def _drill(self) -> None:
        self._begin(DrillExercises(self.tracker))

    def _begin(self, exercises: ExerciseSet) -> None:
        self._pages.push(self.exercise_page)
        self._controller.begin(exercises)

    def _restate_exercise(self) -> None:
        if self.exercise_page in self._pages.trail:
            self._controller.restate()
