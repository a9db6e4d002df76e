"""Saves each ticket whenever it changes, and holds those that the disk will not take."""

from pathlib import Path

from PySide6.QtCore import QObject

from dominoes.controller.saver import Saver
from dominoes.model.phrases import Phrase, translate
from dominoes.model.remote.tickets import Ticket, Tickets
from dominoes.viewdata.snapshot import Notice


class TicketKeeper(Saver):
    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._files = Tickets(folder)
        self._held = {ticket.id: ticket for ticket in self._files.all()}
        self._unsaved: set[str] = set()

    def all(self) -> list[Ticket]:
        """Copies, free to be changed."""
        return [ticket.model_copy(deep=True) for ticket in self._held.values()]

    def save(self, ticket: Ticket) -> None:
        if self._held.get(ticket.id) != ticket:
            self._held[ticket.id] = ticket.model_copy(deep=True)
            self._unsaved.add(ticket.id)
            self._attempt(self._flush, again=True)

    def remove(self, ticket: Ticket) -> None:
        if self._held.pop(ticket.id, None):
            self._unsaved.discard(ticket.id)
            self._files.remove(ticket)

    def retry(self) -> None:
        self._attempt(self._flush, again=True)

    def _flush(self) -> None:
        for key in self._unsaved.copy():
            self._files.save(self._held[key])
            self._unsaved.remove(key)

    def _warning_for(self, reason: Phrase) -> Notice:
        text = translate(
            "TicketKeeper",
            "You can play on, but if you quit, this match cannot be resumed. {reason}",
        )
        return Notice("saving-tickets", text.fill(reason=reason), serious=True)
