"""Connects the lessons, the drills and the player's progress to their pages."""

from functools import cached_property

from PySide6.QtCore import QObject

from dominoes.app.core import Core
from dominoes.controller.learn.catalogue import LessonCatalogue
from dominoes.controller.learn.guide import GUIDED_GAMES, Guide, script_for
from dominoes.controller.learn.progress_keeper import ProgressKeeper
from dominoes.controller.learn.series import DrillSeries, LessonSeries, Series
from dominoes.controller.learn.tutor import Tutor
from dominoes.model.coach.topics import Topic
from dominoes.model.learn.lessons import LESSONS
from dominoes.view.learn.exercise_page import ExercisePage
from dominoes.view.learn.lessons_page import LessonsPage
from dominoes.viewdata.snapshot import EMPTY_TABLE


class Learning(QObject):
    def __init__(self, core: Core, guide: Guide) -> None:
        super().__init__(core)
        self._core, self._guide, self._pages = core, guide, core.window.pages
        self.keeper = ProgressKeeper(core.store.folder, core.clock, self)
        self._tutor = Tutor(self)
        self._tutor.lesson_wanted.connect(self._teach)
        self._tutor.finished.connect(lambda: self._pages.remove(self.exercise_page))
        core.window.closing.connect(self.keeper.refresh)  # One more try, if saving has failed.

    def show_lessons(self) -> None:
        page = self.lessons_page
        self.keeper.refresh()
        self._pages.open(page)
        page.setFocus()
        page.body.verticalScrollBar().setValue(0)

    def show_drills(self) -> None:
        """Start the drills that are due. With none due, the list of lessons says why."""
        self.show_lessons()
        self.lessons_page.drills.setFocus()
        if self.keeper.progress.due(self._core.clock.today()):
            self._drill()

    def show_lesson(self, topic: Topic) -> None:
        self._teach(topic.value)

    @cached_property
    def lessons_page(self) -> LessonsPage:
        page = LessonsPage()
        page.setParent(self._pages)
        catalogue = LessonCatalogue(self.keeper, self._core.preferences, self)
        catalogue.changed.connect(page.show_catalogue)
        page.lesson_chosen.connect(self._teach)
        page.drills.button.clicked.connect(self._drill)
        self._core.window.retranslated.connect(catalogue.publish)
        return page

    @cached_property
    def exercise_page(self) -> ExercisePage:
        page, tutor = ExercisePage(EMPTY_TABLE), self._tutor
        page.setParent(self._pages)
        page.table.move_chosen.connect(tutor.answer)
        page.main_button.clicked.connect(tutor.go_on)
        page.again_wanted.connect(tutor.ask_again)
        page.lesson_button.lesson_wanted.connect(self.show_lesson)
        page.closed.connect(tutor.play_out.stop)
        tutor.posed.connect(page.show_exercise)
        tutor.refused.connect(page.table.remark)
        tutor.table_changed.connect(page.area.show_snapshot)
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
            self.keeper.refresh()
            self._begin(LessonSeries(LESSONS[name], self.keeper))

    def _drill(self) -> None:
        self._begin(DrillSeries(self.keeper))

    def _begin(self, series: Series) -> None:
        self._pages.push(self.exercise_page)
        self._tutor.begin(series)

    def _restate_exercise(self) -> None:
        if self.exercise_page in self._pages.trail:
            self._tutor.restate()
