"""Find a hint off the interface thread, and show it if the position still stands."""

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.search_worker import SearchWorker
from dominoes.controller.table.presenter import Presenter
from dominoes.model.coach.hints import Hint, hint, offers_choice
from dominoes.model.phrases import translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.seated_match import SeatedMatch


class HintController(QObject):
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
        if (seated := self._flow.seated) is None:
            return
        match = seated.match
        view = match.round.view(self._flow.viewer)
        if not view.legal_moves or self._flow.curtained or self._worker.busy:
            return
        if seated.daily and not seated.helped and offers_choice(view):
            self._presenter.ask(
                translate(
                    "HintController", "A hint marks today’s game as played with help. Show one?"
                ),
                translate("HintController", "Show hint"),
                translate("HintController", "Play on without"),
                lambda accepted: self._search(match, view) if accepted else None,
                lambda now: now.match is match,
            )
        else:
            self._search(match, view)

    def _search(self, match: Match, view: SeatView) -> None:
        self._asked_in = match
        self._worker.ask(lambda cancel: hint(view, cancel=cancel))

    def _follow(self, seated: SeatedMatch | None) -> None:
        if seated is None or seated.match is not self._asked_in or self._flow.curtained:
            self._worker.cancel()

    def _show(self, found: Hint) -> None:
        flow = self._flow
        assert flow.seated is not None
        if offers_choice(flow.seated.match.round.view(flow.viewer)):
            flow.mark_hinted()
        self._presenter.show_hint(found)
