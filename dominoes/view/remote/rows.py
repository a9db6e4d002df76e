"""The cards of the Friends page: one for each friend, and one for each seat of an invitation."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QHBoxLayout

from dominoes.view.widgets.buttons import Button, MainButton
from dominoes.view.widgets.columns import Columns, Split, Stack
from dominoes.view.widgets.menu import Menu
from dominoes.view.widgets.style import GAP
from dominoes.view.widgets.surfaces import Card
from dominoes.view.widgets.text import Heading, Text, announce
from dominoes.viewdata.friends import FriendRow, LobbySeat, UnfinishedMatch


def show_text(label: Text, text: str) -> None:
    """Set the label's text, and hide it while there is none."""
    label.setText(text)
    label.setVisible(bool(text))


class FriendCard(Card):
    proposal_wanted = Signal(str)  # Each with the friend's key.
    accepted = Signal(str)
    declined = Signal(str)
    forgetting = Signal(str, str)  # And their name.
    resume_wanted = Signal(UnfinishedMatch)

    def __init__(self) -> None:
        self.name, self.state, self.tally = Heading(), Text(), Text(quiet=True)
        self.propose_button = Button(self.tr("Propose a game"), compact=True)
        self.resume_buttons: list[Button] = []
        self.forget_button = Button(self.tr("Forget"), compact=True)
        self.accept_button = MainButton(self.tr("Play"))
        self.decline_button = Button(self.tr("Decline"))
        self._usual = self.propose_button, self.forget_button
        self._answers = self.accept_button, self.decline_button
        buttons, row = Stack(spacing=GAP // 2), QHBoxLayout()
        self._buttons = buttons.column
        buttons.column.addLayout(row)
        for button in (*self._usual, *self._answers):
            row.addWidget(button)
        super().__init__(
            Split(Stack(self.name, self.state, self.tally, spacing=0), buttons, 0.42, 30)
        )
        self.row = FriendRow("", "", "", "", is_free=False)
        self.propose_button.clicked.connect(lambda: self.proposal_wanted.emit(self.row.key))
        self.accept_button.clicked.connect(lambda: self.accepted.emit(self.row.key))
        self.decline_button.clicked.connect(lambda: self.declined.emit(self.row.key))
        self.forget_button.clicked.connect(
            lambda: self.forgetting.emit(self.row.key, self.row.name)
        )

    def show_friend(self, row: FriendRow) -> None:
        before, self.row = self.row, row
        self.name.setText(row.name)
        self.state.setText(row.proposal or row.state)
        self.tally.setText(row.tally)
        for place in range(len(self.resume_buttons), len(row.unfinished)):
            self.resume_buttons.append(button := Button(compact=True))
            button.clicked.connect(partial(self._resume, place))
            self._buttons.insertWidget(place, button)
            self.setTabOrder(self.propose_button, button)  # Beside it, and then before it.
            self.setTabOrder(button, self.propose_button)
        for button, match in zip(self.resume_buttons, row.unfinished, strict=False):
            text = self.tr("Switch to {game}") if row.has_company else self.tr("Resume {game}")
            text = self.tr("See how {game} ended") if match.has_ended else text
            button.setText(text.format(game=match.game))
        is_asking = row.proposal or row.is_waiting
        self.set_outline("accent" if is_asking else "hint" if row.is_free else None)
        usual = *self.resume_buttons[: len(row.unfinished)], *self._usual
        shown = self._answers if row.proposal else usual
        for button in (*self.resume_buttons, *self._usual, *self._answers):
            button.setVisible(button in shown)
            button.setAccessibleDescription(row.proposal or f"{row.name}, {row.state}, {row.tally}")
        if row.proposal and row.proposal != before.proposal:
            announce(self, row.proposal)

    def _resume(self, place: int) -> None:
        self.resume_wanted.emit(self.row.unfinished[place])


class SeatCard(Card):
    code_wanted = Signal()
    computer_wanted = Signal()
    friend_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.name, self.state = Text(bold=True, wrap=False), Text(quiet=True)
        self.code = Text(scale=1.5, bold=True)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy_button = MainButton(self.tr("Copy"))
        self.code_button = Button(self.tr("Get a code"))
        self.ask_button = Button(self.tr("Ask a friend"))
        self.computer_button = Button(self.tr("Let the computer play"))
        self.ask_menu = Menu(self)
        self.ask_button.setMenu(self.ask_menu)
        self._buttons = Columns(
            self.copy_button, self.code_button, self.ask_button, self.computer_button
        )
        heading = QHBoxLayout()
        heading.addWidget(self.name)
        heading.addWidget(self.state, 1)
        self.column.addLayout(heading)
        self.column.addWidget(self.code)
        self.column.addWidget(self._buttons)
        self._seat = LobbySeat("", "")
        self.copy_button.clicked.connect(self._copy)
        self.code_button.clicked.connect(self.code_wanted)
        self.computer_button.clicked.connect(self.computer_wanted)

    def show_seat(self, seat: LobbySeat) -> None:
        before, self._seat = self._seat, seat
        if seat.code != before.code:
            self.copy_button.setText(self.tr("Copy"))
        if seat.friends != before.friends:
            self.ask_menu.clear()
            for key, name in seat.friends:
                action = self.ask_menu.addAction(name.replace("&", "&&"))
                action.triggered.connect(partial(self._ask, key))
        self.name.setText(seat.name)
        self.state.setText(seat.state)
        show_text(self.code, seat.code)
        self.copy_button.setVisible(bool(seat.code))
        self.copy_button.setAccessibleDescription(seat.code)
        self.code_button.setVisible(seat.may_get_code)
        self.ask_button.setVisible(bool(seat.friends))
        self._buttons.setVisible(seat.is_open)

    def _ask(self, key: str) -> None:
        self.friend_wanted.emit(key)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._seat.message)
        self.copy_button.setText(self.tr("Copied"))
