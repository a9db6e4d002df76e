"""The finished matches, newest first, and what can be done with the chosen one."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout

from dominoes.view.history.marks import Mark
from dominoes.view.widgets.buttons import ENTER_KEYS, Button, MainButton
from dominoes.view.widgets.choices import CardButton
from dominoes.view.widgets.columns import Columns, Split, Stack
from dominoes.view.widgets.menu import Menu
from dominoes.view.widgets.style import GAP
from dominoes.view.widgets.text import Text
from dominoes.viewdata.history import MatchRow, MatchState

_BATCH = 20  # Rows that join the list at a time.


class MatchCard(CardButton):
    def __init__(self) -> None:
        super().__init__()
        self._mark = Mark(MatchState.WON, lines=1.7)
        self._outcome, self._game = Text(scale=1.1, bold=True), Text(quiet=True)
        self._when, self._remarks = Text(), Text(quiet=True)
        what = Stack(self._outcome, self._game, spacing=1)
        when = Stack(self._when, self._remarks, spacing=1)
        words = Split(what, when, 0.65, least_lines=32, spacing=2)
        row = QHBoxLayout(self)
        row.setContentsMargins(GAP, 9, GAP, 9)
        row.setSpacing(GAP)
        row.addWidget(self._mark)
        row.addWidget(words, 1)

    def show_match(self, row: MatchRow) -> None:
        self._mark.state = row.state or self._mark.state
        self._mark.setVisible(row.state is not None)
        self._mark.update()
        texts = row.outcome, row.when, row.game, row.remarks
        labels = self._outcome, self._when, self._game, self._remarks
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
        self._remarks.setVisible(bool(row.remarks))
        self.setAccessibleName(", ".join(filter(None, texts)))


class MatchesTab(Stack):
    review_wanted = Signal(str)  # Each of these four carries a slot.
    open_wanted = Signal(str)
    other_seat_wanted = Signal(str)
    seed_wanted = Signal(str)
    grown = Signal()  # Cards were added.

    def __init__(self) -> None:
        self._empty = Text(self.tr("Finished matches will appear here."), quiet=True, centred=True)
        super().__init__(self._empty, spacing=6)
        self._empty.hide()  # Until the matches have been read.
        self.column.addStretch(1)
        self.setAccessibleName(self.tr("Finished matches"))
        self._rows: tuple[MatchRow, ...] = ()
        self.cards: list[MatchCard] = []
        self._group = QButtonGroup(self)
        self.review_button = MainButton(self.tr("Review", "a command"))
        self.open_button = Button(self.tr("Open", "a command"))
        more_button = Button(self.tr("More"))
        more_button.setMenu(more := Menu(self))
        self.other_seat_action = more.addAction(self.tr("Same Deals, &Other Seat"))
        self.seed_action = more.addAction(self.tr("&Copy Seed"))
        self._actions = more.actions()
        self.buttons = Columns(self.review_button, self.open_button, more_button)
        self.review_button.clicked.connect(lambda: self._ask(self.review_wanted))
        self.open_button.clicked.connect(lambda: self._ask(self.open_wanted))
        self.other_seat_action.triggered.connect(lambda: self._ask(self.other_seat_wanted))
        self.seed_action.triggered.connect(lambda: self._ask(self.seed_wanted))
        self.buttons.setEnabled(False)

    @property
    def chosen(self) -> MatchRow | None:
        return self._rows[self._group.checkedId()] if self.cards else None

    def show_matches(self, rows: tuple[MatchRow, ...]) -> None:
        """List the matches. The chosen match stays chosen, unless it was just the top row."""
        kept = self.chosen if self._group.checkedId() > 0 else None
        listed = rows[: max(len(self.cards), _BATCH)]
        self._rows = rows
        for card in self.cards[len(listed) :]:
            self._group.removeButton(card)
            card.hide()
            card.deleteLater()
        del self.cards[len(listed) :]
        for card, row in zip(self.cards, listed, strict=False):
            card.show_match(row)
        self._add_cards(len(listed))
        slots = [row.slot for row in listed]
        if listed:
            self.cards[slots.index(kept.slot) if kept and kept.slot in slots else 0].click()
        self._empty.setVisible(not rows)
        self.buttons.setEnabled(bool(rows))

    def list_more(self) -> None:
        self._add_cards(len(self.cards) + _BATCH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.review_button.click()

    def _add_cards(self, up_to: int) -> None:
        if not (rows := self._rows[len(self.cards) : up_to]):
            return
        for row in rows:
            card = MatchCard()
            card.show_match(row)
            card.addActions(self._actions)
            card.double_clicked.connect(self.review_button.click)
            self._group.addButton(card, len(self.cards))
            self.cards.append(card)
            self.column.insertWidget(len(self.cards), card)
            card.show()
        self.grown.emit()

    def _ask(self, intent: SignalInstance) -> None:
        if chosen := self.chosen:
            intent.emit(chosen.slot)
