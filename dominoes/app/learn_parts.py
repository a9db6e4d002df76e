"""Connects the Learn window to the lessons, the drills and the player's progress."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dominoes.controller.learn.catalogue import LessonCatalogue
from dominoes.controller.learn.guide import SCRIPTS, script_for
from dominoes.controller.learn.progress_keeper import ProgressKeeper
from dominoes.controller.notices import NoticeBoard
from dominoes.view.learn.window import LearnWindow
from dominoes.view.window import come_forward
from dominoes.viewdata.snapshot import Notice

if TYPE_CHECKING:
    from dominoes.app.learn import Learn


class LearnParts(QObject):
    def __init__(self, learn: "Learn") -> None:
        super().__init__(learn)
        self._main, self._guide, self._preferences = learn.main, learn.guide, learn.preferences
        self.window: LearnWindow | None = None
        self._notices = NoticeBoard(self)
        self._notices.posted.connect(self._post)
        self._notices.withdrawn.connect(self._main.notices.withdraw)
        self.keeper = ProgressKeeper(learn.store.folder, learn.clock, self)
        self._main.closing.connect(self.keeper.refresh)  # One more try, if saving has been failing.
        self._main.retranslated.connect(self._rebuild)

    def open(self) -> LearnWindow:
        window = self.window = self.window or self._new_window()
        window.show()
        come_forward(window)
        self.keeper.refresh()
        return window

    def teach(self, name: str) -> None:
        """A lesson, or the guided round of the game of that name."""
        window = self.open()
        window.show_lessons(name)
        if name in SCRIPTS:
            window.close()
            self._guide.begin(script_for(name))
            come_forward(self._main)
        else:
            self._catalogue.teach(name)

    @cached_property
    def _catalogue(self) -> LessonCatalogue:
        catalogue = LessonCatalogue(self.keeper, self._preferences, self)
        catalogue.tutor.lesson_wanted.connect(self.teach)
        return catalogue

    def _new_window(self) -> LearnWindow:
        main, catalogue = self._main, self._catalogue
        window = LearnWindow(catalogue.tutor.bare_table(), main.minimumSize())
        window.resize(main.size())
        _connect(window, catalogue)
        catalogue.publish()
        window.lessons.chosen.connect(self.teach)
        window.exercise.lesson_wanted.connect(self.teach)
        window.help_wanted.connect(lambda: main.show_help("learn"))
        window.addAction(main.commands.quit)
        self._notices.withdrawn.connect(window.banner.withdraw)
        self._preferences.changed.connect(window.show_settings)
        window.show_settings(self._preferences.settings)
        main.closing.connect(window.close)
        self.destroyed.connect(window.deleteLater)
        return window

    def _rebuild(self) -> None:
        """In the new language, and where it was."""
        old, self.window = self.window, None
        if old and old.isVisible():
            self.window = self._new_window()
            self.window.setGeometry(old.geometry())
            self.window.tabs.setCurrentIndex(old.tabs.currentIndex())
            self.window.show()
            if old.exercise.isVisible():
                self._catalogue.tutor.ask_again()
        if old:
            old.close()
            old.deleteLater()

    def _post(self, notice: Notice) -> None:
        (
            self.window.banner if self.window and self.window.isVisible() else self._main.notices
        ).post(notice)


def _connect(window: LearnWindow, catalogue: LessonCatalogue) -> None:
    tutor, exercise = catalogue.tutor, window.exercise
    catalogue.lessons_changed.connect(window.lessons.show_syllabus)
    catalogue.drills_changed.connect(window.drills.show_stock)
    window.drills.start_button.clicked.connect(catalogue.drill)
    exercise.table.move_chosen.connect(tutor.answer)
    exercise.onward_button.clicked.connect(tutor.go_on)
    exercise.again_wanted.connect(tutor.ask_again)
    tutor.posed.connect(window.pose)
    tutor.refused.connect(exercise.table.remark)
    tutor.table_changed.connect(exercise.area.show_snapshot)
    tutor.finished.connect(window.show_list)
