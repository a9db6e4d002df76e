"""The coach as the rest of the program sees it. Its parts load when they are first needed."""

import os
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.app.learn import Learn
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.preferences import Preferences
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.table.presenter import Presenter
from dominoes.model.coach.topics import Topic
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.store import MatchStore
from dominoes.view.window import MainWindow

if TYPE_CHECKING:
    from dominoes.app.coach_parts import CoachParts
    from dominoes.controller.coach.background_review import BackgroundReview

_AFTER_THE_DEAL_MS = 2500
# Imported on a thread, or the table would stand still meanwhile. They have no Qt in them.
_SLOW_TO_LOAD = (
    "dominoes.model.coach.review_cache",
    "dominoes.model.coach.verdict",
    "dominoes.model.learn.drills",
    "dominoes.model.learn.lessons",
    "dominoes.viewdata.review",
)


class Coaching(QObject):
    reviewed = Signal(SeatedMatch, int, tuple)  # With a person's seat and its Assessments.
    lesson_wanted = Signal(Topic)

    def __init__(
        self,
        *,
        window: MainWindow,
        flow: MatchFlow,
        presenter: Presenter,
        store: MatchStore,
        preferences: Preferences,
        switcher: MatchSwitcher,
        learn: Learn,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.window, self.flow, self.presenter, self.learn = window, flow, presenter, learn
        self.store, self.preferences, self.switcher = store, preferences, switcher
        commands = window.commands
        commands.hint.triggered.connect(lambda: self.parts.coach.hint())
        commands.explain.triggered.connect(lambda: self.parts.coach.explain())
        commands.review.triggered.connect(lambda: self.parts.coach.review_current())
        commands.review_file.triggered.connect(
            lambda: window.files.ask_to_open(self.parts.coach.review_file)
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._load_search)
        self._loader = SearchWorker(self)
        self._loader.answered.connect(lambda: self.background)
        if os.environ.get("DOMINOES_BACKGROUND_REVIEWS") != "off":
            self._timer.start(_AFTER_THE_DEAL_MS)
        window.closing.connect(self._timer.stop)
        flow.changed.connect(self._load_for_result)

    @cached_property
    def parts(self) -> "CoachParts":
        from dominoes.app.coach_parts import CoachParts

        return CoachParts(self)

    @cached_property
    def background(self) -> "BackgroundReview":
        from dominoes.app.coach_background import review_in_background

        return review_in_background(self)

    def review_stored(self, slot: str) -> None:
        self.parts.coach.review_stored(slot)

    def _load_search(self) -> None:
        self._loader.ask(lambda _cancel: list(map(import_module, _SLOW_TO_LOAD)))

    def _load_for_result(self, seated: SeatedMatch | None) -> None:
        if seated is None or not seated.is_finished:
            return
        if self._timer.isActive():
            self._timer.start(0)
        if seated.mirrors:
            QTimer.singleShot(0, self, lambda: self.parts)  # It compares the two results.
