"""The Learn window: the lessons and the drills, or one of their exercises."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QStackedLayout, QTabWidget, QVBoxLayout, QWidget

from dominoes.model.storage.settings import Settings
from dominoes.view.held_keys import HeldKeys
from dominoes.view.history.cards import announce
from dominoes.view.learn.drill_page import DrillPage
from dominoes.view.learn.exercise_page import ExercisePage
from dominoes.view.learn.lesson_list import LessonList
from dominoes.view.theme import Look
from dominoes.view.widgets.banner import Banner
from dominoes.viewdata.learning import ExerciseText
from dominoes.viewdata.snapshot import Snapshot


class LearnWindow(QWidget):
    """It has a table of its own, so the match in the main window is never disturbed."""

    help_wanted = Signal()

    def __init__(self, placeholder: Snapshot, smallest: QSize) -> None:
        super().__init__()
        self._lesson = ""
        self.banner = Banner()
        self.lessons, self.drills, self.exercise = (
            LessonList(),
            DrillPage(),
            ExercisePage(placeholder),
        )
        self.tabs = QTabWidget(documentMode=True, usesScrollButtons=False)
        self.tabs.addTab(self.lessons, self.tr("&Lessons"))
        self.tabs.addTab(self.drills, self.tr("&Practise"))
        self.tabs.setAccessibleName(self.tr("Pages"))
        self._pages = QStackedLayout()
        self._pages.addWidget(self.tabs)
        self._pages.addWidget(self.exercise)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addLayout(self._pages, 1)
        self.setWindowTitle(self.tr("Learn and Practise"))
        self.setMinimumSize(smallest)
        self._held_keys = HeldKeys(self)
        self.exercise.left.connect(self.show_list)
        self.banner.spoken.connect(lambda text: announce(self, text))
        keys = QKeySequence.StandardKey
        QShortcut(keys.Close, self).activated.connect(self.close)
        QShortcut(keys.HelpContents, self).activated.connect(self.help_wanted)

    def show_settings(self, settings: Settings) -> None:
        self.exercise.table.set_style(settings.theme, settings.faces, settings.speed)
        self.lessons.set_look(Look(settings.theme, settings.faces))

    def show_lessons(self, lesson: str = "") -> None:
        self._lesson = lesson
        self.tabs.setCurrentWidget(self.lessons)
        self.show_list()

    def show_drills(self) -> None:
        self.tabs.setCurrentWidget(self.drills)
        self.show_list()

    def show_list(self) -> None:
        self._pages.setCurrentWidget(self.tabs)
        if self.tabs.currentWidget() is self.drills:
            self.drills.take_focus()
        else:
            self.lessons.focus_on(self._lesson)

    def pose(self, snapshot: Snapshot, posing: ExerciseText) -> None:
        self._pages.setCurrentWidget(self.exercise)
        self.exercise.pose(snapshot, posing)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._held_keys)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter takes the button that has the focus, as it takes the choice at the table."""
        key, focused = event.key(), self.focusWidget()
        if event.isAutoRepeat():
            return
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        elif key == Qt.Key.Key_Escape and self.exercise.isVisible():
            self.show_list()
        elif key == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)
