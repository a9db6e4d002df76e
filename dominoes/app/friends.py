"""Matches with friends on other computers: connects their sessions and the lobby to the window."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from dominoes.app.core import Core
from dominoes.controller.remote.connections import Connections
from dominoes.controller.remote.lobby import Lobby
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.sessions import Sessions
from dominoes.controller.remote.ticket_keeper import TicketKeeper
from dominoes.model.play.setup import MatchSetup
from dominoes.view.remote.lobby_dialog import LobbyDialog
from dominoes.view.widgets import prompts


class Friends(QObject):
    def __init__(self, core: Core, ticket_folder: Path) -> None:
        super().__init__(core)
        window = self._window = core.window
        services = Services(
            core.flow,
            core.presenter,
            core.switcher,
            core.store,
            core.preferences,
            core.clock.now,
            TicketKeeper(ticket_folder, self),
            Connections(self),
        )
        sessions = self.sessions = Sessions(services, self)
        sessions.lobby_opened.connect(self._show_lobby)
        sessions.match_starting.connect(self._show_table)
        sessions.attention_wanted.connect(lambda: QApplication.alert(window))
        window.table.hurried.connect(sessions.notices.repeat)
        window.retranslated.connect(sessions.show_status)
        window.closing.connect(sessions.close)

    def invite(self, setup: MatchSetup) -> None:
        self.sessions.open_lobby(setup)

    def join(self) -> None:
        self.sessions.open_lobby(None)

    def _show_lobby(self, lobby: Lobby) -> None:
        dialog = LobbyDialog(lobby.form(), self._window)
        lobby.changed.connect(dialog.show_form)
        lobby.dealt.connect(dialog.accept)
        dialog.connection_wanted.connect(lobby.connect_as)
        dialog.code_wanted.connect(lobby.invite_again)
        dialog.deal_wanted.connect(lobby.deal)
        dialog.rejected.connect(lobby.close)
        dialog.finished.connect(lobby.deleteLater)
        prompts.present(dialog)

    def _show_table(self) -> None:
        self._window.pages.show_match()
        self._window.area.show_table()
