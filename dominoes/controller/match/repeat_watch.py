"""Says when the match on the table will not count, because a copy of it has ended first."""

from PySide6.QtCore import QObject

from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import checkpoint
from dominoes.controller.notices import post
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.history.summary import MatchSummary
from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.storage.files import stamp_of
from dominoes.viewdata.snapshot import Notice


class RepeatWatch(QObject):
    def __init__(self, flow: MatchFlow, autosave: Autosave, parent: QObject) -> None:
        super().__init__(parent)
        self._flow, self._store = flow, autosave.store
        self._looked_at: tuple[object, ...] = ()  # A slot, and the history as it then stood.
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._tell)
        autosave.checked.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def _playing(self) -> SeatedMatch | None:
        """The unfinished match on the table, unless it is a date's own, which always counts."""
        seated = self._flow.seated
        return seated if seated and not (seated.is_finished or seated.daily) else None

    def _look(self) -> None:
        seated, store, before = self._playing(), self._store, self._looked_at
        self._looked_at = (seated.slot, stamp_of(store.finished.folder)) if seated else ()
        if not seated or self._looked_at == before or seated.origin is Origin.IMPORTED:
            return
        if seated.origin is Origin.REPLAYED or store.seen.gives_away(seated):  # It may have a copy.
            self._worker.ask(lambda token: store.results(checkpoint(token)))

    def _tell(self, results: list[MatchSummary]) -> None:
        if (seated := self._playing()) and any(result.id == seated.id for result in results):
            text = translate(
                "RepeatWatch", "This match already has a result, so this copy will not count."
            )
            post(
                self,
                Notice("repeat", text, lasting=True),
                lambda: (now := self._playing()) is not None and now.slot == seated.slot,
            )
