"""Saves each ticket or friend whenever it changes, and holds those that the disk will not take."""

from collections.abc import Callable, Collection
from typing import Generic

from PySide6.QtCore import QObject

from dominoes.controller.saver import Saver
from dominoes.model.phrases import Phrase
from dominoes.model.remote.tickets import Secret, SecretFiles
from dominoes.viewdata.snapshot import Notice, Stake


class SecretSaver(Saver, Generic[Secret]):
    def __init__(self, files: SecretFiles[Secret], warning: Phrase, parent: QObject) -> None:
        """`warning` says what a failure to save means, and takes its `reason`."""
        super().__init__(parent)
        self._files: SecretFiles[Secret] = files
        self._held: dict[str, Secret] = {each.id: each for each in files.all()}
        self._warning_text = warning
        self._unsaved: set[str] = set()

    def all(self, test: Callable[[Secret], bool] = bool) -> list[Secret]:
        """Copies of those that pass the test, free to be changed."""
        return [each.model_copy(deep=True) for each in self._held.values() if test(each)]

    def held(self) -> Collection[Secret]:
        """All of them, only to be read."""
        return self._held.values()

    def get(self, key: str) -> Secret | None:
        return self._held[key].model_copy(deep=True) if key in self._held else None

    def save(self, secret: Secret) -> None:
        if self._held.get(secret.id) != secret:
            self._held[secret.id] = secret.model_copy(deep=True)
            self._unsaved.add(secret.id)
            self.retry()

    def remove(self, secret: Secret) -> None:
        if self._held.pop(secret.id, None):
            self._unsaved.discard(secret.id)
            self._files.remove(secret)

    def retry(self) -> None:
        self._attempt(self._flush, again=True)

    def _flush(self) -> None:
        for key in self._unsaved.copy():
            self._files.save(self._held[key])
            self._unsaved.remove(key)

    def _warning_for(self, reason: Phrase) -> Notice:
        text = self._warning_text
        return Notice(text.template, text.fill(reason=reason), serious=True, rank=Stake.PROGRESS)
