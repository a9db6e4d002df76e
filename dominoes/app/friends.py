"""Friends on other computers as the rest of the program sees them. Nothing loads until needed."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dominoes.controller.history.day_clock import DayClock
from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.resume_list import ResumeRow
from dominoes.controller.match.switcher import MatchSwitcher
from dominoes.controller.preferences import Preferences
from dominoes.controller.table.presenter import Presenter
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.setup import MatchSetup
from dominoes.model.storage.errors import RecordError
from dominoes.model.storage.files import read_json
from dominoes.model.storage.store import MatchStore
from dominoes.view.window import MainWindow

if TYPE_CHECKING:
    from dominoes.controller.remote.tables import Tables


class Friends(QObject):
    def __init__(
        self,
        *,
        window: MainWindow,
        flow: MatchFlow,
        presenter: Presenter,
        switcher: MatchSwitcher,
        store: MatchStore,
        preferences: Preferences,
        clock: DayClock,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.window, self.flow, self.presenter, self.switcher = window, flow, presenter, switcher
        self.store, self.preferences, self.clock = store, preferences, clock
        self.folder = store.folder / "friends"
        window.commands.join.triggered.connect(lambda: self.tables.open_lobby(None))
        switcher.again_with_friends.connect(lambda: self.tables.play_again())
        switcher.add_source(self)

    @cached_property
    def tables(self) -> "Tables":
        from dominoes.app.friends_parts import connect_tables

        return connect_tables(self)

    def begin(self, resume: bool) -> None:
        """Once the start's match is on the table, which a friend's may then displace."""
        self.flow.changed.connect(self._follow)
        if any(map(_was_on_table, self._tickets)):
            self.tables.begin(resume)
        self._follow(self.flow.seated)

    def invite(self, setup: MatchSetup) -> None:
        self.tables.open_lobby(setup)

    def rows(self) -> Iterable[ResumeRow]:
        return self.tables.rows() if self._is_loaded or self._tickets else ()

    def resume(self, key: str) -> None:
        self.tables.resume(key)

    def discard(self, key: str) -> None:
        self.tables.discard(key)

    @property
    def _is_loaded(self) -> bool:
        return "tables" in vars(self)

    @property
    def _tickets(self) -> list[Path]:
        return list(self.folder.glob("*.json"))

    def _follow(self, seated: SeatedMatch | None) -> None:
        is_hosted = seated and seated.has_friends and (self._tickets or not seated.is_finished)
        if self._is_loaded or is_hosted:
            self.tables.follow(seated)


def _was_on_table(ticket: Path) -> bool:
    """Read without its schema, so that a match that only waits in Resume costs a start nothing."""
    try:
        fields = read_json(ticket)
    except RecordError:
        return False
    return isinstance(fields, dict) and fields.get("on_table") is True
