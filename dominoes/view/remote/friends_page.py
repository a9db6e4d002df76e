"""The Friends page: Invite, Join and the remembered friends, or the table that is gathering."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from dominoes.model.play.players import LONGEST_NAME
from dominoes.view.column_page import ColumnPage
from dominoes.view.pages import Section
from dominoes.view.remote.rows import FriendCard, SeatCard, show_text
from dominoes.view.widgets.buttons import Button, MainButton
from dominoes.view.widgets.columns import Columns, Stack
from dominoes.view.widgets.style import GAP
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Heading, Text, Title, announce
from dominoes.viewdata.friends import FaultPlace, FriendRow, FriendsForm, LobbySeat, UnfinishedMatch

_WIDEST = 46  # In lines of text.


class FriendsPage(ColumnPage):
    named = Signal(str)
    game_wanted = Signal(str)  # To propose to the friend of that key, or with "" to invite to.
    join_wanted = Signal(str)  # With a message that holds a code.
    code_edited = Signal()
    invitation_wanted = Signal()  # The one that was waiting for a name.
    accepted = Signal(str)
    declined = Signal(str)
    forgetting = Signal(str, str)
    resume_wanted = Signal(UnfinishedMatch)
    seat_offered = Signal(int, str)  # To the friend of that key, or with "" by a new code.
    computer_wanted = Signal(int)
    deal_wanted = Signal()
    cancelled = Signal()

    def __init__(self, form: FriendsForm) -> None:
        super().__init__(Section.FRIENDS, "friends", _WIDEST)
        self.setWindowTitle(self.tr("Friends"))
        self.form = form
        self.friend_cards: list[FriendCard] = []
        self.seat_cards: list[SeatCard] = []
        self.name = QLineEdit(form.name, maxLength=LONGEST_NAME)
        self.code = QLineEdit(placeholderText=self.tr("The code, or the whole message"))
        self.invite_button = MainButton(self.tr("Choose a game"))
        self.join_button = Button(self.tr("Join", "a button"))
        self.go_button, self.cancel_button = MainButton(), Button()
        self._game, self._privacy, self._server_notice = Title(), Text(quiet=True), Text()
        self._status, self.fault = Text(bold=True), Text(bold=True)
        self.fault.setForegroundRole(QPalette.ColorRole.Accent)
        self._friends, self._seats = Stack(spacing=GAP // 2), Stack(spacing=GAP // 2)
        self._friends_hint = Text(quiet=True)
        self._buttons = Columns(self.cancel_button, self.go_button)
        self._lay_out()
        self._connect()
        self.show_form(form)

    def show_form(self, form: FriendsForm) -> None:
        before, self.form, lobby = self.form, form, form.lobby
        is_home = not (lobby or form.unnamed_game)
        if form.name != before.name:
            self.name.setText(form.name)
        show_text(self._game, lobby.game if lobby else form.unnamed_game)
        show_text(self._server_notice, lobby.server_notice if lobby else "")
        show_text(self._status, lobby.status if lobby else "")
        self._privacy.setText(form.privacy)
        self._naming.setVisible(not lobby)
        for part in (self._ways, self._friends_hint):
            part.setVisible(is_home)
        self._show_friends(tuple(row for row in form.friends if is_home or row.proposal))
        self._show_seats(lobby.seats if lobby else ())
        self._show_buttons(form)
        self._show_fault(form)
        self.contents_changed()
        if bool(lobby) != bool(before.lobby):
            self.body.verticalScrollBar().setValue(0)  # The game and its state are at the top.
        self._move_focus(before)
        if (news := _news_in(form)) and news != _news_in(before):
            announce(self, news)
            if form.fault:
                self.body.ensureWidgetVisible(self.fault)

    def _show_fault(self, form: FriendsForm) -> None:
        """Put the fault in the card whose button led to it, or at the top if that is hidden."""
        cards = self._cards | {card.row.key: card for card in reversed(self.friend_cards)}
        card = cards.get(form.fault_place) if form.fault else None
        home = card if card and card.isVisibleTo(self) else self._top
        if self.fault.parent() is not home:
            home.column.insertWidget(2 if home.parent() is self._ways else -1, self.fault)
        show_text(self.fault, form.fault)
        self._top.setVisible(bool(form.fault) and home is self._top)

    def _show_buttons(self, form: FriendsForm) -> None:
        lobby = form.lobby
        self._buttons.setVisible(bool(lobby or form.unnamed_game))
        self.go_button.setText(
            self.tr("Deal", "a button") if lobby else self.tr("Invite", "a button")
        )
        self.go_button.setVisible(not lobby or lobby.is_host)
        self.go_button.setEnabled(not lobby or lobby.may_deal)
        is_hosting = lobby is not None and lobby.is_host
        self.cancel_button.setText(self.tr("Close invitation") if is_hosting else self.tr("Cancel"))

    def _show_friends(self, rows: tuple[FriendRow, ...]) -> None:
        while len(self.friend_cards) < len(rows):
            self.friend_cards.append(card := FriendCard())
            card.proposal_wanted.connect(self.game_wanted)
            card.accepted.connect(self.accepted)
            card.declined.connect(self.declined)
            card.resume_wanted.connect(self.resume_wanted)
            card.forgetting.connect(self.forgetting)
            self._friends.column.addWidget(card)
        for number, card in enumerate(self.friend_cards):
            card.setVisible(number < len(rows))
        for card, row in zip(self.friend_cards, rows, strict=False):
            card.show_friend(row)
        self._friends.setVisible(bool(rows))
        if rows:
            hint = self.tr("Everyone must be online to play, with this page open to begin.")
        else:
            hint = self.tr(
                "Everyone must be online to play. Whoever you play is remembered here, "
                "so that next time you need no code."
            )
        self._friends_hint.setText(hint)

    def _show_seats(self, seats: tuple[LobbySeat, ...]) -> None:
        for seat in range(len(self.seat_cards), len(seats)):
            self.seat_cards.append(card := SeatCard())
            card.code_wanted.connect(partial(self.seat_offered.emit, seat, ""))
            card.friend_wanted.connect(lambda key, seat=seat: self.seat_offered.emit(seat, key))
            card.computer_wanted.connect(partial(self.computer_wanted.emit, seat))
            self._seats.column.addWidget(card)
        for seat, card in enumerate(self.seat_cards):
            card.setVisible(seat < len(seats))
        for card, shown in zip(self.seat_cards, seats, strict=False):
            card.show_seat(shown)
        self._seats.setVisible(bool(seats))

    def _move_focus(self, before: FriendsForm) -> None:
        """Put the focus on the next step. Never on Cancel, where Enter would end it all."""
        step = self._next_step(self.form)
        self.setFocusProxy(step)
        is_typing = self.name.hasFocus() and not (self.form.lobby or before.lobby)
        if self.isVisible() and step is not self._next_step(before) and not is_typing:
            step.setFocus()
            self.code.selectAll()  # So that a new code replaces one that has failed.

    def _next_step(self, form: FriendsForm) -> QWidget:
        if form.lobby is None:
            return self.code if form.name else self.name
        if form.lobby.may_deal:
            return self.go_button
        seats = zip(self.seat_cards, form.lobby.seats, strict=False)
        return next((card.copy_button for card, seat in seats if seat.code), self._status)

    def _lay_out(self) -> None:
        label = Text(self.tr("Your name"), wrap=False)
        label.setBuddy(self.name)
        self.name.setAccessibleName(label.text())
        self.code.setAccessibleName(self.tr("Your friend’s code"))
        self._naming = Card()
        naming = QHBoxLayout()
        naming.addWidget(label)
        naming.addWidget(self.name, 1)
        self._naming.column.addLayout(naming)
        inviting = Card(
            Heading(self.tr("Invite", "a heading")), Text(self.tr("You get a code to send."))
        )
        joining = Card(Heading(self.tr("Join", "a heading")), self.code)
        for card, button in ((inviting, self.invite_button), (joining, self.join_button)):
            card.column.addStretch()
            card.column.addWidget(button)
        self._ways = Columns(inviting, joining, least_characters=32)
        self._top = Card(self.fault)
        self._cards: dict[FaultPlace | str, Card] = {
            FaultPlace.NAME: self._naming,
            FaultPlace.INVITE: inviting,
            FaultPlace.JOIN: joining,
        }
        self.body.fill(
            self._game,
            self._status,
            self._top,
            self._server_notice,
            self._naming,
            self._friends,
            self._seats,
            self._ways,
            self._friends_hint,
            self._privacy,
        )
        self.footer.addWidget(self._buttons)

    def _connect(self) -> None:
        self.name.editingFinished.connect(self._send_name)
        self.name.returnPressed.connect(self._finish_name)
        self.invite_button.clicked.connect(self._choose_game)
        self.code.textEdited.connect(self.code_edited)
        self.code.returnPressed.connect(self._join)
        self.join_button.clicked.connect(self._join)
        self.go_button.clicked.connect(self._go)
        self.cancel_button.clicked.connect(self.cancelled)

    def _send_name(self) -> None:
        self.named.emit(self.name.text())

    def _finish_name(self) -> None:
        """Go on with whatever was waiting for the name."""
        if self.form.unnamed_game:
            self._go()
        elif self.code.text() and not self.form.name:
            self._join()
        else:
            self.code.setFocus()

    def _choose_game(self) -> None:
        self._send_name()
        self.game_wanted.emit("")

    def _join(self) -> None:
        self._send_name()
        self.join_wanted.emit(self.code.text())
        if self.form.fault:
            (self.name if self.form.fault_place is FaultPlace.NAME else self.code).setFocus()

    def _go(self) -> None:
        if self.form.lobby:
            self.deal_wanted.emit()
        else:
            self._send_name()
            self.invitation_wanted.emit()
            if self.form.unnamed_game:
                self.name.setFocus()


def _news_in(form: FriendsForm) -> str:
    return form.fault or (form.lobby.status if form.lobby else "")
