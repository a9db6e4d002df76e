"""Notices when a match with friends needs the rest of this package, which is slow to load."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.match.resume_list import ResumeRow
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.errors import RecordError
from dominoes.model.storage.files import read_json

if TYPE_CHECKING:
    from dominoes.controller.remote.sessions import Sessions


class TicketWatch(QObject):
    """Stands in for `Sessions` toward the flow and the Resume list, until they are loaded."""

    sessions_needed = Signal()  # Its receiver calls `pass_on_to`.

    def __init__(self, flow: MatchFlow, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = data_folder / "friends"
        self._flow = flow
        self._sessions: Sessions | None = None

    def pass_on_to(self, sessions: "Sessions") -> None:
        self._sessions = sessions

    def begin(self, *, rejoin: bool) -> None:
        """Start watching. A friend's match that was on the table at Quit displaces the flow's."""
        self._flow.changed.connect(self._follow)
        if any(map(_was_on_table, self._tickets())):
            self._loaded().rejoin_last(wanted=rejoin)
        self._follow(self._flow.seated)

    def rows(self) -> Iterable[ResumeRow]:
        return self._loaded().rows() if self._sessions or self._tickets() else ()

    def resume(self, key: str) -> None:
        self._loaded().resume(key)

    def discard(self, key: str) -> None:
        self._loaded().discard(key)

    def _loaded(self) -> "Sessions":
        self.sessions_needed.emit()
        assert self._sessions is not None
        return self._sessions

    def _tickets(self) -> list[Path]:
        return list(self.folder.glob("*.json"))

    def _follow(self, seated: SeatedMatch | None) -> None:
        is_hosted = seated and seated.has_friends and (self._tickets() or not seated.is_finished)
        if self._sessions or is_hosted:
            self._loaded().follow(seated)


def _was_on_table(ticket: Path) -> bool:
    """Read one field without the ticket's schema, whose import would slow every start."""
    try:
        fields = read_json(ticket)
    except RecordError:
        return False
    return isinstance(fields, dict) and fields.get("on_table") is True
