"""Find a hint off the interface thread, and show it if the position still stands."""

from PySide6.QtCore import QObject, Signal

from dominoes.controller.flow import MatchFlow
from dominoes.controller.presenter import Presenter
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.wording import translated
from dominoes.model.coach.hints import Hint, hint
from dominoes.model.play.game import Game
from dominoes.model.play.match import Match
from dominoes.model.play.moves import YOU


class Hinter(QObject):
    failed = Signal(str)

    def __init__(self, flow: MatchFlow, presenter: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self._flow, self._presenter = flow, presenter
        self._asked_in: Match | None = None
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._show)
        self._worker.failed.connect(self.failed)
        flow.changed.connect(self._follow)

    def ask(self) -> None:
        match = self._flow.game.match
        view = match.round.view(YOU)
        if view.legal_moves and not self._worker.busy:
            self._asked_in = match
            self._worker.ask(lambda cancel: hint(view, cancel=cancel))

    def close(self) -> None:
        self._worker.close()

    def _follow(self, game: Game) -> None:
        if game.match is not self._asked_in:
            self._worker.cancel()

    def _show(self, found: Hint) -> None:
        self._flow.mark_helped()
        self._presenter.show_hint(found.move, translated(found.reason.phrase))
