"""The dialog that asks for a name and a code, and then shows who has joined."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dominoes.model.play.players import LONGEST_NAME
from dominoes.view.widgets.forms import wrapping_form
from dominoes.view.widgets.scrolling import ScrollingColumn
from dominoes.view.widgets.text import Heading, Text, announce
from dominoes.view.window import resize_within_screen
from dominoes.viewdata.friends import LobbyForm, LobbySeat

_USUAL_SIZE = QSize(33, 17)  # In lines of text.


class SeatRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.state = Text(bold=True), Text(quiet=True)
        self.code = Text(scale=1.5, bold=True)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy_button = QPushButton(self.tr("Copy"), autoDefault=False)
        self.copy_button.clicked.connect(self._copy)
        self.invite_button = QPushButton(self.tr("New code"), autoDefault=False)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnMinimumWidth(0, 7 * self.fontMetrics().height())
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.name, 0, 0)
        grid.addWidget(self.state, 0, 1)
        grid.addWidget(self.invite_button, 0, 2)
        grid.addWidget(self.code, 1, 0, 1, 2)
        grid.addWidget(self.copy_button, 1, 2)

    def show_seat(self, seat: LobbySeat) -> None:
        if seat.code != self.code.text():
            self.copy_button.setText(self.tr("Copy"))
        self.name.setText(seat.name)
        self.state.setText(seat.state)
        self.code.setText(seat.code)
        self.code.setVisible(bool(seat.code))
        self.copy_button.setVisible(bool(seat.code))
        self.copy_button.setAccessibleDescription(seat.code)
        self.invite_button.setVisible(seat.has_left)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.code.text())
        self.copy_button.setText(self.tr("Copied"))


class LobbyDialog(QDialog):
    connection_wanted = Signal(str, str)  # A name, and a code as it was typed.
    code_wanted = Signal(int)  # For a seat.
    deal_wanted = Signal()

    def __init__(self, form: LobbyForm, parent: QWidget) -> None:
        super().__init__(parent)
        inviting, joining = self.tr("Invite Friends"), self.tr("Join a Friend’s Match")
        self.setWindowTitle(inviting if form.is_host else joining)
        self.form = form
        self.rows: list[SeatRow] = []
        self.name = QLineEdit(form.name, maxLength=LONGEST_NAME)
        self.code = QLineEdit(placeholderText=self.tr("A number and two words"))
        self._rules, self._privacy = Heading(), Text(quiet=True)
        self._status, self._fault = Text(), Text(bold=True)
        self._fault.setForegroundRole(QPalette.ColorRole.Accent)
        self._questions, self._seats = QWidget(), QVBoxLayout()
        self.go_button = QPushButton()
        self._lay_out()
        self.show_form(form)
        (self.code if form.name and not form.is_host else self.name).setFocus()
        self.setMinimumSize(320, 240)
        resize_within_screen(self, _USUAL_SIZE * self.fontMetrics().height())

    def show_form(self, form: LobbyForm) -> None:
        before, self.form = self.form, form
        for label, text in (
            (self._rules, form.rules),
            (self._privacy, form.privacy),
            (self._status, form.status),
            (self._fault, form.fault),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        self._questions.setVisible(form.is_asking)
        self._show_seats(form.seats)
        if form.is_asking:
            asking = (
                self.tr("&Invite", "a button") if form.is_host else self.tr("&Join", "a button")
            )
            self.go_button.setText(asking)
        else:
            self.go_button.setText(self.tr("&Deal", "a button"))
        self.go_button.setVisible(form.is_asking or form.is_host)
        self.go_button.setEnabled(form.is_asking or form.may_deal)
        self._move_focus(before)
        if (news := form.fault or form.status) != (before.fault or before.status):
            announce(self, news)

    def _show_seats(self, seats: tuple[LobbySeat, ...]) -> None:
        is_longer = len(seats) > len(self.rows)
        for seat in range(len(self.rows), len(seats)):
            self.rows.append(row := SeatRow())
            row.invite_button.clicked.connect(partial(self.code_wanted.emit, seat))
            self._seats.addWidget(row)
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(seats))
        for row, shown in zip(self.rows, seats, strict=False):
            row.show_seat(shown)
        if is_longer:
            lines = _USUAL_SIZE + QSize(0, 2 * (len(seats) - 2))
            resize_within_screen(self, self.size().expandedTo(lines * self.fontMetrics().height()))

    def _move_focus(self, before: LobbyForm) -> None:
        """Put the focus on the next step. Never on Cancel, where Enter would end it all."""
        form = self.form
        if form.fault:
            (self.code if self.name.text() and not form.is_host else self.name).setFocus()
        elif form.may_deal and not before.may_deal:
            self.go_button.setFocus()
        elif (before.is_asking and not form.is_asking) or before.may_deal > form.may_deal:
            self._scroller.setFocus()

    def _lay_out(self) -> None:
        questions = wrapping_form()
        questions.setContentsMargins(0, 0, 0, 0)
        questions.addRow(self.tr("Your &name"), self.name)
        questions.addRow(self.tr("Your friend’s c&ode"), self.code)
        questions.setRowVisible(self.code, not self.form.is_host)
        self._questions.setLayout(questions)
        self._scroller = ScrollingColumn(self._rules, self._questions, name=self.windowTitle())
        self._scroller.column.setSpacing(10)
        self._scroller.column.addLayout(self._seats)
        self._scroller.fill(self._privacy)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.go_button, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._go)
        buttons.rejected.connect(self.reject)
        whole = QVBoxLayout(self)
        whole.addWidget(self._scroller, 1)
        for part in (self._status, self._fault, buttons):
            whole.addWidget(part)
        self.go_button.setDefault(True)

    def _go(self) -> None:
        if self.form.is_asking:
            self.connection_wanted.emit(self.name.text(), self.code.text())
        else:
            self.deal_wanted.emit()
