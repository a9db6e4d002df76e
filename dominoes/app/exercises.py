"""Connects an exercise page to its controller, for the lessons, the drills and the puzzle."""

from dominoes.app.core import Core
from dominoes.controller.learn.poser import Poser
from dominoes.view.learn.exercise_page import ExercisePage


def connect_exercises(core: Core, page: ExercisePage, controller: Poser) -> None:
    page.setParent(core.window.pages)
    page.table.move_chosen.connect(controller.answer)
    page.table.hurried.connect(controller.hurry)
    page.main_button.clicked.connect(controller.go_on)
    page.again_wanted.connect(controller.take_back)
    page.closed.connect(controller.stop)
    controller.posed.connect(page.show_exercise)
    controller.refused.connect(page.table.remark)
    controller.table_changed.connect(page.area.show_snapshot)
    core.preferences.changed.connect(page.show_settings)
    page.show_settings(core.preferences.settings)
