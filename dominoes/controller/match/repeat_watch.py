"""Says when the match on the table will not count, because another copy of it does."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.autosave import Autosave
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.loader import checkpoint
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.notices import post, withdraw
from dominoes.controller.search_worker import SearchWorker
from dominoes.model.history.summary import MatchSummary
from dominoes.model.phrases import translate
from dominoes.model.play.seated_match import Origin, SeatedMatch, daily_name, day_of
from dominoes.model.storage.files import stamp_of
from dominoes.viewdata.snapshot import Notice, Stake

_DAILY_COPY = "daily-copy"


class RepeatWatch(QObject):
    def __init__(
        self, flow: MatchFlow, autosave: Autosave, switcher: MatchSwitcher, clock: DayClock
    ) -> None:
        super().__init__(switcher)
        self._flow, self._store = flow, autosave.store
        self._switcher, self._clock = switcher, clock
        self._daily_copy: tuple[object, ...] = ()  # The one last told of, and how it then stood.
        self._looked_at: tuple[object, ...] = ()  # A slot, and the history as it then stood.
        self._worker = SearchWorker(self)
        self._worker.answered.connect(self._tell)
        autosave.checked.connect(self._look)
        autosave.checked.connect(self._point_to_daily)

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

    def _point_to_daily(self) -> None:
        """Offer a day's unfinished game when its copy comes to the table, and when that ends."""
        seated, before = self._flow.seated, self._daily_copy
        day = day_of(seated.id) if seated and not seated.daily else None
        if seated and day and not self._store.is_finished(seated.id):
            self._daily_copy = seated.slot, seated.is_finished, self._clock.today()
            if self._daily_copy != before:
                post(self, self._offer_of(day))
        elif before:
            self._daily_copy = ()
            withdraw(self, _DAILY_COPY)

    def _offer_of(self, day: date) -> Notice:
        text = translate(
            "RepeatWatch", "The copy on the table does not count for your streak. {why}"
        )
        if day == self._clock.today():
            why = translate("RepeatWatch", "Today’s game is still unfinished.")
            label = translate("RepeatWatch", "Today’s Game")
        elif self._store.size(daily_name(day)):
            why = translate("RepeatWatch", "That day’s game is still unfinished.")
            label = translate("RepeatWatch", "That Day’s Game")
        else:  # Beginning it now would not count either.
            why = translate("RepeatWatch", "That day’s game was not played on this computer.")
            return Notice(_DAILY_COPY, text.fill(why=why), serious=True, rank=Stake.COPY)
        remedy = label, partial(self._switcher.play_day, day)
        return Notice(_DAILY_COPY, text.fill(why=why), serious=True, rank=Stake.COPY, remedy=remedy)

    def _tell(self, results: list[MatchSummary]) -> None:
        seated = self._playing()
        if not seated or (day_of(seated.id) and not self._store.is_finished(seated.id)):
            return  # Only a date's own game gives it a result.
        if any(result.id == seated.id for result in results):
            text = translate(
                "RepeatWatch", "This match already has a result, so this copy will not count."
            )
            post(
                self,
                Notice("repeat", text, lasting=True),
                lambda: (now := self._playing()) is not None and now.slot == seated.slot,
            )
