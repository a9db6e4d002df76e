"""Matches with friends on other computers: connects their sessions and page to the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from dominoes.app.core import Core
from dominoes.app.page_owner import PageOwner
from dominoes.controller.remote.connections import Connections
from dominoes.controller.remote.friend_book import FriendBook
from dominoes.controller.remote.friends_presenter import FriendsPresenter
from dominoes.controller.remote.meetings import Meetings
from dominoes.controller.remote.remarks import REMARKS, Remarks
from dominoes.controller.remote.secret_saver import SecretSaver
from dominoes.controller.remote.services import Services
from dominoes.controller.remote.sessions import Sessions
from dominoes.model.phrases import translate
from dominoes.model.play.players import Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.remote.tickets import TICKET_FORMAT, SecretFiles
from dominoes.view.commands import connect_commands
from dominoes.view.remote.friends_page import FriendsPage
from dominoes.view.widgets import prompts
from dominoes.view.widgets.text import translated

# Opens the chooser with a seat for each named friend, and hands on the match that is chosen.
ChooseGame = Callable[[list[str], Callable[[MatchSetup], None]], None]
_UNSAVED_TICKET = translate(
    "Friends", "You can play on, but if you quit, this match cannot be resumed. {reason}"
)


class Friends(PageOwner[FriendsPage]):
    def __init__(self, core: Core, folder: Path, choose_game: ChooseGame) -> None:
        super().__init__(core)
        window = self._window = core.window
        self._preferences, self._choose_game = core.preferences, choose_game
        self._book = FriendBook(folder / "people", core.clock.now, self)
        services = Services(
            core.flow,
            core.presenter,
            core.switcher,
            core.store,
            core.preferences,
            core.clock.now,
            SecretSaver(SecretFiles(folder, TICKET_FORMAT), _UNSAVED_TICKET, self),
            self._book,
            Connections(self),
        )
        sessions = self.sessions = Sessions(services, self)
        meetings = self.meetings = Meetings(services, sessions, self)
        self._presenter = FriendsPresenter(meetings, sessions, services, self)
        self._remarks = Remarks(sessions, core.preferences, self)
        sessions.lobby_opened.connect(self.show)
        sessions.match_starting.connect(self._show_table)
        sessions.other_game_wanted.connect(self._propose)
        sessions.changed.connect(lambda: window.commands.say.setVisible(bool(sessions.current)))
        self._presenter.table_wanted.connect(self._show_table)
        meetings.page_wanted.connect(self.show)
        meetings.changed.connect(self._present)
        for asker in (sessions, self._presenter):
            asker.attention_wanted.connect(lambda: QApplication.alert(window))
        window.pages.changed.connect(
            lambda: meetings.set_page_open(self.page in window.pages.trail)
        )
        window.table.hurried.connect(sessions.notices.repeat)
        window.retranslated.connect(sessions.show_status)
        window.retranslated.connect(self._fill_say_menu)
        core.preferences.changed.connect(self._show_muting)
        window.closing.connect(meetings.close)
        window.closing.connect(sessions.close)
        self._fill_say_menu()

    def show(self) -> None:
        self._pages.open(self.page or self._build_page())

    def invite(self, setup: MatchSetup, keys: tuple[str, ...] = ()) -> None:
        """Propose the match to the friends of those keys. Each other guest gets a code."""
        players = enumerate(setup.players)
        seats = [seat for seat, who in players if isinstance(who, Person) and who.elsewhere]
        friends = filter(None, map(self._book.get, keys))
        self.meetings.invite(setup, dict(zip(seats, friends, strict=False)))

    def _propose(self, keys: tuple[str, ...]) -> None:
        names = [friend.name for key in keys if (friend := self._book.get(key))]
        by_code = [""] * (max(len(keys), 1) - len(names))
        self.meetings.drop_fault()
        self._choose_game(names + by_code, partial(self.invite, keys=keys))

    def _build_page(self) -> FriendsPage:
        page = FriendsPage(self._presenter.form())
        meetings, lobby = self.meetings, self.meetings.lobby
        page.named.connect(meetings.rename)
        page.game_wanted.connect(lambda key: self._propose((key,)))
        page.join_wanted.connect(meetings.join)
        page.code_edited.connect(meetings.drop_fault)
        page.invitation_wanted.connect(meetings.invite_once_named)
        page.accepted.connect(meetings.accept)
        page.declined.connect(meetings.decline)
        page.resume_wanted.connect(self.sessions.go_to)
        page.forgetting.connect(self._ask_to_forget)
        page.seat_offered.connect(lambda seat, key: lobby.invite(seat, self._book.get(key)))
        page.computer_wanted.connect(lobby.give_to_computer)
        page.deal_wanted.connect(lobby.deal)
        page.cancelled.connect(meetings.cancel)
        return self._own(page)

    def _rebuilt(self, old: FriendsPage) -> FriendsPage:
        return self._build_page()

    def _present(self) -> None:
        form, page = self._presenter.form(), self.page
        if page and form != page.form:
            page.show_form(form)
        is_shown = page is not None and page is self._pages.page
        self._presenter.post_notice(form, is_page_shown=is_shown)
        self._presenter.post_turn(is_table_shown=not self._window.shows_page)

    def _ask_to_forget(self, key: str, name: str) -> None:
        question = self.tr(
            "Forget {name}? You both lose the tally, and leave each other’s list of friends. "
            "You can still finish any match that you have begun."
        )
        forget = partial(self.meetings.forget, key)
        prompts.confirm(self._window, question.format(name=name), self.tr("&Forget"), forget)

    def _fill_say_menu(self) -> None:
        menu, preferences = self._window.commands.say_menu, self._preferences
        menu.clear()
        reactions: dict[QAction, Callable[[], object]] = {
            menu.addAction(translated(phrase)): partial(self._remarks.say, remark)
            for remark, phrase in REMARKS.items()
        }
        menu.addSeparator()
        mute = self._mute = menu.addAction(self.tr("Mute Their Phrases"))
        mute.setCheckable(True)
        self._show_muting()
        reactions[mute] = lambda: preferences.change("phrases_muted", mute.isChecked())
        connect_commands(reactions)

    def _show_muting(self) -> None:
        self._mute.setChecked(self._preferences.settings.phrases_muted)

    def _show_table(self) -> None:
        self._pages.show_match()
        self._window.area.show_table()
