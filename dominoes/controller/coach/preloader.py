"""Load the coach once the first deal has settled, so that it does not slow the start."""

import os

from PySide6.QtCore import QObject, QTimer, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.jack import CancelToken
from dominoes.model.play.seated_match import SeatedMatch

_AFTER_THE_DEAL_MS = 2500


def reviews_in_background() -> bool:
    return os.environ.get("DOMINOES_BACKGROUND_REVIEWS") != "off"


class CoachPreloader(QObject):
    """Loads after a pause, or at once if a match ends first: its final card needs the coach."""

    loaded = Signal()

    def __init__(self, flow: MatchFlow, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self.loaded)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._worker.ask(_import_model))
        if reviews_in_background():
            self._timer.start(_AFTER_THE_DEAL_MS)
        flow.changed.connect(self._follow)

    def stop(self) -> None:
        self._timer.stop()

    def _follow(self, seated: SeatedMatch | None) -> None:
        if seated and seated.is_finished and (self._timer.isActive() or seated.mirrors):
            self._timer.start(0)


def _import_model(_cancel: CancelToken) -> None:
    """Import the slow modules that have no Qt in them. On a thread, the table keeps moving."""
    from dominoes.model.coach import expert_replay, review_cache, thinking, verdict  # noqa: F401
    from dominoes.model.learn import drills, lessons  # noqa: F401
    from dominoes.viewdata import review  # noqa: F401
