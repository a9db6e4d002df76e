"""Save at once, warn for as long as that fails, and go on trying."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer

from dominoes.controller.notices import post, withdraw
from dominoes.model.phrases import Phrase
from dominoes.model.storage.errors import StorageError
from dominoes.model.storage.stored_file import StoredFile
from dominoes.viewdata.snapshot import Notice

_RETRY_MS = 5000


def warn_of(controller: QObject, phrases: list[Phrase]) -> None:
    """What was found wrong with stored files."""
    for phrase in phrases:
        post(controller, Notice(str(phrase), phrase, serious=True))


class Keeper(QObject):
    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._warning: Notice | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)

    def retry(self) -> None:
        """Also takes up what has changed on disk. A dismissed warning stays away."""
        raise NotImplementedError

    def _warning_for(self, reason: Phrase) -> Notice:
        raise NotImplementedError

    def _attempt(self, saving: Callable[[], object], *, again: bool = False) -> None:
        before = self._warning
        try:
            saving()
        except StorageError as error:
            self._warning = self._warning_for(error.reason)
            self._retry.start()
            if not again or self._warning != before:
                post(self, self._warning)
        else:
            self._warning = None
            self._retry.stop()
            if before:
                withdraw(self, before.topic)


class FileKeeper(Keeper):
    """Quit finds each among the program's objects, to rescue or name what it has not saved."""

    can_be_rescued = True  # Only a file that merges its conflict copies can.

    def __init__(self, file: StoredFile[Any], parent: QObject | None) -> None:
        super().__init__(parent)
        self.file = file

    @property
    def name(self) -> str:
        """Of what it keeps, as an item of a list."""
        raise NotImplementedError

    def retry(self) -> None:
        self._keep(self.file.flush, again=True)

    def _keep(self, saving: Callable[[], object], *, again: bool = False) -> None:
        before = self.file.value
        self._attempt(saving, again=again)
        warn_of(self, self.file.take_notices())
        if self.file.value != before:
            self._announce()

    def _announce(self) -> None:
        """The value has changed."""
        raise NotImplementedError
