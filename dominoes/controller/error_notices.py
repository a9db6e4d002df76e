"""Tell the player of an error that the program did not expect."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dominoes.controller.match.flow import MatchFlow
from dominoes.controller.notices import post, withdraw
from dominoes.model.phrases import Phrase, translate
from dominoes.viewdata.snapshot import Notice

_COMPUTER_FAILED = "computer"


class ErrorNotices(QObject):
    raised = Signal(str)  # May be emitted on any thread.

    def __init__(self, flow: MatchFlow, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.log_path: Path | None = None
        self._flow = flow
        self.raised.connect(self._tell)
        flow.auto_player.failed.connect(self._tell_of_failed_move)
        flow.auto_player.moved.connect(self._withdraw)

    def _tell(self, error: str) -> None:
        text = translate("ErrorNotices", "Something went wrong ({error}).")
        post(self, Notice("error", self._with_log(text.fill(error=error)), serious=True))

    def _tell_of_failed_move(self, error: str) -> None:
        text = translate(
            "ErrorNotices", "The computer could not move ({error}). The match is safe."
        )
        remedy = translate("ErrorNotices", "Try again"), self._flow.hurry
        post(self, Notice(_COMPUTER_FAILED, self._with_log(text.fill(error=error)), True, remedy))

    def _withdraw(self) -> None:
        withdraw(self, _COMPUTER_FAILED)

    def _with_log(self, text: Phrase) -> Phrase:
        if self.log_path is None:
            return text
        details = translate("ErrorNotices", "{failure} The details are in {file}")
        return details.fill(failure=text, file=self.log_path)
